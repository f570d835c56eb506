//! Zero-sum games: a guess in floating point, then an exact solution, then an exact check.
//!
//! With positive payoffs A, the column player's program is: maximise Σy subject to Ay ≤ 1, y ≥ 0.
//! The row player's is its dual. A basis names the strategies that each of them uses.
//!
//! The square system of the guessed basis is solved by p-adic lifting, which stops as soon as the digits
//! show the fractions. If a variable comes out negative, exact pivots go on from there, and if a few do
//! not do, from a second guess in higher precision. At the end both mixes are checked against every row and column of the payoffs.

mod basis;
mod fine_guess;
mod guess;
mod pivoting;
mod unique;

use boyi_core::{Budget, Cpu, Error, Result, msg};
use dashu_int::IBig;
use dashu_ratio::RBig;

use crate::linear::LONG_BITS;
use crate::matrix::{Matrix, Scaled};
use basis::Basis;

/// Optimal strategies of the row and the column player, and the value.
pub(crate) struct Optimum {
    pub mixes: [Scaled; 2],
    pub value: RBig,
    basis: Basis,
}

/// Solves the game in which the row player wins `payoffs`.
pub(crate) fn solve(payoffs: &Matrix<IBig>, cpu: Cpu, budget: &Budget) -> Result<Optimum> {
    let start = match payoffs.saddle_point() {
        Some((row, column)) => Basis([vec![row], vec![column]]),
        None => guess::optimal_basis(payoffs, cpu, budget)?,
    };
    solve_from(payoffs, start, cpu, budget)
}

fn solve_from(payoffs: &Matrix<IBig>, start: Basis, cpu: Cpu, budget: &Budget) -> Result<Optimum> {
    let _memory =
        budget.reserve(payoffs.entries().len() as u64 * (24 + payoffs.bits() as u64 / 8))?;
    let positive = positive(payoffs);
    // The second guess costs about as much as this many exact pivots.
    let patience = 2 + payoffs.rows().min(payoffs.columns()) as u64 / 32;
    let (basis, weights) = match pivoting::optimise(&positive, start, patience, cpu, budget)? {
        Some(optimal) => optimal,
        None => {
            let start = fine_guess::optimal_basis(&positive, budget)?;
            pivoting::optimise(&positive, start, u64::MAX, cpu, budget)?.expect("it has no limit")
        }
    };
    let mixes = weights.map(Scaled::shares);
    let value = checked_value(payoffs, &mixes, budget)?;
    Ok(Optimum { mixes, value, basis })
}

/// The same game with positive payoffs.
///
/// Long ones mostly come from fractions with many denominators, of which one row has few. Its entries then share
/// a large factor, which a shift by other payoffs keeps, and a shift by 1 would destroy.
fn positive(payoffs: &Matrix<IBig>) -> Matrix<IBig> {
    let entries = payoffs.entries().iter();
    match entries.clone().min().zip(entries.max()) {
        Some((least, most)) if payoffs.bits() > LONG_BITS && least < most => {
            let shift = most - least - least;
            payoffs.map(|entry| entry + &shift)
        }
        _ => payoffs.positive(),
    }
}

/// The value, once the row mix is seen to win at least as much as the column mix can lose.
fn checked_value(
    payoffs: &Matrix<IBig>,
    [row, column]: &[Scaled; 2],
    budget: &Budget,
) -> Result<RBig> {
    let least = payoffs.times(true, &row.numerators, budget)?.into_iter().min().unwrap_or_default();
    let most =
        payoffs.times(false, &column.numerators, budget)?.into_iter().max().unwrap_or_default();
    let is_mix = |mix: &Scaled| {
        !mix.denominator.is_zero() && mix.numerators.iter().all(|weight| *weight >= IBig::ZERO)
    };
    if is_mix(row) && is_mix(column) && &least * &column.denominator == most * &row.denominator {
        return Ok(RBig::from_parts(least, row.denominator.clone()));
    }
    Err(Error::limit(msg!("matrix-check-failed")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_refuses_mixes_that_are_not_optimal() {
        let payoffs = Matrix::new(2, 2, [3, -2, -2, 1].map(IBig::from).into());
        let value = |weights: [[i8; 2]; 2]| {
            checked_value(
                &payoffs,
                &weights.map(|mix| Scaled::shares(mix.map(IBig::from).into())),
                &Budget::default(),
            )
        };
        assert_eq!(value([[3, 5], [3, 5]]), Ok("-1/8".parse().unwrap()));
        assert!(value([[1, 1], [3, 5]]).is_err() && value([[3, 5], [4, 5]]).is_err());
    }

    #[test]
    fn exact_pivoting_reaches_the_optimum_from_any_start() {
        let (budget, mut rng) = (Budget::default(), fastrand::Rng::with_seed(12));
        for round in 0..400 {
            let (rows, columns, spread) =
                (rng.usize(1..15), rng.usize(1..15), [1, 2, 100][round % 3]);
            let payoffs =
                Matrix::from_fn(rows, columns, |_, _| IBig::from(rng.i32(-spread..=spread)));
            let size = rng.usize(..=rows.min(columns));
            let start =
                Basis([rng.choose_multiple(0..rows, size), rng.choose_multiple(0..columns, size)]);
            let value = solve_from(&payoffs, start, Cpu::SCALAR, &budget).unwrap().value;
            assert_eq!(value, solve(&payoffs, Cpu::SCALAR, &budget).unwrap().value);
        }
    }

    /// Payoffs of very different sizes, nearly of low rank, and fractions with many denominators.
    #[test]
    fn the_second_guess_is_optimal_where_floats_fail() {
        let (budget, mut rng) = (Budget::default(), fastrand::Rng::with_seed(14));
        let mut beyond_floats = 0;
        for round in 0..45 {
            let (rows, columns) = (rng.usize(8..18), rng.usize(8..18));
            let denominators =
                Matrix::from_fn(rows, columns, |_, _| IBig::from(rng.u32(1000..9999)));
            let common: IBig = denominators.entries().iter().product();
            let payoffs = Matrix::from_fn(rows, columns, |row, column| match round % 3 {
                0 => IBig::from(rng.i64(..)) << rng.usize(..90),
                1 => ((IBig::from(row as i64 - 5) * (column as i64 - 4)) << 60) + rng.i32(-99..99),
                _ => &common / &denominators[(row, column)] * rng.u32(..1000),
            });
            let is_optimal = |start| {
                pivoting::optimise(&positive(&payoffs), start, 0, Cpu::SCALAR, &budget)
                    .unwrap()
                    .is_some()
            };
            let first = guess::optimal_basis(&payoffs, Cpu::SCALAR, &budget).unwrap();
            beyond_floats += usize::from(!is_optimal(first));
            assert!(
                is_optimal(fine_guess::optimal_basis(&positive(&payoffs), &budget).unwrap()),
                "{round}"
            );
            // The exact check of both mixes is part of this.
            solve(&payoffs, Cpu::SCALAR, &budget).unwrap();
        }
        assert!(beyond_floats > 15, "{beyond_floats}");
    }

    #[test]
    fn every_instruction_set_chooses_the_same_strategies() {
        let mut rng = fastrand::Rng::with_seed(13);
        let payoffs = Matrix::from_fn(90, 70, |_, _| IBig::from(rng.i32(-1..=1)));
        let mixes = |cpu| {
            solve(&payoffs, cpu, &Budget::default()).unwrap().mixes.map(|mix| mix.fractions())
        };
        assert!(Cpu::available().all(|cpu| mixes(cpu) == mixes(Cpu::SCALAR)));
    }
}
