//! Operators, indices and slices.

use std::ops::Range;

use super::heap::Heap;
use super::word::{Type, Word};
use crate::operator::Operator;

/// The place among `items` that an index names.
#[inline(always)]
pub fn place(items: Range<usize>, index: Word) -> Option<usize> {
    let (index, len) = (index.number()?, items.len() as i64);
    let at = if index < 0 { index + len } else { index };
    (0..len).contains(&at).then(|| items.start + at as usize)
}

/// The bound of a slice, as a number from `least` to `least + len`.
#[inline(always)]
fn clipped(bound: Word, len: i64, least: i64, default: i64) -> Option<i64> {
    if (0..len).contains(&bound.0) {
        return Some(bound.0);
    }
    if bound == Word::NONE {
        return Some(default);
    }
    let at = bound.number()?;
    Some(if at < 0 { (at + len).max(least) } else { at.min(least + len) })
}

/// The places among `items` of a slice without a step.
#[inline(always)]
pub fn stretch(items: Range<usize>, start: Word, stop: Word) -> Option<Range<usize>> {
    let len = items.len() as i64;
    let (start, stop) = (clipped(start, len, 0, 0)?, clipped(stop, len, 0, len)?);
    Some(items.start + start as usize..items.start + stop.max(start) as usize)
}

impl Heap {
    #[inline(always)]
    pub fn item(&mut self, container: Word, index: Word) -> Option<Word> {
        match self.sequence(container) {
            Some(items) => Some(self.words[place(items, index)?]),
            None => self.look_up(container, index)?,
        }
    }

    /// A part of a string or a tuple shares its words.
    #[inline(always)]
    pub fn slice(&mut self, sequence: Word, start: Word, stop: Word) -> Option<Word> {
        let part = stretch(self.sequence(sequence)?, start, stop)?;
        if sequence.is(Type::List) {
            self.copy(Type::List, part)
        } else {
            Some(sequence.over(part))
        }
    }

    pub fn slice_by(&mut self, sequence: Word, [start, stop, step]: [Word; 3]) -> Option<Word> {
        let step = if step == Word::NONE { 1 } else { step.number().filter(|&it| it != 0)? };
        let (items, mark) = (self.sequence(sequence)?, self.pending.len());
        let len = items.len() as i64;
        let (least, first, last) = if step > 0 { (0, 0, len) } else { (-1, len - 1, -1) };
        let (mut at, stop) = (clipped(start, len, least, first)?, clipped(stop, len, least, last)?);
        while (stop - at).signum() == step.signum() {
            self.push_pending(self.words[items.start + at as usize])?;
            at += step;
        }
        self.collect(sequence.kind(), mark)
    }

    /// For two strings or two tuples.
    #[inline]
    pub fn concatenate(&mut self, a: Word, b: Word) -> Option<Word> {
        let (first, second) = (a.span(), b.span());
        if first.end == second.start {
            return self.spend(2).map(|()| a.over(first.start..second.end));
        }
        let mut start = self.afford(first.len() + second.len())?;
        // In a chain of sums, the first operand is what was built last.
        if first.end == start {
            start = first.start;
        } else {
            self.words.extend_from_within(first);
        }
        self.words.extend_from_within(second);
        Some(a.over(start..self.words.len()))
    }

    pub fn apply(&mut self, operator: Operator, a: Word, b: Word) -> Option<Word> {
        use Type::*;
        match (operator, a.kind(), b.kind()) {
            (Operator::Add, Str, Str) | (Operator::Add, Tuple, Tuple) => self.concatenate(a, b),
            (Operator::Add, List, List) => {
                let (first, second) = (self.contents(a), self.contents(b));
                let start = self.afford(first.len() + second.len())?;
                self.words.extend_from_within(first);
                self.words.extend_from_within(second);
                self.finish(List, start)
            }
            (Operator::Mul, Str | Tuple | List, _) => self.repeat(a, b.number()?),
            (Operator::Mul, _, Str | Tuple | List) => self.repeat(b, a.number()?),
            (_, Set | FrozenSet, _) => self.combine(operator, a, b),
            (Operator::And | Operator::Or | Operator::Xor, Bool, Bool) => {
                Some(Word::bool(operator.on_words(a.number()?, b.number()?)? != 0))
            }
            _ => Word::int(operator.on_words(a.number()?, b.number()?)?),
        }
    }

    /// `a op= b`, which changes a list or a set itself.
    pub fn apply_in_place(&mut self, operator: Operator, a: Word, b: Word) -> Option<Word> {
        match (operator, a.kind()) {
            (Operator::Add, Type::List) => {
                let (end, more) = (self.contents(a).end, self.iterated(b)?);
                self.splice(a, end..end, more).map(|()| a)
            }
            (_, Type::List) => None,
            (_, Type::Set) => {
                let result = self.combine(operator, a, b)?;
                self.changeable(a, Type::Set)?;
                self.containers.swap(a.start(), result.start());
                Some(a)
            }
            _ => self.apply(operator, a, b),
        }
    }

    fn repeat(&mut self, sequence: Word, times: i64) -> Option<Word> {
        let (once, times) = (self.contents(sequence), usize::try_from(times.max(0)).ok()?);
        let count = once.len().checked_mul(times)?;
        let start = self.afford(count)?;
        for at in once.cycle().take(count) {
            self.words.push(self.words[at]);
        }
        self.finish(sequence.kind(), start)
    }
}
