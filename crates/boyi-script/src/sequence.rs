//! Indexing, slicing and appending. Generators are the machine's business, and never come here.

use boyi_core::{Error, Result, msg};

use crate::account::{Shared, Weigh, afford, spend};
use crate::basics::{bad_types, clamped, like};
use crate::cursor::{items, iterate, length};
use crate::fault::raised;
use crate::range::Range;
use crate::show::{bad_value, missing_key};
use crate::value::{Cursor, Hint, Part, Value, View};

/// The place that `index` names in `sequence`.
fn place(sequence: &Value, index: &Value) -> Result<i128> {
    let (length, at) =
        length(sequence)?.zip(clamped(index)).ok_or_else(|| bad_types("[]", [sequence, index]))?;
    let at = if at < 0 { at + length } else { at };
    if (0..length).contains(&at) {
        return Ok(at);
    }
    Err(Error::input(msg!(
        "script-index-error",
        index = index.shown(),
        length = length.to_string()
    )))
}

pub fn get_item(container: &Value, index: &Value) -> Result<Value> {
    match container {
        Value::Dict(dict) => match dict.get().lookup(index)? {
            Some(value) => Ok(value),
            None if container.is_counter() => Ok(Value::Int(0)),
            None => Err(missing_key(index)),
        },
        Value::Deque(deque) => Ok(deque.get().items[place(container, index)? as usize].clone()),
        // A type alias, such as `tuple[int, int]`.
        Value::Native(native) if native.is_generic() => Ok(Hint::Alias(native).into()),
        Value::Function(_) if let Some(name) = container.class_name() => {
            Ok(Hint::Derived(name.to_owned()).into())
        }
        Value::Hint(hint) => hint.get().subscript(index),
        Value::Tuple(items) | Value::List(items) => {
            Ok(items.get()[place(container, index)? as usize].clone())
        }
        Value::Range(range) => Ok(range.get().nth(place(container, index)?).into()),
        Value::Str(text) => {
            let symbol = text.get().chars().nth(place(container, index)? as usize);
            Ok(Value::str(symbol.unwrap_or_default()))
        }
        _ => Err(bad_types("[]", [container, index])),
    }
}

pub fn set_item(container: &Value, index: Value, value: Value) -> Result<()> {
    match container {
        Value::Dict(dict) => dict.insert(index, value),
        Value::List(list) => {
            place(container, &index).map(|at| list.edit(|list| list[at as usize] = value))
        }
        Value::Deque(deque) => {
            place(container, &index).map(|at| deque.edit(|deque| deque.items[at as usize] = value))
        }
        _ => Err(bad_types("[] =", [container])),
    }
}

pub fn remove_item(container: &Value, index: &Value) -> Result<Value> {
    match container {
        Value::Dict(dict) => match dict.remove(index)? {
            Some((_, value)) => Ok(value),
            None if container.is_counter() => Ok(Value::None),
            None => Err(missing_key(index)),
        },
        Value::Deque(deque) => {
            let at = place(container, index)? as usize;
            spend(deque.get().items.len() / 32)?;
            Ok(deque.change(|items| items.remove(at)).unwrap_or_default())
        }
        Value::List(list) => {
            let at = place(container, index)? as usize;
            spend((list.get().len() - at) / 16)?;
            Ok(list.edit(|list| list.remove(at)))
        }
        _ => Err(bad_types("del", [container])),
    }
}

/// The places that a slice selects, and whether its step is 1.
fn selection(sequence: &Value, bounds: [&Value; 3]) -> Result<(Range, bool)> {
    let length = length(sequence)?.ok_or_else(|| bad_types("[:]", [sequence]))?;
    let read = |bound: &Value| match bound {
        Value::None => Ok(None),
        _ => clamped(bound).map(Some).ok_or_else(|| bad_types("[:]", [sequence, bound])),
    };
    let step = read(bounds[2])?.unwrap_or(1);
    if step == 0 {
        return Err(bad_value("[::step]", bounds[2]));
    }
    let (least, most) = if step > 0 { (0, length) } else { (-1, length - 1) };
    let (first, last) = if step > 0 { (least, most) } else { (most, least) };
    let clip = |at: i128| (if at < 0 { at + length } else { at }).clamp(least, most);
    let (start, stop) = (read(bounds[0])?.map_or(first, clip), read(bounds[1])?.map_or(last, clip));
    Ok((Range::new(start, stop, step), step == 1))
}

pub fn get_slice(sequence: &Value, bounds: [&Value; 3]) -> Result<Value> {
    let (chosen, _) = selection(sequence, bounds)?;
    match sequence {
        Value::Tuple(items) | Value::List(items) => {
            let items = items.get();
            afford(chosen.length as usize * size_of::<Value>())?;
            Ok(like(sequence, chosen.places().map(|at| items[at].clone()).collect()))
        }
        Value::Str(text) if chosen.step == 1 && text.get().is_ascii() => {
            Ok(Value::str(&text.get()[chosen.start.max(0) as usize..][..chosen.length as usize]))
        }
        Value::Str(text) => {
            afford(text.get().len() * 5)?;
            sequence.visit(0)?;
            let symbols: Vec<char> = text.get().chars().collect();
            Ok(Value::str(chosen.places().map(|at| symbols[at]).collect::<String>()))
        }
        Value::Range(range) => {
            let range = range.get();
            let (start, step) = (range.nth(chosen.start), range.step * chosen.step);
            Ok(Value::Range(Shared::new(Range::new(start, start + step * chosen.length, step))))
        }
        _ => Err(bad_types("[:]", [sequence])),
    }
}

/// Replaces a slice, or deletes it if there is no `replacement`.
pub fn set_slice(
    sequence: &Value,
    bounds: [&Value; 3],
    replacement: Option<&Value>,
) -> Result<Value> {
    let Value::List(list) = sequence else { return Err(bad_types("[:] =", [sequence])) };
    let new = replacement.map(items).transpose()?;
    let (chosen, is_contiguous) = selection(sequence, bounds)?;
    spend(list.get().len() / 8)?;
    list.edit(|list| {
        match new {
            Some(new) if is_contiguous => {
                list.splice(chosen.start as usize..(chosen.start + chosen.length) as usize, new);
            }
            Some(new) if new.len() as i128 != chosen.length => {
                return Err(raised("ValueError", "[::step] ="));
            }
            Some(new) => {
                for (at, item) in chosen.places().zip(new) {
                    list[at] = item;
                }
            }
            None => {
                for at in chosen.places() {
                    list[at] = Value::Unbound;
                }
                list.retain(|item| !matches!(item, Value::Unbound));
            }
        }
        Ok(Value::None)
    })
}

/// Python's `reversed`.
pub fn reversed(value: &Value) -> Result<Value> {
    let (next, stamp) = match value {
        Value::Str(_) | Value::Range(_) => {
            return iterate(&get_slice(value, [&Value::None, &Value::None, &Value::Int(-1)])?);
        }
        Value::Dict(dict) => return reversed(&View::of(dict, Part::Keys)),
        Value::Tuple(items) | Value::List(items) => (items.get().len(), 0),
        Value::Deque(deque) => (deque.get().items.len(), deque.get().changes),
        Value::View(view) => {
            let view = view.get();
            let dict = view.dict.get();
            (dict.places(), dict.changes())
        }
        _ => return Err(bad_types("reversed", [value])),
    };
    Ok(Value::Cursor(Shared::new(Cursor { source: value.clone(), next, is_reversed: true, stamp })))
}

pub fn append(list: &Shared<Vec<Value>>, item: Value) -> Result<()> {
    list.edit(|list| {
        if list.len() == list.capacity() {
            afford(list.bytes())?;
        }
        list.push(item);
        Ok(())
    })
}
