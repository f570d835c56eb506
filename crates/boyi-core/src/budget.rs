//! The handle that every long loop consults: deadline, memory, cancellation and progress.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use crate::{Error, ErrorKind, Result, msg};

const MIB: u64 = 1 << 20;

/// What a computation may spend, and a way to watch it and stop it.
///
/// Clones share their cancellation, their progress and their count of memory, so another thread
/// can hold one. By default there is no time limit, and memory is limited to 2,048 MiB.
#[derive(Clone, Debug)]
pub struct Budget {
    deadline: Option<(Instant, Duration)>,
    /// Whether default limits on work hold in spite of a deadline.
    keeps_default_work: bool,
    memory_limit: u64,
    threads: Option<usize>,
    shared: Arc<Shared>,
    /// The cancellation and the progress of a part of the work, if this is the budget of one.
    part: Option<Arc<Shared>>,
    watcher: Option<fn() -> bool>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    memory_used: AtomicU64,
    done: AtomicU64,
    total: AtomicU64,
}

/// How far a computation has come, in its own unit: heaps, positions or pivots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done.
    pub done: u64,
    /// The work at which the computation ends at the latest, if that is known.
    pub total: Option<u64>,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            deadline: None,
            keeps_default_work: false,
            memory_limit: 2048 * MIB,
            threads: None,
            shared: Arc::default(),
            part: None,
            watcher: None,
        }
    }
}

impl Budget {
    /// Ends every computation once `limit` has passed from now.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.deadline = Some((Instant::now(), limit));
        self
    }

    /// Bounds the tables that computations hold at one time, in mebibytes.
    #[must_use]
    pub fn with_memory_limit_mib(mut self, limit: u64) -> Self {
        self.memory_limit = limit.saturating_mul(MIB);
        self
    }

    /// Bounds the number of threads. No answer depends on it.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = Some(threads.max(1));
        self
    }

    /// Ends every computation that holds this budget or a clone of it.
    pub fn cancel(&self) {
        self.own().cancelled.store(true, Relaxed);
    }

    /// How far the current computation has come.
    pub fn progress(&self) -> Progress {
        let total = self.own().total.load(Relaxed);
        Progress { done: self.own().done.load(Relaxed), total: (total > 0).then_some(total) }
    }
}

/// The solvers' side, which is not part of the public interface.
#[doc(hidden)]
impl Budget {
    /// Fails once the budget is cancelled or its time is up.
    pub fn check(&self) -> Result<()> {
        if self.watcher.is_some_and(|must_stop| must_stop()) {
            self.shared.cancelled.store(true, Relaxed);
        }
        if self.shared.cancelled.load(Relaxed) || self.own().cancelled.load(Relaxed) {
            return Err(Error::new(ErrorKind::Interrupted, msg!("interrupted")));
        }
        match self.deadline {
            Some((start, limit)) if start.elapsed() >= limit => {
                let seconds = limit.as_secs_f64().to_string();
                Err(Error::limit(msg!("time-limit", seconds = seconds))
                    .with_hint(msg!("time-limit-hint")))
            }
            _ => Ok(()),
        }
    }

    /// The same budget, which is cancelled once `must_stop` says so. Every check on any thread asks it.
    #[must_use]
    pub fn with_watcher(self, must_stop: fn() -> bool) -> Self {
        Self { watcher: Some(must_stop), ..self }
    }

    fn own(&self) -> &Shared {
        self.part.as_ref().unwrap_or(&self.shared)
    }

    /// The same limits, for a part of the work that reports its own progress and can be cancelled alone.
    #[must_use]
    pub fn for_part(&self) -> Self {
        Self { part: Some(Arc::default()), ..self.clone() }
    }

    /// The same budget, with its time limit counted from now.
    pub fn restarted(&self) -> Self {
        Self { deadline: self.deadline.map(|(_, limit)| (Instant::now(), limit)), ..self.clone() }
    }

    /// The same budget, with no time limit.
    pub fn without_time_limit(&self) -> Self {
        Self { deadline: None, ..self.clone() }
    }

    /// Whether the user chose how long to wait.
    pub fn has_time_limit(&self) -> bool {
        self.deadline.is_some() && !self.keeps_default_work
    }

    /// The same budget, whose time limit is only a ceiling and lifts no default limit on work.
    #[must_use]
    pub fn with_default_work(self) -> Self {
        Self { keeps_default_work: true, ..self }
    }

    /// The most threads to use: those asked for, and no more than there are cores.
    pub fn threads(&self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(cores, |threads| threads.min(cores))
    }

    /// Publishes progress, then checks.
    pub fn report(&self, done: u64, total: Option<u64>) -> Result<()> {
        self.own().done.store(done, Relaxed);
        self.own().total.store(total.unwrap_or(0), Relaxed);
        self.check()
    }

    /// Counts `bytes` as in use until the reservation is dropped.
    pub fn reserve(&self, bytes: u64) -> Result<Reservation> {
        let mut reservation = self.empty_reservation();
        reservation.resize(bytes)?;
        Ok(reservation)
    }

    /// A reservation to grow later.
    pub fn empty_reservation(&self) -> Reservation {
        Reservation { bytes: 0, limit: self.memory_limit, shared: Arc::clone(&self.shared) }
    }

    /// A counter for loops whose steps are too short to read the clock in each.
    pub fn meter(&self) -> Meter<'_> {
        Meter { budget: self, steps: 0, next_check: 0 }
    }
}

/// Memory that is counted against a [`Budget`].
#[derive(Debug)]
pub struct Reservation {
    bytes: u64,
    limit: u64,
    shared: Arc<Shared>,
}

impl Reservation {
    /// Counts `bytes` in place of the amount so far.
    pub fn resize(&mut self, bytes: u64) -> Result<()> {
        let total = |used: u64| (used - self.bytes).saturating_add(bytes);
        let fits =
            |used| Some(total(used)).filter(|&total| total <= self.limit && total < u64::MAX);
        match self.shared.memory_used.fetch_update(Relaxed, Relaxed, fits) {
            Ok(_) => {
                self.bytes = bytes;
                Ok(())
            }
            Err(used) => {
                let needed = total(used).div_ceil(MIB);
                Err(Error::limit(msg!("memory-limit", needed = needed, limit = self.limit / MIB))
                    .with_hint(msg!("memory-limit-hint")))
            }
        }
    }

    /// Counts `bytes` more.
    pub fn grow(&mut self, bytes: u64) -> Result<()> {
        self.resize(self.bytes.saturating_add(bytes))
    }

    /// Gives `vector` room for exactly `capacity` items, and counts what that adds.
    pub fn allocate<T>(&mut self, vector: &mut Vec<T>, capacity: u64) -> Result<()> {
        let added = capacity.saturating_sub(vector.capacity() as u64);
        let bytes = added.saturating_mul(size_of::<T>() as u64);
        self.grow(bytes)?;
        let more = usize::try_from(capacity).unwrap_or(usize::MAX).saturating_sub(vector.len());
        vector
            .try_reserve_exact(more)
            .map_err(|_| Error::limit(msg!("memory-refused", needed = bytes.div_ceil(MIB))))
    }

    /// Makes room in a growing `vector` for `more` items.
    #[inline]
    pub fn make_room<T>(&mut self, vector: &mut Vec<T>, more: usize) -> Result<()> {
        let needed = vector.len() + more;
        if needed <= vector.capacity() {
            return Ok(());
        }
        self.allocate(vector, (needed + needed / 2).max(16) as u64)
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.shared.memory_used.fetch_sub(self.bytes, Relaxed);
    }
}

/// Counts steps, and checks the [`Budget`] every so often.
#[derive(Debug)]
pub struct Meter<'a> {
    budget: &'a Budget,
    steps: u64,
    next_check: u64,
}

impl Meter<'_> {
    /// Counts `steps` of some nanoseconds each.
    #[inline]
    pub fn add(&mut self, steps: u64) -> Result<()> {
        self.steps += steps;
        if self.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.steps + (1 << 16);
        self.budget.check()
    }

    /// The steps so far.
    pub fn steps(&self) -> u64 {
        self.steps
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_is_counted_until_it_is_dropped() {
        let budget = Budget::default().with_memory_limit_mib(2);
        let held = budget.reserve(MIB + 1).unwrap();
        assert_eq!(budget.clone().reserve(MIB).unwrap_err().kind(), ErrorKind::Limit);
        drop(held);
        assert!(budget.reserve(2 * MIB).is_ok());
    }

    #[test]
    fn memory_that_the_system_refuses_is_a_limit() {
        let budget = Budget::default().with_memory_limit_mib(u64::MAX);
        let error =
            budget.empty_reservation().allocate(&mut Vec::<u8>::new(), 1 << 62).unwrap_err();
        assert_eq!(error.cause().key, "memory-refused");
    }

    #[test]
    fn a_clone_cancels_and_watches() {
        let budget = Budget::default();
        let watcher = budget.clone();
        budget.report(3, Some(9)).unwrap();
        assert_eq!(watcher.progress(), Progress { done: 3, total: Some(9) });
        watcher.cancel();
        assert_eq!(budget.meter().add(1).unwrap_err().kind(), ErrorKind::Interrupted);
    }

    #[test]
    fn time_runs_out() {
        assert!(Budget::default().with_time_limit(Duration::MAX).check().is_ok());
        let error = Budget::default().with_time_limit(Duration::ZERO).check().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
    }
}
