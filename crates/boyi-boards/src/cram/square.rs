//! Components whose core fits 8 × 8: a word with a byte for each row.

use super::form::{Form, Frame, by_theorem, lesser};
use super::grid::{Core, Grid};

pub(super) struct Square;

impl Frame for Square {
    const GRID: Grid<u64> = Grid { width: 8, first_column: 0x0101_0101_0101_0101 };

    #[inline(always)]
    fn form(core: Core<u64>) -> Form {
        Form::new::<Self>(core, least_image(core))
    }

    #[inline(always)]
    fn far_corner(cells: u64) -> [u32; 2] {
        [cells.ilog2() / 8, transpose(cells).ilog2() / 8]
    }

    #[inline(always)]
    fn value(least: Core<u64>) -> Option<u32> {
        by_theorem::<Self>(least)
    }
}

/// Exchanges the bits of each mask with those that lie its shift higher.
#[inline(always)]
fn exchange(mut cells: u64, steps: [(u64, u32); 3]) -> u64 {
    for (mask, shift) in steps {
        let differing = (cells ^ cells >> shift) & mask;
        cells ^= differing ^ differing << shift;
    }
    cells
}

#[inline(always)]
fn transpose(cells: u64) -> u64 {
    exchange(cells, [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)])
}

/// The number of empty rows at the top.
#[inline(always)]
fn margin(cells: u64) -> u64 {
    let half = if cells & 0xffff_ffff == 0 { 4 } else { 0 };
    let quarter = if cells >> (8 * half) & 0xffff == 0 { half + 2 } else { half };
    if cells >> (8 * quarter) & 0xff == 0 { quarter + 1 } else { quarter }
}

/// The least image of a component under shifts, turns and reflections, and whether a half turn
/// keeps it.
#[inline(always)]
pub(super) fn least_image(core: Core<u64>) -> (Core<u64>, bool) {
    // Two flips of the rows, with a transposition after each, make a half turn.
    let flipped = core.map(u64::swap_bytes);
    let (across, quarter) = (core.map(transpose), flipped.map(transpose));
    let (three_quarters, anti) = (across.map(u64::swap_bytes), quarter.map(u64::swap_bytes));
    let turned = anti.map(transpose);
    let (top, bottom) = (margin(core.cells), margin(flipped.cells));
    let (left, right) = (margin(across.cells), margin(three_quarters.cells));
    let upright = shifted(core, top, left);
    let half_turn = shifted(turned, bottom, right);
    let mirrored = shifted(turned.map(u64::swap_bytes), top, right);
    let lying = lesser(
        lesser(shifted(across, left, top), shifted(quarter, left, bottom)),
        lesser(shifted(three_quarters, right, top), shifted(anti, right, bottom)),
    );
    let standing =
        lesser(lesser(upright, half_turn), lesser(shifted(flipped, bottom, left), mirrored));
    let is_symmetric = (upright.cells == half_turn.cells) & (upright.marked == half_turn.marked);
    (lesser(lying, standing), is_symmetric)
}

#[inline(always)]
fn shifted(core: Core<u64>, up: u64, left: u64) -> Core<u64> {
    core.map(|cells| cells >> (8 * up + left))
}
