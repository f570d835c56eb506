//! Truth, identity, equality, order and membership.

use std::cmp::Ordering;
use std::rc::Rc;

use boyi_core::{Error, Result, msg};
use dashu_int::IBig;

use crate::account::spend;
use crate::basics::{bad_types, clamped};
use crate::code::Code;
use crate::counter;
use crate::cursor::items;
use crate::fault::{Source, refused};
use crate::float;
use crate::range::Range;
use crate::value::{Function, Value};

impl Value {
    #[inline]
    pub fn is_true(&self) -> bool {
        match self {
            Self::Unbound | Self::None | Self::False => false,
            Self::Int(n) => *n != 0,
            Self::Float(x) => x.get() != 0.0,
            Self::Str(text) => !text.get().is_empty(),
            Self::Tuple(items) | Self::List(items) => !items.get().is_empty(),
            Self::Set(set) | Self::FrozenSet(set) => set.get().len() > 0,
            Self::Dict(dict) => dict.get().len() > 0,
            Self::Deque(deque) => !deque.get().items.is_empty(),
            Self::View(view) => view.get().dict.get().len() > 0,
            Self::Range(range) => range.get().length > 0,
            _ => true,
        }
    }

    /// Python's `is`. Whether equal numbers, strings or tuples are one object is mostly an accident
    /// of CPython, so that question is refused.
    pub fn is_identical(&self, other: &Self) -> Result<bool> {
        use Value::*;
        let is_accident = match (self, other) {
            (Int(a), Int(b)) => a == b && !(-5..=256).contains(a),
            _ if self.is(other) => false,
            (Hint(hint), other) | (other, Hint(hint)) => return hint.get().is_same_as(other),
            (Str(a), Str(b)) if a.get().len() <= 1 => return Ok(*a.get() == *b.get()),
            (Tuple(a), Tuple(b)) if a.get().is_empty() => return Ok(b.get().is_empty()),
            (Big(_), Big(_))
            | (Float(_), Float(_))
            | (Str(_), Str(_))
            | (Tuple(_), Tuple(_))
            | (FrozenSet(_), FrozenSet(_)) => self.equals(other, 0)?,
            _ => false,
        };
        if is_accident {
            let error = Error::input(msg!("script-identity", value = self.shown()));
            return Err(error.with_hint(msg!("script-identity-hint")));
        }
        Ok(self.is(other))
    }

    /// Whether the two are one object here. Equal machine integers are.
    pub fn is(&self, other: &Self) -> bool {
        use Value::*;
        match (self, other) {
            (None, None) | (True, True) | (False, False) => true,
            (Int(a), Int(b)) => a == b,
            (Big(a), Big(b)) => a.is(b),
            (Str(a), Str(b)) => a.is(b),
            (Tuple(a), Tuple(b)) | (List(a), List(b)) => a.is(b),
            (Parts(a), Parts(b)) | (Scored(a), Scored(b)) => a.is(b),
            (Set(a), Set(b)) | (FrozenSet(a), FrozenSet(b)) => a.is(b),
            (Dict(a), Dict(b)) => a.is(b),
            (Deque(a), Deque(b)) => a.is(b),
            (View(a), View(b)) => a.is(b),
            (Hint(a), Hint(b)) => a.is(b),
            (Object(a), Object(b)) => a.is(b),
            (Range(a), Range(b)) => a.is(b),
            (Cursor(a), Cursor(b)) => a.is(b),
            (Generator(a), Generator(b)) => a.is(b),
            (Function(a), Function(b)) => a.is(b),
            (Native(a), Native(b)) => a.name == b.name,
            _ => false,
        }
    }

    pub fn equals(&self, other: &Self, depth: usize) -> Result<bool> {
        use Value::*;
        if let (Some(a), Some(b)) = (self.small(), other.small()) {
            return Ok(a == b);
        }
        self.visit(depth)?;
        match (self, other) {
            (Str(a), Str(b)) => Ok(*a.get() == *b.get()),
            _ if self.is(other) => Ok(true),
            (Big(a), Big(b)) => Ok(*a.get() == *b.get()),
            (Float(x), number) | (number, Float(x)) if number.is_number() => {
                Ok(float::order(x.get(), number)? == Some(Ordering::Equal))
            }
            (Range(a), Range(b)) => Ok(a.get().identity() == b.get().identity()),
            (Tuple(a), Tuple(b))
            | (List(a), List(b))
            | (Parts(a), Parts(b))
            | (Scored(a), Scored(b)) => {
                let (a, b) = (a.get(), b.get());
                Ok(a.len() == b.len() && first_difference(&a, &b, depth)?.is_none())
            }
            (Deque(a), Deque(b)) if a.get().items.len() != b.get().items.len() => Ok(false),
            (Deque(_), Deque(_)) => listed(self)?.equals(&listed(other)?, depth),
            (Dict(a), Dict(b)) if self.is_counter() && other.is_counter() => {
                counter::all_counts(&a.get(), &b.get(), |a, b| a.equals(b, depth + 1))
            }
            (Dict(a), Dict(b)) => {
                Ok(a.get().len() == b.get().len() && a.get().is_within(&b.get(), depth)?)
            }
            (Hint(hint), other) | (other, Hint(hint)) => hint.get().is_same_as(other),
            (Function(a), Function(b)) if a.get().is_bound() && b.get().is_bound() => {
                Err(refused("method == method"))
            }
            _ if let (Some(a), Some(b)) = (self.size_as_set(), other.size_as_set()) => {
                Ok(a == b && self.is_within(other, depth)?)
            }
            _ => Ok(false),
        }
    }

    /// `None` for two sets or counters of which neither holds the other.
    pub fn order(&self, other: &Self, depth: usize) -> Result<Option<Ordering>> {
        use Value::{Big, Deque, Dict, Float, List, Str, Tuple};
        if let (Some(a), Some(b)) = (self.small(), other.small()) {
            return Ok(Some(a.cmp(&b)));
        }
        self.visit(depth)?;
        match (self, other) {
            (Str(a), Str(b)) => Ok(Some(a.get().cmp(&b.get()))),
            (Tuple(a), Tuple(b)) | (List(a), List(b)) => {
                let (a, b) = (a.get(), b.get());
                match first_difference(&a, &b, depth)? {
                    Some(at) => a[at].order(&b[at], depth + 1),
                    None => Ok(Some(a.len().cmp(&b.len()))),
                }
            }
            _ if let (Some(a), Some(b)) = (self.size_as_set(), other.size_as_set()) => {
                let (less, more) = if a <= b { (self, other) } else { (other, self) };
                Ok(less.is_within(more, depth)?.then(|| a.cmp(&b)))
            }
            (Deque(_), Deque(_)) => listed(self)?.order(&listed(other)?, depth),
            (Dict(a), Dict(b)) if self.is_counter() && other.is_counter() => {
                counter::order(&a.get(), &b.get(), depth)
            }
            (Float(x), _) if other.is_number() => float::order(x.get(), other),
            (_, Float(x)) if self.is_number() => {
                Ok(float::order(x.get(), self)?.map(Ordering::reverse))
            }
            (Big(a), Big(b)) => Ok(Some(a.get().cmp(&b.get()))),
            (Big(a), b) if b.small().is_some() => Ok(Some(a.get().cmp(&IBig::ZERO))),
            (a, Big(b)) if a.small().is_some() => Ok(Some(IBig::ZERO.cmp(&b.get()))),
            _ => Err(bad_types("<", [self, other])),
        }
    }

    /// The size of a set, or of a view that compares as one.
    fn size_as_set(&self) -> Option<usize> {
        match self {
            Self::View(view) if view.get().is_like_a_set() => Some(view.get().dict.get().len()),
            _ => self.as_set().map(|set| set.get().len()),
        }
    }

    /// For two values that have a [`Self::size_as_set`].
    fn is_within(&self, other: &Self, depth: usize) -> Result<bool> {
        if let (Some(a), Some(b)) = (self.as_set(), other.as_set()) {
            return a.get().is_within(&b.get(), depth);
        }
        for item in items(self)? {
            let is_there = match other {
                Self::View(view) => view.get().contains(&item, depth)?,
                _ => contains(other, &item)?,
            };
            if !is_there {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

impl Function {
    /// Whether the library has made it around some values, as it does for `items.append`.
    pub fn is_bound(&self) -> bool {
        let is_supplied = |code: &Rc<Code>| matches!(*code.source, Source::Library);
        !self.cells.is_empty() && self.code.as_ref().is_some_and(is_supplied)
    }
}

fn listed(value: &Value) -> Result<Value> {
    items(value).map(Value::list)
}

fn first_difference(a: &[Value], b: &[Value], depth: usize) -> Result<Option<usize>> {
    for (at, (a, b)) in a.iter().zip(b).enumerate() {
        spend(1)?;
        if !a.equals(b, depth + 1)? {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

pub fn contains(container: &Value, item: &Value) -> Result<bool> {
    match (container, item) {
        (Value::Str(text), Value::Str(part)) => {
            container.visit(0)?;
            Ok(text.get().contains(part.get().as_str()))
        }
        (Value::Set(set) | Value::FrozenSet(set), _) => set.get().contains(&item.as_key()),
        (Value::Dict(dict), _) => Ok(dict.get().lookup(item)?.is_some()),
        (Value::Deque(_), _) => contains(&listed(container)?, item),
        (Value::View(view), _) => view.get().contains(item, 0),
        (Value::Range(_), Value::Float(x)) if x.get().fract() == 0.0 => {
            contains(container, &float::truncated(x.get())?)
        }
        (Value::Range(range), _) => Ok(clamped(item).is_some_and(|n| {
            let Range { start, step, length } = *range.get();
            (n - start) % step == 0 && (0..length).contains(&((n - start) / step))
        })),
        (Value::Tuple(items) | Value::List(items), _) => {
            for candidate in items.get().iter() {
                spend(1)?;
                if candidate.equals(item, 0)? {
                    return Ok(true);
                }
            }
            Ok(false)
        }
        _ => Err(bad_types("in", [item, container])),
    }
}
