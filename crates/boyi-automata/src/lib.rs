//! Finite automata over the digits of several numbers, and the decision of formulas by them.
//!
//! This crate is internal: it may change in any release. It knows no games.
//!
//! The sets that such automata accept are closed under and, or, not and "there is", and include
//! the graph of addition, so every formula of `boyi-logic` has one (Büchi; Bruyère). Whether a
//! formula is ever true is then read off the automaton. `learn` only guesses, and no proof rests on it.

mod arithmetic;
mod automaton;
mod builder;
mod decider;
mod digits;
mod effort;
pub mod learn;
mod members;
mod minimise;
mod operations;

pub use automaton::{Automaton, MOST_BITS};
pub use builder::Builder;
pub use decider::Decider;
pub use effort::Effort;
pub use members::{Condition, Members};
