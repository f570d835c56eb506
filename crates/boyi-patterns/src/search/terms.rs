//! Terms, enumerated by rising cost. Of those that agree on the probe, only the first is kept.

use boyi_core::{Budget, Result};
use hashbrown::HashMap;

use super::grammar::{JOINS, steps};
use super::probe::{Probe, scramble};
use super::table::{Cost, Priced};
use crate::expr::Expr;

/// A number that depends on the position, with its values on the probe.
pub struct Term {
    pub expr: Expr,
    pub cost: Cost,
    pub values: Vec<i32>,
}

/// Terms in rising order of cost.
#[derive(Default)]
pub struct Terms {
    pub all: Vec<Term>,
    /// The places of those that are seeds.
    pub seeds: Vec<usize>,
    places: HashMap<u64, usize>,
}

fn fingerprint(values: &[i32]) -> u64 {
    let mix = |hash: u64, &value: &i32| {
        (hash.rotate_left(23) ^ value as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    scramble(values.iter().fold(1, mix))
}

fn column(length: usize, mut value: impl FnMut(usize) -> Option<i128>) -> Option<Vec<i32>> {
    let mut values = Vec::with_capacity(length);
    for row in 0..length {
        values.push(value(row)?.try_into().ok()?);
    }
    Some(values)
}

/// A function of one number that remembers its values at small arguments.
pub struct Remembered<'a> {
    function: &'a Expr,
    known: Vec<Option<Option<i32>>>,
}

impl<'a> Remembered<'a> {
    pub fn new(function: &'a Expr) -> Self {
        Self { function, known: vec![None; 1 << 15] }
    }

    pub fn at(&mut self, n: i32) -> Option<i32> {
        let compute = || self.function.evaluate(&[n])?.try_into().ok();
        match self.known.get_mut(n.wrapping_add(1 << 13) as usize) {
            Some(known) => *known.get_or_insert_with(compute),
            None => compute(),
        }
    }
}

impl Terms {
    /// The terms that cost less than `bound`: every seed, and about `most` that grow from them.
    pub fn new(
        probe: &Probe,
        seeds: &[Priced],
        bound: Cost,
        most: usize,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut terms, rows) = (Self::default(), probe.positions.len());
        let steps = steps();
        let mut functions: Vec<_> = steps.iter().map(|step| Remembered::new(&step.expr)).collect();
        let mut attempts = 0;
        let mut meter = budget.meter();
        for cost in 1..bound.min(12) {
            let start = terms.all.len();
            for seed in seeds.iter().filter(|seed| seed.cost == cost) {
                meter.add(1 << 12)?;
                let values = column(rows, |row| seed.expr.evaluate(probe.positions[row]));
                terms.add(values, cost, |_| seed.expr.clone());
            }
            terms.seeds.extend(start..terms.all.len());
            // A level that cannot be finished is shared between steps and joins.
            let room = (2 * most).saturating_sub(attempts);
            let (step_limit, limit) = (attempts + room * 2 / 3, attempts + room);
            for (step, function) in steps.iter().zip(&mut functions) {
                for a in terms.costing(cost.saturating_sub(step.cost)) {
                    if attempts >= step_limit {
                        break;
                    }
                    attempts += 1;
                    meter.add(rows as u64)?;
                    let argument = &terms.all[a].values;
                    let values = column(rows, |row| function.at(argument[row]).map(i128::from));
                    terms.add(values, cost, |all| step.expr.of(&all[a].expr));
                }
            }
            for (op, price, is_ordered) in JOINS {
                // Joining a number with itself gives tricks more often than explanations.
                let price = price + if probe.table.arity() == 1 { 2 } else { 0 };
                for a in 0..terms.costing(cost.saturating_sub(price)).start {
                    for b in terms.costing(cost - price - terms.all[a].cost) {
                        if attempts >= limit {
                            break;
                        } else if a == b || !is_ordered && a > b {
                            continue;
                        }
                        attempts += 1;
                        meter.add(rows as u64)?;
                        let (left, right) = (&terms.all[a].values, &terms.all[b].values);
                        let values =
                            column(rows, |row| op.apply(left[row].into(), right[row].into()));
                        terms.add(values, cost, |all| all[a].expr.with(op, all[b].expr.clone()));
                    }
                }
            }
        }
        Ok(terms)
    }

    /// The places of the terms of exactly this cost.
    pub fn costing(&self, cost: Cost) -> std::ops::Range<usize> {
        self.all.partition_point(|term| term.cost < cost)
            ..self.all.partition_point(|term| term.cost <= cost)
    }

    /// The term with these values.
    pub fn find(&self, values: &[i32]) -> Option<&Term> {
        self.places.get(&fingerprint(values)).map(|&place| &self.all[place])
    }

    fn add(&mut self, values: Option<Vec<i32>>, cost: Cost, build: impl FnOnce(&[Term]) -> Expr) {
        let Some(values) = values.filter(|values| values.iter().any(|&value| value != values[0]))
        else {
            return;
        };
        if *self.places.entry(fingerprint(&values)).or_insert(self.all.len()) == self.all.len() {
            self.all.push(Term { expr: build(&self.all), cost, values });
        }
    }
}
