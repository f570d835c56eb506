//! A second guess at the optimal basis, for payoffs that floats cannot tell apart: the dense simplex method
//! on numbers with some hundreds of binary places.
//!
//! Like the first guess, it decides nothing. One of its pivots costs far less than an exact one.

use boyi_core::{Budget, Result};
use dashu_int::IBig;
use dashu_int::ops::BitTest;

use super::basis::Basis;
use crate::matrix::Matrix;
use crate::random::Random;

/// Beyond this many bits of a payoff, the rest are dropped.
const MOST_BITS: usize = 700;

/// basic = value − entries × nonbasic. The last column holds the values, and the last row the losses of the
/// objective. Each number stands for itself over 2^`places`.
struct Tableau {
    entries: Matrix<IBig>,
    places: usize,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
}

/// `payoffs` are positive.
pub(super) fn optimal_basis(payoffs: &Matrix<IBig>, budget: &Budget) -> Result<Basis> {
    let (rows, columns, bits) = (payoffs.rows(), payoffs.columns(), payoffs.bits());
    // Pivots can be as small as the last bit of a payoff, and errors grow with their squares.
    let places = 3 * bits.min(MOST_BITS) + 160;
    let _memory =
        budget.reserve((rows as u64 + 1) * (columns as u64 + 1) * (48 + places as u64 / 4))?;
    let (one, mut random) = (IBig::ONE << places, Random(5));
    let entry = |row: usize, column: usize| match (row == rows, column == columns) {
        (false, false) => &one + ((&payoffs[(row, column)] << places) >> bits),
        // A little at random, so that degenerate games do not stall.
        (false, true) => &one + (IBig::from(random.next() >> 44) << (places / 2)),
        (true, false) => -&one,
        (true, true) => IBig::ZERO,
    };
    let mut tableau = Tableau {
        entries: Matrix::from_fn(rows + 1, columns + 1, entry),
        places,
        basic: (0..rows).collect(),
        nonbasic: (rows..rows + columns).collect(),
    };
    for pivots in 0..20 * (rows + columns).min(10 * rows.min(columns)) {
        budget.report(pivots as u64, None)?;
        let Some(column) = tableau.entering() else { break };
        let Some(row) = tableau.leaving(column) else { break };
        tableau.pivot(row, column, budget)?;
    }
    Ok(Basis::of_labels(rows, &tableau.basic, &tableau.nonbasic))
}

impl Tableau {
    /// Whether a number is above what rounding could have made of 0.
    fn is_significant(&self, number: &IBig) -> bool {
        number.bit_len() > self.places * 2 / 5
    }

    /// The column with the largest gain for its largest entry, to within a factor of two.
    fn entering(&self) -> Option<usize> {
        let losses = self.entries.row(self.basic.len());
        let gains =
            |&column: &usize| losses[column] < IBig::ZERO && self.is_significant(&losses[column]);
        let steepness = |&column: &usize| {
            let length =
                self.entries.column(column).map(BitTest::bit_len).fold(self.places, usize::max);
            losses[column].bit_len() as i64 - length as i64
        };
        (0..self.nonbasic.len()).filter(gains).max_by_key(steepness)
    }

    fn leaving(&self, column: usize) -> Option<usize> {
        let (rate, value) =
            (|row| &self.entries[(row, column)], |row| &self.entries[(row, self.nonbasic.len())]);
        let falling = (0..self.basic.len())
            .filter(|&row| *rate(row) > IBig::ZERO && self.is_significant(rate(row)));
        falling.min_by(|&a, &b| (value(a) * rate(b)).cmp(&(value(b) * rate(a))))
    }

    fn pivot(&mut self, row: usize, column: usize, budget: &Budget) -> Result<()> {
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        let pivot =
            std::mem::replace(&mut self.entries.row_mut(row)[column], IBig::ONE << self.places);
        let pivot_row = Vec::from_iter(
            self.entries.row(row).iter().map(|entry| (entry << self.places) / &pivot),
        );
        let mut meter = budget.meter();
        for other in (0..self.entries.rows()).filter(|&other| other != row) {
            meter.add(50 * pivot_row.len() as u64)?;
            let entries = self.entries.row_mut(other);
            let factor = std::mem::take(&mut entries[column]);
            for (entry, above) in entries.iter_mut().zip(&pivot_row) {
                *entry -= (&factor * above) >> self.places;
            }
        }
        self.entries.row_mut(row).clone_from_slice(&pivot_row);
        Ok(())
    }
}
