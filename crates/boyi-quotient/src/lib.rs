//! The misère theory of games of heaps: quotients, and genus symbols. It knows no game.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.
//!
//! Two sums of heaps are *equivalent* if adding any third sum to both gives them the same winner. The
//! classes form a commutative monoid, the *quotient* (Plambeck and Siegel). A [`Quotient`] rests on
//! `checker` and `period` alone; `search` only guesses.

mod bits;
mod checker;
mod effort;
mod forms;
mod genus;
mod monoid;
mod period;
mod presentation;
mod quotient;
mod rules;
mod search;

pub use forms::HeapForms;
pub use genus::GenusSymbol;
pub use monoid::{Element, IDENTITY, Monoid};
pub use period::Regularity;
pub use presentation::Presentation;
pub use quotient::Quotient;
pub use rules::HeapRules;
pub use search::{Growth, Search};
