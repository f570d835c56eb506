//! Finds a vertex without hashing, where the positions fill a good part of a box of small numbers.

use boyi_core::{Budget, Reservation};

use super::digraph::{NONE, filled};
use crate::interner::Interner;

const CELLS_PER_POSITION: usize = 16;
const FIRST_DUE: usize = 1 << 10;

/// A copy of the index of some positions. What it lacks is still found by hash.
pub(super) struct Grid {
    /// For each number of a position, how many bits it has.
    bits: Vec<u32>,
    vertices: Vec<u32>,
    /// How many more misses it takes until it is made anew.
    due: usize,
    _memory: Option<Reservation>,
}

impl Grid {
    pub fn new() -> Self {
        Self { bits: Vec::new(), vertices: Vec::new(), due: FIRST_DUE, _memory: None }
    }

    #[inline(always)]
    fn place(&self, position: &[u64]) -> Option<usize> {
        let (mut at, mut beyond) = (0, position.len() ^ self.bits.len());
        for (&number, &bits) in position.iter().zip(&self.bits) {
            beyond |= usize::from(number >> bits != 0);
            at = at << bits | number as usize;
        }
        (beyond == 0).then_some(at)
    }

    #[inline(always)]
    pub fn get(&self, position: &[u64]) -> Option<u32> {
        self.vertices.get(self.place(position)?).copied().filter(|&vertex| vertex != NONE)
    }

    /// Takes note of a vertex that it lacked. Many misses pay for another look at all the keys.
    pub fn learn(&mut self, vertex: u32, keys: &Interner<u64>, budget: &Budget) {
        if let Some(cell) = self.place(keys.get(vertex)).and_then(|at| self.vertices.get_mut(at)) {
            *cell = vertex;
            return;
        }
        self.due -= 1;
        if self.due == 0 {
            *self = Self::of(keys, budget).unwrap_or_else(Self::new);
            self.due = FIRST_DUE + 2 * keys.len();
        }
    }

    fn of(keys: &Interner<u64>, budget: &Budget) -> Option<Self> {
        let all = || (0..keys.len() as u32).map(|vertex| keys.get(vertex));
        let mut grid = Self { bits: vec![0; keys.get(0).len()], ..Self::new() };
        for key in all() {
            for (bits, number) in grid.bits.iter_mut().zip(key) {
                *bits = (*bits).max(u64::BITS - number.leading_zeros());
            }
        }
        let cells = 1usize.checked_shl(grid.bits.iter().sum())?;
        if cells > CELLS_PER_POSITION * keys.len() {
            return None;
        }
        let mut memory = budget.empty_reservation();
        grid.vertices = filled(NONE, cells, &mut memory).ok()?;
        for (vertex, key) in (0..).zip(all()) {
            if let Some(at) = grid.place(key) {
                grid.vertices[at] = vertex;
            }
        }
        Some(Self { _memory: Some(memory), ..grid })
    }
}
