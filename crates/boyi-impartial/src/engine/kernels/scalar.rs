//! The portable kernels.

use super::super::planes::{LANES, Partners, Quad, View};
use crate::sequence::store::Cell;

pub(super) fn split_values(view: View, partners: &Partners, quad: usize, marks: &mut Quad) {
    for (low_bits, groups) in partners.groups().iter().enumerate() {
        for (plane, marks) in marks.iter_mut().enumerate() {
            let mut union = [0u8; LANES];
            for (plane_bits, group) in groups.iter().enumerate() {
                for partner in group {
                    let source = 4 * (quad ^ partner.quad as usize) + (plane ^ plane_bits);
                    let row = &view.bytes
                        [source * view.stride + view.offset - partner.distance as usize..][..LANES];
                    union.iter_mut().zip(row).for_each(|(byte, more)| *byte |= more);
                }
            }
            marks
                .iter_mut()
                .zip(union)
                .for_each(|(mark, byte)| *mark |= xor_members(byte, low_bits));
        }
    }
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
