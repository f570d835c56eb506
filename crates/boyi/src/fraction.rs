//! Exact fractions.

use std::fmt;
use std::str::FromStr;

use dashu_ratio::RBig;

use crate::Error;

/// A fraction of any size, in lowest terms. It displays as `-1/8` or `3`, and also parses from
/// decimals, which are read exactly.
///
/// ```
/// let tenth: boyi::Fraction = "0.1".parse()?;
/// assert_eq!(tenth.to_string(), "1/10");
/// # Ok::<(), boyi::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(pub(crate) RBig);

impl Fraction {
    /// The nearest float.
    pub fn to_f64(&self) -> f64 {
        self.0.to_f64().value()
    }

    /// The number to six significant digits, and whether that is exact.
    #[doc(hidden)]
    pub fn decimal(&self) -> (String, bool) {
        boyi_matrix::decimal(&self.0)
    }

    pub(crate) fn list(numbers: Vec<RBig>) -> Vec<Self> {
        numbers.into_iter().map(Self).collect()
    }
}

/// Fractions as JSON has them.
pub(crate) fn texts(numbers: &[Fraction]) -> Vec<String> {
    numbers.iter().map(Fraction::to_string).collect()
}

impl From<i64> for Fraction {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl FromStr for Fraction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self(boyi_payoffs::parse_number(text)?))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
