//! Going through containers. An iterator sees what changes meanwhile, as those of CPython do.

use boyi_core::Result;

use crate::account::{Shared, Weigh, afford, spend};
use crate::basics::bad_types;
use crate::fault::raised;
use crate::value::{Cursor, Part, Value, View};

impl Cursor {
    #[inline]
    pub fn advance(&mut self) -> Result<Option<Value>> {
        let at = if self.is_reversed { self.next.wrapping_sub(1) } else { self.next };
        let found = match &self.source {
            Value::Tuple(items) | Value::List(items) => {
                items.get().get(at).map(|item| (at, item.clone()))
            }
            Value::Range(range) => {
                let range = range.get();
                (range.length > at as i128).then(|| (at, range.nth(at as i128).into()))
            }
            _ => self.search_table(at)?,
        };
        let Some((at, item)) = found else {
            // A loop forwards over a deque notices a change even after its end.
            if self.is_reversed || !matches!(self.source, Value::Deque(_)) {
                self.source = Value::None;
            }
            return Ok(None);
        };
        self.next = if self.is_reversed { at } else { at + 1 };
        Ok(Some(item))
    }

    #[inline(never)]
    fn search_table(&self, at: usize) -> Result<Option<(usize, Value)>> {
        match &self.source {
            Value::Set(set) | Value::FrozenSet(set) => {
                if set.get().len() as u64 != self.stamp {
                    return Err(raised("RuntimeError", "Set changed size during iteration"));
                }
                set.get().key_from(at)
            }
            Value::View(view) => {
                let view = view.get();
                if view.dict.get().changes() != self.stamp {
                    return Err(raised("RuntimeError", "dictionary keys changed during iteration"));
                }
                view.item_from(at, self.is_reversed)
            }
            Value::Deque(deque) if at != usize::MAX => {
                let deque = deque.get();
                if deque.changes != self.stamp {
                    return Err(raised("RuntimeError", "deque mutated during iteration"));
                }
                Ok(deque.items.get(at).map(|item| (at, item.clone())))
            }
            _ => Ok(None),
        }
    }
}

/// Python's `iter`.
pub fn iterate(value: &Value) -> Result<Value> {
    let (source, stamp) = match value {
        Value::Cursor(_) | Value::Generator(_) => return Ok(value.clone()),
        Value::Tuple(_) | Value::List(_) | Value::Range(_) => (value.clone(), 0),
        Value::Set(set) | Value::FrozenSet(set) => (value.clone(), set.get().len() as u64),
        Value::Dict(dict) => (View::of(dict, Part::Keys), dict.get().changes()),
        Value::Deque(deque) => (value.clone(), deque.get().changes),
        Value::View(view) => (value.clone(), view.get().dict.get().changes()),
        _ => (Value::tuple(items(value)?), 0),
    };
    Ok(Value::Cursor(Shared::new(Cursor { source, stamp, ..Cursor::default() })))
}

/// All that `value` yields.
pub fn items(value: &Value) -> Result<Vec<Value>> {
    if let Value::Cursor(cursor) = value {
        let mut rest = Vec::new();
        while let Some(item) = cursor.edit(Cursor::advance)? {
            spend(1)?;
            if rest.len() == rest.capacity() {
                afford(2 * rest.bytes())?;
            }
            rest.push(item);
        }
        return Ok(rest);
    }
    let count = length(value)?.ok_or_else(|| bad_types("iter", [value]))?;
    let count = usize::try_from(count).unwrap_or(usize::MAX);
    let bytes_each = if matches!(value, Value::Str(_) | Value::View(_)) { 128 } else { 16 };
    afford(count.saturating_mul(bytes_each))?;
    spend(count)?;
    Ok(match value {
        Value::Tuple(items) | Value::List(items) => items.get().clone(),
        Value::Str(text) => text.get().chars().map(Value::str).collect(),
        Value::Range(range) => (0..count).map(|at| range.get().nth(at as i128).into()).collect(),
        Value::Set(set) | Value::FrozenSet(set) => {
            spend(set.get().room() / 8)?;
            set.get().keys().cloned().collect()
        }
        Value::Deque(deque) => deque.get().items.iter().cloned().collect(),
        Value::Dict(dict) => dict.get().pairs().map(|(key, _)| key.clone()).collect(),
        Value::View(view) => {
            let view = view.get();
            view.dict.get().pairs().map(|pair| view.item(pair)).collect()
        }
        _ => Vec::new(),
    })
}

pub fn length(value: &Value) -> Result<Option<i128>> {
    Ok(Some(match value {
        Value::Str(text) => {
            spend(text.get().len() / 64)?;
            text.get().chars().count() as i128
        }
        Value::Tuple(items) | Value::List(items) => items.get().len() as i128,
        Value::Set(set) | Value::FrozenSet(set) => set.get().len() as i128,
        Value::Deque(deque) => deque.get().items.len() as i128,
        Value::Dict(dict) => dict.get().len() as i128,
        Value::View(view) => view.get().dict.get().len() as i128,
        Value::Range(range) => range.get().length,
        _ => return Ok(None),
    }))
}
