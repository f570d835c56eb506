//! Translates expressions of which only the truth matters.

use super::code::{Operand, Test, condition};
use super::translator::Translator;
use crate::operator::Comparison;
use crate::tree::{Expr, Kind};

/// The mask of a [`Test::Order`].
fn mask_of(comparison: Comparison) -> Option<u8> {
    match comparison {
        Comparison::Lt => Some(0b001),
        Comparison::Eq => Some(0b010),
        Comparison::Le => Some(0b011),
        Comparison::Gt => Some(0b100),
        Comparison::Ne => Some(0b101),
        Comparison::Ge => Some(0b110),
        _ => None,
    }
}

fn compared(comparison: Comparison, [a, b]: [Operand; 2]) -> Test {
    match (mask_of(comparison), &a, &b) {
        (Some(mask), &Operand::Slot(a), &Operand::Slot(b)) => Test::Order(comparison, mask, [a, b]),
        _ if matches!(comparison, Comparison::Eq | Comparison::Ne) => {
            Test::Equal(comparison == Comparison::Eq, [a, b])
        }
        _ => condition(move |heap| {
            let (a, b) = (a.get(heap)?, b.get(heap)?);
            heap.holds(comparison, a, b)
        }),
    }
}

impl Translator<'_> {
    pub fn test(&mut self, expr: &Expr) -> Option<Test> {
        self.node(|it| -> Option<Test> {
            Some(match &expr.kind {
                Kind::Not(inner) => {
                    let inner = it.test(inner)?;
                    condition(move |heap| inner.holds(heap).map(|truth| !truth))
                }
                Kind::Logic(stop, operands) => it.logic(*stop, operands)?,
                Kind::Compare(first, links) if let [(comparison, second)] = &links[..] => {
                    compared(*comparison, [it.value(first)?, it.value(second)?])
                }
                Kind::Compare(first, links) => it.chain(first, links)?,
                _ => {
                    let value = it.value(expr)?;
                    condition(move |heap| value.get(heap).map(|value| heap.is_true(value)))
                }
            })
        })
    }

    fn logic(&mut self, stop: bool, operands: &[Expr]) -> Option<Test> {
        let tests = operands.iter().map(|it| self.test(it)).collect::<Option<Vec<_>>>()?;
        Some(condition(move |heap| {
            for test in &tests {
                if test.holds(heap)? == stop {
                    return Some(stop);
                }
            }
            Some(!stop)
        }))
    }

    /// Such as `0 <= i < n`.
    fn chain(&mut self, first: &Expr, links: &[(Comparison, Expr)]) -> Option<Test> {
        let first = self.value(first)?;
        let links = links.iter().map(|(comparison, next)| Some((*comparison, self.value(next)?)));
        let links = links.collect::<Option<Vec<_>>>()?;
        Some(condition(move |heap| {
            let mut previous = first.get(heap)?;
            for (comparison, next) in &links {
                let next = next.get(heap)?;
                if !heap.holds(*comparison, previous, next)? {
                    return Some(false);
                }
                previous = next;
            }
            Some(true)
        }))
    }
}
