//! Runs `discover` on the games of SynDT's benchmark, and looks for false proofs.
//!
//! `BOYI_LINEAR` names the folder that holds `games.jsonl`. Each line has a game's `family`, `name`,
//! `rule`, the `where` of its domain, and in `box` each parameter's two ends.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::jobs::Result;

/// For one game in so many, a proved losing condition is also checked on a larger table.
const RECHECKED: usize = 20;

/// Which of the games are run, and how.
pub enum Extent {
    /// One in so many, one at a time, so that the times mean something.
    Sample(usize),
    /// All, on every core. No far change of a proved losing condition may be proved too.
    All,
}

struct Settled {
    family: String,
    is_proved: bool,
    time: Duration,
}

pub fn folder() -> Option<PathBuf> {
    let folder = std::env::var_os("BOYI_LINEAR").map(PathBuf::from);
    if folder.is_none() {
        eprintln!("Skipped the linear games: BOYI_LINEAR does not name their folder.");
    }
    folder
}

/// The options that give a game's domain, and how many of its parameters have no upper end.
fn domain(game: &Value) -> Result<(Vec<String>, usize)> {
    let mut words = vec![
        "--where".to_owned(),
        game["where"].as_str().ok_or("a game has no `where`")?.to_owned(),
    ];
    let mut lows = Vec::new();
    for (name, ends) in game["box"].as_object().ok_or("a game has no `box`")? {
        match ends[1].as_u64() {
            Some(high) => {
                words.extend(["--range".to_owned(), format!("{name}={}..{high}", ends[0])])
            }
            None => lows.push(ends[0].as_u64().unwrap_or(0)),
        }
    }
    words.extend(["--from".to_owned(), lows.iter().min().unwrap_or(&0).to_string()]);
    Ok((words, lows.len()))
}

fn settle(
    boyi: &Path,
    (nth, game): (usize, &Value),
    is_misere: bool,
    extent: &Extent,
) -> Result<Settled> {
    let rule = tempfile::Builder::new().suffix(".py").tempfile()?;
    std::fs::write(&rule, game["rule"].as_str().ok_or("a game has no `rule`")?)?;
    let (domain, unbounded) = domain(game)?;
    let ask = |words: &[&str]| -> Result<Value> {
        let mut command = Command::new(boyi);
        command
            .args(words)
            .arg(rule.path())
            .args(&domain)
            .arg("--json")
            .args(is_misere.then_some("--misere"));
        Ok(serde_json::from_slice(&command.output()?.stdout).unwrap_or_default())
    };
    let start = Instant::now();
    let found = ask(&["discover"])?;
    let time = start.elapsed();
    let formula =
        found["lose_if"]["text"].as_str().filter(|_| found["lose_if"]["status"] == "proved");
    if let (Some(formula), Extent::All) = (formula, extent) {
        let names =
            Vec::from_iter(game["box"].as_object().into_iter().flatten().map(|it| it.0.as_str()));
        let is_far = format!("{} > 10**12", names.join(" + "));
        let opposite = ask(&[
            "prove",
            "--lose-if",
            &format!("not ({formula})"),
            "--where",
            &is_far,
            "--to",
            "5",
        ])?;
        let mutant =
            ask(&["prove", "--lose-if", &format!("bool({formula}) != ({is_far})"), "--to", "5"])?;
        // Where no position is that far, the mutant is true, and the opposite has no scope.
        let has_far = opposite["error"]["kind"] != "input";
        let mut is_false = opposite["proved"] == true || has_far && mutant["proved"] == true;
        if nth.is_multiple_of(RECHECKED) {
            let side =
                found["checked"].as_f64().unwrap_or(1.0).powf(1.0 / unbounded.max(1) as f64) * 1.3;
            is_false |= !ask(&[
                "check",
                "--lose-if",
                formula,
                "--to",
                &format!("{:.0}", side.min(6000.0)),
            ])?["counterexample"]
                .is_null();
        }
        if is_false {
            return Err(format!("a false proof for {}", game["name"]).into());
        }
    }
    let is_proved = formula.is_some() || found["automaton"]["status"] == "proved";
    if !is_proved {
        eprintln!("open: {}{}", game["name"], if is_misere { " in misère play" } else { "" });
    }
    Ok(Settled { family: game["family"].as_str().unwrap_or_default().to_owned(), is_proved, time })
}

fn report(mut all: Vec<Settled>) {
    let mut families: BTreeMap<String, (usize, usize)> = BTreeMap::new();
    for Settled { family, is_proved, .. } in &all {
        let (proved, count) = families.entry(family.clone()).or_default();
        (*proved, *count) = (*proved + usize::from(*is_proved), *count + 1);
    }
    let percent = |&(proved, count): &(usize, usize)| 100.0 * proved as f64 / count as f64;
    let proved = all.iter().filter(|it| it.is_proved).count();
    let by_family = families.values().map(percent).sum::<f64>() / families.len() as f64;
    println!(
        "Proved: {proved} of {}, {:.1}%; {by_family:.1}% if each family counts alike",
        all.len(),
        percent(&(proved, all.len()))
    );
    all.sort_by_key(|it| it.time);
    let [median, slow, slowest] =
        [50, 90, 100].map(|share| all[(all.len() - 1) * share / 100].time);
    println!(
        "Time of `discover`: median {median:.2?}, nine in ten within {slow:.2?}, at most {slowest:.2?}"
    );
    for (family, (proved, count)) in families.iter().filter(|(_, (proved, count))| proved < count) {
        println!("  {family}: {proved} of {count}");
    }
}

pub fn run(boyi: &Path, folder: &Path, extent: &Extent) -> Result {
    let (stride, threads) = match extent {
        Extent::Sample(stride) => (*stride, 1),
        Extent::All => (1, std::thread::available_parallelism()?.get()),
    };
    let text = std::fs::read_to_string(folder.join("games.jsonl"))?;
    let games: Vec<Value> = text
        .lines()
        .step_by(stride)
        .map(serde_json::from_str)
        .collect::<serde_json::Result<_>>()?;
    let next = AtomicUsize::new(0);
    let work = || {
        let mut settled = Vec::new();
        let turns = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for game in turns.map_while(|nth| Some((nth, games.get(nth)?))) {
            for is_misere in [false, true] {
                settled.push(
                    settle(boyi, game, is_misere, extent).map_err(|error| error.to_string())?,
                );
            }
        }
        Ok::<_, String>(settled)
    };
    let all: std::result::Result<Vec<_>, String> = std::thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("no worker panics")).collect()
    });
    report(all?.into_iter().flatten().collect());
    Ok(())
}
