//! Automata read natural numbers, so each value of an argument gets one as its code.

use boyi_automata::MOST_BITS;
use boyi_core::Result;
use boyi_logic::{Formula, Term};
use boyi_script::{Atom, Label, Scalar, Script};
use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

/// A slot that would have to reach below this takes all integers.
const LOWEST: i64 = -512;

#[derive(Clone, Debug, PartialEq)]
enum Numbers {
    None,
    Just(IBig),
    From(IBig),
    /// In the order 0, −1, 1, −2, ….
    All,
}

/// The values of an argument, in the order of their codes: its labels, and then its numbers.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slot {
    labels: Vec<Label>,
    numbers: Numbers,
}

/// What a move gives an argument, though its slot has no code for that.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Missing {
    Label(Label),
    Number,
}

impl Slot {
    pub const NATURAL: Self = Self { labels: Vec::new(), numbers: Numbers::From(IBig::ZERO) };

    /// The slot of one constant.
    pub fn just(value: &Scalar) -> Self {
        match value.labels.first() {
            Some((_, label)) => Self { labels: vec![label.clone()], numbers: Numbers::None },
            None => {
                Self { labels: Vec::new(), numbers: Numbers::Just(value.number.constant().clone()) }
            }
        }
    }

    /// Makes room for more.
    pub fn widen(&mut self, missing: &Missing) {
        self.numbers = match (missing, &self.numbers) {
            (Missing::Label(label), _) => return self.labels.push(label.clone()),
            (_, Numbers::None) => Numbers::From(IBig::ZERO),
            (_, Numbers::Just(number)) => Numbers::From(number.clone().min(IBig::ZERO)),
            (_, Numbers::From(least)) if *least > LOWEST.into() => {
                Numbers::From((least * IBig::from(8)).min(IBig::NEG_ONE))
            }
            _ => Numbers::All,
        };
    }

    /// How many values it has, unless they are infinitely many.
    fn size(&self) -> Option<usize> {
        match self.numbers {
            Numbers::None => Some(self.labels.len()),
            Numbers::Just(_) => Some(self.labels.len() + 1),
            _ => None,
        }
    }

    /// Whether it has one value, and so needs no track.
    pub fn is_constant(&self) -> bool {
        self.size() == Some(1)
    }

    /// Where a natural number is the code of a value.
    pub fn is_code(&self, code: &Term) -> Formula {
        self.size().map_or(true.into(), |size| code.below(size as i64))
    }

    /// The value of a code.
    pub fn value(&self, code: &Term) -> Scalar {
        let labels =
            self.labels.iter().zip(0..).map(|(label, nth)| (code.equals(nth), label.clone()));
        let nth = code - self.labels.len() as i64;
        let number = match &self.numbers {
            Numbers::None => code.clone(),
            Numbers::Just(number) => number.clone().into(),
            Numbers::From(least) => nth + least.clone(),
            Numbers::All => {
                let half = nth.quotient(2);
                Term::choice(&nth.remainder(2).equals(0), &half, -half.clone() - 1)
            }
        };
        Scalar { number, labels: labels.collect() }
    }

    /// The code of a value, and each way in which it may have none.
    pub fn code(&self, value: &Scalar) -> (Term, Vec<(Formula, Missing)>) {
        let number = &value.number;
        let (nth, fits) = match &self.numbers {
            Numbers::None => (Term::default(), false.into()),
            Numbers::Just(own) => (Term::default(), number.equals(own.clone())),
            Numbers::From(least) => (number - least.clone(), number.at_least(least.clone())),
            Numbers::All => (
                Term::choice(&number.at_least(0), number.times(2), number.times(-2) - 1),
                true.into(),
            ),
        };
        let mut code = nth + self.labels.len() as i64;
        let mut missing = vec![(value.is_number().and(&!fits), Missing::Number)];
        for (is_it, label) in &value.labels {
            match self.labels.iter().position(|own| own == label) {
                Some(nth) => code = Term::choice(is_it, nth as i64, code),
                None => missing.push((is_it.clone(), Missing::Label(label.clone()))),
            }
        }
        missing.retain(|(when, _)| !when.is_false());
        (code, missing)
    }

    /// The code of an argument of the evaluator, if it has one that automata can read.
    pub fn code_of(&self, atom: Atom, script: &Script) -> Option<UBig> {
        let (code, missing) = self.code(&script.scalar(atom)?);
        let code: UBig = code.constant().clone().try_into().ok()?;
        (missing.is_empty() && code.bit_len() <= MOST_BITS).then_some(code)
    }

    /// The argument of the evaluator that has this code.
    pub fn atom(&self, code: &UBig, script: &mut Script) -> Result<Atom> {
        match usize::try_from(code).ok().and_then(|nth| self.labels.get(nth)) {
            Some(Some(text)) => script.string(text),
            Some(None) => Ok(script.literal("None")?.expect("that is a literal")),
            None => script
                .integer(self.value(&IBig::from(code.clone()).into()).number.constant().clone()),
        }
    }
}
