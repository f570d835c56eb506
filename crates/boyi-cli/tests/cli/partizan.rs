//! Partizan games and their calculator.

use serde_json::json as object;

use crate::{Desk, answer, json, run};

#[test]
fn values_are_those_that_cgsuite_prints() {
    for (position, value, temperature) in [
        ("domineering 2x4", "Miny(2)", "0"),
        ("domineering 4x4", "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}", "0"),
        ("domineering 3x8", "{-1/2|-3||-13/4|-11/2}", "21/16"),
        ("domineering 5x6", "-3/2", "-1/2"),
        ("domineering 2x12", "-1/2Miny({9/2Miny(2)|5/2||2|1/2})", "0"),
        ("domineering ##.#./##.../....#/#...#/..###", "+-(2*)", "2"),
        ("toads ttt..ff", "{1/2|0}", "1/4"),
        ("examples/toads.py t.t..ff.f", "-2", "-1"),
        ("clobber xo./oxo/.ox", "{^*||v|vv*}", "0"),
        ("amazons x.#/.../#.o", "+-{3|1,{2|0}}", "2"),
        ("snort 2x3", "+-{4||1|0}", "9/4"),
        ("snort 4x4", "0", "-1"),
        ("col l.l.r.l.l.", "7/8", "-1/8"),
        ("hackenbush-rgb brbrrbbr", "77/128", "-1/128"),
        ("partizan-sub:2/1,3 9", "-1Miny({1/2|0})", "0"),
    ] {
        let report = json(&format!("solve {position}"));
        assert_eq!([&report["value"], &report["temperature"]], [value, temperature], "{position}");
    }
}

#[test]
fn outcomes_of_domineering_are_those_of_obsequi() {
    for (size, outcome) in [
        ("2x13", "P"),
        ("2x23", "N"),
        ("3x13", "R"),
        ("4x9", "L"),
        ("6x6", "N"),
        ("6x7", "L"),
        ("7x8", "R"),
    ] {
        let report = json(&format!("solve domineering {size} --outcome --moves 1"));
        assert_eq!(report["outcome"], outcome, "{size}");
        assert!(
            ["value", "temperature", "mean"]
                .iter()
                .all(|it| report.get(it) == Some(&object!(null)))
        );
    }
    let far = json("solve domineering 7x7 --first right");
    assert_eq!((&far["winner"], &far["value"]), (&object!("first"), &object!(null)));
    assert!(
        far["notes"][0].as_str().unwrap().contains("out of reach") && far["moves"][0].is_object()
    );
}

#[test]
fn the_calculator_gives_its_fields_and_reads_lines() {
    let mut report = json("value 1+*");
    report.as_object_mut().unwrap().remove("thermograph");
    let expected = object!({"value": "1*", "outcome": "L", "temperature": "0", "mean": "1", "stops": ["1", "1"], "birthday": 2, "atomic_weight": null});
    assert_eq!(report, expected);
    assert_eq!(json("value ^ <> *"), object!({"holds": true}));
    assert_eq!(json("value 9007199254740993")["birthday"], "9007199254740993");
    assert_eq!(json("value 2^3")["notes"].as_array().unwrap().len(), 1);
    assert_eq!(answer("value", "# two lines\n{0|1}\r\n\n^ > 0\n"), "1/2\ntrue\n");
}

#[test]
fn values_with_commas_and_minus_signs_are_positions() {
    assert_eq!(json("solve value {0,*|0} + value -1/2 + -{1|0} + nim 1")["value"], "{-1/2^|-3/2^}");
    assert_eq!(answer("batch value --first right", "{0, * | 0}\n1/2\n"), "first\nsecond\n");
}

#[test]
fn proofs_and_checks_are_about_the_player_who_starts() {
    for game in ["partizan-sub:1,4/2,3", "examples/two_sets.py"] {
        let desk = |words: &str, claim: &str| {
            crate::finish(crate::command(words).args([game, "--lose-if", claim]), b"").status
        };
        for command in ["prove", "check"] {
            assert_eq!(desk(command, "n not in (1, 2, 4, 5, 8, 11)"), 0);
            assert_eq!(
                desk(&format!("{command} --first right"), "n not in (1, 2, 4, 5, 8, 11)"),
                1
            );
        }
        assert_eq!(desk("prove", "n not in (1, 2, 4, 5, 8, 11, 10**15)"), 1);
        for options in ["", "--first right", "--misere", "--misere --first right"] {
            let found = json(&format!("discover {game} {options}"));
            assert_eq!(found["lose_if"]["status"], "proved", "{game} {options}");
            assert_eq!(
                desk(&format!("check {options}"), found["lose_if"]["text"].as_str().unwrap()),
                0
            );
        }
    }
    assert_eq!(
        run(
            "prove examples/cutcake.py --from 1 --lose-if rows.bit_length()>=columns.bit_length()",
            ""
        )
        .status,
        3
    );
}

#[test]
fn a_rule_that_goes_round_has_an_outcome_and_no_value() {
    let desk = Desk::new("def left(n): return [n]\ndef right(n): return range(n)");
    let report = desk.json("solve rule.py 2", &[]);
    assert_eq!((&report["outcome"], &report["value"]), (&object!("L"), &object!(null)));
    desk.save("rule.py", "def left(n): return [1 - n]\ndef right(n): return [n]");
    let report = desk.json("solve rule.py 0", &[]);
    assert_eq!((&report["winner"], &report["outcome"]), (&object!("draw"), &object!(null)));
}

#[test]
fn a_game_is_played_to_its_end_with_turns_alternating() {
    let turn = json("play amazons x.o --first right");
    assert_eq!(
        (&turn["first"], &turn["picture"], &turn["value"]),
        (&object!("right"), &object!("stones"), &object!("*"))
    );
    assert_eq!(turn["moves"][0]["cells"], object!([[0, 2], [0, 1], [0, 2]]));
    let shown = answer("play domineering 2x3 --mistakes 0", ".x./.x.\n");
    assert!(
        shown.contains("You play Left.") && shown.contains("{2|-1/2}") && shown.contains("You win"),
        "{shown}"
    );
}

#[test]
fn a_cut_is_not_written_as_the_label_of_a_vertex() {
    let desk = Desk::new("");
    desk.save("edges.txt", "ground cut:1 green\n");
    let report = desk.json("solve hackenbush-rgb:edges.txt ground", &[]);
    assert_eq!(report["moves"][0]["to"], object!(["ground", "cut:01"]));
    let after = desk.json("solve hackenbush-rgb:edges.txt ground cut:01", &[]);
    assert_eq!(after["winner"], "second");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let desk = Desk::new("def left(n): return []");
    desk.save("odd.py", "def left(n): return []\ndef right(n, m): return []");
    desk.save("fails.py", "def left(n): return []\ndef right(n): return [1 // n]");
    desk.save("edges.txt", "a b blue\nb c purple\n");
    for (words, status, said) in [
        ("solve domineering ../...", 2, "character 4"),
        ("solve clobber xo/oz", 2, "`z` is no cell"),
        ("solve amazons 3x3", 2, "pieces"),
        ("solve domineering 100x100", 3, "4096"),
        ("solve partizan-sub:1,2 5", 2, "two sets"),
        ("solve partizan-sub:1,0/2 5", 2, "character 16"),
        ("solve value 1/3", 2, "dyadic"),
        ("solve hackenbush-rgb:edges.txt a", 2, "line 2"),
        ("solve snort:edges.txt", 2, "line 1"),
        ("solve rule.py 3", 2, "`right`"),
        ("solve odd.py 3", 2, "same parameters"),
        ("solve fails.py 0", 2, "right(0)"),
        ("solve toads t.f --dot", 2, "impartial"),
        ("solve nim 3 --plot a.svg", 2, "thermograph"),
        ("solve domineering 9x9 --time-limit 0.2", 3, "0.2"),
        ("solve clobber 5x5 --value --memory-limit 2", 3, "MiB"),
    ] {
        let outcome = desk.run(words, &[]);
        assert!(
            outcome.status == status && outcome.stderr.contains(said),
            "{words}: {}",
            outcome.stderr
        );
    }
}

#[test]
fn thermographs_are_drawn() {
    let desk = Desk::new("");
    for words in [
        "value {4|2||0} --plot a.svg",
        "solve domineering 2x3 --plot a.svg",
        "value 1 --plot a.svg",
    ] {
        assert_eq!(desk.run(words, &[]).status, 0);
        assert!(
            std::fs::read_to_string(desk.0.path().join("a.svg"))
                .unwrap()
                .contains("Thermograph of")
        );
    }
}
