//! Bets: zero-sum games for stakes, which can look fair and not be.

mod audit;
mod chance;
mod design;
mod simulate;

pub use audit::{Audit, WinningRange, audit};
pub use chance::Chances;
pub use design::{MOST_CHOICES, design};
pub use simulate::{MOST_ROUNDS, Run, simulate};
