//! Chooses the counters that make a better candidate. Any choice is sound, and a good one saves rounds.

use boyi_core::Result;

use super::candidate::Candidate;
use super::listed::Listed;
use super::position::Position;
use super::reduction::reduce;
use super::refinement::{Counter, Refinement};
use crate::effort::Effort;
use crate::monoid::{Element, IDENTITY};

/// The class of the first heap that has a move, which is a Nim heap of 1.
const STAR: Element = 1;

/// The first guess for a last heap that fits no element, and has the identity for now.
pub(super) fn with_free_heap(
    base: &Candidate,
    listed: &Listed,
    effort: &mut Effort,
) -> Result<Candidate> {
    let counter = Counter { heaps: vec![base.elements.len() - 1], index: 2, period: 2 };
    let fine = Refinement::new(base, &[counter], effort)?;
    reduce(&fine, &fine.judge(listed, effort)?, effort)
}

/// A candidate that is right up to and including the least failure of `trial`.
pub(super) fn mended(
    trial: &Candidate,
    failure: &Position,
    listed: &Listed,
    effort: &mut Effort,
) -> Result<Candidate> {
    let mut counters: Vec<Counter> = Vec::new();
    loop {
        let fine = Refinement::new(trial, &counters, effort)?;
        let Some(heap) = fine.surplus(failure) else {
            return reduce(&fine, &fine.judge(listed, effort)?, effort);
        };
        let is_counted = counters.iter().any(|counter| counter.heaps.contains(&heap));
        let heaps = if is_counted { vec![heap] } else { heaps_like(trial, heap, listed) };
        let count: usize = heaps.iter().map(|&heap| failure.count(heap)).sum();
        let index = (count - 1).max(trial.index(trial.elements[heap]));
        // Nearly all periods are 2. A count that keeps rising points to another, so each even one gets its turn.
        let period = (index.saturating_sub(4) / 2 * 2).max(2);
        counters.push(Counter { heaps, index, period });
    }
}

/// The heaps that differ from `heap` by a Nim heap of 1 at most. They tend to stay alike, so one counter serves them.
fn heaps_like(trial: &Candidate, heap: usize, listed: &Listed) -> Vec<usize> {
    let element = trial.elements[heap];
    let twin = trial.monoid.times(element, STAR);
    let is_alike = |other: Element| other == element || (other == twin && twin != IDENTITY);
    // A heap without moves must keep the identity.
    (0..trial.elements.len())
        .filter(|&other| listed.size(other) > 0 && is_alike(trial.elements[other]))
        .collect()
}
