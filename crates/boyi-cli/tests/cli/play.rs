//! The opponent in the terminal.

use std::collections::BTreeSet;

use crate::{answer, json, run};

fn transcript(words: &str, typed: &str) -> String {
    answer(&format!("play {words}"), typed).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_move_can_be_typed_in_several_ways() {
    for typed in ["1 4 5", "1，4，５", "take 2 from heap 1", "TAKE 2 1", "#2", "从第 1 堆取走 2 个"]
    {
        assert!(
            transcript("nim 3 4 5", typed).contains("You: take 2 from heap 1 boyi:"),
            "{typed}"
        );
    }
    assert!(transcript("chomp 3x4", "bite 2 3").contains("You: bite at row 2, column 3"));
    assert!(transcript("nim 3 4", "take 2").contains("several moves"));
}

#[test]
fn an_illegal_move_is_explained_and_asked_again() {
    let said = transcript("bash:3 5", "take 4\n\u{1b}[2J\n#0\nhint\n4\n0\n");
    assert_eq!(said.matches("is not a legal move from 5").count(), 3);
    assert!(
        said.contains("The rule of bash:3")
            && said.contains("Hint: take 1 from heap 1.")
            && !said.contains('\u{1b}'),
        "{said}"
    );
    assert!(said.contains("You win! No move threw the game away"), "{said}");
}

#[test]
fn undo_takes_back_both_moves_and_the_review_names_the_mistake() {
    let said = transcript("bash:3 9", "undo\n6\nundo\n7\n3\n");
    assert!(said.contains("no move yet") && said.contains("taken back. 1 │ 9"), "{said}");
    assert!(said.ends_with("boyi wins. The game was thrown away at move 1: take 2 from heap 1. Right was: take 1 from heap 1."), "{said}");
}

#[test]
fn the_perfect_opponent_wins_what_can_be_won() {
    let mut rng = fastrand::Rng::with_seed(71);
    for words in [
        "nim 3 4 5",
        "kayles 8 --misere",
        "wythoff 9 7",
        "chomp 3x5",
        "cram 3x4",
        "graph:examples/maze.txt hall",
        "examples/either_end.py 3 9 1 2",
    ] {
        for _ in 0..3 {
            let typed: String =
                (0..200).map(|_| format!("#{}\n", 1 + (rng.u8(..8) >> rng.u8(..4)))).collect();
            assert!(
                transcript(&format!("{words} --second"), &typed).contains("boyi wins."),
                "{words}"
            );
        }
    }
}

#[test]
fn a_lost_opponent_makes_the_win_hard_to_find_and_a_fallible_one_slips() {
    let reply = |words: &str| {
        let turn = json(&format!("play {words}"));
        turn["moves"][turn["reply"].as_u64().unwrap() as usize].clone()
    };
    assert_eq!(reply("nim 9 9")["to"], serde_json::json!(["8", "9"]));
    let slips = (0..20)
        .filter(|seed| {
            reply(&format!("nim 3 4 5 --mistakes 50 --seed {seed}"))["winner"] == "second"
        })
        .count();
    assert!((4..16).contains(&slips), "{slips}");
    assert_eq!(run("play nim 1e9", "").status, 3);
}

#[test]
fn heaps_of_any_size_are_played_where_they_have_few_moves() {
    let e30 = 10u128.pow(30);
    for game in ["0.123 --misere", "0.123", "bash:3 --misere", "sub:1,3,4"] {
        for heap in [(1 << 32) + 1, e30, e30 + 1] {
            let turn = json(&format!("play {game} {heap} 9"));
            let solved = json(&format!("solve {game} {heap} 9 --moves 9"));
            let winning =
                turn["moves"].as_array().unwrap().iter().filter(|it| it["winner"] == "first");
            let expected = solved["moves"].as_array().unwrap().iter();
            let left = |found: &serde_json::Value| found["to"].to_string();
            assert_eq!(
                BTreeSet::from_iter(winning.map(left)),
                BTreeSet::from_iter(expected.map(left)),
                "{game} {heap}"
            );
            assert_eq!(turn["winner"], solved["winner"]);
        }
    }
    let said = transcript("bash:3 10^30", "take 1\n");
    assert!(said.contains(&format!("boyi: take 3 from heap 1 {}", e30 - 4)), "{said}");
    assert_eq!(run("play kayles 10^12 --misere", "").status, 3);
    assert_eq!(run("play bash:20000 10^100000", "").status, 3);
}
