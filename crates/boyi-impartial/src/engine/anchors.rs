//! Chooses the common heaps whose splits are tried first as witnesses of rare values.
//!
//! The floats here only choose where to look first. What the anchors miss is scanned for, so no
//! value depends on them.

use super::planes::{LANES, Partners, QUAD_INDICES};
use super::space::Space;
use crate::sequence::store::Cell;

/// The latest heaps that stand for those to come.
const SAMPLE: usize = 4096;
/// Anchors of one value are taken this many at a time.
const BATCH: usize = 4;
/// The cycles that one anchor costs per block, and that one missed witness costs.
const ANCHOR_COST: f32 = 6.0;
const MISS_COST: f32 = 250.0;

/// For each quad of rare indices, its anchors, at most `reach` behind the heap after `values`.
pub(super) fn choose<T: Cell>(
    values: &[T],
    space: &Space,
    splitting: &[usize],
    reach: usize,
) -> Vec<Partners> {
    let (len, indices) = (values.len(), space.indices());
    let sample = len - (len / 2).min(SAMPLE)..len;
    let share = 1.0 / sample.len() as f32;
    let mut frequency = vec![0.0f32; indices];
    let mut needed = vec![0.0f32; indices + 1];
    for heap in sample {
        if let Some(index) = space.common_index(heap, values[heap].index()) {
            frequency[index] += share;
            needed[values[heap].index() - index] += share;
        }
    }
    // A heap with k rare values below its own needs a witness of each index below k.
    (0..indices).rev().for_each(|index| needed[index] += needed[index + 1]);
    let hit: Vec<f32> = frequency
        .iter()
        .map(|chance| 1.0 - (0..BATCH).fold(1.0, |miss, _| miss * (1.0 - chance)))
        .collect();

    // An anchor stays below half the heap, so the two heaps of its split differ.
    let mut candidates = vec![Vec::new(); indices];
    for (heap, value) in values.iter().enumerate().take(reach.min(len / 2)).skip(1) {
        if let Some(index) = space.common_index(heap, value.index()) {
            let distances = splitting.iter().take(4).map(|amount| heap + amount);
            candidates[index].extend(distances.filter(|&distance| distance < reach.min(len / 2)));
        }
    }
    let for_quad = |first: usize| {
        let costs = std::array::from_fn(|at| LANES as f32 * MISS_COST * needed[first + at + 1]);
        choose_greedily(first, costs, &hit, &candidates)
    };
    (0..indices).step_by(QUAD_INDICES).map(for_quad).collect()
}

/// Adds the anchors that save most, while they save more than they cost. `costs` holds what the
/// misses of the indices from `first` on cost per block.
fn choose_greedily(
    first: usize,
    mut costs: [f32; QUAD_INDICES],
    hit: &[f32],
    candidates: &[Vec<usize>],
) -> Partners {
    let mut anchors = Partners::default();
    let mut unused: Vec<_> = candidates.iter().map(|distances| distances.chunks(BATCH)).collect();
    let saving = |costs: &[f32; QUAD_INDICES], index: usize| -> u32 {
        costs.iter().enumerate().map(|(at, cost)| cost * hit[(first + at) ^ index]).sum::<f32>()
            as u32
    };
    // Savings only fall, so one that is still the largest when refreshed is the best.
    let mut best: std::collections::BinaryHeap<_> =
        (0..hit.len()).map(|index| (saving(&costs, index), index)).collect();
    while let Some((stale, index)) =
        best.pop().filter(|&(saving, _)| saving as f32 > ANCHOR_COST * BATCH as f32)
    {
        let fresh = saving(&costs, index);
        if fresh < stale - stale / 16 {
            best.push((fresh, index));
        } else if let Some(distances) = unused[index].next() {
            distances.iter().for_each(|&distance| anchors.push(distance, index));
            let taken = distances.len() as f32 / BATCH as f32;
            costs
                .iter_mut()
                .enumerate()
                .for_each(|(at, cost)| *cost *= 1.0 - taken * hit[(first + at) ^ index]);
            best.push((fresh, index));
        }
    }
    anchors
}
