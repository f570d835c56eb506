//! Sets of small numbers.

/// A set of numbers below a bound that is fixed when it is made.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    pub fn empty(bound: usize) -> Self {
        Self(vec![0; bound.div_ceil(64)])
    }

    /// The numbers below `bound` that pass a test.
    pub fn of(bound: usize, is_member: impl Fn(usize) -> bool) -> Self {
        let mut set = Self::empty(bound);
        for number in 0..bound {
            set.0[number / 64] |= u64::from(is_member(number)) << (number % 64);
        }
        set
    }

    /// The other numbers below `bound`.
    pub fn complement(&self, bound: usize) -> Self {
        let mut words = Vec::from_iter(self.0.iter().map(|word| !word));
        if !bound.is_multiple_of(64) {
            words[bound / 64] &= (1 << (bound % 64)) - 1;
        }
        Self(words)
    }

    pub fn words(&self) -> u64 {
        self.0.len() as u64
    }

    #[inline]
    pub fn has(&self, number: usize) -> bool {
        self.0[number / 64] >> (number % 64) & 1 == 1
    }

    /// Returns whether the number is new.
    #[inline]
    pub fn insert(&mut self, number: usize) -> bool {
        let is_new = !self.has(number);
        self.0[number / 64] |= 1 << (number % 64);
        is_new
    }

    pub fn remove(&mut self, number: usize) {
        self.0[number / 64] &= !(1 << (number % 64));
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn add_all(&mut self, other: &Self) {
        for (word, more) in self.0.iter_mut().zip(&other.0) {
            *word |= more;
        }
    }

    pub fn remove_all(&mut self, other: &Self) {
        for (word, gone) in self.0.iter_mut().zip(&other.0) {
            *word &= !gone;
        }
    }

    /// The least number that both sets have.
    pub fn least_shared(&self, other: &Self) -> Option<usize> {
        let at = self.0.iter().zip(&other.0).position(|(a, b)| a & b != 0)?;
        Some(64 * at + (self.0[at] & other.0[at]).trailing_zeros() as usize)
    }

    /// The members, rising.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(at, &word)| {
            let mut left = word;
            std::iter::from_fn(move || {
                let bit = (left != 0).then(|| left.trailing_zeros() as usize)?;
                left &= left - 1;
                Some(64 * at + bit)
            })
        })
    }
}
