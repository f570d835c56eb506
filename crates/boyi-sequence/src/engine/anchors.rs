//! Chooses the common heaps whose splits are tried first as witnesses of rare values.
//!
//! The floats here only choose where to look first. What the anchors miss is scanned for, so no
//! value depends on them.
//!
//! Anchors of many different values miss far less than the best few.

use std::collections::BinaryHeap;

use super::planes::LANES;
use super::space::Space;
use crate::store::Cell;

/// The latest heaps that stand for those to come.
const SAMPLE: usize = 4096;
/// What one anchor costs for each plane of a block, and what one missed witness costs. The
/// second is fitted, and so also makes up for misses that come together.
const ANCHOR_COST: u32 = 10;
const MISS_COST: f32 = 6000.0;
/// Anchors of one value tend to miss together, so each counts this much of the one before.
const REPEAT_WORTH: f32 = 0.93;

/// The distance of an anchor, and its index.
pub(super) type Anchor = (usize, usize);

/// For each `N` rare indices, their anchors, at most `reach` behind the heap after `values`.
pub(super) fn choose<T: Cell, const N: usize>(
    values: &[T],
    space: &Space,
    splitting: &[usize],
    reach: usize,
) -> Vec<Vec<Anchor>> {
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
    for index in (0..indices).rev() {
        needed[index] += needed[index + 1];
    }

    // An anchor stays below half the heap, so the two heaps of its split differ.
    let end = reach.min(len / 2);
    let mut candidates = vec![Vec::new(); indices];
    for (heap, value) in values.iter().enumerate().take(end).skip(1) {
        if let Some(index) = space.common_index(heap, value.index()) {
            let distances = splitting.iter().take(4).map(|amount| heap + amount);
            candidates[index].extend(distances.filter(|&distance| distance < end));
        }
    }
    let for_group = |first: usize| {
        let costs = std::array::from_fn(|at| LANES as f32 * MISS_COST * needed[first + at + 1]);
        choose_greedily::<N>(first, costs, &frequency, &candidates)
    };
    (0..indices).step_by(N).map(for_group).collect()
}

/// Adds the anchor that saves most, while that is more than it costs. `costs` holds what the misses
/// of the indices from `first` on cost per block, and `candidates` the distances for each index.
fn choose_greedily<const N: usize>(
    first: usize,
    mut costs: [f32; N],
    frequency: &[f32],
    candidates: &[Vec<usize>],
) -> Vec<Anchor> {
    let mut anchors = Vec::new();
    let mut unused: Vec<_> = candidates.iter().map(|distances| (distances.iter(), 1.0)).collect();
    let saving = |costs: &[f32; N], index: usize, worth: f32| {
        let hits =
            costs.iter().enumerate().map(|(at, cost)| cost * frequency[(first + at) ^ index]);
        (worth * hits.sum::<f32>()) as u32
    };
    // Savings only fall, so one that has hardly fallen when refreshed is still about the best.
    let mut best: BinaryHeap<_> =
        (0..frequency.len()).map(|index| (saving(&costs, index, 1.0), index)).collect();
    while let Some((stale, index)) =
        best.pop().filter(|&(saving, _)| saving > ANCHOR_COST * N as u32 / 8)
    {
        let (distances, worth) = &mut unused[index];
        let fresh = saving(&costs, index, *worth);
        if fresh >= stale - stale / 8 {
            let Some(&distance) = distances.next() else { continue };
            anchors.push((distance, index));
            for (at, cost) in costs.iter_mut().enumerate() {
                *cost *= 1.0 - *worth * frequency[(first + at) ^ index];
            }
            *worth *= REPEAT_WORTH;
        }
        best.push((fresh, index));
    }
    anchors
}
