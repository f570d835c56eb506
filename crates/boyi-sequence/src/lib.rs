//! The Grundy values of single heaps, and their periods. It knows take-and-break codes, and no game.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.

mod archive;
mod automaton;
mod classes;
mod code;
mod engine;
mod generator;
mod induction;
mod paths;
mod period;
mod repeat;
mod sequence;
mod shrinking;
mod splits;
mod store;
mod sweep;

pub use archive::Archive;
pub use code::{Code, Take, for_each_split};
pub use generator::{Generator, RareValues};
pub use period::{Finding, Period, Proof, find_plain, observe_arithmetic, observe_period};
pub use sequence::{DEFAULT_HEAPS, Sequence};
pub use store::Store;
pub use sweep::{Sweep, Totals};
