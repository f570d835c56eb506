//! A translated rule, and the loop that runs it.

use std::rc::Rc;

use super::columns::{Columns, Loop};
use super::instruction::{Instruction, MOST_ATOMS, MOST_STEPS, Register, entry};
use super::native::{Executable, Listing};
use crate::account::Shared;
use crate::atom::Atom;
use crate::fault::Span;
use crate::moves::{Group, Moves};
use crate::value::{Set, Value};

const MOST_GROUPS: usize = 1 << 20;

pub struct Program {
    pub instructions: Vec<Instruction>,
    /// The parameters come first. Constants are never overwritten.
    pub registers: [i64; 256],
    pub loops: Vec<Option<Loop>>,
    pub columns: Columns,
    /// For each instruction, the steps that its jump counts for.
    pub costs: Vec<u16>,
    pub native: Option<Executable>,
    pub tables: Rc<Vec<Vec<i64>>>,
    /// The moves of the last run that came from `parts` or `scored`.
    pub groups: Vec<Group>,
    pub scratch: Vec<usize>,
    pub first_move: Option<Span>,
    /// Global lists and sets that were read as constants, and their counts of edits then.
    pub lists: Vec<(Shared<Vec<Value>>, u64)>,
    pub sets: Vec<(Shared<Set>, u64)>,
}

impl Program {
    /// A round of a loop costs the same however it is run, so all machines count the same work.
    pub fn price_jumps(&mut self) {
        let cost = |(at, instruction): (usize, &Instruction)| match *instruction {
            Instruction::Branch(.., to) => (at + 1).saturating_sub(to) as u16,
            _ => 0,
        };
        self.costs = self.instructions.iter().enumerate().map(cost).collect();
        for (at, steps) in self.loops.iter().flatten().map(Loop::round) {
            self.costs[at] = steps as u16;
        }
    }

    /// Adds machine code, where that can be had.
    pub fn compile(&mut self, constants: &[Register]) {
        let Self { instructions, registers, costs, tables, .. } = self;
        self.native =
            Executable::new(&Listing { instructions, registers, costs, tables }, constants);
    }

    pub fn watched(&self) -> usize {
        self.lists.len() + self.sets.len()
    }

    pub fn is_stale(&self) -> bool {
        self.lists.iter().any(|(list, edits)| list.edits() != *edits)
            || self.sets.iter().any(|(set, edits)| set.edits() != *edits)
    }

    /// Fills `out`, which is empty, and counts the steps, or gives up.
    #[inline]
    pub fn moves(&mut self, position: &[Atom], out: &mut Moves) -> Option<usize> {
        let steps = self.run(position, &mut out.atoms)?;
        if !self.groups.is_empty() {
            out.group(&self.groups);
        }
        Some(steps)
    }

    fn run(&mut self, position: &[Atom], out: &mut Vec<Atom>) -> Option<usize> {
        if self.is_stale() {
            return None;
        }
        self.groups.clear();
        let registers = &mut self.registers;
        for (register, atom) in registers.iter_mut().zip(position) {
            *register = atom.small()?;
        }
        let (mut next, mut steps) = (0, self.instructions.len());
        loop {
            if let Some(native) = &self.native {
                let mut left = MOST_STEPS as i64 - steps as i64;
                next = native.run(next, registers, out, &mut left);
                steps = (MOST_STEPS as i64 - left) as usize;
            }
            if steps > MOST_STEPS || out.len() > MOST_ATOMS {
                return None;
            }
            let Some(&instruction) = self.instructions.get(next) else { return Some(steps) };
            next += 1;
            let read = |register: Register| registers[register as usize];
            match instruction {
                Instruction::Add(to, a, b) => {
                    registers[to as usize] = read(a).checked_add(read(b))?
                }
                Instruction::Sub(to, a, b) => {
                    registers[to as usize] = read(a).checked_sub(read(b))?
                }
                Instruction::Apply(function, to, a, b) => {
                    registers[to as usize] = function.apply(read(a), read(b))?
                }
                Instruction::Branch(outcomes, a, b, to) => {
                    if outcomes.admit(read(a), read(b)) {
                        steps += usize::from(self.costs[next - 1]);
                        next = to;
                    }
                }
                Instruction::Emit(from) => out.push(Atom(Atom(read(from)).small()?)),
                Instruction::Load(to, table, index) => {
                    registers[to as usize] = entry(&self.tables[table as usize], read(index))?
                }
                Instruction::Find(to, table, item) => {
                    let found = self.tables[table as usize].binary_search(&read(item));
                    registers[to as usize] = found.is_ok().into();
                }
                Instruction::Group(points, parts) => {
                    let points =
                        Atom(read(points)).small().filter(|_| self.groups.len() < MOST_GROUPS)?;
                    self.groups.push(Group { points, parts, end: out.len() });
                }
                Instruction::Mark(to) => registers[to as usize] = out.len() as i64,
                Instruction::Arrange(order, start, width) => {
                    let start = read(start) as usize;
                    steps += 8 * (out.len() - start);
                    order.arrange(out, start, width, &mut self.scratch);
                }
                Instruction::Hurry(nth) => {
                    if let Some(plan) = &mut self.loops[nth] {
                        steps += self.columns.hurry(
                            plan,
                            &self.instructions,
                            &self.tables,
                            registers,
                            out,
                        );
                    }
                }
                Instruction::GiveUp => return None,
            }
        }
    }
}
