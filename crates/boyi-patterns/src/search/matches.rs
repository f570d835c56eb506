//! Conditions that hold where two others agree, as when the sum of two terms is even.

use boyi_core::Result;
use hashbrown::HashMap;

use super::conditions::Condition;
use super::judge::Judge;
use super::probe::{Probe, Rows};
use super::table::Cost;
use super::terms::Terms;
use crate::operators::Binary::Eq;

/// So many of the cheapest pairs are offered.
const MOST_OFFERED: usize = 4;
/// Single numbers have so many tricks that only short conditions on them are paired.
const DEAREST_FOR_NUMBERS: Cost = 7;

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
    let most = if probe.table.letters.is_none() { DEAREST_FOR_NUMBERS } else { Cost::MAX };
    for (place, first) in conditions.iter().enumerate() {
        for (rows, is_negated) in
            [(first.rows ^ truths ^ probe.all, false), (first.rows ^ truths, true)]
        {
            if let Some(&other) =
                places.get(&rows).filter(|&&other| other > place && conditions[other].cost <= most)
            {
                pairs.push((first.cost + conditions[other].cost + 2, place, other, is_negated));
            }
        }
    }
    pairs.sort_unstable();
    for (cost, first, second, is_negated) in pairs.into_iter().take(MOST_OFFERED) {
        let [first, second] = [first, second].map(|place| conditions[place].expr(terms));
        judge.offer(first.with(Eq, if is_negated { second.negated() } else { second }).at(cost))?;
    }
    Ok(())
}
