//! Proofs about every position of a rule, however large. It knows no game but the one it is given.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.
//!
//! A proof rests on `slot` and `translation`, which state the rule in logic; on `arena` and `measure`,
//! which show that play stays in a region where nothing fails, and ends; and on `induction`.
//! `oracle` and `learning` only propose what `induction` then has to confirm.

mod arena;
mod cases;
mod claim;
#[cfg(test)]
mod conformance;
mod explain;
mod induction;
mod inquiry;
mod learning;
mod machine;
mod measure;
mod oracle;
mod problem;
mod proved_rule;
mod prover;
mod reach;
mod replies;
mod slot;
mod smt;
mod solution;
mod translation;

pub use claim::{Claim, Refutation};
pub use inquiry::{DEFAULT_STEPS, Inquiry, Verdict};
pub use machine::Machine;
pub use problem::{Argument, List, Problem, Start};
pub use proved_rule::ProvableRule;
pub use solution::Kind;
