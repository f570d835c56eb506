//! Proofs. They have no peer here, so only their own times are given.

use super::timing::{Bench, Benchmark, Times};
use crate::jobs::{Result, root};
use crate::linear::{self, Extent};

pub const ALL: &[(&str, Benchmark)] = &[
    ("proofs-examples", examples),
    ("proofs-linear", |bench| {
        linear::folder()
            .map_or(Ok(()), |folder| linear::run(&bench.boyi, &folder, &Extent::Sample(36)))
    }),
];

/// Each example that has a theorem in reach.
const THEOREMS: [(&str, &str, &str); 7] = [
    ("take_1_3_4.py", "--grundy", "(0, 1, 0, 1, 2, 3, 2)[n % 7]"),
    ("powers_of_two.py", "--grundy", "n % 3"),
    ("at_most_half.py", "--lose-if", "is_power(n + 1, 2)"),
    ("no_repeat.py", "--lose-if", "n % 13 in (0, 7)"),
    ("take_or_split.py", "--grundy", "0 if n == 0 else n + (-1, 0, 0, 1)[n % 4]"),
    ("unequal.py", "--lose-if", "a ^ b <= 1"),
    ("queen.py", "--lose-if", "min(a, b) == (abs(a - b) + isqrt(5 * (a - b) ** 2)) // 2"),
];

fn examples(bench: &Bench) -> Result {
    for (file, option, formula) in THEOREMS {
        let mut run = bench.boyi("prove").with(&root().join("examples").join(file));
        run.arguments.extend([option, formula].map(str::to_owned));
        let mut times = Times::default();
        for _ in 0..21 {
            times.0.push(run.once()?.0.as_secs_f64());
        }
        println!("| `prove {file} {option}` | {} | | | |", times.shown());
    }
    Ok(())
}
