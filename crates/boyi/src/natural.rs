//! Whole numbers of any size.

use std::fmt;
use std::str::FromStr;

use dashu_int::UBig;

use crate::Error;

/// A whole number from 0 up, of any size. It parses from every form that a position may use.
///
/// ```
/// let googol: boyi::Natural = "10^100".parse()?;
/// assert_eq!(googol.to_string().len(), 101);
/// assert_eq!(googol.to_u64(), None);
/// # Ok::<(), boyi::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The number, if it fits 64 bits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for Natural {
    fn from(number: u64) -> Self {
        Self(number.into())
    }
}

impl FromStr for Natural {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self(boyi_core::parse_natural(text)?))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
