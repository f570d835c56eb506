//! Exact solutions of square systems of positive integers.

mod adjugate;
mod lifting;
mod modular;
mod row_factors;

use boyi_core::{Budget, Cpu, Result};
use dashu_int::IBig;

use crate::matrix::{Matrix, RegularPart, Scaled};
use adjugate::Adjugate;
use lifting::Lifting;
pub(crate) use row_factors::LONG_BITS;
use row_factors::RowFactors;

/// A square matrix, ready to solve systems with it and with its transpose.
pub(crate) enum Factored {
    Adjugate(Adjugate),
    Lifting(Box<Lifting>),
    /// Each row is a factor times that of a matrix with shorter entries.
    Scaled(Box<Factored>, RowFactors),
}

impl Factored {
    /// With `is_regular`, the matrix is known to have an inverse. Without it, one that has an
    /// inverse may very rarely be reported as singular.
    pub fn new(
        matrix: Matrix<IBig>,
        is_regular: bool,
        cpu: Cpu,
        budget: &Budget,
    ) -> Result<std::result::Result<Self, RegularPart>> {
        if let Some((factors, shorter)) = RowFactors::take_from(&matrix, budget)? {
            return Ok(Self::new(shorter, is_regular, cpu, budget)?
                .map(|it| Self::Scaled(it.into(), factors)));
        }
        // Lifting wins by working in machine words, which a few huge entries do not allow.
        if matrix.rows() <= 8 || matrix.bits() > 100 * matrix.rows() {
            return Ok(Adjugate::new(&matrix, budget)?.map(Self::Adjugate));
        }
        Ok(Lifting::new(matrix, is_regular, cpu, budget)?
            .map(|lifting| Self::Lifting(Box::new(lifting))))
    }

    /// Solves the system, or if `transposed` that of the transpose.
    pub fn solve(&self, transposed: bool, right: &[IBig], budget: &Budget) -> Result<Scaled> {
        match self {
            Self::Adjugate(adjugate) => adjugate.solve(transposed, right, budget),
            Self::Lifting(lifting) => lifting.solve(transposed, right, budget),
            Self::Scaled(shorter, factors) => {
                factors.solve(transposed, right, |right| shorter.solve(transposed, right, budget))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lifting_and_elimination_solve_the_system() {
        let (budget, mut rng) = (Budget::default(), fastrand::Rng::with_seed(11));
        let (mut regular, mut singular) = (0, 0);
        for round in 0..150 {
            let size = rng.usize(1..20);
            let entry = |_, _| match round % 4 {
                0 => IBig::from(rng.u8(1..3)),
                1 => IBig::from(rng.u128(1..)),
                // Singular modulo the first prime.
                2 => IBig::from(modular::primes().next().unwrap()) * rng.u8(1..200),
                _ => IBig::from(rng.u8(1..200)),
            };
            let matrix = Matrix::from_fn(size, size, entry);
            let right: Vec<IBig> =
                (0..size).map(|_| IBig::from(rng.i64(..)).pow(round % 3)).collect();
            let adjugate = match Adjugate::new(&matrix, &budget).unwrap() {
                Ok(adjugate) => adjugate,
                Err(part) => {
                    let lifted = Lifting::new(matrix.clone(), false, Cpu::SCALAR, &budget)
                        .unwrap()
                        .err()
                        .unwrap();
                    for (rows, columns) in [part, lifted] {
                        assert!(
                            rows.len() < size
                                && Adjugate::new(&matrix.select(&rows, &columns), &budget)
                                    .unwrap()
                                    .is_ok()
                        );
                    }
                    singular += 1;
                    continue;
                }
            };
            regular += 1;
            for (cpu, transposed) in Cpu::available().flat_map(|cpu| [(cpu, false), (cpu, true)]) {
                let expected = adjugate.solve(transposed, &right, &budget).unwrap();
                let product = matrix.times(transposed, &expected.numerators, &budget).unwrap();
                assert!(
                    product
                        .iter()
                        .zip(&right)
                        .all(|(left, right)| *left == right * &expected.denominator)
                );
                let lifting =
                    Lifting::new(matrix.clone(), true, cpu, &budget).unwrap().ok().unwrap();
                assert_eq!(
                    lifting.solve(transposed, &right, &budget).unwrap().fractions(),
                    expected.fractions()
                );
            }
        }
        assert!(regular > 100 && singular > 3, "{regular} {singular}");
    }
}
