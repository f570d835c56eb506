//! What a translation gives.

use std::rc::Rc;

use boyi_core::Error;
use boyi_logic::{Formula, Term, Var};

/// An argument that is no number: a string, or `None`.
pub type Label = Option<Rc<str>>;

/// An argument of a position.
#[derive(Clone, Debug)]
pub struct Scalar {
    /// Its value where it is no label. A bool counts as its number.
    pub number: Term,
    /// Each label that it can be, and where it is that.
    pub labels: Vec<(Formula, Label)>,
}

impl From<Term> for Scalar {
    fn from(number: Term) -> Self {
        Self { number, labels: Vec::new() }
    }
}

impl Scalar {
    /// One that is that label everywhere.
    pub fn of_label(label: Label) -> Self {
        Self { number: Term::default(), labels: vec![(true.into(), label)] }
    }

    /// Where it is a number.
    pub fn is_number(&self) -> Formula {
        !Formula::any(self.labels.iter().map(|it| it.0.clone()))
    }

    /// Where it is the same as `other`.
    pub fn equals(&self, other: &Self) -> Formula {
        let mut ways = vec![Formula::all([
            self.is_number(),
            other.is_number(),
            self.number.equals(&other.number),
        ])];
        for (is_it, label) in &self.labels {
            let same = other.labels.iter().filter(|it| it.1 == *label);
            ways.extend(same.map(|it| is_it.and(&it.0)));
        }
        Formula::any(ways)
    }
}

/// A place where the translation stops being exact.
#[derive(Clone, Debug)]
pub struct Hazard {
    /// The positions that reach it.
    pub when: Formula,
    /// What is there, and where.
    pub error: Error,
    /// Whether Python raises an error there. If not, the code is beyond the method.
    pub raises: bool,
}

/// A translation, which is exact at each position that meets none of its hazards.
#[derive(Debug)]
pub struct Translated<T> {
    /// What was asked for.
    pub value: T,
    /// In the order of the source.
    pub hazards: Vec<Hazard>,
}

/// The moves that one `yield` gives.
#[derive(Clone, Debug)]
pub struct Yielded {
    /// The numbers of the rounds of the loops around it. Each choice of them may be a move.
    pub rounds: Vec<Var>,
    /// Where it is one. For each position, that is so for finitely many positions after it.
    pub when: Formula,
    /// The independent positions that it leaves.
    pub parts: Vec<Vec<Scalar>>,
}

/// A rule as logic.
#[derive(Debug)]
pub struct Rule {
    /// Where `result` says `"win"`, `"lose"` and `"draw"`. No move is made from there.
    pub endings: [Formula; 3],
    /// All moves.
    pub moves: Vec<Yielded>,
}
