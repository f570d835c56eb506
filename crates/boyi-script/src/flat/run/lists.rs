//! Changes to lists.

use std::ops::Range;

use super::heap::{DEEPEST, Heap};
use super::sequences::{place, stretch};
use super::word::{Type, Word};

impl Heap {
    /// Replaces some items of a list or a set by a copy of the words at `new`.
    pub fn splice(&mut self, list: Word, old: Range<usize>, new: Range<usize>) -> Option<()> {
        let container = self.changeable(list, list.kind())?;
        let (items, limit) = (container.items.clone(), container.limit);
        let len = items.len() - old.len() + new.len();
        let overlaps = items.start < new.end && new.start < limit;
        self.spend(4 + (items.end - old.end + new.len()) / 4)?;
        let (start, limit) = if items.start + len <= limit && !overlaps {
            self.words.copy_within(old.end..items.end, old.start + new.len());
            self.words.copy_within(new, old.start);
            (items.start, limit)
        } else {
            let room = 2 * len + 2;
            let start = self.afford(room)?;
            for piece in [items.start..old.start, new, old.end..items.end] {
                self.words.extend_from_within(piece);
            }
            self.words.resize(start + room, Word::NONE);
            (start, start + room)
        };
        let container = &mut self.containers[list.start()];
        (container.items, container.limit) = (start..start + len, limit);
        Some(())
    }

    pub fn insert_at(&mut self, list: Word, at: usize, item: Word) -> Option<()> {
        let new = self.make(Type::Tuple, &[item])?;
        self.splice(list, at..at, new.span())
    }

    #[inline]
    pub fn append(&mut self, list: Word, item: Word) -> Option<()> {
        let container = self.changeable(list, Type::List)?;
        let end = container.items.end;
        if end == container.limit {
            return self.insert_at(list, end, item);
        }
        container.items.end += 1;
        self.words[end] = item;
        Some(())
    }

    /// Where the items of a list lie that may be changed.
    #[inline(always)]
    pub fn own_list(&mut self, list: Word) -> Option<Range<usize>> {
        self.changeable(list, Type::List).map(|container| container.items.clone())
    }

    #[inline]
    pub fn set_item(&mut self, list: Word, index: Word, item: Word) -> Option<()> {
        let at = place(self.own_list(list)?, index)?;
        self.words[at] = item;
        Some(())
    }

    pub fn set_slice(&mut self, list: Word, start: Word, stop: Word, new: Word) -> Option<()> {
        let (old, new) = (stretch(self.own_list(list)?, start, stop)?, self.iterated(new)?);
        self.splice(list, old, new)
    }

    pub fn pop(&mut self, list: Word, index: Word) -> Option<Word> {
        let at = place(self.own_list(list)?, index)?;
        let item = self.words[at];
        self.splice(list, at..at + 1, 0..0).map(|()| item)
    }

    /// An equal value that no later change reaches.
    pub fn snapshot(&mut self, value: Word, depth: usize) -> Option<Word> {
        let kind = value.kind();
        if !matches!(kind, Type::Tuple | Type::Parts | Type::Scored | Type::List | Type::Set) {
            return Some(value);
        }
        let items = self.contents(value);
        self.spend(items.len()).filter(|()| depth < DEEPEST)?;
        if self.words[items.clone()].iter().all(|item| item.kind() <= Type::Str) {
            return if kind < Type::List { Some(value) } else { self.copy(kind, items) };
        }
        let mark = self.pending.len();
        for at in items {
            let item = self.snapshot(self.words[at], depth + 1)?;
            self.push_pending(item)?;
        }
        self.collect(kind, mark)
    }
}
