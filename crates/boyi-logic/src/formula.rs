//! Builds formulas.

use std::ops::Not;
use std::rc::Rc;

use dashu_int::IBig;

use crate::syntax::{Clause, Formula, Shared, Term, Traits, Var};

impl From<bool> for Formula {
    fn from(truth: bool) -> Self {
        Self::new(Clause::Constant(truth), Traits::default())
    }
}

impl Not for &Formula {
    type Output = Formula;

    fn not(self) -> Formula {
        match self.clause() {
            Clause::Constant(truth) => Formula::from(!truth),
            Clause::Not(inner) => inner.clone(),
            _ => Formula::new(Clause::Not(self.clone()), self.traits()),
        }
    }
}

impl Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        !&self
    }
}

impl Formula {
    fn new(clause: Clause, parts: Traits) -> Self {
        Self(Rc::new(Shared { identity: Var::fresh(), clause, traits: parts.deeper() }))
    }

    /// Its truth, if its form shows that to be the same everywhere.
    pub fn as_constant(&self) -> Option<bool> {
        if let Clause::Constant(truth) = self.clause() { Some(*truth) } else { None }
    }

    /// Whether its form shows it to be false everywhere.
    pub fn is_false(&self) -> bool {
        self.as_constant() == Some(false)
    }

    /// Whether its form shows it to be true everywhere.
    pub fn is_true(&self) -> bool {
        self.as_constant() == Some(true)
    }

    /// `term <= 0`.
    pub fn at_most_zero(term: Term) -> Self {
        if term.most().is_some_and(|most| most <= IBig::ZERO) {
            return true.into();
        }
        if term.least().is_some_and(|least| least > IBig::ZERO) {
            return false.into();
        }
        let traits = term.traits();
        Self::new(Clause::AtMostZero(term), traits)
    }

    /// `term == 0`.
    pub fn zero(term: Term) -> Self {
        if term.summands.is_empty() {
            return term.constant.is_zero().into();
        }
        let is_negative = term.most().is_some_and(|most| most < IBig::ZERO);
        if is_negative || term.least().is_some_and(|least| least > IBig::ZERO) {
            return false.into();
        }
        let traits = term.traits();
        Self::new(Clause::Zero(term), traits)
    }

    fn is_opposite_of(&self, other: &Self) -> bool {
        let negates = |a: &Self, b: &Self| matches!(a.clause(), Clause::Not(inner) if inner.identity() == b.identity());
        negates(self, other) || negates(other, self)
    }

    /// `decisive` is the truth of a part that settles the whole.
    fn joined(parts: impl IntoIterator<Item = Self>, decisive: bool) -> Self {
        let (mut kept, mut traits) = (Vec::new(), Traits::default());
        for part in parts {
            match part.as_constant() {
                Some(truth) if truth == decisive => return part,
                Some(_) => {}
                None => {
                    traits = traits.with(part.traits());
                    kept.push(part);
                }
            }
        }
        match &kept[..] {
            [] => (!decisive).into(),
            [only] => only.clone(),
            [first, second] if first.is_opposite_of(second) => decisive.into(),
            _ if decisive => Self::new(Clause::Any(kept), traits),
            _ => Self::new(Clause::All(kept), traits),
        }
    }

    /// Each of them is true.
    pub fn all(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, false)
    }

    /// One of them is true.
    pub fn any(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, true)
    }

    /// Both are true.
    #[must_use]
    pub fn and(&self, other: &Self) -> Self {
        Self::all([self.clone(), other.clone()])
    }

    /// One is true.
    #[must_use]
    pub fn or(&self, other: &Self) -> Self {
        Self::any([self.clone(), other.clone()])
    }

    /// `then` where this is true, and otherwise `otherwise`.
    #[must_use]
    pub fn either(&self, then: &Self, otherwise: &Self) -> Self {
        if then.identity() == otherwise.identity() {
            return then.clone();
        }
        self.and(then).or(&(!self).and(otherwise))
    }

    /// Some natural numbers for the variables make `body` true.
    pub fn exists(variables: &[Var], body: Self) -> Self {
        if variables.is_empty() || body.as_constant().is_some() {
            return body;
        }
        let traits = body.traits();
        Self::new(Clause::Exists(variables.to_vec(), body), traits)
    }
}
