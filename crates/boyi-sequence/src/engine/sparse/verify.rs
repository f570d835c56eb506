//! Checks that every rare value below a proposed one is an option. Any stretch of heaps can be
//! checked apart from the others, and so on another thread.

use std::ops::Range;

use boyi_core::{Budget, Cpu, Result};

use super::super::direct::Direct;
use super::super::kernels::witnessed;
use super::super::partners::Witnesses;
use super::super::planes::{Planes, WIDE};
use super::super::space::Space;
use crate::store::Cell;

pub(super) struct Verifier {
    planes: Planes,
    /// The heap up to which the planes hold values that are still the proposed ones.
    pub reached: Option<usize>,
    direct: Direct,
    /// For each heap of a block, in the plane where its needed indices end, the bits beyond them.
    ends: Vec<[u8; WIDE]>,
}

impl Verifier {
    pub fn new(
        space: &Space,
        anchors: &[Witnesses],
        direct: &Direct,
        budget: &Budget,
    ) -> Result<Self> {
        let reach = anchors.iter().map(Witnesses::farthest).max().unwrap_or(0).max(8 * WIDE);
        Ok(Self {
            planes: Planes::new(space.indices(), reach, 0, budget)?,
            reached: None,
            direct: direct.clone(),
            ends: vec![[0; WIDE]; space.indices() / 8 + 1],
        })
    }

    /// The first of `heaps` that lacks a rare option below its value. It is truly wrong if all before it are right.
    pub fn first_wrong<T: Cell>(
        &mut self,
        space: &Space,
        anchors: &[Witnesses],
        values: &[T],
        heaps: Range<usize>,
    ) -> Option<usize> {
        self.planes.follow(space, &values[..heaps.start], self.reached.take());
        for start in heaps.clone().step_by(WIDE) {
            let wrong = self.block(space, anchors, values, start..heaps.end.min(start + WIDE));
            if wrong.is_some() {
                return wrong;
            }
        }
        self.reached = Some(heaps.end);
        None
    }

    fn block<T: Cell>(
        &mut self,
        space: &Space,
        anchors: &[Witnesses],
        values: &[T],
        heaps: Range<usize>,
    ) -> Option<usize> {
        self.planes.slide_to(heaps.start);
        let mut planes = 0;
        for (lane, value) in values[heaps.clone()].iter().enumerate() {
            let index = space.index(value.index());
            self.planes.set(heaps.start + lane, index);
            let rare_below = value.index() - index;
            self.ends[rare_below / 8][lane] = u8::MAX << (rare_below % 8);
            planes = planes.max(rare_below / 8 + 1);
        }
        let (cpu, mut wrong) = (self.direct.cpu, None::<usize>);
        let mut unneeded = [0; WIDE];
        unneeded[heaps.len()..].fill(u8::MAX);
        for (plane, anchors) in anchors.iter().enumerate().take(planes) {
            let mut row = pass_over(cpu, &mut unneeded, &self.ends[plane]);
            witnessed(cpu, self.planes.view(heaps.start), anchors, &mut row);
            for (eighth, bytes) in row.as_chunks::<8>().0.iter().enumerate() {
                let mut gaps = !u64::from_le_bytes(*bytes);
                while gaps != 0 {
                    let bit = gaps.trailing_zeros() as usize;
                    let heap = heaps.start + 8 * eighth + bit / 8;
                    let value = space.rare_value(heap, 8 * plane + bit % 8);
                    let is_earlier = wrong.is_none_or(|wrong| heap < wrong);
                    if is_earlier && !self.direct.has_option(&values[..heap], value, 1) {
                        wrong = Some(heap);
                    }
                    gaps &= gaps - 1;
                }
            }
        }
        self.ends[..planes].fill([0; WIDE]);
        wrong
    }
}

/// The indices of one plane that need no witness. The heaps that end in it are then `unneeded` in all later ones.
fn pass_over(cpu: Cpu, unneeded: &mut [u8; WIDE], ends: &[u8; WIDE]) -> [u8; WIDE] {
    cpu.vectorised(
        #[inline(always)]
        || {
            let mut row = [0; WIDE];
            for lane in 0..WIDE {
                row[lane] = unneeded[lane] | ends[lane];
                unneeded[lane] = if row[lane] == 0 { 0 } else { u8::MAX };
            }
            row
        },
    )
}
