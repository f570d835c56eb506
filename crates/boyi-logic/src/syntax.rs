//! What terms and formulas are made of. The types stand together because they hold each other.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use dashu_int::IBig;

use crate::numeration::{Numeration, Numerations};

/// A variable, which stands for a natural number. It also serves as the identity of a shared part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(u64);

impl Var {
    /// One that has not been used, and that follows all others in their order.
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// What is true of a term or a formula with all its parts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Traits {
    /// How deeply it is nested.
    pub depth: u32,
    /// The numerations whose digits it speaks of.
    pub needs: Numerations,
    /// The bases by which it multiplies or divides, which may suit it.
    pub suggests: Numerations,
}

impl Traits {
    /// The traits of something that holds both.
    #[must_use]
    pub fn with(self, other: Self) -> Self {
        Self {
            depth: self.depth.max(other.depth),
            needs: self.needs.with(other.needs),
            suggests: self.suggests.with(other.suggests),
        }
    }

    pub(crate) fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    pub(crate) fn suggesting(self, factor: &IBig) -> Self {
        let size = i64::try_from(factor).map_or(0, i64::unsigned_abs);
        match Numeration::root_of(size) {
            Some((base, _)) => Self { suggests: self.suggests.with(base), ..self },
            None => self,
        }
    }
}

/// An integer: a constant plus multiples of variables and of nodes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Term {
    pub(crate) constant: IBig,
    /// In the order of their identities, with no factor 0.
    pub(crate) summands: Vec<(Summand, IBig)>,
}

/// What a term may hold a multiple of.
#[derive(Clone, Debug)]
pub enum Summand {
    /// A variable.
    Var(Var),
    /// Something that is not linear.
    Node(Rc<Node>),
}

impl Summand {
    /// What tells it from all others.
    pub fn identity(&self) -> Var {
        match self {
            Self::Var(var) => *var,
            Self::Node(node) => node.identity,
        }
    }
}

impl PartialEq for Summand {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

/// A function of terms, with what is known of its value.
#[derive(Debug)]
pub struct Node {
    pub(crate) identity: Var,
    /// What it computes.
    pub function: Function,
    pub(crate) least: Option<IBig>,
    pub(crate) most: Option<IBig>,
    /// Whether its values are few and small, and an automaton can give them as its output.
    pub is_finite: bool,
    pub(crate) traits: Traits,
}

/// The functions that are not linear. Those of digits are only given natural numbers.
#[derive(Debug)]
pub enum Function {
    /// The first term where the formula is true, and otherwise the second.
    Choice(Formula, Term, Term),
    /// Rounded down, by a constant above 1.
    Quotient(Term, IBig),
    /// From 0 up, by a constant above 1.
    Remainder(Term, IBig),
    /// The least value of the variable that makes the formula true, or 0 if there is none.
    Least(Var, Formula),
    /// In binary.
    Xor(Term, Term),
    /// The weight of the last digit that is not 0, or 0 if there is none.
    LowestWeight(Numeration, Term),
    /// The number whose digits in Zeckendorf's numeration are the same, and then a 0.
    Shift(Term),
    /// A count over the digits.
    Count(Numeration, Statistic, Reduction, Term),
}

/// What is counted over digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    /// Their sum.
    Sum,
    /// The zeros at the end. The number 0 has none.
    TrailingZeros,
}

/// How a count is kept small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reduction {
    /// Its remainder.
    Modulo(u32),
    /// The smaller of it and this.
    AtMost(u32),
}

/// A truth that depends on variables. Copies share their parts.
#[derive(Clone, Debug)]
pub struct Formula(pub(crate) Rc<Shared>);

#[derive(Debug)]
pub(crate) struct Shared {
    pub identity: Var,
    pub clause: Clause,
    pub traits: Traits,
}

/// The outermost step of a formula.
#[derive(Debug)]
pub enum Clause {
    /// True or false everywhere.
    Constant(bool),
    /// The term is at most 0.
    AtMostZero(Term),
    /// The term is 0.
    Zero(Term),
    /// The opposite.
    Not(Formula),
    /// Each of them is true.
    All(Vec<Formula>),
    /// One of them is true.
    Any(Vec<Formula>),
    /// Some natural numbers for the variables make it true.
    Exists(Vec<Var>, Formula),
}

impl Formula {
    /// Its outermost step.
    pub fn clause(&self) -> &Clause {
        &self.0.clause
    }

    /// What its copies have in common.
    pub fn identity(&self) -> Var {
        self.0.identity
    }

    /// What is true of it with all its parts.
    pub fn traits(&self) -> Traits {
        self.0.traits
    }
}

impl Term {
    /// The constant that is added.
    pub fn constant(&self) -> &IBig {
        &self.constant
    }

    /// The variables and nodes, each with its factor.
    pub fn summands(&self) -> &[(Summand, IBig)] {
        &self.summands
    }

    /// What is true of it with all its parts.
    pub fn traits(&self) -> Traits {
        let mut traits = Traits::default();
        for (summand, factor) in &self.summands {
            traits = traits.suggesting(factor);
            if let Summand::Node(node) = summand {
                traits = traits.with(node.traits);
            }
        }
        traits
    }

    /// A number that it never falls below, if its form shows one.
    pub fn least(&self) -> Option<IBig> {
        self.bound(false)
    }

    /// A number that it never passes, if its form shows one.
    pub fn most(&self) -> Option<IBig> {
        self.bound(true)
    }

    fn bound(&self, is_upper: bool) -> Option<IBig> {
        let mut bound = self.constant.clone();
        for (summand, factor) in &self.summands {
            let wants_most = is_upper == (*factor > IBig::ZERO);
            match summand {
                Summand::Var(_) if wants_most => return None,
                Summand::Var(_) => {}
                Summand::Node(node) if wants_most => bound += factor * node.most.as_ref()?,
                Summand::Node(node) => bound += factor * node.least.as_ref()?,
            }
        }
        Some(bound)
    }
}
