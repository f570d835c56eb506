//! Collects moves: all are counted, the first few are kept.

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::budget::{Budget, Reservation};
use crate::error::Result;

/// What a kept move costs with its description, and each of its numbers with its word.
const MOVE_BYTES: u64 = 400;
const NUMBER_BYTES: u64 = 32;

/// Machine words as numbers of any size.
pub fn widened(numbers: &[u64]) -> Vec<UBig> {
    numbers.iter().map(|&number| number.into()).collect()
}

/// The moves found so far. A move is what it leaves of one component.
#[derive(Debug)]
pub struct Found {
    count: Option<UBig>,
    wanted: usize,
    /// The moves that were kept.
    pub listed: Vec<Vec<UBig>>,
    /// The component that each is made in.
    pub components: Vec<usize>,
    component: usize,
    memory: Reservation,
}

impl Found {
    /// Keeps at most `wanted` moves.
    pub fn new(wanted: usize, budget: &Budget) -> Self {
        Self {
            count: Some(UBig::ZERO),
            wanted,
            listed: Vec::new(),
            components: Vec::new(),
            component: 0,
            memory: budget.empty_reservation(),
        }
    }

    /// Forgets the moves so far.
    pub fn clear(&mut self) {
        self.count = Some(UBig::ZERO);
        self.listed.clear();
        self.components.clear();
        // Giving memory back cannot fail.
        let _ = self.memory.resize(0);
    }

    /// Says that the next moves are made in this component of a sum.
    pub fn enter(&mut self, component: usize) {
        self.component = component;
    }

    /// How many more moves would be kept.
    pub fn room(&self) -> usize {
        self.wanted - self.listed.len()
    }

    /// Whether no move was asked for, so that none is worth a search of its own.
    pub fn wants_none(&self) -> bool {
        self.wanted == 0
    }

    /// The number of moves, unless some are out of reach.
    pub fn count(&self) -> Option<UBig> {
        self.count.clone()
    }

    /// Counts one move, and builds it if it is kept.
    pub fn add(&mut self, build: impl FnOnce() -> Vec<UBig>) -> Result<()> {
        self.add_many(UBig::ONE, std::iter::once_with(build))
    }

    /// Counts one move that the plain rules gave.
    pub fn add_small(&mut self, after: &[u64]) -> Result<()> {
        self.add(|| widened(after))
    }

    /// Counts `count` moves, of which `moves` gives as many as there is room for.
    pub fn add_many(&mut self, count: UBig, moves: impl Iterator<Item = Vec<UBig>>) -> Result<()> {
        if let Some(total) = &mut self.count {
            *total += count;
        }
        for after in moves.take(self.room()) {
            let numbers: u64 = after.iter().map(|it| NUMBER_BYTES + it.bit_len() as u64).sum();
            self.memory.grow(MOVE_BYTES + numbers)?;
            self.listed.push(after);
            self.components.push(self.component);
        }
        Ok(())
    }

    /// Notes that there may be moves which are out of reach.
    pub fn lose_count(&mut self) {
        self.count = None;
    }
}
