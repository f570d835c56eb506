//! Games as directed graphs in memory, on which play may go on for ever.

mod digraph;
mod grid;
mod retrograde;
mod unfold;

pub use digraph::{Digraph, NONE, filled};
pub use retrograde::Outcomes;
pub use unfold::Unfolded;
