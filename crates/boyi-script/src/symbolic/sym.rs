//! A value of Python that may depend on the position.

use std::rc::Rc;

use boyi_logic::{Formula, Numeration, Statistic, Term, Var};
use dashu_int::IBig;

use super::output::Label;
use crate::fault::{Source, Span};
use crate::tree::{Definition, Name};

#[derive(Clone)]
pub enum Sym {
    /// A variable that has no value yet.
    Unbound,
    /// A value that is not followed. To read it is beyond the method.
    Unknown,
    Label(Label),
    Truth(Formula),
    Number(Term),
    Sequence(Sequence),
    Range(Rc<Range>),
    /// A dict, which nothing may change.
    Dict(Rc<Vec<(Sym, Sym)>>),
    Parts(Sequence),
    Function(Rc<Callee>),
    /// A function that boyi supplies.
    Library(Name),
    /// The first value where the formula is true, and otherwise the second. The number is its depth.
    Either(Rc<(Formula, Sym, Sym)>, u32),
    /// A list that a loop appends to, by the number of its collector. It cannot be read until the loop ends.
    Growing(usize, Container),
    /// A value that only some operations can use, and the expression that made it.
    Special(Rc<Special>, Rc<Source>, Span),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    Tuple,
    List,
    Set,
    /// An iterator. It has been run to its end at once, so it may only be used at once.
    Stream,
}

#[derive(Clone)]
pub struct Sequence {
    pub container: Container,
    pub items: Rc<Vec<Rc<Item>>>,
    /// Whether nothing else refers to it, so that it may be changed in place.
    pub is_owned: bool,
    depth: u32,
}

/// One item, or with `rounds` any number of them, in an order and with repeats that are not known.
pub struct Item {
    pub rounds: Vec<Var>,
    pub when: Formula,
    pub value: Sym,
}

pub struct Range {
    pub start: Term,
    /// A number, or an exponent.
    pub stop: Sym,
    pub step: IBig,
}

pub struct Callee {
    pub definition: Rc<Definition>,
    pub source: Rc<Source>,
    pub defaults: Vec<Sym>,
    /// The serial number of the call that defined it.
    pub outer: Option<usize>,
    pub is_cached: bool,
}

pub enum Special {
    /// A constant times two numbers.
    Product(IBig, Term, Term),
    Count(Count),
    /// A number, divided by a power of 2 and rounded down.
    Shifted(Term, Term),
    /// A natural number, and where it is not 0.
    Tally(Formula),
    /// The terms of a number's Zeckendorf sum, rising.
    Zeckendorf(Term),
    /// A tuple of numbers, of which only the length is known.
    LongList(Term),
}

/// A count over the digits of a number, divided by `nth`, plus a constant.
#[derive(Clone, PartialEq)]
pub struct Count {
    pub numeration: Numeration,
    pub what: Statistic,
    pub nth: u32,
    pub of: Term,
    pub plus: i64,
    /// The base, if `of` is a power of it and the count is its exponent.
    pub base: Option<u64>,
}

impl Count {
    /// The exponent of a power of `base`, unless no numeration has such weights.
    pub fn exponent(base: u64, power: &Term, plus: i64) -> Option<Self> {
        let (numeration, nth) = Numeration::root_of(base)?;
        let what = Statistic::TrailingZeros;
        Some(Self { numeration, what, nth, of: power.clone(), plus, base: Some(base) })
    }
}

impl Item {
    /// An item that is always there.
    pub fn plain(value: Sym) -> Rc<Self> {
        Rc::new(Self { rounds: Vec::new(), when: true.into(), value: value.shared() })
    }

    pub fn is_plain(&self) -> bool {
        self.rounds.is_empty() && self.when.is_true()
    }

    /// The same, where it is also asked to pass a test.
    pub fn only_if(&self, test: &Formula) -> Rc<Self> {
        Rc::new(Self {
            rounds: self.rounds.clone(),
            when: test.and(&self.when),
            value: self.value.clone(),
        })
    }

    /// The same, but at no known place, and perhaps not the only one of its value.
    pub fn unordered(&self) -> Rc<Self> {
        let rounds = if self.rounds.is_empty() { vec![Var::fresh()] } else { self.rounds.clone() };
        Rc::new(Self { rounds, when: self.when.clone(), value: self.value.clone() })
    }
}

impl Sequence {
    /// A new one, which nothing else refers to.
    pub fn new(container: Container, items: Vec<Rc<Item>>) -> Self {
        let depths = items.iter().map(|item| item.value.depth().max(item.when.traits().depth));
        let depth = 1 + depths.max().unwrap_or(0);
        Self { container, items: Rc::new(items), is_owned: true, depth }
    }

    /// Its values, if it is known how many there are and in which order.
    pub fn plain_values(&self) -> Option<Vec<Sym>> {
        self.items.iter().map(|item| item.is_plain().then(|| item.value.clone())).collect()
    }

    fn merge(test: &Formula, a: &Self, b: &Self) -> Self {
        let is_plain =
            |it: &Self| it.container != Container::Set && it.items.iter().all(|it| it.is_plain());
        let pairs = a.items.iter().zip(b.items.iter());
        let mut items: Vec<_> =
            pairs.clone().take_while(|(a, b)| Rc::ptr_eq(a, b)).map(|it| it.0.clone()).collect();
        let common = items.len();
        if a.items.len() == b.items.len() && is_plain(a) && is_plain(b) {
            items.extend(
                pairs.skip(common).map(|(a, b)| Item::plain(Sym::merge(test, &a.value, &b.value))),
            );
        } else {
            items.extend(a.items[common..].iter().map(|item| item.only_if(test)));
            items.extend(b.items[common..].iter().map(|item| item.only_if(&!test)));
        }
        Self { is_owned: a.is_owned && b.is_owned, ..Self::new(a.container, items) }
    }
}

impl From<Term> for Sym {
    fn from(number: Term) -> Self {
        Self::Number(number)
    }
}

impl From<Formula> for Sym {
    fn from(truth: Formula) -> Self {
        Self::Truth(truth)
    }
}

impl Sym {
    pub const NONE: Self = Self::Label(None);

    pub fn of_items(container: Container, items: Vec<Rc<Item>>) -> Self {
        Self::Sequence(Sequence::new(container, items))
    }

    pub fn of_values(container: Container, values: impl IntoIterator<Item = Self>) -> Self {
        Self::of_items(container, values.into_iter().map(Item::plain).collect())
    }

    /// The same value, to which something else now refers too.
    pub fn shared(self) -> Self {
        match self {
            Self::Sequence(sequence) => Self::Sequence(Sequence { is_owned: false, ..sequence }),
            other => other,
        }
    }

    /// Its number, if it is an integer or a bool.
    pub fn as_term(&self) -> Option<Term> {
        match self {
            Self::Number(number) => Some(number.clone()),
            Self::Truth(truth) => Some(Term::choice(truth, 1, 0)),
            _ => None,
        }
    }

    pub fn as_constant(&self) -> Option<IBig> {
        self.as_term()?.as_constant().cloned()
    }

    pub fn as_special(&self) -> Option<&Special> {
        if let Self::Special(special, ..) = self { Some(special) } else { None }
    }

    pub fn as_count(&self) -> Option<&Count> {
        if let Special::Count(count) = self.as_special()? { Some(count) } else { None }
    }

    /// Whether it is, or may be, a container of that kind.
    pub fn may_be(&self, container: Container) -> bool {
        match self {
            Self::Sequence(sequence) => sequence.container == container,
            Self::Either(cases, _) => cases.1.may_be(container) || cases.2.may_be(container),
            _ => false,
        }
    }

    /// Whether it surely has a hash.
    pub fn is_hashable(&self) -> bool {
        match self {
            Self::Label(_) | Self::Truth(_) | Self::Number(_) => true,
            Self::Sequence(it) | Self::Parts(it) => {
                it.container == Container::Tuple && it.items.iter().all(|it| it.value.is_hashable())
            }
            Self::Either(cases, _) => cases.1.is_hashable() && cases.2.is_hashable(),
            _ => false,
        }
    }

    /// How deeply it is nested, with its terms and formulas.
    pub fn depth(&self) -> u32 {
        match self {
            Self::Truth(truth) => truth.traits().depth,
            Self::Number(number) => number.traits().depth,
            Self::Sequence(it) | Self::Parts(it) => it.depth,
            Self::Function(it) => 1 + it.defaults.iter().map(Self::depth).max().unwrap_or(0),
            Self::Either(_, depth) => *depth,
            _ => 0,
        }
    }

    /// Whether the two are plainly the same value.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unbound, Self::Unbound) | (Self::Unknown, Self::Unknown) => true,
            (Self::Label(a), Self::Label(b)) => a == b,
            (Self::Truth(a), Self::Truth(b)) => {
                a.identity() == b.identity()
                    || a.as_constant().is_some_and(|it| b.as_constant() == Some(it))
            }
            (Self::Number(a), Self::Number(b)) => a == b,
            (Self::Sequence(a), Self::Sequence(b)) | (Self::Parts(a), Self::Parts(b)) => {
                Rc::ptr_eq(&a.items, &b.items)
                    && a.container == b.container
                    && a.is_owned == b.is_owned
            }
            (Self::Range(a), Self::Range(b)) => Rc::ptr_eq(a, b),
            (Self::Dict(a), Self::Dict(b)) => Rc::ptr_eq(a, b),
            (Self::Function(a), Self::Function(b)) => Rc::ptr_eq(a, b),
            (Self::Library(a), Self::Library(b)) => a == b,
            (Self::Either(a, _), Self::Either(b, _)) => Rc::ptr_eq(a, b),
            (Self::Growing(a, _), Self::Growing(b, _)) => a == b,
            (Self::Special(a, ..), Self::Special(b, ..)) => {
                Rc::ptr_eq(a, b) || self.as_count().is_some_and(|it| other.as_count() == Some(it))
            }
            _ => false,
        }
    }

    /// `a if test else b`.
    pub fn merge(test: &Formula, a: &Self, b: &Self) -> Self {
        if test.is_false() {
            return b.clone();
        }
        if test.is_true() || a.is_same(b) {
            return a.clone();
        }
        match (a, b) {
            (Self::Truth(a), Self::Truth(b)) => test.either(a, b).into(),
            (Self::Sequence(a), Self::Sequence(b)) if a.container == b.container => {
                Self::Sequence(Sequence::merge(test, a, b))
            }
            _ => match a.as_term().zip(b.as_term()) {
                Some((a, b)) => Term::choice(test, a, b).into(),
                None => {
                    let depth = 1 + a.depth().max(b.depth()).max(test.traits().depth);
                    Self::Either(
                        Rc::new((test.clone(), a.clone().shared(), b.clone().shared())),
                        depth,
                    )
                }
            },
        }
    }
}
