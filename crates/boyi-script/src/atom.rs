//! Values frozen into machine words, so that positions are cheap to hash and to keep.

use std::hash::{BuildHasher, Hasher};

use boyi_core::{Budget, Error, Reservation, Result, msg};
use dashu_int::IBig;
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::account::{Shared, afford, spend};
use crate::cursor::items;
use crate::shelf::{Shelf, Spot};
use crate::show::{brackets, quote};
use crate::value::{Dict, Value};

/// One argument of a position. Equal values of the same type have equal atoms.
///
/// An integer with |n| < 2^62 is itself. Any other value is [`Atom::FIRST_OBJECT`] plus its index
/// in the script that made it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Atom(pub i64);

impl Atom {
    /// The least atom that is not a small integer.
    pub const FIRST_OBJECT: i64 = 1 << 62;

    /// The integer, if the atom is a small one.
    #[inline]
    pub fn small(self) -> Option<i64> {
        (self.0.unsigned_abs() < Self::FIRST_OBJECT as u64).then_some(self.0)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frozen<'a> {
    None,
    Bool(bool),
    /// In two's complement, with the lowest byte first.
    Integer(&'a [u8]),
    /// In UTF-8.
    Str(&'a [u8]),
    /// The items; for a dict, keys and values in turn.
    Container(Holder, &'a [Atom]),
}

impl Frozen<'_> {
    /// The type is left out, since one rule rarely has the same items in two.
    #[inline(always)]
    fn hash(self, hasher: &DefaultHashBuilder) -> u64 {
        let mut state = hasher.build_hasher();
        match self {
            Self::None | Self::Bool(_) => {}
            Self::Integer(bytes) | Self::Str(bytes) => state.write(bytes),
            Self::Container(_, atoms) => atoms.iter().for_each(|atom| state.write_i64(atom.0)),
        }
        state.finish()
    }
}

/// The type of a container.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    Tuple,
    List,
    Set,
    FrozenSet,
    Dict,
}

impl Holder {
    /// A `Counter` and a `defaultdict` have none.
    fn of(value: &Value) -> Option<Self> {
        let all = [Self::Tuple, Self::List, Self::Set, Self::FrozenSet, Self::Dict];
        all.into_iter().find(|holder| holder.name() == value.type_name())
    }

    fn name(self) -> &'static str {
        match self {
            Self::Tuple => "tuple",
            Self::List => "list",
            Self::Set => "set",
            Self::FrozenSet => "frozenset",
            Self::Dict => "dict",
        }
    }
}

/// The text of a frozen string.
pub fn text_of(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap_or_default()
}

#[derive(Clone, Copy)]
enum Stored {
    None,
    Bool(bool),
    Integer(Spot),
    Str(Spot),
    Container(Holder, Spot),
}

struct Objects {
    all: Vec<Stored>,
    bytes: Shelf<u8>,
    atoms: Shelf<Atom>,
}

impl Objects {
    #[inline(always)]
    fn read(&self, stored: Stored) -> Frozen<'_> {
        match stored {
            Stored::None => Frozen::None,
            Stored::Bool(truth) => Frozen::Bool(truth),
            Stored::Integer(spot) => Frozen::Integer(self.bytes.get(spot)),
            Stored::Str(spot) => Frozen::Str(self.bytes.get(spot)),
            Stored::Container(kind, spot) => Frozen::Container(kind, self.atoms.get(spot)),
        }
    }

    fn push(&mut self, frozen: Frozen, memory: &mut Reservation) -> Result<Stored> {
        memory.make_room(&mut self.all, 1)?;
        let stored = match frozen {
            Frozen::None => Stored::None,
            Frozen::Bool(truth) => Stored::Bool(truth),
            Frozen::Integer(bytes) => Stored::Integer(self.bytes.put(bytes, memory)?),
            Frozen::Str(text) => Stored::Str(self.bytes.put(text, memory)?),
            Frozen::Container(kind, atoms) => {
                Stored::Container(kind, self.atoms.put(atoms, memory)?)
            }
        };
        self.all.push(stored);
        Ok(stored)
    }
}

pub struct Interner {
    objects: Objects,
    /// Each object with its number.
    index: HashTable<(Stored, u32)>,
    hasher: DefaultHashBuilder,
    memory: Reservation,
    budget: Budget,
    /// What all that has been frozen would take once thawed or written, when nothing is shared.
    thawed_bytes: usize,
}

impl Interner {
    pub fn new(budget: &Budget) -> Self {
        Self {
            objects: Objects { all: Vec::new(), bytes: Shelf::new(), atoms: Shelf::new() },
            index: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            memory: budget.empty_reservation(),
            budget: budget.clone(),
            thawed_bytes: 0,
        }
    }

    pub fn object(&self, atom: Atom) -> Option<Frozen<'_>> {
        let at = usize::try_from(atom.0.checked_sub(Atom::FIRST_OBJECT)?).ok()?;
        Some(self.objects.read(*self.objects.all.get(at)?))
    }

    pub fn thawed_bytes(&self) -> usize {
        self.thawed_bytes
    }

    /// Fails unless there is room to thaw all that was frozen since `thawed_bytes` was `before`.
    #[inline]
    pub fn afford_thawing(&self, before: usize) -> Result<()> {
        afford(self.thawed_bytes.wrapping_sub(before))
    }

    #[inline]
    pub fn freeze(&mut self, value: &Value, depth: usize) -> Result<Atom> {
        match value {
            Value::Int(n) if Atom(*n).small().is_some() => Ok(Atom(*n)),
            _ => self.freeze_object(value, depth),
        }
    }

    fn freeze_object(&mut self, value: &Value, depth: usize) -> Result<Atom> {
        value.visit(depth)?;
        spend(4)?;
        let before = self.thawed_bytes;
        let mut atoms = |items: Vec<Value>| {
            items.iter().map(|item| self.freeze(item, depth + 1)).collect::<Result<Vec<_>>>()
        };
        let (digits, text, mut all);
        let (frozen, bytes) = match value {
            Value::None => (Frozen::None, 0),
            Value::True | Value::False => (Frozen::Bool(value.is_true()), 0),
            Value::Int(_) | Value::Big(_) => {
                digits = value.integer().unwrap_or_default().to_le_bytes();
                (Frozen::Integer(&digits), digits.len())
            }
            Value::Str(shared) => {
                text = shared.get();
                (Frozen::Str(text.as_bytes()), text.len())
            }
            _ if let Some(holder) = Holder::of(value) => {
                all = atoms(match value.as_set() {
                    Some(set) => set.get().keys_as_they_came()?,
                    None => items(value)?,
                })?;
                if let Value::Dict(dict) = value {
                    let values =
                        atoms(dict.get().pairs().map(|(_, value)| value.clone()).collect())?;
                    let mut pairs: Vec<_> = all.into_iter().zip(values).collect();
                    pairs.sort_unstable_by_key(|(key, _)| key.0);
                    all = pairs.into_iter().flat_map(<[Atom; 2]>::from).collect();
                } else if value.as_set().is_some() {
                    all.sort_unstable_by_key(|atom| atom.0);
                }
                let bytes = size_of_val(&all[..]);
                (Frozen::Container(holder, &all), bytes)
            }
            Value::Float(_) => {
                let error = Error::input(msg!("script-float", value = value.shown()));
                return Err(error.with_hint(msg!("script-float-hint")));
            }
            Value::Dict(_) | Value::Deque(_) => {
                let error = Error::input(msg!("script-not-a-value", kind = value.type_name()));
                let plain = if matches!(value, Value::Dict(_)) { "dict" } else { "tuple" };
                return Err(error.with_hint(msg!("script-convert-hint", function = plain)));
            }
            _ => return Err(Error::input(msg!("script-not-a-value", kind = value.type_name()))),
        };
        self.thawed_bytes = self.thawed_bytes.wrapping_add(bytes + size_of::<Value>());
        if depth == 0 {
            self.afford_thawing(before)?;
        }
        // The words of a position are read while no account is charged.
        if bytes > 1 << 12 {
            self.budget.check()?;
        }
        self.intern(frozen)
    }

    #[inline(always)]
    pub fn intern(&mut self, frozen: Frozen) -> Result<Atom> {
        let hash = frozen.hash(&self.hasher);
        let number = match self.index.find(hash, |entry| self.objects.read(entry.0) == frozen) {
            Some(&(_, known)) => known,
            None => self.insert(frozen, hash)?,
        };
        Ok(Atom(Atom::FIRST_OBJECT + i64::from(number)))
    }

    fn insert(&mut self, frozen: Frozen, hash: u64) -> Result<u32> {
        // While the index grows, its old table and its new one are both there.
        const INDEX_BYTES: u64 = 60;
        let number = u32::try_from(self.objects.all.len());
        let number = number.map_err(|_| Error::limit(msg!("search-too-large")))?;
        self.memory.grow(INDEX_BYTES)?;
        let stored = self.objects.push(frozen, &mut self.memory)?;
        let hash_of = |entry: &(Stored, u32)| self.objects.read(entry.0).hash(&self.hasher);
        self.index.insert_unique(hash, (stored, number), hash_of);
        Ok(number)
    }

    /// A fresh copy, which the rule may change.
    pub fn thaw(&self, atom: Atom) -> Result<Value> {
        let (kind, atoms) = match self.object(atom) {
            None => return Ok(Value::Int(atom.0)),
            Some(Frozen::None) => return Ok(Value::None),
            Some(Frozen::Bool(truth)) => return Ok(truth.into()),
            Some(Frozen::Integer(n)) => return Ok(IBig::from_le_bytes(n).into()),
            Some(Frozen::Str(text)) => return Ok(Value::str(text_of(text))),
            Some(Frozen::Container(kind, atoms)) => (kind, atoms),
        };
        spend(atoms.len())?;
        let mut items = Vec::with_capacity(atoms.len());
        for &atom in atoms {
            items.push(self.thaw(atom)?);
        }
        Ok(match kind {
            Holder::Tuple => Value::tuple(items),
            Holder::List => Value::list(items),
            Holder::Set => Value::Set(Shared::of_keys(items)?),
            Holder::FrozenSet => Value::FrozenSet(Shared::of_keys(items)?),
            Holder::Dict => {
                let dict = Shared::new(Dict::default());
                for [key, value] in items.as_chunks().0 {
                    dict.insert(key.clone(), value.clone())?;
                }
                Value::Dict(dict)
            }
        })
    }

    /// Writes a literal without white space.
    pub fn write(&self, atom: Atom, out: &mut String) {
        match self.object(atom) {
            None => out.push_str(&atom.0.to_string()),
            Some(Frozen::None) => out.push_str("None"),
            Some(Frozen::Bool(truth)) => out.push_str(if truth { "True" } else { "False" }),
            Some(Frozen::Integer(n)) => out.push_str(&IBig::from_le_bytes(n).to_string()),
            Some(Frozen::Str(text)) => quote(text_of(text), out, boyi_core::is_separator),
            Some(Frozen::Container(kind, atoms)) => {
                let (open, close) = brackets(kind.name(), atoms.len());
                out.push_str(open);
                for (nth, &atom) in atoms.iter().enumerate() {
                    if nth > 0 {
                        out.push(if kind == Holder::Dict && nth % 2 == 1 { ':' } else { ',' });
                    }
                    self.write(atom, out);
                }
                out.push_str(close);
            }
        }
    }
}
