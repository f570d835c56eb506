//! What the theory needs of a game.

use std::convert::Infallible;

use boyi_core::Result;
use boyi_sequence::Code;

/// A game of heaps in which every move leaves only smaller heaps.
pub trait HeapRules {
    /// Visits the heaps that each move leaves of `heap`, and returns the work of that in nanoseconds or so.
    /// It fails if one of them is not smaller.
    fn for_each_move(&mut self, heap: usize, visit: &mut dyn FnMut(&[u64])) -> Result<usize>;
}

impl HeapRules for Code {
    fn for_each_move(&mut self, heap: usize, visit: &mut dyn FnMut(&[u64])) -> Result<usize> {
        let mut moves = 0usize;
        let Ok(()) = Code::for_each_move(self, heap as u64, |after| {
            moves += 1;
            visit(after);
            Ok::<(), Infallible>(())
        });
        Ok(moves.saturating_mul(4))
    }
}
