//! Terms and formulas about whole numbers, in the fragment that finite automata decide.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.
//!
//! A variable stands for a natural number, and a term for any integer. Every term has a value
//! everywhere. The constructors fold what is plain to see, and decide nothing else.

mod digits;
mod formula;
mod numeration;
mod smt;
mod syntax;
mod term;

pub use numeration::{Numeration, Numerations};
pub use smt::Smt;
pub use syntax::{
    Clause, Formula, Function, Node, Reduction, Statistic, Summand, Term, Traits, Var,
};
