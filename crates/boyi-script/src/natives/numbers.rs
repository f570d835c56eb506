//! Functions of integers.

use boyi_core::{Error, Result, msg};
use dashu_int::ops::{BitTest, Gcd, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::define::{MANY, consuming, plain};
use super::letters::is_decimal;
use crate::account::{pay_for_product, spend};
use crate::basics::bad_types;
use crate::cursor::items;
use crate::fault::refused;
use crate::float::truncated;
use crate::operator::Operator;
use crate::show::bad_value;
use crate::value::{Native, Value};

pub static NUMBERS: &[Native] = &[
    plain("builtin_abs", 1, 1, |a| match &a[0] {
        Value::Float(x) => Value::float(x.get().abs()),
        other => magnitude("abs", other).map(natural),
    }),
    plain("builtin_int", 0, 2, int),
    consuming("native_sum", 2, 2, |a| fold(Operator::Add, a[0].clone(), &items(&a[1])?)),
    // An argument of the named function that has to be an integer, with a bool as its number.
    plain("native_index", 2, 2, |a| match &a[0] {
        Value::Int(_) | Value::Big(_) => Ok(a[0].clone()),
        other => integer(&a[1].text()?, other).map(Value::from),
    }),
    consuming("helper_xor", 0, MANY, |a| match a {
        [only] if only.integer().is_none() => fold(Operator::Xor, Value::Int(0), &items(only)?),
        _ => fold(Operator::Xor, Value::Int(0), a),
    }),
    plain("method_bit_length", 1, 1, |a| {
        Ok(Value::Int(magnitude("bit_length", &a[0])?.bit_len() as i64))
    }),
    plain("method_bit_count", 1, 1, |a| {
        Ok(Value::Int(magnitude("bit_count", &a[0])?.count_ones() as i64))
    }),
    plain("math_gcd", 0, MANY, |a| {
        let mut common = UBig::ZERO;
        for value in a {
            let n = magnitude("gcd", value)?;
            pay_for_product(4 * n.bit_len(), 4 * common.bit_len())?;
            common = if n.is_zero() { common } else { common.gcd(n) };
        }
        Ok(natural(common))
    }),
    plain("math_isqrt", 1, 1, |a| {
        let n = UBig::try_from(integer("isqrt", &a[0])?).map_err(|_| bad_value("isqrt", &a[0]))?;
        pay_for_product(n.bit_len() / 2, n.bit_len() / 2)?;
        Ok(natural(n.sqrt()))
    }),
    plain("native_unproved_prime", 1, 1, |a| {
        Err(Error::limit(msg!("script-unproved-prime", value = a[0].shown())))
    }),
    plain("native_digits", 2, 2, |a| {
        let n = magnitude("format", &a[0])?;
        pay_for_product(n.bit_len(), n.bit_len())?;
        Ok(Value::str(n.in_radix(a[1].small().unwrap_or(10).clamp(2, 36) as _).to_string()))
    }),
];

fn natural(n: UBig) -> Value {
    IBig::from(n).into()
}

fn integer(function: &str, value: &Value) -> Result<IBig> {
    value.visit(0)?;
    value.integer().ok_or_else(|| bad_types(function, [value]))
}

fn magnitude(function: &str, value: &Value) -> Result<UBig> {
    integer(function, value).map(UnsignedAbs::unsigned_abs)
}

fn fold(operator: Operator, start: Value, all: &[Value]) -> Result<Value> {
    all.iter().try_fold(start, |total, item| spend(1).and_then(|()| operator.apply(&total, item)))
}

fn int(arguments: &[Value]) -> Result<Value> {
    let (text, base) = match arguments {
        [] => return Ok(Value::Int(0)),
        [Value::Str(text)] => (text.get(), 10),
        [Value::Str(text), Value::Int(base @ (0 | 2..=36))] => (text.get(), *base as u32),
        [Value::Str(_), base @ Value::Int(_)] => return Err(bad_value("int", base)),
        [Value::Float(x)] => return truncated(x.get()),
        [number] => return integer("int", number).map(Value::from),
        _ => return Err(bad_types("int", arguments)),
    };
    pay_for_product(4 * text.len(), 4 * text.len())?;
    if let Some(digit) = text.chars().find(|&it| !it.is_ascii() && is_decimal(it)) {
        return Err(refused(&format!("int('{digit}')")));
    }
    let text = text.trim().to_ascii_lowercase();
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(&text);
    let prefixed = [("0b", 2), ("0o", 8), ("0x", 16)].into_iter().find_map(|(prefix, own)| {
        let digits = unsigned.strip_prefix(prefix).filter(|_| base == 0 || base == own)?;
        Some((digits.strip_prefix('_').unwrap_or(digits), own))
    });
    let has_stray_zero = base == 0
        && prefixed.is_none()
        && unsigned.starts_with('0')
        && unsigned.contains(|it| it != '0' && it != '_');
    let (digits, base) = prefixed.unwrap_or((unsigned, if base == 0 { 10 } else { base }));
    let is_sound =
        digits.split('_').all(|group| !group.is_empty() && group.chars().all(|c| c.is_digit(base)));
    let n = IBig::from_str_radix(digits, base).ok().filter(|_| is_sound && !has_stray_zero);
    let n = n.ok_or_else(|| bad_value("int", &arguments[0]))?;
    Ok(if text.starts_with('-') { -n } else { n }.into())
}
