//! The instructions of the general tier, a stack machine.

use std::cell::Cell;
use std::num::NonZero;
use std::rc::Rc;

use super::tree::{Definition, Name};
use crate::fault::{Source, Span};
use crate::operator::{Comparison, Operator, Unary};

pub enum Op<V> {
    Constant(V),
    Load(Variable, Name),
    /// Pushes a function of the library that is read when it is first wanted, and keeps its slot.
    Deferred(Name, Cell<Option<NonZero<usize>>>),
    Store(Variable),
    Pop,
    /// Pushes a copy of the value that many places below the top.
    Copy(usize),
    /// Moves the top value that many places down.
    Bury(usize),
    Unary(Unary),
    Binary(Operator),
    InPlace(Operator),
    Compare(Comparison),
    Not,
    Jump(usize),
    /// Pops, and jumps if the truth is the one given.
    JumpIf(bool, usize),
    Tuple(usize),
    List(usize),
    /// Pops an iterable into the list or set below it.
    Extend,
    /// Replaces an iterable by so many values, the first on top; the starred one is a list.
    Unpack(usize, Option<usize>),
    GetItem,
    SetItem,
    Iterate,
    /// Pushes the next item of the iterator on top, or pops the iterator and jumps.
    Next(usize),
    Call(usize),
    /// Calls with a list of arguments, and one value for each keyword.
    CallWith(Vec<Name>),
    /// Makes a function from its defaults on the stack, and the cells in these slots.
    Function(Rc<Code<V>>, Vec<usize>),
    Return,
    Yield,
}

#[derive(Clone, Copy)]
pub enum Variable {
    Local(usize),
    Cell(usize),
    Global(usize),
}

/// A compiled function. Its slots are its locals, and then the cells of outer functions.
pub struct Code<V> {
    pub definition: Rc<Definition<V>>,
    pub source: Rc<Source>,
    pub ops: Vec<Op<V>>,
    pub spans: Vec<Span>,
    /// The locals that inner functions use.
    pub cells: Vec<usize>,
}
