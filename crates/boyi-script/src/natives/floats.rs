//! Functions that take or give floats. Logarithms and `exp` come from the C library, as in CPython.

use boyi_core::Result;
use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::define::{no_method, plain};
use super::letters::is_decimal;
use crate::account::{pay_for_product, spend};
use crate::basics::{bad_types, clamped};
use crate::fault::{refused, zero_division};
use crate::float::{nearest_integer, overflow, power, quotient, scaled, split, truncated};
use crate::show::bad_value;
use crate::value::{Native, Value};

pub static FLOATS: &[Native] = &[
    plain("builtin_float", 0, 1, |a| match a {
        [] => Value::float(0.0),
        [text @ Value::Str(_)] => parsed(text),
        _ => Value::float(a[0].to_float("float")?),
    }),
    plain("builtin_round", 1, 2, |a| match a {
        [_] | [_, Value::None] => whole("round", &a[0], f64::round_ties_even),
        _ => rounded(&a[0], clamped(&a[1]).ok_or_else(|| bad_types("round", a))?),
    }),
    plain("math_floor", 1, 1, |a| whole("floor", &a[0], f64::floor)),
    plain("math_ceil", 1, 1, |a| whole("ceil", &a[0], f64::ceil)),
    plain("math_trunc", 1, 1, |a| whole("trunc", &a[0], f64::trunc)),
    plain("math_fabs", 1, 1, |a| Value::float(a[0].to_float("fabs")?.abs())),
    plain("math_isinf", 1, 1, |a| Ok(a[0].to_float("isinf")?.is_infinite().into())),
    plain("math_isfinite", 1, 1, |a| Ok(a[0].to_float("isfinite")?.is_finite().into())),
    plain("math_isnan", 1, 1, |a| Ok(a[0].to_float("isnan")?.is_nan().into())),
    plain("math_sqrt", 1, 1, |a| match a[0].to_float("sqrt")? {
        x if x < 0.0 => Err(bad_value("sqrt", &a[0])),
        x => Value::float(x.sqrt()),
    }),
    plain("math_exp", 1, 1, |a| {
        let x = a[0].to_float("exp")?;
        if x.is_finite() && x.exp().is_infinite() { Err(overflow()) } else { Value::float(x.exp()) }
    }),
    plain("math_pow", 2, 2, |a| {
        let (base, exponent) = (a[0].to_float("pow")?, a[1].to_float("pow")?);
        if base == 0.0 && exponent < 0.0 && exponent.is_finite() {
            return Err(bad_value("pow", &a[0]));
        }
        Value::float(power(base, exponent)?.ok_or_else(|| bad_value("pow", &a[0]))?)
    }),
    plain("math_log2", 1, 1, |a| Value::float(logarithm("log2", &a[0], f64::log2)?)),
    plain("math_log10", 1, 1, |a| Value::float(logarithm("log10", &a[0], f64::log10)?)),
    plain("math_log", 1, 2, |a| {
        let natural = logarithm("log", &a[0], f64::ln)?;
        let Some(base) = a.get(1) else { return Value::float(natural) };
        let unit = logarithm("log", base, f64::ln)?;
        if unit == 0.0 { Err(zero_division()) } else { Value::float(natural / unit) }
    }),
    // A number with so many digits after the point.
    plain("native_fixed", 2, 2, |a| {
        let Some(places @ 0..=1100) = a[1].small() else {
            return Err(refused(&format!(".{}f", a[1].shown())));
        };
        spend(100 + places as usize)?;
        Ok(Value::str(format!("{:.*}", places as usize, a[0].to_float("format")?)))
    }),
    plain("method_is_integer", 1, 1, |a| match &a[0] {
        Value::Float(x) => Ok((x.get().fract() == 0.0).into()),
        number if number.is_number() => Ok(Value::True),
        other => Err(no_method(other, "is_integer")),
    }),
];

/// An integer as it is, and a float as `round` makes it one.
fn whole(function: &str, value: &Value, round: fn(f64) -> f64) -> Result<Value> {
    match value {
        Value::Float(x) => truncated(round(x.get())),
        Value::Big(_) => Ok(value.clone()),
        _ => value.small().map(Value::Int).ok_or_else(|| bad_types(function, [value])),
    }
}

fn logarithm(function: &str, value: &Value, log: fn(f64) -> f64) -> Result<f64> {
    if let Value::Big(n) = value
        && value.to_float(function).is_err()
    {
        let n = n.get();
        if *n < IBig::ZERO {
            return Err(bad_value(function, value));
        }
        // It is too large for a float, so it is taken as m · 2^e with 1/2 ≤ m < 1.
        let mut exponent = n.bit_len();
        let mut mantissa = quotient(&n, &(IBig::ONE << exponent))?;
        if mantissa == 1.0 {
            (mantissa, exponent) = (0.5, exponent + 1);
        }
        return Ok(log(mantissa) + log(2.0) * exponent as f64);
    }
    let x = value.to_float(function)?;
    if x > 0.0 { Ok(log(x)) } else { Err(bad_value(function, value)) }
}

/// `round(value, places)`, which rounds the exact value in decimal.
fn rounded(value: &Value, places: i128) -> Result<Value> {
    // No float changes at a later place, and all are 0 at an earlier one.
    const MOST_PLACES: i128 = 400;
    let ten_to = |exponent: i128| UBig::from(10u8).pow(exponent.max(0) as usize);
    if let Value::Float(x) = value {
        let (x, places) = (x.get(), places.clamp(-MOST_PLACES, MOST_PLACES));
        if x.is_infinite() {
            return Ok(value.clone());
        }
        spend(40 + places.unsigned_abs() as usize)?;
        let ((mantissa, exponent), up, down) = (split(x), ten_to(places), ten_to(-places));
        let (above, below) = scaled(&(&up * mantissa), &down, exponent);
        let digits = nearest_integer(&above, &below);
        return Value::float(quotient(&(digits * down).into(), &up.into())?.copysign(x));
    }
    let n = value.integer().ok_or_else(|| bad_types("round", [value]))?;
    pay_for_product(n.bit_len() / 2, n.bit_len() / 2)?;
    // A number has at most a digit for every three bits, and one more.
    let unit = ten_to((-places).min(n.bit_len() as i128 / 3 + 2));
    let magnitude = nearest_integer(&(&n).unsigned_abs(), &unit) * unit;
    Ok(IBig::from_parts(n.sign(), magnitude).into())
}

fn parsed(value: &Value) -> Result<Value> {
    let text = value.text()?;
    spend(text.len())?;
    if let Some(digit) = text.chars().find(|&it| !it.is_ascii() && is_decimal(it)) {
        return Err(refused(&format!("float('{digit}')")));
    }
    let is_digit = |it: char| it.is_ascii_digit();
    for (at, _) in text.match_indices('_') {
        if !text[..at].ends_with(is_digit) || !text[at + 1..].starts_with(is_digit) {
            return Err(bad_value("float", value));
        }
    }
    Value::float(text.trim().replace('_', "").parse().map_err(|_| bad_value("float", value))?)
}
