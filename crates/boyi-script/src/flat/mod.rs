//! The flat tier: for rules on tuples, lists, sets and ASCII strings.
//!
//! A value is one word, and all that a call builds lies in one array, so nothing is allocated or
//! freed for a move. A call changes nothing outside that array, and can be abandoned at any point.

mod run;
mod translate;

use crate::atom::{Atom, Interner};
use crate::compile::Globals;
use crate::fault::Span;
use crate::moves::Recorder;
use crate::value::Value;
use run::{Heap, Type, Watched, Word};
use translate::{Entry, Translator};

/// What a call costs beside its loops.
const CALL_STEPS: usize = 40;
/// A program that has given up this much more often than not is left aside.
const MOST_FAILURES: i64 = 64;
/// So many constants can be watched for changes at the cost of one call that has given up.
const WATCHED_PER_FAILURE: usize = 256;

pub struct Program {
    heap: Heap,
    moves: Option<Entry>,
    result: Option<Entry>,
    watched: Watched,
    /// The steps of the general tier when the constants were last seen unchanged.
    checked_at: u64,
    /// The calls that have given up, less those that have not.
    failures: i64,
    scratch: Vec<Atom>,
}

impl Program {
    /// The program for whichever of the two functions is covered, if one is.
    pub fn translate(moves: &Value, result: &Value, names: (&Globals, &[Value])) -> Option<Self> {
        let (mut heap, mut watched) = (Heap::new(), Watched::default());
        let mut translator = Translator::new(names, &mut heap, &mut watched);
        let (moves, result) = (translator.entry(moves, true), translator.entry(result, false));
        heap.fix();
        let (checked_at, scratch) = (u64::MAX, Vec::new());
        let is_of_use = moves.is_some() || result.is_some();
        is_of_use.then_some(Self { heap, moves, result, watched, checked_at, failures: 0, scratch })
    }

    /// Whether it is still right, and worth a try. Only the general tier can change a constant.
    #[inline]
    pub fn is_usable(&mut self, general_steps: u64) -> bool {
        if self.failures <= MOST_FAILURES && self.checked_at != general_steps {
            self.checked_at = general_steps;
            self.failures += (self.watched.len() / WATCHED_PER_FAILURE) as i64;
            if self.watched.has_changed() {
                self.failures = i64::MAX;
            }
        }
        self.failures <= MOST_FAILURES
    }

    /// Where the last call has produced its last move.
    pub fn last_move(&self) -> Option<Span> {
        self.heap.last_move
    }

    /// The steps since this was last asked, of about a nanosecond each.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.heap.steps)
    }

    /// Records the moves of a position, or gives up and leaves any of them.
    pub fn moves(&mut self, recorder: &mut Recorder) -> Option<()> {
        let called = call(self.moves.as_ref()?, &mut self.heap, recorder.from, recorder.interner);
        let recorded = called.and_then(|_| self.heap.record(recorder, &mut self.scratch));
        self.counted(recorded)
    }

    /// The string that `result` gives, if it gives one and not `None`.
    pub fn result(&mut self, position: &[Atom], interner: &Interner) -> Option<Option<String>> {
        let text = match call(self.result.as_ref()?, &mut self.heap, position, interner) {
            Some(Word::NONE) => Some(None),
            value => value.and_then(|value| self.heap.text(value)).map(Some),
        };
        self.counted(text)
    }

    fn counted<T>(&mut self, outcome: Option<T>) -> Option<T> {
        self.failures += if outcome.is_some() { -1 } else { 1 };
        outcome
    }
}

fn call(entry: &Entry, heap: &mut Heap, position: &[Atom], interner: &Interner) -> Option<Word> {
    heap.reset();
    heap.spend(CALL_STEPS)?;
    let (named, rest) =
        position.split_at_checked(entry.parameters.len() - usize::from(entry.has_rest))?;
    for (&slot, &atom) in entry.parameters.iter().zip(named) {
        *heap.slot(slot) = heap.thaw(atom, interner)?;
    }
    if entry.has_rest {
        *heap.slot(*entry.parameters.last()?) = heap.thaw_all(Type::Tuple, rest, interner)?;
    } else if !rest.is_empty() {
        return None;
    }
    entry.body.get(heap)
}
