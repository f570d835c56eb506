//! What is known of a lead that has not been searched in full, and how that is stored.

use super::value::MARKS;

/// The lead of the player to move lies between these, ends included.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The lower bound.
    pub least: i64,
    /// The upper bound.
    pub most: i64,
}

/// What leads a game has.
pub trait Leads {
    /// The unsigned integer that holds their bounds.
    type Cell: Copy + Ord + From<u8>;

    /// The bounds as a cell that is at least [`MARKS`].
    fn cell(bounds: Bounds) -> Self::Cell;

    /// The bounds in a cell. Those of a mark say nothing.
    fn bounds(cell: Self::Cell) -> Bounds;

    /// The mover's lead after scoring `points`. `None` if that cannot be stored.
    fn after(points: i64, theirs: Bounds) -> Option<Bounds>;

    /// Whether a bound is a number, and does not stand for infinity.
    fn is_true_lead(_lead: i64) -> bool {
        true
    }
}

/// 1 for a win, 0 for a draw and −1 for a loss.
pub struct Signs;

impl Leads for Signs {
    type Cell = u8;

    #[inline]
    fn cell(Bounds { least, most }: Bounds) -> u8 {
        ((least + 2) << 2 | (most + 1)) as u8
    }

    #[inline]
    fn bounds(cell: u8) -> Bounds {
        if cell < MARKS {
            return Bounds { least: -1, most: 1 };
        }
        Bounds { least: i64::from(cell >> 2) - 2, most: i64::from(cell & 3) - 1 }
    }

    #[inline]
    fn after(_: i64, theirs: Bounds) -> Option<Bounds> {
        Some(Bounds { least: -theirs.most, most: -theirs.least })
    }
}

/// Scores below 2^61 in size.
pub struct Scores;

/// It stands for no bound. A goal changes by less than 2^32 a move, so none gets this far.
const INFINITE: i64 = 1 << 61;
const MOST_POINTS: u64 = 1 << 32;

impl Leads for Scores {
    type Cell = u128;

    #[inline]
    fn cell(Bounds { least, most }: Bounds) -> u128 {
        ((least + 2 * INFINITE) as u128) << 64 | u128::from(most as u64)
    }

    #[inline]
    fn bounds(cell: u128) -> Bounds {
        if cell < MARKS.into() {
            return Bounds { least: -INFINITE, most: INFINITE };
        }
        Bounds { least: (cell >> 64) as i64 - 2 * INFINITE, most: cell as i64 }
    }

    #[inline]
    fn after(points: i64, theirs: Bounds) -> Option<Bounds> {
        let ours = |bound: i64| if Self::is_true_lead(bound) { points - bound } else { -bound };
        (points.unsigned_abs() < MOST_POINTS)
            .then(|| Bounds { least: ours(theirs.most), most: ours(theirs.least) })
    }

    fn is_true_lead(lead: i64) -> bool {
        lead.abs() < INFINITE
    }
}
