//! A finer monoid than a candidate: one that also counts some heaps.
//!
//! Each of its elements is judged by its least position, whose options have all been judged before. So it is
//! right on every position below the candidate's least failure, and on that too if it is least in its class.

use boyi_core::{Reservation, Result};

use super::candidate::{Candidate, too_large};
use super::listed::Listed;
use super::position::Position;
use crate::effort::Effort;
use crate::monoid::{Element, IDENTITY};

/// Counts some heaps together, exactly up to `index`, and from there modulo `period`.
pub(super) struct Counter {
    pub heaps: Vec<usize>,
    pub index: usize,
    pub period: usize,
}

/// An element of the candidate, and the readings of all counters as one number.
#[derive(Clone, Copy)]
pub(super) struct State {
    element: Element,
    readings: u32,
}

pub(super) const EMPTY: State = State { element: IDENTITY, readings: 0 };
const UNSEEN: u32 = u32::MAX;

pub(super) struct Refinement<'a> {
    base: &'a Candidate,
    /// For each heap that is counted, the readings after one more of it. For the others, nothing.
    ticks: Vec<Vec<u32>>,
    /// The number of each state that some position has.
    numbers: Vec<u32>,
    /// Those states, in the order of their least positions.
    pub states: Vec<State>,
    /// For each, the largest heap of that position, and the number of the others.
    pub least: Vec<(usize, u32)>,
    memory: Reservation,
}

impl<'a> Refinement<'a> {
    pub fn new(base: &'a Candidate, counters: &[Counter], effort: &mut Effort) -> Result<Self> {
        let sizes = counters.iter().map(|it| (it.index + it.period) as u64);
        let cells = sizes.fold(base.monoid.order() as u64, u64::saturating_mul);
        if cells > u64::from(UNSEEN / 2) {
            return Err(too_large());
        }
        let (readings, mut place) = (cells as usize / base.monoid.order(), 1);
        let counted: usize = counters.iter().map(|it| it.heaps.len()).sum();
        let memory = effort.budget.reserve(4 * (cells + readings as u64 * counted as u64))?;
        effort.add(cells as usize)?;
        let mut ticks = vec![Vec::new(); base.elements.len()];
        for &Counter { ref heaps, index, period } in counters {
            let size = index + period;
            let tick = |all: usize| {
                let wraps = all / place % size == size - 1;
                (if wraps { all - (period - 1) * place } else { all + place }) as u32
            };
            for &heap in heaps {
                if ticks[heap].is_empty() {
                    ticks[heap].extend(0..readings as u32);
                }
                for all in &mut ticks[heap] {
                    *all = tick(*all as usize);
                }
            }
            place *= size;
        }
        let mut numbers = vec![UNSEEN; cells as usize];
        numbers[0] = 0;
        let mut refinement =
            Self { base, ticks, numbers, states: vec![EMPTY], least: vec![(0, 0)], memory };
        refinement.generate(effort).map(|()| refinement)
    }

    fn generate(&mut self, effort: &mut Effort) -> Result<()> {
        for heap in 0..self.heaps() {
            if self.number(self.plus(EMPTY, heap)) != UNSEEN {
                continue;
            }
            let mut next = 0;
            while let Some(&state) = self.states.get(next) {
                let more = self.plus(state, heap);
                if self.number(more) == UNSEEN {
                    let cell = self.cell(more);
                    self.numbers[cell] = self.states.len() as u32;
                    self.memory.make_room(&mut self.states, 1)?;
                    self.memory.make_room(&mut self.least, 1)?;
                    self.states.push(more);
                    self.least.push((heap, next as u32));
                }
                next += 1;
            }
            effort.add(8 * next)?;
        }
        Ok(())
    }

    pub fn heaps(&self) -> usize {
        self.ticks.len()
    }

    #[inline]
    fn cell(&self, state: State) -> usize {
        state.readings as usize * self.base.monoid.order() + usize::from(state.element)
    }

    #[inline]
    pub fn number(&self, state: State) -> u32 {
        self.numbers[self.cell(state)]
    }

    #[inline]
    pub fn plus(&self, State { element, readings }: State, heap: usize) -> State {
        State {
            element: self.base.monoid.times(self.base.elements[heap], element),
            readings: self.ticks[heap].get(readings as usize).copied().unwrap_or(readings),
        }
    }

    /// The largest heap of which `position` has more than the least position of its class has.
    pub fn surplus(&self, position: &Position) -> Option<usize> {
        let state = position.heaps().iter().fold(EMPTY, |state, &heap| self.plus(state, heap));
        let mut number = self.number(state);
        for &heap in position.heaps() {
            let (largest, others) = self.least[number as usize];
            if number == 0 || largest != heap {
                return Some(heap);
            }
            number = others;
        }
        None
    }

    /// For each state, whether its least position has moves, and none to a state that loses.
    pub fn judge(&self, listed: &Listed, effort: &mut Effort) -> Result<Vec<bool>> {
        let mut memory = effort.budget.reserve(9 * self.states.len() as u64)?;
        // For each state, the different heaps of its least position, each with the state of the others.
        let (mut choices, mut starts) = (Vec::<(u32, State)>::new(), vec![0, 0]);
        let mut losing = vec![false];
        for &(largest, others) in &self.least[1..] {
            let (first, inherited) =
                (choices.len(), starts[others as usize]..starts[others as usize + 1]);
            memory.make_room(&mut choices, 1 + inherited.len())?;
            choices.push((largest as u32, self.states[others as usize]));
            for at in inherited {
                let (heap, rest) = choices[at];
                if heap != largest as u32 {
                    choices.push((heap, self.plus(rest, largest)));
                }
            }
            starts.push(choices.len());
            let mut looks = 0;
            let mut wins = |&(heap, rest): &(u32, State)| {
                listed.moves(heap as usize).any(|after| {
                    looks += 1;
                    let state =
                        after.iter().fold(rest, |state, &heap| self.plus(state, heap as usize));
                    losing[self.number(state) as usize]
                })
            };
            let is_losing = !choices[first..].iter().any(&mut wins);
            losing.push(is_losing);
            effort.add(30 + 8 * looks)?;
        }
        Ok(losing)
    }
}
