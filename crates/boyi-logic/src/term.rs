//! Builds terms of linear arithmetic, with Python's meaning.

use std::ops::{Add, Neg, Sub};
use std::rc::Rc;

use dashu_int::IBig;
use dashu_int::ops::{DivEuclid, RemEuclid};

use crate::syntax::{Formula, Function, Node, Summand, Term, Traits, Var};

/// A finite term stays below this in size.
const LARGEST_FINITE: i64 = 1 << 30;

impl From<IBig> for Term {
    fn from(constant: IBig) -> Self {
        Self { constant, summands: Vec::new() }
    }
}

impl From<i64> for Term {
    fn from(constant: i64) -> Self {
        IBig::from(constant).into()
    }
}

impl From<Summand> for Term {
    fn from(summand: Summand) -> Self {
        Self { constant: IBig::ZERO, summands: vec![(summand, IBig::ONE)] }
    }
}

impl From<Var> for Term {
    fn from(var: Var) -> Self {
        Summand::Var(var).into()
    }
}

impl From<&Term> for Term {
    fn from(term: &Term) -> Self {
        term.clone()
    }
}

impl<T: Into<Term>> Add<T> for Term {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        let other = other.into();
        self.constant += other.constant;
        for (summand, factor) in other.summands {
            match self.summands.binary_search_by_key(&summand.identity(), |it| it.0.identity()) {
                Ok(at) => self.summands[at].1 += factor,
                Err(at) => self.summands.insert(at, (summand, factor)),
            }
        }
        self.summands.retain(|(_, factor)| !factor.is_zero());
        self
    }
}

impl Neg for Term {
    type Output = Self;

    fn neg(self) -> Self {
        self.times(-1)
    }
}

impl<T: Into<Term>> Sub<T> for Term {
    type Output = Self;

    fn sub(self, other: T) -> Self {
        self + other.into().times(-1)
    }
}

impl<T: Into<Term>> Add<T> for &Term {
    type Output = Term;

    fn add(self, other: T) -> Term {
        self.clone() + other
    }
}

impl<T: Into<Term>> Sub<T> for &Term {
    type Output = Term;

    fn sub(self, other: T) -> Term {
        self.clone() - other
    }
}

fn are_small(least: &Option<IBig>, most: &Option<IBig>) -> bool {
    let is_small = |bound: &Option<IBig>| {
        let small = bound.as_ref().and_then(|bound| i64::try_from(bound).ok());
        small.is_some_and(|bound| (-LARGEST_FINITE..LARGEST_FINITE).contains(&bound))
    };
    is_small(least) && is_small(most)
}

impl Term {
    /// `bounds` must hold for every value of the variables.
    pub(crate) fn node(function: Function, bounds: [Option<IBig>; 2]) -> Self {
        let needing =
            |numeration, traits: Traits| Traits { needs: traits.needs.with(numeration), ..traits };
        let (traits, may_be_finite) = match &function {
            Function::Choice(test, a, b) => {
                (test.traits().with(a.traits()).with(b.traits()), a.is_finite() && b.is_finite())
            }
            Function::Quotient(a, divisor) => (a.traits().suggesting(divisor), a.is_finite()),
            Function::Remainder(a, _) => (a.traits(), true),
            Function::Least(_, test) => (test.traits(), false),
            Function::Xor(a, b) if a.is_finite() && b.is_finite() => {
                (a.traits().with(b.traits()), true)
            }
            Function::Xor(a, b) => {
                (needing(crate::Numeration::BINARY, a.traits().with(b.traits())), false)
            }
            Function::LowestWeight(numeration, a) => (needing(*numeration, a.traits()), false),
            Function::Shift(a) => (needing(crate::Numeration::Zeckendorf, a.traits()), false),
            Function::Count(numeration, _, _, a) => (needing(*numeration, a.traits()), true),
        };
        let [least, most] = bounds;
        let is_finite = may_be_finite && are_small(&least, &most);
        let (identity, traits) = (Var::fresh(), traits.deeper());
        Summand::Node(Rc::new(Node { identity, function, least, most, is_finite, traits })).into()
    }

    /// Its value, if it holds no variable and no node.
    pub fn as_constant(&self) -> Option<&IBig> {
        self.summands.is_empty().then_some(&self.constant)
    }

    /// The variable that it is, if it is just one.
    pub fn as_variable(&self) -> Option<Var> {
        match &self.summands[..] {
            [(Summand::Var(var), factor)] if factor.is_one() && self.constant.is_zero() => {
                Some(*var)
            }
            _ => None,
        }
    }

    /// Whether its values are few and small, and an automaton can give them as its output.
    pub fn is_finite(&self) -> bool {
        let is_finite =
            |summand: &Summand| matches!(summand, Summand::Node(node) if node.is_finite);
        self.summands.iter().all(|it| is_finite(&it.0)) && are_small(&self.least(), &self.most())
    }

    /// Whether its form shows that it is never negative.
    pub fn is_natural(&self) -> bool {
        self.least().is_some_and(|least| least >= IBig::ZERO)
    }

    /// Its multiple.
    #[must_use]
    pub fn times(&self, factor: impl Into<IBig>) -> Self {
        let factor = factor.into();
        if factor.is_zero() {
            return Self::default();
        }
        let summands = self.summands.iter().map(|(summand, own)| (summand.clone(), own * &factor));
        Self { constant: &self.constant * &factor, summands: summands.collect() }
    }

    /// `self <= other`.
    pub fn at_most(&self, other: impl Into<Self>) -> Formula {
        Formula::at_most_zero(self - other)
    }

    /// `self >= other`.
    pub fn at_least(&self, other: impl Into<Self>) -> Formula {
        other.into().at_most(self)
    }

    /// `self < other`.
    pub fn below(&self, other: impl Into<Self>) -> Formula {
        (self + 1).at_most(other)
    }

    /// `self == other`.
    pub fn equals(&self, other: impl Into<Self>) -> Formula {
        Formula::zero(self - other)
    }

    fn bounded_choice(
        test: &Formula,
        then: Self,
        otherwise: Self,
        bounds: [Option<IBig>; 2],
    ) -> Self {
        match test.as_constant() {
            Some(false) => otherwise,
            _ if test.is_true() || then == otherwise => then,
            _ => Self::node(Function::Choice(test.clone(), then, otherwise), bounds),
        }
    }

    /// `then if test else otherwise`.
    pub fn choice(test: &Formula, then: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        let (then, otherwise) = (then.into(), otherwise.into());
        let least = then.least().zip(otherwise.least()).map(|(a, b)| a.min(b));
        let most = then.most().zip(otherwise.most()).map(|(a, b)| a.max(b));
        Self::bounded_choice(test, then, otherwise, [least, most])
    }

    /// The smaller of the two.
    #[must_use]
    pub fn min(&self, other: &Self) -> Self {
        let least = self.least().zip(other.least()).map(|(a, b)| a.min(b));
        let most = self.most().into_iter().chain(other.most()).min();
        Self::bounded_choice(&self.at_most(other), self.clone(), other.clone(), [least, most])
    }

    /// The larger of the two.
    #[must_use]
    pub fn max(&self, other: &Self) -> Self {
        let least = self.least().into_iter().chain(other.least()).max();
        let most = self.most().zip(other.most()).map(|(a, b)| a.max(b));
        Self::bounded_choice(&self.at_least(other), self.clone(), other.clone(), [least, most])
    }

    /// `self` if it is not negative, and otherwise `-self - less`.
    pub(crate) fn folded(&self, less: i64) -> Self {
        let mirrored = self.times(-1) - less;
        let most = self.most().zip(mirrored.most()).map(|(a, b)| a.max(b));
        Self::bounded_choice(&self.at_least(0), self.clone(), mirrored, [Some(IBig::ZERO), most])
    }

    /// Its size.
    #[must_use]
    pub fn abs(&self) -> Self {
        self.folded(0)
    }

    /// `self // divisor`, where that is not 0.
    #[must_use]
    pub fn quotient(&self, divisor: impl Into<IBig>) -> Self {
        let divisor = divisor.into();
        if divisor < IBig::ZERO {
            return self.times(-1).quotient(-divisor);
        }
        let floor = |number: &IBig| number.div_euclid(&divisor);
        if self.summands.iter().all(|(_, factor)| (factor % &divisor).is_zero()) {
            let summands = self.summands.iter().map(|(it, factor)| (it.clone(), floor(factor)));
            return Self { constant: floor(&self.constant), summands: summands.collect() };
        }
        let bounds = [self.least(), self.most()].map(|bound| bound.as_ref().map(floor));
        Self::node(Function::Quotient(self.clone(), divisor), bounds)
    }

    /// `self % modulus`, where that is not 0.
    #[must_use]
    pub fn remainder(&self, modulus: impl Into<IBig>) -> Self {
        let modulus = modulus.into();
        if modulus < IBig::ZERO {
            return -self.times(-1).remainder(-modulus);
        }
        if self.summands.iter().all(|(_, factor)| (factor % &modulus).is_zero()) {
            return IBig::from((&self.constant).rem_euclid(&modulus)).into();
        }
        let bounds = [Some(IBig::ZERO), Some(&modulus - 1)];
        Self::node(Function::Remainder(self.clone(), modulus), bounds)
    }

    /// The least value of `variable` that makes `test` true, or 0 if there is none.
    pub fn least_with(variable: Var, test: &Formula) -> Self {
        if test.as_constant().is_some() {
            return Self::default();
        }
        Self::node(Function::Least(variable, test.clone()), [Some(IBig::ZERO), None])
    }
}
