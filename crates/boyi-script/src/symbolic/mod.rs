//! Runs a rule on all positions at once: its arguments are terms, and its moves come out as formulas.
//!
//! `if` follows both branches and joins what they leave. A loop whose length depends on the position is
//! run once, for a round whose number is a variable, so `for k in range(a, b)` becomes "there is a k".
//!
//! Whatever could raise an error, or cannot be followed exactly, is noted as a [`Hazard`] with the
//! condition under which it is reached. At every position that meets no hazard, the translation
//! is what Python does. `walker` holds the state, and the modules after it add its methods.

mod calls;
mod constants;
mod entry;
mod expressions;
mod iterables;
mod library;
mod loops;
mod numbers;
mod output;
mod rounds;
mod sequences;
mod statements;
mod sym;
mod walker;
mod writes;

pub use output::{Hazard, Label, Rule, Scalar, Translated, Yielded};
pub use walker::{Walker, World};
