//! One heap at a time, for codes that leave at most two heaps.
//!
//! The first pairs are marked one by one, which finds most values. For each value still missing, a
//! vector scan of the other pairs either finds it or shows that it is the mex.

use boyi_core::Cpu;

use super::kernels::find_pair;
use crate::code::Code;
use crate::sequence::store::Cell;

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
        3 * range / self.splitting.len() + 16
    }

    /// The value of the next heap. All values so far are below `range`, a power of two.
    pub fn next_value<T: Cell>(&mut self, values: &[T], range: usize) -> usize {
        let heap = values.len();
        let scan_from = self.marked_pairs(range);
        self.seen.clear();
        self.seen.resize(range, false);
        self.seen[0] = self.clearing.contains(&heap);
        for &amount in self.splitting.iter().take_while(|&&amount| amount < heap) {
            let total = heap - amount;
            let firsts = &values[1..self.firsts_end(total).min(scan_from)];
            for (&first, &second) in firsts.iter().zip(values[..total].iter().rev()) {
                self.seen[(first ^ second).index()] = true;
            }
            self.work += 2 * firsts.len() as u64 + 10;
        }
        let mut value = 0;
        while value < range && (self.seen[value] || self.has_option(values, value, scan_from)) {
            value += 1;
        }
        value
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
