//! A game in a solver. Search over its rules stands in for each theory that it does not offer.

mod decided;
mod knowledge;
mod periodic;
mod pruned;
mod searched;
mod slot;

pub use periodic::Periodic;
pub(crate) use searched::Worth;
pub(crate) use slot::OpenGame;
