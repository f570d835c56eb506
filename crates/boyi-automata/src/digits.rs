//! The automata of functions of digits. The last track of a relation is the function's value.

use boyi_core::Result;
use boyi_logic::{Reduction, Statistic, Var};

use crate::automaton::Automaton;
use crate::builder::Builder;

/// How far the value of [`Builder::lowest_weight`] has come.
#[derive(PartialEq, Eq, Hash)]
enum Lowest {
    BothZero,
    Awaited,
    Passed,
}

impl Builder {
    /// In binary, each digit of `value` is the xor of the others.
    pub(crate) fn xor(&self, [a, b, value]: [Var; 3]) -> Result<Automaton> {
        let next = |_: &(), letter: usize| Ok(letter.count_ones().is_multiple_of(2).then_some(()));
        self.explore(vec![a, b, value], (), next, |_| 1)
    }

    /// `value` has a one where `of` has its last digit that is not 0, and no other digit.
    pub(crate) fn lowest_weight(&self, [of, value]: [Var; 2]) -> Result<Automaton> {
        let next = |state: &Lowest, letter: usize| {
            Ok(match (state, self.digit(letter, 0), self.digit(letter, 1)) {
                (Lowest::Passed, 0, 0) => Some(Lowest::Passed),
                (Lowest::Passed, ..) => None,
                (Lowest::BothZero, 0, 0) => Some(Lowest::BothZero),
                (_, _, 0) => Some(Lowest::Awaited),
                (_, 1.., 1) => Some(Lowest::Passed),
                _ => None,
            })
        };
        let output = |state: &Lowest| (*state != Lowest::Awaited).into();
        self.explore(vec![of, value], Lowest::BothZero, next, output)
    }

    /// `value` has the digits of `of`, and then a 0. The state is the digit that `of` has to have next.
    pub(crate) fn shift(&self, [of, value]: [Var; 2]) -> Result<Automaton> {
        let next = |&due: &usize, letter: usize| {
            Ok((self.digit(letter, 0) == due).then(|| self.digit(letter, 1)))
        };
        self.explore(vec![of, value], 0, next, |&due| (due == 0).into())
    }

    /// The automaton whose output is a count over the digits.
    pub(crate) fn count(
        &self,
        of: Var,
        what: Statistic,
        reduction: Reduction,
    ) -> Result<Automaton> {
        let reduced = |count: u32| match reduction {
            Reduction::Modulo(modulus) => count % modulus,
            Reduction::AtMost(most) => count.min(most),
        };
        // There is no count until a digit that is not 0 has come.
        let next = |&count: &Option<u32>, digit: usize| {
            Ok(Some(match (what, count, digit as u32) {
                (_, None, 0) => None,
                (Statistic::Sum, _, digit) => Some(reduced(count.unwrap_or(0) + digit)),
                (Statistic::TrailingZeros, Some(zeros), 0) => Some(reduced(zeros + 1)),
                (Statistic::TrailingZeros, ..) => Some(0),
            }))
        };
        self.explore(vec![of], None, next, |count| count.unwrap_or(0).into())
    }
}
