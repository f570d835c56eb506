//! Loops: which are taken round by round, and which have one round stand for all.

use std::rc::Rc;

use boyi_core::msg;

use super::rounds::{Head, Ways};
use super::sym::{Container, Item, Sym};
use super::walker::{Exits, State, Step, Walker, going_on};
use super::writes::Writes;
use crate::tree::{Expr, Statement};

/// The most rounds that are taken one by one, where one cannot stand for all.
const MOST_ROUNDS: usize = 2000;
const MOST_WHILE_ROUNDS: usize = 300;

impl Walker<'_> {
    /// One round of a body, up to where the next would begin.
    pub(super) fn round(&mut self, body: &[Statement], breaks: &mut Vec<State>) -> Step {
        self.frame().loops.push(Exits::default());
        let ends = going_on(self.block(body));
        let mut exits = self.frame().loops.pop().expect("it was just pushed");
        breaks.append(&mut exits.breaks);
        if ends?.is_some() {
            exits.continues.push(self.state());
        }
        self.join(exits.continues)
    }

    /// Goes on after a loop that began with the path `before`, when the function had so many returns.
    fn after_loop(
        &mut self,
        ways: Ways,
        otherwise: &[Statement],
        (before, returns): (State, usize),
    ) -> Step {
        let Ways { end, mut breaks } = ways;
        let is_only_way_on = otherwise.is_empty() && self.frame().returns.len() == returns;
        if let Some(end) = end {
            self.restore(end);
            if going_on(self.block(otherwise))?.is_some() {
                breaks.push(self.state());
            }
        }
        self.join(breaks)?;
        if is_only_way_on {
            self.path = before.path;
        }
        Ok(())
    }

    pub(super) fn for_loop(
        &mut self,
        target: &Expr,
        iterable: &Expr,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Step {
        let (at, reads, writes) =
            (iterable.span, self.captured_reads.len(), Writes::of(Some(target), body));
        let iterable = self.evaluate(iterable)?;
        // An iterator has been run at once, which is wrong if the loop changes what it reads.
        let frame = self.frames.last().expect("a loop is in a function");
        let is_changed = |&(serial, slot): &(usize, usize)| {
            serial == frame.serial && writes.includes(&frame.definition.locals[slot])
        };
        if iterable.may_be(Container::Stream) && self.captured_reads[reads..].iter().any(is_changed)
        {
            return self.beyond(at);
        }
        let start = (self.state(), self.frame().returns.len());
        let ways = match &iterable {
            Sym::Range(range) if range.unrolled().is_none() => {
                let mark = self.mark();
                let ways = self.all_rounds(&Head::For(target, range), body, &writes, at)?;
                match range.listed(MOST_ROUNDS).filter(|_| self.has_given_up(&mark)) {
                    Some(items) => {
                        self.forget_since(&mark);
                        self.restore(start.0.clone());
                        self.item_by_item(target, &items, body, &writes)?
                    }
                    None => ways,
                }
            }
            _ => {
                let items = self.items(&iterable, at)?;
                self.item_by_item(target, &items, body, &writes)?
            }
        };
        self.after_loop(ways, otherwise, start)
    }

    fn item_by_item(
        &mut self,
        target: &Expr,
        items: &[Rc<Item>],
        body: &[Statement],
        writes: &Writes,
    ) -> Step<Ways> {
        let mut breaks = Vec::new();
        for item in items {
            let step = if item.rounds.is_empty() {
                let mut follow = |walker: &mut Self, is_there| {
                    if is_there {
                        walker.assign(target, item.value.clone())?;
                        walker.round(body, &mut breaks)?;
                    }
                    Ok(Sym::NONE)
                };
                self.branch(&item.when, &mut follow).map(drop)
            } else if writes.may_leave {
                self.give_up(target.span, msg!("prove-unordered"))
            } else {
                self.in_any_order(target, item, body, writes)
            };
            if going_on(step)?.is_none() {
                return Ok(Ways { end: None, breaks });
            }
        }
        Ok(Ways { end: Some(self.state()), breaks })
    }

    /// The rounds for an item that stands for many. None of them may depend on another.
    fn in_any_order(
        &mut self,
        target: &Expr,
        item: &Item,
        body: &[Statement],
        writes: &Writes,
    ) -> Step {
        let grown = self.forget_writes(writes);
        self.for_item(item, |walker| {
            walker.assign(target, item.value.clone())?;
            walker.round(body, &mut Vec::new())
        })?;
        let mut state = self.state();
        self.finish_growing(&grown, &mut [&mut state]);
        self.restore(state);
        Ok(())
    }

    pub(super) fn while_loop(
        &mut self,
        test: &Expr,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Step {
        let (start, mark) = ((self.state(), self.frame().returns.len()), self.mark());
        let ways = match self.round_by_round(test, body)? {
            Some(ways) if !self.has_given_up(&mark) => ways,
            _ => {
                self.forget_since(&mark);
                self.restore(start.0.clone());
                self.all_rounds(&Head::While(test), body, &Writes::of(None, body), test.span)?
            }
        };
        self.after_loop(ways, otherwise, start)
    }

    /// A `while` loop, if it ends soon and in the same way at every position.
    fn round_by_round(&mut self, test: &Expr, body: &[Statement]) -> Step<Option<Ways>> {
        let (mut breaks, length) = (Vec::new(), self.path.len());
        for _ in 0..MOST_WHILE_ROUNDS {
            match going_on(self.test(test))?.map(|it| it.as_constant()) {
                Some(Some(false)) => return Ok(Some(Ways { end: Some(self.state()), breaks })),
                Some(Some(true)) if self.path.len() == length => {}
                _ => return Ok(None),
            }
            if going_on(self.round(body, &mut breaks))?.is_none() {
                return Ok(Some(Ways { end: None, breaks }));
            }
        }
        Ok(None)
    }
}
