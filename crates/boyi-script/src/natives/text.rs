//! Functions of strings.

use std::cell::Ref;

use boyi_core::Result;

use super::define::{consuming, no_method, plain};
use crate::account::{afford, spend};
use crate::basics::{bad_types, clamped};
use crate::cursor::items;
use crate::show::bad_value;
use crate::value::{Native, Value};

pub static TEXT: &[Native] = &[
    plain("builtin_str", 0, 1, |a| {
        a.first().map_or(Ok(String::new()), Value::text).map(Value::str)
    }),
    plain("builtin_repr", 1, 1, |a| a[0].repr().map(Value::str)),
    plain("native_text", 1, 1, |a| match &a[0] {
        Value::Str(_) => Ok(a[0].clone()),
        other => Ok(Value::str(other.shown())),
    }),
    plain("native_shown", 1, 1, |a| Ok(Value::str(a[0].shown()))),
    plain("builtin_ord", 1, 1, |a| {
        let symbol: char = text("ord", &a[0])?.parse().map_err(|_| bad_types("ord", a))?;
        Ok(Value::Int(u32::from(symbol).into()))
    }),
    plain("builtin_chr", 1, 1, |a| {
        let code = a[0].integer().ok_or_else(|| bad_types("chr", a))?;
        let symbol = u32::try_from(code).ok().and_then(char::from_u32);
        symbol.map(Value::str).ok_or_else(|| bad_value("chr", &a[0]))
    }),
    consuming("method_join", 2, 2, |a| {
        let (separator, mut joined) = (receiver("join", a)?, String::new());
        for (nth, piece) in items(&a[1])?.iter().enumerate() {
            let pieces = [if nth > 0 { separator.as_str() } else { "" }, &text("join", piece)?];
            let length = joined.len() + pieces[0].len() + pieces[1].len();
            if length > joined.capacity() {
                afford(2 * length)?;
            }
            joined.extend(pieces);
        }
        Ok(Value::str(joined))
    }),
    plain("method_replace", 3, 4, |a| {
        let (whole, old, new) =
            (receiver("replace", a)?, text("replace", &a[1])?, text("replace", &a[2])?);
        let most =
            a.get(3).map_or(Some(-1), Value::small).ok_or_else(|| bad_types("replace", a))?;
        let count = whole.matches(old.as_str()).take(most.try_into().unwrap_or(usize::MAX)).count();
        afford(count.saturating_mul(new.len()).saturating_add(whole.len()))?;
        Ok(Value::str(whole.replacen(old.as_str(), &new, count)))
    }),
    plain("method_find", 2, 4, |a| find("find", a, |whole, part| whole.find(part))),
    plain("method_rfind", 2, 4, |a| find("rfind", a, |whole, part| whole.rfind(part))),
    plain("method_startswith", 2, 4, |a| {
        has_end("startswith", a, |whole, part| whole.starts_with(part))
    }),
    plain("method_endswith", 2, 4, |a| has_end("endswith", a, |whole, part| whole.ends_with(part))),
    plain("method_strip", 1, 2, |a| strip("strip", a, true, true)),
    plain("method_lstrip", 1, 2, |a| strip("lstrip", a, true, false)),
    plain("method_rstrip", 1, 2, |a| strip("rstrip", a, false, true)),
    plain("method_count", 2, 4, |a| {
        let mut count = 0;
        match a {
            [Value::Str(_), part, bounds @ ..] => {
                let (whole, part) = (receiver("count", a)?, text("count", part)?);
                if let Some((_, inside)) = window("count", &whole, bounds)? {
                    count = inside.matches(part.as_str()).count();
                }
            }
            [Value::Tuple(_) | Value::List(_) | Value::Range(_) | Value::Deque(_), wanted] => {
                for item in items(&a[0])? {
                    count += usize::from(item.equals(wanted, 0)?);
                }
            }
            [_, _] => return Err(no_method(&a[0], "count")),
            _ => return Err(bad_types("count", a)),
        }
        Ok(Value::Int(count as i64))
    }),
];

/// The characters from a start to an end, and that start. It is nothing if it lies after the end.
fn window<'a>(method: &str, whole: &'a str, bounds: &[Value]) -> Result<Option<(usize, &'a str)>> {
    if bounds.is_empty() {
        return Ok(Some((0, whole)));
    }
    let length = whole.chars().count() as i128;
    let bound = |nth: usize, default| match bounds.get(nth) {
        None | Some(Value::None) => Ok(default),
        Some(value) => clamped(value)
            .map(|at| if at < 0 { (at + length).max(0) } else { at })
            .ok_or_else(|| bad_types(method, [value])),
    };
    let (start, end) = (bound(0, 0)?, bound(1, length)?.min(length));
    let byte = |at: i128| whole.char_indices().nth(at as usize).map_or(whole.len(), |it| it.0);
    Ok((start <= end).then(|| (start as usize, &whole[byte(start)..byte(end)])))
}

fn find(
    method: &str,
    arguments: &[Value],
    search: fn(&str, &str) -> Option<usize>,
) -> Result<Value> {
    let (whole, part) = (receiver(method, arguments)?, text(method, &arguments[1])?);
    let found = window(method, &whole, &arguments[2..])?
        .and_then(|(start, inside)| Some(start + inside[..search(inside, &part)?].chars().count()));
    Ok(Value::Int(found.map_or(-1, |at| at as i64)))
}

fn has_end(method: &str, arguments: &[Value], test: fn(&str, &str) -> bool) -> Result<Value> {
    let whole = receiver(method, arguments)?;
    let window = window(method, &whole, &arguments[2..])?;
    let parts = match &arguments[1] {
        Value::Tuple(_) => items(&arguments[1])?,
        one => vec![one.clone()],
    };
    for part in &parts {
        let part = text(method, part)?;
        if window.is_some_and(|(_, inside)| test(inside, &part)) {
            return Ok(Value::True);
        }
    }
    Ok(Value::False)
}

fn strip(method: &str, arguments: &[Value], at_start: bool, at_end: bool) -> Result<Value> {
    let whole = receiver(method, arguments)?;
    let symbols = match arguments.get(1) {
        None | Some(Value::None) => None,
        Some(symbols) => Some(text(method, symbols)?),
    };
    spend(whole.len().saturating_mul(symbols.as_ref().map_or(0, |all| all.len())) / 256)?;
    let goes = |it: char| symbols.as_ref().map_or(is_space(it), |all| all.contains(it));
    let rest = if at_start { whole.trim_start_matches(goes) } else { &whole };
    Ok(Value::str(if at_end { rest.trim_end_matches(goes) } else { rest }))
}

fn text<'a>(function: &str, value: &'a Value) -> Result<Ref<'a, String>> {
    let Value::Str(text) = value else { return Err(bad_types(function, [value])) };
    spend(1 + text.get().len() / 8)?;
    Ok(text.get())
}

pub fn receiver<'a>(method: &str, arguments: &'a [Value]) -> Result<Ref<'a, String>> {
    match &arguments[0] {
        value @ Value::Str(_) => text(method, value),
        other => Err(no_method(other, method)),
    }
}

pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || ('\x1c'..='\x1f').contains(&symbol)
}
