//! Components whose core is too long for 8 × 8, and fits 15 rows of 4 or 12 rows of 5.

use super::form::{Form, Frame, by_theorem, lesser};
use super::grid::{Core, Grid};
use super::square::{self, Square};

const AREA: u32 = 60;

pub(super) struct Oblong<const COLUMNS: u32>;

impl<const COLUMNS: u32> Frame for Oblong<COLUMNS> {
    const GRID: Grid<u64> = Grid { width: COLUMNS, first_column: ((1 << AREA) - 1) / Self::ROW };

    /// What has become short enough takes the form that it has in a square.
    #[inline(always)]
    fn form(core: Core<u64>) -> Form {
        let upright = Self::in_corner(core);
        let (long, is_long_symmetric) = Self::least_image(upright);
        let (short, is_short_symmetric) = square::least_image(upright.map(Self::widened));
        let image = if upright.cells >> (8 * COLUMNS) == 0 {
            (short, is_short_symmetric)
        } else {
            (Core { cells: long.cells, marked: long.marked | Self::TAG }, is_long_symmetric)
        };
        Form::new::<Self>(core, image)
    }

    #[inline(always)]
    fn far_corner(cells: u64) -> [u32; 2] {
        [cells.ilog2() / COLUMNS, Self::columns(cells).ilog2()]
    }

    #[inline(always)]
    fn value(least: Core<u64>) -> Option<u32> {
        if least.marked & !least.cells == Self::TAG {
            by_theorem::<Self>(Core { cells: least.cells, marked: least.marked ^ Self::TAG })
        } else {
            Square::value(least)
        }
    }
}

impl<const COLUMNS: u32> Oblong<COLUMNS> {
    const ROW: u64 = (1 << COLUMNS) - 1;
    /// A mark on no cell. It lies beyond the last row, and tells these forms from those of other frames.
    const TAG: u64 = 1 << (AREA + COLUMNS - 4);

    pub fn holds(rows: u32, columns: u32) -> bool {
        rows * COLUMNS <= AREA && columns <= COLUMNS
    }

    /// Whether a shape that is no wide one is in this frame.
    #[inline(always)]
    pub fn is_frame_of(shape: u128) -> bool {
        shape as u64 & (shape >> 64) as u64 == Self::TAG
    }

    /// All rows laid over one another.
    #[inline(always)]
    fn columns(mut cells: u64) -> u64 {
        for rows in [8, 4, 2, 1] {
            cells |= cells >> (rows * COLUMNS);
        }
        cells & Self::ROW
    }

    /// Shifts a core up and to the left, as far as it goes.
    #[inline(always)]
    fn in_corner(core: Core<u64>) -> Core<u64> {
        let (used, mut top, mut left) = (Self::columns(core.cells), 0, 0);
        for rows in [8, 4, 2, 1] {
            let bits = u64::from(rows * COLUMNS);
            let are_empty = (core.cells >> top) & ((1 << bits) - 1) == 0;
            top += if are_empty && core.cells != 0 { bits } else { 0 };
        }
        for count in 1..COLUMNS {
            left += u64::from(used & ((1 << count) - 1) == 0);
        }
        core.map(|cells| cells >> top >> left)
    }

    /// Reverses each row.
    #[inline(always)]
    fn mirrored(cells: u64) -> u64 {
        let mut image = 0;
        for column in 0..COLUMNS {
            image |= (cells >> column & Self::GRID.first_column) << (COLUMNS - 1 - column);
        }
        image
    }

    /// The first eight rows, each in a byte.
    #[inline(always)]
    fn widened(cells: u64) -> u64 {
        let mut bytes = 0;
        for row in 0..8 {
            bytes |= (cells >> (COLUMNS * row) & Self::ROW) << (8 * row);
        }
        bytes
    }

    /// The least image of a core in the corner under reflections, and whether a half turn keeps it.
    #[inline(always)]
    fn least_image(upright: Core<u64>) -> (Core<u64>, bool) {
        let turned = Self::in_corner(upright.map(|cells| cells.reverse_bits() >> (64 - AREA)));
        let mirror = Self::in_corner(upright.map(Self::mirrored));
        let flipped = Self::in_corner(turned.map(Self::mirrored));
        let is_symmetric = (upright.cells == turned.cells) & (upright.marked == turned.marked);
        (lesser(lesser(upright, turned), lesser(mirror, flipped)), is_symmetric)
    }
}

#[test]
fn a_component_has_one_form_wherever_and_however_it_lies() {
    fn check<const COLUMNS: u32>() {
        let (mut rng, mut long) = (fastrand::Rng::with_seed(5), 0);
        let (form, last_row) = (Oblong::<COLUMNS>::form, AREA / COLUMNS - 1);
        for _ in 0..2000 {
            let (rows, columns) = (1 + rng.u32(..=last_row), rng.u32(1..=COLUMNS));
            let (cells, marked) = (rng.u64(..) | 1, rng.u64(..));
            let drawn = |place: &dyn Fn(u32, u32) -> u32| {
                Core { cells, marked: marked & cells }.map(|bits| {
                    let set = (0..rows * columns).filter(|at| bits >> at & 1 == 1);
                    set.map(|at| 1u64 << place(at / columns, at % columns)).sum::<u64>()
                })
            };
            let least = form(drawn(&|row, column| row * COLUMNS + column)).least;
            let flipped = drawn(&|row, column| (last_row - row) * COLUMNS + column);
            let mirror = drawn(&|row, column| row * COLUMNS + COLUMNS - 1 - column);
            assert!(form(flipped).least == least && form(mirror).least == least);
            if rows <= 8 {
                assert!(Square::form(drawn(&|row, column| row * 8 + column)).least == least);
            }
            long += u32::from(least.marked & !least.cells != 0);
        }
        assert!(long > 300);
    }
    check::<4>();
    check::<5>();
}
