//! Sums of heaps, in an order in which every move goes down.

/// The heaps, falling. So positions compare by their counts of the largest heap, then of the next, and so on.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position(Vec<usize>);

impl Position {
    pub fn add(&mut self, heap: usize) {
        self.0.insert(self.0.partition_point(|&other| other >= heap), heap);
    }

    pub fn heaps(&self) -> &[usize] {
        &self.0
    }

    pub fn count(&self, heap: usize) -> usize {
        self.0.iter().filter(|&&other| other == heap).count()
    }
}
