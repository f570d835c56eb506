//! Writes the machine code of each instruction in turn.
//!
//! The code is a function of the machine's registers, a `Cursor` and the address to start at. It
//! returns the number of the instruction at which it has stopped, of which it has done nothing.

use std::cmp::Reverse;
use std::rc::Rc;

use super::assembler::{
    ADD, AND, Assembler, Binary, CMP, Condition, Gpr, IDIV, IMUL, Immediate, JUMP_TO, LOAD,
    LOAD_IF_GREATER, LOAD_IF_LESS, Label, OR, Place, RAX, RCX, RDI, RDX, RSI, SAR, SHL, STORE, SUB,
    XOR,
};
use crate::integer::instruction::{Function, Instruction, Outcomes, Register};
use crate::operator::Operator;

const REGISTERS: Gpr = RDI;
const OUT: Gpr = RSI;
const END: Gpr = Gpr(14);
const STEPS_LEFT: Gpr = Gpr(15);
/// They hold the most used of the machine's registers. `rax`, `rcx` and `rdx` are scratch.
const HOMES: [Gpr; 8] = [Gpr(3), Gpr(5), Gpr(8), Gpr(9), Gpr(10), Gpr(11), Gpr(12), Gpr(13)];
const CALLEE_SAVED: [Gpr; 6] = [Gpr(3), Gpr(5), Gpr(12), Gpr(13), Gpr(14), Gpr(15)];

/// What the code reads as it starts, and writes back as it stops.
#[repr(C)]
pub struct Cursor {
    /// The free part of the buffer of atoms.
    pub out: *mut i64,
    pub end: *mut i64,
    /// It stops at the head of a loop once this is negative.
    pub steps_left: i64,
}

/// What the machine code of a program is made from.
pub struct Listing<'a> {
    pub instructions: &'a [Instruction],
    pub registers: &'a [i64; 256],
    /// For each instruction, the steps that its jump counts for.
    pub costs: &'a [u16],
    pub tables: &'a Rc<Vec<Vec<i64>>>,
}

struct Compiler<'a> {
    program: &'a Listing<'a>,
    constants: &'a [Register],
    homes: Vec<(Register, Gpr)>,
    code: Assembler,
    /// For each instruction and for the end, where its code is, and what stops before it.
    starts: Vec<Label>,
    stops: Vec<Label>,
}

/// The code, and where that of each instruction starts. It holds the addresses of the tables.
pub fn compile(program: &Listing, constants: &[Register]) -> (Vec<u8>, Vec<usize>) {
    let (mut code, count) = (Assembler::default(), program.instructions.len());
    let [starts, stops] = [(); 2].map(|()| Vec::from_iter((0..=count).map(|_| code.label())));
    let homes = busiest(program.instructions, constants).into_iter().zip(HOMES).collect();
    let mut compiler = Compiler { program, constants, homes, code, starts, stops };
    compiler.enter();
    for (at, &instruction) in program.instructions.iter().enumerate() {
        compiler.code.place(compiler.starts[at]);
        compiler.instruction(at, instruction);
    }
    compiler.code.place(compiler.starts[count]);
    compiler.leave();
    let (code, mut places) = compiler.code.finish();
    places.truncate(count + 1);
    (code, places)
}

/// The variables, the most used first. A use in a loop counts for more.
fn busiest(instructions: &[Instruction], constants: &[Register]) -> Vec<Register> {
    let mut weights = vec![1u64; instructions.len()];
    for (at, instruction) in instructions.iter().enumerate() {
        if let Instruction::Branch(.., to) = *instruction {
            for weight in weights.iter_mut().take(at).skip(to) {
                *weight = (*weight * 8).min(1 << 40);
            }
        }
    }
    let mut uses = [0; 256];
    for (&instruction, weight) in instructions.iter().zip(weights) {
        let used = match instruction {
            Instruction::Branch(_, a, b, _) | Instruction::Load(a, _, b) => vec![a, b],
            Instruction::Emit(from) => vec![from],
            other => other.computation().map_or(Vec::new(), |(_, to, a, b)| vec![to, a, b]),
        };
        for register in used {
            uses[usize::from(register)] += weight;
        }
    }
    let is_variable = |it: &Register| uses[usize::from(*it)] > 0 && !constants.contains(it);
    let mut all = Vec::from_iter((0..=Register::MAX).filter(is_variable));
    all.sort_by_key(|&register| Reverse(uses[usize::from(register)]));
    all
}

fn in_memory(register: Register) -> Place {
    Place::Memory(REGISTERS, 8 * i32::from(register))
}

/// `None` for a jump that is always made.
fn condition(outcomes: Outcomes) -> Option<Condition> {
    match outcomes {
        Outcomes::LESS => Some(Condition::Less),
        Outcomes::EQUAL => Some(Condition::Equal),
        Outcomes::AT_MOST => Some(Condition::AtMost),
        Outcomes::GREATER => Some(Condition::Greater),
        Outcomes::UNEQUAL => Some(Condition::Unequal),
        Outcomes::AT_LEAST => Some(Condition::AtLeast),
        _ => None,
    }
}

impl Compiler<'_> {
    fn enter(&mut self) {
        for register in CALLEE_SAVED.into_iter().chain([RSI]) {
            self.code.push(register);
        }
        for (register, offset) in [(STEPS_LEFT, 16), (END, 8), (OUT, 0)] {
            self.code.binary(LOAD, register, Place::Memory(RSI, offset));
        }
        for &(register, home) in &self.homes {
            self.code.binary(LOAD, home, in_memory(register));
        }
        self.code.unary(JUMP_TO, RDX);
    }

    /// The stop at the end comes first, so that the last instruction runs into it.
    fn leave(&mut self) {
        let (exit, last) = (self.code.label(), self.stops.len() - 1);
        self.code.place(self.stops[last]);
        self.code.set(RAX, last as i64);
        self.code.place(exit);
        for &(register, home) in &self.homes {
            self.code.binary(STORE, home, in_memory(register));
        }
        self.code.pop(RCX);
        self.code.binary(STORE, OUT, Place::Memory(RCX, 0));
        self.code.binary(STORE, STEPS_LEFT, Place::Memory(RCX, 16));
        for register in CALLEE_SAVED.into_iter().rev() {
            self.code.pop(register);
        }
        self.code.ret();
        for (at, &stop) in self.stops[..last].iter().enumerate() {
            self.code.place(stop);
            self.code.set(RAX, at as i64);
            self.code.jump(None, exit);
        }
    }

    fn place_of(&self, register: Register) -> Place {
        let home = self.homes.iter().find(|(held, _)| *held == register);
        home.map_or(in_memory(register), |&(_, home)| Place::Register(home))
    }

    fn with(&mut self, operation: Binary, scratch: Gpr, register: Register) {
        self.code.binary(operation, scratch, self.place_of(register));
    }

    /// A register of the processor that holds the value, which must not be changed.
    fn held(&mut self, register: Register) -> Gpr {
        if let Place::Register(home) = self.place_of(register) {
            return home;
        }
        self.with(LOAD, RAX, register);
        RAX
    }

    fn constant(&self, register: Register) -> Option<i64> {
        self.constants.contains(&register).then(|| self.program.registers[usize::from(register)])
    }

    fn instruction(&mut self, at: usize, instruction: Instruction) {
        let stop = self.stops[at];
        match instruction {
            Instruction::Branch(Outcomes::ALL, .., to) if to <= at => {
                self.code.immediate(Immediate::Sub, STEPS_LEFT, self.program.costs[at].into());
                self.code.jump(Some(Condition::NotNegative), self.starts[to]);
                self.code.jump(None, self.stops[to]);
            }
            Instruction::Branch(Outcomes::ALL, .., to) => self.code.jump(None, self.starts[to]),
            Instruction::Branch(outcomes, a, b, to) if to > at && condition(outcomes).is_some() => {
                let a = self.held(a);
                self.with(CMP, a, b);
                self.code.jump(condition(outcomes), self.starts[to]);
            }
            Instruction::Emit(from) => {
                // What can be multiplied by 4 is surely an atom.
                let value = self.held(from);
                self.code.scale(RCX, Place::Register(value), 4);
                self.code.jump(Some(Condition::Overflow), stop);
                self.code.binary(CMP, OUT, Place::Register(END));
                self.code.jump(Some(Condition::AboveOrEqual), stop);
                self.code.binary(STORE, value, Place::Memory(OUT, 0));
                self.code.immediate(Immediate::Add, OUT, 8);
            }
            Instruction::Load(to, table, index) => {
                let table = &self.program.tables[usize::from(table)];
                self.with(LOAD, RAX, index);
                self.stop_unless_below(RAX, i32::try_from(table.len()).unwrap_or(0), stop);
                self.code.set(RCX, table.as_ptr().expose_provenance() as i64);
                self.code.load_entry();
                self.with(STORE, RAX, to);
            }
            Instruction::Hurry(_) => {}
            _ if let Some((function, to, a, b)) = instruction.computation() => {
                self.with(LOAD, RAX, a);
                self.compute(function, (a, b), stop);
                self.with(STORE, RAX, to);
            }
            _ => self.code.jump(None, stop),
        }
    }

    /// It stops for a negative number too.
    fn stop_unless_below(&mut self, register: Gpr, bound: i32, stop: Label) {
        self.code.immediate(Immediate::Cmp, register, bound);
        self.code.jump(Some(Condition::AboveOrEqual), stop);
    }

    /// Applies a function to `rax`, which holds `a`, and to `b`.
    fn compute(&mut self, function: Function, (a, b): (Register, Register), stop: Label) {
        let operator = match function {
            Function::Operator(operator) => operator,
            Function::Min | Function::Max => {
                self.with(CMP, RAX, b);
                let take = if function == Function::Min { LOAD_IF_GREATER } else { LOAD_IF_LESS };
                return self.with(take, RAX, b);
            }
            _ => return self.code.jump(None, stop),
        };
        match operator {
            // This is how an assignment is written.
            Operator::Add if self.constant(b) == Some(0) => {}
            Operator::Add => self.checked(ADD, b, stop),
            Operator::Sub => self.checked(SUB, b, stop),
            Operator::Mul => self.checked(IMUL, b, stop),
            Operator::And => self.with(AND, RAX, b),
            Operator::Or => self.with(OR, RAX, b),
            Operator::Xor => self.with(XOR, RAX, b),
            Operator::Shr => {
                self.with(LOAD, RCX, b);
                self.stop_unless_below(RCX, 64, stop);
                self.code.unary(SAR, RAX);
            }
            Operator::Shl => {
                self.with(LOAD, RCX, b);
                self.stop_unless_below(RCX, 63, stop);
                self.code.unary(SHL, RAX);
                self.code.binary(LOAD, RDX, Place::Register(RAX));
                self.code.unary(SAR, RDX);
                self.with(CMP, RDX, a);
                self.code.jump(Some(Condition::Unequal), stop);
            }
            Operator::FloorDiv | Operator::Mod => self.divide(operator == Operator::Mod, b, stop),
            Operator::Div | Operator::Pow => self.code.jump(None, stop),
        }
    }

    fn checked(&mut self, operation: Binary, b: Register, stop: Label) {
        self.with(operation, RAX, b);
        self.code.jump(Some(Condition::Overflow), stop);
    }

    /// By a positive divisor only, so the processor's division cannot trap.
    fn divide(&mut self, wants_remainder: bool, b: Register, stop: Label) {
        if let Some(power) = self.constant(b).filter(|&it| it > 0 && it.count_ones() == 1) {
            if !wants_remainder {
                return self.code.shift_down(RAX, power.ilog2() as u8);
            }
            self.code.set(RCX, power - 1);
            return self.code.binary(AND, RAX, Place::Register(RCX));
        }
        self.with(LOAD, RCX, b);
        self.code.immediate(Immediate::Cmp, RCX, 0);
        self.code.jump(Some(Condition::AtMost), stop);
        self.code.extend_sign();
        self.code.unary(IDIV, RCX);
        // Python rounds down, so a negative remainder gains the divisor and the quotient loses 1.
        if wants_remainder {
            self.code.binary(LOAD, RAX, Place::Register(RDX));
            self.code.shift_down(RDX, 63);
            self.code.binary(AND, RDX, Place::Register(RCX));
        } else {
            self.code.shift_down(RDX, 63);
        }
        self.code.binary(ADD, RAX, Place::Register(RDX));
    }
}
