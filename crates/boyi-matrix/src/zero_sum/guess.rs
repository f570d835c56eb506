//! Guesses the optimal basis by the dense simplex method with steepest edges, in floating point.
//!
//! Nothing here decides an answer. A wrong guess only costs exact pivots. Operations are neither fused
//! nor reordered, so the guess is the same on every processor.

use boyi_core::{Budget, Cpu, Result};
use dashu_int::IBig;
use dashu_int::ops::{Abs, BitTest};

use super::basis::Basis;
use crate::matrix::Matrix;
use crate::random::Random;

/// A cost or a value this near to 0 counts as 0.
const NOISE: f64 = 1e-11;
const LEAST_PIVOT: f64 = 1e-8;
/// The bounds are raised by random amounts up to this, so that degenerate games do not stall.
const PERTURBATION: f64 = 1e-7;

pub(super) fn optimal_basis(payoffs: &Matrix<IBig>, cpu: Cpu, budget: &Budget) -> Result<Basis> {
    let (rows, columns) = (payoffs.rows(), payoffs.columns());
    let _memory = budget.reserve(8 * (rows as u64 + 4) * (columns as u64 + 4))?;
    let mut random = Random(3);
    let mut tableau = Tableau {
        entries: between_one_and_two(payoffs),
        values: [
            (0..rows)
                .map(|_| 1.0 + PERTURBATION * (random.next() as f64 / u64::MAX as f64))
                .collect(),
            vec![1.0; rows],
        ],
        gains: vec![1.0; columns],
        norms: vec![1.0; columns],
        basic: (0..rows).collect(),
        nonbasic: (rows..rows + columns).collect(),
    };
    let mut perturbed = true;
    for pivots in 0..20 * (rows + columns).min(10 * rows.min(columns)) {
        budget.report(pivots as u64, None)?;
        let mut next = tableau.primal_step();
        if next.is_none() {
            if std::mem::take(&mut perturbed) {
                tableau.values[0] = tableau.values[1].clone();
            }
            next = tableau.dual_step();
        }
        let Some((row, column)) = next else { break };
        cpu.vectorised(
            #[inline(always)]
            || tableau.pivot(row, column),
        );
    }
    Ok(Basis::of_labels(rows, &tableau.basic, &tableau.nonbasic))
}

/// The payoffs, scaled. A few huge ones, as for a forbidden choice, are clamped so that the rest stay apart.
fn between_one_and_two(payoffs: &Matrix<IBig>) -> Matrix<f64> {
    let entries = payoffs.entries();
    let mut random = Random(4);
    let mut sample: Vec<IBig> = (0..entries.len().min(1000))
        .map(|_| entries[random.next() as usize % entries.len()].clone())
        .collect();
    sample.sort_unstable();
    let middle = sample[sample.len() / 2].clone();
    let mut distances: Vec<IBig> =
        sample.iter().map(|entry| (entry - &middle).abs()).filter(|gap| !gap.is_zero()).collect();
    distances.sort_unstable();
    let (mut least, mut most) = entries
        .iter()
        .fold((&middle, &middle), |(least, most), entry| (least.min(entry), most.max(entry)));
    let reach = distances
        .get(distances.len() / 2)
        .map(|typical| [-10_000, 10_000].map(|times| &middle + typical * times));
    if let Some([low, high]) = &reach {
        (least, most) = (least.max(low), most.min(high));
    }
    let shift = (most - least).bit_len().saturating_sub(60);
    let float = |entry: &IBig| i64::try_from((entry - least) >> shift).unwrap_or(0) as f64;
    let range = float(most).max(1.0);
    payoffs.map(|entry| 1.0 + float(entry.clamp(least, most)) / range)
}

/// basic = value − entries × nonbasic, and the objective rises by gains × nonbasic.
struct Tableau {
    entries: Matrix<f64>,
    /// The values that steer the pivots, and the unperturbed ones.
    values: [Vec<f64>; 2],
    gains: Vec<f64>,
    /// The squared length of each edge.
    norms: Vec<f64>,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
}

/// The place with the least `room / rate` among positive rates. Of near ties it takes the largest rate (Harris, 1973).
fn ratio_test(pairs: impl Iterator<Item = (f64, f64)>) -> Option<usize> {
    let candidates: Vec<_> =
        pairs.enumerate().filter(|&(_, (_, rate))| rate > LEAST_PIVOT).collect();
    let step = candidates
        .iter()
        .map(|&(_, (room, rate))| (room.max(0.0) + NOISE / 10.0) / rate)
        .min_by(f64::total_cmp)?;
    let within = candidates.into_iter().filter(|&(_, (room, rate))| room / rate <= step);
    within.max_by(|a, b| a.1.1.total_cmp(&b.1.1)).map(|(at, _)| at)
}

impl Tableau {
    fn primal_step(&self) -> Option<(usize, usize)> {
        let slope = |column: usize| self.gains[column] * self.gains[column] / self.norms[column];
        let rising = (0..self.gains.len()).filter(|&column| self.gains[column] > NOISE);
        let column = rising.max_by(|&a, &b| slope(a).total_cmp(&slope(b)))?;
        Some((
            ratio_test(self.values[0].iter().copied().zip(self.entries.column(column).copied()))?,
            column,
        ))
    }

    fn dual_step(&self) -> Option<(usize, usize)> {
        let negative = self.values[0].iter().enumerate().filter(|&(_, &value)| value < -NOISE);
        let (row, _) = negative.min_by(|a, b| a.1.total_cmp(b.1))?;
        Some((
            row,
            ratio_test(
                self.gains.iter().zip(self.entries.row(row)).map(|(gain, entry)| (-gain, -entry)),
            )?,
        ))
    }

    /// One pass over the entries both exchanges two variables and measures the new edges.
    #[inline(always)]
    fn pivot(&mut self, row: usize, column: usize) {
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        let inverse = 1.0 / std::mem::replace(&mut self.entries.row_mut(row)[column], 1.0);
        let pivot_row: Vec<f64> =
            self.entries.row(row).iter().map(|entry| entry * inverse).collect();
        self.entries.row_mut(row).copy_from_slice(&pivot_row);
        for values in self.values.iter_mut() {
            values[row] *= inverse;
        }
        self.norms.fill(1.0);
        for other in 0..self.basic.len() {
            let entries = self.entries.row_mut(other);
            let factor = if other == row { 0.0 } else { std::mem::take(&mut entries[column]) };
            for ((entry, norm), above) in entries.iter_mut().zip(&mut self.norms).zip(&pivot_row) {
                *entry -= factor * above;
                *norm += *entry * *entry;
            }
            for values in self.values.iter_mut() {
                values[other] -= factor * values[row];
            }
        }
        let factor = std::mem::take(&mut self.gains[column]);
        for (gain, above) in self.gains.iter_mut().zip(&pivot_row) {
            *gain -= factor * above;
        }
    }
}
