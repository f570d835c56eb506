//! `prove`, and the proofs in other commands.

use serde_json::{Value, json};

use crate::{answer, command, finish, run};

#[test]
fn prove_has_a_status_for_each_verdict() {
    let prove = |words: &str| {
        let outcome = run(&format!("prove --json {words}"), "");
        (outcome.status, serde_json::from_str::<Value>(&outcome.stdout).unwrap())
    };
    assert_eq!(
        prove("bash:3 --lose-if n%4==0"),
        (0, json!({"proved": true, "scope": "all n ≥ 0", "witness": null}))
    );
    let (status, refuted) = prove("bash:3 --grundy n%4+(n==10**12)");
    assert_eq!(
        (status, &refuted["proved"], &refuted["witness"]),
        (1, &json!(false), &json!(["1000000000000"]))
    );
    assert!(refuted["reason"].is_string());
    let (status, undecided) = prove("examples/divisors.py --from 1 --lose-if n%2==1");
    assert_eq!(
        (status, &undecided["error"]["kind"], &undecided["error"]["line"]),
        (3, &json!("limit"), &json!(7))
    );
    // The table still refutes what is beyond the method.
    assert_eq!(prove("examples/squares.py --lose-if n%5==0").1["witness"], json!(["2"]));
    assert_eq!(prove("bash:3 --grundy n%4 --misere").0, 2);
}

#[test]
fn the_smt_file_is_written_whole_or_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, rule) = (folder.path().join("claim.smt2"), folder.path().join("rule.py"));
    std::fs::write(&file, "older").unwrap();
    std::fs::write(&rule, "def moves(n): return range(n)").unwrap();
    let prove = |words: &str, file| {
        finish(command(&format!("prove {words} --smt")).arg(file).arg(&rule), b"").status
    };
    assert_eq!(prove("--grundy n^1^1", &file), 3);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "older");
    assert_eq!(prove("--grundy n", &rule), 2);
    assert_eq!(prove("--grundy n", &file), 0);
    assert_eq!(std::fs::read_to_string(&file).unwrap().matches("(check-sat)").count(), 6);
}

#[test]
fn batch_and_play_use_a_proof() {
    let heaps = "1000000000000000000000000000002\n3\n1000000000000000000000000000003\n";
    assert_eq!(answer("batch examples/powers_of_two.py", heaps), answer("batch bash:2", heaps));
    let turn = crate::json("play examples/no_repeat.py 13000000000000000000000000002");
    let best = &turn["moves"][turn["best"].as_u64().unwrap() as usize];
    assert_eq!((&turn["winner"], &best["winner"]), (&json!("first"), &json!("first")));
}

#[test]
fn a_long_batch_of_far_heaps_keeps_the_speed_of_a_period() {
    // A look ahead from each heap would take minutes.
    let heaps: String = (0..20_000u64).map(|nth| format!("{}\n", 10u64.pow(18) + nth)).collect();
    assert_eq!(
        answer("batch examples/take_1_3_4.py --time-limit 60", &heaps),
        answer("batch sub:1,3,4", &heaps)
    );
}
