//! Each field of nimbers is a quadratic extension of the one before.
//!
//! If X is the size of a field and h its top bit X/2, then X·X = X + h. All arithmetic follows, for
//! single values and for vectors alike.

/// A field of nimbers, or a vector of its elements.
pub(crate) trait Field: Copy {
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    /// The product with the field's top bit.
    fn times_top(self) -> Self;
    fn squared(self) -> Self;
    /// The inverse, and 0 for 0.
    fn inverted(self) -> Self;
}

/// `high`·X + `low`.
#[derive(Clone, Copy)]
pub(crate) struct Pair<F> {
    pub low: F,
    pub high: F,
}

impl<F: Field> Field for Pair<F> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self { low: self.low.plus(other.low), high: self.high.plus(other.high) }
    }

    /// Three products of halves, by Karatsuba's method.
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        let lows = self.low.times(other.low);
        let sums = self.low.plus(self.high).times(other.low.plus(other.high));
        Self { low: lows.plus(self.high.times(other.high).times_top()), high: lows.plus(sums) }
    }

    /// The new top bit is hX.
    #[inline(always)]
    fn times_top(self) -> Self {
        Self { low: self.high.times_top().times_top(), high: self.low.plus(self.high).times_top() }
    }

    #[inline(always)]
    fn squared(self) -> Self {
        let high = self.high.squared();
        Self { low: self.low.squared().plus(high.times_top()), high }
    }

    /// The conjugate, with X + 1 for X, divided by the norm.
    #[inline(always)]
    fn inverted(self) -> Self {
        let sum = self.low.plus(self.high);
        let scale = self.low.times(sum).plus(self.high.squared().times_top()).inverted();
        Self { low: sum.times(scale), high: self.high.times(scale) }
    }
}
