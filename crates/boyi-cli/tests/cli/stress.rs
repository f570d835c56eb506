//! `stress`, on programs that fail in each way.
#![cfg(unix)]

use serde_json::{Value, json};

use crate::Desk;

const RULE: &str = "def moves(n): return range(max(n - 3, 0), n)";
const VERDICT: &str = "if [ $((n % 4)) = 0 ]; then echo second; else echo first; fi";

/// The status and the report for a script that is right, but for what it does `before` each verdict.
fn stress(words: &str, before: &str) -> (i32, Value) {
    let desk = Desk::new(RULE);
    desk.save("program.sh", &format!("while read n; do {before}\n{VERDICT}; done"));
    let outcome = desk.run(&format!("stress rule.py --json {words} -- sh program.sh"), &[]);
    (outcome.status, serde_json::from_str(&outcome.stdout).unwrap())
}

#[test]
fn a_right_program_passes() {
    let (status, report) = stress("--count 40", "");
    assert_eq!(
        (status, &report["counterexample"], &report["checked"]),
        (0, &json!(null), &json!(40))
    );
    assert_eq!(stress("--batch eof --to 700", "").1["checked"], 701);
}

#[test]
fn each_failure_is_reported_as_what_it_is() {
    let faults = [
        ("echo second; continue", "wrong", "lose"),
        ("echo debug", "output", "output"),
        ("exit 0", "output", "output"),
        ("exec yes", "output", "output"),
        ("echo oops >&2; exit 3", "crash", "crash"),
        ("kill -SEGV $$", "crash", "crash"),
        ("exec sleep 60", "hang", "hang"),
    ];
    for (fault, failure, claimed) in faults {
        for batch in ["", "--batch eof"] {
            let timeout = if failure == "hang" { 1 } else { 60 };
            let (status, report) = stress(
                &format!("{batch} --timeout {timeout}"),
                &format!("if [ $n = 6 ]; then {fault}; fi"),
            );
            let found = &report["counterexample"];
            let seen = json!([
                status,
                found["position"],
                found["run"]["failure"],
                found["claimed"],
                found["run"]["input"],
                found["moves"][0]["to"]
            ]);
            assert_eq!(seen, json!([1, ["6"], failure, claimed, "6\n", ["4"]]), "{fault} {batch}");
        }
    }
}

#[test]
fn a_failure_among_the_random_positions_is_shrunk() {
    let (_, report) = stress("--count 20", "if [ $n -ge 777 ]; then n=0; fi");
    assert_eq!(report["counterexample"]["position"], json!(["777"]));
}

#[test]
fn what_is_left_from_one_case_to_the_next_is_named() {
    let (_, report) = stress("--batch eof", "n=$((n + seen)); seen=1");
    let run = &report["counterexample"]["run"];
    assert!(run["text"].as_str().unwrap().contains("only after 1 more"), "{run}");
    assert_eq!(run["input"].as_str().unwrap().lines().count(), 2);
}

#[test]
fn no_shell_reads_the_command() {
    let desk = Desk::new(RULE);
    assert_eq!(desk.run("stress rule.py --", &["echo second > made"]).status, 4);
    let found = desk.json("stress rule.py -- echo", &["$HOME; touch made"]);
    assert_eq!(found["counterexample"]["run"]["output"], "$HOME; touch made\n");
    assert!(!desk.0.path().join("made").exists());
}

#[test]
fn the_server_runs_no_program() {
    let request = json!({"command": "stress", "game": "nim", "program": ["true"]}).to_string();
    let answer = boyi::wire::respond(request.as_bytes(), 1 << 20, &boyi::Budget::default());
    assert_eq!(serde_json::from_slice::<Value>(&answer).unwrap()["error"]["kind"], "input");
}
