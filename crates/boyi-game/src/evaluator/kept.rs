//! The moves of the positions that wait for their options, so that a program runs once for each.

use boyi_core::Budget;

use crate::moves::Moves;

/// Deeper positions, and those with more moves, are listed again. That bounds the memory.
const DEEPEST: u64 = 128;
const MOST_NUMBERS: usize = 1 << 12;

/// For each depth of the search, a buffer and whether it holds the moves of the position there.
#[derive(Default)]
pub(super) struct Kept(Vec<(Moves, bool)>);

impl Kept {
    /// Takes the listing in `moves` if there is room, and leaves another buffer.
    pub fn put(&mut self, depth: u64, moves: &mut Moves, budget: &Budget) {
        if depth >= DEEPEST {
            return;
        }
        while self.0.len() <= depth as usize {
            self.0.push((Moves::new(budget), false));
        }
        let (buffer, is_full) = &mut self.0[depth as usize];
        *is_full = moves.capacity() <= MOST_NUMBERS;
        if *is_full {
            std::mem::swap(buffer, moves);
        }
    }

    /// Puts the listing of that depth into `moves`, and returns whether there was one.
    #[inline]
    pub fn take(&mut self, depth: u64, moves: &mut Moves) -> bool {
        let Some((buffer, is_full @ true)) = self.0.get_mut(depth as usize) else { return false };
        std::mem::swap(buffer, moves);
        *is_full = false;
        true
    }
}
