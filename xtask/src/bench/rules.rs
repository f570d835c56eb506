//! Rule files, beside the same files under CPython with a memoised search, and beside plain C++.

use std::fmt::Write;
use std::path::PathBuf;
use std::process::Command;

use super::timing::{Bench, Benchmark, Run};
use crate::jobs::{Result, root, run};

pub const ALL: &[(&str, Benchmark)] = &[
    ("rules-squares", |bench| tabulate(bench, "squares.py", 1, 200_000)),
    ("rules-queen", |bench| tabulate(bench, "queen.py", 2, 400)),
    ("rules-up-to-m", |bench| tabulate(bench, "up_to_m.py", 2, 500)),
    ("rules-unequal", |bench| tabulate(bench, "unequal.py", 2, 400)),
    ("rules-search-sorted", |bench| search(bench, "heaps.py", "six heaps", "12 13 14 15 16 18")),
    ("rules-search-string", |bench| {
        search(bench, "flip.py", "26 plus signs", &format!("'{}'", "+".repeat(26)))
    }),
    ("rules-search-rows", |bench| {
        let row = format!("({}),", "1,".repeat(8));
        search(bench, "board.py", "7 × 8 cells", &format!("({})", row.repeat(7)))
    }),
    ("rules-search-frozenset", |bench| {
        let numbers = Vec::from_iter((1..=26).map(|n| n.to_string())).join(",");
        search(bench, "strike_out.py", "1 to 26", &format!("frozenset({{{numbers}}})"))
    }),
    ("rules-cpp-squares", |bench| beside_cpp(bench, "squares.py", 1_000_000)),
    ("rules-cpp-unequal", |bench| beside_cpp(bench, "unequal.py", 600)),
    ("rules-cpp-mask", |bench| beside_cpp(bench, "pins.py", 1 << 22)),
    ("rules-cpp-while", |bench| beside_cpp(bench, "powers_of_two.py", 10_000_000)),
    ("rules-cpp-ring", ring),
    ("rules-winner", winner),
    ("rules-loading", loading),
];

/// An example, or a rule that only the benchmarks have.
fn rule(file: &str) -> PathBuf {
    let own = root().join("xtask/peers/rules").join(file);
    if own.exists() { own } else { root().join("examples").join(file) }
}

fn python(program: &str, file: &str, arguments: &str) -> Run {
    Run::new("python3", "")
        .with(&root().join("xtask/peers").join(program))
        .with(&rule(file))
        .and(arguments)
}

fn cpp(bench: &Bench, arguments: &str) -> Result<Run> {
    let (program, source) = (bench.folder.join("rules"), root().join("xtask/peers/rules.cpp"));
    run(Command::new("g++").args(["-O2", "-std=c++17", "-o"]).arg(&program).arg(source))?;
    Ok(Run::new(program, arguments))
}

fn table(bench: &Bench, file: &str, to: u64, peer: (&str, &Run)) -> Result {
    let ours = bench.boyi(&format!("table --json --summary --to {to}")).with(&rule(file));
    let agree = |ours: &str, theirs: &str| ours.contains(&format!("\"sum\":\"{}\"", theirs.trim()));
    bench.compare(&format!("`{file}` to {to}"), &ours, peer, 5, agree)
}

fn tabulate(bench: &Bench, file: &str, parameters: usize, to: u64) -> Result {
    table(bench, file, to, ("CPython", &python("memoised.py", file, &format!("{parameters} {to}"))))
}

fn beside_cpp(bench: &Bench, file: &str, to: u64) -> Result {
    table(bench, file, to, ("C++", &cpp(bench, &format!("{file} {to}"))?))
}

fn same_value(ours: &str, theirs: &str) -> bool {
    ours.contains(&format!("\"grundy\":\"{}\"", theirs.trim()))
}

fn search(bench: &Bench, file: &str, name: &str, position: &str) -> Result {
    let ours = bench.boyi("solve --json").with(&rule(file)).and(position);
    let theirs = python("searched.py", file, position);
    bench.compare(&format!("`{file}`, {name}"), &ours, ("CPython", &theirs), 5, same_value)
}

fn ring(bench: &Bench) -> Result {
    let (input, mut positions) = (bench.folder.join("ring.txt"), String::new());
    for turn in 0..2 {
        for cell in 1..7000 {
            writeln!(positions, "{cell} {turn}")?;
        }
    }
    std::fs::write(&input, positions)?;
    let ours = bench.boyi("batch").with(&rule("ring.py")).reading(&input);
    let (job, theirs) = ("`ring.py`, all 13,998 positions", cpp(bench, "ring.py")?);
    bench.compare(job, &ours, ("C++", &theirs), 5, |ours, theirs| ours == theirs)
}

/// The working needs the value of every option, so it takes the full search.
fn winner(bench: &Bench) -> Result {
    let ours = bench.boyi("solve --json").with(&rule("reach.py")).and("20 210");
    let full = ("boyi's full search, by `--explain`", &ours.clone().and("--explain"));
    let agree = |ours: &str, theirs: &str| same_value(ours, "0") && same_value(theirs, "0");
    bench.compare("`reach.py` at `20 210`", &ours, full, 5, agree)
}

fn loading(bench: &Bench) -> Result {
    let ours = bench.boyi("solve").with(&rule("squares.py")).and("5");
    let nim = ("`solve nim 3 4 5`", &bench.boyi("solve nim 3 4 5"));
    bench.compare("`solve squares.py 5`", &ours, nim, 201, |_, _| true)
}
