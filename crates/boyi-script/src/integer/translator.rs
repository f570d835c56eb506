//! What is known while a rule is translated: its scopes, registers and labels.

use std::collections::HashMap;
use std::ops::Range;

use super::instruction::{Function, Instruction, Outcomes, Register};
use super::program::Program;
use crate::compile::Globals;
use crate::operator::Operator;
use crate::signature::Signature;
use crate::tree::{Expr, Kind, Name};
use crate::value::Value;

pub const MOST_INSTRUCTIONS: usize = 4000;

#[derive(Clone)]
pub enum Item {
    Integer(Register),
    Tuple(Vec<Register>),
}

#[derive(Clone)]
pub enum Iterable {
    Items(Vec<Item>),
    Range(Register, Register, i64),
    Table(u8),
    /// The entries of a table from one place up to another.
    Stretch(u8, Register, Register),
}

/// A list or a set that is only added to and returned, so its items can be emitted at once.
#[derive(Clone)]
pub struct Collection {
    pub name: Name,
    pub is_set: bool,
    pub start: Register,
}

/// What a `return` does, before it jumps to the end; in a comprehension, what an item does.
#[derive(Clone, Copy, Default)]
pub enum Returns {
    #[default]
    Moves,
    /// As a helper gives them, which unlike the rule may not return `None`.
    SomeMoves,
    Integer(Register),
    /// It is added to this register.
    Sum(Register),
    /// It jumps to this label if the truth is the one given.
    Truth(bool, usize),
}

/// The rule, or a helper or comprehension that is being inlined.
#[derive(Default)]
pub struct Scope {
    pub locals: Vec<Name>,
    pub homes: HashMap<Name, Register>,
    /// The variables that certainly have a value here.
    pub known: HashMap<Name, Register>,
    pub returns: Returns,
    pub end: usize,
    /// The labels for `continue` and `break`.
    pub loops: Vec<(usize, usize)>,
    /// The variables that hold a tuple or another iterable. They are never assigned again.
    pub tuples: HashMap<Name, Vec<Register>>,
    pub sequences: HashMap<Name, Iterable>,
    pub collected: Option<Collection>,
}

impl Scope {
    pub fn is_container(&self, name: &Name) -> bool {
        self.tuples.contains_key(name)
            || self.sequences.contains_key(name)
            || self.collected.as_ref().is_some_and(|collection| collection.name == *name)
    }

    pub fn is_vacant(&self, name: &Name) -> bool {
        !self.known.contains_key(name) && !self.is_container(name)
    }
}

pub struct Translator<'a> {
    pub globals: &'a Globals,
    pub values: &'a [Value],
    pub signature: &'a Signature,
    pub program: Program,
    pub used: usize,
    pub constants: HashMap<i64, Register>,
    pub scope: Scope,
    pub depth: usize,
    /// Whether some move is not a whole position, which would compare unlike its atoms.
    pub is_irregular: bool,
    pub arranges: bool,
    pub labels: Vec<usize>,
    pub loops: Vec<(Range<usize>, Vec<Register>)>,
}

impl Translator<'_> {
    pub fn emit(&mut self, instruction: Instruction) -> Option<()> {
        self.program.instructions.push(instruction);
        (self.program.instructions.len() + self.labels.len() < MOST_INSTRUCTIONS).then_some(())
    }

    pub fn label(&mut self) -> usize {
        self.labels.push(0);
        self.labels.len() - 1
    }

    pub fn place(&mut self, label: usize) {
        self.labels[label] = self.program.instructions.len();
    }

    pub fn jump(&mut self, label: usize) -> Option<()> {
        let zero = self.constant(0)?;
        self.emit(Instruction::Branch(Outcomes::ALL, zero, zero, label))
    }

    /// The register of a variable that is being assigned. Loop variables have none.
    pub fn home(&mut self, name: &Name) -> Option<Register> {
        let home = self.scope.homes.get(name).copied().or_else(|| self.fresh())?;
        self.scope.homes.insert(name.clone(), home);
        let before = self.scope.known.insert(name.clone(), home);
        (before.is_none_or(|before| before == home) && !self.scope.is_container(name))
            .then_some(home)
    }

    pub fn fresh(&mut self) -> Option<Register> {
        self.used += 1;
        Register::try_from(self.used - 1).ok()
    }

    pub fn constant(&mut self, n: i64) -> Option<Register> {
        let register = self.constants.get(&n).copied().or_else(|| self.fresh())?;
        self.constants.insert(n, register);
        self.program.registers[register as usize] = n;
        Some(register)
    }

    pub fn value_of(&self, register: Register) -> Option<i64> {
        let n = self.program.registers[register as usize];
        (self.constants.get(&n) == Some(&register)).then_some(n)
    }

    pub fn assign(&mut self, to: Register, from: Register) -> Option<()> {
        let zero = self.constant(0)?;
        self.emit(Instruction::Add(to, from, zero))
    }

    /// A register that keeps the present value of `from`, whatever is assigned later.
    pub fn copy(&mut self, from: Register) -> Option<Register> {
        if !self.scope.homes.values().any(|&home| home == from) {
            return Some(from);
        }
        let to = self.fresh()?;
        self.assign(to, from).map(|()| to)
    }

    pub fn compute_into(
        &mut self,
        to: Register,
        function: Function,
        a: Register,
        b: Register,
    ) -> Option<()> {
        self.emit(match function {
            Function::Operator(Operator::Div) => return None,
            Function::Operator(Operator::Add) => Instruction::Add(to, a, b),
            Function::Operator(Operator::Sub) => Instruction::Sub(to, a, b),
            Function::Operator(Operator::Pow) if self.value_of(b) == Some(2) => {
                Instruction::Apply(Function::Operator(Operator::Mul), to, a, a)
            }
            _ => Instruction::Apply(function, to, a, b),
        })
    }

    pub fn compute(&mut self, function: Function, a: Register, b: Register) -> Option<Register> {
        if let Some(n) =
            self.value_of(a).zip(self.value_of(b)).and_then(|(a, b)| function.apply(a, b))
        {
            return self.constant(n);
        }
        let to = self.fresh()?;
        self.compute_into(to, function, a, b).map(|()| to)
    }
}

pub fn name_of(expr: &Expr) -> Option<&Name> {
    if let Kind::Name(name) = &expr.kind { Some(name) } else { None }
}
