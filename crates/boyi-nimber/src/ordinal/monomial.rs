//! A power of ω as a product of generators.
//!
//! In ω^(… + ω^k·n + …), the base-p digits of n are the exponents of κ(p), κ(p²), and so on.

use std::cmp::Reverse;

use dashu_int::UBig;
use dashu_int::ops::{BitTest, DivRemAssign};

use super::cantor::{Cantor, Small};
use super::generator::{Generator, LAST_PRIME};
use crate::Error;

/// The most bits of a coefficient in an exponent. It keeps every level within a `u16`.
const MAX_EXPONENT_BITS: usize = 4096;

/// Falling generators, each with a positive exponent.
///
/// It is reduced if every exponent is below its prime. Reduced monomials are ordered as ordinals.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Monomial(pub Vec<(Generator, u32)>);

impl Monomial {
    /// ω^exponent.
    pub fn from_exponent(exponent: &Small) -> Result<Self, Error> {
        let mut factors = Vec::new();
        for (index, digits) in exponent.0.iter().rev() {
            let generator = usize::try_from(index).ok().and_then(Generator::first);
            let mut generator = generator.ok_or(Error::PrimeTooLarge { most: LAST_PRIME })?;
            if digits.bit_len() > MAX_EXPONENT_BITS {
                return Err(Error::TooManyBits { most: MAX_EXPONENT_BITS });
            }
            let mut digits = digits.clone();
            while !digits.is_zero() {
                let digit = digits.div_rem_assign(generator.prime());
                if digit > 0 {
                    factors.push((generator, digit));
                }
                generator.level += 1;
            }
        }
        factors.reverse();
        Ok(Self(factors))
    }

    /// The exponent of ω that gives this reduced monomial.
    pub fn to_exponent(&self) -> Small {
        let by_prime = self.0.chunk_by(|(a, _), (b, _)| a.index == b.index);
        let terms = by_prime.map(|factors| {
            let top = factors[0].0;
            let shift = |places: u16| UBig::from(top.prime()).pow(places.into());
            let (mut number, mut level) = (UBig::ZERO, top.level);
            for &(generator, digit) in factors {
                number = number * shift(level - generator.level) + digit;
                level = generator.level;
            }
            (top.index.into(), number * shift(level))
        });
        Cantor(terms.collect())
    }

    /// The product, in which only the exponents at level 0 may be left unreduced.
    pub fn times(&self, other: &Self) -> Self {
        let mut factors = [self.0.as_slice(), &other.0].concat();
        // The stable sort merges two runs in linear time.
        factors.sort_by_key(|&(generator, _)| Reverse(generator));
        let mut factors = factors.into_iter().peekable();
        let mut product = Vec::with_capacity(factors.len());
        let mut carry = None;
        while let Some((generator, mut digit)) = carry.take().or_else(|| factors.next()) {
            while let Some((_, more)) = factors.next_if(|(next, _)| *next == generator) {
                digit += more;
            }
            // κ(p^(n+1))^p = κ(p^n): the carry runs towards the lower digits.
            let prime = generator.prime();
            if generator.level > 0 && digit >= prime {
                let lower = Generator { level: generator.level - 1, ..generator };
                carry = Some((lower, digit / prime));
                digit %= prime;
            }
            if digit > 0 {
                product.push((generator, digit));
            }
        }
        Self(product)
    }

    /// Divides by the p-th power of the largest generator that has one here, and returns that
    /// generator.
    pub fn take_prime_power(&mut self) -> Option<Generator> {
        let place = self.0.iter().position(|(generator, digit)| *digit >= generator.prime())?;
        let generator = self.0[place].0;
        self.0[place].1 -= generator.prime();
        if self.0[place].1 == 0 {
            self.0.remove(place);
        }
        Some(generator)
    }
}
