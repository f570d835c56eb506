//! A game as heaps with rules, and the search for its misère quotient.

mod heap_game;
mod study;

pub(crate) use heap_game::{code_of, heap_of, is_heap_game, rules_of};
pub use study::QuotientFindings;
pub(crate) use study::{Study, most_steps};
