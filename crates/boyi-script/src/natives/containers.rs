//! Functions of tuples, lists, sets and dicts.

use std::collections::VecDeque;

use boyi_core::Result;

use super::define::{consuming, gathering, no_method, plain};
use crate::account::{Shared, Weigh, afford};
use crate::basics::bad_types;
use crate::cursor::items;
use crate::deque::End;
use crate::fault::raised;
use crate::sequence::{self, append};
use crate::show::bad_value;
use crate::value::{Dict, DictKind, Native, Part, Set, Value, View};

pub static CONTAINERS: &[Native] = &[
    consuming("builtin_tuple", 0, 1, |a| first_items(a).map(Value::tuple)),
    consuming("builtin_list", 0, 1, |a| first_items(a).map(Value::list)),
    consuming("builtin_set", 0, 1, |a| new_set(a).map(Value::Set)),
    consuming("builtin_frozenset", 0, 1, |a| match a {
        [same @ Value::FrozenSet(_)] => Ok(same.clone()),
        _ => new_set(a).map(Value::FrozenSet),
    }),
    gathering(plain("builtin_dict", 0, 1, new_dict), |pairs, pair| match pair {
        // The generator may go on to change it.
        Value::List(_) | Value::Cursor(_) => append(pairs, Value::tuple(items(&pair)?)),
        _ => append(pairs, pair),
    }),
    plain("method_append", 2, 2, |a| match &a[0] {
        Value::List(list) => append(list, a[1].clone()).map(|()| Value::None),
        Value::Deque(deque) => deque.push(End::Right, a[1].clone()).map(|()| Value::None),
        _ => Err(no_method(&a[0], "append")),
    }),
    plain("method_add", 2, 2, |a| set("add", a)?.add(a[1].clone()).map(|()| Value::None)),
    plain("method_clear", 1, 1, |a| {
        match &a[0] {
            Value::List(list) => list.edit(Vec::clear),
            Value::Dict(dict) => dict.edit(Dict::clear),
            Value::Deque(deque) if deque.get().items.is_empty() => {}
            Value::Deque(deque) => deque.change(VecDeque::clear),
            _ => set("clear", a)?.clear(),
        }
        Ok(Value::None)
    }),
    plain("method_copy", 1, 1, |a| match &a[0] {
        Value::List(_) => first_items(a).map(Value::list),
        Value::Dict(dict) => dict.duplicate().map(Value::Dict),
        Value::Deque(deque) => {
            afford(deque.get().bytes())?;
            Ok(Value::Deque(Shared::new(deque.get().clone())))
        }
        Value::FrozenSet(_) => Ok(a[0].clone()),
        _ => set("copy", a)?.copy().map(Value::Set),
    }),
    plain("method_get", 2, 3, |a| {
        let found = dict("get", a)?.get().lookup(&a[1])?;
        Ok(found.or(a.get(2).cloned()).unwrap_or(Value::None))
    }),
    plain("method_keys", 1, 1, |a| Ok(View::of(dict("keys", a)?, Part::Keys))),
    plain("method_values", 1, 1, |a| Ok(View::of(dict("values", a)?, Part::Values))),
    plain("method_items", 1, 1, |a| Ok(View::of(dict("items", a)?, Part::Items))),
    plain("native_delete", 2, 2, |a| sequence::remove_item(&a[0], &a[1])),
    plain("native_slice", 4, 4, |a| sequence::get_slice(&a[0], [&a[1], &a[2], &a[3]])),
    consuming("native_set_slice", 4, 5, |a| {
        sequence::set_slice(&a[0], [&a[1], &a[2], &a[3]], a.get(4))
    }),
    plain("native_discard", 2, 2, |a| Ok(set("discard", a)?.discard(&a[1].as_key())?.into())),
    plain("native_pop", 1, 1, |a| {
        set("pop", a)?.pop()?.ok_or_else(|| raised("KeyError", "pop from an empty set"))
    }),
    plain("native_update", 2, 2, |a| set("update", a)?.update(&a[1]).map(|()| Value::None)),
    // The first set takes over the table of the second, which nothing else may refer to.
    plain("native_become", 2, 2, |a| {
        let table = set("update", &a[1..])?.edit(std::mem::take);
        set("update", a)?.replace(table);
        Ok(Value::None)
    }),
    plain("native_tidy", 1, 1, |a| set("tidy", a)?.tidy().map(|()| Value::None)),
    // The set, as one of the model's type. A copy could have another order.
    plain("native_set_like", 2, 2, |a| match a {
        [Value::FrozenSet(_), Value::Set(set)] => Ok(Value::FrozenSet(set.clone())),
        [_, set @ Value::Set(_)] => Ok(set.clone()),
        _ => Err(bad_types("set", a)),
    }),
];

fn set<'a>(method: &str, arguments: &'a [Value]) -> Result<&'a Shared<Set>> {
    match &arguments[0] {
        Value::Set(set) => Ok(set),
        other => Err(no_method(other, method)),
    }
}

fn dict<'a>(method: &str, arguments: &'a [Value]) -> Result<&'a Shared<Dict>> {
    match &arguments[0] {
        Value::Dict(dict) => Ok(dict),
        other => Err(no_method(other, method)),
    }
}

fn first_items(arguments: &[Value]) -> Result<Vec<Value>> {
    arguments.first().map_or(Ok(Vec::new()), items)
}

fn new_set(arguments: &[Value]) -> Result<Shared<Set>> {
    let set = Shared::empty();
    arguments.iter().try_for_each(|iterable| set.update(iterable)).map(|()| set)
}

fn new_dict(arguments: &[Value]) -> Result<Value> {
    if let [Value::Dict(dict)] = arguments {
        let copy = dict.duplicate()?;
        copy.edit(|copy| copy.kind = DictKind::Plain);
        return Ok(Value::Dict(copy));
    }
    let dict = Shared::new(Dict::default());
    for pair in first_items(arguments)? {
        let [key, value] = items(&pair)?.try_into().map_err(|_| bad_value("dict", &pair))?;
        dict.insert(key, value)?;
    }
    Ok(Value::Dict(dict))
}
