//! Looking up, adding and removing the keys of a dict, and reading its views.

use boyi_core::Result;

use crate::account::{Shared, Weigh, afford, spend};
use crate::hash::mix;
use crate::value::{Dict, DictKind, Entry, Part, Value, View};

impl Dict {
    pub fn len(&self) -> usize {
        self.index.len()
    }

    pub fn pairs(&self) -> impl DoubleEndedIterator<Item = (&Value, &Value)> {
        self.entries[self.first..].iter().flatten().map(|entry| (&entry.key, &entry.value))
    }

    /// The number of places for entries, with those that were removed.
    pub fn places(&self) -> usize {
        self.entries.len()
    }

    /// How often a key has come or gone.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn has_factory(&self) -> bool {
        matches!(&self.kind, DictKind::Default(factory) if !matches!(factory, Value::None))
    }

    pub fn clear(&mut self) {
        let kind = std::mem::take(&mut self.kind);
        *self = Self { changes: self.changes + self.len() as u64, kind, ..Self::default() };
    }

    fn find(&self, hash: u64, key: &Value, depth: usize) -> Result<Option<(usize, &Entry)>> {
        for &(_, at) in self.index.iter_hash(hash).filter(|slot| slot.0 == hash) {
            if let Some(entry) = &self.entries[at]
                && entry.key.equals(key, depth + 1)?
            {
                return Ok(Some((at, entry)));
            }
        }
        Ok(None)
    }

    pub fn lookup(&self, key: &Value) -> Result<Option<Value>> {
        Ok(self.find(spread_hash(key)?, key, 0)?.map(|(_, entry)| entry.value.clone()))
    }

    /// Whether `other` has every key of this dict, with an equal value.
    pub fn is_within(&self, other: &Self, depth: usize) -> Result<bool> {
        for entry in self.entries.iter().flatten() {
            match other.find(entry.hash, &entry.key, depth)? {
                Some((_, found)) if found.value.equals(&entry.value, depth + 1)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    fn push(&mut self, entry: Entry) {
        self.index.insert_unique(entry.hash, (entry.hash, self.entries.len()), |slot| slot.0);
        self.entries.push(Some(entry));
        self.changes += 1;
    }
}

impl Shared<Dict> {
    pub fn duplicate(&self) -> Result<Self> {
        afford(self.get().bytes())?;
        Ok(Self::new(self.get().clone()))
    }

    /// `self | other`, which is a `defaultdict` if one of the two is.
    pub fn merged(&self, other: &Self) -> Result<Self> {
        let merged = self.duplicate()?;
        merged.insert_all(other)?;
        let kind = match (&self.get().kind, &other.get().kind) {
            (kind @ DictKind::Default(_), _) | (_, kind @ DictKind::Default(_)) => kind.clone(),
            _ => DictKind::Plain,
        };
        merged.edit(|dict| dict.kind = kind);
        Ok(merged)
    }

    pub fn insert_all(&self, other: &Self) -> Result<()> {
        if !self.is(other) {
            for (key, value) in other.get().pairs() {
                self.insert(key.clone(), value.clone())?;
            }
        }
        Ok(())
    }

    pub fn insert(&self, key: Value, value: Value) -> Result<()> {
        spend(8)?;
        let hash = spread_hash(&key)?;
        let found = self.get().find(hash, &key, 0)?.map(|(at, _)| at);
        self.edit(|dict| match found.and_then(|at| dict.entries[at].as_mut()) {
            Some(entry) => entry.value = value,
            None => dict.push(Entry { hash, key, value }),
        });
        Ok(())
    }

    /// The key as it was stored, and its value.
    pub fn remove(&self, key: &Value) -> Result<Option<(Value, Value)>> {
        let hash = spread_hash(key)?;
        let Some(at) = self.get().find(hash, key, 0)?.map(|(at, _)| at) else { return Ok(None) };
        Ok(self.edit(|dict| {
            if let Ok(slot) = dict.index.find_entry(hash, |slot| slot.1 == at) {
                slot.remove();
            }
            let removed = dict.entries[at].take();
            while dict.entries.pop_if(|entry| entry.is_none()).is_some() {}
            dict.changes += 1;
            dict.first = dict.first.min(dict.entries.len());
            while dict.entries.get(dict.first).is_some_and(Option::is_none) {
                dict.first += 1;
            }
            if dict.entries.len() > 2 * dict.len() + 8 {
                let entries = std::mem::take(&mut dict.entries);
                dict.clear();
                for entry in entries.into_iter().flatten() {
                    dict.push(entry);
                }
            }
            removed.map(|entry| (entry.key, entry.value))
        }))
    }
}

/// Python's hash of a small integer is itself, and the index needs all bits to vary.
fn spread_hash(key: &Value) -> Result<u64> {
    key.hash(0).map(|hash| mix(0, hash))
}

impl View {
    pub fn of(dict: &Shared<Dict>, part: Part) -> Value {
        Value::View(Shared::new(Self { dict: dict.clone(), part }))
    }

    pub fn is_like_a_set(&self) -> bool {
        self.part != Part::Values
    }

    pub fn item(&self, (key, value): (&Value, &Value)) -> Value {
        match self.part {
            Part::Keys => key.clone(),
            Part::Values => value.clone(),
            Part::Items => Value::tuple(vec![key.clone(), value.clone()]),
        }
    }

    /// The first item from a place on, and its own place.
    pub fn item_from(&self, start: usize, is_reversed: bool) -> Result<Option<(usize, Value)>> {
        let dict = self.dict.get();
        let mut at = if is_reversed { start } else { start.max(dict.first) };
        while let Some(entry) = dict.entries.get(at) {
            if let Some(entry) = entry {
                return Ok(Some((at, self.item((&entry.key, &entry.value)))));
            }
            spend(1)?;
            at = if is_reversed { at.wrapping_sub(1) } else { at + 1 };
        }
        Ok(None)
    }

    pub fn contains(&self, item: &Value, depth: usize) -> Result<bool> {
        let dict = self.dict.get();
        match (self.part, item) {
            (Part::Keys, _) => Ok(dict.lookup(item)?.is_some()),
            (Part::Items, Value::Tuple(pair)) if let [key, value] = &pair.get()[..] => {
                dict.lookup(key)?.map_or(Ok(false), |own| own.equals(value, depth + 1))
            }
            (Part::Items, _) => Ok(false),
            (Part::Values, _) => {
                for (_, value) in dict.pairs() {
                    spend(1)?;
                    if value.equals(item, depth + 1)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }
    }
}
