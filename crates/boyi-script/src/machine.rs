//! Runs the general tier. Calls and generators use frames on the heap, never the native stack.

use std::mem::{replace, take};
use std::num::NonZero;
use std::rc::Rc;

use boyi_core::{Error, Result, abridged, msg};

use crate::account::{Shared, afford, spend};
use crate::advice;
use crate::basics::bad_types;
use crate::cache::Occasion;
use crate::code::{Op, Variable};
use crate::compile::Globals;
use crate::cursor::{items, iterate};
use crate::fault::{Source, Span};
use crate::frame::{Switch, collect};
use crate::operator::{Comparison, Operator, Unary};
use crate::overload::written_operator;
use crate::sequence::{append, get_item, set_item};
use crate::value::{Cursor, Frame, Function, Purpose, Value};

const DEEPEST_CALL: usize = 250_000;

/// Takes each item of the outermost generator, and the place in the rule that yielded it.
pub type Listener<'a> = dyn FnMut(&Value, Option<Span>) -> Result<()> + 'a;

#[derive(Default)]
pub struct Machine {
    pub globals: Vec<Value>,
    pub library: Globals,
    /// Where the outermost call returned.
    pub returned_at: Span,
    pub occasion: Occasion,
    #[expect(clippy::vec_box, reason = "frames move between here and generators")]
    pub spare: Vec<Box<Frame>>,
    #[expect(clippy::vec_box, reason = "frames move between here and generators")]
    callers: Vec<Box<Frame>>,
    /// The bytes by which the callers have outgrown their first room, and how many were afforded.
    grown: usize,
    afforded: usize,
}

impl Machine {
    pub fn call(&mut self, function: &Value, arguments: &mut Vec<Value>) -> Result<Value> {
        self.call_with(function, arguments, &[])
    }

    /// The same, where the last arguments belong to `keywords`.
    pub fn call_with(
        &mut self,
        function: &Value,
        arguments: &mut Vec<Value>,
        keywords: &[crate::tree::Name],
    ) -> Result<Value> {
        arguments.insert(0, function.clone());
        match self.begin(arguments, 0, keywords)? {
            Some(frame) => self.run(frame, &mut |_, _| Ok(())),
            None => Ok(arguments.pop().unwrap_or_default()),
        }
    }

    /// Hands each item of `iterable`, which a rule has returned, to `listener`.
    pub fn each(&mut self, iterable: &Value, listener: &mut Listener) -> Result<()> {
        match iterate(iterable).map_err(|error| advice::on_returned(error, iterable))? {
            Value::Generator(generator) => {
                if let Some(frame) = generator.wake(Purpose::Report)? {
                    self.run(frame, listener)?;
                }
            }
            Value::Cursor(cursor) => {
                while let Some(item) = cursor.edit(Cursor::advance)? {
                    spend(2)?;
                    listener(&item, None)
                        .map_err(|error| advice::on_listed(error, iterable, &item))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn run(&mut self, mut frame: Box<Frame>, listener: &mut Listener) -> Result<Value> {
        loop {
            let switch = match self.advance(&mut frame, listener) {
                Ok(switch) => switch,
                Err(error) => return Err(self.unwind(frame, error)),
            };
            match switch {
                Switch::Enter(callee) => match self.make_room_for(&frame) {
                    Ok(()) => self.callers.push(replace(&mut frame, callee)),
                    Err(error) => return Err(self.unwind(frame, error)),
                },
                Switch::Yield(item) => {
                    let Some(caller) = self.resume() else { return Ok(item) };
                    replace(&mut frame, caller).pause();
                    frame.stack.push(item);
                }
                Switch::Rest => {
                    let Some(mut caller) = self.resume() else {
                        frame.pause();
                        return Ok(Value::None);
                    };
                    caller.go_on_after(&frame.purpose, Value::None);
                    replace(&mut frame, caller).pause();
                }
                Switch::Return(value) => {
                    let Some(caller) = self.resume() else {
                        self.returned_at = frame.span();
                        self.recycle(frame);
                        return Ok(value);
                    };
                    let ended = replace(&mut frame, caller);
                    frame.go_on_after(&ended.purpose, value);
                    self.recycle(ended);
                }
            }
        }
    }

    #[inline]
    fn make_room_for(&mut self, caller: &Frame) -> Result<()> {
        if self.callers.len() >= DEEPEST_CALL {
            return Err(Error::limit(msg!("script-recursion", depth = DEEPEST_CALL)));
        }
        self.grown += caller.growth();
        if self.grown > self.afforded {
            self.afforded = self.grown + self.grown / 8;
            afford(self.afforded)?;
        }
        Ok(())
    }

    #[inline]
    fn resume(&mut self) -> Option<Box<Frame>> {
        self.callers.pop().inspect(|caller| self.grown -= caller.growth())
    }

    /// Ends every call, and places `error` in the innermost one that the user wrote.
    fn unwind(&mut self, frame: Box<Frame>, mut error: Error) -> Error {
        self.callers.push(frame);
        (self.grown, self.afforded) = (0, 0);
        let mut is_retrying = false;
        while let Some(mut frame) = self.callers.pop() {
            frame.next += usize::from(is_retrying);
            if error.place().is_none() {
                error = frame.code.source.locate(error, frame.span());
            }
            if self.callers.is_empty() {
                error = advice::on_parameters(error, &frame);
            }
            if let Some(generator) = &frame.generator {
                generator.edit(take);
            }
            if let Purpose::Remember(entry) = &frame.purpose
                && entry.0.detects_cycles
            {
                // It holds the marks of unfinished calls.
                entry.0.entries.edit(take);
            }
            is_retrying = matches!(frame.purpose, Purpose::Collect(..));
        }
        error
    }

    fn recycle(&mut self, mut frame: Box<Frame>) {
        if let Some(generator) = frame.generator.take() {
            generator.edit(take);
        }
        frame.stack.truncate(frame.code.definition.locals.len());
        // An inner function that calls itself holds its own cell, and would never be freed.
        for &slot in &frame.code.cells {
            if let Some(Value::Cell(cell)) = frame.stack.get(slot)
                && cell.owners() == 2
                && matches!(&*cell.get(), Value::Function(inner) if inner.owners() == 1 && inner.get().holds(cell))
            {
                cell.edit(take);
            }
        }
        frame.stack.clear();
        frame.purpose = Purpose::Return;
        if self.spare.len() < 64 {
            self.spare.push(frame);
        }
    }

    fn advance(&mut self, frame: &mut Frame, listener: &mut Listener) -> Result<Switch> {
        let code = Rc::clone(&frame.code);
        // Instructions are paid for together, at each jump and call.
        let mut unpaid = 4;
        loop {
            let op = &code.ops[frame.next];
            frame.next += 1;
            unpaid += 1;
            let top = frame.stack.len().wrapping_sub(1);
            match op {
                Op::Constant(value) => frame.stack.push(value.clone()),
                Op::Load(variable, name) => {
                    let value = match *variable {
                        Variable::Local(slot) => frame.stack[slot].clone(),
                        Variable::Global(slot) => self.globals[slot].clone(),
                        Variable::Cell(slot) => match &frame.stack[slot] {
                            Value::Cell(cell) => cell.get().clone(),
                            _ => Value::Unbound,
                        },
                    };
                    if matches!(value, Value::Unbound) {
                        return Err(Error::input(msg!("script-unbound", name = abridged(name))));
                    }
                    frame.stack.push(value);
                }
                Op::Deferred(name, known) => {
                    let slot = match known.get() {
                        Some(slot) => slot.get(),
                        None => self.slot_of(name)?,
                    };
                    known.set(NonZero::new(slot));
                    frame.stack.push(self.globals[slot].clone());
                }
                Op::Store(variable) => {
                    let value = frame.pop();
                    match *variable {
                        Variable::Local(slot) => frame.stack[slot] = value,
                        Variable::Global(slot) => self.globals[slot] = value,
                        Variable::Cell(slot) => {
                            if let Value::Cell(cell) = &frame.stack[slot] {
                                cell.edit(|held| *held = value);
                            }
                        }
                    }
                }
                Op::Pop => _ = frame.pop(),
                Op::Copy(depth) => frame.stack.push(frame.stack[top - depth].clone()),
                Op::Bury(depth) => frame.stack[top - depth..].rotate_right(1),
                Op::Binary(_) | Op::InPlace(_)
                    if let Some(name) = written_operator(op, &frame.stack[top - 1..]) =>
                {
                    frame.stack.insert(top - 1, self.supply(name)?);
                    if let Some(callee) = self.begin(&mut frame.stack, top - 1, &[])? {
                        return Ok(Switch::Enter(callee));
                    }
                }
                Op::Binary(operator) => {
                    let second = frame.pop();
                    frame.stack[top - 1] = operator.apply(&frame.stack[top - 1], &second)?;
                }
                Op::InPlace(operator) => {
                    let second = frame.pop();
                    let first = &mut frame.stack[top - 1];
                    *first = match first {
                        Value::Int(_) => operator.apply(first, &second)?,
                        _ => operator.apply_in_place(first, &second)?,
                    };
                }
                Op::Extend => {
                    if let Some(collector) = collect(&mut frame.stack[top], append)? {
                        return Ok(frame.retry_after(collector));
                    }
                    let more = frame.pop();
                    match &frame.stack[top - 1] {
                        Value::Set(set) => set.update(&more)?,
                        list => _ = Operator::Add.apply_in_place(list, &more)?,
                    }
                }
                Op::Compare(comparison @ (Comparison::In | Comparison::NotIn))
                    if matches!(frame.stack[top], Value::Generator(_) | Value::Cursor(_)) =>
                {
                    frame.stack.insert(top - 1, self.supply("iterator_contains")?);
                    frame.stack.push((*comparison == Comparison::In).into());
                    if let Some(callee) = self.begin(&mut frame.stack, top - 1, &[])? {
                        return Ok(Switch::Enter(callee));
                    }
                }
                Op::Compare(comparison) => {
                    let second = frame.pop();
                    frame.stack[top - 1] = comparison.holds(&frame.stack[top - 1], &second)?.into();
                }
                Op::Unary(sign @ (Unary::Minus | Unary::Plus)) if frame.stack[top].is_counter() => {
                    let name = if *sign == Unary::Minus { "counter_minus" } else { "counter_plus" };
                    frame.stack.insert(top, self.supply(name)?);
                    if let Some(callee) = self.begin(&mut frame.stack, top, &[])? {
                        return Ok(Switch::Enter(callee));
                    }
                }
                Op::Unary(sign) => {
                    // It costs as much as the subtraction from a constant that it mostly is.
                    unpaid += 1;
                    frame.stack[top] = sign.apply(&frame.stack[top])?;
                }
                Op::Not => frame.stack[top] = (!frame.stack[top].is_true()).into(),
                Op::Jump(to) => {
                    if *to < frame.next {
                        spend(take(&mut unpaid))?;
                    }
                    frame.next = *to;
                }
                Op::JumpIf(truth, to) => {
                    if frame.pop().is_true() == *truth {
                        frame.next = *to;
                    }
                }
                Op::Tuple(count) | Op::List(count) => {
                    let make = if matches!(op, Op::List(_)) { Value::list } else { Value::tuple };
                    let made = make(frame.pop_many(*count));
                    frame.stack.push(made);
                }
                Op::Unpack(count, starred) => {
                    if let Some(collector) = collect(&mut frame.stack[top], append)? {
                        return Ok(frame.retry_after(collector));
                    }
                    let unpacked = unpack(&frame.pop(), *count, *starred)?;
                    frame.stack.extend(unpacked.into_iter().rev());
                }
                Op::GetItem
                    if let Value::Dict(dict) = &frame.stack[top - 1]
                        && dict.get().has_factory()
                        && dict.get().lookup(&frame.stack[top])?.is_none() =>
                {
                    frame.stack.insert(top - 1, self.supply("made_item")?);
                    if let Some(callee) = self.begin(&mut frame.stack, top - 1, &[])? {
                        return Ok(Switch::Enter(callee));
                    }
                }
                Op::GetItem => {
                    let index = frame.pop();
                    frame.stack[top - 1] = get_item(&frame.stack[top - 1], &index)?;
                }
                Op::SetItem => {
                    let (index, container, value) = (frame.pop(), frame.pop(), frame.pop());
                    set_item(&container, index, value)?;
                }
                Op::Iterate => frame.stack[top] = iterate(&frame.stack[top])?,
                Op::Next(exit) => {
                    let item = match &frame.stack[top] {
                        Value::Cursor(cursor) => cursor.edit(Cursor::advance)?,
                        Value::Generator(generator) => {
                            if let Some(resumed) = generator.wake(Purpose::Next(*exit))? {
                                return Ok(Switch::Enter(resumed));
                            }
                            None
                        }
                        other => return Err(bad_types("next", [other])),
                    };
                    match item {
                        Some(item) => frame.stack.push(item),
                        None => (_, frame.next) = (frame.pop(), *exit),
                    }
                }
                Op::Call(_) | Op::CallWith(_) => {
                    spend(replace(&mut unpaid, 2))?;
                    if let Some(switch) = self.call_from(frame, op)? {
                        return Ok(switch);
                    }
                }
                Op::Function(code, slots) => {
                    let defaults = frame.pop_many(code.definition.formals.len());
                    let cells = slots.iter().map(|&slot| frame.stack[slot].clone()).collect();
                    let function = Function {
                        code: Some(Rc::clone(code)),
                        defaults,
                        cells,
                        ..Function::default()
                    };
                    frame.stack.push(Value::Function(Shared::new(function)));
                }
                Op::Return => {
                    spend(unpaid)?;
                    let value = frame.pop();
                    if let Purpose::Remember(entry) = &frame.purpose {
                        let (cache, key) = &**entry;
                        cache.remember(key, &value, self.occasion)?;
                    }
                    return Ok(Switch::Return(value));
                }
                Op::Yield => {
                    spend(take(&mut unpaid))?;
                    let item = frame.pop();
                    match &frame.purpose {
                        _ if matches!(item, Value::Unbound) => return Ok(Switch::Rest),
                        Purpose::Collect(list, gather) => gather(list, item)?,
                        Purpose::Report => {
                            listener(
                                &item,
                                matches!(*code.source, Source::File { .. }).then(|| frame.span()),
                            )?;
                        }
                        _ => return Ok(Switch::Yield(item)),
                    }
                }
            }
        }
    }
}

fn unpack(iterable: &Value, count: usize, starred: Option<usize>) -> Result<Vec<Value>> {
    let mut all = items(iterable)?;
    match starred {
        Some(at) if all.len() + 1 >= count => {
            let middle = all.drain(at..at + all.len() + 1 - count).collect();
            all.insert(at, Value::list(middle));
            Ok(all)
        }
        None if all.len() == count => Ok(all),
        _ => Err(Error::input(msg!("script-unpack", expected = count, found = all.len()))),
    }
}
