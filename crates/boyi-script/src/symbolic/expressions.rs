//! Expressions, and the truth and the equality of values.

use std::rc::Rc;

use boyi_logic::{Formula, Term};

use super::constants::constant;
use super::sym::{Callee, Container, Item, Special, Sym};
use super::walker::{Step, Walker};
use crate::fault::Span;
use crate::operator::Comparison;
use crate::tree::{Definition, Expr, Kind};

fn is_sequence(container: Container) -> bool {
    matches!(container, Container::Tuple | Container::List)
}

impl Walker<'_> {
    pub(super) fn evaluate(&mut self, expr: &Expr) -> Step<Sym> {
        let value = self.nested(|walker| walker.compute(expr))?;
        self.checked(value)
    }

    /// The value, for a use that keeps no reference to it.
    pub(super) fn borrow(&mut self, expr: &Expr) -> Step<Sym> {
        match &expr.kind {
            Kind::Name(name) => self.peek(name, expr.span),
            _ => self.evaluate(expr),
        }
    }

    pub(super) fn test(&mut self, expr: &Expr) -> Step<Formula> {
        // Where only their truth counts, the operands of `and` and `or` need not be of one kind.
        if let Kind::Logic(ends_on, operands) = &expr.kind {
            let truth =
                self.logic(*ends_on, operands, &|walker, it| walker.test(it).map(Sym::Truth))?;
            return self.truth(&truth, expr.span);
        }
        let value = self.borrow(expr)?;
        self.truth(&value, expr.span)
    }

    fn compute(&mut self, expr: &Expr) -> Step<Sym> {
        let at = expr.span;
        match &expr.kind {
            Kind::Constant(value) => match constant(value) {
                Sym::Unknown => self.beyond(at),
                value => Ok(value),
            },
            Kind::Name(name) => self.read(name, at),
            Kind::Library(name) => Ok(Sym::Library(name.clone())),
            Kind::Tuple(items) => Ok(Sym::of_items(Container::Tuple, self.display(items)?)),
            Kind::List(items) => Ok(Sym::of_items(Container::List, self.display(items)?)),
            Kind::Binary(operator, operands) => {
                let (a, b) = (self.borrow(&operands[0])?, self.borrow(&operands[1])?);
                self.binary(*operator, &a, &b, at)
            }
            Kind::Unary(sign, operand) => {
                let ((first, operator), operand) = (sign.as_binary(), self.borrow(operand)?);
                self.binary(operator, &Term::from(first).into(), &operand, at)
            }
            Kind::Not(operand) => Ok((!self.test(operand)?).into()),
            Kind::Logic(ends_on, operands) => self.logic(*ends_on, operands, &Self::evaluate),
            Kind::Compare(first, others) => {
                let first = self.borrow(first)?;
                self.chain(&first, others, at)
            }
            Kind::Choice(parts) => {
                let test = self.test(&parts[0])?;
                self.branch(&test, &mut |walker, truth| {
                    walker.evaluate(&parts[if truth { 1 } else { 2 }])
                })
            }
            Kind::Call(function, arguments, keywords) => {
                self.call(function, arguments, keywords, at)
            }
            Kind::Index(parts) => {
                let (container, index) = (self.borrow(&parts[0])?, self.evaluate(&parts[1])?);
                self.cases(&container, &mut |walker, container| walker.index(container, &index, at))
            }
            Kind::Slice(parts) => {
                let sequence = self.borrow(&parts[0])?;
                let bounds = [
                    self.evaluate(&parts[1])?,
                    self.evaluate(&parts[2])?,
                    self.evaluate(&parts[3])?,
                ];
                self.slice(&sequence, &bounds, at)
            }
            Kind::Function(definition) => Ok(Sym::Function(self.define(definition)?)),
            Kind::Generator(definition, iterable) => {
                let (generator, iterable) = (self.define(definition)?, self.evaluate(iterable)?);
                self.run(&generator, vec![iterable], at)
            }
            Kind::Starred(_) | Kind::Walrus(..) => self.beyond(at),
        }
    }

    fn define(&mut self, definition: &Rc<Definition>) -> Step<Rc<Callee>> {
        let mut defaults = Vec::new();
        for formal in &definition.formals {
            defaults.push(match &formal.default {
                Some(default) => {
                    self.evaluate(default).and_then(|it| self.kept(it, default.span))?.shared()
                }
                None => Sym::Unbound,
            });
        }
        let (source, outer) = (self.frame().source.clone(), Some(self.frame().serial));
        Ok(Rc::new(Callee {
            definition: definition.clone(),
            source,
            defaults,
            outer,
            is_cached: false,
        }))
    }

    /// The items of a tuple, a list or a call as it is written.
    pub(super) fn display(&mut self, exprs: &[Expr]) -> Step<Vec<Rc<Item>>> {
        let mut items = Vec::new();
        for expr in exprs {
            if let Kind::Starred(inner) = &expr.kind {
                let iterable = self.borrow(inner)?;
                items.extend(self.items(&iterable, expr.span)?);
            } else {
                let value = self.evaluate(expr)?;
                items.push(Item::plain(self.kept(value, expr.span)?));
            }
        }
        Ok(items)
    }

    /// `and` or `or`: the first operand whose truth is `ends_on`, or else the last.
    fn logic(
        &mut self,
        ends_on: bool,
        operands: &[Expr],
        value_of: &dyn Fn(&mut Self, &Expr) -> Step<Sym>,
    ) -> Step<Sym> {
        let value = value_of(self, &operands[0])?;
        if operands.len() == 1 {
            return Ok(value);
        }
        let truth = self.truth(&value, operands[0].span)?;
        let mut last = None;
        let joined = self.branch(&truth, &mut |walker, is_true| {
            if is_true == ends_on {
                return Ok(value.clone());
            }
            Ok(last.insert(walker.logic(ends_on, &operands[1..], value_of)?).clone())
        })?;
        Ok(match (&value, last) {
            (Sym::Truth(first), Some(Sym::Truth(last))) if ends_on => first.or(&last).into(),
            (Sym::Truth(first), Some(Sym::Truth(last))) => first.and(&last).into(),
            _ => joined,
        })
    }

    /// `a < b <= c`, which stops at the first comparison that fails.
    fn chain(&mut self, first: &Sym, others: &[(Comparison, Expr)], at: Span) -> Step<Sym> {
        let second = self.borrow(&others[0].1)?;
        let holds = self.compare(others[0].0, first, &second, at)?;
        if others.len() == 1 {
            return Ok(holds.into());
        }
        self.branch(&holds, &mut |walker, holds| {
            if holds {
                walker.chain(&second, &others[1..], at)
            } else {
                Ok(Formula::from(false).into())
            }
        })
    }

    /// Does `work`, which gives a truth, for each kind of value that `value` may be.
    pub(super) fn truth_by_cases(
        &mut self,
        value: &Sym,
        work: &mut dyn FnMut(&mut Self, &Sym) -> Step<Formula>,
    ) -> Step<Formula> {
        match self.cases(value, &mut |walker, value| work(walker, value).map(Sym::Truth))? {
            Sym::Truth(truth) => Ok(truth),
            _ => unreachable!("truths merge into a truth"),
        }
    }

    pub(super) fn truth(&mut self, value: &Sym, at: Span) -> Step<Formula> {
        self.truth_by_cases(value, &mut |walker, value| match value {
            Sym::Truth(truth) => Ok(truth.clone()),
            Sym::Label(label) => Ok(label.as_ref().is_some_and(|text| !text.is_empty()).into()),
            Sym::Number(number) => Ok(!number.equals(0)),
            Sym::Sequence(it) if it.container != Container::Stream => {
                walker.some_item(value, at, &mut |_, _| Ok(true.into()))
            }
            Sym::Range(_) => walker.some_item(value, at, &mut |_, _| Ok(true.into())),
            Sym::Special(special, ..)
                if matches!(**special, Special::Count(_) | Special::Tally(_)) =>
            {
                walker.compare(Comparison::Ne, value, &Term::default().into(), at)
            }
            _ => walker.beyond_with(&[value], at),
        })
    }

    /// Its number, if it is an integer or a bool.
    pub(super) fn number(&mut self, value: &Sym, at: Span) -> Step<Term> {
        let number = self.cases(value, &mut |walker, value| match (value.as_term(), value) {
            (Some(number), _) => Ok(number.into()),
            (_, Sym::Label(None)) => walker.raise(at),
            _ => walker.beyond_with(&[value], at),
        })?;
        Ok(number.as_term().expect("numbers merge into a number"))
    }

    pub(super) fn compare(
        &mut self,
        comparison: Comparison,
        a: &Sym,
        b: &Sym,
        at: Span,
    ) -> Step<Formula> {
        self.spend(1)?;
        self.truth_by_cases(a, &mut |walker, a| {
            walker.truth_by_cases(b, &mut |walker, b| match comparison {
                Comparison::Eq => walker.equal(a, b, at),
                Comparison::Ne => walker.equal(a, b, at).map(|it| !it),
                Comparison::Le => walker.at_most(a, b, at),
                Comparison::Ge => walker.at_most(b, a, at),
                Comparison::Gt => walker.at_most(a, b, at).map(|it| !it),
                Comparison::Lt => walker.at_most(b, a, at).map(|it| !it),
                Comparison::In => walker.contains(b, a, at),
                Comparison::NotIn => walker.contains(b, a, at).map(|it| !it),
                Comparison::Is | Comparison::IsNot => match (a, b) {
                    (Sym::Label(None), other) | (other, Sym::Label(None)) => {
                        Ok((matches!(other, Sym::Label(None)) == (comparison == Comparison::Is))
                            .into())
                    }
                    _ => walker.beyond(at),
                },
            })
        })
    }

    fn equal(&mut self, a: &Sym, b: &Sym, at: Span) -> Step<Formula> {
        let is_number = |it: &Sym| matches!(it, Sym::Number(_) | Sym::Truth(_));
        match (a, b) {
            (Sym::Label(a), Sym::Label(b)) => Ok((a == b).into()),
            (Sym::Label(_), _) | (_, Sym::Label(_)) => Ok(false.into()),
            (Sym::Sequence(_), other) | (other, Sym::Sequence(_)) if is_number(other) => {
                Ok(false.into())
            }
            (Sym::Sequence(a), Sym::Sequence(b))
                if is_sequence(a.container) && is_sequence(b.container) =>
            {
                let Some((ours, theirs)) = a.plain_values().zip(b.plain_values()) else {
                    return self.beyond(at);
                };
                let mut tests =
                    vec![(a.container == b.container && ours.len() == theirs.len()).into()];
                for (a, b) in ours.iter().zip(&theirs) {
                    tests.push(self.compare(Comparison::Eq, a, b, at)?);
                }
                Ok(Formula::all(tests))
            }
            _ => match a.as_term().zip(b.as_term()) {
                Some((a, b)) => Ok(a.equals(b)),
                None => Ok(self.at_most(a, b, at)?.and(&self.at_most(b, a, at)?)),
            },
        }
    }
}
