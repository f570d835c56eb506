//! Emitted C++ as a contestant uses it, and its integers of 128 bits.

use std::process::Command;

use boyi_patterns::Language;

use crate::solved::{SOLVED, source};
use crate::tools::{cpp_compilers, run};

fn code_of(game: &str) -> String {
    let (_, samples, formulas) = SOLVED.iter().find(|solved| solved.0 == game).unwrap();
    source(Language::Cpp, &samples.parameters, formulas).write()
}

/// Builds `code` with a `main` under every compiler. Gives the folders that hold the programs.
fn build(code: &str, main: &str) -> Vec<tempfile::TempDir> {
    let program = format!("{code}#include <cstdio>\nint main() {{\n{main}\n}}\n");
    let build_with = |compiler: &String| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("main.cpp"), &program).unwrap();
        run(folder.path(), &format!("{compiler} main.cpp"));
        folder
    };
    cpp_compilers().iter().map(build_with).collect()
}

fn assert_prints(code: &str, main: &str, expected: &str) {
    for folder in build(code, main) {
        assert_eq!(run(folder.path(), "program"), expected, "{main}");
    }
}

#[test]
fn only_formulas_that_need_more_than_64_bits_get_them() {
    let games = [
        ("take 1, 3 or 4", "18446744073709551615"),
        ("nim", "18446744073709551615"),
        ("primes", "18446744073709551615"),
        ("take 1 to k", "18446744073709551614"),
        ("take p to q", "9223372036854775807"),
        ("lasker", "9223372036854775806"),
    ];
    for (game, reach) in games {
        let code = code_of(game);
        assert!(
            !code.contains("struct") && code.contains(&format!("from 0 to {reach}.")),
            "{code}"
        );
    }
    assert!(code_of("wythoff").contains("struct Number"));
}

#[test]
fn a_short_formula_makes_a_short_file() {
    for game in [
        "take 1, 3 or 4",
        "nim",
        "take one",
        "first is least",
        "rarer letter",
        "chocolate",
        "take up to a kth",
    ] {
        let code = code_of(game);
        assert!(code.lines().count() < 48 && !code.contains("struct"), "{code}");
    }
}

#[test]
fn a_file_stands_alone_and_its_results_go_to_printf() {
    let calls = [
        ("take 1, 3 or 4", "grundy(1000000000000000000)", "1"),
        ("lasker", "grundy(999999999999999999)", "1000000000000000000"),
        ("score", "grundy(999999999999999999)", "-500000000000000000"),
        ("josephus", "grundy((1LL << 60) + 5)", "11"),
    ];
    for (game, call, expected) in calls {
        assert_prints(&code_of(game), &format!("std::printf(\"%lld\", {call});"), expected);
    }
}

#[test]
fn a_list_is_a_container_or_an_array() {
    let main = r#"
        int all[] = {1, 2, 4}, count = 2;
        const long long start[100] = {8, 1, 2};
        std::printf("%lld %lld %lld ", grundy(all), grundy(start, count), grundy({3, 5}));
        std::printf("%lld %d", grundy(std::vector<int>{9}), first_wins(start, 0));"#;
    assert_prints(&code_of("nim"), main, "7 9 6 9 0");
}

#[test]
fn signed_results_can_be_gathered_in_any_wide_integer() {
    let main = r#"
        boyi::Int value = std::max(grundy(3), boyi::Int(0));
        std::cout << value << ' ' << 0.5L;
        #ifdef __SIZEOF_INT128__
        std::cout << ' ' << static_cast<__int128_t>(value) - 20;
        #else
        std::cout << " -16";
        #endif"#;
    assert_prints(&(code_of("lasker") + "#include <iostream>\n"), main, "4 0.5 -16");
}

#[test]
fn beyond_its_range_the_code_gives_no_answer() {
    for game in ["lasker", "josephus"] {
        for folder in build(&code_of(game), "std::printf(\"%lld\", grundy(~0ULL));") {
            let mut program = Command::new(folder.path().join("program"));
            let output = program.current_dir(&folder).output().unwrap();
            assert!(!output.status.success() && output.stdout.is_empty(), "{game}");
        }
    }
}

#[test]
fn the_wide_integers_agree_with_those_of_rust() {
    let mut rng = fastrand::Rng::with_seed(4);
    let literal = |n: i128| format!("{{{}ULL, {}ULL}}", (n >> 64) as u64, n as u64);
    let mut rows = String::new();
    for _ in 0..500 {
        let [a, b] = [(); 2].map(|()| match rng.bool() {
            true => rng.i128(..) >> rng.u32(20..128),
            false => (rng.i128(-2..3) << rng.choice([32, 63, 64]).unwrap()) + rng.i128(-1..2),
        });
        let (b, places) = (if b == 0 { 1 } else { b }, rng.i128(0..128));
        let results = [a + b, a - b, a.wrapping_mul(b), a / b, a % b, a >> places, (a < b).into()];
        let row: Vec<String> = [a, b, places].into_iter().chain(results).map(literal).collect();
        rows += &format!("{{{}}},\n", row.join(", "));
    }
    let code = format!(
        "#include <type_traits>\n{}const Number rows[][10] = {{\n{rows}}};\n",
        include_str!("../../src/emit/wide.hpp")
    );
    let main = r#"
        int right = 0;
        for (const auto& row : rows) {
            const Number a = row[0], b = row[1];
            right += a + b == row[3] && a - b == row[4] && a * b == row[5] && a / b == row[6] &&
                a % b == row[7] && a >> static_cast<int>(row[2]) == row[8] && (a < b) == row[9];
        }
        std::printf("%d", right);"#;
    assert_prints(&code, main, "500");
}
