//! The ways to write a natural number in digits.

use dashu_int::UBig;
use dashu_int::ops::DivRem;

/// A way to write numbers. Leading zeros change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Numeration {
    /// The digits count powers of a base from 2 to [`Numeration::LARGEST_BASE`].
    Base(u32),
    /// The digits 0 and 1 count 1, 2, 3, 5, 8, …, and no two ones are neighbours.
    Zeckendorf,
}

impl Numeration {
    /// The only one in which `^`, `&` and `|` are automatic.
    pub const BINARY: Self = Self::Base(2);
    /// The largest base.
    pub const LARGEST_BASE: u32 = 10;

    /// The least base of which `number` is a power, and the exponent.
    pub fn root_of(number: u64) -> Option<(Self, u32)> {
        for base in 2..=Self::LARGEST_BASE {
            let exponent = number.checked_ilog(base.into())?;
            if exponent > 0 && u64::from(base).pow(exponent) == number {
                return Some((Self::Base(base), exponent));
            }
        }
        None
    }

    /// How many digits there are.
    pub fn radix(self) -> usize {
        match self {
            Self::Base(base) => base as usize,
            Self::Zeckendorf => 2,
        }
    }

    /// Reads one more digit, or a weighted sum of digits. The pair is the value of the word so far,
    /// and in Zeckendorf's numeration its value with every weight one step smaller: 1, 1, 2, 3, ….
    #[inline]
    pub fn append(self, (value, smaller): (i64, i64), digit: i64) -> (i64, i64) {
        match self {
            Self::Base(base) => (i64::from(base) * value + digit, 0),
            Self::Zeckendorf => (value + smaller + digit, value + digit),
        }
    }

    /// The digits of a number, the most significant first. 0 has none.
    pub fn digits(self, number: &UBig) -> Vec<u8> {
        let (mut digits, mut rest) = (Vec::new(), number.clone());
        if let Self::Base(base) = self {
            while !rest.is_zero() {
                let (quotient, digit) = rest.div_rem(base as u8);
                digits.push(digit);
                rest = quotient;
            }
            digits.reverse();
            return digits;
        }
        let (mut weight, mut next, mut length) = (UBig::ONE, UBig::ONE, 0);
        while next <= rest {
            weight += &next;
            std::mem::swap(&mut weight, &mut next);
            length += 1;
        }
        for _ in 0..length {
            let fits = weight <= rest;
            if fits {
                rest -= &weight;
            }
            digits.push(fits.into());
            next -= &weight;
            std::mem::swap(&mut weight, &mut next);
        }
        digits
    }

    /// The number that has these digits.
    pub fn number(self, digits: impl IntoIterator<Item = u8>) -> UBig {
        let (mut value, mut smaller) = (UBig::ZERO, UBig::ZERO);
        for digit in digits {
            match self {
                Self::Base(base) => value = value * base + digit,
                Self::Zeckendorf => (value, smaller) = (&value + smaller + digit, value + digit),
            }
        }
        value
    }

    /// Its name in a report.
    pub fn name(self) -> String {
        match self {
            Self::BINARY => "binary".to_owned(),
            Self::Base(base) => format!("base {base}"),
            Self::Zeckendorf => "zeckendorf".to_owned(),
        }
    }
}

/// A set of numerations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numerations(u16);

impl From<Numeration> for Numerations {
    fn from(numeration: Numeration) -> Self {
        match numeration {
            Numeration::Base(base) => Self(1 << base),
            Numeration::Zeckendorf => Self(1),
        }
    }
}

impl Numerations {
    /// The union.
    #[must_use]
    pub fn with(self, others: impl Into<Self>) -> Self {
        Self(self.0 | others.into().0)
    }

    /// The bases in rising order, and then Zeckendorf's.
    pub fn members(self) -> Vec<Numeration> {
        let bases = (2..=Numeration::LARGEST_BASE).map(Numeration::Base);
        bases.chain([Numeration::Zeckendorf]).filter(|&it| self.with(it) == self).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_read_back() {
        assert_eq!(Numeration::Zeckendorf.digits(&12u8.into()), [1, 0, 1, 0, 1]);
        assert_eq!(Numeration::Base(3).digits(&15u8.into()), [1, 2, 0]);
        for numeration in [Numeration::BINARY, Numeration::Base(10), Numeration::Zeckendorf] {
            for number in (0..300u32).map(UBig::from).chain([UBig::from(7u8).pow(90)]) {
                let digits = numeration.digits(&number);
                assert_ne!(digits.first(), Some(&0));
                assert!(numeration.radix() > 2 || digits.iter().all(|&digit| digit < 2));
                assert_eq!(numeration.number(digits), number);
            }
        }
    }
}
