//! Misère quotients. MisereSolver is in no registry, so its times are recorded, and scaled to this machine.

use super::partizan::domineering_5x5_by_cgt;
use super::timing::{Bench, Benchmark, Times};
use crate::jobs::Result;

pub const ALL: &[(&str, Benchmark)] = &[("misere-quotients", quotients)];

/// The seconds of `cgt-py` for Domineering 5×5 on the core on which MisereSolver was timed.
const YARDSTICK: f64 = 4.0;

/// The words, the order, and MisereSolver's seconds of processor time without its start-up.
const JOBS: [(&str, u32, f64); 4] = [
    ("kayles", 40, 0.42),
    ("0.07 --to 33", 638, 12.38),
    ("0.644", 172, 15.47),
    ("0.4107", 506, 25.27),
];

fn quotients(bench: &Bench) -> Result {
    let yardstick = domineering_5x5_by_cgt(bench)?;
    let mut rows = JOBS.map(|_| [Times::default(), Times::default()]);
    for _ in 0..5 {
        let scale = yardstick.once()?.0.as_secs_f64() / YARDSTICK;
        for ((words, order, seconds), [ours, theirs]) in JOBS.iter().zip(&mut rows) {
            let (time, output) =
                bench.boyi(&format!("quotient {words} --json --threads 1")).once()?;
            if !output.starts_with(&format!(r#"{{"order":{order},"#)) {
                return Err(format!("{words} should have the order {order}: {output:.100}").into());
            }
            ours.0.push(time.as_secs_f64());
            theirs.0.push(seconds * scale);
        }
    }
    for ((words, ..), [ours, theirs]) in JOBS.iter().zip(&rows) {
        ours.print_beside(&format!("`quotient {words}`"), "MisereSolver, scaled", theirs);
    }
    Ok(())
}
