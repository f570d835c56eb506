//! The values of the flat tier, and what is done with them. `None` always means that it gives up.

mod atoms;
mod compare;
mod constants;
mod functions;
mod heap;
mod lists;
mod sequences;
mod sets;
mod text;
mod word;

pub use constants::Watched;
pub use functions::{MOST_ARGUMENTS, function};
pub use heap::{Heap, SLOTS, Slot};
pub use word::{Type, Word};
