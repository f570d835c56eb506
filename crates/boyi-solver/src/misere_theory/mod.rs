//! Quotients and genera of any game whose positions are sums of heaps.

mod genera;
mod heap_game;
mod race;
mod study;

pub(crate) use heap_game::{code_of, heap_of, is_heap_game};
pub(crate) use race::{LARGE_HEAP, Raced, race};
pub use study::QuotientFindings;
pub(crate) use study::Study;
