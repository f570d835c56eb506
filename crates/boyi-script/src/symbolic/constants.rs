//! The values that a file's top level has left, and the names that stand for them.

use std::rc::Rc;

use boyi_core::msg;
use boyi_logic::{Formula, Term};
use dashu_int::IBig;

use super::sym::{Callee, Container, Range, Sym};
use super::walker::{Step, Walker};
use crate::fault::{Source, Span};
use crate::tree::Name;
use crate::value::Value;

/// A constant may hold this many values, at most this deeply.
const MOST_VALUES: usize = 20_000;
const DEEPEST: usize = 8;

fn converted(value: &Value, depth: usize, room: &mut usize) -> Option<Sym> {
    *room = room.checked_sub(1).filter(|_| depth < DEEPEST)?;
    let mut each = |values: &mut dyn Iterator<Item = &Value>| {
        values.map(|value| converted(value, depth + 1, room)).collect::<Option<Vec<Sym>>>()
    };
    Some(
        match value {
            Value::Unbound => Sym::Unbound,
            Value::None => Sym::NONE,
            Value::False | Value::True => Formula::from(value.is_true()).into(),
            Value::Int(_) | Value::Big(_) => Term::from(value.integer()?).into(),
            Value::Str(text) => Sym::Label(Some(text.get().as_str().into())),
            Value::Tuple(items) => Sym::of_values(Container::Tuple, each(&mut items.get().iter())?),
            Value::List(items) => Sym::of_values(Container::List, each(&mut items.get().iter())?),
            Value::Set(set) | Value::FrozenSet(set) => {
                Sym::of_values(Container::Set, each(&mut set.get().keys())?)
            }
            Value::Dict(dict) if value.type_name() == "dict" => {
                let keys = each(&mut dict.get().pairs().map(|pair| pair.0))?;
                let values = each(&mut dict.get().pairs().map(|pair| pair.1))?;
                Sym::Dict(Rc::new(keys.into_iter().zip(values).collect()))
            }
            Value::Range(range) => {
                let (range, term) = (*range.get(), |number| Term::from(IBig::from(number)));
                let stop = term(range.nth(range.length)).into();
                Sym::Range(Rc::new(Range {
                    start: term(range.start),
                    stop,
                    step: range.step.into(),
                }))
            }
            Value::Native(native) => Sym::Library(native.name.into()),
            Value::Function(function) => {
                let function = function.get();
                let code = function.code.as_ref().filter(|_| function.cells.is_empty())?;
                if matches!(*code.source, Source::Library) {
                    return Some(Sym::Library(code.definition.name.clone()));
                }
                Sym::Function(Rc::new(Callee {
                    definition: code.definition.clone(),
                    source: code.source.clone(),
                    defaults: each(&mut function.defaults.iter())?,
                    outer: None,
                    is_cached: function.cache.is_some(),
                }))
            }
            _ => return None,
        }
        .shared(),
    )
}

/// A value of the evaluator. Nothing may change it.
pub fn constant(value: &Value) -> Sym {
    converted(value, 0, &mut { MOST_VALUES }).unwrap_or(Sym::Unknown)
}

impl Walker<'_> {
    /// A function of the library, by its full name.
    pub(super) fn supplied(&mut self, name: &str) -> Option<Value> {
        self.world.machine.function_named(name)
    }

    /// What a name stands for that is no variable of a function, as the compiler finds it.
    fn global(&mut self, name: &Name) -> Sym {
        let is_formula = matches!(*self.frame().source, Source::Word(_));
        if is_formula && self.is_recursive && &**name == "G" {
            return Sym::Unknown;
        }
        let (globals, modules): (_, &[&str]) = match is_formula {
            true => (self.world.formula_globals, &["helper", "builtin", "math"]),
            false => (self.world.file_globals, &["builtin"]),
        };
        if let Some(&slot) = globals.get(name) {
            let value = &self.world.machine.globals[slot];
            return self.constants.entry(slot).or_insert_with(|| constant(value)).clone();
        }
        let mut names = modules.iter().map(|module| format!("{module}_{name}"));
        names
            .find(|full| self.supplied(full).is_some())
            .map_or(Sym::Unknown, |full| Sym::Library(full.into()))
    }

    /// The slot of a variable of the current function.
    pub(super) fn slot(&mut self, name: &Name) -> Option<usize> {
        self.frame().definition.locals.iter().position(|local| local == name)
    }

    fn lookup(&mut self, name: &Name) -> Sym {
        if let Some(slot) = self.slot(name) {
            return self.frame().variables[slot].clone();
        }
        let mut outer = self.frame().outer;
        while let Some(serial) = outer {
            // A function that has outlived its maker is not followed.
            let Some(frame) = self.frames.iter().find(|frame| frame.serial == serial) else {
                return Sym::Unknown;
            };
            if let Some(slot) = frame.definition.locals.iter().position(|local| local == name) {
                self.captured_reads.push((serial, slot));
                return frame.variables[slot].clone().shared();
            }
            outer = frame.outer;
        }
        self.global(name)
    }

    /// The value of a name, which the caller must not keep: it may still be changed in place.
    pub(super) fn peek(&mut self, name: &Name, at: Span) -> Step<Sym> {
        let (value, is_local) = (self.lookup(name), self.slot(name).is_some());
        let value = self.cases(&value, &mut |walker, value| match value {
            Sym::Unbound => walker.raise(at),
            Sym::Unknown | Sym::Growing(..) if is_local => {
                walker.give_up(at, msg!("prove-carried", name = boyi_core::abridged(name)))
            }
            Sym::Unknown | Sym::Growing(..) => walker.beyond(at),
            _ => Ok(value.clone()),
        })?;
        Ok(value.shared())
    }

    /// The value of a name, to which something else will refer too.
    pub(super) fn read(&mut self, name: &Name, at: Span) -> Step<Sym> {
        let value = self.peek(name, at)?;
        if let Some(slot) = self.slot(name) {
            let variable = &mut self.frame().variables[slot];
            *variable = variable.clone().shared();
        }
        Ok(value)
    }
}
