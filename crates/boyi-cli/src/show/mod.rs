//! Reports as text for people.

mod blocks;
pub mod csv;
pub mod error;
pub mod games;
pub mod solution;
pub mod table;
