//! Making a value, and asking for its type or for what it holds.

use boyi_core::{Error, Result, msg};
use dashu_int::IBig;
use dashu_int::ops::BitTest;

use crate::account::{Shared, spend};
use crate::fault::too_nested;
use crate::value::{DEEPEST, DictKind, Part, Set, Value};

impl From<bool> for Value {
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl From<IBig> for Value {
    fn from(n: IBig) -> Self {
        i64::try_from(&n).map_or_else(|_| Self::Big(Shared::new(n)), Self::Int)
    }
}

impl From<i128> for Value {
    fn from(n: i128) -> Self {
        i64::try_from(n).map_or_else(|_| IBig::from(n).into(), Self::Int)
    }
}

impl Value {
    pub fn str(text: impl Into<String>) -> Self {
        Self::Str(Shared::new(text.into()))
    }

    pub fn tuple(items: Vec<Self>) -> Self {
        Self::Tuple(Shared::new(items))
    }

    pub fn list(items: Vec<Self>) -> Self {
        Self::List(Shared::new(items))
    }

    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Unbound | Self::None | Self::Cell(_) => "NoneType",
            Self::False | Self::True => "bool",
            Self::Int(_) | Self::Big(_) => "int",
            Self::Float(_) => "float",
            Self::Str(_) => "str",
            Self::Tuple(_) => "tuple",
            Self::List(_) => "list",
            Self::Set(_) => "set",
            Self::FrozenSet(_) => "frozenset",
            Self::Dict(dict) => match dict.get().kind {
                DictKind::Plain => "dict",
                DictKind::Counter => "Counter",
                DictKind::Default(_) => "defaultdict",
            },
            Self::Deque(_) => "deque",
            Self::View(view) => match view.get().part {
                Part::Keys => "dict_keys",
                Part::Values => "dict_values",
                Part::Items => "dict_items",
            },
            Self::Hint(_) => "type",
            Self::Object(_) => "object",
            Self::Range(_) => "range",
            Self::Cursor(_) => "iterator",
            Self::Generator(_) => "generator",
            Self::Function(_) | Self::Native(_) => "function",
            Self::Parts(_) => "parts",
            Self::Scored(_) => "scored",
        }
    }

    /// The name of its type, or `dict` for the kinds of dict.
    pub fn base_name(&self) -> &'static str {
        if matches!(self, Self::Dict(_)) { "dict" } else { self.type_name() }
    }

    /// Whether its type, or the one that this is a kind of, is among `types`.
    pub fn is_one_of(&self, types: &str) -> bool {
        let (own, base) = (self.type_name(), self.base_name());
        types.split_whitespace().any(|name| name == own || name == base)
    }

    #[inline]
    pub fn small(&self) -> Option<i64> {
        match self {
            Self::Int(n) => Some(*n),
            Self::False => Some(0),
            Self::True => Some(1),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<IBig> {
        match self {
            Self::Big(n) => Some(n.get().clone()),
            _ => self.small().map(IBig::from),
        }
    }

    pub fn as_set(&self) -> Option<&Shared<Set>> {
        match self {
            Self::Set(set) | Self::FrozenSet(set) => Some(set),
            _ => None,
        }
    }

    /// What is looked for in a set, where a set stands for its frozen form.
    pub fn as_key(&self) -> Self {
        self.as_set().map_or_else(|| self.clone(), |set| Self::FrozenSet(set.clone()))
    }

    /// Pays for looking at this value, `depth` levels inside another.
    pub fn visit(&self, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return Err(too_nested());
        }
        spend(match self {
            Self::Str(text) => 1 + text.get().len() / 16,
            Self::Big(n) => 1 + n.get().bit_len() / 256,
            _ => 1,
        })
    }
}

/// A list if `model` is one, else a tuple.
pub fn like(model: &Value, items: Vec<Value>) -> Value {
    if matches!(model, Value::List(_)) { Value::list(items) } else { Value::tuple(items) }
}

/// An integer, or a stand-in beyond the ends of every range.
pub fn clamped(value: &Value) -> Option<i128> {
    const MOST: i128 = 1 << 122;
    let Value::Big(n) = value else { return value.small().map(i128::from) };
    let beyond = if *n.get() < IBig::ZERO { -MOST } else { MOST };
    Some(i128::try_from(&*n.get()).map_or(beyond, |n| n.clamp(-MOST, MOST)))
}

pub fn bad_types<'a>(operation: &str, values: impl IntoIterator<Item = &'a Value>) -> Error {
    let types: Vec<_> = values.into_iter().take(8).map(Value::type_name).collect();
    let error =
        Error::input(msg!("script-type-error", operation = operation, types = types.join(", ")));
    if types.contains(&"float") { error.with_hint(msg!("script-float-hint")) } else { error }
}
