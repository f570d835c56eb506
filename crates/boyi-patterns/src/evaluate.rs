//! The value of an expression at a position.

use crate::expr::{Expr, List, Source};
use crate::operators::{Binary, LARGEST};
use crate::runtime as rt;

/// A recursion that shrinks by a constant factor ends within this many calls on 64-bit input.
const DEEPEST: u32 = 600;
/// One that divides by a parameter calls itself last, and is followed for this many calls.
const LONGEST_DESCENT: u32 = 1 << 14;

#[derive(Clone, Copy)]
struct Scope<'a, T> {
    position: &'a [T],
    whole: &'a Expr,
    depth: u32,
    item: i128,
    rank: i128,
}

impl Expr {
    /// `None` where it is not defined, or passes a limit.
    pub fn evaluate<T: Copy + Into<i128>>(&self, position: &[T]) -> Option<i128> {
        let scope = Scope { position, whole: self, depth: 0, item: 0, rank: 0 };
        let mut smaller = match scope.branch(self)? {
            Self::Recur(arguments) => scope.arguments(arguments)?,
            branch => return scope.value(branch),
        };
        for _ in 0..LONGEST_DESCENT {
            let scope = Scope { position: &smaller, whole: self, depth: 0, item: 0, rank: 0 };
            let next = match scope.branch(self)? {
                Self::Recur(arguments) => scope.arguments(arguments)?,
                branch => return scope.value(branch),
            };
            if next >= smaller {
                break;
            }
            smaller = next;
        }
        None
    }
}

impl<T: Copy + Into<i128>> Scope<'_, T> {
    /// The case of a chain of choices that applies.
    fn branch<'e>(&self, mut expr: &'e Expr) -> Option<&'e Expr> {
        while let Expr::If(test, then, rest) = expr {
            expr = if self.value(test)? != 0 { then } else { rest };
        }
        Some(expr)
    }

    fn arguments(&self, arguments: &[Expr]) -> Option<Vec<u64>> {
        arguments.iter().map(|part| u64::try_from(self.value(part)?).ok()).collect()
    }

    fn items(&self, list: &List) -> Option<Vec<i128>> {
        let widened = |items: &[T]| items.iter().map(|&item| item.into()).collect();
        let mut items: Vec<i128> = match &list.source {
            Source::Given(first) => widened(self.position.get(*first..)?),
            Source::Numbers => widened(self.position),
            Source::Digits(number, base) => {
                rt::digits(self.value(number).filter(|&n| n >= 0)?, (*base).into())
            }
        };
        for view in &list.views {
            items = view.apply(&items);
        }
        Some(items)
    }

    fn value(&self, expr: &Expr) -> Option<i128> {
        let result = match expr {
            Expr::Const(number) => (*number).into(),
            Expr::Truth(truth) => (*truth).into(),
            Expr::Letter(letter) => u32::from(*letter).into(),
            Expr::Var(index) => (*self.position.get(*index)?).into(),
            Expr::Item => self.item,
            Expr::Rank => self.rank,
            Expr::Unary(op, a) => op.apply(self.value(a)?)?,
            Expr::Binary(op, a, b) => match (op, self.value(a)?) {
                (Binary::And, 0) => 0,
                (Binary::Or, 1) => 1,
                (_, a) => op.apply(a, self.value(b)?)?,
            },
            Expr::In(a, members) => {
                i64::try_from(self.value(a)?).is_ok_and(|a| members.contains(&a)).into()
            }
            Expr::InRecurrence(a, terms) => {
                let wide = |numbers: &[i64]| Vec::from_iter(numbers.iter().map(|&n| i128::from(n)));
                rt::in_recurrence(self.value(a)?, &wide(&terms.start), &wide(&terms.factors)).into()
            }
            Expr::LookUp(table, a) => (*table.get(usize::try_from(self.value(a)?).ok()?)?).into(),
            Expr::If(..) => self.value(self.branch(expr)?)?,
            Expr::Fold(fold, list, body) => {
                let mut items = self.items(list)?;
                if **body != Expr::Item {
                    for (item, rank) in items.iter_mut().zip(0..) {
                        *item = Scope { item: *item, rank, ..*self }.value(body)?;
                    }
                }
                fold.apply(&items)
            }
            Expr::At(list, place) => {
                let (items, place) = (self.items(list)?, self.value(place)?);
                let length = rt::length(&items);
                (-length..length).contains(&place).then(|| rt::item(&items, place))?
            }
            Expr::Recur(_) if self.depth >= DEEPEST => return None,
            Expr::Recur(arguments) => {
                let (position, depth) = (&self.arguments(arguments)?, self.depth + 1);
                Scope { position, whole: self.whole, depth, item: 0, rank: 0 }.value(self.whole)?
            }
        };
        (-LARGEST..=LARGEST).contains(&result).then_some(result)
    }
}
