//! Grundy values of Cram and Chomp.

use super::timing::{Bench, Benchmark, Run};
use crate::jobs::Result;

pub const ALL: &[(&str, Benchmark)] = &[
    ("boards-cram-4x9", |bench| compare(bench, "cram", [4, 9])),
    ("boards-cram-5x7", |bench| compare(bench, "cram", [5, 7])),
    ("boards-cram-5x8", |bench| compare(bench, "cram", [5, 8])),
    ("boards-cram-3x13", |bench| compare(bench, "cram", [3, 13])),
    ("boards-cram-3x15", |bench| compare(bench, "cram", [3, 15])),
    ("boards-chomp", |bench| compare(bench, "chomp", [10, 12])),
];

/// The digits after the first `label` in `text`.
fn number_after<'a>(text: &'a str, label: &str) -> Option<&'a str> {
    let number = text.split_once(label)?.1.split(|symbol: char| !symbol.is_ascii_digit()).next();
    number.filter(|digits| !digits.is_empty())
}

fn compare(bench: &Bench, game: &str, [rows, columns]: [u32; 2]) -> Result {
    let words = format!("solve {game} {rows}x{columns} --moves 0 --json --threads");
    // Its defaults are its best options, and it has one thread.
    let theirs =
        Run::new(bench.installed("igsolve", "0.1.2")?, &format!("{game} -r {rows} -c {columns}"));
    let agree = |ours: &str, theirs: &str| {
        let value = number_after(ours, r#""grundy":""#);
        value.is_some() && value == number_after(theirs, "Nimber of initial position: ")
    };
    let [one, two] = ["1", "2"].map(|threads| bench.boyi(&words).and(threads));
    let names = ["one thread", "two threads"].map(|on| format!("`{game} {rows}x{columns}`, {on}"));
    bench.compare_each(&[(&names[0], &one), (&names[1], &two)], ("`igsolve`", &theirs), 5, agree)
}
