//! The portable kernels.

use super::super::partners::{Distances, Group, Partners, Witnesses};
use super::super::planes::{HALF, LANES, Quad, View, WIDE, place};
use crate::store::Cell;

/// For the low and the high byte of a value, a table for its low and for its high nibble.
pub(crate) type Filter = [[[u8; 16]; 2]; 2];

pub(super) fn split_values(view: View, partners: &Partners, quad: usize, marks: &mut Quad) {
    for (low_bits, groups) in partners.groups().iter().enumerate() {
        for (plane, marks) in marks.iter_mut().enumerate() {
            let mut union = [0u8; LANES];
            for (plane_bits, group) in groups.iter().enumerate() {
                for partner in group {
                    let source = 4 * (quad ^ partner.quad as usize) + (plane ^ plane_bits);
                    unite(&mut union, view, source, partner.distance);
                }
            }
            add_moved(marks, &union, low_bits);
        }
    }
}

/// ORs the heaps of a plane that lie `distance` behind the block into `union`.
#[inline(always)]
fn unite(union: &mut [u8], view: View, plane: usize, distance: u32) {
    let first = plane * view.stride + place(view.offset - distance as usize);
    let lines = view.bytes[first..][..2 * union.len()].as_chunks::<LANES>().0;
    for (half, line) in union.as_chunks_mut::<HALF>().0.iter_mut().zip(lines) {
        // The site is built without vectorising loops, so there it goes by words.
        if cfg!(target_family = "wasm") {
            for (word, more) in half.as_chunks_mut().0.iter_mut().zip(line.as_chunks().0) {
                *word = (u128::from_ne_bytes(*word) | u128::from_ne_bytes(*more)).to_ne_bytes();
            }
        } else {
            for (byte, more) in half.iter_mut().zip(line) {
                *byte |= more;
            }
        }
    }
}

pub(super) fn split_values_wide(
    view: View,
    distances: &Distances,
    first: usize,
    marks: &mut [[u8; WIDE]],
) {
    for source in view.live_planes(distances.farthest()) {
        for Group { index, distances } in distances.groups() {
            let Some(marks) = marks.get_mut((source ^ (index / 8)).wrapping_sub(first)) else {
                continue;
            };
            let mut union = [0u8; WIDE];
            for &distance in distances {
                unite(&mut union, view, source, distance);
            }
            add_moved(marks, &union, index % 8);
        }
    }
}

pub(super) fn witnessed(view: View, witnesses: &Witnesses, marks: &mut [u8; WIDE]) {
    for (low_bits, group) in witnesses.groups().iter().enumerate() {
        let mut union = [0u8; WIDE];
        for source in group {
            unite(&mut union, view, source.plane as usize, source.distance);
        }
        add_moved(marks, &union, low_bits);
    }
}

/// Adds each set of `union` to that of `marks`, with `low_bits` XORed onto its members.
#[inline(always)]
fn add_moved(marks: &mut [u8], union: &[u8], low_bits: usize) {
    for (mark, &set) in marks.iter_mut().zip(union) {
        *mark |= xor_members(set, low_bits);
    }
}

pub(super) fn sift(
    rising: [&[u8]; 2],
    falling: [&[u8]; 2],
    filter: &Filter,
) -> Option<(usize, u64)> {
    let entries = |half: usize, at: usize| {
        let byte = usize::from(rising[half][at] ^ falling[half][at]);
        filter[half][0][byte % 16] | filter[half][1][byte / 16]
    };
    let hits = |block: usize| {
        (0..LANES).fold(0, |hits, lane| {
            hits | u64::from(entries(0, block + lane) | entries(1, block + lane) != u8::MAX) << lane
        })
    };
    (0..rising[0].len())
        .step_by(LANES)
        .map(|block| (block, hits(block)))
        .find(|&(_, hits)| hits != 0)
}

/// The set {x xor `bits`} for the members x of a set of one byte.
#[inline]
pub(super) const fn xor_members(mut set: u8, bits: usize) -> u8 {
    if bits & 1 != 0 {
        set = (set & 0x55) << 1 | (set >> 1) & 0x55;
    }
    if bits & 2 != 0 {
        set = (set & 0x33) << 2 | (set >> 2) & 0x33;
    }
    if bits & 4 != 0 { set.rotate_left(4) } else { set }
}

/// Where `rising`, read forwards, and `falling`, read backwards, first XOR to `target`.
pub(super) fn find_pair<T: Cell>(rising: &[T], falling: &[T], target: T) -> Option<usize> {
    rising.iter().zip(falling.iter().rev()).position(|(&first, &second)| first ^ second == target)
}
