//! Exact pivoting from any basis, by Dantzig's parametric self-dual simplex method.
//!
//! The bounds are perturbed by μ times random amounts, so that the basis is optimal for a large μ.
//! Each pivot then lowers μ, until the basis is optimal at 0. A good start needs few pivots or none.

use boyi_core::{Budget, Cpu, Result};
use dashu_int::IBig;
use dashu_ratio::RBig;

use super::basis::{Basis, Dictionary};
use crate::matrix::{Matrix, Scaled};
use crate::random::Random;
use crate::side::Side;

/// An optimal basis, and each player's weights there.
type Optimal = (Basis, [Vec<IBig>; 2]);

/// Solves a game with positive payoffs, unless that takes more than `most_pivots`.
pub(super) fn optimise(
    payoffs: &Matrix<IBig>,
    start: Basis,
    most_pivots: u64,
    cpu: Cpu,
    budget: &Budget,
) -> Result<Option<Optimal>> {
    let mut dictionary = Dictionary::new(payoffs, start, false, cpu, budget)?;
    let mut random = Random(2);
    let mut path: Option<([Vec<IBig>; 2], RBig)> = None;
    for pivots in 0.. {
        budget.report(pivots, None)?;
        let values = dictionary.solution()?;
        if values.iter().all(|values| values.numerators.iter().all(|value| *value >= IBig::ZERO)) {
            let weights = Side::BOTH
                .map(|side| values[side as usize].numerators[dictionary.labels(side)].to_vec());
            return Ok(Some((dictionary.basis, weights)));
        }
        if pivots == most_pivots {
            break;
        }
        let (bounds, above) = match path.take() {
            Some((bounds, level)) => (bounds, Some(level)),
            None => (perturbation(&dictionary, &mut random)?, None),
        };
        let slopes = [
            dictionary.values(Side::Row, &bounds[0])?,
            dictionary.values(Side::Column, &bounds[1])?,
        ];
        let (level, side, falling) = first_to_vanish(&values, &slopes);
        // Only a tie keeps μ from falling. New random amounts break it, so the method cannot cycle.
        if above.is_some_and(|above| level >= above) {
            continue;
        }
        let other = side.other() as usize;
        let direction = dictionary.direction(side.other(), falling)?;
        let [base, slope] = [
            level.denominator() * &slopes[other].denominator * IBig::ONE,
            level.numerator() * &values[other].denominator,
        ];
        let room = |label: usize| {
            &values[other].numerators[label] * &base + &slopes[other].numerators[label] * &slope
        };
        let blocking =
            direction.numerators.iter().enumerate().filter(|(_, rate)| **rate < IBig::ZERO);
        let (blocking, ..) = blocking
            .map(|(label, rate)| (label, room(label), -rate))
            .min_by(|a, b| (&a.1 * &b.2).cmp(&(&b.1 * &a.2)))
            .expect("both programs are feasible at μ and at 0, so neither is unbounded between");
        dictionary =
            Dictionary::new(payoffs, dictionary.exchanged([falling, blocking]), true, cpu, budget)?;
        path = Some((bounds, level));
    }
    Ok(None)
}

/// For each player, the change of bounds that raises every basic variable by a random amount.
fn perturbation(dictionary: &Dictionary, random: &mut Random) -> Result<[Vec<IBig>; 2]> {
    let mut for_side = |side: Side| {
        let mut rise = |label| {
            if dictionary.holder(label) == side {
                IBig::from(random.next() >> 34 | 1 << 30)
            } else {
                IBig::ZERO
            }
        };
        dictionary.bounds_for(
            side,
            &(0..dictionary.labels(Side::Column).end).map(&mut rise).collect::<Vec<_>>(),
        )
    };
    Ok([for_side(Side::Row)?, for_side(Side::Column)?])
}

/// The largest μ at which a variable that is negative at 0 vanishes, with its player and label.
fn first_to_vanish(values: &[Scaled; 2], slopes: &[Scaled; 2]) -> (RBig, Side, usize) {
    let of_side = |side: Side| {
        let (values, slopes) = (&values[side as usize], &slopes[side as usize]);
        let negative = values
            .numerators
            .iter()
            .zip(&slopes.numerators)
            .enumerate()
            .filter(|(_, (value, _))| **value < IBig::ZERO);
        let (label, (value, slope)) =
            negative.min_by(|(_, a), (_, b)| (a.0 * b.1).cmp(&(b.0 * a.1)))?;
        Some((
            RBig::from_parts_signed(-value * &slopes.denominator, slope * &values.denominator),
            side,
            label,
        ))
    };
    Side::BOTH
        .into_iter()
        .filter_map(of_side)
        .max_by(|a, b| a.0.cmp(&b.0))
        .expect("some variable is negative")
}
