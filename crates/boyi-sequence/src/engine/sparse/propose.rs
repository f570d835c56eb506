//! The least missing common value of each heap, which is its value unless a rare one is missing too.

use std::ops::Range;

use boyi_core::{Budget, Cpu, Result};

use super::super::direct::Direct;
use super::super::kernels::{split_values, split_values_wide};
use super::super::partners::{Distances, Partners};
use super::super::planes::{LANES, Planes, QUAD_INDICES, Quad, WIDE};
use super::super::space::Space;
use super::scout::{Errand, LEAD, Link};
use crate::store::Cell;

pub(super) struct Proposer {
    pub planes: Planes,
    /// The rare heaps within the window.
    pub rare: Partners,
    /// The same, apart: those that pair with heaps of the same wide block, and the others.
    close: Partners,
    far: Distances,
    /// The far ones, apart: those that are left to a scout if there is one, and the others.
    pub distant: Distances,
    middle: Distances,
    /// Those that pair with heaps of the same block, as distance and index. Rising.
    near: Vec<(usize, usize)>,
    /// The rare heaps beyond the window, which are handled one heap at a time.
    pub stragglers: Vec<(usize, usize)>,
    /// The common options of the block's heaps.
    marks: Vec<Quad>,
    /// Those that `far` gives the heaps of the wide block, in the first `far_ready` planes.
    far_marks: Vec<[u8; WIDE]>,
    far_ready: usize,
    /// The planes that the heaps of the wide block have needed so far.
    needed: usize,
}

impl Proposer {
    pub fn new(space: &Space, reach: usize, heap: usize, budget: &Budget) -> Result<Self> {
        Ok(Self {
            planes: Planes::new(space.indices(), reach, heap, budget)?,
            rare: Partners::default(),
            close: Partners::default(),
            far: Distances::default(),
            distant: Distances::default(),
            middle: Distances::default(),
            near: Vec::new(),
            stragglers: Vec::new(),
            marks: vec![[[0; LANES]; 4]; space.indices() / QUAD_INDICES],
            far_marks: vec![[0; WIDE]; space.indices() / 8],
            far_ready: 0,
            needed: 1,
        })
    }

    /// Takes in a rare heap, by the distance from a heap that is split to the other part.
    pub fn add_rare(&mut self, distance: usize, index: usize) {
        if distance > self.planes.reach() {
            return self.stragglers.push((distance, index));
        }
        self.rare.push(distance, index);
        if distance < WIDE {
            self.close.push(distance, index)
        } else {
            self.far.push(distance, index);
            if distance < LEAD { &mut self.middle } else { &mut self.distant }.push(distance, index)
        }
        if distance < LANES {
            self.near
                .insert(self.near.partition_point(|near| near.0 < distance), (distance, index));
        }
    }

    /// The cycles that a heap costs, apart from the kernels.
    pub fn scalar_work(&self) -> usize {
        100 + self.near.len() + 3 * self.stragglers.len()
    }

    /// Fills `fresh`, which follows `known`, and the planes. Returns how many values there are: fewer
    /// if a heap has every common value in range as an option.
    pub fn run<T: Cell>(
        &mut self,
        space: &Space,
        direct: &Direct,
        known: &[T],
        fresh: &mut [T],
        scout: Option<Link<T>>,
    ) -> usize {
        for first in (0..fresh.len()).step_by(WIDE) {
            let start = known.len() + first;
            self.planes.slide_to(start);
            self.far_ready = 0;
            let usual = std::mem::replace(&mut self.needed, 1);
            match scout.as_ref().filter(|_| first >= LEAD).and_then(|it| it.marks.recv().ok()) {
                Some(marks) => {
                    self.far_ready = marks.len();
                    let own = &mut self.far_marks[..marks.len()];
                    own.copy_from_slice(&marks);
                    split_values_wide(direct.cpu, self.planes.view(start), &self.middle, 0, own);
                }
                None => self.mark_far(direct.cpu, start, usual),
            }
            for block in (first..fresh.len().min(first + WIDE)).step_by(LANES) {
                let lanes = block..fresh.len().min(block + LANES);
                let (count, _) =
                    self.block(space, direct, (known, fresh), lanes.clone(), Some(start));
                for (heap, value) in (known.len() + block..).zip(&fresh[block..block + count]) {
                    self.planes.set(heap, space.index(value.index()));
                }
                if count < lanes.len() {
                    return block + count;
                }
            }
            if let Some(scout) = scout.as_ref().filter(|_| first + LEAD < fresh.len()) {
                let values = fresh[first..first + WIDE].to_vec();
                // Without an answer, the marks are made here.
                let _ =
                    scout.errands.send(Errand { start, values, planes: self.needed.max(usual) });
            }
        }
        fresh.len()
    }

    /// Makes the far marks of the wide block at `start` ready up to `planes`.
    fn mark_far(&mut self, cpu: Cpu, start: usize, planes: usize) {
        let marks = &mut self.far_marks[self.far_ready..planes];
        marks.fill([0; WIDE]);
        split_values_wide(cpu, self.planes.view(start), &self.far, self.far_ready, marks);
        self.far_ready = planes;
    }

    /// Fills `fresh[lanes]`, which is at most one block. `wide` is the start of the wide block whose far
    /// marks are to be used. Returns how many values there are, and how many quads they took.
    pub fn block<T: Cell>(
        &mut self,
        space: &Space,
        direct: &Direct,
        (known, fresh): (&[T], &mut [T]),
        lanes: Range<usize>,
        wide: Option<usize>,
    ) -> (usize, usize) {
        let start = known.len() + lanes.start;
        let value_at = |fresh: &[T], heap: usize| {
            known.get(heap).unwrap_or_else(|| &fresh[heap - known.len()]).index()
        };
        self.marks.fill([[0; LANES]; 4]);
        for &(distance, rare) in &self.stragglers {
            for lane in (0..lanes.len()).filter(|lane| start + lane > distance) {
                let other = start + lane - distance;
                if let Some(index) = space.common_index(other, value_at(fresh, other)) {
                    self.marks.as_flattened_mut()[(index ^ rare) / 8][lane] |=
                        1 << ((index ^ rare) % 8);
                }
            }
        }
        // Beyond the usual ones, planes are computed only as far as some mex needs them.
        let (mut ready, usual) = (0, if wide.is_some() { self.far_ready } else { 0 });
        for plane in 0..usual {
            self.mark_plane(direct.cpu, start, plane, wide);
        }
        ready += usual;
        let first_open =
            first_open_planes(direct.cpu, &self.marks.as_flattened()[..ready.min(255)]);
        for (lane, heap) in (start..start + lanes.len()).enumerate() {
            for amount in &direct.shrinking {
                if let Some(index) = space.common_index(heap, value_at(fresh, heap - amount)) {
                    self.marks.as_flattened_mut()[index / 8][lane] |= 1 << (index % 8);
                }
            }
            let mut plane = usize::from(first_open[lane]);
            loop {
                if plane == ready {
                    if plane == self.far_marks.len() {
                        return (lane, ready.div_ceil(4));
                    }
                    self.mark_plane(direct.cpu, start, plane, wide);
                    ready += 1;
                }
                if self.marks.as_flattened()[plane][lane] != u8::MAX {
                    break;
                }
                plane += 1;
            }
            self.needed = self.needed.max(plane + 1);
            let marks = self.marks.as_flattened_mut();
            let index = 8 * plane + marks[plane][lane].trailing_ones() as usize;
            fresh[lanes.start + lane] =
                T::holding(space.common_value(heap, index)).expect("the range fits the cells");
            for &(distance, rare) in
                self.near.iter().take_while(|(distance, _)| lane + distance < LANES)
            {
                marks[(index ^ rare) / 8][lane + distance] |= 1 << ((index ^ rare) % 8);
            }
        }
        (lanes.len(), ready.div_ceil(4))
    }

    /// Completes one plane of the marks of the block at `start`, after all planes below it.
    #[inline]
    fn mark_plane(&mut self, cpu: Cpu, start: usize, plane: usize, wide: Option<usize>) {
        if plane.is_multiple_of(4) {
            let partners = if wide.is_some() { &self.close } else { &self.rare };
            split_values(
                cpu,
                self.planes.view(start),
                partners,
                plane / 4,
                &mut self.marks[plane / 4],
            );
        }
        if let Some(wide) = wide {
            if plane == self.far_ready {
                self.mark_far(cpu, wide, plane + 1);
            }
            let far = &self.far_marks[plane][start - wide..][..LANES];
            for (mark, far) in self.marks.as_flattened_mut()[plane].iter_mut().zip(far) {
                *mark |= far;
            }
        }
    }
}

/// For each lane, how many of the planes, from the first, are full.
fn first_open_planes(cpu: Cpu, planes: &[[u8; LANES]]) -> [u8; LANES] {
    cpu.vectorised(
        #[inline(always)]
        || {
            let (mut counts, mut all_full) = ([0u8; LANES], [u8::MAX; LANES]);
            for plane in planes {
                for lane in 0..LANES {
                    all_full[lane] &= plane[lane];
                    counts[lane] += u8::from(all_full[lane] == u8::MAX);
                }
            }
            counts
        },
    )
}
