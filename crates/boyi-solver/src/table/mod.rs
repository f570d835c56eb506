//! The one kind of table: an entry for each position of a region.

mod entry;
mod parameters;
mod region;
mod tabulation;
mod totals;

pub use entry::{Entry, Kind};
pub use parameters::{Parameters, Spelling};
pub use region::{LARGEST_INDEX, Region};
pub use tabulation::Tabulation;
pub use totals::Summary;
