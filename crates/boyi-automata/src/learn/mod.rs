//! Guesses the automaton of a function from a box of its values. A guess may be wrong.

mod grid;
mod periods;
mod prefixes;

pub use grid::Grid;
pub use periods::by_periods;
pub use prefixes::by_prefixes;
