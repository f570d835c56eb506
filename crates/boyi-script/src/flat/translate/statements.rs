//! Translates statements.

use std::rc::Rc;

use super::code::{Action, Body, Exit, GIVE_UP, Round, Sink, Target, plain};
use super::expressions::is_none;
use super::translator::{Returns, Translator};
use crate::flat::run::{Heap, Type, Word};
use crate::operator::Operator;
use crate::tree::{Expr, Kind, Statement};

impl Translator<'_> {
    pub fn block(&mut self, statements: &[Statement]) -> Option<Action> {
        let actions = statements.iter().map(|statement| self.node(|it| it.statement(statement)));
        let mut actions = actions.collect::<Option<Vec<_>>>()?;
        if actions.len() == 1 {
            return actions.pop();
        }
        Some(Box::new(move |heap| actions.iter().try_for_each(|action| action(heap))))
    }

    fn statement(&mut self, statement: &Statement) -> Option<Action> {
        match statement {
            Statement::Evaluate(value) => {
                if self.library_call(value).is_some_and(|(name, _)| name == "native_raise") {
                    return plain(|_| None);
                }
                let value = self.value(value)?;
                plain(move |heap| value.get(heap).map(drop))
            }
            Statement::Assign(targets, value) => {
                let value = self.value(value)?;
                let targets =
                    targets.iter().map(|it| self.target(it)).collect::<Option<Vec<_>>>()?;
                plain(move |heap| {
                    let value = value.get(heap)?;
                    targets.iter().try_for_each(|target| target.store(heap, value))
                })
            }
            Statement::Update(target, operator, value) => self.update(target, *operator, value),
            Statement::Delete(Expr { kind: Kind::Index(operands), .. }) => {
                let [list, index] = self.operands(&**operands)?;
                self.changes.set(true);
                plain(move |heap| {
                    let (list, index) = (list.get(heap)?, index.get(heap)?);
                    heap.pop(list, index).map(drop)
                })
            }
            Statement::Delete(_) => None,
            Statement::If(arms, otherwise) => self.branches(arms, otherwise),
            Statement::While { test, body, otherwise } => {
                let (before, end) = (self.nodes, self.exit());
                let (test, body) = (self.test(test)?, self.loop_body(body, end)?);
                let steps = self.nodes - before;
                let run: Action = Box::new(move |heap| {
                    while heap.spend(steps).and_then(|()| test.holds(heap)).ok_or(GIVE_UP)? {
                        body(heap)?;
                    }
                    Ok(())
                });
                self.finish_loop(run, end, otherwise)
            }
            Statement::For { target, iterable, body, otherwise } => {
                let end = self.exit();
                let round = self.round(target, body, end)?;
                let run = self.each(iterable, round)?;
                self.finish_loop(run, end, otherwise)
            }
            Statement::Break => {
                let &(_, end, _) = self.scope.loops.last()?;
                Some(Box::new(move |_| Err(end)))
            }
            Statement::Continue => {
                let (next, _, is_used) = self.scope.loops.last_mut()?;
                *is_used = true;
                let next = *next;
                Some(Box::new(move |_| Err(next)))
            }
            Statement::Return(value) => self.give_back(value),
            Statement::Yield(item) => {
                let (sink, span) = (self.scope.yields.clone()?, item.span);
                let (item, is_move) = (self.value(item)?, matches!(*sink, Sink::Moves(_)));
                Some(Box::new(move |heap| {
                    let item = item.get(heap).ok_or(GIVE_UP)?;
                    if is_move {
                        heap.last_move = Some(span);
                    }
                    sink.take(heap, item)
                }))
            }
        }
    }

    fn branches(
        &mut self,
        arms: &[(Expr, Vec<Statement>)],
        otherwise: &[Statement],
    ) -> Option<Action> {
        let Some(((test, body), others)) = arms.split_first() else { return self.block(otherwise) };
        let (test, body) = (self.test(test)?, self.block(body)?);
        if others.is_empty() && otherwise.is_empty() {
            return Some(Box::new(move |heap| {
                if test.holds(heap).ok_or(GIVE_UP)? { body(heap) } else { Ok(()) }
            }));
        }
        let others = self.node(|it| it.branches(others, otherwise))?;
        Some(Box::new(
            move |heap| if test.holds(heap).ok_or(GIVE_UP)? { body(heap) } else { others(heap) },
        ))
    }

    /// The sink that runs one round of a `for`, whose `break` leads to `end`.
    pub fn round(&mut self, target: &Expr, body: &[Statement], end: Exit) -> Option<Rc<Sink>> {
        let before = self.nodes;
        let target = self.target(target)?;
        let (filter, body) = match body {
            [Statement::If(arms, otherwise)]
                if let ([(test, inner)], []) = (&arms[..], &otherwise[..]) =>
            {
                (Some(self.test(test)?), &inner[..])
            }
            _ => (None, body),
        };
        let body = match (body, self.scope.yields.as_deref()) {
            ([Statement::Yield(item)], Some(Sink::Pending)) => Body::Push(self.value(item)?),
            _ => Body::Other(self.loop_body(body, end)?),
        };
        Some(Rc::new(Sink::Loop(Round { target, filter, body, steps: self.nodes - before })))
    }

    fn loop_body(&mut self, body: &[Statement], end: Exit) -> Option<Action> {
        let next = self.exit();
        self.scope.loops.push((next, end, false));
        let body = self.block(body)?;
        let (_, _, continues) = self.scope.loops.pop()?;
        Some(if continues { Box::new(move |heap| next.catch(body(heap))) } else { body })
    }

    fn finish_loop(&mut self, run: Action, end: Exit, otherwise: &[Statement]) -> Option<Action> {
        if otherwise.is_empty() {
            return Some(Box::new(move |heap| end.catch(run(heap))));
        }
        let otherwise = self.block(otherwise)?;
        Some(Box::new(move |heap| match run(heap) {
            Ok(()) => otherwise(heap),
            broken => end.catch(broken),
        }))
    }

    fn give_back(&mut self, value: &Expr) -> Option<Action> {
        let (end, returns) = self.scope.returns.clone()?;
        let give: Action = match returns {
            Returns::Nothing => {
                return is_none(value).then(|| Box::new(move |_: &mut _| Err(end)) as _);
            }
            Returns::Value(slot) => {
                let value = self.value(value)?;
                plain(move |heap| value.get(heap).map(|value| *heap.slot(slot) = value))?
            }
            Returns::Moves(sink) if self.is_lazy(value) => self.each(value, sink)?,
            Returns::Moves(sink) => {
                let (span, value) = (value.span, self.value(value)?);
                plain(move |heap| {
                    heap.last_move = Some(span);
                    let mut moves = match value.get(heap)? {
                        Word::NONE => 0..0,
                        set if set.is_set() => heap.order_of_moves(set)?,
                        other => heap.sequence(other)?,
                    };
                    moves.try_for_each(|at| sink.take(heap, heap.words[at])).ok()
                })?
            }
        };
        Some(Box::new(move |heap| give(heap).and(Err(end))))
    }

    fn target(&mut self, target: &Expr) -> Option<Target> {
        self.node(|it| match &target.kind {
            Kind::Name(name) => it.variable(name).map(Target::Slot),
            Kind::Tuple(all) => {
                let all = all.iter().map(|one| it.target(one)).collect::<Option<Vec<_>>>()?;
                Some(match all[..] {
                    [Target::Slot(first), Target::Slot(second)] => Target::Pair(first, second),
                    _ => Target::Unpack(all),
                })
            }
            Kind::Index(operands) => {
                let ([list, index], slot) = (it.operands(&**operands)?, it.fresh()?);
                it.changes.set(true);
                let store = plain(move |heap| {
                    let (list, index, item) = (list.get(heap)?, index.get(heap)?, *heap.slot(slot));
                    heap.set_item(list, index, item)
                });
                Some(Target::Other(slot, store?))
            }
            Kind::Slice(operands) if is_none(&operands[3]) => {
                let ([list, start, stop], slot) = (it.operands(&operands[..3])?, it.fresh()?);
                it.changes.set(true);
                let store = plain(move |heap| {
                    let (list, start, stop) = (list.get(heap)?, start.get(heap)?, stop.get(heap)?);
                    let new = *heap.slot(slot);
                    heap.set_slice(list, start, stop, new)
                });
                Some(Target::Other(slot, store?))
            }
            _ => None,
        })
    }

    fn update(&mut self, target: &Expr, operator: Operator, value: &Expr) -> Option<Action> {
        self.changes.set(true);
        let value = self.value(value).filter(|_| operator != Operator::Div)?;
        let updated = move |heap: &mut Heap, old: Word| {
            let new = value.get(heap)?;
            match (old.kind(), new.kind()) {
                (Type::Int, Type::Int) => Word::int(operator.on_words(old.0, new.0)?),
                _ => heap.apply_in_place(operator, old, new),
            }
        };
        match &target.kind {
            Kind::Name(name) => {
                let slot = self.variable(name)?;
                plain(move |heap| {
                    let old = heap.slot(slot).bound()?;
                    updated(heap, old).map(|new| *heap.slot(slot) = new)
                })
            }
            Kind::Index(operands) => {
                let [list, index] = self.operands(&**operands)?;
                plain(move |heap| {
                    let (list, index) = (list.get(heap)?, index.get(heap)?);
                    let new = heap.item(list, index).and_then(|old| updated(heap, old))?;
                    heap.set_item(list, index, new)
                })
            }
            _ => None,
        }
    }
}
