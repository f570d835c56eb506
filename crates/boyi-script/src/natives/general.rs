//! Functions of any value, and those that serve the library itself.

use std::ptr::from_ref;
use std::sync::LazyLock;

use boyi_core::{Error, Result, msg};

use super::define::{MANY, no_method, plain};
use crate::account::{Shared, spend};
use crate::basics::{bad_types, clamped};
use crate::cursor::{iterate, length};
use crate::fault::{raised, refused};
use crate::hint::is_instance;
use crate::range::Range;
use crate::sequence::reversed;
use crate::show::bad_value;
use crate::value::{Cache, Dict, Native, Value};

pub static GENERAL: &[Native] = &[
    plain("builtin_object", 0, 0, |_| Ok(Value::Object(Shared::new(())))),
    plain("builtin_len", 1, 1, |a| {
        length(&a[0])?.map(Value::from).ok_or_else(|| bad_types("len", a))
    }),
    plain("builtin_bool", 0, 1, |a| Ok(a.first().is_some_and(Value::is_true).into())),
    plain("builtin_iter", 1, 1, |a| iterate(&a[0])),
    plain("builtin_reversed", 1, 1, |a| reversed(&a[0])),
    plain("builtin_isinstance", 2, 2, |a| is_instance(&a[0], &a[1], 0).map(Value::from)),
    plain("builtin_range", 1, 3, range),
    plain("native_require", 3, 3, |a| match a {
        [receiver, Value::Str(types), _] if receiver.is_one_of(&types.get()) => {
            Ok(receiver.clone())
        }
        _ => Err(no_method(&a[0], &a[2].text()?)),
    }),
    plain("native_argument", 3, 3, |a| match a {
        [argument, Value::Str(types), _] if argument.is_one_of(&types.get()) => {
            Ok(argument.clone())
        }
        _ => Err(bad_types(&a[2].text()?, [&a[0]])),
    }),
    plain("native_type", 1, 1, |a| Ok(Value::str(a[0].base_name()))),
    plain("native_exact_type", 1, 1, |a| Ok(Value::str(a[0].type_name()))),
    plain("native_is_bound", 1, 1, |a| {
        Ok(matches!(&a[0], Value::Function(function) if function.get().is_bound()).into())
    }),
    plain("native_same", 2, 2, |a| Ok(a[0].is(&a[1]).into())),
    // A generator that yields this has no item now, but can be asked again.
    plain("native_rest", 0, 0, |_| Ok(Value::Unbound)),
    plain("native_raise", 2, 2, |a| {
        let detail = match &a[1] {
            Value::None => String::new(),
            Value::Str(text) => text.get().clone(),
            other => other.shown(),
        };
        Err(raised(&a[0].text()?, &detail))
    }),
    plain("native_refuse", 1, 1, |a| Err(refused(&a[0].text()?))),
    plain("native_cache", 3, 3, |a| {
        let most = clamped(&a[1]).map(|most| usize::try_from(most).unwrap_or(usize::MAX));
        Ok(Cache { most, is_typed: a[2].is_true(), ..Cache::default() }.around(&a[0]))
    }),
    plain("method_cache_clear", 1, 1, |a| match &a[0] {
        Value::Function(function)
            if let Some(cache) = &function.get().cache
                && !cache.detects_cycles =>
        {
            cache.entries.edit(Dict::clear);
            Ok(Value::None)
        }
        // A cache that could keep nothing has been left out.
        Value::Function(_) | Value::Native(_) => Err(refused(".cache_clear")),
        other => Err(no_method(other, "cache_clear")),
    }),
    plain("sys_setrecursionlimit", 1, 1, |a| ignored_limit("setrecursionlimit", &a[0], 1)),
    plain("sys_set_int_max_str_digits", 1, 1, |a| {
        ignored_limit("set_int_max_str_digits", &a[0], 0)
    }),
    plain("class_NoneType", 0, 0, |_| Ok(Value::None)),
    // The type of a value, if it is one of the built-in ones.
    plain("native_class", 1, 1, |a| {
        static CLASSES: LazyLock<Vec<&Native>> =
            LazyLock::new(|| super::all().filter(|native| native.is_type()).collect());
        spend(10)?;
        let class = CLASSES.iter().find(|class| class.short_name() == a[0].type_name());
        Ok(class.map_or(Value::None, |class| Value::Native(class)))
    }),
    plain("native_is_of_class", 2, 2, |a| match a[1].class_name() {
        Some(_) => is_instance(&a[0], &a[1], 0).map(Value::from),
        None => Err(refused(&format!("case {}()", a[1].shown()))),
    }),
    // A number that no other living container has.
    plain("native_identity", 1, 1, |a| {
        let address = match &a[0] {
            Value::Tuple(items) | Value::List(items) => from_ref(&*items.get()).addr(),
            Value::Set(set) | Value::FrozenSet(set) => from_ref(&*set.get()).addr(),
            Value::Dict(dict) => from_ref(&*dict.get()).addr(),
            Value::Deque(deque) => from_ref(&*deque.get()).addr(),
            other => return Err(refused(&format!("deepcopy({})", other.type_name()))),
        };
        Ok(Value::Int(address as i64))
    }),
    plain("boyi_parts", 0, MANY, |a| Ok(Value::Parts(Shared::new(a.to_vec())))),
    plain("boyi_scored", 2, 2, |a| match clamped(&a[0]) {
        Some(_) => Ok(Value::Scored(Shared::new(a.to_vec()))),
        None => Err(bad_types("scored", a)),
    }),
];

/// boyi has limits of its own.
fn ignored_limit(function: &str, limit: &Value, least: i128) -> Result<Value> {
    match clamped(limit) {
        Some(number) if number >= least => Ok(Value::None),
        Some(_) => Err(bad_value(function, limit)),
        None => Err(bad_types(function, [limit])),
    }
}

fn range(arguments: &[Value]) -> Result<Value> {
    let mut bounds = [0, 0, 1];
    for (bound, value) in bounds[usize::from(arguments.len() == 1)..].iter_mut().zip(arguments) {
        *bound = clamped(value).ok_or_else(|| bad_types("range", arguments))?;
        if bound.abs() >> 120 != 0 {
            return Err(Error::limit(msg!("script-huge-integer", bits = 120u32)));
        }
    }
    match bounds {
        [_, _, 0] => Err(bad_value("range", &arguments[2])),
        [start, stop, step] => Ok(Value::Range(Shared::new(Range::new(start, stop, step)))),
    }
}
