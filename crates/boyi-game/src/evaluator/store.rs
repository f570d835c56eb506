//! What is known of each position: in an array where its numbers are small, and otherwise by hash.

use boyi_core::{Budget, Reservation, Result};

use super::packed::{Key, Packed};
use super::value::Mark;
use crate::interner::Interner;
use crate::source::FIRST_NUMBERED;

/// A parameter that starts small, such as the last move, gets this much room in the array.
const LEAST_SIDE: u64 = 8;

pub(super) struct Store<C> {
    /// The array holds the positions whose numbers are below these.
    pub sides: Vec<u64>,
    pub array: Vec<C>,
    array_memory: Reservation,
    /// The positions that are one numbered value, such as a string.
    numbered: Vec<C>,
    packed: Packed<C>,
    keys: Interner<u64>,
    cells: Vec<C>,
    memory: Reservation,
    budget: Budget,
}

#[inline]
fn index(sides: &[u64], position: &[u64]) -> Option<usize> {
    if position.len() != sides.len() || sides.is_empty() {
        return None;
    }
    let mut at = 0;
    for (&number, &side) in position.iter().zip(sides) {
        if number >= side {
            return None;
        }
        at = at * side + number;
    }
    Some(at as usize)
}

/// The place of a position that is one numbered value. A negative number is none.
#[inline]
fn number_of(position: &[u64]) -> Option<usize> {
    let &[only] = position else { return None };
    Some(only.wrapping_sub(FIRST_NUMBERED)).filter(|&at| at < 1 << 32).map(|at| at as usize)
}

impl<C: Copy + Eq + From<u8>> Store<C> {
    pub fn new(budget: &Budget) -> Self {
        Self {
            sides: Vec::new(),
            array: Vec::new(),
            array_memory: budget.empty_reservation(),
            numbered: Vec::new(),
            packed: Packed::new(budget),
            keys: Interner::new(budget),
            cells: Vec::new(),
            memory: budget.empty_reservation(),
            budget: budget.clone(),
        }
    }

    /// The least memory that one more position near `position` takes.
    pub fn bytes_near(&self, position: &[u64]) -> u64 {
        const HASHED: usize = 9;
        match index(&self.sides, position) {
            Some(_) => 0,
            None if Key::of(position).is_some() => Packed::<C>::BYTES as u64,
            None => (size_of_val(position) + size_of::<C>() + HASHED) as u64,
        }
    }

    #[inline]
    pub fn get(&self, position: &[u64]) -> C {
        if let Some(at) = index(&self.sides, position) {
            return self.array[at];
        }
        if let Some(at) = number_of(position) {
            return self.numbered.get(at).copied().unwrap_or(Mark::Unknown.cell());
        }
        if let Some(key) = Key::of(position) {
            return self.packed.get(key).unwrap_or(Mark::Unknown.cell());
        }
        self.keys.find(position).map_or(Mark::Unknown.cell(), |at| self.cells[at as usize])
    }

    #[inline]
    pub fn set(&mut self, position: &[u64], cell: C) -> Result<()> {
        // A game that counts upwards fills the array as it goes.
        if let (&[next], &[side]) = (position, &self.sides[..])
            && (side..side + 64).contains(&next)
        {
            self.cover(&[next + 1], u64::MAX);
        }
        if let Some(at) = index(&self.sides, position) {
            self.array[at] = cell;
        } else if let Some(at) = number_of(position) {
            let more = (at + 1).saturating_sub(self.numbered.len());
            self.memory.make_room(&mut self.numbered, more)?;
            self.numbered.resize(self.numbered.len() + more, Mark::Unknown.cell());
            self.numbered[at] = cell;
        } else if let Some(key) = Key::of(position) {
            self.packed.set(key, cell)?;
        } else if let Some(at) = self.keys.find(position) {
            self.cells[at as usize] = cell;
        } else {
            self.memory.make_room(&mut self.cells, 1)?;
            self.keys.insert(position)?;
            self.cells.push(cell);
        }
        Ok(())
    }

    /// Keeps the positions up to `corner` in the array, if that takes at most `most` cells.
    pub fn expect(&mut self, corner: &[u64], most: u64) {
        let side = |&number: &u64| number.saturating_add(1).max(LEAST_SIDE);
        self.cover(&Vec::from_iter(corner.iter().map(side)), most);
    }

    /// Extends the array to `sides`, if that takes at most `most` cells and leaves memory to spare.
    fn cover(&mut self, sides: &[u64], most: u64) {
        let old = |at: usize| self.sides.get(at).copied().unwrap_or(0);
        if (0..sides.len()).all(|at| sides[at] <= old(at)) {
            return;
        }
        // Growing by half at least keeps a run of rising positions linear.
        let grown =
            |at| if sides[at] > old(at) { sides[at].max(old(at) + old(at) / 2) } else { old(at) };
        let sides: Vec<u64> = (0..sides.len()).map(grown).collect();
        let cells = sides.iter().fold(1u64, |cells, &side| cells.saturating_mul(side));
        let bytes = cells.saturating_mul(size_of::<C>() as u64);
        // The second probe asks the system. The array itself is zeroed only where it is touched.
        let has_room = cells <= most
            && self.budget.reserve(bytes.saturating_mul(3)).is_ok()
            && self.budget.empty_reservation().allocate(&mut Vec::<C>::new(), cells).is_ok();
        if has_room && let Ok(memory) = self.budget.reserve(bytes) {
            self.array = self.rearranged(&sides, cells as usize);
            (self.sides, self.array_memory) = (sides, memory);
        }
    }

    /// All that is known, in an array with larger sides.
    fn rearranged(&self, sides: &[u64], cells: usize) -> Vec<C> {
        let unknown = Mark::Unknown.cell();
        let mut array = vec![unknown; cells];
        // A position in the old array may have a stale cell in the hash table, so that goes first.
        for (key, &cell) in (0..).zip(&self.cells) {
            if let Some(at) = index(sides, self.keys.get(key)) {
                array[at] = cell;
            }
        }
        for (key, cell) in self.packed.iter() {
            if let Some(at) = index(sides, &key.position()) {
                array[at] = cell;
            }
        }
        for (old_at, &cell) in self.array.iter().enumerate().filter(|it| *it.1 != unknown) {
            let (mut rest, mut at, mut stride) = (old_at as u64, 0, 1);
            for (old, new) in self.sides.iter().zip(sides).rev() {
                at += rest % old * stride;
                rest /= old;
                stride *= new;
            }
            array[at as usize] = cell;
        }
        array
    }
}
