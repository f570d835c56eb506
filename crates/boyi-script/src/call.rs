//! Begins calls: binds arguments, consults caches, and runs native functions.

use std::mem::take;
use std::rc::Rc;

use boyi_core::{Error, Result, abridged, msg};

use crate::account::{Shared, afford, spend};
use crate::basics::bad_types;
use crate::code::{Code, Op};
use crate::fault::Source;
use crate::frame::{FIRST_ROOM, Switch, collect};
use crate::library;
use crate::machine::Machine;
use crate::tree::{Name, SPREAD};
use crate::value::{Dict, Frame, Function, Generator, Purpose, Value};

impl Code {
    /// The name by which the user knows it.
    pub fn name(&self) -> &str {
        let name = &self.definition.name;
        if matches!(*self.source, Source::Library) { library::public(name) } else { name }
    }
}

impl Function {
    pub fn holds(&self, cell: &Shared<Value>) -> bool {
        self.cells.iter().any(|held| matches!(held, Value::Cell(held) if held.is(cell)))
    }
}

impl Machine {
    /// Carries out a call instruction, as far as that needs no other frame.
    pub fn call_from(&mut self, frame: &mut Frame, op: &Op) -> Result<Option<Switch>> {
        let (count, keywords) = match op {
            Op::CallWith(keywords) => (keywords.len() + 1, &keywords[..]),
            Op::Call(count) => (*count, &[][..]),
            _ => return Ok(None),
        };
        let base = frame.stack.len() - count - 1;
        if let Value::Hint(hint) = &frame.stack[base]
            && let Some(native) = hint.clone().get().aliased()
        {
            frame.stack[base] = Value::Native(native);
        }
        let gives_none = |(name, value): (&Name, &Value)| &**name == SPREAD && !value.is_true();
        let named = &frame.stack[frame.stack.len() - keywords.len()..];
        let native = match frame.stack[base] {
            Value::Native(native) if keywords.iter().zip(named).all(gives_none) => Some(native),
            _ => None,
        };
        let collect_last = |arguments: &mut [Value]| {
            let gather = native.and_then(|native| native.gather(arguments.len()));
            match arguments.last_mut().zip(gather) {
                Some((last, gather)) => collect(last, gather),
                None => Ok(None),
            }
        };
        if matches!(op, Op::CallWith(_))
            && let Value::List(list) = frame.stack[base + 1].clone()
        {
            if let Some(collector) = list.edit(|list| collect_last(list))? {
                return Ok(Some(frame.retry_after(collector)));
            }
            frame.stack.splice(base + 1..base + 2, list.edit(take));
        } else if let Some(collector) = collect_last(&mut frame.stack[base + 1..])? {
            return Ok(Some(frame.retry_after(collector)));
        }
        if keywords.iter().any(|name| &**name == SPREAD) {
            let keywords = spread(keywords, &mut frame.stack)?;
            return Ok(self.begin(&mut frame.stack, base, &keywords)?.map(Switch::Enter));
        }
        Ok(self.begin(&mut frame.stack, base, keywords)?.map(Switch::Enter))
    }

    /// Calls `stack[base]` on the values above it, the last of which belong to `keywords`.
    /// Returns the frame to run, or leaves the value of the call in their place.
    pub fn begin(
        &mut self,
        stack: &mut Vec<Value>,
        base: usize,
        keywords: &[Name],
    ) -> Result<Option<Box<Frame>>> {
        let function = match take(&mut stack[base]) {
            Value::Function(function) => function,
            Value::Native(native) if keywords.is_empty() => {
                let value = native.call(&stack[base + 1..])?;
                stack.truncate(base);
                stack.push(value);
                return Ok(None);
            }
            Value::Native(native) => {
                let twin = format!("keywords_{}", native.short_name());
                if library::deferred(&twin).is_none() {
                    return Err(bad_keyword(native.short_name(), &keywords[0]));
                }
                stack[base] = self.supply(&twin)?;
                return self.begin(stack, base, keywords);
            }
            Value::Hint(hint) => {
                stack.truncate(base);
                stack.push(hint.get().declared()?);
                return Ok(None);
            }
            other => return Err(bad_types("()", [&other])),
        };
        let function = function.get();
        let Some(code) = &function.code else { return Ok(None) };
        let definition = &code.definition;
        let mut purpose = Purpose::Return;
        if let Some(cache) = &function.cache {
            let key = cache.key(&stack[base + 1..], keywords);
            if let Some(value) = cache.recall(&key, code, self.occasion)? {
                stack.truncate(base);
                stack.push(value);
                return Ok(None);
            }
            purpose = Purpose::Remember(Box::new((cache.clone(), key)));
        }
        let fresh = || {
            Box::new(Frame {
                code: Rc::clone(code),
                stack: Vec::with_capacity(FIRST_ROOM),
                next: 0,
                purpose: Purpose::Return,
                generator: None,
            })
        };
        let mut frame = self.spare.pop().unwrap_or_else(fresh);
        (frame.code, frame.next) = (Rc::clone(code), 0);
        bind(code, &function.defaults, &mut stack[base + 1..], keywords, &mut frame.stack)?;
        stack.truncate(base);
        spend(definition.locals.len() / 2 + keywords.len() * definition.formals.len() / 8)?;
        frame.stack.resize(definition.locals.len(), Value::Unbound);
        for &slot in &code.cells {
            frame.stack[slot] = Value::Cell(Shared::new(take(&mut frame.stack[slot])));
        }
        frame.stack.extend_from_slice(&function.cells);
        if definition.is_generator {
            let generator = Value::Generator(Shared::new(Generator::Paused(frame)));
            if let Purpose::Remember(entry) = purpose {
                entry.0.remember(&entry.1, &generator, self.occasion)?;
            }
            stack.push(generator);
            return Ok(None);
        }
        frame.purpose = purpose;
        Ok(Some(frame))
    }
}

/// Replaces each `**table` among the values of `keywords` by its own values, and returns all names.
fn spread(keywords: &[Name], stack: &mut Vec<Value>) -> Result<Vec<Name>> {
    let mut names = Vec::new();
    for (name, value) in keywords.iter().zip(stack.split_off(stack.len() - keywords.len())) {
        if &**name != SPREAD {
            names.push(name.clone());
            stack.push(value);
            continue;
        }
        let Value::Dict(table) = &value else { return Err(bad_types(SPREAD, [&value])) };
        afford((stack.len() + table.get().len()) * 4 * size_of::<Value>())?;
        for (key, value) in table.get().pairs() {
            let Value::Str(text) = key else { return Err(bad_types(SPREAD, [key])) };
            spend(8 + text.get().len())?;
            names.push(text.get().as_str().into());
            stack.push(value.clone());
        }
    }
    Ok(names)
}

fn bad_keyword(function: &str, name: &str) -> Error {
    Error::input(msg!("script-bad-keyword", function = abridged(function), name = abridged(name)))
}

fn bind(
    code: &Code,
    defaults: &[Value],
    arguments: &mut [Value],
    keywords: &[Name],
    slots: &mut Vec<Value>,
) -> Result<()> {
    let definition = &code.definition;
    let (unnamed, named) = arguments.split_at_mut(arguments.len() - keywords.len());
    let given = unnamed.len();
    let (fitting, surplus) = unnamed.split_at_mut(given.min(definition.positional));
    slots.extend(fitting.iter_mut().map(take));
    slots.resize(definition.formals.len(), Value::Unbound);
    let others = definition.keywords.as_ref().map(|_| Shared::new(Dict::default()));
    for (name, value) in keywords.iter().zip(named) {
        let slot = definition.formals.iter().position(|formal| formal.name == *name);
        match (slot.filter(|&slot| slot >= definition.nameless), &others) {
            (Some(slot), _) if matches!(slots[slot], Value::Unbound) => slots[slot] = take(value),
            (None, Some(others)) if others.get().lookup(&Value::str(&**name))?.is_none() => {
                others.insert(Value::str(&**name), take(value))?;
            }
            _ => return Err(bad_keyword(code.name(), name)),
        }
    }
    let function = || abridged(code.name());
    for ((slot, default), formal) in slots.iter_mut().zip(defaults).zip(&definition.formals) {
        match (&slot, default) {
            (Value::Unbound, Value::Unbound) => {
                return Err(Error::input(msg!(
                    "script-missing-argument",
                    function = function(),
                    name = abridged(&formal.name)
                )));
            }
            (Value::Unbound, _) => *slot = default.clone(),
            _ => {}
        }
    }
    if definition.rest.is_some() {
        slots.push(Value::tuple(surplus.iter_mut().map(take).collect()));
    } else if !surplus.is_empty() {
        return Err(Error::input(msg!(
            "script-many-arguments",
            function = function(),
            given = given
        )));
    }
    if let Some(others) = others {
        slots.push(Value::Dict(others));
    }
    Ok(())
}
