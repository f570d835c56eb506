//! Small inputs that could cost far more than they need, each beside a yardstick of boyi's own.

use std::fmt::Write;

use super::timing::{Bench, Benchmark, Run};
use crate::jobs::Result;

pub const ALL: &[(&str, Benchmark)] =
    &[("awkward-matrices", matrices), ("awkward-heaps", heaps), ("awkward-graphs", graphs)];

/// Solves a square game with these entries.
fn matrix(
    bench: &Bench,
    name: &str,
    size: u32,
    mut entry: impl FnMut(u32, u32) -> String,
) -> Result<Run> {
    let mut text = String::new();
    for row in 0..size {
        writeln!(text, "{}", Vec::from_iter((0..size).map(|column| entry(row, column))).join(","))?;
    }
    let file = bench.folder.join(name).with_extension("csv");
    std::fs::write(&file, text)?;
    Ok(bench.boyi("matrix --json").with(&file))
}

fn matrices(bench: &Bench) -> Result {
    let mut rng = fastrand::Rng::with_seed(22);
    let large = matrix(bench, "large", 1000, |_, _| rng.i32(-100..=100).to_string())?;
    let middling = matrix(bench, "middling", 500, |_, _| rng.i32(-100..=100).to_string())?;
    let floats = matrix(bench, "floats", 50, |_, _| {
        format!("{:e}", (2.0 * rng.f64() - 1.0) * 10f64.powi(rng.i32(-12..=12)))
    })?;
    let sines = matrix(bench, "sines", 100, |row, column| {
        format!(
            "{:e}",
            ((f64::from(row) - f64::from(column)) * std::f64::consts::TAU / 100.0).sin()
        )
    })?;
    let rates = matrix(bench, "rates", 40, |_, _| {
        let games = rng.u32(1000..10_000);
        format!("{}/{games}", rng.u32(..=games))
    })?;
    let are_solved = |a: &str, b: &str| [a, b].iter().all(|it| it.contains(r#""value":"#));
    let jobs = [("50×50 floats from 10^-12 to 10^12", &floats), ("100×100 sines", &sines)];
    bench.compare_each(&jobs, ("1000×1000 integers", &large), 5, are_solved)?;
    bench.compare("40×40 win rates", &rates, ("500×500 integers", &middling), 5, are_solved)
}

fn have_winners(a: &str, b: &str) -> bool {
    [a, b].iter().all(|it| it.contains(r#""winner":"#))
}

fn heaps(bench: &Bench) -> Result {
    for (game, large, small) in
        [("sub:50000..100000,700000..800001", "1e7", "1e6"), ("0.3F", "10^30000", "10^3000")]
    {
        let [ours, yardstick] =
            [large, small].map(|it| bench.boyi(&format!("solve {game} {it} --json")));
        let (job, name) = (format!("`solve {game} {large}`"), format!("`{small}`"));
        bench.compare(&job, &ours, (&name, &yardstick), 7, have_winners)?;
    }
    Ok(())
}

/// Solves a random graph with cycles, and five edges for each vertex.
fn graph(bench: &Bench, edges: u32) -> Result<Run> {
    let (mut rng, mut text) = (fastrand::Rng::with_seed(22), "0 1\n".to_owned());
    for _ in 1..edges {
        writeln!(text, "{} {}", rng.u32(..edges / 5), rng.u32(..edges / 5))?;
    }
    let file = bench.folder.join(format!("graph-{edges}.txt"));
    std::fs::write(&file, text)?;
    let mut run = bench.boyi("solve --json");
    run.arguments.push(format!("graph:{}", file.display()));
    Ok(run.and("0"))
}

fn graphs(bench: &Bench) -> Result {
    let (large, small) = (graph(bench, 10_000_000)?, graph(bench, 1_000_000)?);
    bench.compare("a graph of 10^7 edges", &large, ("10^6 edges", &small), 5, have_winners)
}
