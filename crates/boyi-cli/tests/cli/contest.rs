//! `discover` on lists, strings and listed positions, beyond its table, and the programs that it writes.

use std::process::Command;

use serde_json::json;

use crate::{Desk, answer, json};

const FIRST_HEAP: &str = include_str!("../../../../examples/contest/first_heap.py");
const UNEQUAL_PAIRS: &str = "def moves(s: str):
    return [s[:i] + s[i + 2:] for i in range(len(s) - 1) if s[i] != s[i + 1]]";
const BASH: &str = "def moves(n, m): return [(n - k, m) for k in range(1, min(n, m) + 1)]";

#[test]
fn a_formula_that_fits_only_short_lists_is_not_given() {
    // Nim with one exception, which no list of the table reaches.
    let desk = Desk::new(
        "def moves(*a):
    if len(a) < 5 or sum(a) > 2:
        return [a[:i] + (k,) + a[i + 1:] for i in range(len(a)) for k in range(a[i])]
    return []",
    );
    let found = desk.json("discover rule.py --to 4", &[]);
    assert_ne!(found["lose_if"]["text"], "xor(a) == 0");
    let found = Desk::new(FIRST_HEAP).json("discover rule.py --from 1 --to 4", &[]);
    assert!(found["beyond"]["searched"].as_u64().unwrap() > 500);
    let claim = found["lose_if"]["text"].as_str().unwrap();
    let checked = Desk::new(FIRST_HEAP)
        .json("check rule.py --from 1 --to 3 --length 1..8 --lose-if", &[claim]);
    assert_eq!(
        (&checked["counterexample"], &checked["extent"]),
        (&json!(null), &json!("a=1..3, len(a)=1..8"))
    );
}

#[test]
fn formulas_hold_on_the_rim_of_a_small_table() {
    let desk = Desk::new(
        "def moves(a, last=-1):
    return [(a[:i] + (x - 1,) + a[i + 1:], i) for i, x in enumerate(a) if x > 0 and i != last]",
    );
    let found = desk.json("discover rule.py --from 1 --to 4", &[]);
    assert!(found["lose_if"].is_object());
    for (key, option) in [("lose_if", "--lose-if"), ("grundy", "--grundy")] {
        let Some(claim) = found[key]["text"].as_str() else { continue };
        assert_eq!(
            desk.run("check rule.py --from 1 --to 7", &[option, claim]).status,
            0,
            "{claim}"
        );
    }
}

#[test]
fn a_rule_that_changes_far_out_refutes_its_formula() {
    // `str` keeps the prover out, and no search reaches a number of ten digits.
    let desk =
        Desk::new("def moves(n): return [n - k for k in (1, 2 + len(str(n)) // 10) if k <= n]");
    let found = desk.json("discover rule.py", &[]);
    assert_eq!((&found["grundy"], &found["refuted"][0]["text"]), (&json!(null), &json!("n % 3")));
    assert_eq!(found["refuted"][0]["witness"][0].as_str().unwrap().len(), 10);
}

#[test]
fn evidence_is_counted_and_little_is_called_weak() {
    let far = json("discover examples/squares.py --from 100000 --to 100003");
    assert!(far["lose_if"].is_null(), "{far}");
    let desk =
        Desk::new("def moves(n): return [n - k for k in (1, 3, 4) if k <= n and n * n >= 0]");
    let far = desk.json("discover rule.py --from 1000000", &[]);
    assert_eq!(
        (&far["lose_if"]["text"], &far["checked"]),
        (&json!("n % 7 in (0, 2)"), &json!(10001))
    );
    let few = json("check sub:1,3,4 --to 3 --lose-if n%2==0");
    assert_eq!((&few["weak"], &few["extent"]), (&json!(true), &json!("n=0..3")));
    assert_eq!(json("check bash:1 --to 40 --lose-if n%2==0")["weak"], false);
}

#[test]
fn a_domain_from_the_constraints_is_sampled() {
    let desk = Desk::new(BASH);
    let found = desk.json("discover rule.py --range n=1..1000000000 --range m=1..1000000000", &[]);
    assert_eq!(found["lose_if"]["text"], "n % (m + 1) == 0");
    assert!(found["notes"][0].as_str().unwrap().contains("small end"));
    let open = desk.json("check rule.py --range m=3.. --lose-if n%(m+1)==0", &[]);
    assert_eq!((&open["extent"], &open["notes"]), (&json!("n=0..127, m=3..130"), &json!([])));
    let long = Desk::new(FIRST_HEAP)
        .json("check rule.py --from 1 --to 1e9 --length 1..100000 --lose-if False", &[]);
    assert_eq!(long["counterexample"]["position"], json!(["1", "1"]));
}

#[test]
fn strings_and_tuples_are_tabulated_as_solve_reads_them() {
    let rules = [
        (UNEQUAL_PAIRS.to_owned(), "--alphabet 01 --length 0..3"),
        (UNEQUAL_PAIRS.replace(": str", ""), "--alphabet 0,' --length 1..2"),
        (
            "def moves(k, a): return [(k, a[1:])] if a and a[0] >= k else []".to_owned(),
            "--to 1 --length 1..2",
        ),
        (
            "def moves(*a, last=0): return [(*a[1:], a[0])] if a and a[0] != last else []"
                .to_owned(),
            "--to 1 --range last=0..1 --length 1..2",
        ),
    ];
    for (rule, domain) in rules {
        let desk = Desk::new(&rule);
        let (lost, table) = (
            desk.run(&format!("table rule.py {domain} --losing"), &[]).stdout,
            desk.json(&format!("table rule.py {domain}"), &[]),
        );
        assert!(lost.lines().count() > 1 && table["zeros"] == lost.lines().count(), "{rule}");
        for position in lost.lines() {
            assert_eq!(
                desk.json(&format!("solve rule.py {position}"), &[])["winner"],
                "second",
                "{rule}: {position}"
            );
        }
    }
    let csv =
        Desk::new(UNEQUAL_PAIRS).run("table rule.py --alphabet =1 --length 2 --csv", &[]).stdout;
    assert_eq!(csv, "s,grundy\n'==',0\n'=1',1\n'1=',1\n'11',0\n");
}

#[test]
fn tables_follow_the_filter_and_fold_symmetric_lists() {
    let folded = answer("table nim --length 3 --to 1", "");
    assert!(folded.contains("0 0 1") && !folded.contains("0 1 0") && folded.contains("shown once"));
    assert!(answer("table staircase --length 3 --to 1", "").contains("0 1 0"));
    for filter in ["a==b", "a>=b>17", "b<=a"] {
        assert!(
            !answer(&format!("table wythoff --to 20 --where {filter}"), "").contains('·'),
            "{filter}"
        );
    }
}

#[test]
fn features_decide_or_are_shown_to_fall_short() {
    let prune = "discover examples/contest/prune.py --positions all_trees(9)";
    assert_eq!(
        json(&format!("{prune} --feature diameter(edges)"))["lose_if"]["text"],
        "diameter(edges) % 3 == 1"
    );
    let short = json(&format!("{prune} --feature len(edges)"));
    assert!(
        short["lose_if"].is_null() && short["notes"][0].as_str().unwrap().contains("cannot tell")
    );
    assert!(json(prune)["notes"][0].as_str().unwrap().contains("--feature"));
    let desk = Desk::new("");
    let code = answer(&format!("{prune} --feature diameter(edges) --emit python"), "");
    desk.save("main.py", &format!("{code}print(first_wins([(n, n + 1) for n in range(100)]))"));
    let output = Command::new("python3").arg(desk.0.path().join("main.py")).output().unwrap();
    assert_eq!((output.stdout, code.contains("all_trees(most)")), (b"False\n".to_vec(), false));
}

#[test]
fn few_kinds_of_position_are_enough() {
    let desk = Desk::new(
        "def moves(free): return [tuple(side[1:] for side in free)] if all(free) else []",
    );
    let listed = "[(('r',) * rows, (name,) * columns) for rows in range(4) for columns in range(5) for name in 'abc']";
    let found = desk.json(
        "discover rule.py --feature len(free[0]) --feature len(free[1]) --positions",
        &[listed],
    );
    assert_eq!(found["lose_if"]["text"], "min(len(free[0]), len(free[1])) % 2 == 0");
}

#[test]
fn draws_are_stated_and_zero_is_blamed() {
    let scored =
        Desk::new("from boyi import scored\ndef moves(n): return [scored(1, n - 1)] if n else []");
    let found = scored.json("discover rule.py", &[]);
    assert_eq!((&found["draw_if"]["text"], &found["draws"]), (&json!("n % 2 == 0"), &json!(5001)));
    assert!(!scored.run("discover rule.py", &[]).stdout.contains("False"));
    let looping = Desk::new("def moves(a, b): return [(a - b, b)] if a >= b else []");
    assert!(looping.run("discover rule.py --to 30", &[]).stdout.contains("--from 1"));
    let failing = Desk::new("def moves(a, b): return [(a % b, b)] if a >= b else []");
    assert!(failing.run("discover rule.py", &[]).stderr.contains("--from 1"));
}

#[test]
fn a_rule_that_is_one_of_ours_gets_its_formula() {
    // The table is too short to show the period of Kayles, which begins at 71.
    let desk = Desk::new(
        "from boyi import parts
def moves(n): return [parts(a, n - k - a) for k in (1, 2) for a in range(n - k + 1)]",
    );
    let found = desk.json("discover rule.py --range n=0..60", &[]);
    assert_eq!(found["known_as"]["text"], "kayles");
    assert_eq!(found["grundy"]["text"], json("discover kayles")["grundy"]["text"]);
}

/// A rule and the options of `discover`, and then the rule of whole positions and the options of `stress`.
type Emitted<'a> = (&'a str, &'a str, &'a [&'a str], &'a str, &'a str, &'a [&'a str]);

/// Each emitted program is compiled, and then passes `stress` in the same format.
#[test]
fn emitted_programs_read_their_input() {
    let beside = "def moves(k, *a): return [(k, *a[:i], a[i] - t, *a[i + 1:]) for i in range(len(a)) for t in range(1, min(k, a[i]) + 1)]";
    let heaps = "def moves(m, *a): return [(m, *a[:i], a[i] - t, *a[i + 1:]) for i in range(len(a)) for t in range(1, min(m, a[i]) + 1)]";
    let scored = "from boyi import scored\ndef moves(n): return [scored(1, n - 1)] if n else []";
    let squares = "def moves(n, k): return [(n - t * t, k) for t in range(k, 9) if t * t <= n]";
    #[rustfmt::skip]
    let cases: [Emitted; 7] = [
        (beside, "--from 1 --main counted", &["--read", "len(a) _ k a"], beside, "--from 1 --to 4 --batch counted", &["--input", "(len(a), 'x', k, a)"]),
        (BASH, "--from 1 --main eof --heaps --expect grundy", &["--read", "heaps m n"], heaps, "--from 1 --to 4 --batch eof --expect grundy", &["--input", "(len(a), m, a)"]),
        (UNEQUAL_PAIRS, "--alphabet 01 --length 1..8 --main eof", &["--say", "先手 \"wins\"??/,{no}\\"], UNEQUAL_PAIRS, "--alphabet 01 --length 1..6 --batch eof", &["--say", "先手 \"wins\"??/,{no}\\"]),
        (scored, "--main counted", &[], scored, "--to 50 --batch counted", &[]),
        (scored, "--expect score", &[], scored, "--to 5 --expect score", &[]),
        (squares, "--from 1 --to 40 --lookup --main eof --expect grundy", &[], squares, "--from 1 --to 40 --batch eof --expect grundy", &[]),
        (squares, "--misere --range n=5..300 --range k=1..3 --lookup --main eof", &[], squares, "--misere --range n=5..300 --range k=1..3 --batch eof", &[]),
    ];
    let languages = [
        ("python", "main.py", "", "python3 main.py"),
        (
            "cpp",
            "main.cpp",
            "g++ -std=c++11 -Wall -Wextra -pedantic -Werror -o main main.cpp",
            "./main",
        ),
        ("rust", "main.rs", "rustc --edition 2021 -D warnings -o main main.rs", "./main"),
    ];
    let has_cpp = Command::new("g++").arg("--version").output().is_ok();
    assert!(
        has_cpp || std::env::var_os("CI").is_none(),
        "CI must not skip the tests that need g++"
    );
    for (rule, emit, more, whole, stress, input) in cases {
        for (language, file, compile, program) in
            languages.into_iter().filter(|it| has_cpp || it.0 != "cpp")
        {
            let desk = Desk::new(rule);
            let code = desk.run(&format!("discover rule.py {emit} --emit {language}"), more).stdout;
            desk.save(file, &code);
            if let Some((compiler, flags)) = compile.split_once(' ') {
                let built = Command::new(compiler)
                    .args(flags.split(' '))
                    .current_dir(desk.0.path())
                    .output()
                    .unwrap();
                assert!(built.status.success(), "{code}{}", String::from_utf8_lossy(&built.stderr));
            }
            desk.save("rule.py", whole);
            let words = [input, &["--"], &Vec::from_iter(program.split(' '))].concat();
            let outcome = desk.run(&format!("stress rule.py {stress}"), &words);
            assert_eq!(outcome.status, 0, "{code}{}{}", outcome.stdout, outcome.stderr);
        }
    }
}

#[test]
fn a_table_of_winners_stops_at_the_first_winning_move() {
    let rule = "def moves(n, used=0):
    return [(n - k, used | 1 << k) for k in range(1, min(n, MOST) + 1) if not used >> k & 1]\nMOST = 6";
    let desk = Desk::new(rule);
    let full = desk.json("table rule.py --to 30 --losing", &[]);
    let lost = desk.run("table rule.py --to 30 --losing", &[]).stdout;
    assert_eq!(
        json!(Vec::from_iter(lost.lines().map(|it| it.parse::<u64>().unwrap()))),
        full["losing"]
    );
    assert!(full["max"].is_object());
    // One move wins each of these, but their values rest on 3^n positions.
    desk.save("rule.py", "def moves(n, past=0): return [(0, 0)] + [(n - 1, 3 * past + d) for d in (1, 2, 3)] if n else []");
    let large = "rule.py --range n=25..30 --memory-limit 40";
    assert_eq!(desk.run(&format!("table {large} --losing --json"), &[]).status, 3);
    assert_eq!(desk.run(&format!("table {large} --losing"), &[]).status, 0);
    assert_eq!(desk.json(&format!("check {large} --lose-if False"), &[])["checked"], 6);
}

#[test]
fn bad_requests_name_their_cause() {
    let (list, text) = (Desk::new(FIRST_HEAP), Desk::new(UNEQUAL_PAIRS));
    let cases: [(&Desk, &str, &[&str], &str); 10] = [
        (&text, "", &[], "--alphabet"),
        (&text, "--alphabet 0,1,2", &[], "each once"),
        (&text, "--alphabet 01 --range s=1..3", &[], "--length"),
        (&list, "--feature -len(a)", &[], "no natural number"),
        (&list, "--positions [(1,)] --to 3", &[], "no ranges"),
        (&list, "--positions []", &[], "no position"),
        (&list, "--main eof", &[], "--emit"),
        (&list, "--emit cpp --read", &["a len(a)"], "before"),
        (&list, "--emit cpp --read", &["n a"], "`n` is none of"),
        (&list, "--emit cpp --lookup --to 3", &[], "single numbers"),
    ];
    for (desk, words, more, cause) in cases {
        let outcome = desk.run(&format!("discover rule.py {words}"), more);
        assert!(
            outcome.status == 2 && outcome.stderr.contains(cause),
            "{words}: {}",
            outcome.stderr
        );
    }
}
