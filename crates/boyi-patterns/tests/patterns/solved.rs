//! The formulas that each game gets.

use std::sync::LazyLock;

use boyi_patterns::{
    Answers, Arguments, Formula, Language, Meaning, Parameters, Samples, SourceFile,
};

use crate::brute::discover;
use crate::games::{
    Game, of_formulas, of_lists, of_one_heap, of_orders_and_laws, of_other_kinds,
    of_several_numbers,
};

/// A game's name, its samples, and the formulas for its losing positions and its values.
pub type Solved = (&'static str, Samples, [Option<Formula>; 2]);

pub static SOLVED: LazyLock<Vec<Solved>> = LazyLock::new(|| {
    let solve = |(name, (samples, values)): Game| {
        let formulas = discover(&samples, &values);
        (name, samples, formulas)
    };
    std::thread::scope(|scope| {
        let groups = [
            of_one_heap,
            of_several_numbers,
            of_lists,
            of_other_kinds,
            of_formulas,
            of_orders_and_laws,
        ];
        let threads = groups
            .map(|games| scope.spawn(move || games().into_iter().map(solve).collect::<Vec<_>>()));
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
});

/// A file of a game's formulas, with the list after the single numbers.
pub fn source<'a>(
    language: Language,
    parameters: &'a Parameters,
    [lost, values]: &'a [Option<Formula>; 2],
) -> SourceFile<'a> {
    let numbers = values.as_ref().map(|values| (Meaning::Grundy, values));
    let arguments = Arguments { list_at: parameters.names.len(), ..Arguments::default() };
    let answers = Answers::Formulas { lost: lost.as_ref(), drawn: None, numbers };
    SourceFile { language, parameters, arguments, answers, main: None, comments: Vec::new() }
}

#[test]
fn each_game_gets_its_formulas() {
    let mut found = String::new();
    for (name, _, formulas) in SOLVED.iter() {
        let [losing, values] = formulas
            .each_ref()
            .map(|formula| formula.as_ref().map_or("none".into(), Formula::to_string));
        found += &format!("{name}\n  loses: {losing}\n  value: {values}\n");
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/formulas.txt");
    std::fs::write(path, &found).unwrap();
    assert!(found.lines().eq(include_str!("formulas.txt").lines()), "compare with {path}");
}
