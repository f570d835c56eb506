//! Builds terms that depend on the digits of numbers, with Python's meaning.

use dashu_int::IBig;
use dashu_int::ops::BitTest;

use crate::numeration::Numeration;
use crate::syntax::{Formula, Function, Reduction, Statistic, Term};

/// `a & MASK` is a remainder where the mask has at most this many ones, at its end.
const LONGEST_MASK: usize = 8;

impl Term {
    /// `self ^ other`.
    #[must_use]
    pub fn xor(&self, other: &Self) -> Self {
        match (self.as_constant(), other.as_constant()) {
            (Some(a), Some(b)) => return (a ^ b).into(),
            (Some(zero), _) if zero.is_zero() => return other.clone(),
            (_, Some(zero)) if zero.is_zero() => return self.clone(),
            _ => {}
        }
        // A negative number is the complement -n - 1 of a natural one, and complements pass through xor.
        let (a, b) = (self.folded(1), other.folded(1));
        let bits = a.most().zip(b.most()).map(|(a, b)| a.max(b).bit_len());
        let most = bits.map(|bits| (IBig::ONE << bits) - 1);
        let plain = Self::node(Function::Xor(a, b), [Some(IBig::ZERO), most]);
        let is_natural = other.at_least(0);
        let signs_agree = self.at_least(0).either(&is_natural, &!&is_natural);
        Self::choice(&signs_agree, &plain, -plain.clone() - 1)
    }

    /// `self & other`.
    #[must_use]
    pub fn bit_and(&self, other: &Self) -> Self {
        for (number, mask) in [(self, other), (other, self)] {
            let Some(modulus) = mask.as_constant().map(|mask| mask + IBig::ONE) else { continue };
            if (0..=LONGEST_MASK).any(|bits| modulus == IBig::ONE << bits) {
                return number.remainder(modulus);
            }
        }
        if (self + other).as_constant().is_some_and(IBig::is_zero) {
            return self.abs().lowest_weight(Numeration::BINARY);
        }
        // a + b counts each common bit twice, and a ^ b not at all.
        (self + other - self.xor(other)).quotient(2)
    }

    /// `self | other`.
    #[must_use]
    pub fn bit_or(&self, other: &Self) -> Self {
        self + other - self.bit_and(other)
    }

    /// The weight of the last digit that is not 0. It is 0 for a number below 1.
    #[must_use]
    pub fn lowest_weight(&self, numeration: Numeration) -> Self {
        let natural = self.max(&Self::default());
        let bounds = [Some(IBig::ZERO), natural.most()];
        Self::node(Function::LowestWeight(numeration, natural), bounds)
    }

    /// A count over the digits of its size.
    #[must_use]
    pub fn count(&self, numeration: Numeration, what: Statistic, reduction: Reduction) -> Self {
        let most = match reduction {
            Reduction::Modulo(modulus) => modulus - 1,
            Reduction::AtMost(most) => most,
        };
        let function = Function::Count(numeration, what, reduction, self.abs());
        Self::node(function, [Some(IBig::ZERO), Some(most.into())])
    }

    /// Whether it is one of the weights of the digits, where only every `nth` counts from 1 on.
    pub fn is_weight(&self, numeration: Numeration, nth: u32) -> Formula {
        let sum = self.count(numeration, Statistic::Sum, Reduction::AtMost(2));
        let mut tests = vec![self.at_least(1), sum.equals(1)];
        if nth > 1 {
            let zeros = self.count(numeration, Statistic::TrailingZeros, Reduction::Modulo(nth));
            tests.push(zeros.equals(0));
        }
        Formula::all(tests)
    }

    /// ⌊|self|·√5⌋.
    #[must_use]
    pub fn times_root_of_five(&self) -> Self {
        // √5 = 2φ - 1, and for m ≥ 1, ⌊mφ⌋ is one more than m - 1 with a 0 appended to its digits.
        let size = self.abs();
        let before = (size.times(2) - 1).max(&Self::default());
        let shifted = Self::node(Function::Shift(before), [Some(IBig::ZERO), None]);
        Self::choice(&size.equals(0), 0, shifted + 1 - &size)
    }
}
