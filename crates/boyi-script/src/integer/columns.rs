//! Runs many rounds of a loop at once, one instruction at a time over a column of values.
//!
//! This needs rounds that are independent but for a counter. Only whole rounds are committed: the
//! one that leaves the loop, and any that is unusual, are left to the register machine.

use std::ops::Range;

use super::instruction::{
    Function, Instruction, MOST_ATOMS, MOST_STEPS, Outcomes, Register, entry,
};
use crate::atom::Atom;
use crate::operator::Operator;

const LANES: usize = 128;
/// Shorter loops are faster round by round.
const FEWEST_ROUNDS: usize = 6;
const LIMIT: u64 = Atom::FIRST_OBJECT as u64;

pub struct Loop {
    /// Without the step of the counter and the jump back.
    body: Range<usize>,
    counter: Register,
    step: Register,
    direction: i64,
    invariants: Vec<Register>,
    /// The place and the register of each `Emit`.
    emits: Vec<(usize, Register)>,
    last_rounds: usize,
    entries_to_skip: u8,
}

impl Loop {
    /// The place of the jump back, and the steps that a round counts for.
    pub fn round(&self) -> (usize, usize) {
        (self.body.end + 1, self.body.len())
    }

    /// `span` ends with the jump back. `live` holds the variables that outlast a round.
    pub fn plan(all: &[Instruction], span: Range<usize>, live: &[Register]) -> Option<Self> {
        let body = span.start..span.end.checked_sub(2).filter(|&end| end > span.start)?;
        let (counter, step, direction) = match all[body.end] {
            Instruction::Add(to, from, step) if to == from => (to, step, 1),
            Instruction::Sub(to, from, step) if to == from => (to, step, -1),
            _ => return None,
        };
        let (mut written, mut invariants, mut emits) = (vec![counter], Vec::new(), Vec::new());
        for at in body.clone() {
            match all[at] {
                Instruction::Branch(_, a, b, to) if to > at && to != body.end + 1 => {
                    invariants.extend([a, b])
                }
                Instruction::Emit(from) => {
                    invariants.push(from);
                    emits.push((at, from));
                }
                other => {
                    let (to, a, b) = match other {
                        Instruction::Load(to, _, index) => (to, index, index),
                        _ => other.computation().map(|(_, to, a, b)| (to, a, b))?,
                    };
                    if written.contains(&to) || live.contains(&to) || to == a || to == b {
                        return None;
                    }
                    written.push(to);
                    invariants.extend([a, b]);
                }
            }
        }
        invariants.retain(|register| !written.contains(register));
        invariants.sort_unstable();
        invariants.dedup();
        let is_independent = live.contains(&counter) && !written.contains(&step);
        is_independent.then_some(Self {
            body,
            counter,
            step,
            direction,
            invariants,
            emits,
            last_rounds: 0,
            entries_to_skip: 0,
        })
    }
}

#[derive(Clone)]
struct Column {
    values: [i64; LANES],
    /// No value is larger in magnitude, and this is below `LIMIT`.
    bound: u64,
    /// So many of the first values equal `values[0]`.
    uniform: usize,
}

pub struct Columns(Vec<Column>);

impl Columns {
    pub fn new(registers: usize) -> Self {
        Self(vec![Column { values: [0; LANES], bound: 0, uniform: 0 }; registers])
    }

    /// Returns the steps taken.
    #[inline]
    pub fn hurry(
        &mut self,
        plan: &mut Loop,
        all: &[Instruction],
        tables: &[Vec<i64>],
        registers: &mut [i64; 256],
        out: &mut Vec<Atom>,
    ) -> usize {
        if plan.entries_to_skip > 0 {
            plan.entries_to_skip -= 1;
            return 0;
        }
        let mut rounds = 0;
        while rounds * plan.body.len() < MOST_STEPS && out.len() < MOST_ATOMS {
            let expected = plan.last_rounds.checked_sub(rounds).unwrap_or(rounds);
            let lanes = (expected + 8).min(LANES);
            let done = self.run(plan, all, tables, registers, lanes, out).unwrap_or(0);
            rounds += done;
            if done < lanes {
                break;
            }
        }
        plan.last_rounds = rounds;
        plan.entries_to_skip = if rounds < FEWEST_ROUNDS { 16 } else { 0 };
        rounds * plan.body.len()
    }

    #[inline(never)]
    fn run(
        &mut self,
        plan: &Loop,
        all: &[Instruction],
        tables: &[Vec<i64>],
        registers: &mut [i64; 256],
        mut lanes: usize,
        out: &mut Vec<Atom>,
    ) -> Option<usize> {
        let first = Atom(registers[plan.counter as usize]).small()?;
        let step = registers[plan.step as usize].checked_mul(plan.direction)?;
        let last = Atom(first.checked_add(step.checked_mul(lanes as i64)?)?).small()?;
        let counter = &mut self.0[plan.counter as usize];
        (counter.bound, counter.uniform) = (first.abs().max(last.abs()) as u64, 0);
        let mut next = first;
        for value in &mut counter.values[..lanes] {
            *value = next;
            next = next.wrapping_add(step);
        }
        for &register in &plan.invariants {
            let (column, value) =
                (&mut self.0[register as usize], Atom(registers[register as usize]).small()?);
            if column.uniform < lanes || column.values[0] != value {
                column.values[..lanes].fill(value);
                (column.bound, column.uniform) = (value.unsigned_abs(), lanes);
            }
        }
        // For each lane, the instruction up to which it skips, and the emits that it has skipped.
        let mut skips: Option<[(u16, u16); LANES]> = None;
        for at in plan.body.clone() {
            let Instruction::Branch(outcomes, a, b, to) = all[at] else {
                if let Some((function, to, a, b)) = all[at].computation() {
                    self.compute(function, [to, a, b].map(usize::from), lanes)?;
                } else if let Instruction::Load(to, table, index) = all[at] {
                    self.load(&tables[table as usize], [to, index].map(usize::from), lanes)?;
                }
                continue;
            };
            let (a, b) = (&self.0[a as usize].values[..lanes], &self.0[b as usize].values[..lanes]);
            if to > plan.body.end && skips.is_none() {
                lanes = first_admitted(outcomes, a, b).unwrap_or(lanes);
                continue;
            }
            let passed =
                plan.emits.iter().enumerate().filter(|(_, emit)| (at..to).contains(&emit.0));
            let passed =
                passed.map(|(nth, _)| 1u16.checked_shl(nth as u32)).sum::<Option<u16>>()?;
            let skips = skips.get_or_insert([(0, 0); LANES]);
            for (lane, ((&a, &b), skip)) in a.iter().zip(b).zip(skips).enumerate() {
                let is_taken = (usize::from(skip.0) <= at) & outcomes.admit(a, b);
                if to > plan.body.end && is_taken {
                    lanes = lane;
                    break;
                }
                *skip = if is_taken { (to as u16, skip.1 | passed) } else { *skip };
            }
        }
        let (start, width) = (out.len(), plan.emits.len());
        let column = |register: Register| &self.0[register as usize].values[..lanes];
        match (&plan.emits[..], skips) {
            (&[(_, a)], None) => out.extend(column(a).iter().map(|&a| Atom(a))),
            (&[(_, a), (_, b)], None) => {
                out.extend(column(a).iter().zip(column(b)).flat_map(|(&a, &b)| [Atom(a), Atom(b)]))
            }
            (emits, skips) => {
                out.resize(start + lanes * width, Atom(0));
                let mut end = start;
                for lane in 0..lanes {
                    let skipped = skips.as_ref().map_or(0, |skips| skips[lane].1);
                    for (nth, &(_, from)) in emits.iter().enumerate() {
                        out[end] = Atom(column(from)[lane]);
                        end += usize::from(skipped.unbounded_shr(nth as u32) & 1 == 0);
                    }
                }
                out.truncate(end);
            }
        }
        registers[plan.counter as usize] = first + step * lanes as i64;
        Some(lanes)
    }

    fn load(&mut self, table: &[i64], to_and_index: [usize; 2], lanes: usize) -> Option<()> {
        let [result, index] = self.0.get_disjoint_mut(to_and_index).ok()?;
        (result.bound, result.uniform) = (0, 0);
        for (to, &index) in result.values[..lanes].iter_mut().zip(&index.values) {
            *to = entry(table, index)?;
            result.bound |= to.unsigned_abs();
        }
        (result.bound < LIMIT).then_some(())
    }

    fn compute(&mut self, function: Function, [to, a, b]: [usize; 3], lanes: usize) -> Option<()> {
        let (before, rest) = self.0.split_at_mut(to);
        let (result, after) = rest.split_first_mut()?;
        let column = |at: usize| if at < to { &before[at] } else { &after[at - to - 1] };
        let (a, b) = (column(a), column(b));
        let (sum, product) = (a.bound + b.bound, a.bound.saturating_mul(b.bound));
        result.uniform = 0;
        let lanes = result.values[..lanes].iter_mut().zip(a.values.iter().zip(&b.values));
        // The bounds show that nothing wraps, so these loops need no checks.
        result.bound = match function {
            Function::Operator(Operator::Add) if sum < LIMIT => {
                lanes.for_each(|(to, (a, b))| *to = a.wrapping_add(*b));
                sum
            }
            Function::Operator(Operator::Sub) if sum < LIMIT => {
                lanes.for_each(|(to, (a, b))| *to = a.wrapping_sub(*b));
                sum
            }
            Function::Operator(Operator::Mul) if product < LIMIT => {
                lanes.for_each(|(to, (a, b))| *to = a.wrapping_mul(*b));
                product
            }
            _ => {
                let mut bound = 0;
                for (to, (a, b)) in lanes {
                    *to = function.apply(*a, *b)?;
                    bound |= to.unsigned_abs();
                }
                (bound < LIMIT).then_some(bound)?
            }
        };
        Some(())
    }
}

/// The values lie below `LIMIT`, so the sign of a difference compares them, which vectorises.
fn first_admitted(outcomes: Outcomes, a: &[i64], b: &[i64]) -> Option<usize> {
    let pairs = || a.iter().zip(b);
    let signs = match outcomes {
        Outcomes::LESS => pairs().fold(0, |signs, (a, b)| signs | a.wrapping_sub(*b)),
        Outcomes::AT_MOST => pairs().fold(0, |signs, (a, b)| signs | !b.wrapping_sub(*a)),
        Outcomes::GREATER => pairs().fold(0, |signs, (a, b)| signs | b.wrapping_sub(*a)),
        Outcomes::AT_LEAST => pairs().fold(0, |signs, (a, b)| signs | !a.wrapping_sub(*b)),
        _ => -1,
    };
    if signs < 0 { pairs().position(|(&a, &b)| outcomes.admit(a, b)) } else { None }
}
