//! Reports as text for people.

pub mod bets;
pub mod blocks;
pub mod board;
pub mod check;
pub mod csv;
pub mod embedded;
pub mod error;
pub mod games;
pub mod matrix;
pub mod misere;
pub mod nimber;
pub mod partizan;
pub mod patterns;
pub mod solution;
pub mod table;
pub mod tree;
