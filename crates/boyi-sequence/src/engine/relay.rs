//! The direct method on several threads.
//!
//! Each thread takes a few heaps at a time, and finds their least missing values without the moves to the
//! heaps just before, which others are still working on. Once those are there, the few moves that were left out are
//! looked at. Seldom does one reach the missing value, and then the heap is done again.

use std::ops::Range;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize};

use boyi_core::{Budget, Reservation, Result};

use super::direct::Direct;
use super::sieve::Sieve;
use crate::store::Cell;

/// The heaps that a thread takes at a time.
const RUN: usize = 4;
/// So fewer heaps are missing than `Direct` marks at the least.
const MOST_THREADS: usize = 8;
/// Below this heap, one takes less time than handing it over.
pub(super) const LEAST_HEAP: usize = 4096;

struct Relay<'a, T> {
    known: &'a [T],
    range: usize,
    /// The values of the heaps after `known`. Those before the heap `done` are there.
    fresh: Vec<AtomicU32>,
    done: AtomicUsize,
    next: AtomicUsize,
    is_over: AtomicBool,
}

/// Extends `values` towards `len`, and stops before the first value that is `range` or does not fit their type.
pub(super) fn extend<T: Cell>(
    values: &mut Vec<T>,
    len: usize,
    range: usize,
    direct: &Direct,
    budget: &Budget,
) -> Result<()> {
    let _memory = budget.reserve(4 * (len - values.len()) as u64)?;
    let relay = Relay {
        known: values,
        range,
        fresh: Vec::from_iter((values.len()..len).map(|_| AtomicU32::new(0))),
        done: AtomicUsize::new(values.len()),
        next: AtomicUsize::new(values.len()),
        is_over: AtomicBool::new(false),
    };
    let mut own = Runner::new(values, len, direct, budget)?;
    let outcome = std::thread::scope(|scope| {
        // A thread for which there is no memory, or that the system refuses, is done without.
        for _ in 1..budget.threads().min(MOST_THREADS) {
            let Ok(mut runner) = Runner::new(relay.known, len, direct, budget) else { break };
            let relay = &relay;
            let _ =
                std::thread::Builder::new().spawn_scoped(scope, move || runner.run(relay, budget));
        }
        own.run(&relay, budget)
    });
    own.catch_up(&relay, relay.done.load(Acquire));
    let known = values.len();
    values.extend_from_slice(&own.values[known..]);
    outcome
}

/// One thread, with its own copy of the values.
struct Runner<T> {
    values: Vec<T>,
    sieve: Sieve,
    direct: Direct,
    _memory: Reservation,
}

impl<T: Cell> Runner<T> {
    fn new(known: &[T], len: usize, direct: &Direct, budget: &Budget) -> Result<Self> {
        let (mut values, mut memory, mut sieve) =
            (Vec::new(), budget.empty_reservation(), Sieve::new(budget));
        memory.allocate(&mut values, len as u64)?;
        values.extend_from_slice(known);
        sieve.make_room(len)?;
        Ok(Self { values, sieve, direct: direct.clone(), _memory: memory })
    }

    fn catch_up(&mut self, relay: &Relay<T>, done: usize) {
        let first = relay.known.len();
        for value in &relay.fresh[self.values.len() - first..done - first] {
            self.values.push(T::holding(value.load(Relaxed) as usize).expect("it has fitted"));
        }
        self.sieve.follow(&self.values);
    }

    fn run(&mut self, relay: &Relay<T>, budget: &Budget) -> Result<()> {
        let len = relay.known.len() + relay.fresh.len();
        loop {
            let start = relay.next.fetch_add(RUN, Relaxed);
            if start >= len {
                return Ok(());
            }
            let reported = budget.report(start as u64, budget.progress().total);
            if reported.is_err() || !self.settle(relay, start..len.min(start + RUN)) {
                relay.is_over.store(true, Relaxed);
                return reported.and_then(|()| budget.check());
            }
        }
    }

    /// Returns whether all of `heaps` have their values.
    fn settle(&mut self, relay: &Relay<T>, heaps: Range<usize>) -> bool {
        self.catch_up(relay, relay.done.load(Acquire));
        let (late, mut guesses) = (self.values.len(), [0; RUN]);
        for (guess, heap) in guesses.iter_mut().zip(heaps.clone()) {
            *guess = self.direct.sifted_value(&self.values, heap, relay.range, &self.sieve);
        }
        while relay.done.load(Acquire) < heaps.start {
            if relay.is_over.load(Relaxed) {
                return false;
            }
            std::thread::yield_now();
        }
        self.catch_up(relay, heaps.start);
        for (mut value, heap) in guesses.into_iter().zip(heaps) {
            if self.direct.has_late_option(&self.values, late, value) {
                value = self.direct.sifted_value(&self.values, heap, relay.range, &self.sieve);
            }
            if value == relay.range || T::holding(value).is_none() {
                return false;
            }
            relay.fresh[heap - relay.known.len()].store(value as u32, Relaxed);
            relay.done.store(heap + 1, Release);
            self.catch_up(relay, heap + 1);
        }
        true
    }
}
