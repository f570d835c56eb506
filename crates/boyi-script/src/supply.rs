//! Hands out the functions of the library that are written in Python, and reads each
//! when it is first wanted.

use boyi_core::Result;

use crate::account::Shared;
use crate::compile::Context;
use crate::fault::{Source, refused};
use crate::machine::Machine;
use crate::tree::{Expr, Kind, Statement};
use crate::value::{Function, Value};
use crate::{library, syntax};

impl Machine {
    /// One that has read nothing of the library yet.
    pub fn new() -> Self {
        let mut machine = Self::default();
        machine.library.insert("ABSENT".into(), 0);
        machine.globals.push(Value::list(Vec::new()));
        machine
    }

    /// The function that has this full name, whether it is written in Rust or in Python.
    pub fn function_named(&mut self, name: &str) -> Option<Value> {
        let native = library::native(name).map(Value::Native);
        native.or_else(|| library::deferred(name).and_then(|_| self.supply(name).ok()))
    }

    /// What the library has under a name, if that has been read.
    fn written(&self, name: &str) -> Option<Value> {
        self.library.get(name).map(|&slot| self.globals[slot].clone())
    }

    pub fn supply(&mut self, name: &str) -> Result<Value> {
        self.slot_of(name).map(|slot| self.globals[slot].clone())
    }

    pub fn slot_of(&mut self, name: &str) -> Result<usize> {
        if let Some(&slot) = self.library.get(name) {
            return Ok(slot);
        }
        let function = self.read_deferred(name)?;
        self.library.insert(name.into(), self.globals.len());
        self.globals.push(Value::Function(Shared::new(function)));
        Ok(self.globals.len() - 1)
    }

    /// It runs no code, because the machine may be in the middle of a call.
    #[cold]
    fn read_deferred(&self, name: &str) -> Result<Function> {
        let text = library::deferred(name).ok_or_else(|| refused(name))?;
        let module = syntax::module(text, &Source::Library, &[])?;
        let [Statement::Assign(_, Expr { kind: Kind::Function(definition), .. })] =
            &module.definition.body[..]
        else {
            return Err(refused(name));
        };
        let mut defaults = Vec::new();
        for formal in &definition.formals {
            defaults.push(match &formal.default {
                None => Value::Unbound,
                Some(Expr { kind: Kind::Name(known), .. })
                    if let Some(value) = self.written(known) =>
                {
                    value
                }
                Some(constant) => syntax::folded(constant).ok_or_else(|| refused(name))?,
            });
        }
        let context = Context {
            source: Source::Library.into(),
            globals: &self.library,
            library: &self.library,
            open_modules: &[],
        };
        Ok(Function {
            code: Some(context.function(definition, &[])?),
            defaults,
            ..Function::default()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_deferred_function_can_be_read() {
        let mut machine = Machine::new();
        for name in library::deferred_names() {
            machine.supply(name).expect(name);
        }
    }
}
