//! Rule files, `discover` and `check`, on the examples and on rules that go wrong.

use serde_json::{Value, json};

use crate::{Outcome, command, finish, json};

/// Runs the command with `rule` as the file `RULE`. The last argument may hold spaces.
pub fn run_rule(rule: impl AsRef<[u8]>, words: &str, last: &[&str]) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("rule.py"), rule).unwrap();
    finish(command(&words.replace("RULE", "rule.py")).args(last).current_dir(folder.path()), b"")
}

pub fn ask(rule: impl AsRef<[u8]>, words: &str) -> Value {
    let outcome = run_rule(rule, &format!("--json {words}"), &[]);
    assert_eq!(outcome.status, 0, "{words}: {}", outcome.stderr);
    serde_json::from_str(&outcome.stdout).unwrap()
}

fn check(words: &str, formula: &str) -> (i32, Value) {
    let outcome = finish(command(&format!("--json check {words}")).arg(formula), b"");
    (outcome.status, serde_json::from_str(&outcome.stdout).unwrap())
}

#[test]
fn discover_finds_what_is_known_of_the_examples() {
    for (words, lose_if, grundy, known_as) in [
        ("take_1_3_4.py", Some("n % 7 in (0, 2)"), None, Some("sub:1,3,4")),
        ("powers_of_two.py", Some("n % 3 == 0"), Some("n % 3"), None),
        ("at_most_half.py", None, Some("G(n // 2) if n % 2 else n // 2"), None),
        ("divisors.py --from 1", Some("n % 2 == 1"), Some("trailing_zeros(n)"), None),
        ("no_repeat.py", Some("n % 13 in (0, 7)"), None, None),
        ("take_or_split.py", Some("n == 0"), None, Some("lasker")),
        ("up_to_m.py --from 1", Some("n % (m + 1) == 0"), Some("n % (m + 1)"), None),
        ("queen.py", None, None, Some("wythoff")),
        ("unequal.py", Some("a == b or a ^ b == 1"), None, None),
    ] {
        let found = json(&format!("discover examples/{words}"));
        for (key, option, known) in
            [("lose_if", "--lose-if", lose_if), ("grundy", "--grundy", grundy)]
        {
            let text = found[key]["text"].as_str();
            assert!(text.is_some() || known.is_none(), "{words}: {found}");
            assert!(key == "grundy" || text.is_none_or(|text| text.len() < 70), "{words}: {found}");
            for formula in text.into_iter().chain(known) {
                assert_eq!(
                    check(&format!("examples/{words} --to 150 {option}"), formula).0,
                    0,
                    "{words}: {formula}"
                );
            }
        }
        assert!(
            known_as.is_none() || found["known_as"]["text"].as_str() == known_as,
            "{words}: {found}"
        );
        let is_beyond = words.starts_with("divisors") || words.starts_with("up_to_m");
        assert_eq!(found["lose_if"]["status"] == "proved", !is_beyond, "{words}: {found}");
    }
}

#[test]
fn finding_nothing_is_an_answer_with_the_table() {
    let found = json("discover examples/squares.py");
    assert!(["lose_if", "grundy", "known_as"].iter().all(|key| found[key].is_null()), "{found}");
    assert_eq!(found["table"]["values"].as_array().unwrap()[..8], [0, 1, 0, 1, 2, 0, 1, 0]);
    assert_eq!(crate::run("discover examples/squares.py --emit cpp", "").status, 3);
}

#[test]
fn a_rule_that_changes_far_out_is_not_proved_by_its_first_heaps() {
    let rule = |threshold| {
        format!("def moves(n):\n    if n > 0: yield n - 1\n    if n > {threshold}: yield n - 2\n")
    };
    for threshold in ["50_000", "10**12"] {
        let found = ask(rule(threshold), "discover RULE");
        assert!(found["lose_if"].is_null() && found["known_as"].is_null(), "{found}");
        assert_eq!(found["refuted"][1]["text"], "n % 2 == 0");
    }
    let found = ask(rule("n - (n * n == 10**14)"), "discover RULE");
    assert_eq!(found["lose_if"], json!({"text": "n % 2 == 0", "status": "conjecture"}));
    assert_eq!(found["known_as"]["status"], "conjecture");
    assert_eq!(
        ask(rule("50_000"), "solve RULE 10^30")["grundy"],
        ask(rule("50_000"), "solve RULE 100000")["grundy"]
    );
}

#[test]
fn check_gives_the_counterexample_of_least_sum() {
    let (status, report) = check("examples/two_of_three.py --to 10 --lose-if", "a ^ b ^ c == 0");
    let found = &report["counterexample"];
    assert_eq!(
        (status, &found["position"], &report["checked"]),
        (1, &json!(["0", "0", "1"]), &json!(1331))
    );
    let found = &check("kayles --length 1..3 --to 6 --grundy", "xor(heaps)").1["counterexample"];
    assert_eq!(
        (&found["position"], &found["claimed"], &found["actual"]),
        (&json!(["4"]), &json!("4"), &json!("1"))
    );
    assert_eq!(
        check(
            "nim --length 0..3 --to 5 --misere --lose-if",
            "xor(heaps) == all(h < 2 for h in heaps)"
        )
        .0,
        0
    );
}

#[test]
fn the_other_kinds_of_game_are_solved() {
    assert_eq!(json("solve examples/flip.py ++++")["moves"][0]["to"], json!(["+--+"]));
    let row = json("solve examples/either_end.py 10 100 10");
    assert_eq!(
        (&row["score"], &row["winner"], &row["grundy"]),
        (&json!("-80"), &json!("second"), &Value::Null)
    );
    let board = json("solve examples/tic_tac_toe.py");
    assert_eq!((&board["winner"], &board["move_count"]), (&json!("draw"), &json!("9")));
    let turns = "def moves(n, turn=0):\n    return [(n - k, 1 - turn) for k in ((1, 2), (1,))[turn] if k <= n]";
    assert_eq!(ask(turns, "table RULE --to 4")["outcomes"], json!(["L", "W", "W", "W", "W"]));
    assert_eq!(run_rule(turns, "solve RULE 3 + nim 1", &[]).status, 2);
}

#[test]
fn positions_read_back_from_their_words() {
    let rule = "def moves(p):\n    if p == 0:\n        return ['', 'a b,c', '7', (1,), (-2, 'x', [3]), True, None, 2**70, -5, '(']";
    let answer = ask(rule, "solve RULE 0");
    assert_eq!(answer["move_count"], "10");
    for found in answer["moves"].as_array().unwrap() {
        let word = found["to"][0].as_str().unwrap();
        let drawn = run_rule(rule, "solve RULE --dot --", &[word]).stdout;
        assert!(
            drawn.contains(&format!("\"{}\\nL", word.replace('\\', "\\\\"))),
            "{word}: {drawn}"
        );
    }
}

#[test]
fn a_rule_as_saved_gives_the_same_answer() {
    let clean = "def moves(n):  # 取石子\n\tyield from range(n)\n";
    let saved = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [saved.as_bytes(), &utf16, &encoding_rs::GBK.encode(clean.trim_end()).0] {
        assert_eq!(ask(bytes, "solve RULE 3 5"), ask(clean, "solve RULE 3 5"));
    }
}

#[test]
fn a_rule_that_goes_wrong_shows_the_line_and_the_position() {
    for (body, status, line, position) in [
        ("yield 12 // (n - 3)", 2, 2, "moves(3)"),
        ("pass\n    while True: pass", 3, 3, "moves(3)"),
        ("yield len([0] * 10**12)", 3, 2, "moves(3)"),
        ("yield n + 1", 3, 2, "moves("),
        ("yield n * n", 3, 2, "moves("),
    ] {
        let outcome =
            run_rule(format!("def moves(n):\n    {body}\n"), "solve RULE 3 --memory-limit 64", &[]);
        let says = |text: &str| outcome.stderr.contains(text);
        assert!(
            outcome.status == status && says(&format!("line {line}")) && says(position),
            "{body}: {}",
            outcome.stderr
        );
    }
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let rule = "def moves(n):\n    if n % 10**9: yield n - 1\n";
    let answer = ask(rule, "solve RULE 10000001");
    assert_eq!((&answer["grundy"], &answer["basis"]), (&json!("1"), &json!("search")));
}

#[test]
fn a_domain_shapes_the_table() {
    let table = json("table examples/up_to_m.py --from 2 --to 4 --range m=1..2 --where n!=3");
    assert_eq!(
        (&table["values"], &table["from"]),
        (&json!([[0, 2], [null, null], [0, 1]]), &json!([2, 1]))
    );
    assert_eq!(json("table staircase --length 2 --to 1")["values"], json!([0, 0, 1, 1]));
    assert_eq!(json("table examples/take_1_3_4.py --to 13"), json("table sub:1,3,4 --to 13"));
    assert_eq!(
        json("table examples/no_repeat.py --to 9 --set MOST=1 --losing")["losing"],
        json!([0])
    );
}
