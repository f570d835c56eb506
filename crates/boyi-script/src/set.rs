//! Sets, whose items lie in the slots where CPython puts them.
//!
//! A rule can see the order of a set, as in `next(iter(steps))`. That order follows from the hashes,
//! from when the table grows, and from which operand each operation walks. So all three are kept.

use boyi_core::Result;

use crate::account::{Shared, Weigh, afford, spend};
use crate::cursor::items;
use crate::operator::Operator;
use crate::value::{Member, Set, Slot, Value};

const LEAST_ROOM: usize = 8;
/// So many slots after each probed one are tried too, if the table has them all.
const NEIGHBOURS: usize = 9;

/// The slots in which a hash is looked for.
struct Probes {
    mask: usize,
    start: usize,
    offset: usize,
    unused_bits: u64,
}

impl Probes {
    #[inline]
    fn new(hash: u64, room: usize) -> Self {
        Self { mask: room - 1, start: hash as usize & (room - 1), offset: 0, unused_bits: hash }
    }

    #[inline]
    fn advance(&mut self) -> usize {
        let at = self.start + self.offset;
        if self.offset < NEIGHBOURS && self.start + NEIGHBOURS <= self.mask {
            self.offset += 1;
        } else {
            self.unused_bits >>= 5;
            self.start = (self.start * 5 + 1).wrapping_add(self.unused_bits as usize) & self.mask;
            self.offset = 0;
        }
        at
    }
}

/// The slots of a set that has got so many keys, one at a time.
pub fn room_after_adding(count: usize) -> usize {
    let mut room = LEAST_ROOM;
    loop {
        let crowded_at = ((room - 1) * 3).div_ceil(5);
        if count < crowded_at {
            return room;
        }
        room = (with_spare_room(crowded_at) + 1).next_power_of_two();
    }
}

fn with_spare_room(len: usize) -> usize {
    len * if len > 50_000 { 2 } else { 4 }
}

enum Search {
    Found(usize),
    /// The slot that the key would get.
    Absent(usize),
}

impl Set {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn room(&self) -> usize {
        self.slots.len().max(LEAST_ROOM)
    }

    fn members(&self) -> impl Iterator<Item = &Member> {
        self.slots.iter().filter_map(|slot| match slot {
            Slot::Taken(member) => Some(member),
            _ => None,
        })
    }

    pub fn keys(&self) -> impl Iterator<Item = &Value> {
        self.members().map(|member| &member.key)
    }

    pub fn hashes(&self) -> impl Iterator<Item = u64> {
        self.members().map(|member| member.hash)
    }

    /// For each key in the order of a loop, how many were added before it.
    pub fn arrivals(&self) -> impl Iterator<Item = u64> {
        self.members().map(|member| member.arrival)
    }

    pub fn keys_as_they_came(&self) -> Result<Vec<Value>> {
        spend(self.room())?;
        afford(self.bytes())?;
        let mut members: Vec<_> = self.members().collect();
        members.sort_unstable_by_key(|member| member.arrival);
        Ok(members.into_iter().map(|member| member.key.clone()).collect())
    }

    /// The first key in a slot from `start` on, and that slot.
    pub fn key_from(&self, start: usize) -> Result<Option<(usize, Value)>> {
        for (at, slot) in self.slots.iter().enumerate().skip(start) {
            if let Slot::Taken(member) = slot {
                spend((at - start) / 8)?;
                return Ok(Some((at, member.key.clone())));
            }
        }
        spend(self.slots.len().saturating_sub(start) / 8).map(|()| None)
    }

    fn search(&self, hash: u64, key: &Value, depth: usize) -> Result<Search> {
        let (mut probes, mut vacated) = (Probes::new(hash, self.room()), None);
        loop {
            let at = probes.advance();
            match self.slots.get(at) {
                None | Some(Slot::Empty) => return Ok(Search::Absent(vacated.unwrap_or(at))),
                Some(Slot::Vacated) => vacated = Some(at),
                Some(Slot::Taken(member)) => {
                    if member.hash == hash && member.key.equals(key, depth + 1)? {
                        return Ok(Search::Found(at));
                    }
                }
            }
            spend(1)?;
        }
    }

    fn has(&self, member: &Member, depth: usize) -> Result<bool> {
        Ok(matches!(self.search(member.hash, &member.key, depth)?, Search::Found(_)))
    }

    pub fn contains(&self, key: &Value) -> Result<bool> {
        Ok(matches!(self.search(key.hash(0)?, key, 0)?, Search::Found(_)))
    }

    pub fn is_within(&self, other: &Self, depth: usize) -> Result<bool> {
        spend(self.room() / 4)?;
        for member in self.members() {
            if !other.has(member, depth)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Puts a member that is new into a table without vacated slots.
    fn settle(&mut self, member: Member) {
        let mut probes = Probes::new(member.hash, self.slots.len());
        let mut at = probes.advance();
        while !matches!(self.slots[at], Slot::Empty) {
            at = probes.advance();
        }
        self.slots[at] = Slot::Taken(member);
    }

    /// Moves to the smallest table that has more than `least` slots.
    fn rebuild(&mut self, least: usize) -> Result<()> {
        let room = (least + 1).next_power_of_two().max(LEAST_ROOM);
        afford(room * size_of::<Slot>())?;
        spend(self.len + room / 8)?;
        self.vacated = 0;
        for slot in std::mem::replace(&mut self.slots, vec![Slot::Empty; room]) {
            if let Slot::Taken(member) = slot {
                self.settle(member);
            }
        }
        Ok(())
    }

    fn rebuild_with_spare_room(&mut self) -> Result<()> {
        self.rebuild(with_spare_room(self.len))
    }

    fn is_crowded_by(&self, more: usize) -> bool {
        (self.len + self.vacated + more) * 5 >= (self.room() - 1) * 3
    }

    fn expect(&mut self, more: usize) -> Result<()> {
        if self.is_crowded_by(more) { self.rebuild((self.len + more) * 2) } else { Ok(()) }
    }

    fn occupy(&mut self, at: usize, hash: u64, key: Value) -> Result<()> {
        self.slots.resize(self.room(), Slot::Empty);
        let was_vacated = matches!(self.slots[at], Slot::Vacated);
        self.slots[at] = Slot::Taken(Member { hash, key, arrival: self.arrivals });
        self.arrivals += 1;
        self.len += 1;
        if was_vacated {
            self.vacated -= 1;
        } else if self.is_crowded_by(0) {
            self.rebuild_with_spare_room()?;
        }
        Ok(())
    }

    fn vacate(&mut self, at: usize) {
        self.slots[at] = Slot::Vacated;
        self.len -= 1;
        self.vacated += 1;
    }

    /// Fills a set that has never held anything.
    fn copy_from(&mut self, other: &Self) {
        self.slots.resize(self.room(), Slot::Empty);
        if self.room() == other.room() && other.vacated == 0 {
            self.slots.clone_from(&other.slots);
        } else {
            for member in other.members() {
                self.settle(member.clone());
            }
        }
        (self.len, self.arrivals) = (other.len, other.arrivals);
    }
}

impl Shared<Set> {
    pub fn empty() -> Self {
        Self::new(Set::default())
    }

    pub fn of_keys(keys: impl IntoIterator<Item = Value>) -> Result<Self> {
        let set = Self::empty();
        for key in keys {
            set.add(key)?;
        }
        Ok(set)
    }

    pub fn copy(&self) -> Result<Self> {
        let copy = Self::empty();
        copy.merge(self).map(|()| copy)
    }

    pub fn add(&self, key: Value) -> Result<()> {
        self.add_hashed(key.hash(0)?, &key)
    }

    fn add_hashed(&self, hash: u64, key: &Value) -> Result<()> {
        spend(4)?;
        let Search::Absent(at) = self.get().search(hash, key, 0)? else { return Ok(()) };
        self.edit(|set| set.occupy(at, hash, key.clone()))
    }

    /// Whether the key was there.
    pub fn discard(&self, key: &Value) -> Result<bool> {
        let Search::Found(at) = self.get().search(key.hash(0)?, key, 0)? else { return Ok(false) };
        self.edit(|set| set.vacate(at));
        Ok(true)
    }

    pub fn pop(&self) -> Result<Option<Value>> {
        self.edit(|set| {
            let found = match set.key_from(set.finger & (set.room() - 1))? {
                None => set.key_from(0)?,
                found => found,
            };
            let Some((at, key)) = found else { return Ok(None) };
            set.vacate(at);
            set.finger = at + 1;
            Ok(Some(key))
        })
    }

    pub fn clear(&self) {
        self.replace(Set::default());
    }

    pub fn replace(&self, new: Set) {
        self.edit(|set| *set = Set { finger: set.finger, ..new });
    }

    /// Adds the items of anything but a generator.
    pub fn update(&self, iterable: &Value) -> Result<()> {
        if let Some(other) = iterable.as_set() {
            return self.merge(other);
        }
        if let Value::Dict(dict) = iterable
            && iterable.type_name() == "dict"
        {
            self.edit(|set| set.expect(dict.get().len()))?;
        }
        items(iterable)?.into_iter().try_for_each(|key| self.add(key))
    }

    fn merge(&self, other: &Self) -> Result<()> {
        if self.is(other) || other.get().len == 0 {
            return Ok(());
        }
        let other = other.get();
        spend(other.len + other.room() / 8)?;
        self.edit(|set| set.expect(other.len))?;
        if self.get().len + self.get().vacated == 0 {
            self.edit(|set| set.copy_from(&other));
            return Ok(());
        }
        other.members().try_for_each(|member| self.add_hashed(member.hash, &member.key))
    }

    /// Its members that `other` has, or those that it lacks.
    fn filtered(&self, other: &Self, is_shared: bool) -> Result<Self> {
        let kept = Self::empty();
        spend(self.get().room() / 4)?;
        for member in self.get().members() {
            if other.get().has(member, 0)? == is_shared {
                kept.add_hashed(member.hash, &member.key)?;
            }
        }
        Ok(kept)
    }

    /// Follows the removal of many items.
    pub fn tidy(&self) -> Result<()> {
        let is_littered = self.get().vacated > (self.get().room() - 1) / 4;
        if is_littered { self.edit(Set::rebuild_with_spare_room) } else { Ok(()) }
    }

    /// `self op other`, for `&`, `-`, `^` and `|`.
    pub fn combine(&self, operator: Operator, other: &Self) -> Result<Self> {
        let (own_len, other_len) = (self.get().len, other.get().len);
        let (first, second) = match operator {
            Operator::And if self.is(other) => return self.copy(),
            Operator::And if other_len > own_len => return self.filtered(other, true),
            Operator::And => return other.filtered(self, true),
            Operator::Sub if own_len / 4 <= other_len => return self.filtered(other, false),
            Operator::Or if self.is(other) => return self.copy(),
            Operator::Xor => (other, self),
            _ => (self, other),
        };
        let result = first.copy()?;
        result.combine_in_place(operator, second).map(|()| result)
    }

    /// `self op= other`.
    pub fn combine_in_place(&self, operator: Operator, other: &Self) -> Result<()> {
        match operator {
            Operator::Or => self.merge(other)?,
            Operator::And => self.replace(self.combine(operator, other)?.edit(std::mem::take)),
            _ if self.is(other) => self.clear(),
            _ => {
                spend(other.get().room())?;
                for member in other.get().members() {
                    if !self.discard(&member.key)? && operator == Operator::Xor {
                        self.add_hashed(member.hash, &member.key)?;
                    }
                }
                if operator == Operator::Sub {
                    self.tidy()?;
                }
            }
        }
        Ok(())
    }
}
