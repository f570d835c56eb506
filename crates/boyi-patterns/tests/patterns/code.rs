//! Emitted code, compiled and run on small and on huge positions.

use boyi_patterns::{Language, Parameters, Samples, SourceFile};

use crate::solved::{SOLVED, source};
use crate::tools::{cpp_compilers, run};

/// The games stand in namespaces, inside which no header may be read for the first time.
const CPP_HEADERS: &str = "#include <algorithm>\n#include <array>\n#include <cassert>\n#include <cstddef>\n\
    #include <iostream>\n#include <iterator>\n#include <string>\n#include <type_traits>\n#include <vector>\n";

fn is_text(parameters: &Parameters) -> bool {
    parameters.list.as_ref().is_some_and(|list| !list.letters.is_empty())
}

/// A position as the arguments of a call.
fn arguments(language: Language, parameters: &Parameters, position: &[u64]) -> String {
    let suffix = if language == Language::Cpp { "ULL" } else { "" };
    let written = |numbers: &[u64]| Vec::from_iter(numbers.iter().map(|n| format!("{n}{suffix}")));
    let (numbers, items) = position.split_at(parameters.names.len());
    let list = parameters.list.as_ref().map(|_| match language {
        _ if is_text(parameters) => {
            format!("\"{}\"", String::from_iter(items.iter().map(|&it| it as u8 as char)))
        }
        Language::Python => format!("[{}]", written(items).join(", ")),
        Language::Cpp => format!("{{{}}}", written(items).join(", ")),
        Language::Rust => format!("&[{}]", written(items).join(", ")),
    });
    Vec::from_iter(written(numbers).into_iter().chain(list)).join(", ")
}

/// Positions like the samples, some with numbers near `most`.
fn positions(samples: &Samples, most: u64) -> Vec<Vec<u64>> {
    let mut random = fastrand::Rng::with_seed(3);
    let huge = [
        most,
        most - 1,
        // The largest primes of 64 and of 63 bits.
        u64::MAX - 58,
        (1 << 63) - 25,
        1 << 63,
        2 * 1_000_003 * 1_000_033,
        12_200_160_415_121_876_738,
        7_540_113_804_746_346_429,
    ];
    let position = |round: usize| {
        let sample = &samples.positions
            [if round < 4 { round } else { random.usize(..samples.positions.len()) }];
        let number = |&n: &i64| {
            if round < 9 || is_text(&samples.parameters) || random.u8(..4) == 0 {
                n as u64
            } else {
                huge[random.usize(..huge.len())].min(most)
            }
        };
        sample.iter().map(number).collect()
    };
    (0..20).map(position).collect()
}

/// The largest number for which all of the code says that it is exact.
fn stated_reach(code: &str) -> u64 {
    let reach = |line: &str| {
        let (_, rest) = line.strip_prefix("// Exact for ")?.split_once("from 0 to ")?;
        rest.split([',', '.']).next()?.parse().ok()
    };
    code.lines().filter_map(reach).min().unwrap_or(u64::MAX)
}

/// Runs the code of every game, as one program in `file`, and compares what it prints.
fn compare(language: Language, file: &str, commands: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let comments = ["coding: none \\".to_owned(), "a\nb\rc ??/".to_owned()];
    let (mut modules, mut calls, mut expected) = (String::new(), String::new(), Vec::new());
    for (index, (name, samples, formulas @ [losing, values])) in SOLVED.iter().enumerate() {
        let awkward =
            ["int", "堆", "fn", "N", "min", "h", "lambda", "k"].iter().cycle().skip(index);
        let mut renamed = samples.parameters.clone();
        let names =
            renamed.names.iter_mut().chain(renamed.list.as_mut().map(|list| &mut list.name));
        for (name, awkward) in names.zip(awkward) {
            *name = (*awkward).to_owned();
        }
        let code =
            SourceFile { comments: comments.to_vec(), ..source(language, &renamed, formulas) }
                .write();
        modules += &match language {
            Language::Python => format!("import game{index}\n"),
            Language::Cpp => format!("namespace game{index} {{\n{code}}}\n"),
            Language::Rust => format!("mod game{index} {{\n{code}}}\n"),
        };
        std::fs::write(folder.path().join(format!("game{index}.py")), &code).unwrap();
        let least = match *name {
            "product" => 2_000_000_000,
            _ if code.contains("    while (") => 10u64.pow(18),
            _ => 9 * 10u64.pow(18),
        };
        assert!(stated_reach(&code) >= least && !code.contains("__int128"), "{code}");
        for position in positions(samples, stated_reach(&code)) {
            let value = values.as_ref().and_then(|values| values.evaluate_unsigned(&position));
            let sum: u128 = position.iter().map(|&n| u128::from(n)).sum();
            let is_beyond = code.contains("while their sum") && sum > stated_reach(&code).into();
            if is_beyond
                || code.contains("while grundy fits")
                    && value.is_none_or(|it| i64::try_from(it).is_err())
            {
                continue;
            }
            let wins = losing.as_ref().map_or(value.map(|value| value.min(1)), |losing| {
                losing.evaluate_unsigned(&position).map(|loses| 1 - loses)
            });
            let numbers = arguments(language, &renamed, &position);
            for (function, answer) in [("grundy", value), ("first_wins", wins)] {
                let Some(answer) = answer else { continue };
                expected.push((answer.to_string(), format!("{name}: {function}({numbers})")));
                calls += &match language {
                    Language::Python => format!("print(int(game{index}.{function}({numbers})))\n"),
                    _ => format!("show(game{index}::{function}({numbers}));\n"),
                };
            }
        }
    }
    let program = match language {
        Language::Python => modules + &calls,
        Language::Cpp => format!(
            "{CPP_HEADERS}{modules}template <class T> void show(T n) {{ std::cout << n << '\\n'; }}\n\
             int main() {{\n{calls}}}\n"
        ),
        Language::Rust => format!(
            "{modules}fn show(n: impl Into<i128>) {{ println!(\"{{}}\", n.into()); }}\nfn main() {{\n{calls}}}\n"
        ),
    };
    std::fs::write(folder.path().join(file), program).unwrap();
    let outputs: Vec<_> = commands.iter().map(|command| run(folder.path(), command)).collect();
    let printed: Vec<_> = outputs.last().unwrap().lines().collect();
    assert_eq!(printed.len(), expected.len());
    for (printed, (answer, call)) in printed.iter().zip(&expected) {
        assert_eq!(printed, answer, "{call}");
    }
}

#[test]
fn python_is_exact() {
    compare(Language::Python, "main.py", &["python3 main.py"]);
}

#[test]
fn cpp_is_exact() {
    for compiler in cpp_compilers() {
        compare(Language::Cpp, "main.cpp", &[&format!("{compiler} main.cpp"), "program"]);
    }
}

#[test]
fn rust_is_exact() {
    compare(
        Language::Rust,
        "main.rs",
        &["rustc -D warnings --edition 2021 -o program main.rs", "program"],
    );
}

#[test]
fn the_displayed_text_is_the_same_function() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = include_str!("../../src/emit/runtime.py").to_owned();
    for (_, samples, formulas) in SOLVED.iter() {
        let parameters = &samples.parameters;
        let names = Vec::from_iter(
            parameters.names.iter().chain(parameters.list.as_ref().map(|it| &it.name)).cloned(),
        );
        for formula in formulas.iter().flatten() {
            program += &format!("G = lambda {}: {formula}\n", names.join(", "));
            // The recursion that steps down by a share is too deep for Python far out.
            let most = if formula.to_string().contains("// k - 1") { 500 } else { u64::MAX };
            for position in positions(samples, most) {
                let Some(value) = formula.evaluate_unsigned(&position) else { continue };
                program += &format!(
                    "assert G({}) == {value}\n",
                    arguments(Language::Python, parameters, &position)
                );
            }
        }
    }
    std::fs::write(folder.path().join("main.py"), program).unwrap();
    run(folder.path(), "python3 main.py");
}
