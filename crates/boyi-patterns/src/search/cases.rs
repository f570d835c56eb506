//! Formulas of a few cases, by a beam search. `p or q` and `p and q` are cases with a constant leaf.

use std::cmp::Reverse;

use boyi_core::Result;

use super::conditions::Condition;
use super::judge::Judge;
use super::keys::{Key, tabulate};
use super::leaves::Leaf;
use super::probe::{Probe, Rows};
use super::table::{Cost, MOST_EXCEPTIONS, Priced};
use super::terms::Terms;
use crate::expr::Expr;

/// For each case in turn: how many cheap conditions look for a leaf, and how many of the cases
/// that are found in each way are followed up.
const BEAM: [(usize, usize); 4] = [(60, 3), (8, 2), (3, 1), (0, 1)];

/// Formulas of more cases than their cost allows are not looked for.
const DEAREST: Cost = 40;

/// A formula for some rows, and the price of the exceptions that it leaves there.
struct Answer {
    formula: Priced,
    penalty: Cost,
}

/// A condition or its negation, the rows that it settles, and the leaf that it leads to.
struct Case {
    condition: usize,
    is_negated: bool,
    rows: Rows,
    answer: Answer,
    /// The cost of all that, exceptions included.
    cost: Cost,
}

pub struct Cases<'a> {
    probe: &'a Probe<'a>,
    terms: &'a Terms,
    conditions: &'a [Condition],
    leaves: &'a [Leaf],
    keys: &'a [Key<'a>],
    /// The first word of each set of rows, side by side, where nearly every scan ends.
    condition_heads: Vec<u64>,
    leaf_heads: Vec<u64>,
    steps: usize,
}

impl<'a> Cases<'a> {
    pub fn new(
        probe: &'a Probe,
        terms: &'a Terms,
        conditions: &'a [Condition],
        leaves: &'a [Leaf],
        keys: &'a [Key],
    ) -> Self {
        let condition_heads = conditions.iter().map(|condition| condition.rows.0[0]).collect();
        let leaf_heads = leaves.iter().map(|leaf| leaf.right.0[0]).collect();
        Self { probe, terms, conditions, leaves, keys, condition_heads, leaf_heads, steps: 0 }
    }

    /// Offers the formulas that it finds in about `steps` steps, those of fewer cases first.
    pub fn search(&mut self, judge: &mut Judge, steps: usize) -> Result<()> {
        self.steps = steps;
        for depth in [0, 1, 2, BEAM.len()] {
            self.extend(judge, &mut Vec::new(), self.probe.all, depth)?;
        }
        Ok(())
    }

    fn extend(
        &mut self,
        judge: &mut Judge,
        path: &mut Vec<Case>,
        open: Rows,
        depth: usize,
    ) -> Result<()> {
        judge.budget.check()?;
        let spent: Cost = path.iter().map(|case| case.cost).sum();
        let room = |judge: &Judge| judge.bound.min(DEAREST).saturating_sub(spent);
        for last in self.answers(open, room(judge), if path.is_empty() { 6 } else { 1 }) {
            let penalties: Cost = path.iter().map(|case| case.answer.penalty).sum();
            let expr =
                path.iter().rev().fold(last.formula.expr, |rest, case| self.join(case, rest));
            judge.offer(expr.at(spent - penalties + last.formula.cost))?;
        }
        if path.len() == depth || self.steps == 0 {
            return Ok(());
        }
        for case in self.cases(open, room(judge).saturating_sub(1), BEAM[path.len()]) {
            if case.cost < room(judge) && self.steps > 0 {
                let rest = open & !case.rows;
                path.push(case);
                self.extend(judge, path, rest, depth)?;
                path.pop();
            }
        }
        Ok(())
    }

    fn join(&self, case: &Case, rest: Expr) -> Expr {
        let (test, then) =
            (self.conditions[case.condition].expr(self.terms), case.answer.formula.expr.clone());
        match (case.is_negated, matches!(rest, Expr::If(..))) {
            (false, _) => test.choose(then, rest),
            (true, false) => test.choose(rest, then),
            (true, true) => test.negated().choose(then, rest),
        }
    }

    /// The price of being wrong on these rows, if they can be exceptions.
    fn penalty(&self, wrong: Rows) -> Option<Cost> {
        let count = (wrong & self.probe.late).is_empty().then(|| wrong.0[0].count_ones())?;
        (count <= MOST_EXCEPTIONS as u32).then(|| count * self.probe.table.exception_cost())
    }

    fn answer(&self, leaf: &Leaf, penalty: Cost) -> Answer {
        Answer { formula: leaf.expr(self.terms, self.conditions).at(leaf.cost), penalty }
    }

    /// The `most` cheapest formulas without cases for these rows, of those below `bound`.
    fn answers(&mut self, rows: Rows, bound: Cost, most: usize) -> Vec<Answer> {
        let head = rows.0[0] & self.probe.late.0[0];
        let mut end = self.leaves.partition_point(|leaf| leaf.cost < bound);
        let (mut found, mut place) = (Vec::new(), 0);
        while let Some(skipped) =
            self.leaf_heads[place.min(end)..end].iter().position(|right| head & !right == 0)
        {
            let leaf = &self.leaves[place + skipped];
            place += skipped + 1;
            self.steps = self.steps.saturating_sub(8);
            if let Some(penalty) =
                self.penalty(rows & !leaf.right).filter(|penalty| leaf.cost + penalty < bound)
            {
                found.push((leaf.cost + penalty, place - 1, penalty));
                found.sort_unstable();
                found.truncate(most);
                if found.len() == most {
                    end = self.leaves.partition_point(|leaf| leaf.cost < found[most - 1].0);
                }
            }
        }
        self.steps = self.steps.saturating_sub(end + 4000);
        let mut answers: Vec<_> = found
            .iter()
            .map(|&(_, place, penalty)| self.answer(&self.leaves[place], penalty))
            .collect();
        let late: Vec<usize> = (rows & self.probe.late).members().collect();
        for key in self.keys.iter().take(60).filter(|key| key.term.cost + 3 < bound) {
            let cells =
                late.iter().map(|&row| (key.term.values[row] as usize, self.probe.targets[row]));
            let Some(entries) = tabulate(key.size, cells) else { continue };
            let is_wrong = |(&cell, &target): (&i32, &i64)| entries[cell as usize] != target;
            let wrong =
                rows & Rows::of(key.term.values.iter().zip(&self.probe.targets).map(is_wrong));
            let Priced { expr, cost } =
                super::sequence::look_up(self.probe.table, &key.term.expr, entries);
            answers.extend(
                self.penalty(wrong)
                    .map(|penalty| Answer { formula: expr.at(cost + key.term.cost), penalty }),
            );
        }
        answers.retain(|answer| answer.formula.cost + answer.penalty < bound);
        answers.sort_by_key(|answer| answer.formula.cost + answer.penalty);
        answers.truncate(most);
        answers
    }

    fn case(&self, condition: usize, is_negated: bool, rows: Rows, answer: Answer) -> Case {
        let cost = 1 + self.conditions[condition].cost + answer.formula.cost + answer.penalty;
        Case { condition, is_negated, rows, answer, cost }
    }

    /// The most promising next cases for the `open` rows.
    fn cases(&mut self, open: Rows, bound: Cost, (splits, width): (usize, usize)) -> Vec<Case> {
        let late = open & self.probe.late;
        let mut cases = Vec::new();
        for place in 0..splits.min(self.conditions.len()) {
            let Condition { cost, rows, .. } = self.conditions[place];
            for (is_negated, rows) in [(false, open & rows), (true, open & !rows)] {
                if (rows & late).count() * 12 >= late.count() && rows != open {
                    let answer = self.answers(rows, bound.saturating_sub(cost + 1), 1).pop();
                    cases.extend(answer.map(|answer| self.case(place, is_negated, rows, answer)));
                }
            }
        }
        cases.sort_by_cached_key(|case| Reverse(1000 * case.rows.count() / (case.cost + 4)));
        cases.truncate(2 * width);
        for leaf in self.widest_leaves(late, bound, width) {
            cases.extend(self.guards(open, leaf, bound, width));
        }
        cases.sort_by_cached_key(|case| {
            (Reverse(1000 * case.rows.count() / case.cost), case.rows.0)
        });
        cases.dedup_by_key(|case| case.rows);
        cases
    }

    /// The leaves that are worth a search for a condition.
    fn widest_leaves(&mut self, rows: Rows, bound: Cost, width: usize) -> Vec<&'a Leaf> {
        if self.probe.table.is_truth {
            return self.leaves.iter().take_while(|leaf| leaf.cost == 0).collect();
        }
        let mut leaves: Vec<_> =
            self.leaves.iter().take_while(|leaf| leaf.cost + 3 < bound).collect();
        self.steps = self.steps.saturating_sub(60 * leaves.len());
        leaves.sort_by_cached_key(|leaf| {
            Reverse(1000 * (leaf.right & rows).count() / (leaf.cost + 6))
        });
        leaves.dedup_by_key(|leaf| leaf.right & rows);
        let widest = leaves
            .iter()
            .copied()
            .min_by_key(|leaf| (Reverse((leaf.right & rows).count()), leaf.cost));
        leaves.truncate(width + 1);
        // One that is nearly always right is worth a try at any cost.
        let is_new = |leaf: &&Leaf| leaves.iter().all(|other| other.right != leaf.right);
        leaves.extend(
            widest
                .filter(|leaf| 10 * (leaf.right & rows).count() > 9 * rows.count())
                .filter(is_new),
        );
        leaves
    }

    /// Conditions under which `leaf` is right: those that settle most, and most for their cost.
    fn guards(&mut self, open: Rows, leaf: &Leaf, bound: Cost, width: usize) -> Vec<Case> {
        let wrong = open & !leaf.right;
        let head = wrong.0[0] & self.probe.late.0[0];
        let end =
            self.conditions.partition_point(|condition| condition.cost + leaf.cost + 1 < bound);
        let (mut found, mut looked_at) = (Vec::new(), 0);
        for (place, &holds) in self.condition_heads[..end].iter().enumerate() {
            for is_negated in [false, true] {
                if head & if is_negated { !holds } else { holds } == 0 {
                    looked_at += 1;
                    let Condition { cost, rows, .. } = self.conditions[place];
                    let rows = open & if is_negated { !rows } else { rows };
                    if let Some(penalty) = self.penalty(rows & wrong).filter(|_| rows != open) {
                        found.push((
                            (rows & self.probe.late).count(),
                            cost + penalty,
                            place,
                            is_negated,
                            penalty,
                        ));
                    }
                }
            }
        }
        self.steps = self.steps.saturating_sub(2 * end + 16 * looked_at + 30 * found.len());
        found.retain(|&(count, cost, ..)| count > 0 && cost + leaf.cost + 1 < bound);
        let mut cases = Vec::new();
        for base in [1, 40] {
            for _ in 0..width {
                let merit = |&place: &usize| {
                    (10_000 * found[place].0 / (found[place].1 + base), Reverse(found[place].2))
                };
                let Some(best) = (0..found.len()).max_by_key(merit) else { break };
                let (_, _, place, is_negated, penalty) = found.swap_remove(best);
                let rows = self.conditions[place].rows;
                let rows = open & if is_negated { !rows } else { rows };
                cases.push(self.case(place, is_negated, rows, self.answer(leaf, penalty)));
            }
        }
        cases
    }
}
