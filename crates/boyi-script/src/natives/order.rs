//! `sorted`, `min` and `max`.

use std::cmp::Ordering;

use boyi_core::Result;

use super::define::{MANY, consuming, gathering, plain};
use crate::account::{Shared, afford, spend};
use crate::cursor::items;
use crate::fault::{Source, refused};
use crate::sequence::append;
use crate::show::bad_value;
use crate::value::{Function, Native, Value};

/// CPython sorts fewer items than this by insertion.
const SHORT: usize = 64;

pub static ORDER: &[Native] = &[
    consuming("builtin_sorted", 1, 1, |a| sorted(items(&a[0])?, |item| item).map(Value::list)),
    plain("native_sorted_by", 2, 2, |a| {
        let pairs: Vec<_> = items(&a[1])?.into_iter().zip(items(&a[0])?).collect();
        afford(2 * size_of_val(&pairs[..]))?;
        let pairs = sorted(pairs, |pair| &pair.0)?;
        Ok(Value::list(pairs.into_iter().map(|pair| pair.1).collect()))
    }),
    // The function that `cmp_to_key` has made this key of, or `None`.
    plain("native_comparison", 1, 1, |a| {
        if let Value::Function(key) = &a[0]
            && let Function { code: Some(code), cells, cache: None, .. } = &*key.get()
            && matches!(*code.source, Source::Library)
            && &*code.definition.name == "cmp_to_key"
            && let [Value::Cell(comparison)] = &cells[..]
        {
            return Ok(comparison.get().clone());
        }
        Ok(Value::None)
    }),
    gathering(
        plain("builtin_min", 1, MANY, |a| extreme("min", a, Ordering::Less)),
        |best, item| keep_extreme(best, item, Ordering::Less),
    ),
    gathering(
        plain("builtin_max", 1, MANY, |a| extreme("max", a, Ordering::Greater)),
        |best, item| keep_extreme(best, item, Ordering::Greater),
    ),
];

fn extreme(name: &str, arguments: &[Value], wanted: Ordering) -> Result<Value> {
    let listed = if let [only] = arguments { Some(items(only)?) } else { None };
    let all = listed.as_deref().unwrap_or(arguments);
    let mut best = all.first().ok_or_else(|| bad_value(name, &arguments[0]))?;
    for item in &all[1..] {
        if item.order(best, 0)? == Some(wanted) {
            best = item;
        }
    }
    Ok(best.clone())
}

/// Each item is compared as it comes, since its generator may go on to change it.
fn keep_extreme(best: &Shared<Vec<Value>>, item: Value, wanted: Ordering) -> Result<()> {
    if best.get().is_empty() {
        return append(best, item);
    }
    if item.order(&best.get()[0], 0)? == Some(wanted) {
        best.edit(|best| best[0] = item);
    }
    Ok(())
}

/// A stable sort. The standard one needs an order that is total and cannot fail.
fn sorted<T>(mut all: Vec<T>, key: fn(&T) -> &Value) -> Result<Vec<T>> {
    if all.iter().all(|item| key(item).small().is_some()) {
        spend(2 * all.len())?;
        all.sort_by_key(|item| key(item).small());
    } else if all.len() < SHORT {
        sort_by_insertion(&mut all, key)?;
    } else {
        all = merge_sorted(all, key)?;
    }
    Ok(all)
}

/// Sets have only a partial order, so the result depends on which pairs are compared.
/// These are the pairs of CPython 3.11.
fn sort_by_insertion<T>(all: &mut [T], key: fn(&T) -> &Value) -> Result<()> {
    let is_less = |a: &T, b: &T| key(a).order(key(b), 0).map(|it| it == Some(Ordering::Less));
    if all.len() < 2 {
        return Ok(());
    }
    let (falls, mut run) = (is_less(&all[1], &all[0])?, 2);
    while run < all.len() && is_less(&all[run], &all[run - 1])? == falls {
        run += 1;
    }
    if falls {
        all[..run].reverse();
    }
    for next in run..all.len() {
        let (mut low, mut high) = (0, next);
        while low < high {
            let middle = low.midpoint(high);
            if is_less(&all[next], &all[middle])? {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        all[low..=next].rotate_right(1);
    }
    Ok(())
}

fn merge_sorted<T>(mut all: Vec<T>, key: fn(&T) -> &Value) -> Result<Vec<T>> {
    if all.len() < 2 {
        return Ok(all);
    }
    let mut later = merge_sorted(all.split_off(all.len() / 2), key)?.into_iter().peekable();
    for item in merge_sorted(std::mem::take(&mut all), key)? {
        while let Some(next) = later.peek() {
            let order = key(next).order(key(&item), 0)?;
            if order.ok_or_else(|| refused("sorted([set, set, …])"))?.is_ge() {
                break;
            }
            all.extend(later.next());
        }
        all.push(item);
    }
    all.extend(later);
    Ok(all)
}
