//! The periodicity theorem of Guy, Smith and Plambeck.
//!
//! Let a move take at most t counters and leave at most j heaps, with j ≥ 2. Suppose that in the
//! quotient of the heaps up to M = j(e + p) + t, with e ≥ 1, the heaps n and n + p have the same element
//! for e ≤ n ≤ M − p. Then that holds for all n ≥ e, and the quotient is the whole one.
//!
//! Proof. The largest heap that a move leaves of M + 1 has at least e + p counters, so it can give up p and keep
//! its element, and that of M + 1 − p can take on p. So the two heaps have options of the same classes.
//! With the element of the smaller, the larger adds nothing to what the checker has seen. And so on.

use boyi_sequence::{Code, Period, Proof};

use crate::monoid::Element;

/// What makes the moves of all large heaps alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Regularity {
    /// From this heap on, what may be taken and left does not depend on the heap.
    pub from: u64,
    /// The most counters that a move takes there.
    pub taken: u64,
    /// The most heaps that it leaves.
    pub parts: u64,
}

impl Regularity {
    /// That of a code. A rule against equal heaps has none, since a heap that gives up p may become equal to another.
    pub fn of_code(code: &Code) -> Option<Self> {
        let (taken, parts) = (code.largest_amount(), code.most_parts() as u64);
        (!code.unequal).then_some(Self { from: 0, taken, parts })
    }

    /// The M of the theorem.
    pub fn bound(self, Period { preperiod, period, .. }: Period) -> u64 {
        let by_moves = (self.parts.max(2) * (preperiod.max(1) + period)).saturating_add(self.taken);
        by_moves.max(self.from.saturating_add(period))
    }

    /// The period that the elements of the first heaps prove, if they prove one.
    pub(crate) fn proved(self, elements: &[Element]) -> Option<Period> {
        let last = elements.len().checked_sub(1).filter(|&last| last as u64 >= self.from)?;
        let longest = (last as u64).saturating_sub(self.taken) / self.parts.max(2);
        for period in 1..=longest as usize {
            let differs = |&heap: &usize| elements[heap] != elements[heap + period];
            let preperiod = (0..=last - period).rev().find(differs).map_or(0, |heap| heap + 1);
            let (preperiod, period) = (preperiod as u64, period as u64);
            let found = Period { preperiod, period, saltus: 0, proof: Some(Proof::Quotient) };
            if self.bound(found) <= last as u64 {
                return Some(found);
            }
        }
        None
    }
}
