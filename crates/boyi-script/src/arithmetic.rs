//! What the operators and the comparisons do to values.

use boyi_core::Result;
use dashu_int::IBig;
use dashu_int::ops::{BitTest, DivRem};

use crate::account::{afford, pay_for_product, spend};
use crate::basics::{bad_types, clamped, like};
use crate::compare::contains;
use crate::cursor::items;
use crate::fault::{refused, zero_division};
use crate::hint::union;
use crate::operator::{Comparison, Operator, Unary};
use crate::show::bad_value;
use crate::value::Value;

impl Operator {
    #[inline]
    pub fn apply(self, a: &Value, b: &Value) -> Result<Value> {
        if let (Value::Int(a), Value::Int(b)) = (a, b)
            && let Some(result) = self.on_words(*a, *b)
        {
            return Ok(Value::Int(result));
        }
        self.on_objects(a, b)
    }

    /// `a op= b`, which changes a list or a set itself.
    pub fn apply_in_place(self, a: &Value, b: &Value) -> Result<Value> {
        match (self, a, b) {
            (Self::Add, Value::List(list), _) => {
                let more = items(b)?;
                list.edit(|list| list.extend(more));
            }
            (_, Value::Set(set), Value::Set(other) | Value::FrozenSet(other))
                if self.is_of_sets() =>
            {
                set.combine_in_place(self, other)?;
            }
            _ => match (a, self.apply(a, b)?) {
                (Value::List(old), Value::List(new)) => old.edit(|old| old.clone_from(&new.get())),
                (_, result) => return Ok(result),
            },
        }
        Ok(a.clone())
    }

    fn on_objects(self, first: &Value, second: &Value) -> Result<Value> {
        use Value::{Dict, False, FrozenSet, List, Set, Str, True, Tuple};
        if self.gives_float(first, second) {
            return self.on_floats(first, second);
        }
        if clamped(first).and(clamped(second)).is_some()
            && let (Some(a), Some(b)) = (first.integer(), second.integer())
        {
            let result = self.on_integers(&a, &b)?;
            let is_logic = matches!(
                (self, first, second),
                (Self::And | Self::Or | Self::Xor, True | False, True | False)
            );
            return Ok(if is_logic { result.is_one().into() } else { result.into() });
        }
        // Code with no jump and no call could otherwise build any number of middling values.
        spend(0)?;
        match (self, first, second) {
            (Self::Add, Str(a), Str(b)) => {
                afford(a.get().len() + b.get().len())?;
                Ok(Value::str([a.get().as_str(), b.get().as_str()].concat()))
            }
            (Self::Add, Tuple(a), Tuple(b)) | (Self::Add, List(a), List(b)) => {
                afford((a.get().len() + b.get().len()) * size_of::<Value>())?;
                Ok(like(first, [a.get().as_slice(), b.get().as_slice()].concat()))
            }
            (Self::Mul, repeated @ (Str(_) | Tuple(_) | List(_)), times)
            | (Self::Mul, times, repeated @ (Str(_) | Tuple(_) | List(_))) => {
                repeat(repeated, times)
            }
            (_, Set(a) | FrozenSet(a), Set(b) | FrozenSet(b)) if self.is_of_sets() => {
                let set = a.combine(self, b)?;
                Ok(if matches!(first, Set(_)) { Set(set) } else { FrozenSet(set) })
            }
            (Self::Or, Dict(a), Dict(b)) => a.merged(b).map(Dict),
            (Self::Or, ..) if let Some(either) = union(first, second) => either,
            _ => Err(bad_types(self.symbol(), [first, second])),
        }
    }

    /// It refuses what would give a float.
    pub fn on_integers(self, a: &IBig, b: &IBig) -> Result<IBig> {
        let (a_bits, b_bits) = (a.bit_len(), b.bit_len());
        let amount = usize::try_from(b).unwrap_or(usize::MAX);
        spend(2 + (a_bits + b_bits) / 256)?;
        Ok(match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::And => a & b,
            Self::Or => a | b,
            Self::Xor => a ^ b,
            Self::Mul => {
                pay_for_product(a_bits, b_bits)?;
                a * b
            }
            Self::FloorDiv | Self::Mod => {
                if b.is_zero() {
                    return Err(zero_division());
                }
                pay_for_product(a_bits.saturating_sub(b_bits), b_bits)?;
                let (mut quotient, mut remainder) = a.div_rem(b);
                if !remainder.is_zero() && remainder.sign() != b.sign() {
                    quotient -= 1;
                    remainder += b;
                }
                if self == Self::Mod { remainder } else { quotient }
            }
            Self::Div => return Err(refused("/")),
            Self::Pow if *b < IBig::ZERO => return Err(refused("**")),
            Self::Pow if b.is_zero() => IBig::ONE,
            Self::Pow if (IBig::NEG_ONE..=IBig::ONE).contains(a) => {
                a.pow(2 - usize::from(b.bit(0)))
            }
            Self::Pow => {
                let half = a_bits.saturating_mul(amount) / 2;
                pay_for_product(half, half)?;
                a.pow(amount)
            }
            Self::Shl | Self::Shr if *b < IBig::ZERO => {
                return Err(bad_value(self.symbol(), &b.clone().into()));
            }
            Self::Shl if a.is_zero() => IBig::ZERO,
            Self::Shl => {
                pay_for_product(a_bits.saturating_add(amount), 0)?;
                a << amount
            }
            // A negative number rounds down, and its complement is not negative.
            Self::Shr if *a < IBig::ZERO => !(!a >> amount.min(a_bits + 1)),
            Self::Shr => a >> amount.min(a_bits + 1),
        })
    }
}

impl Unary {
    pub fn apply(self, operand: &Value) -> Result<Value> {
        let (first, operator) = self.as_binary();
        match (self, operand) {
            (Self::Minus, Value::Float(x)) => Value::float(-x.get()),
            (Self::Plus, Value::Float(_)) => Ok(operand.clone()),
            _ if clamped(operand).is_some() => operator.apply(&Value::Int(first), operand),
            _ => Err(bad_types(self.symbol(), [operand])),
        }
    }
}

fn repeat(repeated: &Value, times: &Value) -> Result<Value> {
    let times = clamped(times).ok_or_else(|| bad_types("*", [repeated, times]))?;
    let times = usize::try_from(times.max(0)).unwrap_or(usize::MAX);
    if let Value::Str(text) = repeated {
        afford(text.get().len().saturating_mul(times))?;
        return Ok(Value::str(text.get().repeat(times)));
    }
    let once = items(repeated)?;
    let length = once.len().saturating_mul(times);
    afford(length.saturating_mul(size_of::<Value>()))?;
    let mut all = Vec::with_capacity(length);
    all.extend(once.iter().cycle().take(length).cloned());
    Ok(like(repeated, all))
}

impl Comparison {
    #[inline]
    pub fn holds(self, a: &Value, b: &Value) -> Result<bool> {
        let order = || match (a, b) {
            (Value::Int(a), Value::Int(b)) => Ok(Some(a.cmp(b))),
            _ => a.order(b, 0),
        };
        Ok(match self {
            Self::Eq => a.equals(b, 0)?,
            Self::Ne => !a.equals(b, 0)?,
            Self::Lt => order()?.is_some_and(|order| order.is_lt()),
            Self::Le => order()?.is_some_and(|order| order.is_le()),
            Self::Gt => order()?.is_some_and(|order| order.is_gt()),
            Self::Ge => order()?.is_some_and(|order| order.is_ge()),
            Self::Is => a.is_identical(b)?,
            Self::IsNot => !a.is_identical(b)?,
            Self::In => contains(b, a)?,
            Self::NotIn => !contains(b, a)?,
        })
    }
}
