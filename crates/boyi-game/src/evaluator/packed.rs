//! Cells by hash, for positions whose numbers fit in 128 bits together. Finding one reads one place
//! in memory, where a list that is stored elsewhere takes three.

use std::hash::BuildHasher;

use boyi_core::{Budget, Reservation, Result};
use hashbrown::{DefaultHashBuilder, HashTable};

/// Fewer numbers take less room as they are.
const SHORTEST: usize = 3;
const LONGEST: usize = 30;
/// The rest of each half of a key holds how many numbers it has.
const BITS: u8 = 60;

/// The first half of the numbers and the second, each in fields of equal width.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key([u64; 2]);

fn width(count: usize) -> u8 {
    BITS / count as u8
}

#[inline(always)]
fn pack(numbers: &[u64]) -> Option<u64> {
    let (width, mut bits, mut all) = (width(numbers.len()), 0, 0);
    for &number in numbers {
        bits = bits << width | number;
        all |= number;
    }
    (all >> width == 0).then_some(bits | (numbers.len() as u64) << BITS)
}

fn unpack(bits: u64) -> impl Iterator<Item = u64> {
    let count = (bits >> BITS) as u8;
    let width = width(count.into());
    (0..count).rev().map(move |nth| bits >> (nth * width) & ((1 << width) - 1))
}

impl Key {
    #[inline]
    pub fn of(position: &[u64]) -> Option<Self> {
        if !(SHORTEST..=LONGEST).contains(&position.len()) {
            return None;
        }
        let (first, second) = position.split_at(position.len().div_ceil(2));
        Some(Self([pack(first)?, pack(second)?]))
    }

    pub fn position(self) -> Vec<u64> {
        self.0.into_iter().flat_map(unpack).collect()
    }

    #[inline]
    fn hash(self, hasher: &DefaultHashBuilder) -> u64 {
        hasher.hash_one((self.0[0], self.0[1]))
    }
}

pub(super) struct Packed<C> {
    table: HashTable<(Key, C)>,
    hasher: DefaultHashBuilder,
    memory: Reservation,
}

impl<C: Copy> Packed<C> {
    /// The least that one position takes.
    pub const BYTES: usize = size_of::<(Key, C)>() + 1;

    pub fn new(budget: &Budget) -> Self {
        let (table, hasher) = Default::default();
        Self { table, hasher, memory: budget.empty_reservation() }
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<C> {
        self.table.find(key.hash(&self.hasher), |entry| entry.0 == key).map(|entry| entry.1)
    }

    pub fn set(&mut self, key: Key, cell: C) -> Result<()> {
        let (hash, hasher) = (key.hash(&self.hasher), &self.hasher);
        if let Some(entry) = self.table.find_mut(hash, |entry| entry.0 == key) {
            entry.1 = cell;
            return Ok(());
        }
        let is_full = self.table.len() == self.table.capacity();
        if is_full {
            // The table doubles, and the old one lives until it is copied.
            self.memory.resize(3 * self.table.allocation_size() as u64)?;
        }
        self.table.insert_unique(hash, (key, cell), |entry| entry.0.hash(hasher));
        if is_full { self.memory.resize(self.table.allocation_size() as u64) } else { Ok(()) }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Key, C)> {
        self.table.iter().copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_gives_back_its_position() {
        for len in SHORTEST..=LONGEST {
            let largest = (1 << width(len.div_ceil(2))) - 1;
            let mut position = Vec::from_iter((0..len as u64).map(|nth| largest - nth % 16));
            assert_eq!(Key::of(&position).unwrap().position(), position);
            position[1] = largest + 1;
            assert!(Key::of(&position).is_none());
        }
    }
}
