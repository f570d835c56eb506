//! Who wins a sum of games, by which moves, and why. It knows theories, and names no game.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.
//!
//! A [`Game`] offers the theories that it has, and search over its rules stands in for the rest.
//! `methods` is the ordered list of the ways in which the [`Solver`] decides a sum.

mod arena;
mod context;
mod drawing;
mod endless_values;
mod game;
mod methods;
mod misere_search;
mod misere_theory;
mod nim_rule;
mod open_game;
mod partizan;
mod proofs;
mod quotient_race;
mod quotient_study;
mod solver;
mod sum;
mod sum_graph;
mod table;
mod tables;
mod theories;
mod valuations;
mod working;

pub use arena::grundy_values;
pub use game::{Game, Provable};
pub use nim_rule::NimSum;
pub use open_game::Periodic;
pub use quotient_study::QuotientFindings;
pub use solver::Solver;
pub use sum::{Answer, Basis, Move, Part, Standing, Valued, Valuing, Verdict};
pub use table::{Entry, Kind, LARGEST_INDEX, Parameters, Region, Spelling, Summary, Tabulation};
pub use theories::{
    Cycles, Grundy, Heaps, MisereSums, Partizan, PeriodicOutcomes, Ruling, Subtraction, Tables,
    Tail, Tame, Theorem, endgame_moves_by_list,
};
pub use valuations::{Genera, Genus};
pub use working::{SHOWN, number, shown};
