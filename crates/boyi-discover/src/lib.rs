//! Tables of any game over a domain, the search for their patterns, and the test of a formula or a program.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.

mod binding;
mod check;
mod code;
mod discover;
mod domain;
mod drawing;
mod evidence;
mod far;
mod findings;
mod growth;
mod known;
mod ladder;
mod listed;
mod opening;
mod outskirts;
mod partizan;
mod prove;
mod reading;
mod sampled;
mod scope;
mod search;
mod stress;
mod subject;
mod tables;
mod values;

pub use boyi_patterns::{Cases, Language, Meaning};
pub use boyi_prover::{Machine, Refutation};
pub use check::{Checked, Claim, Counterexample, Shown, check};
pub use code::Code;
pub use discover::{Discovery, Wanted, discover, discover_values};
pub use domain::Domain;
pub use findings::{Finding, Refuted};
pub use outskirts::Beyond;
pub use prove::{Asked, Proof, prove};
pub use reading::Program;
pub use stress::{Failed, Failure, Ran, Runner, Trial, stress};
pub use subject::{Opened, Subject};
pub use values::Values;
