//! Copies what the top level has built into the heap.

use super::heap::{DEEPEST, Heap};
use super::word::{Type, Word};
use crate::cursor::{items, length};
use crate::value::{DictKind, Value};

const MOST_ITEMS: i128 = 1 << 19;

/// The containers that were copied, and their counts of edits then.
#[derive(Default)]
pub struct Watched(Vec<(Value, u64)>);

fn edits(container: &Value) -> Option<u64> {
    match container {
        Value::List(list) => Some(list.edits()),
        Value::Set(set) => Some(set.edits()),
        Value::Dict(dict) => Some(dict.edits()),
        _ => None,
    }
}

impl Watched {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn has_changed(&self) -> bool {
        self.0.iter().any(|(container, before)| edits(container) != Some(*before))
    }
}

impl Heap {
    pub fn constant(&mut self, value: &Value, watched: &mut Watched, depth: usize) -> Option<Word> {
        let kind = match value {
            Value::None => return Some(Word::NONE),
            Value::True | Value::False => return Some(Word::bool(value.is_true())),
            Value::Int(n) => return Word::int(*n),
            Value::Str(text) => return self.string(text.get().as_bytes()),
            Value::Tuple(_) => Type::Tuple,
            Value::Range(_) => Type::Range,
            Value::List(_) => Type::List,
            Value::Set(_) => Type::Set,
            Value::FrozenSet(_) => Type::FrozenSet,
            Value::Dict(dict) if matches!(dict.get().kind, DictKind::Plain) => Type::Dict,
            _ => return None,
        };
        length(value).ok()?.filter(|&length| length <= MOST_ITEMS && depth < DEEPEST)?;
        watched.0.extend(edits(value).map(|edits| (value.clone(), edits)));
        let mark = self.pending.len();
        for item in items(value).ok()? {
            let item = self.constant(&item, watched, depth + 1)?;
            self.push_pending(item).and(self.spend(8))?;
        }
        if kind <= Type::List {
            return self.collect(kind, mark);
        }
        let order = self.collect(Type::Tuple, mark)?;
        let set = self.set_of(kind, order)?;
        let container = &mut self.containers[set.start()];
        (container.history, container.order) = (None, Some(order));
        if let Value::Dict(dict) = value {
            self.words.resize(self.contents(set).end + order.span().len(), Word::NONE);
            for (at, (_, value)) in order.span().zip(dict.get().pairs()) {
                let place = self.search(set, self.words[at])?.ok()? + order.span().len();
                self.words[place] = self.constant(value, watched, depth + 1)?;
            }
        }
        Some(set)
    }
}
