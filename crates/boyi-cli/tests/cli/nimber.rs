//! The calculator and its judges.

use serde_json::json;

use crate::{answer, json, run};

#[test]
fn expressions_have_their_values_and_those_read_back() {
    #[rustfmt::skip]
    let cases = [
        ("1 + 2 * 3 - 4", "4"), ("4 * 4", "6"), ("sqrt(4)", "7"), ("-5 / 5", "1"), ("４⊗（１＋１）", "0"),
        ("2^3^2", "1"), ("4**-1", "15"), ("7^(2^64-2) * 7", "1"), ("2^(10^100)", "2"), ("0^0", "1"), ("0xff + 0b1", "254"),
        ("[2^64] * [2^64]", "27670116110564327424"), ("[2^64-1]^2", "11290409524105353207"),
        ("root(6, 2)", "4"), ("root(15, -1)", "4"), ("log(8, 10)", "4"), ("18^order(18)", "1"), ("degree(255)", "8"),
        ("field(255)", "256"), ("trace(2) + trace(4)", "1"), ("minpoly(15)", "25"), ("mex(0, 1, w, 3)", "2"), ("mex()", "0"),
        ("w^3", "2"), ("[ω^ω]^5", "4"), ("[w^(w^2)]^7", "[w+1]"), ("[w^3] * [w^3]", "[w^6]"), ("[1 + w]", "[w]"),
        ("1 / w", "[w^2*3]"), ("sqrt([w^w*4+1])^2", "[w^w*4+1]"), ("inv([w^(w^8)+1]) * [w^(w^8)+1]", "1"),
    ];
    let (expressions, values): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    for input in [&expressions, &values] {
        assert_eq!(answer("nimber", input.join("\r\n")).lines().collect::<Vec<_>>(), values);
    }
    assert_eq!(
        answer("nimber --json", "2*3\n\n# a note\nw\n"),
        "{\"value\":\"1\"}\n{\"value\":\"[w]\"}\n"
    );
}

#[test]
fn lists_have_their_fields() {
    assert_eq!(json("nimber -2 - 3 * 1"), json!({"value": "1"}));
    assert_eq!(json("nimber roots(1,1,1)"), json!({"values": ["2", "3"], "beyond": 0}));
    assert_eq!(json("nimber --table mul 3"), json!({"values": [[0, 0, 0], [0, 1, 2], [0, 2, 3]]}));
    assert_eq!(json("nimber --table add 2"), json!({"values": [[0, 1], [1, 0]]}));
}

#[test]
fn the_working_arrives_at_the_product() {
    for (expression, is_small) in [("7*8", true), ("24*17", false), ("65535*65535", false)] {
        let text = answer(&format!("nimber {expression} --explain"), "");
        let product = text.lines().next().unwrap();
        assert!(text.ends_with(&format!(" = {product}\n")) && text.contains("Fermat"), "{text}");
        assert_eq!(is_small, text.contains("mex{"), "{text}");
    }
}

#[test]
fn long_expressions_are_fine_and_deep_ones_are_refused() {
    assert_eq!(answer("nimber", "1+".repeat(100_000) + "1"), "1\n");
    assert_eq!(answer("nimber", "(".repeat(200) + "1" + &")".repeat(200)), "1\n");
    for opening in ["(", "[", "-", "2^", "inv("] {
        let outcome = run("nimber", opening.repeat(100_000));
        assert!(
            outcome.status == 3 && outcome.stderr.contains("200") && outcome.stderr.len() < 1000,
            "{}",
            outcome.stderr
        );
    }
}

/// Sources: the samples of the two problems. For `1 1` the sample has 1, and any exponent is right.
#[test]
fn judges_answer_their_samples() {
    assert_eq!(
        answer("judge nim_product_64", "2\n5 8\n18446744073709551615 18446744073709551615\n"),
        "3\n11290409524105353207\n"
    );
    let sample = "7\n2 2\n1 1\n2 3\n8 10\n8 2\n321321321321 2\n123214213213 4356903202345442785\n";
    assert_eq!(
        answer("judge cf1310f", sample),
        "1\n0\n2\n4\n-1\n6148914691236517205\n68943624821423112\n"
    );
}
