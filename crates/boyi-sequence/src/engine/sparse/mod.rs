//! The sparse-space method, 64 heaps at a time.
//!
//! The common options of a heap come from the few rare heaps, so its least missing common value is
//! cheap to find. That candidate is the mex if every rare value below it is an option, and a block
//! is kept only as far as each of those has a witness.
//!
//! For each block:
//!
//! 1. One unaligned load per rare heap and plane marks the common options of all its heaps. Planes are
//!    computed only as a mex needs them.
//! 2. Scalar code adds the splits whose common heap lies in the block itself, and takes the candidates.
//! 3. The same kernel tries a few thousand anchors as witnesses.
//! 4. What they miss is scanned for. A value with no witness is a new rare value: it replaces the
//!    candidate, and the next block starts after it.
//!
//! Steps 1 and 2 propose, and steps 3 and 4 verify.

mod bulk;
mod propose;
mod scout;
mod verify;

use boyi_core::{Budget, Result};

use super::anchors;
use super::direct::Direct;
use super::kernels::split_values;
use super::partners::{Partners, Witnesses};
use super::planes::{LANES, QUAD_INDICES, WIDE};
use super::space::Space;
use crate::store::Cell;
use propose::Proposer;
use scout::Scout;
use verify::Verifier;

/// After this many heaps with no new rare value, the work goes on in bulk.
const QUIET: usize = 4 * WIDE;
/// The window reaches at least this far, for the anchors.
const LEAST_REACH: usize = 1 << 14;
/// Rare heaps beyond the window are handled one heap at a time; this many are tolerated.
const MOST_STRAGGLERS: usize = 32;

pub(super) struct Sparse {
    space: Space,
    proposer: Proposer,
    /// For each quad of rare indices, its anchors.
    anchors: Vec<Partners>,
    /// The same for each plane, which takes fewer loads. They are chosen when the work in bulk begins.
    wide_anchors: Vec<Witnesses>,
    verifiers: Vec<Verifier>,
    scout: Option<Scout>,
    /// The latest heap that was rare, or at which the work in bulk stopped.
    last_upset: usize,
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
        let mut proposer = Proposer::new(&space, reach, len, budget)?;
        proposer.planes.refill(&space, values);
        let anchors = anchors::choose::<T, QUAD_INDICES>(
            values,
            &space,
            &direct.splitting,
            LEAST_REACH.min(reach),
        );
        let mut sparse = Self {
            space,
            proposer,
            anchors: anchors.into_iter().map(Partners::from_iter).collect(),
            wide_anchors: Vec::new(),
            verifiers: Vec::new(),
            scout: None,
            last_upset: 0,
            missed: Vec::new(),
            patience: 64 + rare.len() / 4,
        };
        for &heap in rare.iter() {
            sparse.add_rare(heap, values[heap].index(), direct);
        }
        Ok(sparse)
    }

    /// Whether the heaps before `heap` have been common for long enough to go on in bulk.
    pub fn is_quiet(&self, heap: usize) -> bool {
        heap >= self.last_upset + QUIET && self.proposer.planes.reach() >= WIDE
    }

    /// Whether so many rare heaps have come that it pays to set up again.
    pub fn is_stale(&self) -> bool {
        self.patience == 0
            || (self.proposer.stragglers.len() > MOST_STRAGGLERS
                && self.proposer.planes.reach() < 1 << 30)
    }

    fn add_rare(&mut self, heap: usize, value: usize, direct: &Direct) {
        (self.last_upset, self.scout) = (heap, None);
        for amount in direct.splitting.iter() {
            self.proposer.add_rare(heap + amount, self.space.index(value));
        }
    }

    /// Takes in the last of `values`, which is within the range of the space.
    pub fn admit<T: Cell>(&mut self, values: &[T], direct: &Direct) {
        let heap = values.len() - 1;
        let value = values[heap].index();
        if let Some(index) = self.space.common_index(heap, value) {
            self.proposer.planes.set(heap, index);
        } else {
            self.add_rare(heap, value, direct);
            self.patience = self.patience.saturating_sub(1);
        }
    }

    /// Appends up to `most` values. It appends none if every common value in range is an option.
    pub fn extend<T: Cell>(&mut self, values: &mut Vec<T>, most: usize, direct: &mut Direct) {
        let start = values.len();
        self.proposer.planes.slide_to(start);
        let lanes = 0..most.min(LANES);
        values.resize(start + lanes.end, T::zeroed());
        let (known, fresh) = values.split_at_mut(start);
        let (count, quads) = self.proposer.block(&self.space, direct, (known, fresh), lanes, None);
        values.truncate(start + count);
        direct.work +=
            (count * self.proposer.scalar_work() + 6 * quads * self.proposer.rare.len()) as u64;
        let surprise = self.first_unwitnessed(values, start, direct);
        let agreed = surprise.map_or(values.len(), |(heap, _)| heap);
        for (heap, value) in (start..).zip(&values[start..agreed]) {
            self.proposer.planes.set(heap, self.space.index(value.index()));
        }
        if let Some((heap, value)) = surprise {
            values.truncate(heap);
            values.push(T::holding(value).expect("it is below the candidate"));
            self.admit(values, direct);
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
            split_values(
                direct.cpu,
                self.proposer.planes.view(start),
                anchors,
                quad,
                &mut witnessed,
            );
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
