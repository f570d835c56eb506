//! One heap at a time, for codes that leave at most two heaps.
//!
//! The first pairs are marked one by one, which finds most values. A vector scan of the other pairs
//! finds those still missing, or shows which is the mex.

use boyi_core::Cpu;

use super::kernels::find_pair;
use super::planes::LANES;
use super::sieve::{Sieve, Splits};
use crate::code::Code;
use crate::store::Cell;

#[derive(Clone)]
pub(super) struct Direct {
    pub cpu: Cpu,
    /// The amounts that leave no heap, one heap and two heaps.
    clearing: Vec<usize>,
    pub shrinking: Vec<usize>,
    pub splitting: Vec<usize>,
    unequal: bool,
    seen: Vec<bool>,
    pub work: u64,
}

impl Direct {
    pub fn new(code: &Code, cpu: Cpu) -> Self {
        let [clearing, shrinking, splitting] = [0, 1, 2].map(|parts| code.amounts_leaving(parts));
        Self {
            cpu,
            clearing,
            shrinking,
            splitting,
            unequal: code.unequal,
            seen: Vec::new(),
            work: 0,
        }
    }

    /// One more than the largest first heap of a split of `total`.
    fn firsts_end(&self, total: usize) -> usize {
        total.saturating_sub(self.unequal.into()) / 2 + 1
    }

    /// How many pairs of each total are marked, when the values are below `range`.
    pub fn marked_pairs(&self, range: usize) -> usize {
        (8 * range / self.splitting.len() + 1).next_multiple_of(LANES)
    }

    /// The work of one heap with a sieve. It is an estimate, so that it does not depend on the threads.
    pub fn sifting_work(&self, heap: usize, range: usize) -> u64 {
        let marked = self.marked_pairs(range).min(heap / 2);
        (200 + self.splitting.len() * (2 * marked + heap / 16)) as u64
    }

    /// Marks the options of `heap` that leave nothing, or that split off less than `scan_from` and leave a heap in `known`.
    fn mark_first<T: Cell>(&mut self, known: &[T], heap: usize, range: usize, scan_from: usize) {
        self.seen.clear();
        self.seen.resize(range, false);
        self.seen[0] = self.clearing.contains(&heap);
        for &amount in self.splitting.iter().take_while(|&&amount| amount < heap) {
            let total = heap - amount;
            let (least, end) =
                (total.saturating_sub(known.len()) + 1, self.firsts_end(total).min(scan_from));
            if least < end {
                mark(&known[least..end], &known[total + 1 - end..=total - least], &mut self.seen);
            }
        }
    }

    /// The value of the next heap. All values so far are below `range`, a power of two.
    pub fn next_value<T: Cell>(&mut self, values: &[T], range: usize) -> usize {
        let scan_from = self.marked_pairs(range);
        self.mark_first(values, values.len(), range, scan_from);
        self.work += (self.splitting.len() * (2 * scan_from.min(values.len() / 2) + 10)) as u64;
        let mut value = 0;
        while value < range && (self.seen[value] || self.has_option(values, value, scan_from)) {
            value += 1;
        }
        value
    }

    /// The least value that no move from `heap` reaches by leaving heaps in `known`, which `sieve` holds. That
    /// may lack the last heaps before `heap`, but fewer than are marked.
    pub fn sifted_value<T: Cell>(
        &mut self,
        known: &[T],
        heap: usize,
        range: usize,
        sieve: &Sieve,
    ) -> usize {
        let scan_from = self.marked_pairs(range);
        self.mark_first(known, heap, range, scan_from);
        for &amount in self.shrinking.iter().filter(|&&amount| amount < heap) {
            if let Some(value) = known.get(heap - amount) {
                self.seen[value.index()] = true;
            }
        }
        let totals = self.splitting.iter().filter_map(|&amount| heap.checked_sub(amount));
        let splits =
            Vec::from_iter(totals.map(|total| Splits { total, end: self.firsts_end(total) }));
        sieve.mex(self.cpu, known, &splits, scan_from, &mut self.seen)
    }

    /// Whether the heap after `values` has a move to `value` that leaves a heap of `late` or more.
    pub fn has_late_option<T: Cell>(&self, values: &[T], late: usize, value: usize) -> bool {
        let heap = values.len();
        let is_late = |&&amount: &&usize| late + amount <= heap;
        for amount in self.splitting.iter().take_while(is_late) {
            let total = heap - amount;
            if (late..total)
                .any(|larger| (values[larger] ^ values[total - larger]).index() == value)
            {
                return true;
            }
        }
        self.shrinking
            .iter()
            .take_while(is_late)
            .any(|amount| values[heap - amount].index() == value)
    }

    /// Whether the heap after `values` can shrink to `value`, or split to it with a smaller heap
    /// of `scan_from` or more.
    pub fn has_option<T: Cell>(&mut self, values: &[T], value: usize, scan_from: usize) -> bool {
        let heap = values.len();
        let Some(value) = T::holding(value) else { return false };
        if self.shrinking.iter().any(|&amount| amount < heap && values[heap - amount] == value) {
            return true;
        }
        // Taking turns keeps an amount that cannot give the value from costing a whole scan.
        let (mut from, mut stretch) =
            (scan_from, if self.splitting.len() == 1 { heap } else { 512 });
        while 2 * from <= heap {
            for &amount in self.splitting.iter().take_while(|&&amount| amount < heap) {
                let total = heap - amount;
                let firsts = from..self.firsts_end(total).clamp(from, from + stretch);
                let found = find_pair(self.cpu, values, total, firsts.clone(), value);
                self.work += 40 + (found.unwrap_or(firsts.end) - from) as u64 / 16;
                if found.is_some() {
                    return true;
                }
            }
            (from, stretch) = (from + stretch, 2 * stretch);
        }
        false
    }
}

/// Marks the XOR of each of `rising` with its mirror image in `falling`. `seen` has a power of two of places.
fn mark<T: Cell>(rising: &[T], falling: &[T], seen: &mut [bool]) {
    // The mask spares a check of each index, and whole chunks let the XORs be done as vectors.
    let Some(mask) = seen.len().checked_sub(1) else { return };
    let (chunks, rest) = rising.as_chunks::<8>();
    let (other_rest, other_chunks) = falling.as_rchunks::<8>();
    for (chunk, other) in chunks.iter().zip(other_chunks.iter().rev()) {
        for at in 0..8 {
            seen[(chunk[at] ^ other[7 - at]).index() & mask] = true;
        }
    }
    for (&first, &second) in rest.iter().zip(other_rest.iter().rev()) {
        seen[(first ^ second).index() & mask] = true;
    }
}
