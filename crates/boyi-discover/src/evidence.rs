//! The positions that formulas are sought on: the table, and then what refutations add.

use std::borrow::Cow;

use boyi_core::{Budget, Result};
use boyi_patterns::{Finding, Formula, Samples, find_losing, find_values};

/// Nothing is added to a larger table, which would have to be copied.
const MOST_POSITIONS: usize = 1 << 18;

/// Positions, each with what a formula has to give there.
pub(crate) struct Evidence<'a> {
    pub samples: Cow<'a, Samples>,
    pub targets: Vec<i64>,
}

impl Evidence<'_> {
    /// The simplest formula for the targets.
    pub fn numbers(&self, budget: &Budget) -> Result<Option<Finding>> {
        find_values(&self.samples, &self.targets, budget)
    }

    /// The simplest formula that is true where they are 1. That `values` is 0 is one candidate.
    pub fn truths(&self, values: Option<&Formula>, budget: &Budget) -> Result<Option<Finding>> {
        find_losing(
            &self.samples,
            &Vec::from_iter(self.targets.iter().map(|&it| it == 1)),
            values,
            budget,
        )
    }

    /// Adds positions with their targets, and says whether one of them is new.
    pub fn add(&mut self, more: Vec<(Vec<i64>, i64)>) -> bool {
        let before = self.targets.len();
        if more.is_empty() || before > MOST_POSITIONS {
            return false;
        }
        let samples = self.samples.to_mut();
        let mut all: Vec<_> =
            samples.positions.drain(..).zip(self.targets.drain(..)).chain(more).collect();
        all.sort_by_cached_key(|(position, _)| {
            (position.iter().sum::<i64>(), position.len(), position.clone())
        });
        all.dedup();
        (samples.positions, self.targets) = all.into_iter().unzip();
        self.targets.len() > before
    }
}
