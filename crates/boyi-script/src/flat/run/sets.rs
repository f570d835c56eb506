//! Sets as sorted keys. A key is an integer, a string, or a tuple of keys.
//!
//! The order that a loop sees is worked out only for a set that was built one key at a time.

use std::cmp::Ordering;
use std::ops::Range;

use super::heap::{DEEPEST, Heap};
use super::word::{Type, Word};
use crate::account::Shared;
use crate::operator::Operator;
use crate::set::room_after_adding;
use crate::value::Value;

impl Heap {
    /// A bool is none, since it matters whether a set keeps `1` or `True`.
    fn check_key(&mut self, key: Word, depth: usize) -> Option<()> {
        match key.kind() {
            Type::Int | Type::Str => Some(()),
            Type::Tuple if depth < DEEPEST => {
                self.spend(key.span().len())?;
                key.span().try_for_each(|at| self.check_key(self.words[at], depth + 1))
            }
            _ => None,
        }
    }

    /// The place of a key in a set or a dict, or the place that it would get.
    pub fn search(&mut self, set: Word, key: Word) -> Option<Result<usize, usize>> {
        let Range { mut start, mut end } = self.contents(set);
        if !key.is_int() {
            self.check_key(key, 0)?;
        }
        self.spend(8)?;
        while start < end {
            let middle = start.midpoint(end);
            match self.order(self.words[middle], key, 0)? {
                Ordering::Less => start = middle + 1,
                Ordering::Equal => return Some(Ok(middle)),
                Ordering::Greater => end = middle,
            }
        }
        Some(Err(start))
    }

    /// The value of a key in a dict, if it has one.
    pub fn look_up(&mut self, dict: Word, key: Word) -> Option<Option<Word>> {
        if dict.kind() != Type::Dict {
            return None;
        }
        let found = self.search(dict, key)?.ok();
        Some(found.map(|at| self.words[at + self.contents(dict).len()]))
    }

    /// The set that gets the items of a sequence, which must not be changed from elsewhere.
    pub fn set_of(&mut self, kind: Type, history: Word) -> Option<Word> {
        let keys = self.contents(history);
        let rises = |pair: &[Word; 2]| pair[0] < pair[1];
        let all = &self.words[keys.clone()];
        let is_tidy = all.last().is_none_or(|it| it.is_int()) && all.array_windows().all(rises);
        let set = self.copy(kind, keys)?;
        self.containers[set.start()].history = Some(history);
        if is_tidy {
            return Some(set);
        }
        let keys = self.contents(set);
        keys.clone().try_for_each(|at| self.check_key(self.words[at], 0))?;
        self.sort(keys.clone(), 1)?;
        let mut last = keys.start;
        for at in keys {
            if !self.equals(self.words[at], self.words[last], 0)? {
                last += 1;
                self.words[last] = self.words[at];
            }
        }
        self.containers[set.start()].items.end = last + 1;
        Some(set)
    }

    pub fn add(&mut self, set: Word, key: Word) -> Option<()> {
        self.changeable(set, Type::Set)?;
        let Err(at) = self.search(set, key)? else { return Some(()) };
        self.insert_at(set, at, key)?;
        let container = &mut self.containers[set.start()];
        container.order = None;
        container.history.map_or(Some(()), |history| self.append(history, key))
    }

    /// Whether the key was there.
    pub fn discard(&mut self, set: Word, key: Word) -> Option<bool> {
        self.changeable(set, Type::Set)?;
        let Ok(at) = self.search(set, key)? else { return Some(false) };
        self.splice(set, at..at + 1, 0..0)?;
        let container = &mut self.containers[set.start()];
        (container.order, container.history) = (None, None);
        Some(true)
    }

    /// `a op b` for a set `a`.
    pub fn combine(&mut self, operator: Operator, a: Word, b: Word) -> Option<Word> {
        let [keeps_first, keeps_shared, keeps_second] = match operator {
            _ if !a.is_set() || !b.is_set() => return None,
            Operator::Sub => [true, false, false],
            Operator::And => [false, true, false],
            Operator::Or => [true, true, true],
            Operator::Xor => [true, false, true],
            _ => return None,
        };
        let (mut first, mut second) = (self.contents(a), self.contents(b));
        let start = self.afford(first.len() + second.len())?;
        self.spend(first.len() + second.len())?;
        while !first.is_empty() && !second.is_empty() {
            let (own, other) = (self.words[first.start], self.words[second.start]);
            let order = self.order(own, other, 0)?;
            match order {
                Ordering::Less if keeps_first => self.words.push(own),
                Ordering::Equal if keeps_shared => self.words.push(own),
                Ordering::Greater if keeps_second => self.words.push(other),
                _ => {}
            }
            first.start += usize::from(order.is_le());
            second.start += usize::from(order.is_ge());
        }
        if keeps_first {
            self.words.extend_from_within(first);
        }
        if keeps_second {
            self.words.extend_from_within(second);
        }
        self.finish(a.kind(), start)
    }

    pub fn is_subset(&mut self, a: Word, b: Word) -> Option<bool> {
        self.combine(Operator::Sub, a, b).map(|rest| !self.is_true(rest))
    }

    /// A tuple of the keys in the order of a loop.
    pub fn order_of_set(&mut self, set: Word) -> Option<Word> {
        if let Some(known) = self.containers[set.start()].order {
            return Some(known);
        }
        let (keys, history) = (self.contents(set), self.containers[set.start()].history);
        // Then no two of them have collided, and each lies in the slot of its own number.
        let room = 0..room_after_adding(keys.len()) as i64;
        let are_in_place = self.words[keys.clone()].iter().all(|it| room.contains(&it.0));
        let order = if keys.len() < 2 || history.is_some() && are_in_place {
            self.copy(Type::Tuple, keys)?
        } else {
            self.hashed_order(set, history?)?
        };
        self.containers[set.start()].order = Some(order);
        Some(order)
    }

    /// Builds the set as the general tier does.
    fn hashed_order(&mut self, set: Word, history: Word) -> Option<Word> {
        let came = self.as_they_came(set, history)?.span();
        let keys = came.clone().map(|at| self.value_of_key(self.words[at]));
        let table = Shared::of_keys(keys.collect::<Option<Vec<_>>>()?).ok()?;
        let mark = self.pending.len();
        for arrival in table.get().arrivals() {
            self.pending.push(self.words[came.start + arrival as usize]);
        }
        self.collect(Type::Tuple, mark)
    }

    fn value_of_key(&mut self, key: Word) -> Option<Value> {
        self.spend(64)?;
        match key.kind() {
            Type::Str => Some(Value::str(self.text(key)?)),
            Type::Tuple => {
                let items = key.span().map(|at| self.value_of_key(self.words[at]));
                items.collect::<Option<_>>().map(Value::tuple)
            }
            _ => Some(Value::Int(key.0)),
        }
    }

    /// The history without its repeats.
    fn as_they_came(&mut self, set: Word, history: Word) -> Option<Word> {
        let (keys, came) = (self.contents(set), self.contents(history));
        if came.len() == keys.len() {
            return self.copy(Type::Tuple, came);
        }
        let (mut seen, mark) = (vec![false; keys.len()], self.pending.len());
        for at in came {
            let place = self.search(set, self.words[at])?.ok()?;
            if !std::mem::replace(&mut seen[place - keys.start], true) {
                self.pending.push(self.words[at]);
            }
        }
        self.collect(Type::Tuple, mark)
    }

    /// The order in which the general tier lists a set of moves: integers rising, others as they came.
    pub fn order_of_moves(&mut self, set: Word) -> Option<Range<usize>> {
        let keys = self.contents(set);
        // Keys that could be sorted are all integers, or none is.
        if self.words[keys.clone()].first().is_none_or(|it| it.is_int()) {
            return Some(keys);
        }
        self.as_they_came(set, self.containers[set.start()].history?).map(Word::span)
    }
}
