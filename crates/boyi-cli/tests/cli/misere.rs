//! Misère quotients, genus symbols, and what is solved by them.

use serde_json::json;

use crate::{Desk, answer, json, run};

/// Guiles, 0.15, as a rule.
const GUILES: &str = "from boyi import parts
def moves(n):
    if n in (1, 2):
        yield 0
    for left in range(1, n - 2):
        yield parts(left, n - 2 - left)
";
/// 0.123, which never splits a heap.
const QUATERNARY: &str = "def moves(n):
    if n == 1:
        yield 0
    if n > 2:
        yield n - 2
    if n >= 3:
        yield n - 3
";

#[test]
fn the_contract_of_quotient() {
    let kayles = json("quotient kayles");
    assert_eq!([&kayles["order"], &kayles["p_portion"], &kayles["heaps"]], [40, 9, 168]);
    assert_eq!(
        kayles["period"],
        json!({"preperiod": 71, "period": 12, "saltus": 0, "proved": true})
    );
    assert_eq!(kayles["heap_elements"].as_array().unwrap().len(), 169);
    assert_eq!(json("quotient 0.77 --to 1e18 --misere"), kayles);
    let partial = json("quotient kayles --to 167");
    assert_eq!((&partial["period"], &partial["gave_up"]), (&json!(null), &json!(false)));
    let nothing = json("quotient kayles --to 0");
    assert_eq!((&nothing["order"], &nothing["heap_elements"]), (&json!(1), &json!(["1"])));
    // Nim heaps below 2^k give 2^k + 2 classes.
    assert_eq!(json("quotient nim --to 31")["order"], 34);
    assert_eq!(json("quotient bash:3")["period"]["period"], 4);
}

#[test]
fn each_limit_leaves_the_last_verified_quotient() {
    for limit in ["", "--memory-limit 16", "--time-limit 0.7"] {
        let found = json(&format!("quotient grundy {limit}"));
        assert_eq!(found["gave_up"], true, "{limit}");
        let same = json(&format!("quotient grundy --to {}", found["heaps"]));
        assert_eq!(found["relations"], same["relations"], "{limit}");
    }
    let beyond = run("solve grundy 10^9 7 --misere", "");
    assert_eq!(beyond.status, 3);
    assert!(beyond.stderr.contains("only up to heap 28"), "{}", beyond.stderr);
}

#[test]
fn rules_have_the_quotients_and_the_solutions_of_their_codes() {
    let desk = Desk::new(GUILES);
    let (own, built_in) = (desk.json("quotient rule.py --to 160", &[]), json("quotient 0.15"));
    assert_eq!((&own["relations"], &own["period"]), (&built_in["relations"], &json!(null)));
    let heaps = "150 97 30 29 27 23 20 18 14 6 --misere --moves 1000";
    let [own, built_in] =
        ["rule.py", "0.15"].map(|game| desk.json(&format!("solve {game} {heaps}"), &[]));
    assert_eq!(
        (&own["winner"], &own["move_count"]),
        (&built_in["winner"], &built_in["move_count"])
    );

    desk.save("rule.py", QUATERNARY);
    assert_eq!(desk.json("quotient rule.py", &[]), json("quotient 0.123"));
    for heaps in ["10^12 10^9", "10^40 8 9", "1000000000003 9 9 8"] {
        let [own, built_in] = ["rule.py", "0.123"]
            .map(|game| desk.json(&format!("solve {game} {heaps} --misere"), &[]));
        assert_eq!((&own["winner"], &own["basis"]), (&built_in["winner"], &json!("period")));
        let ends = |it: &serde_json::Value| {
            Vec::from_iter(it["moves"].as_array().unwrap().iter().map(|it| it["to"].clone()))
        };
        assert_eq!(ends(&own), ends(&built_in), "{heaps}");
    }
}

#[test]
fn games_that_have_no_quotient_are_refused_by_name_and_still_searched() {
    for words in [
        "quotient wythoff",
        "quotient domineering",
        "table chomp --to 3 --genus",
        "quotient staircase",
    ] {
        let outcome = run(words, "");
        assert_eq!(outcome.status, 2, "{words}");
        assert!(outcome.stderr.contains("single heaps"), "{}", outcome.stderr);
    }
    let desk = Desk::new("def moves(n):\n    return [n + k for k in (1, 2) if n + k <= 9]\n");
    let outcome = desk.run("quotient rule.py", &[]);
    assert!(
        outcome.stderr.contains("moves(0)") && outcome.stderr.contains("leaves 1"),
        "{}",
        outcome.stderr
    );
    // Two equal heaps that are not both small are lost, as in Nim.
    assert_eq!(desk.json("solve rule.py 1 1 --misere --explain", &[])["winner"], "second");
}

#[test]
fn tables_batches_and_turns_reach_what_search_does_not() {
    let quotient = json("quotient 0.123");
    let is_lost = |heap: usize| {
        quotient["losing"].as_array().unwrap().contains(&quotient["heap_elements"][heap])
    };
    let count = |heaps: std::ops::Range<usize>| heaps.filter(|&heap| is_lost(heap)).count() as u64;
    let zeros = count(0..5) + count(5..10) * (200_000_000_000 - 1);
    assert_eq!(json("table 0.123 --misere --to 999999999999 --summary")["zeros"], zeros);

    let table = json("table 0.15 --misere --to 3000");
    let lines = String::from_iter((0..=3000).map(|heap| format!("{heap}\n")));
    let verdicts = answer("batch 0.15 --misere --say W,L", lines);
    assert_eq!(json!(Vec::from_iter(verdicts.lines())), table["outcomes"]);

    let turn = json("play 0.15 400 301 30 --misere");
    let winning =
        turn["moves"].as_array().unwrap().iter().filter(|it| it["winner"] == "first").count();
    assert_eq!(json("solve 0.15 400 301 30 --misere")["move_count"], winning.to_string());
    assert_eq!(
        json("solve 0.07 33 33 + dawson-kayles 33 33 30 30 30 --misere")["winner"],
        json("solve 0.07 33 33 33 33 30 30 30 --misere")["winner"]
    );
}

#[test]
fn genera_come_as_json_and_as_csv() {
    let genera = &json("table kayles --from 5 --to 27 --genus")["genera"];
    assert_eq!(
        genera[0],
        json!({"heap": 5, "symbol": "4^146", "tame": false, "misere_values": [1, 4, 6]})
    );
    assert!(
        answer("table kayles --to 27 --genus --csv", "").ends_with("27,8,8,\"8^(8,10)\",false\n")
    );
    assert_eq!(
        json("table lasker --to 2000 --genus")["genera"][2000]["symbol"],
        "1999^(1999,1997)"
    );
    let desk = Desk::new(GUILES);
    assert_eq!(
        desk.json("table rule.py --to 30 --genus", &[])["genera"],
        json("table 0.15 --to 30 --genus")["genera"]
    );
}

#[test]
fn a_survey_of_quotients_resumes_and_never_mixes_with_normal_play() {
    for name in ["rows.csv", "rows.jsonl"] {
        let desk = Desk::new("");
        let survey = |words: &str| desk.run(&format!("survey {words} --output {name}"), &[]);
        let saved = || std::fs::read(desk.0.path().join(name)).unwrap();
        assert!(survey("0.123 grundy --misere --memory-limit 16").stdout.contains(": 2. "));
        assert!(survey("0.123 grundy 0.56 --misere --limit 50").stdout.ends_with("already: 2.\n"));
        let before = saved();
        let refused = survey("0.123");
        assert!(refused.status == 2 && refused.stderr.contains("misère"), "{}", refused.stderr);
        assert_eq!(saved(), before);
        std::fs::remove_file(desk.0.path().join(name)).unwrap();
        assert_eq!((survey("0.123").status, survey("0.123 --misere").status), (0, 2));
    }
}
