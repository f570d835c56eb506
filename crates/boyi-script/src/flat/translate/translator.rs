//! What is known while a function is translated: its scopes, slots and exits.

use std::cell::Cell;
use std::collections::HashMap;
use std::num::NonZero;
use std::rc::Rc;

use super::code::{Exit, Sink};
use crate::compile::Globals;
use crate::fault::Source;
use crate::flat::run::{Heap, SLOTS, Slot, Watched, Word};
use crate::tree::{Expr, Kind, Name};
use crate::value::Value;

const MOST_NODES: usize = 4000;
/// Inlining adds up the nesting of several functions, and the closures run on the native stack.
const DEEPEST: usize = 60;

/// The call or the comprehension that is being translated.
#[derive(Default)]
pub struct Scope {
    /// All that it sees, the innermost last.
    pub variables: Vec<(Name, Slot)>,
    pub returns: Option<(Exit, Returns)>,
    pub yields: Option<Rc<Sink>>,
    /// The exits for `continue` and `break`, and whether the first is used.
    pub loops: Vec<(Exit, Exit, bool)>,
}

#[derive(Clone)]
pub enum Returns {
    Value(Slot),
    /// The rule's own moves, which go to this sink.
    Moves(Rc<Sink>),
    Nothing,
}

pub struct Translator<'a> {
    globals: &'a Globals,
    values: &'a [Value],
    pub heap: &'a mut Heap,
    watched: &'a mut Watched,
    pub scope: Scope,
    /// How much has been translated, which is also what it takes to run that once.
    pub nodes: usize,
    /// Whether any code changes a list or a set. The closures read it once all are made.
    pub changes: Rc<Cell<bool>>,
    constants: HashMap<Word, Slot>,
    copied: HashMap<Name, Word>,
    slots: usize,
    exits: NonZero<u32>,
    depth: usize,
}

impl<'a> Translator<'a> {
    pub fn new(
        (globals, values): (&'a Globals, &'a [Value]),
        heap: &'a mut Heap,
        watched: &'a mut Watched,
    ) -> Self {
        Self {
            globals,
            values,
            heap,
            watched,
            scope: Scope::default(),
            nodes: 0,
            changes: Rc::default(),
            constants: HashMap::new(),
            copied: HashMap::new(),
            slots: 0,
            exits: NonZero::<u32>::MIN,
            depth: 0,
        }
    }

    /// Translates one node of the tree, unless the code has grown too large or too deep.
    pub fn node<T>(&mut self, translate: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.nodes >= MOST_NODES || self.depth >= DEEPEST {
            return None;
        }
        (self.nodes, self.depth) = (self.nodes + 1, self.depth + 1);
        let translated = translate(self);
        self.depth -= 1;
        translated
    }

    pub fn within<T>(&mut self, scope: Scope, translate: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.scope, scope);
        let translated = translate(self);
        self.scope = outer;
        translated
    }

    pub fn fresh(&mut self) -> Option<Slot> {
        self.slots += 1;
        (self.slots <= SLOTS).then_some(Slot(self.slots - 1))
    }

    pub fn exit(&mut self) -> Exit {
        self.exits = self.exits.saturating_add(1);
        Exit(self.exits)
    }

    pub fn variable(&self, name: &Name) -> Option<Slot> {
        self.scope.variables.iter().rfind(|(known, _)| known == name).map(|&(_, slot)| slot)
    }

    pub fn global(&self, name: &Name) -> Option<&'a Value> {
        let slot = self.globals.get(name).filter(|_| self.variable(name).is_none())?;
        Some(&self.values[*slot])
    }

    pub fn word_of(&mut self, value: &Value) -> Option<Word> {
        self.heap.constant(value, self.watched, 0)
    }

    /// The value of a literal or of a global variable.
    pub fn fixed(&mut self, expr: &Expr) -> Option<Word> {
        match &expr.kind {
            Kind::Constant(value) => self.word_of(value),
            Kind::Name(name) => {
                let value = self.global(name)?;
                let word = self.copied.get(name).copied().or_else(|| self.word_of(value))?;
                self.copied.insert(name.clone(), word);
                Some(word)
            }
            _ => None,
        }
    }

    /// A slot that always holds `word`.
    pub fn constant(&mut self, word: Word) -> Option<Slot> {
        let slot = self.constants.get(&word).copied().or_else(|| self.fresh())?;
        self.constants.insert(word, slot);
        *self.heap.slot(slot) = word;
        Some(slot)
    }

    /// The full name of a function of the library, such as `builtin_len`.
    pub fn library_name(&self, function: &Expr) -> Option<String> {
        let name = match &function.kind {
            Kind::Library(name) => return Some(name.to_string()),
            Kind::Name(name) if self.variable(name).is_none() => name,
            _ => return None,
        };
        match self.global(name) {
            None => Some(format!("builtin_{name}")),
            Some(Value::Native(native)) => Some(native.name.to_owned()),
            Some(Value::Function(function)) => {
                let function = function.get();
                let is_plain = function.cells.is_empty() && function.cache.is_none();
                let code = function.code.as_ref().filter(|_| is_plain)?;
                matches!(*code.source, Source::Library).then(|| code.definition.name.to_string())
            }
            Some(_) => None,
        }
    }

    /// The name and the arguments of a call of the library that has no keywords.
    pub fn library_call<'e>(&self, expr: &'e Expr) -> Option<(String, &'e [Expr])> {
        let Kind::Call(function, arguments, keywords) = &expr.kind else { return None };
        Some((self.library_name(function).filter(|_| keywords.is_empty())?, arguments))
    }
}
