//! Expressions, and how they are built.

use std::sync::Arc;

use crate::folds::{Fold, View};
use crate::operators::{Binary, Unary};

/// A number or a truth that depends on a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Const(i64),
    Truth(bool),
    /// A letter of a string, which can only be compared with others.
    Letter(char),
    /// A single number of the position.
    Var(usize),
    /// In the body of a fold, the item.
    Item,
    /// There, its place in the list.
    Rank,
    Unary(Unary, Arc<Expr>),
    Binary(Binary, Arc<Expr>, Arc<Expr>),
    /// Whether a number is one of these.
    In(Arc<Expr>, Vec<i64>),
    InRecurrence(Arc<Expr>, Recurrence),
    LookUp(Vec<i64>, Arc<Expr>),
    If(Arc<Expr>, Arc<Expr>, Arc<Expr>),
    /// One number for a list, with a body applied to each item.
    Fold(Fold, List, Arc<Expr>),
    /// An item of a list. A place below 0 counts from the end.
    At(List, Arc<Expr>),
    /// The whole formula at a smaller position.
    Recur(Vec<Expr>),
}

/// A rising sequence in which each further term is `factors` times the last ones, the latest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recurrence {
    pub start: Vec<i64>,
    pub factors: Vec<i64>,
}

/// A list that depends on a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub source: Source,
    pub views: Vec<View>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// The position's own list, which follows so many single numbers.
    Given(usize),
    /// All its numbers, where it has no list.
    Numbers,
    /// The digits of a number in this base, from the lowest.
    Digits(Arc<Expr>, i64),
}

impl List {
    pub fn new(source: Source) -> Self {
        Self { source, views: Vec::new() }
    }

    pub fn through(&self, views: &[View]) -> Self {
        Self { source: self.source.clone(), views: [&self.views, views].concat() }
    }

    pub fn fold(&self, fold: Fold) -> Expr {
        self.fold_of(fold, &Expr::Item)
    }

    pub fn fold_of(&self, fold: Fold, body: &Expr) -> Expr {
        Expr::Fold(fold, self.clone(), body.clone().into())
    }

    /// How many items pass a test.
    pub fn count(&self, test: &Expr) -> Expr {
        self.fold_of(Fold::Sum, &test.apply(Unary::Int))
    }

    pub fn item(&self, place: impl Into<Expr>) -> Expr {
        Expr::At(self.clone(), Arc::new(place.into()))
    }

    fn number(&self) -> Option<&Expr> {
        if let Source::Digits(number, _) = &self.source { Some(number) } else { None }
    }
}

impl From<i64> for Expr {
    fn from(number: i64) -> Self {
        Self::Const(number)
    }
}

impl Expr {
    pub fn apply(&self, op: Unary) -> Self {
        Self::Unary(op, self.clone().into())
    }

    /// `self op other`, without the steps that change nothing.
    pub fn with(&self, op: Binary, other: impl Into<Self>) -> Self {
        use Binary::*;
        use Expr::{Const, Truth};
        match (self, op, other.into()) {
            (_, Add | Sub, Const(0)) | (_, Mul | Div, Const(1)) => self.clone(),
            (_, And, Truth(true)) | (_, Or, Truth(false)) => self.clone(),
            (Const(0), Add, other) | (Const(1), Mul, other) => other,
            (Truth(true), And, other) | (Truth(false), Or, other) => other,
            (Const(0), Mul, _) | (_, Mod, Const(1)) => Const(0),
            (Const(-1), Mul, other) | (Const(0), Sub, other) => other.apply(Unary::Negate),
            (_, Add, Const(c)) if c < 0 && c > i64::MIN => self.with(Sub, -c),
            (_, Sub, Const(c)) if c < 0 && c > i64::MIN => self.with(Add, -c),
            (_, _, other) => Self::Binary(op, self.clone().into(), other.into()),
        }
    }

    pub fn is_in(&self, members: Vec<i64>) -> Self {
        match members[..] {
            [] => Self::Truth(false),
            [only] => self.with(Binary::Eq, only),
            _ => Self::In(self.clone().into(), members),
        }
    }

    /// `table[self]`, where `self` is known to be a place in it.
    pub fn look_up(&self, table: Vec<i64>) -> Self {
        if table.iter().all(|&entry| entry == table[0]) {
            Self::Const(table.first().copied().unwrap_or(0))
        } else if table.iter().zip(0..).all(|(&entry, place)| entry == place) {
            self.clone()
        } else {
            Self::LookUp(table, self.clone().into())
        }
    }

    pub fn negated(&self) -> Self {
        match self {
            Self::Truth(truth) => Self::Truth(!truth),
            Self::Unary(Unary::Not, inner) => (**inner).clone(),
            Self::Binary(Binary::And, a, b) => a.negated().with(Binary::Or, b.negated()),
            Self::Binary(Binary::Or, a, b) => a.negated().with(Binary::And, b.negated()),
            Self::Binary(op, a, b) => match (op.opposite(), &**a, &**b) {
                (
                    Some(Binary::Ne),
                    Self::Binary(Binary::Mod, _, two),
                    &Self::Const(bit @ 0..=1),
                ) if **two == Self::Const(2) => a.with(Binary::Eq, 1 - bit),
                (Some(opposite), ..) => Self::Binary(opposite, a.clone(), b.clone()),
                (None, ..) => self.apply(Unary::Not),
            },
            _ => self.apply(Unary::Not),
        }
    }

    /// `then if self else otherwise`, with `and` and `or` where they say the same.
    pub fn choose(&self, then: Self, otherwise: Self) -> Self {
        match (then, otherwise) {
            (Self::Truth(true), rest) => self.with(Binary::Or, rest),
            (Self::Truth(false), rest) => self.negated().with(Binary::And, rest),
            (rest, Self::Truth(true)) => self.negated().with(Binary::Or, rest),
            (rest, Self::Truth(false)) => self.with(Binary::And, rest),
            (then, rest) if then.is_truth() && then.negated() == rest => {
                self.with(Binary::Eq, then)
            }
            (then, rest) => Self::If(self.clone().into(), then.into(), rest.into()),
        }
    }

    pub fn is_truth(&self) -> bool {
        match self {
            Self::Truth(_) | Self::In(..) | Self::InRecurrence(..) => true,
            Self::Unary(op, _) => op.is_truth(),
            Self::Binary(op, ..) => op.is_truth(),
            Self::If(_, then, _) => then.is_truth(),
            _ => false,
        }
    }

    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Const(_) | Self::Truth(_) | Self::Letter(_) => vec![],
            Self::Var(_) | Self::Item | Self::Rank => vec![],
            Self::Unary(_, a) | Self::In(a, _) | Self::InRecurrence(a, _) | Self::LookUp(_, a) => {
                vec![a]
            }
            Self::Fold(_, list, a) | Self::At(list, a) => {
                list.number().into_iter().chain([&**a]).collect()
            }
            Self::Binary(_, a, b) => vec![a, b],
            Self::If(a, b, c) => vec![a, b, c],
            Self::Recur(arguments) => arguments.iter().collect(),
        }
    }

    /// The same operation on other operands.
    pub fn mapped(&self, change: &impl Fn(&Self) -> Self) -> Self {
        let inner = |part: &Self| Arc::new(change(part));
        let listed = |list: &List| match &list.source {
            Source::Digits(number, base) => {
                List { source: Source::Digits(inner(number), *base), views: list.views.clone() }
            }
            _ => list.clone(),
        };
        match self {
            Self::Unary(op, a) => Self::Unary(*op, inner(a)),
            Self::Binary(op, a, b) => Self::Binary(*op, inner(a), inner(b)),
            Self::In(a, members) => Self::In(inner(a), members.clone()),
            Self::InRecurrence(a, terms) => Self::InRecurrence(inner(a), terms.clone()),
            Self::LookUp(table, a) => Self::LookUp(table.clone(), inner(a)),
            Self::If(a, b, c) => Self::If(inner(a), inner(b), inner(c)),
            Self::Fold(fold, list, body) => Self::Fold(*fold, listed(list), inner(body)),
            Self::At(list, place) => Self::At(listed(list), inner(place)),
            Self::Recur(arguments) => Self::Recur(arguments.iter().map(change).collect()),
            _ => self.clone(),
        }
    }

    /// Whether `test` holds for this expression or a part of it.
    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }

    pub fn recurs(&self) -> bool {
        self.any(&|part| matches!(part, Self::Recur(_)))
    }

    pub fn reads_a_list(&self) -> bool {
        self.any(&|part| matches!(part, Self::Fold(..) | Self::At(..)))
    }

    /// This function of one number, applied to `argument`.
    pub fn of(&self, argument: &Self) -> Self {
        match self {
            Self::Var(_) => argument.clone(),
            _ => self.mapped(&|part| part.of(argument)),
        }
    }

    /// The cases of a chain of choices, and what is left.
    pub fn cases(&self) -> (Vec<(&Self, &Self)>, &Self) {
        let (mut cases, mut expr) = (Vec::new(), self);
        while let Self::If(test, then, rest) = expr {
            cases.push((&**test, &**then));
            expr = rest;
        }
        (cases, expr)
    }
}
