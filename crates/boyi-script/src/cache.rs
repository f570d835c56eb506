//! `functools.cache` and `lru_cache`, and the memory of a formula that calls itself.

use boyi_core::{Error, Result, abridged, msg};

use crate::account::Shared;
use crate::code::Code;
use crate::sequence::get_item;
use crate::tree::Name;
use crate::value::{Cache, Function, Value};

/// One call of a rule by the solver, which may ask about a position more than once.
#[derive(Clone, Copy, Default)]
pub struct Occasion {
    /// A hash of the function and the position.
    pub question: u64,
    pub serial: u64,
}

impl Cache {
    pub fn around(self, function: &Value) -> Value {
        let Value::Function(plain) = function else { return function.clone() };
        Value::Function(Shared::new(Function { cache: Some(self), ..plain.get().clone() }))
    }

    /// Calls share an entry only if they spell their arguments in the same way.
    pub fn key(&self, arguments: &[Value], keywords: &[Name]) -> Value {
        if let [only @ (Value::Int(_) | Value::Big(_) | Value::Str(_))] = arguments
            && keywords.is_empty()
            && !self.detects_cycles
        {
            return only.clone();
        }
        let mut key = arguments.to_vec();
        if self.is_typed {
            key.extend(arguments.iter().map(|argument| Value::str(argument.type_name())));
        }
        if keywords.is_empty() {
            return Value::tuple(key);
        }
        key.extend(keywords.iter().map(|name| Value::str(&**name)));
        // No call without keywords has a key of this type.
        Value::Parts(Shared::new(key))
    }

    /// The value of an earlier call of `function`.
    pub fn recall(&self, key: &Value, function: &Code, now: Occasion) -> Result<Option<Value>> {
        let known = self.entries.get().lookup(key)?;
        match known {
            None if self.detects_cycles => {
                self.entries.insert(key.clone(), Value::Unbound).map(|()| None)
            }
            None => Ok(None),
            Some(Value::Unbound) => {
                let arguments = key.shown().replace(",)", ")");
                Err(Error::input(msg!("script-circular", arguments = arguments)))
            }
            Some(Value::Cell(mark)) => {
                let then = |at| get_item(&mark.get(), &Value::Int(at)).map(|word| word.small());
                let is_same_question = then(0)? == Some(now.question as i64);
                if is_same_question && then(1)? != Some(now.serial as i64) {
                    return Ok(None);
                }
                let error =
                    Error::input(msg!("script-cached-iterator", name = abridged(function.name())));
                Err(error.with_hint(msg!("script-cached-iterator-hint")))
            }
            Some(value) => {
                if self.most.is_some()
                    && let Some((first_key, _)) = self.entries.remove(key)?
                {
                    self.entries.insert(first_key, value.clone())?;
                }
                Ok(Some(value))
            }
        }
    }

    /// An iterator would be spent when it is recalled, so only its occasion is kept, in a cell.
    pub fn remember(&self, key: &Value, value: &Value, now: Occasion) -> Result<()> {
        let mut kept = value.clone();
        if matches!(value, Value::Generator(_) | Value::Cursor(_)) {
            let pair = vec![Value::Int(now.question as i64), Value::Int(now.serial as i64)];
            kept = Value::Cell(Shared::new(Value::tuple(pair)));
        }
        self.entries.insert(key.clone(), kept)?;
        if self.most.is_some_and(|most| self.entries.get().len() > most) {
            let oldest = self.entries.get().pairs().next().map(|(key, _)| key.clone());
            self.entries.remove(&oldest.unwrap_or_default())?;
        }
        Ok(())
    }
}
