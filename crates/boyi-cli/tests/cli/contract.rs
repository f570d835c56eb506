//! The names and shapes that scripts rely on.

use serde_json::json;

use crate::{answer, command, finish, json, run};

#[test]
fn solve_has_its_fields() {
    let expected = json!({
        "winner": "first", "grundy": "2", "basis": "theorem", "reason": "3 xor 4 xor 5 = 2, which is not 0",
        "move_count": "1", "moves": [{"part": 0, "to": ["1", "4", "5"], "text": "take 2 from heap 1"}],
    });
    for words in
        ["nim 3 4 5", "NIM 3,4，5", "nim ３ 4e0 5^1", "nim -- 3 4 5", "nim 3 --threads 1 4 -- 5"]
    {
        assert_eq!(json(&format!("solve {words}")), expected, "{words}");
    }
    let misere = json("solve nim 1 1 1 --misere");
    assert_eq!(
        (&misere["winner"], &misere["grundy"], &misere["move_count"]),
        (&json!("second"), &json!(null), &json!("0"))
    );
}

#[test]
fn sums_number_their_parts() {
    let sum = json("solve nim 1 + 2 + .77 0 3 + bash:3 4 --moves 0");
    assert_eq!((&sum["winner"], &sum["moves"]), (&json!("second"), &json!([])));
    let sum = json("solve nim 1 + 1 + kayles 0 1");
    let moves: Vec<_> = sum["moves"]
        .as_array()
        .unwrap()
        .iter()
        .map(|found| json!([found["part"], found["to"]]))
        .collect();
    assert_eq!(moves, [json!([0, ["0"]]), json!([1, ["0"]]), json!([2, ["0", "0"]])]);
}

#[test]
fn the_basis_is_named() {
    for (words, basis) in [
        ("lasker 1e30", "theorem"),
        ("kayles 1e100", "period"),
        ("0.6 500", "search"),
        ("nim 3 + kayles 1e9", "period"),
    ] {
        assert_eq!(json(&format!("solve {words}"))["basis"], basis, "{words}");
    }
}

#[test]
fn tables_have_their_fields() {
    let period = json!({"preperiod": 0, "period": 7, "saltus": 0, "proved": true});
    let summary =
        json!({"max": {"heap": 5, "value": 3}, "zeros": 4, "sum": "18", "period": period});
    assert_eq!(json("table sub:1,3,4 --to 13 --summary"), summary);
    assert_eq!(json("table sub:1,3,4 --to 6")["values"], json!([0, 1, 0, 1, 2, 3, 2]));
    assert_eq!(json("table sub:1,3,4 --to 13 --losing")["losing"], json!([0, 2, 7, 9]));
    assert_eq!(json("table bash:2 --to 4 --misere")["outcomes"], json!(["W", "L", "W", "W", "L"]));
    assert_eq!(json("table wythoff --to 1")["values"], json!([[0, 1], [1, 2]]));
    assert_eq!(json("table wythoff --to 1 --misere")["outcomes"], json!([["W", "L"], ["L", "W"]]));
    assert_eq!(json("table wythoff --to 4 --losing")["losing"], json!([[0, 0], [1, 2], [2, 1]]));
    assert_eq!(
        answer("table wythoff --to 1 --csv", ""),
        "a,b,grundy\n0,0,0\n0,1,1\n1,0,1\n1,1,2\n"
    );
    assert_eq!(answer("table nim --to 1 --csv --misere", ""), "heap,outcome\n0,W\n1,L\n");
    assert_eq!(answer("table bash:2 --to 4 --csv --losing", ""), "heap\n0\n3\n");
}

#[test]
fn no_period_is_an_answer() {
    assert_eq!(json("period 0.6 --limit 1000"), json!({"period": null, "heaps": 1000}));
    assert_eq!(json("period bash:1e9")["period"]["period"], 1_000_000_001);
}

#[test]
fn the_language_follows_the_locale_and_changes_only_text() {
    let chinese = |words| finish(command(words).env("LC_ALL", "zh_CN.UTF-8"), b"").stdout;
    assert!(chinese("solve nim 3 4 5").contains("先手必胜"));
    assert!(chinese("solve nim 3 4 5 --lang=en").contains("first player"));
    assert!(chinese("table --help").contains("必败态"));
    assert!(
        chinese("solve nim 3 4 5 --json")
            .starts_with(r#"{"winner":"first","grundy":"2","basis":"theorem""#)
    );
}

#[test]
fn every_instruction_set_gives_the_same_table() {
    let table = |cpu| finish(command("table 0.6 --to 40000 --json").env("BOYI_CPU", cpu), b"");
    let scalar = table("scalar");
    assert_eq!(scalar.status, 0);
    let levels = ["avx2", "avx2gfni", "avx512bw", "avx512"];
    assert!(levels.into_iter().all(|cpu| table(cpu).stdout == scalar.stdout));
    assert_eq!(table("mmx").status, 2);
}

#[test]
fn the_example_of_every_game_can_be_solved_and_explained() {
    let games = json("games");
    assert!(games["games"].as_array().unwrap().len() >= 12);
    for game in games["games"].as_array().unwrap() {
        let example = game["example"].as_str().unwrap();
        assert!(
            json(&format!("solve {example} --explain"))["explanation"][0]["text"].is_string(),
            "{example}"
        );
        assert!(answer("games --lang zh", "").contains(example));
    }
}

#[test]
fn completions_name_the_commands() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(answer(&format!("completions {shell}"), "").contains("misere"), "{shell}");
    }
    assert_eq!(run("completions dos", "").status, 2);
}
