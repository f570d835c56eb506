//! The sparse-space method, 64 heaps at a time.
//!
//! The common options of a heap come from the few rare heaps, so its least missing common value is
//! cheap to find. That candidate is the mex if every rare value below it is an option, and a block
//! is kept only as far as each of those has a witness.

use boyi_core::{Budget, Result};

use super::anchors;
use super::direct::Direct;
use super::kernels::split_values;
use super::planes::{LANES, Partners, Planes, QUAD_INDICES, Quad};
use super::space::Space;
use crate::sequence::store::Cell;

/// The window reaches at least this far, for the anchors.
const LEAST_REACH: usize = 1 << 14;
/// Rare heaps beyond the window are handled one heap at a time; this many are tolerated.
const MOST_STRAGGLERS: usize = 32;

pub(super) struct Sparse {
    space: Space,
    planes: Planes,
    /// The rare heaps within the window.
    rare: Partners,
    /// Those of them that pair with heaps of the same block, as distance and index. Rising.
    near: Vec<(usize, usize)>,
    stragglers: Vec<(usize, usize)>,
    anchors: Vec<Partners>,
    /// The common options of the block's heaps.
    marks: Vec<Quad>,
    /// The lanes and rare indices that the anchors found no witness for.
    missed: Vec<(usize, usize)>,
    /// The rare heaps that may still come before the mask is chosen anew.
    patience: usize,
}

impl Sparse {
    /// Sets up for the heaps after `values`, which are more than any amount. `rare` lists the rare heaps.
    pub fn new<T: Cell>(
        values: &[T],
        space: Space,
        rare: &[usize],
        direct: &Direct,
        budget: &Budget,
    ) -> Result<Self> {
        let len = values.len();
        let outside = MOST_STRAGGLERS / 2 / direct.splitting.len();
        let farthest = rare
            .iter()
            .rev()
            .nth(outside)
            .map_or(0, |heap| heap + direct.splitting[direct.splitting.len() - 1]);
        let reach = (farthest + farthest.min(1 << 16)).clamp(LEAST_REACH.min(2 * len), 1 << 30);
        let mut planes = Planes::new(space.indices(), reach, len, budget)?;
        for (heap, value) in values.iter().enumerate().skip(len.saturating_sub(reach).max(1)) {
            if let Some(index) = space.common_index(heap, value.index()) {
                planes.set(heap, index);
            }
        }
        let mut sparse = Self {
            anchors: anchors::choose(values, &space, &direct.splitting, LEAST_REACH.min(reach)),
            marks: vec![[[0; LANES]; 4]; space.indices() / QUAD_INDICES],
            space,
            planes,
            rare: Partners::default(),
            near: Vec::new(),
            stragglers: Vec::new(),
            missed: Vec::new(),
            patience: 64 + rare.len() / 4,
        };
        rare.iter().for_each(|&heap| sparse.add_rare(heap, values[heap].index(), direct));
        sparse.near.sort_unstable();
        Ok(sparse)
    }

    /// Whether so many rare heaps have come that it pays to set up again.
    pub fn is_stale(&self) -> bool {
        self.patience == 0
            || (self.stragglers.len() > MOST_STRAGGLERS && self.planes.reach() < 1 << 30)
    }

    fn add_rare(&mut self, heap: usize, value: usize, direct: &Direct) {
        let index = self.space.index(value);
        for distance in direct.splitting.iter().map(|amount| heap + amount) {
            if distance > self.planes.reach() {
                self.stragglers.push((distance, index));
                continue;
            }
            self.rare.push(distance, index);
            if distance < LANES {
                self.near.push((distance, index));
            }
        }
    }

    /// Takes in the last of `values`, which is within the range of the space.
    pub fn admit<T: Cell>(&mut self, values: &[T], direct: &Direct) {
        let heap = values.len() - 1;
        let value = values[heap].index();
        if let Some(index) = self.space.common_index(heap, value) {
            self.planes.set(heap, index);
        } else {
            self.add_rare(heap, value, direct);
            self.patience = self.patience.saturating_sub(1);
        }
    }

    /// Appends up to `most` values. It appends none if every common value in range is an option.
    pub fn extend<T: Cell>(&mut self, values: &mut Vec<T>, most: usize, direct: &mut Direct) {
        let start = values.len();
        self.planes.slide_to(start);
        self.propose(values, most.min(LANES), direct);
        let surprise = self.first_unwitnessed(values, start, direct);
        let agreed = surprise.map_or(values.len(), |(heap, _)| heap);
        for (heap, value) in (start..).zip(&values[start..agreed]) {
            self.planes.set(heap, self.space.index(value.index()));
        }
        if let Some((heap, value)) = surprise {
            values.truncate(heap);
            values.push(T::holding(value).expect("it is below the candidate"));
            self.admit(values, direct);
        }
    }

    /// Appends the least missing common value of each of the next `lanes` heaps.
    fn propose<T: Cell>(&mut self, values: &mut Vec<T>, lanes: usize, direct: &mut Direct) {
        let start = values.len();
        let view = self.planes.view(start);
        self.marks.fill([[0; LANES]; 4]);
        let marks = self.marks.as_flattened_mut();
        for &(distance, rare) in &self.stragglers {
            for lane in (0..lanes).filter(|lane| start + lane > distance) {
                let other = start + lane - distance;
                if let Some(index) = self.space.common_index(other, values[other].index()) {
                    marks[(index ^ rare) / 8][lane] |= 1 << ((index ^ rare) % 8);
                }
            }
        }
        direct.work += (lanes * (100 + self.near.len() + 3 * self.stragglers.len())) as u64;
        // Planes are computed only as far as some mex needs them.
        let mut ready = 0;
        for (lane, heap) in (start..start + lanes).enumerate() {
            for amount in &direct.shrinking {
                if let Some(index) = self.space.common_index(heap, values[heap - amount].index()) {
                    marks[index / 8][lane] |= 1 << (index % 8);
                }
            }
            let mut plane = 0;
            loop {
                if plane == ready {
                    let Some(quad) = marks[ready..].first_chunk_mut() else { return };
                    split_values(direct.cpu, view, &self.rare, ready / 4, quad);
                    direct.work += 6 * self.rare.len() as u64;
                    ready += 4;
                }
                if marks[plane][lane] != u8::MAX {
                    break;
                }
                plane += 1;
            }
            let index = 8 * plane + marks[plane][lane].trailing_ones() as usize;
            values.push(
                T::holding(self.space.common_value(heap, index)).expect("the range fits the cells"),
            );
            for &(distance, rare) in
                self.near.iter().take_while(|(distance, _)| lane + distance < LANES)
            {
                marks[(index ^ rare) / 8][lane + distance] |= 1 << ((index ^ rare) % 8);
            }
        }
    }

    /// The first heap from `start` on that lacks an option of a rare value below its candidate,
    /// and the least such value.
    fn first_unwitnessed<T: Cell>(
        &mut self,
        values: &[T],
        start: usize,
        direct: &mut Direct,
    ) -> Option<(usize, usize)> {
        let mut rare_below = [0; LANES];
        for (count, value) in rare_below.iter_mut().zip(&values[start..]) {
            *count = value.index() - self.space.index(value.index());
        }
        let quads = rare_below.iter().max().map_or(0, |most| most.div_ceil(QUAD_INDICES));
        self.missed.clear();
        for (quad, anchors) in self.anchors.iter().enumerate().take(quads) {
            let mut witnessed = [[0; LANES]; 4];
            split_values(direct.cpu, self.planes.view(start), anchors, quad, &mut witnessed);
            direct.work += 6 * anchors.len() as u64;
            for (plane, row) in (4 * quad..).zip(&witnessed) {
                for (eighth, bytes) in row.as_chunks::<8>().0.iter().enumerate() {
                    let mut gaps = !u64::from_le_bytes(*bytes);
                    while gaps != 0 {
                        let bit = gaps.trailing_zeros() as usize;
                        let (lane, index) = (8 * eighth + bit / 8, 8 * plane + bit % 8);
                        if index < rare_below[lane] {
                            self.missed.push((lane, index));
                            gaps &= gaps - 1;
                        } else {
                            gaps &= !(0xff << (bit & !7));
                        }
                    }
                }
            }
        }
        // In order, so that each scan reads only values that are verified.
        self.missed.sort_unstable();
        self.missed
            .iter()
            .map(|&(lane, index)| (start + lane, self.space.rare_value(start + lane, index)))
            .find(|&(heap, value)| !direct.has_option(&values[..heap], value, 1))
    }
}
