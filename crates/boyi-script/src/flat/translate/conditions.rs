//! Translates expressions of which only the truth matters.

use super::code::{Operand, Test};
use super::translator::Translator;
use crate::operator::Comparison;
use crate::tree::{Expr, Kind};

/// `on_integers` is a constant of the closure, so each comparison gets code of its own.
fn specialised(
    comparison: Comparison,
    [a, b]: [Operand; 2],
    on_integers: impl Fn(&i64, &i64) -> bool + 'static,
) -> Test {
    Box::new(move |heap| {
        let (a, b) = (a.get(heap)?, b.get(heap)?);
        if a.is_int() && b.is_int() {
            return Some(on_integers(&a.0, &b.0));
        }
        heap.holds(comparison, a, b)
    })
}

fn compared(comparison: Comparison, [a, b]: [Operand; 2]) -> Test {
    match comparison {
        Comparison::Lt => specialised(comparison, [a, b], i64::lt),
        Comparison::Le => specialised(comparison, [a, b], i64::le),
        Comparison::Gt => specialised(comparison, [a, b], i64::gt),
        Comparison::Ge => specialised(comparison, [a, b], i64::ge),
        Comparison::Eq | Comparison::Ne => Box::new(move |heap| {
            let (a, b) = (a.get(heap)?, b.get(heap)?);
            Some(heap.equals(a, b, 0)? == (comparison == Comparison::Eq))
        }),
        _ => Box::new(move |heap| {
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
                    Box::new(move |heap| inner(heap).map(|truth| !truth))
                }
                Kind::Logic(stop, operands) => it.logic(*stop, operands)?,
                Kind::Compare(first, links) if let [(comparison, second)] = &links[..] => {
                    compared(*comparison, [it.value(first)?, it.value(second)?])
                }
                Kind::Compare(first, links) => it.chain(first, links)?,
                _ => {
                    let value = it.value(expr)?;
                    Box::new(move |heap| value.get(heap).map(|value| heap.is_true(value)))
                }
            })
        })
    }

    fn logic(&mut self, stop: bool, operands: &[Expr]) -> Option<Test> {
        let tests = operands.iter().map(|it| self.test(it)).collect::<Option<Vec<_>>>()?;
        Some(Box::new(move |heap| {
            for test in &tests {
                if test(heap)? == stop {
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
        Some(Box::new(move |heap| {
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
