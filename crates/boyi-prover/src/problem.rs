//! A rule, and the positions that a proof is to cover.

use boyi_core::{Budget, Error, ErrorKind, Message, Result};
use boyi_game::Play;
use boyi_rules::SharedScript;
use boyi_script::{Atom, Formula, Moves};

/// How many small positions are tried to see which arguments a move can change.
const SAMPLES: u64 = 24;

/// The values that an argument has in the scope. Moves may give it others.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// Every number from this one on.
    From(u64),
    /// Just this.
    At(Atom),
}

/// An argument of the rule.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// Its name.
    pub name: String,
    /// Its values in the scope.
    pub start: Start,
    /// Whether formulas take it.
    pub is_named: bool,
}

/// Any number of further arguments.
#[derive(Clone, Debug)]
pub struct List {
    /// Its name.
    pub name: String,
    /// The least value of an item.
    pub least: u64,
    /// The least number of items.
    pub shortest: usize,
}

/// A rule and a scope.
#[derive(Clone)]
pub struct Problem {
    /// The rule, in which the formulas have been compiled.
    pub script: SharedScript,
    /// The kind of play.
    pub play: Play,
    /// The first arguments.
    pub arguments: Vec<Argument>,
    /// Those that follow.
    pub list: Option<List>,
    /// Whether each argument is a position of its own, and a move is made in one of them.
    pub is_sum: bool,
    /// What a position of the scope has to pass.
    pub filter: Option<Formula>,
}

/// Tells a proof that is out of reach, which is the inner error, from a budget that has run out.
pub(crate) fn attempted<T>(result: Result<T>, budget: &Budget) -> Result<Result<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::Interrupted => Err(error),
        Err(error) => budget.check().map(|()| Err(error)),
        Ok(value) => Ok(Ok(value)),
    }
}

impl Problem {
    /// An error at the line of `def moves`.
    pub(crate) fn refused(&self, cause: Message) -> Error {
        Error::limit(cause).at(self.script.borrow().signature().place.clone())
    }

    /// The part of the scope where the list has that length.
    pub(crate) fn of_length(&self, length: usize) -> Self {
        let mut part = Self { list: None, ..self.clone() };
        if let Some(List { name, least, .. }) = &self.list {
            part.arguments.extend((0..length).map(|nth| Argument {
                name: format!("{name}[{nth}]"),
                start: Start::From(*least),
                is_named: true,
            }));
        }
        part
    }

    /// The arguments that vary in the scope, but that no move from a few small positions changes.
    pub(crate) fn settings(&self) -> Vec<usize> {
        let varies = |&nth: &usize| matches!(self.arguments[nth].start, Start::From(_));
        let mut unchanged: Vec<usize> = (0..self.arguments.len()).filter(varies).collect();
        let (varied, mut moves) = (unchanged.len(), Moves::default());
        if self.is_sum || varied < 2 {
            return Vec::new();
        }
        let script = &mut *self.script.borrow_mut();
        for sample in 0..SAMPLES {
            let value = |(argument, nth): (&Argument, u64)| match argument.start {
                Start::From(least) => Atom((least.min(100) + sample * (2 * nth + 3) % 17) as i64),
                Start::At(atom) => atom,
            };
            let position: Vec<Atom> = self.arguments.iter().zip(0..).map(value).collect();
            if script.moves(&position, &mut moves).is_ok() {
                for part in (0..moves.len()).flat_map(|nth| moves.get(nth).1) {
                    unchanged.retain(|&nth| part.get(nth) == Some(&position[nth]));
                }
            }
        }
        if unchanged.len() == varied { Vec::new() } else { unchanged }
    }
}
