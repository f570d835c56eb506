//! Conditions that hold where two others agree, as when the sum of two terms is even.

use boyi_core::Result;
use hashbrown::HashMap;

use super::conditions::Condition;
use super::judge::Judge;
use super::probe::{Probe, Rows};
use super::terms::Terms;
use crate::expr::Expr;
use crate::operators::Binary::Eq;

/// So many of the cheapest pairs are offered.
const MOST_OFFERED: usize = 4;

pub fn offer(
    judge: &mut Judge,
    probe: &Probe,
    terms: &Terms,
    conditions: &[Condition],
) -> Result<()> {
    let truths = Rows::of(probe.targets.iter().map(|&target| target != 0));
    let places: HashMap<Rows, usize> =
        conditions.iter().enumerate().map(|(place, it)| (it.rows, place)).collect();
    let mut pairs = Vec::new();
    for (place, first) in conditions.iter().enumerate() {
        for (rows, is_negated) in
            [(first.rows ^ truths ^ probe.all, false), (first.rows ^ truths, true)]
        {
            if let Some(&other) = places.get(&rows).filter(|&&other| other > place) {
                pairs.push((first.cost + conditions[other].cost + 2, place, other, is_negated));
            }
        }
    }
    pairs.sort_unstable();
    for (cost, first, second, is_negated) in pairs.into_iter().take(MOST_OFFERED) {
        let [first, second] = [first, second].map(|place| conditions[place].expr(terms));
        // Single numbers have so many tricks that only plain tests of them are paired.
        let is_plain = |test: &Expr| matches!(test, Expr::Binary(_, _, other) if matches!(**other, Expr::Const(_)));
        if probe.table.letters.is_none() && !(is_plain(&first) && is_plain(&second)) {
            continue;
        }
        judge.offer(first.with(Eq, if is_negated { second.negated() } else { second }).at(cost))?;
    }
    Ok(())
}
