//! The samples that a search is given, and the formulas that it finds.

use std::fmt;

use crate::descent::hastened;
use crate::expr::Expr;
use crate::operators::Binary;
use crate::parameters::Parameters;
use crate::search::Cost;
use crate::text::Python;

/// Formulas are fitted on no more samples than this.
const MOST_FITTED: usize = 1 << 16;
/// Half of so few values show nothing, so a guess is made from them all.
const MOST_GUESSED: usize = 6;

/// Positions, from the smallest. They may start above 0 and have holes. No number is negative.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Samples {
    /// What their numbers are.
    pub parameters: Parameters,
    /// The positions. Those of one number are in rising order.
    pub positions: Vec<Vec<i64>>,
    /// A formula is chosen on so many of the first, and has to be confirmed by the rest.
    pub fitted: usize,
    /// The single numbers that take no other values than they have here.
    pub closed: Vec<usize>,
    /// Whether some numbers are measures of the position, at which a formula cannot call itself.
    pub has_features: bool,
}

impl Samples {
    /// Samples of which the first half is fitted.
    pub fn halved(parameters: Parameters, positions: Vec<Vec<i64>>) -> Self {
        let is_guessed_at = positions.len() <= MOST_GUESSED
            && parameters.list.is_none()
            && parameters.names.len() == 1;
        let fitted = if is_guessed_at {
            positions.len()
        } else {
            positions.len().div_ceil(2).min(MOST_FITTED)
        };
        Self { parameters, positions, fitted, closed: Vec::new(), has_features: false }
    }
}

/// A formula that holds on every sample.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The formula.
    pub formula: Formula,
    /// It was chosen on the first `fitted` samples, and confirmed on all the rest.
    pub fitted: usize,
}

/// A function of a position. It is displayed as one Python expression.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub(crate) expr: Expr,
    pub(crate) cost: Cost,
    pub(crate) parameters: Parameters,
}

impl Formula {
    /// Its value, with a truth as 0 or 1, or `None` where it is not defined or out of reach.
    pub fn evaluate(&self, position: &[i64]) -> Option<i128> {
        self.value(position)
    }

    /// The same, on all the input that emitted code takes.
    pub fn evaluate_unsigned(&self, position: &[u64]) -> Option<i128> {
        self.value(position)
    }

    fn value<T: Copy + Into<i128>>(&self, position: &[T]) -> Option<i128> {
        hastened(&self.expr).as_ref().unwrap_or(&self.expr).evaluate(position)
    }

    /// For one parameter, `(start, period)` such that f(n + period) = f(n) for every n ≥ start,
    /// if the formula's structure shows it. They need not be the least such numbers.
    pub fn period(&self) -> Option<(u64, u64)> {
        if self.parameters.list.is_some() || self.parameters.names.len() != 1 {
            return None;
        }
        let (start, period, _) = self.expr.progression().filter(|found| found.2 == 0)?;
        Some((start.try_into().ok()?, period.try_into().ok()?))
    }

    /// The condition that this one or `other` holds.
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        Self { expr: self.expr.with(Binary::Or, other.expr.clone()), ..self.clone() }
    }

    /// The same function of parameters that have other names.
    #[must_use]
    pub fn over(&self, parameters: &Parameters) -> Self {
        Self { parameters: parameters.clone(), ..self.clone() }
    }

    /// A formula of one number, applied to that number plus `shift`. A recursive one cannot be.
    pub fn shifted(&self, shift: i64) -> Option<Self> {
        if shift == 0 {
            return Some(self.clone());
        }
        let expr = self.expr.of(&Expr::Var(0).with(Binary::Add, shift));
        (!self.expr.recurs()).then(|| Self { expr, ..self.clone() })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Python { parameters: &self.parameters, itself: "G" }.write(&self.expr))
    }
}
