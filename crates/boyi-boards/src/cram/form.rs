//! A component whose core fits a word, in one form for all its images.

use super::grid::{Core, Grid, centre_is_closed};
use super::strip::strip_value;
use crate::engine::Piece;

/// A rectangle of cells that a word holds.
pub(super) trait Frame {
    const GRID: Grid<u64>;

    /// The form of a trimmed component that lies anywhere in the frame.
    fn form(core: Core<u64>) -> Form;

    /// The last row and the last column that hold any of `cells`.
    fn far_corner(cells: u64) -> [u32; 2];

    /// The value of a special form that [`Frame::form`] has given, if a theorem has it.
    fn value(least: Core<u64>) -> Option<u32>;
}

/// What there is to know of a trimmed component.
#[derive(Clone, Copy)]
pub(super) struct Form {
    pub least: Core<u64>,
    pub weight: i32,
    /// A theorem may give its value: it has no fork, or a half turn keeps it.
    pub is_special: bool,
}

impl Form {
    /// The form of `core`, given its least image and whether a half turn keeps it.
    #[inline(always)]
    pub fn new<F: Frame>(core: Core<u64>, (least, is_symmetric): (Core<u64>, bool)) -> Self {
        let is_special = is_symmetric | (F::GRID.forks(core) == 0);
        Self { least, weight: F::GRID.weight(core), is_special }
    }

    /// Pushes the component if it needs search, and else returns its value.
    #[inline(always)]
    pub fn leave<F: Frame>(self, pieces: &mut Vec<Piece>) -> u32 {
        if self.is_special
            && let Some(value) = F::value(self.least)
        {
            return value;
        }
        pieces.push(Piece { shape: shape_of(self.least), weight: self.weight });
        0
    }
}

/// The value of a special component in the corner of its frame.
#[inline(always)]
pub(super) fn by_theorem<F: Frame>(core: Core<u64>) -> Option<u32> {
    if F::GRID.forks(core) == 0 {
        let is_ring = core.marked == 0 && core.cells != 0;
        return (!is_ring).then(|| strip_value(core.size().into()));
    }
    let [last_row, last_column] = F::far_corner(core.cells);
    centre_is_closed(core.cells.into(), F::GRID.width, last_row + 1, last_column + 1).then_some(0)
}

/// Keeps the unmarked and the marked cells apart, so that only the tag of a frame is set in both halves.
#[inline(always)]
fn shape_of(core: Core<u64>) -> u128 {
    u128::from(core.marked) << 64 | u128::from(core.cells ^ core.marked)
}

/// The core of a shape, without its tag.
#[inline(always)]
pub(super) fn core_of(shape: u128) -> Core<u64> {
    let (low, high) = (shape as u64, (shape >> 64) as u64);
    Core { cells: low ^ high, marked: high & !low }
}

#[inline(always)]
pub(super) fn lesser(a: Core<u64>, b: Core<u64>) -> Core<u64> {
    let is_first = (a.cells < b.cells) | ((a.cells == b.cells) & (a.marked < b.marked));
    Core { cells: a.cells.min(b.cells), marked: if is_first { a.marked } else { b.marked } }
}
