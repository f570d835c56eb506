//! Requests and reports for games of moves: heaps, boards, graphs and rule files.

pub(crate) mod batch;
pub(crate) mod catalogue;
mod checkpoint;
pub(crate) mod opener;
mod opponent;
pub(crate) mod options;
pub(crate) mod period;
pub(crate) mod position;
pub(crate) mod quotient;
pub(crate) mod solution;
pub(crate) mod solve;
pub(crate) mod table;
pub(crate) mod turn;
