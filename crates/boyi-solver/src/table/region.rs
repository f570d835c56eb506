//! The positions of a table.

use std::ops::RangeInclusive;

use boyi_core::Result;

/// The largest number of a position: the largest integer that every JSON reader keeps exact.
pub const LARGEST_INDEX: u64 = (1 << 53) - 1;

/// Positions that are numbered by their length, and then as in a dictionary.
#[derive(Clone, Debug)]
pub struct Region {
    /// For each length, the range of each number.
    pub boxes: Vec<Vec<RangeInclusive<u64>>>,
}

#[inline]
fn side(range: &RangeInclusive<u64>) -> u64 {
    range.end() - range.start() + 1
}

#[inline]
fn volume(ranges: &[RangeInclusive<u64>]) -> u64 {
    ranges.iter().fold(1, |volume, range| volume.saturating_mul(side(range)))
}

impl Region {
    /// The number of positions.
    pub fn size(&self) -> u64 {
        self.boxes.iter().fold(0, |size, ranges| size.saturating_add(volume(ranges)))
    }

    /// The numbers at each place of the longest positions.
    pub fn widest(&self) -> &[RangeInclusive<u64>] {
        &self.boxes[self.boxes.len() - 1]
    }

    /// The number of a position, if it is one of the region.
    #[inline]
    pub fn index(&self, position: &[u64]) -> Option<u64> {
        let mut before = 0;
        for ranges in &self.boxes {
            if ranges.len() != position.len() {
                before += volume(ranges);
                continue;
            }
            let mut within = 0;
            for (number, range) in position.iter().zip(ranges) {
                if !range.contains(number) {
                    return None;
                }
                within = within * side(range) + number - range.start();
            }
            return Some(before + within);
        }
        None
    }

    /// The position of that number.
    pub fn position(&self, mut index: u64) -> Vec<u64> {
        let mut ranges = &self.boxes[0];
        for longer in &self.boxes[1..] {
            if index < volume(ranges) {
                break;
            }
            index -= volume(ranges);
            ranges = longer;
        }
        let mut position = vec![0; ranges.len()];
        for (number, range) in position.iter_mut().zip(ranges).rev() {
            *number = range.start() + index % side(range);
            index /= side(range);
        }
        position
    }

    /// Visits the positions in their order, each after its number.
    #[inline]
    pub fn try_for_each(&self, mut visit: impl FnMut(u64, &[u64]) -> Result<()>) -> Result<()> {
        let mut index = 0;
        for ranges in &self.boxes {
            let mut position: Vec<u64> = ranges.iter().map(|range| *range.start()).collect();
            loop {
                visit(index, &position)?;
                index += 1;
                let can_turn = |&at: &usize| position[at] < *ranges[at].end();
                let Some(turned) = (0..ranges.len()).rfind(can_turn) else { break };
                position[turned] += 1;
                for at in turned + 1..ranges.len() {
                    position[at] = *ranges[at].start();
                }
            }
        }
        Ok(())
    }
}
