//! Components whose core fits 8 × 8: a word with a byte for each row.
//!
//! The options of a component are worked on side by side, in loops without branches that the
//! compiler turns into vector code.

use super::grid::{Core, Grid, centre_is_closed, cost_off_centre};
use super::strip::strip_value;
use crate::engine::{Options, Piece};

const GRID: Grid<u64> = Grid { width: 8, first_column: 0x0101_0101_0101_0101 };
const LANES: usize = 8;
/// This many moves are worked on at a time.
const BATCH: usize = LANES;
/// A domino has six neighbours, so it leaves at most six components.
const QUEUE: usize = 6 * BATCH + LANES;

/// Keeps the unmarked and the marked cells apart, so that no bit is set in both halves.
#[inline(always)]
fn shape_of(core: Core<u64>) -> u128 {
    u128::from(core.marked) << 64 | u128::from(core.cells ^ core.marked)
}

#[inline(always)]
pub(super) fn core_of(shape: u128) -> Core<u64> {
    let marked = (shape >> 64) as u64;
    Core { cells: shape as u64 | marked, marked }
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

#[inline(always)]
fn lesser(a: Core<u64>, b: Core<u64>) -> Core<u64> {
    let is_first = (a.cells < b.cells) | ((a.cells == b.cells) & (a.marked < b.marked));
    Core { cells: a.cells.min(b.cells), marked: if is_first { a.marked } else { b.marked } }
}

/// The least image of a component under shifts, turns and reflections, and whether a half turn
/// keeps it.
#[inline(always)]
fn least_image(core: Core<u64>) -> (Core<u64>, bool) {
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

/// What there is to know of a trimmed component.
#[derive(Clone, Copy)]
struct Form {
    least: Core<u64>,
    weight: i32,
    /// A theorem may give its value: it has no fork, or a half turn keeps it.
    is_special: bool,
}

impl Form {
    #[inline(always)]
    fn of(core: Core<u64>) -> Self {
        let (least, is_symmetric) = least_image(core);
        Self {
            least,
            weight: GRID.weight(core),
            is_special: is_symmetric | (GRID.forks(core) == 0),
        }
    }

    /// Pushes the component if it needs search, and else returns its value.
    #[inline(always)]
    fn leave(self, pieces: &mut Vec<Piece>) -> u32 {
        if self.is_special
            && let Some(value) = by_theorem(self.least)
        {
            return value;
        }
        pieces.push(Piece { shape: shape_of(self.least), weight: self.weight });
        0
    }
}

#[inline(always)]
fn by_theorem(least: Core<u64>) -> Option<u32> {
    if GRID.forks(least) == 0 {
        let is_ring = least.marked == 0 && least.cells != 0;
        return (!is_ring).then(|| strip_value(least.size().into()));
    }
    let (height, width) = (least.cells.ilog2() / 8 + 1, transpose(least.cells).ilog2() / 8 + 1);
    centre_is_closed(least.cells.into(), 8, height, width).then_some(0)
}

/// Pushes a trimmed component if it needs search, and else returns its value.
#[inline(always)]
pub(super) fn leave(core: Core<u64>, pieces: &mut Vec<Piece>) -> u32 {
    Form::of(core).leave(pieces)
}

/// For each of `cells`, the component of its first cell.
#[inline(always)]
fn first_components(cells: [u64; LANES]) -> [u64; LANES] {
    let mut components = cells;
    for cells in components.iter_mut() {
        *cells &= cells.wrapping_neg();
    }
    loop {
        let mut added = 0;
        for (component, cells) in components.iter_mut().zip(cells) {
            let before = (*component | GRID.around(*component)) & cells;
            *component = (before | GRID.around(before)) & cells;
            added |= *component ^ before;
        }
        if added == 0 {
            return components;
        }
    }
}

/// The components that a batch of moves leaves. Entry n starts as all that move n leaves. It is cut
/// down to one component, and the rest becomes a later entry.
struct Queue {
    cells: [u64; QUEUE],
    marked: [u64; QUEUE],
    weights: [i32; QUEUE],
    is_special: [bool; QUEUE],
    /// The entry that took the rest, or 0.
    next: [u8; QUEUE],
}

#[inline(always)]
fn lanes<T>(all: &mut [T], start: usize) -> &mut [T; LANES] {
    all[start..].first_chunk_mut().expect("there is room for a last set of lanes")
}

impl Queue {
    /// Cuts the first `len` entries, and those that this adds, into components. Returns their number.
    #[inline(always)]
    fn separate(&mut self, mut len: usize) -> usize {
        let mut done = 0;
        while done < len {
            let cells = *lanes(&mut self.cells, done);
            let first = first_components(cells);
            *lanes(&mut self.cells, done) = first;
            for lane in 0..LANES.min(len - done) {
                let rest = cells[lane] ^ first[lane];
                (self.cells[len], self.marked[len]) = (rest, self.marked[done]);
                self.next[done] = if rest == 0 { 0 } else { len as u8 };
                len += usize::from(rest != 0);
                done += 1;
            }
        }
        len
    }

    /// Replaces the first `len` components by their forms.
    #[inline(always)]
    fn find_forms(&mut self, len: usize) {
        for at in 0..len.next_multiple_of(LANES).min(QUEUE) {
            let cells = self.cells[at];
            let form = Form::of(Core { cells, marked: self.marked[at] & cells });
            (self.cells[at], self.marked[at]) = (form.least.cells, form.least.marked);
            (self.weights[at], self.is_special[at]) = (form.weight, form.is_special);
        }
    }

    /// Pushes the components of a move that need search, and returns the value of the others.
    #[inline(always)]
    fn leave(&self, mut at: usize, pieces: &mut Vec<Piece>) -> u32 {
        let mut heap = 0;
        loop {
            let least = Core { cells: self.cells[at], marked: self.marked[at] };
            heap ^= Form { least, weight: self.weights[at], is_special: self.is_special[at] }
                .leave(pieces);
            at = self.next[at].into();
            if at == 0 {
                return heap;
            }
        }
    }
}

#[inline(always)]
pub(super) fn options(
    shape: u128,
    options: &mut Options,
    mut is_settled: impl FnMut(&mut Options) -> bool,
) {
    let core = core_of(shape);
    let [right, _, below, _] = GRID.beside(core.cells);
    let (last_row, last_column) = (core.cells.ilog2() / 8, transpose(core.cells).ilog2() / 8);
    // A marked cell can be covered together with its dead end.
    let mut kinds = [(core.cells & right, 0b11), (core.cells & below, 0x101), (core.marked, 1)];
    let mut queue = Queue {
        cells: [0; QUEUE],
        marked: [0; QUEUE],
        weights: [0; QUEUE],
        is_special: [false; QUEUE],
        next: [0; QUEUE],
    };
    while kinds.iter().any(|&(starts, _)| starts != 0) {
        let (mut covered, mut count) = ([0u64; BATCH], 0);
        for (starts, domino) in &mut kinds {
            while *starts != 0 && count < BATCH {
                covered[count] = *domino << starts.trailing_zeros();
                count += 1;
                *starts &= *starts - 1;
            }
        }
        let mut heaps = [0; BATCH];
        for nth in 0..BATCH {
            let (rest, heap) = GRID.trimmed(core.map(|cells| cells & !covered[nth]));
            (queue.cells[nth], queue.marked[nth], heaps[nth]) = (rest.cells, rest.marked, heap);
        }
        let components = queue.separate(count);
        queue.find_forms(components);
        for nth in 0..count {
            let (a, b) = (covered[nth].trailing_zeros(), covered[nth].ilog2());
            let across = (a % 8 + b % 8).abs_diff(last_column);
            options.add(
                cost_off_centre(across, (a / 8 + b / 8).abs_diff(last_row)),
                #[inline(always)]
                |pieces| heaps[nth] ^ queue.leave(nth, pieces),
            );
        }
        if is_settled(options) {
            return;
        }
    }
}
