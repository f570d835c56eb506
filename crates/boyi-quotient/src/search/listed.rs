//! The moves of the first heaps, kept for the many rounds in which the quotient grows.

use boyi_core::{Budget, Reservation, Result};

use crate::effort::Effort;
use crate::rules::HeapRules;

pub(super) struct Listed {
    /// For each heap, its moves end to end. Each opens with the number of heaps that it leaves.
    heaps: Vec<Vec<u64>>,
    memory: Reservation,
}

impl Listed {
    pub fn new(budget: &Budget) -> Self {
        Self { heaps: Vec::new(), memory: budget.empty_reservation() }
    }

    pub fn extend_to(
        &mut self,
        last: usize,
        rules: &mut dyn HeapRules,
        effort: &mut Effort,
    ) -> Result<()> {
        for heap in self.heaps.len()..=last {
            let mut numbers = Vec::new();
            let work = rules.for_each_move(heap, &mut |after| {
                numbers.push(after.len() as u64);
                numbers.extend_from_slice(after);
            })?;
            self.memory.grow(48 + 8 * numbers.capacity() as u64)?;
            self.heaps.push(numbers);
            effort.add(2 * work)?;
        }
        Ok(())
    }

    /// About how many steps it takes to go through the moves of a heap.
    pub fn size(&self, heap: usize) -> usize {
        self.heaps[heap].len()
    }

    /// What each move leaves.
    #[inline]
    pub fn moves(&self, heap: usize) -> impl Iterator<Item = &[u64]> {
        let mut numbers = &self.heaps[heap][..];
        std::iter::from_fn(move || {
            let count = *numbers.split_off_first()?;
            numbers.split_off(..count as usize)
        })
    }
}
