//! Conditions that hold so rarely that their positions can be named, one by one or by a recurrence.

use std::collections::BTreeMap;

use super::sequence::Point;
use super::table::{Cost, Priced, SampleTable, list_cost};
use crate::expr::{Expr, Recurrence};
use crate::operators::Binary::{And, Eq, Or};

/// The most positions that are named one by one.
const MOST_NAMED: usize = 40;
/// A recurrence has to predict this many members.
const FEWEST_PREDICTED: usize = 4;

/// The rows of the rarer truth, and whether that is "true".
fn rare_rows(table: &SampleTable) -> (Vec<usize>, bool) {
    let (trues, falses): (Vec<usize>, Vec<usize>) =
        (0..table.targets.len()).partition(|&row| table.targets[row] != 0);
    if trues.len() <= falses.len() { (trues, true) } else { (falses, false) }
}

/// Names the positions of the rarer truth, if they are few.
pub fn listing(table: &SampleTable) -> Option<Priced> {
    let ((rows, is_true), last) = (rare_rows(table), table.arity().checked_sub(1)?);
    if rows.len() > MOST_NAMED {
        return None;
    }
    let mut groups: BTreeMap<&[i64], Vec<i64>> = BTreeMap::new();
    for row in rows {
        let (start, end) = table.positions[row].split_at(last);
        groups.entry(start).or_default().push(end[0]);
    }
    let (mut any, mut cost) = (Expr::Truth(false), 1);
    for (start, mut ends) in groups {
        ends.sort_unstable();
        cost += 2 * last as Cost + list_cost(start) + list_cost(&ends) + 1;
        let mut all = Expr::Truth(true);
        for (index, &number) in start.iter().enumerate() {
            all = all.with(And, Expr::Var(index).with(Eq, number));
        }
        any = any.with(Or, all.with(And, Expr::Var(last).is_in(ends)));
    }
    Some(if is_true { any } else { any.negated() }.at(cost))
}

/// The listing, if the rarer truth stops well inside a table that is much larger.
pub fn finite(table: &SampleTable) -> Option<Priced> {
    let (rows, _) = rare_rows(table);
    let largest = |position: &Vec<i64>| position.iter().copied().max().unwrap_or(0);
    let furthest = rows.iter().map(|&row| largest(&table.positions[row])).max()?;
    let end = table.positions.iter().map(largest).max()?;
    // A set that only thins out, as the powers of 10 do, has a late member.
    let stops = furthest.saturating_mul(if table.arity() == 1 { 32 } else { 5 }) < end;
    listing(table).filter(|_| stops && rows.iter().all(|&row| row < table.fitted))
}

/// Small linear recurrences: all of order up to 3, and those that add a term from further back.
fn recurrences() -> Vec<Vec<i64>> {
    let mut all = Vec::from_iter((2..=10).map(|factor| vec![factor]));
    for a in 0..=10 {
        for b in -10..=6 {
            all.push(vec![a, b]);
            all.extend((-4..=4).filter(|_| a <= 5 && b >= -5).map(|c| vec![a, b, c]));
        }
    }
    for lag in 4..=12 {
        all.push([vec![1], vec![0; lag - 2], vec![1]].concat());
    }
    all.retain(|factors| factors.last() != Some(&0));
    all
}

/// Whether the terms at least double every so often, so that few of them lie below any number.
fn grows_fast(start: &[i64], factors: &[i64]) -> bool {
    let mut terms = Vec::from_iter(start.iter().map(|&term| i128::from(term)));
    for _ in 0..500 {
        let next = factors.iter().zip(terms.iter().rev()).map(|(&it, term)| i128::from(it) * term);
        let next: i128 = next.sum();
        if next <= terms[terms.len() - 1] || next > 1 << 70 {
            return next > 1 << 70;
        }
        terms.push(next);
    }
    false
}

/// Formulas for truths of one number whose rarer value falls on the terms of a recurrence.
pub fn recurrent(points: &[Point]) -> Vec<Priced> {
    let mut found = Vec::new();
    for truth in [1, 0] {
        let members = Vec::from_iter(points.iter().filter(|it| it.1 == truth).map(|it| it.0));
        if members.len() > 200 || members.last() > Some(&(1 << 40)) || members.first() < Some(&0) {
            continue;
        }
        for factors in recurrences() {
            let follows = |end: &usize| {
                let earlier = members[..*end].iter().rev();
                factors.iter().zip(earlier).map(|(a, b)| a * b).sum::<i64>() == members[*end]
            };
            let predicted = (factors.len()..members.len()).rev().take_while(follows).count();
            let start = &members[..members.len() - predicted];
            if predicted >= FEWEST_PREDICTED && start.len() <= 16 && grows_fast(start, &factors) {
                let cost = 6 + list_cost(start) + list_cost(&factors);
                let terms = Recurrence { start: start.to_vec(), factors };
                let test = Expr::InRecurrence(Expr::Var(0).into(), terms);
                found.push(if truth == 1 { test } else { test.negated() }.at(cost));
            }
        }
    }
    found.sort_by_key(|formula| formula.cost);
    found.truncate(2);
    found
}
