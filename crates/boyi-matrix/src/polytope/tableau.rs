//! A basis of the polytope, in integers, with the lexicographic rule that rules out cycling.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use dashu_int::IBig;

use super::integer::Integer;
use crate::matrix::Matrix;

/// determinant × basic + entries × nonbasic = the last column. The last row is the objective.
///
/// The variables are numbered: the coordinates first, then the slack of each row of M.
#[derive(Clone)]
pub(crate) struct Tableau<T: Integer> {
    entries: Matrix<T>,
    pub basic: Vec<usize>,
    pub nonbasic: Vec<usize>,
    determinant: T,
    divisor: T::Divisor,
    /// A bound on the bits of every entry.
    bits: usize,
}

impl<T: Integer> Tableau<T> {
    /// The origin, with the objective −Σx. `None` if `T` cannot hold `bits` bits.
    pub fn origin(matrix: &Matrix<T>, bits: usize) -> Option<Self> {
        let (rows, columns, one) = (matrix.rows(), matrix.columns(), T::new(&IBig::ONE));
        let entry = |row: usize, column: usize| match (row < rows, column < columns) {
            (true, true) => matrix[(row, column)].clone(),
            (false, false) => T::new(&IBig::ZERO),
            _ => one.clone(),
        };
        Some(Self {
            entries: Matrix::from_fn(rows + 1, columns + 1, entry),
            basic: (columns..columns + rows).collect(),
            nonbasic: (0..columns).collect(),
            divisor: one.divisor(bits)?,
            determinant: one,
            bits,
        })
    }

    /// The value of the basic variable of `row`, times the determinant.
    pub fn value(&self, row: usize) -> &T {
        &self.entries[(row, self.nonbasic.len())]
    }

    /// Σx at this basis, as a numerator and a denominator.
    pub fn coordinate_sum(&self) -> (T, T) {
        (self.value(self.basic.len()).negated(), self.determinant.clone())
    }

    /// Whether Σx rises or falls along the edge of `column`.
    pub fn slope(&self, column: usize) -> Ordering {
        self.entries[(self.basic.len(), column)].sign()
    }

    /// The sign that the entry at `row` and `column` has after a pivot in another row and column.
    #[inline]
    pub fn sign_after(
        &self,
        (pivot_row, pivot_column): (usize, usize),
        row: usize,
        column: usize,
    ) -> Ordering {
        let (own, above) = (self.entries.row(row), self.entries.row(pivot_row));
        T::cross(
            &own[column],
            &above[pivot_column],
            &own[pivot_column],
            &above[column],
            &self.divisor,
        )
        .sign()
    }

    /// The row that leaves as `column` enters: the first to vanish if the bounds were raised by ε, ε², ….
    pub fn leaving_row(&self, column: usize) -> usize {
        let (rows, columns) = (self.basic.len(), self.nonbasic.len());
        let compare = |row: usize, best: usize| {
            let by_slack =
                |slack: usize| match self.nonbasic.iter().position(|&variable| variable == slack) {
                    Some(at) if at == column => Equal,
                    Some(at) => self.sign_after((best, column), row, at),
                    None => (self.basic[row] == slack).cmp(&(self.basic[best] == slack)),
                };
            let tie_break = || {
                (columns..columns + rows).map(by_slack).find(|order| order.is_ne()).unwrap_or(Equal)
            };
            self.sign_after((best, column), row, columns).then_with(tie_break)
        };
        let limiting = (0..rows).filter(|&row| self.entries[(row, column)].sign() == Greater);
        limiting
            .reduce(|best, row| if compare(row, best) == Less { row } else { best })
            .expect("the polytope is bounded")
    }

    /// Exchanges the variables of `row` and `column`. `None` if `T` turns out too narrow.
    pub fn pivot(&mut self, row: usize, column: usize) -> Option<()> {
        let above = self.entries.row(row).to_vec();
        let pivot = &above[column];
        for other in (0..=self.basic.len()).filter(|&other| other != row) {
            let entries = self.entries.row_mut(other);
            let factor = entries[column].clone();
            for (entry, above) in entries.iter_mut().zip(&above) {
                *entry = T::cross(entry, pivot, &factor, above, &self.divisor);
            }
            entries[column] = factor.negated();
        }
        self.entries.row_mut(row)[column] = std::mem::replace(&mut self.determinant, pivot.clone());
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
        self.divisor = pivot.divisor(self.bits)?;
        Some(())
    }

    /// Pivots to the largest Σx.
    pub fn maximise(&mut self) -> Option<()> {
        while let Some(column) =
            (0..self.nonbasic.len()).find(|&column| self.slope(column) == Greater)
        {
            self.pivot(self.leaving_row(column), column)?;
        }
        Some(())
    }
}

impl Tableau<IBig> {
    /// The point, up to a positive factor.
    pub fn coordinates(&self) -> Vec<IBig> {
        let mut point = vec![IBig::ZERO; self.nonbasic.len()];
        for (row, &variable) in
            self.basic.iter().enumerate().filter(|&(_, &variable)| variable < self.nonbasic.len())
        {
            point[variable] = self.value(row).clone();
        }
        point
    }
}
