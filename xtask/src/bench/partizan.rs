//! Values and outcomes of partizan games.

use super::timing::{Bench, Benchmark, Run, value_in};
use crate::jobs::{Result, root, run};
use crate::python::Environment;

pub const ALL: &[(&str, Benchmark)] = &[
    ("partizan-domineering-5x5", |bench| compare(bench, "domineering", "5x5", &empty(5, 5))),
    ("partizan-domineering-2x16", |bench| compare(bench, "domineering", "2x16", &empty(2, 16))),
    ("partizan-amazons", |bench| compare(bench, "amazons", "2x6", "x...../.....o")),
    ("partizan-snort", |bench| compare(bench, "snort", "4x4", &empty(4, 4))),
    ("partizan-domineering-5x6", |bench| beyond(bench, "5x6", r#""value":"-3/2""#)),
    ("partizan-domineering-2x20", |bench| {
        beyond(bench, "2x20", r#""temperature":"19/16","mean":"-17/16""#)
    }),
    ("partizan-domineering-8x8", |bench| beyond(bench, "8x8 --outcome", r#""outcome":"N""#)),
    ("partizan-rule", toads_as_a_rule),
];

fn empty(rows: usize, columns: usize) -> String {
    vec![".".repeat(columns); rows].join("/")
}

/// The package is under the AGPL, and only ever runs as a program of its own.
fn cgt(bench: &Bench, game: &str, rows: &str) -> Result<Run> {
    let environment = Environment::at(&bench.folder.join("cgt"))?;
    run(&mut environment.command("pip", &["install", "cgt-py==0.11.0", "anywidget"])?)?;
    let script = root().join("xtask/peers/cgt_values.py");
    Ok(Run::new(environment.program("python"), "").with(&script).and(game).and(rows))
}

pub fn domineering_5x5_by_cgt(bench: &Bench) -> Result<Run> {
    cgt(bench, "domineering", &empty(5, 5))
}

fn compare(bench: &Bench, game: &str, size: &str, rows: &str) -> Result {
    let ours = bench.boyi(&format!("solve {game} {rows} --json --threads 1"));
    // The two write values differently, so the calculator reads the peer's.
    let agree = |ours: &str, theirs: &str| {
        let read = bench.boyi("value --json --").and(&theirs.replace(' ', "")).once();
        read.is_ok_and(|(_, theirs)| {
            value_in(ours).is_some() && value_in(ours) == value_in(&theirs)
        })
    };
    let job = format!("`{game}` {size}, its value and winning moves");
    bench.compare(&job, &ours, ("`cgt-py`, the value", &cgt(bench, game, rows)?), 5, agree)
}

/// A board that the peer does not finish. `known` is from CGSuite for a value, and from Obsequi for an outcome.
fn beyond(bench: &Bench, words: &str, known: &str) -> Result {
    let ours = bench.boyi(&format!("solve domineering {words} --json --threads 1"));
    let theirs = domineering_5x5_by_cgt(bench)?;
    let job = format!("`domineering {words}`");
    bench.compare(&job, &ours, ("`cgt-py` on 5x5", &theirs), 3, |ours, _| ours.contains(known))
}

fn toads_as_a_rule(bench: &Bench) -> Result {
    const ROW: &str = "tttttt...ffffff --json";
    let ours = bench.boyi("solve").with(&root().join("examples/toads.py")).and(ROW);
    let built_in = bench.boyi("solve toads").and(ROW);
    let agree = |a: &str, b: &str| value_in(a).is_some() && value_in(a) == value_in(b);
    bench.compare("`toads.py tttttt...ffffff`", &ours, ("the built-in game", &built_in), 5, agree)
}
