//! Holds the release build against published results that take minutes to compute.

use std::process::Command;
use std::time::Instant;

use crate::jobs::{Result, cargo, matching, root, run, target};
use crate::linear::{self, Extent};

/// The name of the job that proves the games of SynDT's benchmark.
const LINEAR: &str = "linear";
/// That of the job that gives `discover` the contest problems in the file that `BOYI_CONTEST` names.
const CONTEST: &str = "contest";

/// The words of each job, and what its JSON must hold.
///
/// The period of 0.354 is from github.com/tczajka/octal-games, and that of 0.454 from OEIS A071509. The
/// digests are sums over the histograms of github.com/rogalski-wmii-uni-lodz-pl/octal, with heap 0 added.
/// The value of Cram is from github.com/beling/impartial-games.
/// The outcomes of Domineering are from the program Obsequi, and the values of trees from GLPK on those of OpenSpiel.
#[rustfmt::skip]
const JOBS: &[(&str, &str)] = &[
    ("period 0.354 --limit 3e7", r#""preperiod":10061916,"period":1180,"saltus":0,"proved":true"#),
    ("period 0.454 --limit 5e8", r#""preperiod":160949019,"period":60620715,"saltus":0,"proved":true"#),
    ("table 0.167 --to 2^24 --summary", r#""value":58},"zeros":2,"sum":"231208492""#),
    ("table 0.161 --to 2^24 --summary", r#""value":147},"zeros":14,"sum":"735506267""#),
    ("table 0.014 --to 2^24 --summary", r#""value":323},"zeros":13,"sum":"1910001480""#),
    ("table 0.167 --to 2^28 --summary", r#""value":63},"zeros":2,"sum":"3699552591""#),
    ("table 0.161 --to 2^28 --summary", r#""value":149},"zeros":14,"sum":"11771496086""#),
    ("table 0.014 --to 2^28 --summary", r#""value":365},"zeros":13,"sum":"30568465050""#),
    // Nobody knows whether heap 34 has a finite quotient, so any answer that has passed 33 is right.
    ("quotient 0.07 --to 34 --time-limit 120 --memory-limit 8192", r#"{"heap":33,"order":638,"p_portion":109}"#),
    ("solve cram 6x7 --moves 0 --time-limit 3600 --memory-limit 8192", r#""grundy":"5""#),
    ("solve domineering 6x6 --value", r#""outcome":"N","value":"+-{"#),
    ("solve domineering 8x8 --outcome", r#""outcome":"N""#),
    ("solve domineering 6x10 --outcome", r#""outcome":"N""#),
    ("solve domineering 4x13 --outcome", r#""outcome":"P""#),
    ("tree examples/trees/liars_dice.py", r#""value":"-7/258""#),
    ("tree examples/trees/goofspiel.py --set CARDS=5", r#""value":"0""#),
];

pub fn run_matching(filter: &str) -> Result {
    let [wants_linear, wants_contest] = [LINEAR, CONTEST].map(|job| job.contains(filter));
    let chosen = matching(JOBS, filter)
        .or_else(|error| if wants_linear || wants_contest { Ok(Vec::new()) } else { Err(error) })?;
    run(&mut cargo(&["build", "--release", "--locked"]))?;
    let boyi = target().join("release/boyi");
    for (words, expected) in chosen {
        let start = Instant::now();
        let mut command = Command::new(&boyi);
        let output = command.current_dir(root()).args(words.split(' ')).arg("--json").output()?;
        let report = String::from_utf8_lossy(&output.stdout);
        println!("{words}: {:.1?}\n  {:.400}", start.elapsed(), report.trim());
        if let Some((_, note)) = report.rsplit_once(r#""note":"#) {
            println!("  {}", note.trim_end().trim_end_matches('}'));
        }
        if !report.contains(expected) {
            return Err(format!("expected {expected}").into());
        }
    }
    match std::env::var_os("BOYI_CONTEST") {
        _ if !wants_contest => {}
        Some(problems) => run(Command::new("python3")
            .arg(root().join("xtask/peers/contest.py"))
            .arg(&boyi)
            .arg(problems))?,
        None => eprintln!("Skipped the contest problems: BOYI_CONTEST does not name their file."),
    }
    match wants_linear.then(linear::folder).flatten() {
        Some(folder) => linear::run(&boyi, &folder, &Extent::All),
        None => Ok(()),
    }
}
