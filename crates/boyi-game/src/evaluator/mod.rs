//! The memoised search: it values each component from the values of its options.
//!
//! What a value is, is up to a [`Valuation`]. The search keeps its own stack, so a long game cannot
//! overflow the thread's, and it notices when play can return to a position. Where only the winner or
//! the score is wanted, [`Pruning`] leaves out the options that cannot matter.

mod bounds;
mod kept;
mod options;
mod packed;
mod pruning;
mod search;
mod stack;
mod store;
mod value;

pub use bounds::{Bounds, Leads, Scores, Signs};
pub use options::{Known, Options, Valuation};
pub use pruning::Pruning;
pub use search::Evaluator;
pub use value::{MARKS, Value};
