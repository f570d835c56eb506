//! Turns the tree of a function into nested closures. `None` means that the function is not covered.
//!
//! Helpers and generators are inlined: a generator hands each item to the code that would ask for it.

mod calls;
mod code;
mod conditions;
mod consumers;
mod expressions;
mod loops;
mod statements;
mod translator;

pub use code::Entry;
pub use translator::Translator;
