//! The code of an automaton, in each language, does what its table says.

use boyi_patterns::{Answers, Arguments, Language, Machine, Parameters, SourceFile};

use crate::tools::{cpp_compilers, run};

/// The sum of the digits of a number in a base, or in Zeckendorf's numeration.
fn digit_sum(mut number: u128, base: Option<u32>) -> u128 {
    let next = |&(weight, before): &(u128, u128)| {
        Some((base.map_or(weight + before, |base| weight * u128::from(base)), weight))
    };
    let weights: Vec<_> = std::iter::successors(Some((1, 1)), next)
        .take_while(|it| it.0 <= u64::MAX.into())
        .collect();
    let mut sum = 0;
    for (weight, _) in weights.into_iter().rev() {
        (sum, number) = (sum + number / weight, number % weight);
    }
    sum
}

#[test]
fn emitted_automata_read_every_digit_of_every_number() {
    let mut rng = fastrand::Rng::with_seed(4);
    let mut pairs: Vec<[u64; 2]> =
        (0..200).map(|nth| [0, 1].map(|_| rng.u64(..) >> [61, 55, 0][nth % 3])).collect();
    pairs.extend([[0, 0], [u64::MAX, 1], [0, u64::MAX], [12_200_160_415_121_876_738, 2]]);
    for base in [Some(2), Some(3), None] {
        // The state is the sum of the first number's digits and twice that of the second's, modulo 5.
        let radix = base.unwrap_or(2);
        let row = |state| {
            (0..radix * radix)
                .map(|letter| (state + letter / radix + 2 * (letter % radix)) % 5)
                .collect()
        };
        let rows = Vec::from_iter((0..5).map(row));
        let parameters =
            &Parameters { names: vec!["weight".to_owned(), "class".to_owned()], list: None };
        let machine = || Machine { base, rows: &rows, wins: vec![false, true, true, false, false] };
        let wins = |&[a, b]: &[u64; 2]| {
            machine().wins[(digit_sum(a.into(), base) + 2 * digit_sum(b.into(), base)) as usize % 5]
        };
        let expected: String =
            pairs.iter().map(|pair| if wins(pair) { '1' } else { '0' }).collect();
        let calls = |call: &dyn Fn(&[u64; 2]) -> String| pairs.iter().map(call).collect::<String>();
        let python = calls(&|[a, b]| format!("print(int(first_wins({a}, {b})), end='')\n"));
        let cpp = calls(&|[a, b]| format!("std::cout << first_wins({a}ULL, {b}ULL);\n"));
        let rust = calls(&|[a, b]| format!("print!(\"{{}}\", u8::from(first_wins({a}, {b})));\n"));
        let folder = tempfile::tempdir().unwrap();
        for (language, file, main) in [
            (Language::Python, "main.py", python),
            (Language::Cpp, "main.cpp", format!("#include <iostream>\nint main() {{\n{cpp}}}\n")),
            (Language::Rust, "main.rs", format!("fn main() {{\n{rust}}}\n")),
        ] {
            let (arguments, answers) = (Arguments::default(), Answers::Machine(machine()));
            let source = SourceFile {
                language,
                parameters,
                arguments,
                answers,
                main: None,
                comments: Vec::new(),
            };
            std::fs::write(folder.path().join(file), source.write() + &main).unwrap();
        }
        assert_eq!(run(folder.path(), "python3 main.py"), expected);
        let compilers = cpp_compilers().iter().map(|compiler| format!("{compiler} main.cpp"));
        for compile in
            compilers.chain(["rustc --edition 2021 -D warnings -o program main.rs".to_owned()])
        {
            run(folder.path(), &compile);
            assert_eq!(run(folder.path(), "program"), expected, "{compile}");
        }
    }
}
