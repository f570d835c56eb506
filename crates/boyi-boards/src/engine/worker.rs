//! One thread's search.
//!
//! It asks whether a component has one given value, which is whether it loses beside that Nim heap
//! (Lemoine and Viennot, "Nimbers are inevitable"). One option of that value says no, and the other
//! options are then never searched. Every value that is ruled out on the way is kept.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicU64};

use boyi_core::{Budget, Error};

use super::rules::{Left, Options, Piece, Rules};
use super::table::{Facts, Full, ShapeTable, hash};

/// Why a search ends without its answer.
pub(super) enum Stop {
    /// The table is full, or as many shapes are stored as this round allows.
    Paused,
    /// Another thread has ended the round.
    Overtaken,
    Failed(Error),
}

pub(super) type Searched<T> = Result<T, Stop>;

/// A thread looks at the budget and at the other threads after this many components.
const STRIDE: u32 = 64;
const BUSY_SLOTS: usize = 1 << 12;

/// What the threads of one round of the search share.
pub(super) struct Round<'a, R> {
    pub rules: &'a R,
    pub table: &'a ShapeTable,
    pub budget: &'a Budget,
    /// The shapes in the table, and the number at which to pause.
    pub stored: &'a AtomicU64,
    pub most_stored: u64,
    pub is_over: AtomicBool,
    /// Hashes of the components that threads are searching. They steer, and decide nothing.
    pub busy: Vec<AtomicU32>,
}

pub(super) fn busy_slots(threads: usize) -> Vec<AtomicU32> {
    (0..if threads > 1 { BUSY_SLOTS } else { 0 }).map(|_| AtomicU32::new(0)).collect()
}

/// A component that was searched before has many of its options in the table.
fn discount(excluded: u64) -> i32 {
    if excluded == 0 { 0 } else { 72 + 32 * excluded.count_ones() as i32 }
}

pub(super) struct Worker<'a, R> {
    round: &'a Round<'a, R>,
    options: Options,
    unchecked: u32,
    /// New shapes that the round's count does not have yet.
    stored: u64,
}

impl<R> Drop for Worker<'_, R> {
    fn drop(&mut self) {
        self.round.stored.fetch_add(self.stored, Relaxed);
        self.round.is_over.store(true, Relaxed);
    }
}

impl<'a, R: Rules> Worker<'a, R> {
    pub fn new(round: &'a Round<'a, R>) -> Self {
        Self { round, options: Options::default(), unchecked: 0, stored: 0 }
    }

    fn check(&mut self) -> Result<(), Stop> {
        self.unchecked += 1;
        if self.unchecked < STRIDE {
            return Ok(());
        }
        let (round, added) = (self.round, std::mem::take(&mut self.stored));
        self.unchecked = 0;
        let stored = round.stored.fetch_add(added, Relaxed) + added;
        if round.is_over.load(Relaxed) {
            return Err(Stop::Overtaken);
        }
        round.budget.report(stored, None).map_err(Stop::Failed)?;
        if stored >= round.most_stored { Err(Stop::Paused) } else { Ok(()) }
    }

    pub fn value(&mut self, piece: Piece) -> Searched<u32> {
        let mut value = 0;
        while !self.has_value(piece, value)? {
            value += 1;
        }
        Ok(value)
    }

    pub fn has_value(&mut self, piece: Piece, value: u32) -> Searched<bool> {
        let Round { rules, table, .. } = *self.round;
        let facts = table.get(piece.shape);
        if let Some(known) = facts.has(value) {
            return Ok(known);
        }
        if value > rules.most_value(piece.shape) {
            return Ok(false);
        }
        self.check()?;
        let (pieces, moves) = (self.options.pieces.len(), self.options.moves.len());
        let (mut excluded, mut seen) = (facts.excluded(), (pieces, moves));
        rules.options(
            piece.shape,
            &mut self.options,
            #[inline(always)]
            |options| {
                table.prefetch(options.pieces[seen.0..].iter().map(|piece| piece.shape));
                excluded |= take_known(table, options, seen.1, value);
                seen = (options.pieces.len(), options.moves.len());
                excluded >> value & 1 == 1
            },
        );
        let mut exact = None;
        if excluded >> value & 1 == 0 {
            self.options.moves[moves..].sort_unstable_by_key(|option| option.cost);
            let busy = self.busy_slot(piece);
            busy.inspect(|(slot, mark)| slot.store(*mark, Relaxed));
            exact = self.settle(moves..self.options.moves.len(), value, &mut excluded)?;
            busy.inspect(|(slot, _)| slot.store(0, Relaxed));
        }
        self.options.pieces.truncate(pieces);
        self.options.moves.truncate(moves);
        let facts = exact.map_or(Facts::excluding(excluded), Facts::exactly);
        self.stored += u64::from(table.add(piece.shape, facts).map_err(|Full| Stop::Paused)?);
        Ok(exact == Some(value))
    }

    /// Rules out `value`, or finds the exact value.
    fn settle(
        &mut self,
        moves: Range<usize>,
        value: u32,
        excluded: &mut u64,
    ) -> Searched<Option<u32>> {
        if self.reaches(moves.clone(), value)? {
            *excluded |= 1 << value;
            return Ok(None);
        }
        for less in 0..value {
            if *excluded >> less & 1 == 0 && !self.reaches(moves.clone(), less)? {
                return Ok(Some(less));
            }
            *excluded |= 1 << less;
        }
        Ok(Some(value))
    }

    /// Whether one of the moves leaves `value`. A move that another thread is searching waits until
    /// the others are done, unless it is the first, which most often decides.
    fn reaches(&mut self, moves: Range<usize>, value: u32) -> Searched<bool> {
        let mut waiting = Vec::new();
        for nth in moves.clone() {
            let heaviest = self.options.pieces[self.options.moves[nth].start as usize];
            let is_busy = |(slot, mark): (&AtomicU32, u32)| slot.load(Relaxed) == mark;
            if nth > moves.start && self.busy_slot(heaviest).is_some_and(is_busy) {
                waiting.push(nth);
            } else if self.leaves(nth, value)? {
                return Ok(true);
            }
        }
        for nth in waiting {
            if self.leaves(nth, value)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether a move leaves `value`. Only its heaviest component is spared a full evaluation.
    fn leaves(&mut self, nth: usize, value: u32) -> Searched<bool> {
        let Left { start, end, mut heap, .. } = self.options.moves[nth];
        for at in start + 1..end {
            heap ^= self.value(self.options.pieces[at as usize])?;
        }
        self.has_value(self.options.pieces[start as usize], value ^ heap)
    }

    fn busy_slot(&self, piece: Piece) -> Option<(&'a AtomicU32, u32)> {
        let hash = hash(piece.shape);
        Some((self.round.busy.get((hash >> 32) as usize % BUSY_SLOTS)?, hash as u32 | 1))
    }
}

/// Replaces the known components of the moves from `first` on by their values, and puts the
/// heaviest of the others in front. Removes the moves that this settles, and returns their values
/// as bits. It stops early at the value `wanted`.
#[inline(always)]
fn take_known(table: &ShapeTable, options: &mut Options, first: usize, wanted: u32) -> u64 {
    let Options { pieces, moves } = options;
    let (mut reached, mut kept) = (0, first);
    for nth in first..moves.len() {
        let Left { start, end, mut heap, cost } = moves[nth];
        let (start, mut unknown, mut excluded) = (start as usize, start as usize, 0);
        for at in start..end as usize {
            let piece = pieces[at];
            let facts = table.get(piece.shape);
            if let Some(value) = facts.value() {
                heap ^= value;
                continue;
            }
            pieces[unknown] = piece;
            if piece.weight >= pieces[start].weight {
                pieces.swap(start, unknown);
                excluded = facts.excluded();
            }
            unknown += 1;
        }
        if unknown > start {
            let cost = cost + pieces[start].weight - discount(excluded);
            moves[kept] = Left { start: start as u32, end: unknown as u32, heap, cost };
            kept += 1;
        } else {
            reached |= 1 << heap;
            if heap == wanted {
                break;
            }
        }
    }
    moves.truncate(kept);
    reached
}
