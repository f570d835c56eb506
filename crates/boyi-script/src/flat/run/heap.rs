//! The memory of one call. Nothing is freed before the next call, which starts afresh.

use std::ops::Range;

use super::word::{Type, Word};
use crate::atom::Atom;
use crate::fault::Span;

/// Beyond these the general tier takes over, which knows the limits. A step is about a nanosecond.
const MOST_STEPS: usize = 1 << 24;
const MOST_WORDS: usize = 1 << 20;
const MOST_CONTAINERS: usize = 1 << 17;
pub const DEEPEST: usize = 32;
pub const SLOTS: usize = 512;

/// The place of a variable or a constant.
#[derive(Clone, Copy)]
pub struct Slot(pub usize);

/// A list, a set with its keys sorted, or a dict with its values after its sorted keys.
pub struct Container {
    pub items: Range<usize>,
    /// Where the words end that it may grow into.
    pub limit: usize,
    /// If a set was built one key at a time, a sequence of them as they came, perhaps with repeats.
    pub history: Option<Word>,
    /// A tuple of the keys of a set in CPython's order. Any change drops it.
    pub order: Option<Word>,
}

pub struct Heap {
    slots: [Word; SLOTS],
    pub words: Vec<Word>,
    pub containers: Vec<Container>,
    /// The items of the sequences that are being built, the innermost last.
    pub pending: Vec<Word>,
    pub yielded: Vec<Word>,
    /// Where the rule has last produced a move.
    pub last_move: Option<Span>,
    /// Room for the bytes of one string.
    pub text: Vec<u8>,
    /// How many words and containers belong to constants, which outlast a call and never change.
    pub fixed: (usize, usize),
    pub steps: usize,
    /// The atoms of `False`, `True` and `None`, once they are known.
    pub singles: [Option<Atom>; 3],
}

impl Heap {
    pub fn new() -> Self {
        Self {
            slots: [Word::UNBOUND; SLOTS],
            words: (0..128).map(Word::symbol).collect(),
            containers: Vec::new(),
            pending: Vec::new(),
            yielded: Vec::new(),
            last_move: None,
            text: Vec::new(),
            fixed: (0, 0),
            steps: 0,
            singles: [None; 3],
        }
    }

    /// Keeps all that has been built so far.
    pub fn fix(&mut self) {
        self.fixed = (self.words.len(), self.containers.len());
    }

    #[inline]
    pub fn reset(&mut self) {
        self.words.truncate(self.fixed.0);
        self.containers.truncate(self.fixed.1);
        self.pending.clear();
        self.yielded.clear();
        (self.last_move, self.steps) = (None, 0);
    }

    #[inline(always)]
    pub fn slot(&mut self, slot: Slot) -> &mut Word {
        &mut self.slots[slot.0 % SLOTS]
    }

    #[inline(always)]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps += steps;
        (self.steps < MOST_STEPS).then_some(())
    }

    /// Pays for so many new words, and returns where they will start.
    #[inline(always)]
    pub fn afford(&mut self, count: usize) -> Option<usize> {
        let start = self.words.len();
        if count > MOST_WORDS || start - self.fixed.0 + count > MOST_WORDS {
            return None;
        }
        self.spend(4 + count / 2).map(|()| start)
    }

    #[inline(always)]
    pub fn push_pending(&mut self, item: Word) -> Option<()> {
        self.pending.push(item);
        (self.pending.len() < MOST_WORDS).then_some(())
    }

    #[inline]
    pub fn extend_pending(&mut self, items: Range<usize>) -> Option<()> {
        self.spend(4 + items.len() / 2)?;
        self.pending.extend_from_slice(&self.words[items]);
        (self.pending.len() < MOST_WORDS).then_some(())
    }

    /// A value of all the words from `start` on.
    #[inline(always)]
    pub fn finish(&mut self, kind: Type, start: usize) -> Option<Word> {
        let end = self.words.len();
        if kind < Type::List {
            return Some(Word::new(kind, start, end - start));
        }
        let number = self.containers.len();
        self.containers.push(Container {
            items: start..end,
            limit: end,
            history: None,
            order: None,
        });
        (number - self.fixed.1 < MOST_CONTAINERS).then_some(Word::new(kind, number, 0))
    }

    #[inline]
    pub fn make(&mut self, kind: Type, items: &[Word]) -> Option<Word> {
        let start = self.afford(items.len())?;
        self.words.extend_from_slice(items);
        self.finish(kind, start)
    }

    #[inline]
    pub fn copy(&mut self, kind: Type, items: Range<usize>) -> Option<Word> {
        let start = self.afford(items.len())?;
        self.words.extend_from_within(items);
        self.finish(kind, start)
    }

    /// Makes a value of the pending items from `mark` on.
    #[inline]
    pub fn collect(&mut self, kind: Type, mark: usize) -> Option<Word> {
        let start = self.afford(self.pending.len() - mark)?;
        self.words.extend_from_slice(&self.pending[mark..]);
        self.pending.truncate(mark);
        self.finish(kind, start)
    }

    /// Where the items of a value lie that has some, in whatever order.
    #[inline(always)]
    pub fn contents(&self, value: Word) -> Range<usize> {
        if value.kind() < Type::List {
            value.span()
        } else {
            self.containers[value.start()].items.clone()
        }
    }

    /// Where the items of a sequence lie.
    #[inline(always)]
    pub fn sequence(&self, value: Word) -> Option<Range<usize>> {
        if value.is(Type::Str) || value.is(Type::Tuple) || value.is(Type::Range) {
            return Some(value.span());
        }
        value.is(Type::List).then(|| self.containers[value.start()].items.clone())
    }

    /// Where the items lie of what can be iterated, if their order does not matter.
    #[inline(always)]
    pub fn members(&self, value: Word) -> Option<Range<usize>> {
        if value.kind() < Type::List { self.sequence(value) } else { Some(self.contents(value)) }
    }

    /// Where the items lie that a loop would get.
    #[inline(always)]
    pub fn iterated(&mut self, value: Word) -> Option<Range<usize>> {
        if value.is_set() { self.order_of_set(value).map(Word::span) } else { self.sequence(value) }
    }

    /// The container of a value of that type, unless it belongs to a constant.
    #[inline(always)]
    pub fn changeable(&mut self, value: Word, kind: Type) -> Option<&mut Container> {
        let is_own = value.kind() == kind && value.start() >= self.fixed.1;
        is_own.then(|| &mut self.containers[value.start()])
    }
}
