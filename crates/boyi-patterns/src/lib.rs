//! Finds formulas for tables, and writes them as code.
//!
//! This crate is internal: it may change in any release. It knows no games, only a grammar of
//! features, from which it takes the shortest formula that the table confirms.

mod analysis;
mod emit;
mod expr;
mod formula;
mod operators;
mod runtime;
mod search;
mod text;

use boyi_core::{Budget, Result};

pub use crate::emit::{Language, Machine, emit};
pub use crate::formula::{Finding, Formula, Samples};
use crate::operators::Binary;
use crate::search::Priced;
use crate::text::Parameters;

/// The simplest formula that is true exactly where `loses` is, if the samples confirm one.
///
/// That the Grundy formula `values` is 0 is one candidate.
pub fn find_losing(
    samples: &Samples,
    loses: &[bool],
    values: Option<&Formula>,
    budget: &Budget,
) -> Result<Option<Finding>> {
    let _held = budget.reserve(8 * loses.len() as u64)?;
    let targets: Vec<i64> = loses.iter().map(|&loses| loses.into()).collect();
    let hint = values.filter(|values| !values.expr.recurs());
    find(
        samples,
        &targets,
        true,
        hint.map(|values| values.expr.with(Binary::Eq, 0).at(values.cost + 1)),
        budget,
    )
}

/// The simplest formula for `values`, which may be negative, if the samples confirm one.
pub fn find_values(samples: &Samples, values: &[i64], budget: &Budget) -> Result<Option<Finding>> {
    find(samples, values, false, None, budget)
}

fn find(
    samples: &Samples,
    targets: &[i64],
    is_truth: bool,
    hint: Option<Priced>,
    budget: &Budget,
) -> Result<Option<Finding>> {
    let Samples { names, is_list, positions } = samples;
    budget.check()?;
    let is_ragged = !is_list && positions.iter().any(|position| position.len() != names.len());
    if names.is_empty() || positions.len() < 4 || is_ragged || targets.len() != positions.len() {
        return Ok(None);
    }
    let table = search::SampleTable::new(positions, targets, *is_list, is_truth);
    let may_be_empty = positions.iter().any(Vec::is_empty);
    let parameters = Parameters { names: names.clone(), is_list: *is_list, may_be_empty };
    let found = search::simplest(&table, hint, budget)?;
    Ok(found.map(|Priced { expr, cost }| Finding {
        formula: Formula { expr, cost, parameters },
        fitted: table.fitted,
    }))
}
