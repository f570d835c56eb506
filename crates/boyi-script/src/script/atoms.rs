//! The arguments of positions, to and from numbers and text.

use std::rc::Rc;

use boyi_core::Result;
use dashu_int::IBig;

use super::{Script, function};
use crate::atom::{Atom, Frozen, Holder, text_of};
use crate::compile::{Context, Globals};
use crate::fault::Source;
use crate::syntax;
use crate::tree::{Definition, Statement};
use crate::value::Value;

impl Script {
    /// The value of `text`, if it is a Python literal.
    pub fn literal(&mut self, text: &str) -> Result<Option<Atom>> {
        let _charging = self.account.charge();
        let Some(literal) = syntax::literal(text.trim()) else { return Ok(None) };
        let definition =
            Definition { body: vec![Statement::Return(literal)], ..Definition::default() };
        let context =
            Context { globals: &Globals::new(), ..self.context(&Rc::new(Source::Library), &[]) };
        let code = context.module(definition)?;
        let value = self.machine.call(&function(code), &mut Vec::new())?;
        self.interner.freeze(&value, 0).map(Some)
    }

    /// The atom of a string.
    pub fn string(&mut self, text: &str) -> Result<Atom> {
        self.interner.freeze(&Value::str(text), 0)
    }

    /// The atom of an integer.
    pub fn integer(&mut self, n: IBig) -> Result<Atom> {
        self.interner.freeze(&n.into(), 0)
    }

    /// The atom of a tuple.
    pub fn tuple(&mut self, items: &[Atom]) -> Result<Atom> {
        let _charging = self.account.charge();
        let items = items.iter().map(|&item| self.interner.thaw(item));
        self.interner.freeze(&Value::tuple(items.collect::<Result<_>>()?), 0)
    }

    /// The items of `atom`, if it is a tuple or a list.
    pub fn as_sequence(&self, atom: Atom) -> Option<&[Atom]> {
        match self.interner.object(atom)? {
            Frozen::Container(Holder::Tuple | Holder::List, items) => Some(items),
            _ => None,
        }
    }

    /// The text of `atom`, if it is a string.
    pub fn as_str(&self, atom: Atom) -> Option<&str> {
        if let Frozen::Str(text) = self.interner.object(atom)? { Some(text_of(text)) } else { None }
    }

    /// The value of `atom`, if it is an integer or a bool.
    pub fn as_integer(&self, atom: Atom) -> Option<IBig> {
        self.interner.thaw(atom).ok()?.integer()
    }

    /// Appends every integer in a value, and the length of each string and container.
    pub fn measure(&self, atom: Atom, measures: &mut Vec<IBig>) {
        match self.interner.object(atom) {
            Some(Frozen::Str(text)) => measures.push(text.len().into()),
            Some(Frozen::Container(_, atoms)) => {
                measures.push(atoms.len().into());
                for &atom in atoms {
                    self.measure(atom, measures);
                }
            }
            _ => measures.push(self.as_integer(atom).unwrap_or_default()),
        }
    }

    /// Python's truth of `atom`.
    pub fn is_true(&self, atom: Atom) -> bool {
        self.interner.thaw(atom).is_ok_and(|value| value.is_true())
    }

    /// Python's `repr` without any white space, which [`Script::literal`] reads back.
    pub fn repr(&self, atom: Atom) -> String {
        let mut text = String::new();
        self.interner.write(atom, &mut text);
        text
    }
}
