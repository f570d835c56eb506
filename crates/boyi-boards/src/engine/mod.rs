//! Grundy values of games that split, by search with a table.
//!
//! The search runs in rounds. When the table fills, the threads stop, the table grows, and they
//! start again from the top, which costs little because the table holds all that they found.

mod rules;
mod table;
mod worker;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use boyi_core::{Budget, Result};

pub use rules::{Options, Piece, Rules, Sum};
use table::ShapeTable;
use worker::{Round, Searched, Stop, Worker, busy_slots};

/// A question gets more threads once it has stored this many shapes: about a millisecond's work.
const SHAPES_ALONE: u64 = 1000;

/// Searches the positions of one game, and remembers what it finds.
pub struct Engine<R> {
    rules: R,
    table: ShapeTable,
    budget: Budget,
    stored: AtomicU64,
    /// The count of stored shapes when the allowance began, and that at which it ends.
    allowance: std::ops::Range<u64>,
    /// Whether the table may hold what several threads have found, which differs from run to run.
    is_shared: bool,
}

impl<R: Rules> Engine<R> {
    /// An engine that knows nothing yet, and is bounded only by `budget`.
    pub fn new(rules: R, budget: &Budget) -> Self {
        let (table, budget) = (ShapeTable::empty(budget), budget.clone());
        Self {
            rules,
            table,
            budget,
            stored: AtomicU64::new(0),
            allowance: 0..u64::MAX,
            is_shared: true,
        }
    }

    /// Lets the questions from now on store about this many shapes between them. After that, those
    /// that need more than a moment's search are answered with `None`.
    ///
    /// Where that happens must not depend on the threads. So a search with a limit has only one, and does
    /// not build on one without a limit.
    pub(crate) fn allow(&mut self, shapes: Option<u64>) {
        if self.is_shared && shapes.is_some() {
            self.forget();
        }
        self.is_shared = shapes.is_none();
        self.allowance = self.shapes()..self.shapes().saturating_add(shapes.unwrap_or(u64::MAX));
    }

    /// How many shapes the table holds.
    fn shapes(&self) -> u64 {
        self.stored.load(Relaxed)
    }

    /// The Grundy value.
    pub fn value(&mut self, sum: &Sum) -> Result<Option<u32>> {
        self.answer(|worker| {
            sum.pieces.iter().try_fold(sum.heap, |heap, &piece| Ok(heap ^ worker.value(piece)?))
        })
    }

    /// Whether the Grundy value is `value`. This can cost far less than [`Engine::value`].
    pub fn has_value(&mut self, sum: &Sum, value: u32) -> Result<Option<bool>> {
        let mut rest = sum.clone();
        rest.pieces.sort_by_key(|piece| piece.weight);
        let heaviest = rest.pieces.pop();
        match (self.value(&rest)?, heaviest) {
            (Some(rest), Some(piece)) => {
                self.answer(|worker| worker.has_value(piece, value ^ rest))
            }
            (rest, _) => Ok(rest.map(|rest| rest == value)),
        }
    }

    fn answer<T: Send>(
        &mut self,
        question: impl Fn(&mut Worker<R>) -> Searched<T> + Sync,
    ) -> Result<Option<T>> {
        let mut alone_until = self.shapes() + SHAPES_ALONE;
        loop {
            let is_alone = self.shapes() < alone_until;
            let threads = if is_alone || !self.is_shared || !cfg!(feature = "threads") {
                1
            } else {
                self.budget.threads()
            };
            let wanted = self.allowance.end.min(if is_alone { alone_until } else { u64::MAX });
            let round = Round {
                rules: &self.rules,
                table: &self.table,
                budget: &self.budget,
                stored: &self.stored,
                most_stored: wanted.min(self.table.room()),
                is_over: AtomicBool::new(false),
                busy: busy_slots(threads),
            };
            match on_threads(threads, || question(&mut Worker::new(&round))) {
                Ok(answer) => return Ok(Some(answer)),
                Err(Stop::Failed(error)) => return Err(error),
                Err(_) if self.shapes() >= self.allowance.end => return Ok(None),
                Err(_) if self.shapes() >= wanted => {}
                Err(_) => match self.table.grow(&self.budget) {
                    Ok(()) => {}
                    Err(_) if self.allowance.start > 0 => {
                        self.forget();
                        alone_until = SHAPES_ALONE;
                    }
                    Err(error) => return Err(error),
                },
            }
        }
    }

    /// Empties the table, so that earlier questions do not keep memory from this one.
    fn forget(&mut self) {
        self.allowance = 0..self.allowance.end - self.allowance.start;
        (self.table, self.stored) = (ShapeTable::empty(&self.budget), AtomicU64::new(0));
    }
}

/// Runs `search` on each thread. An answer from any of them counts, and else a failure.
#[cfg(feature = "threads")]
fn on_threads<T: Send>(threads: usize, search: impl Fn() -> Searched<T> + Sync) -> Searched<T> {
    std::thread::scope(|scope| {
        // A thread that the system refuses is done without.
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, &search).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        helpers.into_iter().fold(search(), |best, helper| {
            let other = helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            match (&best, &other) {
                (Ok(_), _) | (Err(Stop::Failed(_)), Err(_)) => best,
                _ => other,
            }
        })
    })
}

#[cfg(not(feature = "threads"))]
fn on_threads<T>(_: usize, search: impl Fn() -> Searched<T>) -> Searched<T> {
    search()
}
