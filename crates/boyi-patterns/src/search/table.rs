//! The table to be explained, and the costs of what explains it.

use std::collections::BTreeMap;

use crate::expr::Expr;
use crate::formula::Samples;
use crate::operators::Binary;

/// A length of description. One unit is about three bits: a name, a sign or a small number.
pub type Cost = u32;

/// The most positions that a formula may name one by one, outside the prefix of a period.
pub const MOST_EXCEPTIONS: usize = 4;

pub fn number_cost(number: i64) -> Cost {
    1 + (number.unsigned_abs() / 3).checked_ilog2().map_or(0, |bits| bits / 2 + 1)
}

/// The cost of a list of numbers.
pub fn list_cost(numbers: &[i64]) -> Cost {
    numbers.iter().map(|&number| number_cost(number / 2)).sum()
}

/// An expression and its cost.
#[derive(Clone, Debug)]
pub struct Priced {
    pub expr: Expr,
    pub cost: Cost,
}

impl Expr {
    pub fn at(self, cost: Cost) -> Priced {
        Priced { expr: self, cost }
    }
}

/// Positions, and the number or the truth that each should give.
pub struct SampleTable<'a> {
    pub positions: &'a [Vec<i64>],
    pub targets: &'a [i64],
    /// How many single numbers a position begins with.
    pub numbers: usize,
    /// If a list follows them, its alphabet, which is empty for a list of numbers.
    pub letters: Option<&'a [char]>,
    /// The single numbers that take no other values than they have here.
    pub closed: &'a [usize],
    pub has_features: bool,
    pub is_truth: bool,
    /// Formulas are built from the rows before this one alone.
    pub fitted: usize,
    /// Exceptions lie before this row.
    pub early: usize,
    /// Whether it is a row of a larger table, whose other rows confirm its exceptions.
    pub is_row: bool,
}

impl<'a> SampleTable<'a> {
    pub fn new(samples: &'a Samples, targets: &'a [i64], is_truth: bool) -> Self {
        let Samples { parameters, positions, fitted, closed, has_features } = samples;
        let letters = parameters.list.as_ref().map(|list| &list.letters[..]);
        let early = if letters.is_some() { 0 } else { (fitted / 5).min(32) };
        let (numbers, fitted, has_features) = (parameters.names.len(), *fitted, *has_features);
        Self {
            positions,
            targets,
            numbers,
            letters,
            closed,
            has_features,
            is_truth,
            fitted,
            early,
            is_row: false,
        }
    }

    /// A table of one number, all of which is fitted.
    pub fn of_one_number(positions: &'a [Vec<i64>], targets: &'a [i64], is_truth: bool) -> Self {
        let (fitted, early) = (targets.len(), (targets.len() / 8).min(8));
        Self {
            positions,
            targets,
            numbers: 1,
            letters: None,
            closed: &[],
            has_features: false,
            is_truth,
            fitted,
            early,
            is_row: false,
        }
    }

    /// The number of parameters, or 0 if there is a list.
    pub fn arity(&self) -> usize {
        if self.letters.is_some() { 0 } else { self.numbers }
    }

    /// The target of each fitted position.
    pub fn by_position(&self) -> hashbrown::HashMap<&'a [i64], i64> {
        (0..self.fitted).map(|row| (&self.positions[row][..], self.targets[row])).collect()
    }

    pub fn constant(&self, target: i64) -> Expr {
        if self.is_truth { Expr::Truth(target != 0) } else { Expr::Const(target) }
    }

    pub fn exception_cost(&self) -> Cost {
        if self.is_row { 2 } else { 3 + 2 * self.arity() as Cost }
    }

    pub fn holds(&self, expr: &Expr, row: usize) -> bool {
        expr.evaluate(&self.positions[row]) == Some(self.targets[row].into())
    }

    /// `expr`, put right on these rows.
    pub fn patched(&self, expr: Expr, rows: &[usize]) -> Expr {
        if self.arity() == 1 {
            let points = rows.iter().map(|&row| (self.positions[row][0], self.targets[row]));
            return self.except(expr, points);
        }
        rows.iter().rev().fold(expr, |rest, &row| {
            let tests = self.positions[row].iter().enumerate();
            let tests = tests.map(|(index, &number)| Expr::Var(index).with(Binary::Eq, number));
            let test = tests.fold(Expr::Truth(true), |all, test| all.with(Binary::And, test));
            test.choose(self.constant(self.targets[row]), rest)
        })
    }

    /// A function of one number, with other targets at some points.
    pub fn except(&self, expr: Expr, points: impl Iterator<Item = (i64, i64)>) -> Expr {
        let mut groups: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        for (point, target) in points {
            groups.entry(target).or_default().push(point);
        }
        groups.into_iter().fold(expr, |rest, (target, points)| {
            Expr::Var(0).is_in(points).choose(self.constant(target), rest)
        })
    }
}
