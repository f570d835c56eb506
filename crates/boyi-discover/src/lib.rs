//! Tables of any game over a domain, the search for their patterns, and the test and the proof of a formula.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.

mod check;
mod code;
mod discover;
mod domain;
mod drawing;
mod evidence;
mod findings;
mod known;
mod prove;
mod scope;
mod search;
mod subject;
mod tables;

pub use boyi_patterns::Language;
pub use boyi_prover::{Machine, Refutation};
pub use check::{Claim, Counterexample, Shown, check};
pub use discover::{Discovery, Wanted, discover};
pub use domain::Domain;
pub use findings::{Finding, Refuted};
pub use prove::{Asked, Proof, prove};
pub use subject::{Opened, Subject};
