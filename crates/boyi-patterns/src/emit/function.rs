//! One function of an emitted file, in no language yet.

use super::Meaning;
use super::lookup::Lookup;
use super::machine::Machine;
use super::signature::Slot;
use crate::analysis::INPUT;
use crate::descent::hastened;
use crate::expr::{Expr, Source};
use crate::operators::Binary;

pub struct Function<'a> {
    pub name: &'static str,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    Formula(Expr),
    /// The comparison of another function's result with a number.
    Compared(&'static str, Binary, i64),
    Machine(&'a Machine<'a>),
    Lookup(&'a Lookup),
}

impl Function<'_> {
    pub fn of(name: &'static str, expr: Expr) -> Self {
        Self { name, body: Body::Formula(hastened(&expr).unwrap_or(expr)) }
    }
}

impl Lookup {
    pub(super) fn functions(&self) -> Vec<Function<'_>> {
        let name = self.meaning.map_or("outcome", Meaning::name);
        let mut functions = vec![Function { name, body: Body::Lookup(self) }];
        let is =
            |name, entry| Function { name, body: Body::Compared("outcome", Binary::Eq, entry) };
        match self.meaning {
            Some(meaning) => functions.extend(meaning.verdicts()),
            None if self.entries.contains(&2) => {
                functions.extend([is("first_wins", 1), is("is_draw", 2)])
            }
            None => functions.push(is("first_wins", 1)),
        }
        functions
    }
}

/// A recursion that is written as a loop.
pub struct Descent<'a> {
    pub goes_on: Expr,
    /// The parameter that changes, and to what.
    pub place: usize,
    pub step: &'a Expr,
    pub end: &'a Expr,
}

impl Expr {
    pub(super) fn descent(&self) -> Option<Descent<'_>> {
        let Self::If(test, then, rest) = self else { return None };
        let (goes_on, arguments, end) = match (&**then, &**rest) {
            (Self::Recur(arguments), end) => ((**test).clone(), arguments, end),
            (end, Self::Recur(arguments)) => (test.negated(), arguments, end),
            _ => return None,
        };
        let mut changed = arguments.iter().enumerate().filter(|(at, it)| **it != Self::Var(*at));
        let (place, step) = changed.next()?;
        let is_plain = [&goes_on, step, end].iter().all(|it| !it.recurs() && !it.reads_a_list());
        (is_plain && changed.next().is_none()).then_some(Descent { goes_on, place, step, end })
    }

    /// Whether a list that it reads has such a source.
    fn draws_on(&self, is_meant: impl Fn(&Source) -> bool) -> bool {
        self.any(&|part| match part {
            Self::Fold(_, list, _) | Self::At(list, _) => is_meant(&list.source),
            _ => false,
        })
    }

    pub(super) fn reads(&self, slot: Slot) -> bool {
        match slot {
            Slot::List => self.draws_on(|source| matches!(source, Source::Given(_))),
            Slot::Number(index) => {
                self.any(&|part| *part == Self::Var(index))
                    || self.draws_on(|it| *it == Source::Numbers)
            }
        }
    }

    /// Whether every result fits 64 unsigned bits.
    pub(super) fn has_narrow_result(&self) -> bool {
        !self.recurs() && self.range(INPUT).is_some_and(|(low, high)| low >= 0 && high <= INPUT.1)
    }
}
