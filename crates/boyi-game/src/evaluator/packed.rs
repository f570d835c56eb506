//! Cells by hash, for positions whose numbers fit in 128 bits together. Finding one reads one place
//! in memory, where a list that is stored elsewhere takes three.

use std::hash::BuildHasher;

use boyi_core::{Budget, Reservation, Result};
use hashbrown::{DefaultHashBuilder, HashTable};

/// Fewer numbers take less room as they are.
const SHORTEST: usize = 3;
const LONGEST: usize = 30;
/// The rest of a key holds the length.
const BITS: usize = 120;

/// The numbers in fields of equal width, below their count. As halves, it needs no padding.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Key([u64; 2]);

fn width(len: usize) -> u32 {
    (BITS as u8 / len as u8).into()
}

impl Key {
    #[inline]
    pub fn of(position: &[u64]) -> Option<Self> {
        if !(SHORTEST..=LONGEST).contains(&position.len()) {
            return None;
        }
        let (width, mut bits, mut all) = (width(position.len()) % u64::BITS, 0u128, 0);
        for &number in position {
            bits = bits << width | u128::from(number);
            all |= number;
        }
        bits |= (position.len() as u128) << BITS;
        (all >> width == 0).then_some(Self([bits as u64, (bits >> 64) as u64]))
    }

    pub fn position(self) -> Vec<u64> {
        let bits = u128::from(self.0[1]) << 64 | u128::from(self.0[0]);
        let len = (bits >> BITS) as usize;
        let field = |nth| (bits >> (nth as u32 * width(len))) as u64 & ((1 << width(len)) - 1);
        (0..len).rev().map(field).collect()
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
            let largest = (1 << width(len)) - 1;
            let mut position = Vec::from_iter((0..len as u64).map(|nth| largest - nth % 16));
            assert_eq!(Key::of(&position).unwrap().position(), position);
            position[len / 2] = largest + 1;
            assert!(Key::of(&position).is_none());
        }
    }
}
