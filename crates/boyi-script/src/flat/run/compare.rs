//! Truth, equality, order and membership.

use std::cmp::Ordering;
use std::ops::Range;

use super::heap::{DEEPEST, Heap};
use super::word::{Type, Word};
use crate::operator::Comparison;

const FEW: usize = 16;

/// Sorts by insertion up to the first word that is no integer, and returns whether there is none.
#[inline]
fn sort_few_integers(words: &mut [Word]) -> bool {
    for next in 0..words.len() {
        let (word, mut at) = (words[next], next);
        if !word.is_int() {
            return false;
        }
        while at > 0 && words[at - 1] > word {
            words[at] = words[at - 1];
            at -= 1;
        }
        words[at] = word;
    }
    true
}

impl Heap {
    #[inline(always)]
    pub fn is_true(&self, value: Word) -> bool {
        match value.kind() {
            Type::Int => value.0 != 0,
            Type::Bool => value == Word::bool(true),
            Type::Parts | Type::Scored => true,
            _ => !self.contents(value).is_empty(),
        }
    }

    #[inline(always)]
    pub fn equals(&mut self, a: Word, b: Word, depth: usize) -> Option<bool> {
        if a == b || a.is_int() && b.is_int() {
            return Some(a == b);
        }
        if a.is(Type::Str) && b.is(Type::Str) {
            let (a, b) = (a.span(), b.span());
            self.spend(a.len() / 2)?;
            return Some(
                a.len() == b.len() && a.zip(b).all(|(a, b)| self.words[a] == self.words[b]),
            );
        }
        self.objects_equal(a, b, depth)
    }

    fn objects_equal(&mut self, a: Word, b: Word, depth: usize) -> Option<bool> {
        use Type::*;
        match (a.kind(), b.kind()) {
            (Tuple, Tuple) | (List, List) | (Set | FrozenSet, Set | FrozenSet) => {
                let (a, b) = (self.contents(a), self.contents(b));
                Some(a.len() == b.len() && self.first_difference(a, b, depth)?.is_none())
            }
            (Int | Bool, Int | Bool) => Some(a.number() == b.number()),
            (own, other) if own == other => Option::None,
            _ => Some(false),
        }
    }

    fn first_difference(
        &mut self,
        a: Range<usize>,
        b: Range<usize>,
        depth: usize,
    ) -> Option<Option<(Word, Word)>> {
        self.spend(4 + a.len()).filter(|()| depth < DEEPEST)?;
        for (a, b) in a.zip(b) {
            let (a, b) = (self.words[a], self.words[b]);
            if !self.equals(a, b, depth + 1)? {
                return Some(Some((a, b)));
            }
        }
        Some(None)
    }

    /// It gives up on sets, whose order is partial.
    #[inline(always)]
    pub fn order(&mut self, a: Word, b: Word, depth: usize) -> Option<Ordering> {
        if a.is_int() && b.is_int() { Some(a.cmp(&b)) } else { self.order_objects(a, b, depth) }
    }

    fn order_objects(&mut self, a: Word, b: Word, depth: usize) -> Option<Ordering> {
        match (a.kind(), b.kind()) {
            (Type::Str, Type::Str) => {
                self.spend(2 + a.span().len() / 2)?;
                Some(self.words[a.span()].cmp(&self.words[b.span()]))
            }
            (Type::Tuple, Type::Tuple) | (Type::List, Type::List) => {
                let (a, b) = (self.contents(a), self.contents(b));
                match self.first_difference(a.clone(), b.clone(), depth)? {
                    Some((a, b)) => self.order(a, b, depth + 1),
                    None => Some(a.len().cmp(&b.len())),
                }
            }
            _ => Some(a.number()?.cmp(&b.number()?)),
        }
    }

    /// The place of the first item that equals `wanted`.
    pub fn find(&mut self, items: Range<usize>, wanted: Word) -> Option<Option<usize>> {
        self.spend(2 + items.len())?;
        for at in items {
            if self.equals(self.words[at], wanted, 0)? {
                return Some(Some(at));
            }
        }
        Some(None)
    }

    fn contains(&mut self, container: Word, item: Word) -> Option<bool> {
        match container.kind() {
            Type::Str => Some(self.find_text(container, item, 0)?.is_some()),
            Type::Set | Type::FrozenSet | Type::Dict => Some(self.search(container, item)?.is_ok()),
            _ => Some(self.find(self.sequence(container)?, item)?.is_some()),
        }
    }

    pub fn holds(&mut self, comparison: Comparison, a: Word, b: Word) -> Option<bool> {
        use Comparison::*;
        let is_singleton = |it: Word| matches!(it.kind(), Type::None | Type::Bool);
        match comparison {
            Eq | Ne => Some(self.equals(a, b, 0)? == (comparison == Eq)),
            In | NotIn => Some(self.contains(b, a)? == (comparison == In)),
            Is | IsNot if is_singleton(a) || is_singleton(b) => {
                Some((a == b) == (comparison == Is))
            }
            Is | IsNot => None,
            Le if a.is_set() => self.is_subset(a, b),
            Ge if a.is_set() => self.is_subset(b, a),
            Lt => self.order(a, b, 0).map(Ordering::is_lt),
            Le => self.order(a, b, 0).map(Ordering::is_le),
            Gt => self.order(a, b, 0).map(Ordering::is_gt),
            Ge => self.order(a, b, 0).map(Ordering::is_ge),
        }
    }

    /// A stable sort of rows of `width` words by their first.
    #[inline]
    pub fn sort(&mut self, items: Range<usize>, width: usize) -> Option<()> {
        if width == 1 && items.len() <= FEW && sort_few_integers(&mut self.words[items.clone()]) {
            return self.spend(3 * items.len());
        }
        self.sort_any(items, width)
    }

    fn sort_any(&mut self, items: Range<usize>, width: usize) -> Option<()> {
        let count = items.len() / width;
        self.spend(count * (1 + count.max(1).ilog2() as usize))?;
        if width == 1 && self.words[items.clone()].iter().all(|it| it.is_int()) {
            self.words[items].sort_unstable();
            return Some(());
        }
        // Merges runs of growing length. The standard sort needs an order that cannot fail.
        let (mark, mut run) = (self.pending.len(), width);
        while run < items.len() {
            for start in items.clone().step_by(2 * run) {
                let (middle, end) =
                    ((start + run).min(items.end), (start + 2 * run).min(items.end));
                self.merge(start..middle, middle..end, width)?;
            }
            self.words[items.clone()].copy_from_slice(&self.pending[mark..]);
            self.pending.truncate(mark);
            run *= 2;
        }
        Some(())
    }

    fn merge(&mut self, mut a: Range<usize>, mut b: Range<usize>, width: usize) -> Option<()> {
        while !a.is_empty() && !b.is_empty() {
            let is_less = self.order(self.words[b.start], self.words[a.start], 0)?.is_lt();
            let next = if is_less { &mut b.start } else { &mut a.start };
            self.pending.extend(self.words[*next..][..width].iter().copied());
            *next += width;
        }
        self.extend_pending(if a.is_empty() { b } else { a })
    }
}
