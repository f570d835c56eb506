//! The automata of linear arithmetic. Each keeps the weighted sum of the digits read so far.

use boyi_core::Result;
use boyi_logic::{Numeration, Var};
use dashu_int::ops::{BitTest, RemEuclid, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::automaton::{Automaton, MOST_BITS};
use crate::builder::Builder;
use crate::effort::too_large;

/// An automaton has at least as many states as its largest factor or modulus.
const LARGEST_FACTOR: i64 = 1 << 20;
/// Beyond this a constant is read on a track of its own, so that it costs its digits and not its size.
const LARGEST_COUNTED: u64 = 200;

/// Multiples of variables, plus a constant.
pub(crate) struct Linear {
    pub multiples: Vec<(Var, i64)>,
    pub constant: IBig,
}

/// A factor or a modulus, unless it is too large.
pub(crate) fn small(factor: &IBig) -> Result<i64> {
    let small = i64::try_from(factor).ok();
    small.filter(|it| (-LARGEST_FACTOR..=LARGEST_FACTOR).contains(it)).ok_or_else(too_large)
}

/// What is known of the final sum.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Sum {
    SoFar((i64, i64)),
    EndsBelow,
}

impl Builder {
    /// The tracks, and the weighted sum of the digits of each letter.
    fn weighted(&self, multiples: &[(Var, i64)]) -> Result<(Vec<Var>, Vec<i64>)> {
        let mut sums = vec![0; self.letters(multiples.len())?];
        for (letter, sum) in sums.iter_mut().enumerate() {
            for (track, (_, factor)) in multiples.iter().enumerate() {
                *sum += factor * self.digit(letter, track) as i64;
            }
        }
        Ok((multiples.iter().map(|it| it.0).collect(), sums))
    }

    /// Whether a sum can never fall again, where the negative factors come to `pull`.
    fn only_rises(&self, (value, smaller): (i64, i64), pull: i64) -> bool {
        match self.numeration {
            // The next sum is at least base·value - (base - 1)·pull.
            Numeration::Base(_) => value >= pull,
            // The next pair is at least (value + smaller - pull, value - pull).
            Numeration::Zeckendorf => value >= 2 * pull && smaller >= pull,
        }
    }

    /// The set where the sum is 0, or with `or_less` at most 0.
    pub(crate) fn comparison(&self, sum: &Linear, or_less: bool) -> Result<Automaton> {
        let size = (&sum.constant).unsigned_abs();
        if sum.multiples.is_empty() {
            return self.constant((size.is_zero() || or_less && sum.constant < IBig::ZERO).into());
        }
        if size > LARGEST_COUNTED.into() {
            let (track, mut multiples) = (Var::fresh(), sum.multiples.clone());
            multiples.push((track, if sum.constant < IBig::ZERO { -1 } else { 1 }));
            let general = self.comparison(&Linear { multiples, constant: IBig::ZERO }, or_less)?;
            return self.project(&self.and(&general, &self.number(track, &size)?)?, &[track]);
        }
        let (bound, (tracks, sums)) = (-small(&sum.constant)?, self.weighted(&sum.multiples)?);
        let down: i64 = sum.multiples.iter().map(|it| (-it.1).max(0)).sum();
        let up: i64 = sum.multiples.iter().map(|it| it.1.max(0)).sum();
        let next = |state: &Sum, letter: usize| {
            let Sum::SoFar(before) = *state else { return Ok(Some(Sum::EndsBelow)) };
            let (value, smaller) = self.numeration.append(before, sums[letter]);
            Ok(if value > bound && self.only_rises((value, smaller), down) {
                None
            } else if value < bound && self.only_rises((-value, -smaller), up) {
                or_less.then_some(Sum::EndsBelow)
            } else {
                Some(Sum::SoFar((value, smaller)))
            })
        };
        let output = |state: &Sum| match *state {
            Sum::SoFar((value, _)) => (value == bound || or_less && value < bound).into(),
            Sum::EndsBelow => 1,
        };
        self.explore(tracks, Sum::SoFar((0, 0)), next, output)
    }

    /// The automaton whose output is the remainder of the sum.
    pub(crate) fn remainder(&self, sum: &Linear, modulus: i64) -> Result<Automaton> {
        let (tracks, sums) = self.weighted(&sum.multiples)?;
        let constant = small(&(&sum.constant).rem_euclid(IBig::from(modulus)).into())?;
        let next = |&state: &(i64, i64), letter: usize| {
            let (value, smaller) = self.numeration.append(state, sums[letter]);
            Ok(Some((value.rem_euclid(modulus), smaller.rem_euclid(modulus))))
        };
        self.explore(tracks, (0, 0), next, |(value, _)| (value + constant) % modulus)
    }

    /// The set of just that number.
    fn number(&self, track: Var, number: &UBig) -> Result<Automaton> {
        if number.bit_len() > MOST_BITS {
            return Err(too_large());
        }
        let digits = self.numeration.digits(number);
        let next = |&read: &usize, letter: usize| {
            if read == 0 && letter == 0 {
                return Ok(Some(0));
            }
            Ok((digits.get(read) == Some(&(letter as u8))).then_some(read + 1))
        };
        self.explore(vec![track], 0, next, |&read| (read == digits.len()).into())
    }
}
