//! The steps from a list to a list or to a number, and what each computes.

use crate::runtime as rt;

/// A way to make one number of a list. Each gives 0 for the empty list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Length,
    First,
    Sum,
    Xor,
    Gcd,
    Min,
    Max,
    Mex,
    CountLeast,
    CountGreatest,
    PlaceOfLeast,
    PlaceOfGreatest,
    /// How many items at the start are not 0.
    Leading,
    /// How many pairs are out of order.
    Inversions,
    /// How many items of the first half differ from their mirror images.
    Mismatches,
    /// The largest d such that d items are at least d.
    Durfee,
    /// How often the first so many of these letters stand together, overlaps included.
    Occurrences([char; 3], usize),
    /// How many binary columns have a sum that this number does not divide.
    UnevenColumns(i64),
}

impl Fold {
    pub fn apply(self, list: &[i128]) -> i128 {
        match self {
            Self::Length => rt::length(list),
            Self::First => rt::first(list),
            Self::Sum => rt::total(list),
            Self::Xor => rt::xor_all(list),
            Self::Gcd => rt::gcd_all(list),
            Self::Min => rt::least(list),
            Self::Max => rt::greatest(list),
            Self::Mex => rt::mex(list),
            Self::CountLeast => rt::count_least(list),
            Self::CountGreatest => rt::count_greatest(list),
            Self::PlaceOfLeast => rt::place_of(list, rt::least(list)),
            Self::PlaceOfGreatest => rt::place_of(list, rt::greatest(list)),
            Self::Leading => rt::leading(list),
            Self::Inversions => rt::inversions(list),
            Self::Mismatches => rt::mismatches(list),
            Self::Durfee => rt::durfee(list),
            Self::Occurrences(word, length) => rt::occurrences(list, &word.map(code)[..length]),
            Self::UnevenColumns(modulus) => rt::uneven_columns(list, modulus.into()),
        }
    }
}

fn code(letter: char) -> i128 {
    u32::from(letter).into()
}

/// A step from a list to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Sorted,
    Reversed,
    /// The room below each of the numbers, as tokens of this width.
    Gaps(i64),
    /// Every other item, from this place on.
    EveryOther(usize),
    AllButLast,
    /// Each item less the one before it.
    Differences,
    /// What is left when equal neighbours are removed in pairs, again and again.
    Cancelled,
    /// The lengths of the runs of equal items.
    Runs,
    /// Those of one letter.
    RunsOf(char),
    /// How often each item occurs, from the least item.
    Multiplicities,
    /// The places of a letter.
    PlacesOf(char),
    /// The string without a letter.
    Without(char),
}

impl View {
    pub fn apply(self, list: &[i128]) -> Vec<i128> {
        match self {
            Self::Sorted => rt::sorted(list),
            Self::Reversed => rt::reversed(list),
            Self::Gaps(width) => rt::gaps(list, width.into()),
            Self::EveryOther(start) => rt::every_other(list, start),
            Self::AllButLast => rt::all_but_last(list),
            Self::Differences => rt::differences(list),
            Self::Cancelled => rt::cancelled(list),
            Self::Runs => rt::runs(list),
            Self::RunsOf(letter) => rt::runs_of(list, code(letter)),
            Self::Multiplicities => rt::runs(&rt::sorted(list)),
            Self::PlacesOf(letter) => rt::places_of(list, code(letter)),
            Self::Without(letter) => rt::without(list, code(letter)),
        }
    }

    /// Whether it can leave nothing of a list that has an item.
    pub fn may_empty(self) -> bool {
        use View::*;
        !matches!(self, Sorted | Reversed | Gaps(_) | EveryOther(0) | Runs | Multiplicities)
    }
}
