//! Integers for fraction-free pivoting, whose one operation is the exact quotient (ap − bc) / d.

use std::cmp::Ordering;

use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

pub(crate) trait Integer: Clone {
    /// A positive divisor, prepared.
    type Divisor: Clone;

    /// `number` is not negative, and fits.
    fn new(number: &IBig) -> Self;
    fn sign(&self) -> Ordering;
    fn negated(&self) -> Self;
    /// `None` if quotients of `bits` bits cannot be computed with this divisor.
    fn divisor(&self, bits: usize) -> Option<Self::Divisor>;
    /// (ap − bc) / d, which must be whole and have at most the bits that the divisor was prepared for.
    fn cross(a: &Self, p: &Self, b: &Self, c: &Self, d: &Self::Divisor) -> Self;
}

impl Integer for IBig {
    type Divisor = Self;

    fn new(number: &IBig) -> Self {
        number.clone()
    }

    fn sign(&self) -> Ordering {
        self.cmp(&Self::ZERO)
    }

    fn negated(&self) -> Self {
        -self
    }

    fn divisor(&self, _: usize) -> Option<Self> {
        Some(self.clone())
    }

    fn cross(a: &Self, p: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        (a * p - b * c) / d
    }
}

impl Integer for i64 {
    type Divisor = Self;

    fn new(number: &IBig) -> Self {
        number.try_into().expect("it fits")
    }

    fn sign(&self) -> Ordering {
        self.cmp(&0)
    }

    fn negated(&self) -> Self {
        -self
    }

    fn divisor(&self, bits: usize) -> Option<Self> {
        (bits <= 31).then_some(*self)
    }

    #[inline]
    fn cross(a: &Self, p: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        (a * p - b * c) / d
    }
}

/// N words in two's complement, the lowest first.
///
/// An exact quotient is a product with the inverse of the divisor's odd part, modulo 2^(64N). So the
/// products may wrap, as long as the quotient and the divisor's factors of 2 fit.
#[derive(Clone, Copy)]
pub(super) struct Words<const N: usize>([u64; N]);

impl<const N: usize> Words<N> {
    fn small(number: u64) -> Self {
        Self(std::array::from_fn(|at| if at == 0 { number } else { 0 }))
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        let mut product = [0; N];
        for first in 0..N {
            let mut carry = 0;
            for second in 0..N - first {
                (product[first + second], carry) =
                    self.0[first].carrying_mul_add(other.0[second], product[first + second], carry);
            }
        }
        Self(product)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        let (mut difference, mut borrow) = ([0; N], false);
        for (at, word) in difference.iter_mut().enumerate() {
            (*word, borrow) = self.0[at].borrowing_sub(other.0[at], borrow);
        }
        Self(difference)
    }

    /// Shifts right by fewer than 64 bits, keeping the sign.
    #[inline(always)]
    fn shifted(&self, bits: u32) -> Self {
        let above =
            |at: usize| if at + 1 < N { self.0[at + 1] } else { (self.0[at] as i64 >> 63) as u64 };
        Self(std::array::from_fn(|at| {
            ((u128::from(above(at)) << 64 | u128::from(self.0[at])) >> (bits % 64)) as u64
        }))
    }
}

impl<const N: usize> Integer for Words<N> {
    /// The inverse of the odd part, and the number of factors of 2.
    type Divisor = (Self, u32);

    fn new(number: &IBig) -> Self {
        let number = number.unsigned_abs();
        Self(std::array::from_fn(|at| (&number >> (64 * at)) & u64::MAX))
    }

    #[inline]
    fn sign(&self) -> Ordering {
        (self.0[N - 1] as i64)
            .cmp(&0)
            .then_with(|| self.0.iter().fold(0, |any, word| any | word).cmp(&0))
    }

    fn negated(&self) -> Self {
        Self([0; N]).minus(self)
    }

    fn divisor(&self, bits: usize) -> Option<(Self, u32)> {
        let twos = self.0[0].trailing_zeros();
        if twos == 64 || bits + twos as usize >= 64 * N {
            return None;
        }
        // An odd number is its own inverse modulo 8, and each step of Newton's method doubles the bits.
        let odd = self.shifted(twos);
        let word = (0..5).fold(odd.0[0], |inverse, _| {
            inverse.wrapping_mul(2u64.wrapping_sub(odd.0[0].wrapping_mul(inverse)))
        });
        let steps = 0..N.next_power_of_two().ilog2();
        Some((
            steps.fold(Self::small(word), |inverse, _| {
                inverse.times(&Self::small(2).minus(&odd.times(&inverse)))
            }),
            twos,
        ))
    }

    #[inline(always)]
    fn cross(a: &Self, p: &Self, b: &Self, c: &Self, (inverse, twos): &(Self, u32)) -> Self {
        a.times(p).minus(&b.times(c)).times(inverse).shifted(*twos)
    }
}
