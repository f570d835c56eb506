//! What the engine needs to know of a game.

/// A component of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The whole component, in the same form for all its images under the game's symmetries.
    pub shape: u128,
    /// How hard the component is likely to be, where about 100 stands for twice the work.
    pub weight: i32,
}

/// An impartial game whose positions fall into independent components.
///
/// The search recurses once for each move, and no game may last for more than 63 moves.
pub trait Rules: Sync {
    /// Adds what each move leaves of `shape`. It calls `is_settled` after every few and after the last, and
    /// stops if that says so: most questions are answered by one of the first moves.
    fn options(
        &self,
        shape: u128,
        options: &mut Options,
        is_settled: impl FnMut(&mut Options) -> bool,
    );

    /// A number that the value of `shape` cannot exceed, such as the length of its longest game.
    fn most_value(&self, shape: u128) -> u32;
}

/// A position: components to search, beside a Nim heap that stands for all others.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sum {
    /// The components to search.
    pub pieces: Vec<Piece>,
    /// The size of the Nim heap.
    pub heap: u32,
}

/// What one move leaves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Left {
    /// Its components lie from `start` to `end` among the pieces.
    pub start: u32,
    pub end: u32,
    pub heap: u32,
    pub cost: i32,
}

/// Receives the moves of a component. It holds those of every component on the path of the search.
#[derive(Debug, Default)]
pub struct Options {
    pub(super) pieces: Vec<Piece>,
    pub(super) moves: Vec<Left>,
}

impl Options {
    /// Adds a move. `leave` pushes the components to search, and returns the value of the others.
    ///
    /// Moves are tried by rising sum of `cost` and the weight of their heaviest component.
    #[inline(always)]
    pub fn add(&mut self, cost: i32, leave: impl FnOnce(&mut Vec<Piece>) -> u32) {
        let start = self.pieces.len() as u32;
        let heap = leave(&mut self.pieces);
        self.moves.push(Left { start, end: self.pieces.len() as u32, heap, cost });
    }
}
