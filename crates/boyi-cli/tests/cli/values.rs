//! `discover --values`, on tables as programs print them.

use serde_json::Value;

use crate::{answer, run};

fn found(words: &str, table: &str) -> Value {
    serde_json::from_str(&answer(&format!("discover --json --values - {words}"), table)).unwrap()
}

#[test]
fn the_usual_layouts_give_one_formula() {
    let layouts: [fn(u32, u32) -> String; 8] = [
        |n, g| format!("{n} {g}\n"),
        |n, g| format!("sg[{n}] = {g}\r\n"),
        |n, g| format!("n={n}: {g}\n\n"),
        |n, g| format!("{n},{g}\n"),
        |n, g| format!("| {n} | {} |\n", if g == 0 { "L" } else { "W" }),
        |n, g| format!("（{n}）→ {}\n", if g == 0 { "必败" } else { "必胜" }),
        |_, g| format!("{g} "),
        |_, g| format!("{}\n", g != 0),
    ];
    for layout in layouts {
        let table = String::from_iter((0..50).map(|n| layout(n, n % 3)));
        let report = found("", &table);
        assert_eq!(
            (&report["lose_if"]["text"], &report["checked"]),
            (&"n % 3 == 0".into(), &50.into()),
            "{table}"
        );
        assert!(report["lose_if"]["weak"].is_null());
    }
}

#[test]
fn a_heading_names_the_columns_in_any_order() {
    let rows =
        (0..81).map(|nth| format!("{}.0;{};{}\n", nth / 9 % (nth % 9 + 1), nth / 9, nth % 9));
    let table = format!("```\nMy brute force\nSG;x;k\n{}```\n", String::from_iter(rows));
    assert_eq!(found("", &table)["grundy"]["text"], "x % (k + 1)");
}

#[test]
fn our_own_tables_read_back() {
    let tables = [
        ("examples/up_to_m.py --from 1 --to 20", "grundy", "n % (m + 1)"),
        ("nim --length 1..3 --to 7", "grundy", "xor(heaps)"),
        ("bash:2 --to 50 --misere", "lose_if", "heap % 3 == 1"),
    ];
    for (table, key, formula) in tables {
        assert_eq!(found("", &answer(&format!("table {table} --csv"), ""))[key]["text"], formula);
    }
}

#[test]
fn strings_scores_and_far_positions_are_read() {
    let line = |n: u32| format!("{:06b} {}\n", n, n.count_ones() % 2);
    assert_eq!(found("", &String::from_iter((0..64).map(line)))["extent"], "len(s)=6..6");
    let scores = found("", &String::from_iter((0..40).map(|n| format!("{n} {}\n", 5 - n))));
    assert_eq!((&scores["score"]["text"], &scores["draws"]), (&"5 - n".into(), &1.into()));
    let far =
        String::from_iter((0..60).map(|n: u64| format!("{} {}\n", n * n * 1001, n * n * 1001 % 3)));
    assert_eq!(found("", &(far + "1000000000 1\n"))["grundy"]["text"], "n % 3");
}

#[test]
fn four_values_give_a_guess() {
    let report = found("", "0 1 0 1");
    assert_eq!(
        (&report["grundy"]["text"], &report["grundy"]["weak"]),
        (&"n % 2".into(), &true.into())
    );
    assert_eq!(found("--from 1", "0 1 0 1 0 1")["lose_if"]["text"], "n % 2 == 1");
}

#[test]
fn a_bad_table_is_refused_at_its_line() {
    let grid = "0 1 2 3 4 5 6 7\n".repeat(8);
    let tables = [
        ("", "no values"),
        ("1 0\n2 x\n3 0\n", "line 2"),
        ("1 W\n2 L\n3 0\n", "line 3"),
        ("1 0\n2 1\n1 1\n", "another value"),
        ("1 0\n2 1\n3\n4 1\n", "line 3"),
        ("1 0\n-2 1\n3 1\n", "not a natural number"),
        (&grid, "grid"),
    ];
    for (table, cause) in tables {
        let outcome = run("discover --values -", table);
        assert!(
            outcome.status == 2 && outcome.stderr.contains(cause),
            "{table}: {}",
            outcome.stderr
        );
    }
}
