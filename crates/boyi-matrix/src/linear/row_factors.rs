//! Shortens a system whose rows each have a large common factor, as fractions over one denominator do.

use boyi_core::{Budget, Result};
use dashu_int::ops::{BitTest, Gcd};
use dashu_int::{IBig, UBig};

use crate::matrix::{Matrix, Scaled};

/// A matrix with longer entries is searched for factors that its rows have.
pub(crate) const LONG_BITS: usize = 256;

pub(crate) struct RowFactors {
    /// The least common multiple of the factors, and for each row that over its own.
    multiple: UBig,
    cofactors: Vec<UBig>,
}

impl RowFactors {
    /// Divides each row by its greatest common divisor, if that halves the length of the entries.
    pub fn take_from(
        matrix: &Matrix<IBig>,
        budget: &Budget,
    ) -> Result<Option<(Self, Matrix<IBig>)>> {
        let (mut factors, mut multiple, bits) = (Vec::new(), UBig::ONE, matrix.bits());
        if bits <= LONG_BITS {
            return Ok(None);
        }
        for row in 0..matrix.rows() {
            let mut factor = UBig::ZERO;
            for entry in matrix.row(row) {
                budget.check()?;
                factor = entry.gcd(&factor);
                if 2 * factor.bit_len() < bits {
                    return Ok(None);
                }
            }
            multiple = &factor / (&multiple).gcd(&factor) * multiple;
            factors.push(factor);
        }
        let shorter = Matrix::from_fn(matrix.rows(), matrix.columns(), |row, column| {
            &matrix[(row, column)] / &factors[row]
        });
        let cofactors = factors.iter().map(|factor| &multiple / factor).collect();
        Ok(Some((Self { multiple, cofactors }, shorter)))
    }

    /// The factors divide the right side, or for the transpose the unknowns.
    pub fn solve(
        &self,
        transposed: bool,
        right: &[IBig],
        solve_shorter: impl Fn(&[IBig]) -> Result<Scaled>,
    ) -> Result<Scaled> {
        let raised = |numbers: &[IBig]| {
            Vec::from_iter(numbers.iter().zip(&self.cofactors).map(|(it, by)| it * by))
        };
        let Scaled { numerators, denominator } =
            if transposed { solve_shorter(right)? } else { solve_shorter(&raised(right))? };
        let numerators = if transposed { raised(&numerators) } else { numerators };
        Ok(Scaled { numerators, denominator: denominator * &self.multiple })
    }
}
