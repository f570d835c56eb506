//! Hopeless requests are refused early and with fitting advice, and large ones that are easy are answered.

use serde_json::Value;

use crate::rules::{ask, run_rule};
use crate::{Outcome, answer, run};

fn assert_refused(outcome: Outcome, pieces: &[&str]) {
    assert_eq!(outcome.status, 3, "{}", outcome.stderr);
    for piece in pieces {
        assert!(outcome.stderr.contains(piece), "{piece} in {}", outcome.stderr);
    }
}

fn parsed(output: String) -> Value {
    serde_json::from_str(&output).unwrap()
}

#[test]
fn a_heap_that_falls_below_zero_is_named_with_its_line() {
    let one = "def moves(n):\n    if n > 5:\n        yield n - 5\n    yield n - 3\n";
    let two = "def moves(a, b):\n    if a:\n        yield a - 1, b\n    yield a, b - 2\n";
    // The full search would need a gigabyte, so the limit shows that it is not made.
    for (rule, words) in
        [(one, "solve RULE 20"), (one, "table RULE --to 9"), (two, "solve RULE 3 4")]
    {
        let outcome = run_rule(rule, &format!("{words} --memory-limit 128"), &[]);
        assert!(!outcome.stderr.contains("--time-limit"), "{}", outcome.stderr);
        assert_refused(outcome, &["line 4", "below zero"]);
    }
}

#[test]
fn rules_may_go_far_below_zero() {
    // Both are Bash's game with 1 or 2 to take, so a multiple of 3 from the end loses.
    let falling = "def moves(n):\n    for k in (1, 2):\n        if n - k >= -1500000:\n            yield n - k\n";
    let rising =
        "def moves(n):\n    for k in (1, 2):\n        if n + k <= 0:\n            yield n + k\n";
    assert_eq!(ask(falling, "solve RULE 3")["winner"], "second");
    assert_eq!(ask(falling, "solve RULE 4")["winner"], "first");
    assert_eq!(ask(rising, "solve RULE -- -1500000")["winner"], "second");
}

#[test]
fn a_search_that_cannot_end_is_not_made() {
    assert_refused(run("solve examples/squares.py 1e9", ""), &["over 10^", "boyi discover"]);
    assert_refused(run("solve examples/up_to_m.py 1e9 1e6", ""), &["boyi discover"]);
    assert_refused(run("solve grundy 200 --misere", ""), &["smaller ones show", "--time-limit"]);
}

#[test]
fn a_string_that_grows_stays_within_the_memory_limit() {
    let rule = "def moves(word: str):\n    yield 'x' + word\n";
    assert_refused(run_rule(rule, "solve RULE x --memory-limit 16", &[]), &["memory"]);
}

#[test]
fn geography_gives_the_winner_when_the_value_does_not_fit() {
    for (vertices, winner) in [(4000, "first"), (4001, "second"), (6000, "first")] {
        let path = String::from_iter((1..vertices).map(|to| format!("v{} v{to}\n", to - 1)));
        let found = parsed(answer("--json solve geography:- v0 --memory-limit 16", path));
        assert_eq!(found["winner"], winner, "{vertices}");
    }
}

#[test]
fn long_lists_of_heaps_fit_in_little_memory() {
    // An even number of equal heaps cancels, and leaves the 5 on an odd step.
    let heaps = "7 ".repeat(300_000) + "5";
    for game in ["nim", "staircase"] {
        let words = format!("--json solve {game} - --moves 0 --memory-limit 40");
        assert_eq!(parsed(answer(&words, &heaps))["grundy"], "5", "{game}");
    }
}

#[test]
fn the_moves_of_a_turn_count_against_the_memory_limit() {
    let turn = answer("--json play nim 6000 6001 7000 --memory-limit 32", "");
    assert_eq!(parsed(turn)["moves"].as_array().unwrap().len(), 19_001);
    assert_refused(run("--json play nim 6000 6001 7000 --memory-limit 8", ""), &["memory"]);
}
