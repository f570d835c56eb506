//! Runs the Python of rule files and formulas.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.
//!
//! `syntax` reads source into a `tree`. The general tier (`compile`, `machine`) runs all of it.
//! The `integer` tier runs rules that need only machine integers, and the `flat` tier most rules on
//! tuples, lists, sets and strings. Both hand a position back to the general tier whenever anything
//! is unusual, so only that one reports errors.
//! `symbolic` runs a rule on all positions at once, which gives formulas for the prover.

mod account;
mod advice;
mod arithmetic;
mod atom;
mod basics;
mod cache;
mod call;
mod code;
mod compare;
mod compile;
mod counter;
mod cursor;
mod deque;
mod dict;
mod fault;
mod flat;
mod float;
mod form;
mod frame;
mod hash;
mod hint;
mod host;
mod integer;
mod library;
mod machine;
mod moves;
mod natives;
mod operator;
mod overload;
mod range;
mod script;
mod sequence;
mod set;
mod shelf;
mod show;
mod signature;
mod supply;
mod symbolic;
mod syntax;
mod tree;
mod value;

pub use atom::Atom;
pub use host::{Collection, Datum, Host};
pub use moves::Moves;
pub use script::{Branch, Ending, Formula, Quantity, Script, Step, TreeScript};
pub use signature::{Parameter, Signature};
pub use symbolic::{Hazard, Label, Rule, Scalar, Translated, Yielded};
