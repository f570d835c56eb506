//! The positions that wait for their turn.

use std::ops::Range;

use boyi_core::{Budget, Reservation, Result};

/// Positions end to end. Each is followed by a fixed number of notes, and by the length of both.
pub(super) struct Stack {
    numbers: Vec<u64>,
    notes: usize,
    /// Room for sorting: the size of each position, and where it ends.
    order: Vec<(i64, usize)>,
    memory: Reservation,
}

impl Stack {
    pub fn new(budget: &Budget) -> Self {
        Self::with_notes(0, budget)
    }

    pub fn with_notes(notes: usize, budget: &Budget) -> Self {
        Self { numbers: Vec::new(), notes, order: Vec::new(), memory: budget.empty_reservation() }
    }

    /// A measure that grows with each position.
    #[inline]
    pub fn height(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub fn push(&mut self, position: &[u64]) -> Result<()> {
        self.memory.make_room(&mut self.numbers, position.len() + 1)?;
        self.numbers.extend_from_slice(position);
        self.numbers.push(position.len() as u64);
        Ok(())
    }

    #[inline]
    pub fn push_noted(&mut self, position: &[u64], notes: &[u64; 2]) -> Result<()> {
        self.memory.make_room(&mut self.numbers, position.len() + 3)?;
        self.numbers.extend(position.iter().copied());
        self.numbers.extend([notes[0], notes[1], position.len() as u64 + 2]);
        Ok(())
    }

    /// Those of the position on top.
    #[inline]
    pub fn notes(&self) -> &[u64] {
        &self.numbers[self.height() - 1 - self.notes..self.height() - 1]
    }

    #[inline]
    pub fn truncate(&mut self, height: usize) {
        self.numbers.truncate(height);
    }

    /// The numbers of the position that was on top at that height.
    #[inline]
    fn position(&self, height: usize) -> &[u64] {
        &self.numbers[self.below(height).start..height - 1 - self.notes]
    }

    /// Where that position lies, with its notes.
    #[inline]
    fn below(&self, height: usize) -> Range<usize> {
        height - 1 - self.numbers[height - 1] as usize..height - 1
    }

    #[inline]
    pub fn top(&self) -> Option<&[u64]> {
        (self.height() > 0).then(|| self.position(self.height()))
    }

    #[inline]
    pub fn pop(&mut self) {
        self.numbers.truncate(self.below(self.height()).start);
    }

    /// Puts the smallest of the positions above `height` on top, since each of them helps the next.
    pub fn sort_above(&mut self, height: usize) -> Result<()> {
        let (mut end, full) = (self.height(), self.height());
        self.order.clear();
        while end > height {
            let span = self.below(end);
            // Rules may use negative numbers.
            let numbers = self.position(end).iter();
            let size = numbers.fold(0i64, |size, &number| size.saturating_add(number as i64));
            self.memory.make_room(&mut self.order, 1)?;
            self.order.push((size, end));
            end = span.start;
        }
        if self.order.is_sorted_by(|upper, lower| upper.0 < lower.0) {
            return Ok(());
        }
        self.order.sort_unstable_by(|a, b| b.cmp(a));
        self.memory.make_room(&mut self.numbers, full - height)?;
        for nth in 0..self.order.len() {
            let end = self.order[nth].1;
            self.numbers.extend_from_within(self.below(end).start..end);
        }
        self.numbers.drain(height..full);
        Ok(())
    }
}
