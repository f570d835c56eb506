//! How a `collections.Counter` compares and is shown. A count that is missing is 0.

use std::cmp::{Ordering, Reverse};

use boyi_core::Result;

use crate::account::spend;
use crate::fault::refused;
use crate::value::{Dict, DictKind, Value};

impl Value {
    pub fn is_counter(&self) -> bool {
        matches!(self, Self::Dict(dict) if matches!(dict.get().kind, DictKind::Counter))
    }
}

/// Whether the two counts of every key pass a test.
pub fn all_counts(
    a: &Dict,
    b: &Dict,
    mut test: impl FnMut(&Value, &Value) -> Result<bool>,
) -> Result<bool> {
    let count = |dict: &Dict, key| dict.lookup(key).map(|found| found.unwrap_or(Value::Int(0)));
    for (key, _) in a.pairs().chain(b.pairs()) {
        spend(4)?;
        if !test(&count(a, key)?, &count(b, key)?)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// The order of two multisets, or `None` if neither holds the other.
pub fn order(a: &Dict, b: &Dict, depth: usize) -> Result<Option<Ordering>> {
    let mut overall = Ordering::Equal;
    let is_ordered = all_counts(a, b, |a, b| {
        let Some(own) = a.order(b, depth + 1)? else { return Ok(false) };
        overall = overall.then(own);
        Ok(own.is_eq() || own == overall)
    })?;
    Ok(is_ordered.then_some(overall))
}

/// The keys, with the most common first.
pub fn keys_as_shown(counter: &Dict) -> Result<Vec<Value>> {
    let mut pairs = Vec::new();
    for (key, count) in counter.pairs() {
        spend(4)?;
        pairs.push((count.small().ok_or_else(|| refused("str(Counter)"))?, key.clone()));
    }
    pairs.sort_by_key(|pair| Reverse(pair.0));
    Ok(pairs.into_iter().map(|pair| pair.1).collect())
}
