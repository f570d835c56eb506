//! Runs two programs in turn, checks that they agree, and prints their times.

use std::ffi::OsStr;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::jobs::{Result, cargo, run};

/// About the most seconds that a peer is given, beyond its first run and its last.
const PATIENCE: f64 = 12.0;

pub type Benchmark = fn(&Bench) -> Result;

pub struct Bench {
    pub boyi: PathBuf,
    /// Holds the peers and the generated inputs.
    pub folder: PathBuf,
}

/// A program to time.
#[derive(Clone)]
pub struct Run {
    pub program: PathBuf,
    pub arguments: Vec<String>,
    pub input: Option<PathBuf>,
    /// The value of `BOYI_CPU`.
    pub cpu: &'static str,
}

impl Run {
    pub fn new(program: impl AsRef<OsStr>, arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(str::to_owned).collect();
        Self { program: program.as_ref().into(), arguments, input: None, cpu: "" }
    }

    pub fn with(mut self, path: &Path) -> Self {
        self.arguments.push(path.display().to_string());
        self
    }

    pub fn and(mut self, arguments: &str) -> Self {
        self.arguments.extend(arguments.split_whitespace().map(str::to_owned));
        self
    }

    pub fn reading(self, input: &Path) -> Self {
        Self { input: Some(input.to_owned()), ..self }
    }

    /// The wall time of the whole process, and its output.
    pub fn once(&self) -> Result<(Duration, String)> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).env("BOYI_CPU", self.cpu);
        command.stdin(
            self.input.as_ref().map(File::open).transpose()?.map_or(Stdio::null(), Stdio::from),
        );
        let start = Instant::now();
        let output =
            command.output().map_err(|error| format!("cannot run {command:?}: {error}"))?;
        let time = start.elapsed();
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(format!("{command:?} ended with {}: {complaint}", output.status).into());
        }
        Ok((time, String::from_utf8_lossy(&output.stdout).into_owned()))
    }
}

impl Bench {
    pub fn boyi(&self, arguments: &str) -> Run {
        Run::new(&self.boyi, arguments)
    }

    /// A program from the crate of its name, installed on first use.
    pub fn installed(&self, name: &str, version: &str) -> Result<PathBuf> {
        let program = self.folder.join("bin").join(name);
        if !program.exists() {
            run(cargo(&["install", name, "--version", version, "--root"]).arg(&self.folder))?;
        }
        Ok(program)
    }

    /// Runs both in turn `rounds` times, and prints their times. `agree` sees both outputs.
    pub fn compare(
        &self,
        job: &str,
        ours: &Run,
        theirs: (&str, &Run),
        rounds: usize,
        agree: impl Fn(&str, &str) -> bool,
    ) -> Result {
        self.compare_each(&[(job, ours)], theirs, rounds, agree)
    }

    /// The same for several jobs, which share the runs of one peer.
    pub fn compare_each(
        &self,
        jobs: &[(&str, &Run)],
        (name, theirs): (&str, &Run),
        rounds: usize,
        agree: impl Fn(&str, &str) -> bool,
    ) -> Result {
        let mut our_times = Vec::from_iter(jobs.iter().map(|_| Times::default()));
        let (mut their_times, mut their_output) = (Times::default(), String::new());
        for round in 0..rounds {
            // A slow peer sits out some rounds, so that its runs still lie between ours from first to last.
            let is_due =
                their_times.0.iter().sum::<f64>() * rounds as f64 <= PATIENCE * round as f64;
            if is_due || round + 1 == rounds {
                let (time, output) = theirs.once()?;
                their_times.0.push(time.as_secs_f64());
                their_output = output;
            }
            for ((job, ours), times) in jobs.iter().zip(&mut our_times) {
                let (time, output) = ours.once()?;
                times.0.push(time.as_secs_f64());
                if !agree(&output, &their_output) {
                    let both = format!("{output:.300}\n{their_output:.300}");
                    return Err(format!("{job}: the answers differ:\n{both}").into());
                }
            }
        }
        for ((job, _), times) in jobs.iter().zip(&our_times) {
            times.print_beside(job, name, &their_times);
        }
        Ok(())
    }
}

/// The seconds of several runs.
#[derive(Default)]
pub struct Times(pub Vec<f64>);

/// With so many significant digits, or as a whole number.
fn rounded(number: f64, digits: i32) -> String {
    let decimals = (digits - 1 - number.log10().floor() as i32).max(0) as usize;
    format!("{number:.decimals$}")
}

impl Times {
    /// The first quartile, the median and the third. With fewer than five runs the outer two are the extremes.
    fn quartiles(&self) -> [f64; 3] {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        let (last, quarter) = (sorted.len() - 1, (sorted.len() - 1) / 4);
        [
            sorted[quarter],
            sorted[last / 2].midpoint(sorted[last.div_ceil(2)]),
            sorted[last - quarter],
        ]
    }

    /// The median, and half the distance between the quartiles.
    pub fn shown(&self) -> String {
        let [low, median, high] = self.quartiles();
        let (unit, factor) = if median < 1.0 { ("ms", 1000.0) } else { ("s", 1.0) };
        format!("{} {unit} ± {:.0}%", rounded(median * factor, 3), 50.0 * (high - low) / median)
    }

    /// Prints a row with the ratio of the medians, and the range that the quartiles give it.
    pub fn print_beside(&self, job: &str, name: &str, theirs: &Self) {
        let is_faster = self.quartiles()[1] <= theirs.quartiles()[1];
        let (slow, fast, words) =
            if is_faster { (theirs, self, "as fast") } else { (self, theirs, "the time") };
        let [low, ratio, high] =
            [0, 1, 2].map(|nth| slow.quartiles()[nth] / fast.quartiles()[2 - nth]);
        let [low, ratio, high] = [low, ratio, high].map(|it| rounded(it, 2));
        let (ours, theirs) = (self.shown(), theirs.shown());
        println!("| {job} | {ours} | {name} | {theirs} | {ratio}× {words} ({low} to {high}) |");
    }
}

/// The field `value` of a report in JSON.
pub fn value_in(report: &str) -> Option<&str> {
    report.split_once(r#""value":""#)?.1.split('"').next()
}
