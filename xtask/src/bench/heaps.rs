//! Take-away games.

use std::fmt::Write;
use std::process::Command;

use super::timing::{Bench, Benchmark, Run};
use crate::jobs::{Result, root, run};

pub const ALL: &[(&str, Benchmark)] = &[
    ("heaps-officers", officers),
    ("heaps-period", period),
    ("heaps-grundy", grundy),
    ("heaps-direct", direct),
    ("heaps-scale", scale),
    ("heaps-judge", judge),
    ("heaps-start", start),
];

const OFFICERS: &str = "table 0.6 --to 2^22 --summary";
const DIRECT: &str = "table 0.007 --to 2^17 --summary";

fn ogsolve(bench: &Bench, arguments: &str) -> Result<Run> {
    Ok(Run::new(bench.installed("ogsolve", "0.0.7")?, &format!("{arguments} -m rc2")))
}

/// The checksum that ogsolve prints, of boyi's values: two running sums of 16 bits.
fn checksum(bench: &Bench, game: &str, to: u64) -> Result<String> {
    let (mut low, mut high) = (0u16, 0u16);
    for row in bench.boyi(&format!("table {game} --to {to} --csv")).once()?.1.lines().skip(1) {
        low = low.wrapping_add(row.split_once(',').ok_or("a row has two cells")?.1.parse()?);
        high = high.wrapping_add(low);
    }
    Ok(format!("checksum: {:X}", u32::from(high) << 16 | u32::from(low)))
}

/// With the best instructions at hand, and with AVX2 alone.
fn beside_ogsolve(bench: &Bench, job: &str, words: &str, (game, to): (&str, u64)) -> Result {
    let (peer, checksum) =
        (ogsolve(bench, &format!("{game} -n {to}"))?, checksum(bench, game, to)?);
    let best = bench.boyi(words);
    let (limited, summary) = (Run { cpu: "avx2", ..best.clone() }, best.once()?.1);
    let name = format!("{job}, AVX2 only");
    let ours = [(job, &best), (&name, &limited)];
    bench.compare_each(&ours, ("`ogsolve -m rc2`", &peer), 7, |ours, theirs| {
        ours == summary && theirs.contains(&checksum)
    })
}

fn officers(bench: &Bench) -> Result {
    beside_ogsolve(bench, "0.6 to 2^22", OFFICERS, ("0.6", 1 << 22))
}

fn direct(bench: &Bench) -> Result {
    beside_ogsolve(bench, "0.007 to 2^17", DIRECT, ("0.007", 1 << 17))
}

fn scale(bench: &Bench) -> Result {
    let longer = bench.boyi(&format!("table 0.6 --to {} --summary", 10 << 22));
    // No more losing heaps turn up.
    let zeros = |output: &str| output.lines().last().map(str::to_owned);
    bench.compare(
        "0.6 to 10 × 2^22",
        &longer,
        ("boyi to 2^22", &bench.boyi(OFFICERS)),
        3,
        |ours, theirs| zeros(ours) == zeros(theirs),
    )
}

fn period(bench: &Bench) -> Result {
    // The least number of heaps that meets the Guy-Smith bound.
    let (peer, checksum) =
        (ogsolve(bench, "0.376 -n 4536507")?, checksum(bench, "0.376", 4_536_507)?);
    let agree = |ours: &str, theirs: &str| {
        ours.contains(r#""preperiod":2268248,"period":4"#) && theirs.contains(&checksum)
    };
    let ours = bench.boyi("period 0.376 --json");
    bench.compare("proving the period of 0.376", &ours, ("`ogsolve -m rc2`", &peer), 3, agree)
}

fn grundy(bench: &Bench) -> Result {
    let ours = bench.boyi("table grundy --to 2^22 --summary");
    bench.compare(
        "`grundy` to 2^22",
        &ours,
        ("boyi on 0.6", &bench.boyi(OFFICERS)),
        5,
        |ours, _| ours.contains("3653177"),
    )
}

fn judge(bench: &Bench) -> Result {
    let (peer, input) = (bench.folder.join("poj1067"), bench.folder.join("poj1067.txt"));
    run(Command::new("g++")
        .arg("-O2")
        .arg("-o")
        .arg(&peer)
        .arg(root().join("xtask/peers/poj1067.cpp")))?;
    let (mut rng, mut pairs) = (fastrand::Rng::with_seed(1067), String::new());
    for _ in 0..1_000_000 {
        // Half of the pairs lie within 1 of a golden ray, where the answer is not obvious.
        let k = rng.u64(1..380_000_000_000_000_000);
        let near = (k + (5 * u128::from(k).pow(2)).isqrt() as u64) / 2 + rng.u64(..3) - 1;
        let mut any = || rng.u64(..=1_000_000_000_000_000_000);
        let (a, b) = if k % 2 == 0 { (near, near + k) } else { (any(), any()) };
        writeln!(pairs, "{a} {b}")?;
    }
    std::fs::write(&input, pairs)?;
    let (ours, theirs) =
        (bench.boyi("judge poj1067").reading(&input), Run::new(peer, "").reading(&input));
    bench.compare(
        "`judge poj1067`, 10^6 pairs",
        &ours,
        ("C++ with `scanf`", &theirs),
        7,
        |ours, theirs| ours == theirs,
    )
}

fn start(bench: &Bench) -> Result {
    let (ours, theirs) = (bench.boyi("solve nim 3 4 5 --lang en"), Run::new("/bin/true", ""));
    bench.compare(
        "`solve nim 3 4 5`, whole process",
        &ours,
        ("`/bin/true`", &theirs),
        1001,
        |ours, _| ours.contains("1 4 5"),
    )
}
