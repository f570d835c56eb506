//! Leaves: formulas without cases, each with the rows that it gets right.

use hashbrown::HashMap;

use super::conditions::Condition;
use super::grammar::{Call, calls};
use super::probe::{Probe, Rows};
use super::table::{Cost, number_cost};
use super::terms::{Term, Terms};
use crate::expr::Expr;
use crate::operators::Binary::{Add, Div, Eq, Mul, Sub, Xor};

/// How many rows suggest a pair of terms, and how many sets of such rows are tried.
const GLIMPSE: usize = 20;
const GLIMPSES: usize = 8;

enum Shape {
    Ready(Expr),
    /// A condition, or its negation.
    Condition(usize, bool),
    /// A term, or its negative, plus a constant.
    Term {
        place: usize,
        is_negative: bool,
        offset: i64,
    },
}

pub struct Leaf {
    shape: Shape,
    pub cost: Cost,
    pub right: Rows,
}

impl Leaf {
    pub fn expr(&self, terms: &Terms, conditions: &[Condition]) -> Expr {
        match self.shape {
            Shape::Ready(ref expr) => expr.clone(),
            Shape::Condition(place, false) => conditions[place].expr(terms),
            Shape::Condition(place, true) => conditions[place].expr(terms).negated(),
            Shape::Term { place, is_negative: false, offset } => {
                terms.all[place].expr.with(Add, offset)
            }
            Shape::Term { place, offset, .. } => {
                Expr::Const(offset).with(Sub, terms.all[place].expr.clone())
            }
        }
    }
}

/// The leaves that are right often enough to be of use, in rising order of cost.
pub fn leaves(
    probe: &Probe,
    terms: &Terms,
    conditions: &[Condition],
    may_recur: bool,
) -> Vec<Leaf> {
    let equal = |constant| Rows::of(probe.targets.iter().map(|&target| target == constant));
    let mut constants = probe.targets.clone();
    constants.sort_unstable();
    constants.dedup();
    let constant = |c| Leaf {
        shape: Shape::Ready(probe.table.constant(c)),
        cost: number_cost(c),
        right: equal(c),
    };
    let mut leaves: Vec<Leaf> = constants.into_iter().map(constant).collect();
    if probe.table.is_truth {
        let truths = equal(1);
        for leaf in leaves.iter_mut() {
            leaf.cost = 0;
        }
        for (place, Condition { cost, rows, .. }) in conditions.iter().enumerate() {
            let wrong = *rows ^ truths;
            leaves.push(Leaf {
                shape: Shape::Condition(place, false),
                cost: *cost,
                right: wrong ^ probe.all,
            });
            leaves.push(Leaf { shape: Shape::Condition(place, true), cost: *cost, right: wrong });
        }
    } else {
        leaves.extend(shifted_terms(probe, terms));
        leaves.extend(if may_recur { joined_terms(probe, terms) } else { vec![] });
        leaves.extend(if may_recur { recursions(probe) } else { vec![] });
    }
    leaves.sort_by_cached_key(|leaf| leaf.cost);
    leaves
}

fn shifted_terms(probe: &Probe, terms: &Terms) -> Vec<Leaf> {
    let narrow = |&target: &i64| i32::try_from(target).unwrap_or(i32::MIN);
    let targets: Vec<i32> = probe.targets.iter().map(narrow).collect();
    let mut leaves = Vec::new();
    for (place, term) in terms.all.iter().enumerate() {
        for is_negative in [false, true] {
            let gap = |target: i32, value: i32| {
                if is_negative { target.wrapping_add(value) } else { target.wrapping_sub(value) }
            };
            let glimpse = targets.iter().zip(&term.values).rev().take(24);
            let mut gaps: Vec<i32> = glimpse.map(|(&target, &value)| gap(target, value)).collect();
            gaps.sort_unstable();
            let often = if place < 300 { 2 } else { 6 };
            for run in gaps.chunk_by(|a, b| a == b).filter(|run| run.len() >= often) {
                let offset = i64::from(run[0]);
                let cost = term.cost
                    + Cost::from(is_negative)
                    + if offset == 0 { 0 } else { number_cost(offset) };
                let right = Rows::comparing(&targets, &term.values, |target, value| {
                    gap(target, value) == run[0]
                });
                leaves.push(Leaf {
                    shape: Shape::Term { place, is_negative, offset },
                    cost,
                    right,
                });
            }
        }
    }
    leaves
}

/// Sums and nim-sums of two terms that are right on most rows. They are found by a few rows at a time.
fn joined_terms(probe: &Probe, terms: &Terms) -> Vec<Leaf> {
    let targets = Vec::from_iter(probe.targets.iter().map(|&target| target as i32));
    let mut leaves = Vec::new();
    for end in (1..=GLIMPSES)
        .map(|nth| probe.table.early + nth * GLIMPSE)
        .filter(|&end| end <= targets.len())
    {
        let rows = end - GLIMPSE..end;
        let mut cheapest: HashMap<&[i32], &Term> = HashMap::new();
        for term in &terms.all {
            cheapest.entry(&term.values[rows.clone()]).or_insert(term);
        }
        for (term, op) in
            terms.seeds.iter().flat_map(|&seed| [Add, Xor].map(|op| (&terms.all[seed], op)))
        {
            let rest = |row: usize| {
                if op == Add {
                    targets[row].wrapping_sub(term.values[row])
                } else {
                    targets[row] ^ term.values[row]
                }
            };
            let Some(other) = cheapest.get(&Vec::from_iter(rows.clone().map(rest))[..]) else {
                continue;
            };
            let right = Rows::of((0..targets.len()).map(|row| rest(row) == other.values[row]));
            if 4 * right.count() as usize >= 3 * targets.len() {
                let shape = Shape::Ready(term.expr.with(op, other.expr.clone()));
                leaves.push(Leaf { shape, cost: term.cost + other.cost + 1, right });
            }
        }
    }
    leaves
}

fn recursions(probe: &Probe) -> Vec<Leaf> {
    let table = probe.table;
    let (known, mut leaves) = (table.by_position(), Vec::new());
    for Call { arguments, cost, is_slow } in calls(table.arity()) {
        let called = |&position: &&[i64]| {
            let smaller =
                arguments.iter().map(|argument| argument.evaluate(position)?.try_into().ok());
            let smaller: Vec<i64> = smaller.collect::<Option<_>>()?;
            known
                .get(&smaller[..])
                .filter(|_| &smaller[..] < position)
                .map(|&value| i128::from(value))
        };
        let values: Vec<_> = probe.positions.iter().map(called).collect();
        let call = Expr::Recur(arguments.clone());
        let mut add = |outer: Expr, cost| {
            let is_right = |(value, &target): (&Option<i128>, &i64)| {
                value.and_then(|value| outer.evaluate(&[value])) == Some(target.into())
            };
            let right = Rows::of(values.iter().zip(&probe.targets).map(is_right));
            leaves.push(Leaf { shape: Shape::Ready(outer.of(&call)), cost, right });
        };
        let value = Expr::Var(0);
        if is_slow {
            add(value, cost);
            continue;
        }
        // Doubling is safe from overflow only where the position at least halves.
        let halves = matches!(arguments[0], Expr::Binary(Div, ..));
        for factor in 1..=1 + i64::from(halves) {
            for offset in -1..=2 {
                let cost = cost + Cost::from(factor != 1) + Cost::from(offset != 0);
                add(Expr::Const(factor).with(Mul, value.clone()).with(Add, offset), cost);
            }
        }
        // The mex of the value and of at most one other.
        for (known, then, otherwise) in [(0, 1, 0), (1, 2, 1), (0, 2, 0)] {
            add(value.with(Eq, known).choose(then.into(), otherwise.into()), cost + 4);
        }
    }
    leaves
}
