//! Times boyi beside its peers, which run as separate programs, and prints rows of Markdown.

mod awkward;
mod boards;
mod heaps;
mod matrix;
mod misere;
mod partizan;
mod proofs;
mod rules;
mod timing;
mod trees;

use std::process::Command;

use crate::jobs::{Result, cargo, matching, root, run, target};
use crate::{python, site};
use timing::{Bench, Benchmark};

/// Jobs that are too short for a process of their own, and so time themselves.
const IN_ONE_PROCESS: &[(&str, Benchmark)] = &[
    ("nimber", |_| {
        run(cargo(&["bench", "--quiet", "--locked"]).args([
            "--package",
            "boyi-nimber",
            "--bench",
            "products",
        ]))
    }),
    ("site", |bench| {
        let mut node = Command::new("node");
        run(node
            .current_dir(root())
            .arg("xtask/peers/site.js")
            .arg(&bench.boyi)
            .arg(site::build()?))
    }),
    ("python", |_| {
        run(&mut python::installed("release", ".")?
            .command("python", &["xtask/peers/package.py"])?)
    }),
];

pub fn run_matching(filter: &str) -> Result {
    let all = [
        heaps::ALL,
        boards::ALL,
        misere::ALL,
        partizan::ALL,
        rules::ALL,
        proofs::ALL,
        matrix::ALL,
        trees::ALL,
        awkward::ALL,
        IN_ONE_PROCESS,
    ]
    .concat();
    let chosen = matching(&all, filter)?;
    let target = target();
    run(&mut cargo(&["build", "--release", "--locked"]))?;
    let bench = Bench { boyi: target.join("release/boyi"), folder: target.join("bench") };
    std::fs::create_dir_all(&bench.folder)?;
    println!("| Job | boyi | Beside | Its time | Ratio |\n|---|---|---|---|---|");
    for (_, benchmark) in chosen {
        benchmark(&bench)?;
    }
    Ok(())
}
