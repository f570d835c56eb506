//! Translates expressions.

use std::rc::Rc;

use super::code::{Action, Operand, Sink, computed, plain};
use super::translator::Translator;
use crate::flat::run::{Heap, Type, Word};
use crate::operator::Operator;
use crate::tree::{Expr, Kind, is_starred};
use crate::value::Value;

/// `on_integers` is a constant of the closure, so each operator gets code of its own.
fn specialised(
    operator: Operator,
    [a, b]: [Operand; 2],
    on_integers: impl Fn(i64, i64) -> Option<i64> + 'static,
) -> Option<Operand> {
    computed(move |heap| {
        let (a, b) = (a.get(heap)?, b.get(heap)?);
        if a.is_int() && b.is_int() {
            return Word::int(on_integers(a.0, b.0)?);
        }
        let are_both = |kind| a.is(kind) && b.is(kind);
        if operator == Operator::Add && (are_both(Type::Tuple) || are_both(Type::Str)) {
            return heap.concatenate(a, b);
        }
        heap.apply(operator, a, b)
    })
}

fn binary(operator: Operator, operands: [Operand; 2]) -> Option<Operand> {
    use Operator::*;
    match operator {
        Div => None,
        Add => specialised(Add, operands, |a, b| Some(a + b)),
        Sub => specialised(Sub, operands, |a, b| Some(a - b)),
        Mul => specialised(Mul, operands, i64::checked_mul),
        Mod => specialised(Mod, operands, |a, b| match (u32::try_from(a), u32::try_from(b)) {
            (Ok(a), Ok(b)) => a.checked_rem(b).map(i64::from),
            _ => Mod.on_words(a, b),
        }),
        _ => specialised(operator, operands, move |a, b| operator.on_words(a, b)),
    }
}

pub fn is_none(expr: &Expr) -> bool {
    matches!(expr.kind, Kind::Constant(Value::None))
}

impl Translator<'_> {
    pub fn operands<const N: usize>(&mut self, exprs: &[Expr]) -> Option<[Operand; N]> {
        self.all(exprs)?.try_into().ok()
    }

    pub fn all(&mut self, exprs: &[Expr]) -> Option<Vec<Operand>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    pub fn value(&mut self, expr: &Expr) -> Option<Operand> {
        self.node(|it| match &expr.kind {
            Kind::Name(name) if let Some(slot) = it.variable(name) => Some(Operand::Slot(slot)),
            Kind::Name(_) | Kind::Constant(_) => {
                it.fixed(expr).and_then(|word| it.constant(word)).map(Operand::Slot)
            }
            Kind::Tuple(items) => it.display(Type::Tuple, items),
            Kind::List(items) => it.display(Type::List, items),
            Kind::Binary(operator, operands) => it
                .offset(*operator, operands)
                .or_else(|| binary(*operator, it.operands(&**operands)?)),
            Kind::Unary(sign, operand) => {
                let ((first, operator), operand) = (sign.as_binary(), it.value(operand)?);
                computed(move |heap| {
                    Word::int(operator.on_words(first, operand.get(heap)?.number()?)?)
                })
            }
            Kind::Not(_) | Kind::Compare(..) => {
                let test = it.test(expr)?;
                computed(move |heap| test.holds(heap).map(Word::bool))
            }
            Kind::Logic(stop, operands) => {
                let (stop, mut others) = (*stop, it.all(operands)?);
                let last = others.pop()?;
                computed(move |heap| {
                    for operand in &others {
                        let value = operand.get(heap)?;
                        if heap.is_true(value) == stop {
                            return Some(value);
                        }
                    }
                    last.get(heap)
                })
            }
            Kind::Choice(operands) => {
                let (test, [yes, no]) = (it.test(&operands[0])?, it.operands(&operands[1..])?);
                computed(move |heap| if test.holds(heap)? { yes.get(heap) } else { no.get(heap) })
            }
            Kind::Index(operands) => {
                let [container, index] = it.operands(&**operands)?;
                computed(move |heap| {
                    let (container, index) = (container.get(heap)?, index.get(heap)?);
                    heap.item(container, index)
                })
            }
            Kind::Slice(operands) => it.slice(operands),
            Kind::Walrus(name, value) => {
                let (slot, value) = (it.variable(name)?, it.value(value)?);
                computed(move |heap| value.get(heap).inspect(|&value| *heap.slot(slot) = value))
            }
            Kind::Call(function, arguments, keywords) => it.call(function, arguments, keywords),
            Kind::Library(_) | Kind::Starred(_) | Kind::Function(_) | Kind::Generator(..) => None,
        })
    }

    /// A variable plus or minus a literal.
    fn offset(&self, operator: Operator, [a, b]: &[Expr; 2]) -> Option<Operand> {
        let (Kind::Name(name), Kind::Constant(Value::Int(n))) = (&a.kind, &b.kind) else {
            return None;
        };
        let offset = match operator {
            Operator::Add => *n,
            Operator::Sub => n.checked_neg()?,
            _ => return None,
        };
        Some(Operand::Offset(self.variable(name)?, offset.try_into().ok()?))
    }

    fn slice(&mut self, operands: &[Expr; 4]) -> Option<Operand> {
        let [sequence, start, stop, step] = self.operands(operands)?;
        if is_none(&operands[3]) {
            return computed(move |heap| {
                let (sequence, start, stop) =
                    (sequence.get(heap)?, start.get(heap)?, stop.get(heap)?);
                heap.slice(sequence, start, stop)
            });
        }
        computed(move |heap| {
            let sequence = sequence.get(heap)?;
            let bounds = [start.get(heap)?, stop.get(heap)?, step.get(heap)?];
            heap.slice_by(sequence, bounds)
        })
    }

    /// Such as `(a, b)`, or `[a, *b]`.
    pub fn display(&mut self, kind: Type, items: &[Expr]) -> Option<Operand> {
        match items {
            _ if items.iter().any(is_starred) => {}
            [_] => return self.short_display::<1>(kind, items),
            [_, _] => return self.short_display::<2>(kind, items),
            [_, _, _] => return self.short_display::<3>(kind, items),
            _ => {}
        }
        let pieces = items.iter().map(|item| self.piece(item)).collect::<Option<Vec<_>>>()?;
        computed(move |heap| {
            let mark = heap.pending.len();
            pieces.iter().try_for_each(|piece| piece(heap)).ok()?;
            heap.collect(kind, mark)
        })
    }

    fn short_display<const N: usize>(&mut self, kind: Type, items: &[Expr]) -> Option<Operand> {
        let items: [Operand; N] = self.operands(items)?;
        computed(move |heap: &mut Heap| {
            let mut words = [Word::NONE; N];
            for (word, item) in words.iter_mut().zip(&items) {
                *word = item.get(heap)?;
            }
            heap.make(kind, &words)
        })
    }

    fn piece(&mut self, item: &Expr) -> Option<Action> {
        if let Kind::Starred(inner) = &item.kind {
            return self.each(inner, Rc::new(Sink::Pending));
        }
        let item = self.value(item)?;
        plain(move |heap| item.get(heap).and_then(|item| heap.push_pending(item)))
    }
}
