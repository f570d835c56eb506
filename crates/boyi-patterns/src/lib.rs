//! Finds formulas for tables, and writes them as code.
//!
//! This crate is internal: it may change in any release. It knows no games, only a grammar of
//! features, from which it takes the shortest formula that the table confirms.

mod analysis;
mod descent;
mod emit;
mod evaluate;
mod expr;
mod folds;
mod formula;
mod operators;
mod parameters;
mod runtime;
mod search;
mod text;

use boyi_core::{Budget, Result};

pub use crate::emit::{
    Answers, Arguments, Cases, Input, Language, Lookup, Machine, Main, Meaning, OwnCode, SourceFile,
};
pub use crate::formula::{Finding, Formula, Samples};
use crate::operators::Binary;
pub use crate::parameters::{ListParameter, Parameters};
use crate::search::{Priced, SampleTable};

/// Fewer samples suggest nothing.
const FEWEST_SAMPLES: usize = 3;

/// What is known of a condition before the search.
#[derive(Clone, Copy)]
pub enum Hint<'a> {
    /// It holds where this formula is 0.
    Zero(&'a Formula),
    /// It holds where this formula is below 0.
    Negative(&'a Formula),
}

/// The simplest formula that is true exactly where `truths` are 1, if the samples confirm one.
pub fn find_condition(
    samples: &Samples,
    truths: &[i64],
    hint: Option<Hint>,
    budget: &Budget,
) -> Result<Option<Finding>> {
    let hint = hint.map(|hint| match hint {
        Hint::Zero(numbers) => numbers.expr.with(Binary::Eq, 0).at(numbers.cost + 1),
        Hint::Negative(numbers) => numbers.expr.with(Binary::Lt, 0).at(numbers.cost + 1),
    });
    find(samples, truths, true, hint.filter(|hint| !hint.expr.recurs()), budget)
}

/// The simplest formula for `values`, which may be negative, if the samples confirm one.
pub fn find_values(samples: &Samples, values: &[i64], budget: &Budget) -> Result<Option<Finding>> {
    find(samples, values, false, None, budget)
}

/// The condition that names the positions where `truths` are 1, or the others, if those are few.
pub fn listing(samples: &Samples, truths: &[i64]) -> Option<Formula> {
    let Priced { expr, cost } = search::listing(&SampleTable::new(samples, truths, true))?;
    Some(Formula { expr, cost, parameters: samples.parameters.clone() })
}

fn find(
    samples: &Samples,
    targets: &[i64],
    is_truth: bool,
    hint: Option<Priced>,
    budget: &Budget,
) -> Result<Option<Finding>> {
    let Samples { parameters, positions, .. } = samples;
    budget.check()?;
    let is_misshapen = |position: &Vec<i64>| match parameters.list {
        Some(_) => position.len() < parameters.names.len(),
        None => position.len() != parameters.names.len() || position.is_empty(),
    };
    if positions.len() < FEWEST_SAMPLES
        || targets.len() != positions.len()
        || positions.iter().any(is_misshapen)
    {
        return Ok(None);
    }
    let table = SampleTable::new(samples, targets, is_truth);
    let found = search::simplest(&table, hint, budget)?;
    Ok(found.map(|Priced { expr, cost }| Finding {
        formula: Formula { expr, cost, parameters: parameters.clone() },
        fitted: table.fitted,
    }))
}
