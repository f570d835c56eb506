//! Components whose core fits no word. They keep their dead ends, and take one move at a time.

use super::form::Frame;
use super::grid::{Core, Grid, centre_is_closed, cost_off_centre};
use super::oblong::Oblong;
use super::square::Square;
use super::strip::strip_value;
use crate::engine::{Options, Piece};

/// The most cells of the rectangle around a component that is searched.
pub(super) const MOST_AREA: u32 = 120;
/// Two bits that no shape of a smaller frame has both of.
const TAG: u128 = 1 << 127 | 1 << 63;

/// Free cells, row after row. A row is narrower than a word.
#[derive(Clone, Copy)]
pub(super) struct Rect {
    pub cells: u128,
    pub width: u32,
}

/// The rectangle around some cells of a [`Rect`].
struct Bounds {
    top: u32,
    left: u32,
    height: u32,
    width: u32,
}

impl Rect {
    /// The cells of a wide shape.
    #[inline(always)]
    pub fn of_shape(shape: u128) -> Option<Self> {
        let cells = shape & ((1 << MOST_AREA) - 1) & !TAG | (shape >> 126 & 1) << 63;
        (shape & TAG == TAG).then_some(Self { cells, width: (shape >> MOST_AREA) as u32 & 63 })
    }

    /// The cells, with the one that the tag displaces in bit 126, and the width below that.
    #[inline(always)]
    fn shape(self) -> u128 {
        self.cells | u128::from(self.width) << MOST_AREA | (self.cells >> 63 & 1) << 126 | TAG
    }

    #[inline(always)]
    fn grid(self) -> Grid<u128> {
        let first_column = (0..128).step_by(self.width as usize).map(|at| 1 << at).sum();
        Grid { width: self.width, first_column }
    }

    #[inline(always)]
    fn row(self, row: u32) -> u64 {
        (self.cells >> (row * self.width)) as u64 & ((1 << self.width) - 1)
    }

    #[inline(always)]
    fn bounds(self) -> Bounds {
        let (top, bottom) =
            (self.cells.trailing_zeros() / self.width, self.cells.ilog2() / self.width);
        let columns = (top..=bottom).fold(0, |columns, row| columns | self.row(row));
        let left = columns.trailing_zeros();
        Bounds { top, left, height: bottom + 1 - top, width: columns.ilog2() + 1 - left }
    }

    /// The cells within `bounds`, in rows of `width`, and upside down if `flipped`.
    #[inline(always)]
    fn cut(self, bounds: &Bounds, width: u32, flipped: bool) -> Self {
        let place = |row| if flipped { bounds.height - 1 - row } else { row } * width;
        let moved = |row| u128::from(self.row(bounds.top + row) >> bounds.left) << place(row);
        Self { cells: (0..bounds.height).map(moved).sum(), width }
    }

    /// The cells within `bounds` with each column as a row, of `width`.
    fn transposed(self, bounds: &Bounds, width: u32) -> Self {
        let (mut cells, mut rest) = (0, self.cells);
        while rest != 0 {
            let at = rest.trailing_zeros();
            let (row, column) = (at / self.width - bounds.top, at % self.width - bounds.left);
            cells |= 1 << (column * width + row);
            rest &= rest - 1;
        }
        Self { cells, width }
    }

    /// The least shape among the reflections, or `None` if the second player wins by mirroring.
    #[inline(always)]
    fn least_reflection(self) -> Option<u128> {
        let bounds @ Bounds { height, width, .. } = self.bounds();
        let [cells, flipped] = [false, true].map(|flip| self.cut(&bounds, width, flip).cells);
        let turn = |cells: u128| cells.reverse_bits() >> (128 - height * width);
        let is_mirrored = cells == turn(cells) && centre_is_closed(cells, width, height, width);
        let cells = cells.min(flipped).min(turn(cells)).min(turn(flipped));
        (!is_mirrored).then(|| Self { cells, width }.shape())
    }

    /// Pushes the components that need search, and returns the value of the others.
    pub fn leave(self, pieces: &mut Vec<Piece>) -> u32 {
        self.leave_in(self.grid(), pieces)
    }

    #[inline(always)]
    fn leave_in(self, grid: Grid<u128>, pieces: &mut Vec<Piece>) -> u32 {
        let within = |cells| Self { cells, ..self };
        let (mut rest, mut heap) = grid.trimmed(Core { cells: self.cells, marked: 0 });
        while rest.cells != 0 {
            let component = grid.component(rest.cells & rest.cells.wrapping_neg(), rest.cells);
            let (core, bounds) = (rest.map(|cells| cells & component), within(component).bounds());
            rest.cells ^= component;
            let (short, long) = (bounds.height.min(bounds.width), bounds.height.max(bounds.width));
            if long <= 8 {
                let square = core.map(|cells| within(cells).cut(&bounds, 8, false).cells as u64);
                heap ^= Square::form(square).leave::<Square>(pieces);
            } else if Oblong::<4>::holds(long, short) {
                heap ^= self.leave_standing::<Oblong<4>>(core, &bounds, pieces);
            } else if Oblong::<5>::holds(long, short) {
                heap ^= self.leave_standing::<Oblong<5>>(core, &bounds, pieces);
            } else if core.marked != 0 && grid.forks(core) == 0 {
                heap ^= strip_value(core.size().into());
            } else {
                let whole = within(component | grid.around(component) & self.cells);
                let weight = grid.weight(core);
                pieces.extend(whole.least_image().map(|shape| Piece { shape, weight }));
            }
        }
        heap
    }

    /// Leaves a core that fits a frame once its long side runs down.
    fn leave_standing<F: Frame>(
        self,
        core: Core<u128>,
        bounds: &Bounds,
        pieces: &mut Vec<Piece>,
    ) -> u32 {
        let standing = core.map(|cells| {
            let part = Self { cells, ..self };
            if bounds.height > bounds.width {
                part.cut(bounds, F::GRID.width, false).cells as u64
            } else {
                part.transposed(bounds, F::GRID.width).cells as u64
            }
        });
        F::form(standing).leave::<F>(pieces)
    }

    /// As [`Rect::least_reflection`], with the long side across.
    #[inline(always)]
    fn least_image(self) -> Option<u128> {
        let bounds = self.bounds();
        let across = || self.transposed(&bounds, bounds.height).least_reflection();
        match bounds.height.cmp(&bounds.width) {
            std::cmp::Ordering::Less => self.least_reflection(),
            std::cmp::Ordering::Equal => self.least_reflection().min(across()),
            std::cmp::Ordering::Greater => across(),
        }
    }

    #[inline(always)]
    pub fn options(self, options: &mut Options, mut is_settled: impl FnMut(&mut Options) -> bool) {
        let grid = self.grid();
        let [right, _, below, _] = grid.beside(self.cells);
        let (width, last_row) = (self.width, self.cells.ilog2() / self.width);
        for (mut starts, step) in [(self.cells & right, 1), (self.cells & below, self.width)] {
            while starts != 0 {
                let start = starts & starts.wrapping_neg();
                starts ^= start;
                let rest = Self { cells: self.cells ^ start ^ start << step, ..self };
                let (a, b) = (start.ilog2(), start.ilog2() + step);
                let across = (a % width + b % width).abs_diff(width - 1);
                let down = (a / width + b / width).abs_diff(last_row);
                options.add(
                    cost_off_centre(across, down),
                    #[inline(always)]
                    |pieces| rest.leave_in(grid, pieces),
                );
                if is_settled(options) {
                    return;
                }
            }
        }
    }
}
