//! A rule file as a game.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.

mod arguments;
mod ending_sum;
mod foresight;
mod rule;
mod turns;
mod words;

pub use arguments::{layout_of, push_component};
pub use boyi_script::{Host, Script};
pub use ending_sum::EndingSum;
pub use rule::{RuleFile, SharedScript};
