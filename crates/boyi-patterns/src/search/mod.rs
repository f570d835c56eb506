//! The search for the shortest formula: periods first, then the grammar, in rounds of growing size.

mod cases;
mod conditions;
mod grammar;
mod judge;
mod keys;
mod laws;
mod leaves;
mod matches;
mod polish;
mod probe;
mod rows;
mod sequence;
mod sets;
mod table;
mod terms;

use boyi_core::{Budget, Result};

use self::cases::Cases;
use self::judge::Judge;
use self::probe::Probe;
use self::sequence::Point;
pub use self::sets::listing;
pub use self::table::{Cost, Priced, SampleTable};
use self::terms::Terms;

/// How far one round goes.
#[derive(Clone, Copy)]
struct Effort {
    terms: usize,
    /// The steps of the search for cases, of about a nanosecond each.
    steps: usize,
    /// Whether it looks for the whole formula, and not for a function of a term.
    is_outermost: bool,
}

const INNER: Effort = Effort { terms: 600, steps: 1 << 21, is_outermost: false };
const QUICK: Effort = Effort { terms: 1200, steps: 1 << 24, is_outermost: true };
const THOROUGH: Effort = Effort { terms: 12_000, steps: 1 << 27, is_outermost: true };

/// A formula this cheap is not worth a thorough round.
const CHEAP: Cost = 9;

/// What a thorough round holds at most.
const MEMORY: u64 = 128 << 20;

/// The cheapest formula found that the table confirms. `hint` was confirmed on another table.
pub fn simplest(
    table: &SampleTable,
    hint: Option<Priced>,
    budget: &Budget,
) -> Result<Option<Priced>> {
    let mut judge = Judge::new(table, budget);
    if let Some(&first) = table.targets.first() {
        judge.offer(table.constant(first).at(1))?;
    }
    if table.arity() == 1 {
        for formula in sequence::formulas(table, &points_of(table)) {
            judge.offer(formula)?;
        }
    }
    let repeats = judge.best.is_some();
    if repeats {
        // A period is easier to read and to prove than a trick that is only a little shorter.
        judge.bound = judge.bound * 3 / 5;
    } else if let Some(hint) = hint {
        let bound = std::mem::replace(&mut judge.bound, hint.cost + 1);
        judge.offer(hint)?;
        // A rival must still earn its own evidence.
        judge.bound = if judge.best.is_some() { judge.bound.min(bound) } else { bound };
    }
    let seeds = [grammar::seeds(table), laws::seeds(table)].concat();
    round(&mut judge, &seeds, QUICK)?;
    if repeats || judge.bound <= CHEAP && judge.best.is_some() {
        return Ok(judge.best);
    }
    let _held = budget.reserve(MEMORY)?;
    let known = judge.counterexamples.len();
    round(&mut judge, &seeds, THOROUGH)?;
    // Formulas that fit the probe alone may have hidden the right one.
    if judge.best.is_none() && judge.counterexamples.len() > known {
        round(&mut judge, &seeds, THOROUGH)?;
    }
    let is_tricky = |best: &Priced| polish::trickiness(&best.expr, table.targets.len()) > 0;
    if judge.best.as_ref().is_none_or(is_tricky) && table.arity() == 2 {
        rows::offer(&mut judge, function_of_row)?;
    }
    if table.is_truth && judge.best.is_none() {
        if table.arity() == 1 {
            for formula in sets::recurrent(&points_of(table)) {
                judge.offer(formula)?;
            }
        }
        if let Some(formula) = sets::finite(table) {
            judge.offer(formula)?;
        }
    }
    Ok(judge.best)
}

fn points_of(table: &SampleTable) -> Vec<Point> {
    (0..table.fitted).map(|row| (table.positions[row][0], table.targets[row])).collect()
}

fn round(judge: &mut Judge, seeds: &[Priced], effort: Effort) -> Result<()> {
    let (table, budget) = (judge.table, judge.budget);
    let probe = Probe::new(table, &judge.counterexamples);
    let terms = Terms::new(&probe, seeds, judge.bound, effort.terms, budget)?;
    let conditions = conditions::conditions(&probe, &terms, judge.bound, budget)?;
    let leaves = leaves::leaves(&probe, &terms, &conditions, effort.is_outermost);
    let keys = keys::keys(&terms);
    if table.is_truth && effort.is_outermost {
        matches::offer(judge, &probe, &terms, &conditions)?;
    }
    Cases::new(&probe, &terms, &conditions, &leaves, &keys).search(judge, effort.steps)?;
    if !table.is_truth {
        keys::differences(judge, &probe, &terms, &keys)?;
    }
    if effort.is_outermost {
        keys::grids(judge, &probe, &keys)?;
        for (term, points) in keys::determining(&probe, &terms) {
            let room = judge.bound.saturating_sub(term.cost);
            for outer in functions(judge, &points, room)? {
                judge.offer(outer.expr.of(&term.expr).at(outer.cost + term.cost - 1))?;
            }
        }
    }
    Ok(())
}

/// Functions of one number that pass through `points`, and cost no more than `room`.
fn functions(outer: &Judge, points: &[Point], room: Cost) -> Result<Vec<Priced>> {
    if room < 3 {
        return Ok(Vec::new());
    }
    let (positions, targets) = columns(points);
    let table = SampleTable::of_one_number(&positions, &targets, outer.table.is_truth);
    let mut judge = Judge::new(&table, outer.budget);
    judge.bound = room.min(14) + 1;
    round(&mut judge, &grammar::seeds(&table), INNER)?;
    Ok(judge.best.into_iter().chain(sequence::formulas(&table, points)).collect())
}

fn columns(points: &[Point]) -> (Vec<Vec<i64>>, Vec<i64>) {
    points.iter().map(|&(number, target)| (vec![number], target)).unzip()
}

/// The cheapest formula for one kind of row. The whole table has yet to confirm it.
fn function_of_row(outer: &Judge, points: &[Point]) -> Result<Option<Priced>> {
    let (positions, targets) = columns(points);
    let table = SampleTable {
        is_row: true,
        ..SampleTable::of_one_number(&positions, &targets, outer.table.is_truth)
    };
    let mut judge = Judge::new(&table, outer.budget);
    judge.bound = outer.bound;
    judge.offer(table.constant(targets[0]).at(1))?;
    for formula in sequence::formulas(&table, points) {
        judge.offer(formula)?;
    }
    // All of a row is fitted, so a long period may be no more than its listing.
    for effort in [QUICK, THOROUGH] {
        if judge.best.as_ref().is_none_or(|best| best.cost > 2 * CHEAP) {
            round(&mut judge, &grammar::seeds(&table), effort)?;
        }
    }
    Ok(judge.best)
}
