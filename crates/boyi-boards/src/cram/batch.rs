//! The options of a component whose core fits a word.
//!
//! They are worked on side by side, in loops without branches that the compiler turns into vector code.

use super::form::{Form, Frame};
use super::grid::{Core, cost_off_centre};
use crate::engine::{Options, Piece};

const LANES: usize = 8;
/// This many moves are worked on at a time.
const BATCH: usize = LANES;
/// A domino has six neighbours, so it leaves at most six components.
const QUEUE: usize = 6 * BATCH + LANES;

/// For each of `cells`, the component of its first cell.
#[inline(always)]
fn first_components<F: Frame>(cells: [u64; LANES]) -> [u64; LANES] {
    let mut components = cells;
    for cells in components.iter_mut() {
        *cells &= cells.wrapping_neg();
    }
    loop {
        let mut added = 0;
        for (component, cells) in components.iter_mut().zip(cells) {
            let before = (*component | F::GRID.around(*component)) & cells;
            *component = (before | F::GRID.around(before)) & cells;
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
    fn separate<F: Frame>(&mut self, mut len: usize) -> usize {
        let mut done = 0;
        while done < len {
            let cells = *lanes(&mut self.cells, done);
            let first = first_components::<F>(cells);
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
    fn find_forms<F: Frame>(&mut self, len: usize) {
        for at in 0..len.next_multiple_of(LANES).min(QUEUE) {
            let cells = self.cells[at];
            let form = F::form(Core { cells, marked: self.marked[at] & cells });
            (self.cells[at], self.marked[at]) = (form.least.cells, form.least.marked);
            (self.weights[at], self.is_special[at]) = (form.weight, form.is_special);
        }
    }

    /// Pushes the components of a move that need search, and returns the value of the others.
    #[inline(always)]
    fn leave<F: Frame>(&self, mut at: usize, pieces: &mut Vec<Piece>) -> u32 {
        let mut heap = 0;
        loop {
            let least = Core { cells: self.cells[at], marked: self.marked[at] };
            let form = Form { least, weight: self.weights[at], is_special: self.is_special[at] };
            heap ^= form.leave::<F>(pieces);
            at = self.next[at].into();
            if at == 0 {
                return heap;
            }
        }
    }
}

#[inline(always)]
pub(super) fn options<F: Frame>(
    core: Core<u64>,
    options: &mut Options,
    mut is_settled: impl FnMut(&mut Options) -> bool,
) {
    let [right, _, below, _] = F::GRID.beside(core.cells);
    let (stride, [last_row, last_column]) = (F::GRID.width, F::far_corner(core.cells));
    // A marked cell can be covered together with its dead end.
    let upright = 1 | 1 << stride;
    let mut kinds = [(core.cells & right, 0b11), (core.cells & below, upright), (core.marked, 1)];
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
            let (rest, heap) = F::GRID.trimmed(core.map(|cells| cells & !covered[nth]));
            (queue.cells[nth], queue.marked[nth], heaps[nth]) = (rest.cells, rest.marked, heap);
        }
        let components = queue.separate::<F>(count);
        queue.find_forms::<F>(components);
        for nth in 0..count {
            let (a, b) = (covered[nth].trailing_zeros(), covered[nth].ilog2());
            let across = (a % stride + b % stride).abs_diff(last_column);
            options.add(
                cost_off_centre(across, (a / stride + b / stride).abs_diff(last_row)),
                #[inline(always)]
                |pieces| heaps[nth] ^ queue.leave::<F>(nth, pieces),
            );
        }
        if is_settled(options) {
            return;
        }
    }
}
