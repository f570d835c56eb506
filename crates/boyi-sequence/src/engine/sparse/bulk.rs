//! Long runs with no new rare value. One thread proposes a batch as if there were none, while the
//! others verify the batch before it, and one of them also scouts. The proposer then helps to verify.
//!
//! A wrong heap throws both batches away. Blocks are 512 heaps wide here, and the kernel takes one
//! plane of the window at a time, which keeps it in the first cache. It runs at the rate of loads.

use std::ops::Range;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use boyi_core::{Budget, Result};

use super::super::anchors;
use super::super::direct::Direct;
use super::super::partners::{Partners, Witnesses};
use super::super::planes::{LANES, WIDE};
use super::scout::{LEAD, Scout, link};
use super::verify::Verifier;
use super::{LEAST_REACH, Sparse};
use crate::store::Cell;

/// The heaps that a verifier takes at a time, and the most that are proposed at a time.
const STRETCH: usize = 4 * WIDE;
const LARGEST_BATCH: usize = 1 << 16;
/// Verifying is about as much work as proposing, so more threads than this would only wait.
const MOST_THREADS: usize = 4;

impl Sparse {
    /// Extends `values` towards `len`, and stops before the first heap that is not a common one.
    pub fn extend_in_bulk<T: Cell>(
        &mut self,
        values: &mut Vec<T>,
        len: usize,
        direct: &mut Direct,
        budget: &Budget,
    ) -> Result<()> {
        let threads =
            if cfg!(feature = "threads") { budget.threads().min(MOST_THREADS) } else { 1 };
        if self.wide_anchors.is_empty() {
            let reach = LEAST_REACH.min(self.proposer.planes.reach());
            let anchors = anchors::choose::<T, 8>(values, &self.space, &direct.splitting, reach);
            self.wide_anchors =
                anchors.iter().enumerate().map(|(plane, it)| Witnesses::new(plane, it)).collect();
        }
        while self.verifiers.len() < threads {
            self.verifiers.push(Verifier::new(&self.space, &self.wide_anchors, direct, budget)?);
        }
        if threads > 1 && self.scout.is_none() && self.proposer.distant.farthest() >= LEAD {
            self.scout =
                Some(Scout::new(&self.space, self.proposer.distant.clone(), direct.cpu, budget)?);
        }
        for verifier in self.verifiers.iter_mut() {
            verifier.reached = None;
        }
        let (first, mut verified) = (values.len(), values.len());
        let mut outcome = Ok(());
        while verified < len && outcome.is_ok() {
            // A new rare value wastes two batches, so they grow with the time since the last one.
            let proposed = values.len();
            let batch =
                ((proposed - self.last_upset) / 8).next_multiple_of(WIDE).min(LARGEST_BATCH);
            values.resize(len.min(proposed + batch), T::zeroed());
            let (count, wrong) = self.round(values, verified..proposed, direct);
            values.truncate(proposed + count);
            verified = wrong.unwrap_or(proposed);
            if wrong.is_some() || (count == 0 && verified < len) {
                self.last_upset = verified;
                break;
            }
            outcome = budget.report(verified as u64, budget.progress().total);
        }
        if verified < len {
            values.truncate(verified);
            self.proposer.planes.refill(&self.space, values);
        }
        // This estimate is the same for any number of threads, as the default limits need.
        let partners = self.proposer.rare.len() * self.anchors.len() / 2
            + self.anchors.iter().map(Partners::len).sum::<usize>();
        direct.work +=
            ((verified - first) * (self.proposer.scalar_work() + 4 * partners / LANES)) as u64;
        outcome
    }

    /// Proposes the values after `unverified`, and verifies those. Returns how many it has proposed,
    /// and the first wrong heap.
    fn round<T: Cell>(
        &mut self,
        values: &mut [T],
        unverified: Range<usize>,
        direct: &Direct,
    ) -> (usize, Option<usize>) {
        let (known, fresh) = values.split_at_mut(unverified.end);
        let (known, space, anchors) = (&*known, &self.space, &self.wide_anchors);
        let (next, wrong) = (AtomicUsize::new(unverified.start), AtomicUsize::new(usize::MAX));
        let verify = |verifier: &mut Verifier, between: &mut dyn FnMut()| {
            loop {
                between();
                let start = next.fetch_add(STRETCH, Relaxed);
                if start >= unverified.end.min(wrong.load(Relaxed)) {
                    return;
                }
                let found = verifier.first_wrong(
                    space,
                    anchors,
                    known,
                    start..unverified.end.min(start + STRETCH),
                );
                wrong.fetch_min(found.unwrap_or(usize::MAX), Relaxed);
            }
        };
        let (own, others) = self.verifiers.split_first_mut().expect("there is a verifier");
        let mut scout = self.scout.as_mut().filter(|_| fresh.len() > 2 * LEAD);
        let count = std::thread::scope(|scope| {
            let mut way = None;
            let helpers = (unverified.len() / STRETCH).max(scout.is_some().into());
            for other in others.iter_mut().take(helpers) {
                // A thread that the system refuses leaves its share to the rest.
                let thread = std::thread::Builder::new();
                let Some(scout) = scout.take() else {
                    let _ = thread.spawn_scoped(scope, || verify(other, &mut || {}));
                    continue;
                };
                let (link, duty) = link();
                let work = move || {
                    scout.begin(space, known);
                    verify(other, &mut || scout.catch_up(space, &duty));
                    scout.finish(space, &duty);
                };
                way = thread.spawn_scoped(scope, work).ok().map(|_| link);
            }
            let count = self.proposer.run(space, direct, known, fresh, way);
            verify(own, &mut || {});
            count
        });
        (count, Some(wrong.into_inner()).filter(|&heap| heap < usize::MAX))
    }
}
