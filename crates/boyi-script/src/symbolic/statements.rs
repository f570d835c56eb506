//! Statements other than loops.
//!
//! A list may be changed in place only while its variable is all that refers to it. The change is
//! then the same as to give the variable a new list.

use std::rc::Rc;

use boyi_core::{abridged, msg};

use super::sym::{Container, Item, Sequence, Sym};
use super::walker::{Halt, Step, Walker};
use super::writes::{SORTING, mutation};
use crate::fault::Span;
use crate::operator::Operator;
use crate::tree::{Expr, Kind, Name, Statement};

impl Walker<'_> {
    pub(super) fn block(&mut self, statements: &[Statement]) -> Step {
        statements
            .iter()
            .try_for_each(|statement| self.nested(|walker| walker.statement(statement)))
    }

    fn statement(&mut self, statement: &Statement) -> Step {
        match statement {
            Statement::Evaluate(expr) => match mutation(expr) {
                Some((method, name, arguments)) => self.mutate(method, name, arguments, expr.span),
                None => self.evaluate(expr).map(drop),
            },
            Statement::Assign(targets, value) => {
                let value = self.evaluate(value)?;
                let value = if targets.len() > 1 {
                    self.kept(value.shared(), targets[0].span)?
                } else {
                    value
                };
                targets.iter().try_for_each(|target| self.assign(target, value.clone()))
            }
            Statement::Update(target, operator, operand) => self.update(target, *operator, operand),
            Statement::Delete(target) => self.beyond(target.span),
            Statement::If(arms, otherwise) => self.arms(arms, otherwise),
            Statement::While { test, body, otherwise } => self.while_loop(test, body, otherwise),
            Statement::For { target, iterable, body, otherwise } => {
                self.for_loop(target, iterable, body, otherwise)
            }
            Statement::Break | Statement::Continue => {
                let state = self.state();
                let exits =
                    self.frame().loops.last_mut().expect("the reader has seen a loop around it");
                if matches!(statement, Statement::Break) {
                    &mut exits.breaks
                } else {
                    &mut exits.continues
                }
                .push(state);
                Err(Halt::Ended)
            }
            Statement::Return(value) => {
                let (value, start) = (self.evaluate(value)?, self.frame().path_start);
                let when = self.since(start);
                self.frame().returns.push((when, value));
                Err(Halt::Ended)
            }
            Statement::Yield(expr) => {
                let value = self.evaluate(expr)?;
                let (item, yields) =
                    (Item::plain(self.kept(value, expr.span)?), self.frame().yields);
                self.collect(yields, &item);
                Ok(())
            }
        }
    }

    fn arms(&mut self, arms: &[(Expr, Vec<Statement>)], otherwise: &[Statement]) -> Step {
        let Some(((test, body), others)) = arms.split_first() else { return self.block(otherwise) };
        let test = self.test(test)?;
        let mut follow = |walker: &mut Self, truth| {
            if truth { walker.block(body) } else { walker.nested(|it| it.arms(others, otherwise)) }
                .map(|()| Sym::NONE)
        };
        self.branch(&test, &mut follow).map(drop)
    }

    pub(super) fn assign(&mut self, target: &Expr, value: Sym) -> Step {
        let at = target.span;
        match &target.kind {
            Kind::Name(name) => {
                // A name that is no local here is `nonlocal`.
                let Some(slot) = self.slot(name) else { return self.beyond(at) };
                self.frame().variables[slot] = self.kept(value, at)?;
                Ok(())
            }
            Kind::Tuple(targets) if !targets.iter().any(crate::tree::is_starred) => {
                let values = self.values(&value, at)?;
                self.require(&(values.len() == targets.len()).into(), at)?;
                targets
                    .iter()
                    .zip(values)
                    .try_for_each(|(target, value)| self.assign(target, value))
            }
            Kind::Index(parts) => {
                let Kind::Name(name) = &parts[0].kind else { return self.beyond(at) };
                let (index, value) = (self.evaluate(&parts[1])?, self.kept(value, at)?);
                let (slot, list) = self.changeable(name, Container::List, at)?;
                let Some(values) = list.plain_values() else { return self.beyond(at) };
                let place = self.place(&index, values.len(), at)?;
                let changed = values
                    .iter()
                    .zip(0..)
                    .map(|(old, nth)| Sym::merge(&place.equals(nth), &value, old));
                self.frame().variables[slot] =
                    self.checked(Sym::of_values(Container::List, changed))?;
                Ok(())
            }
            _ => self.beyond(at),
        }
    }

    /// The slot and the value of a variable whose list or set may be changed in place.
    fn changeable(
        &mut self,
        name: &Name,
        container: Container,
        at: Span,
    ) -> Step<(usize, Sequence)> {
        let is_captured = self.frame().definition.captured.contains(name);
        if let Some(slot) = self.slot(name).filter(|_| !is_captured)
            && let Sym::Sequence(it) = &self.frame().variables[slot]
            && it.is_owned
            && it.container == container
        {
            return Ok((slot, it.clone()));
        }
        self.give_up(at, msg!("prove-changed", name = abridged(name)))
    }

    /// Adds items to the list or set of a variable.
    fn grow(&mut self, name: &Name, container: Container, items: Vec<Rc<Item>>, at: Span) -> Step {
        if let Some(slot) = self.slot(name)
            && let Sym::Growing(collector, own) = self.frame().variables[slot]
        {
            self.require(&(own == container).into(), at)?;
            items.iter().for_each(|item| self.collect(collector, item));
            return Ok(());
        }
        let (slot, old) = self.changeable(name, container, at)?;
        self.frame().variables[slot] =
            self.checked(Sym::of_items(container, [&old.items[..], &items].concat()))?;
        Ok(())
    }

    fn mutate(&mut self, method: &str, name: &Name, arguments: &[Expr], at: Span) -> Step {
        match (method, arguments) {
            (SORTING, []) => {
                let (slot, list) = self.changeable(name, Container::List, at)?;
                self.frame().variables[slot] =
                    self.library("builtin_sorted", &[Sym::Sequence(list)], &Vec::new(), at)?;
                Ok(())
            }
            (_, [only]) if method != SORTING && !crate::tree::is_starred(only) => {
                let value = self.evaluate(only)?;
                let items = match method {
                    "method_extend" => self.items(&value, at)?,
                    _ => vec![Item::plain(self.kept(value, at)?)],
                };
                if method == "method_add" {
                    let members = self.members(&items, at)?;
                    return self.grow(name, Container::Set, members, at);
                }
                self.grow(name, Container::List, items, at)
            }
            _ => self.beyond(at),
        }
    }

    fn update(&mut self, target: &Expr, operator: Operator, operand: &Expr) -> Step {
        let at = target.span;
        if let (Kind::Name(name), Operator::Add) = (&target.kind, operator)
            && let Some(slot) = self.slot(name)
            && let variable = &self.frame().variables[slot]
            && (variable.may_be(Container::List) || matches!(variable, Sym::Growing(..)))
        {
            let iterable = self.evaluate(operand)?;
            let items = self.items(&iterable, at)?;
            return self.grow(name, Container::List, items, at);
        }
        let (old, operand) = (self.borrow(target)?, self.borrow(operand)?);
        if old.may_be(Container::List) || old.may_be(Container::Set) {
            return self.beyond(at);
        }
        let value = self.binary(operator, &old, &operand, at)?;
        let value = self.checked(value)?;
        self.assign(target, value)
    }
}
