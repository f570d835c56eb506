//! Floats: their arithmetic, and how they meet integers of any size.
//!
//! No value is ever a NaN, whose place in a container depends on which object it is. So floats
//! have a total order. Powers come from the C library, as those of CPython do.

use std::cmp::Ordering;

use boyi_core::{Error, Result, msg};
use dashu_int::ops::{BitTest, DivRem, UnsignedAbs};
use dashu_int::{IBig, Sign, UBig};

use crate::account::spend;
use crate::basics::bad_types;
use crate::fault::{raised, refused, zero_division};
use crate::operator::Operator;
use crate::value::{Float, Value};

/// The bits of a float after its leading one.
const FRACTION: i64 = 52;
/// The least positive float is 2 to this power.
const LEAST_EXPONENT: i64 = -1074;

impl Float {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

impl Value {
    pub fn float(x: f64) -> Result<Self> {
        if x.is_nan() { Err(refused("nan")) } else { Ok(Self::Float(Float(x.to_bits()))) }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Int(_) | Self::Big(_) | Self::Float(_) | Self::True | Self::False)
    }

    /// The nearest float, as an argument of `operation`.
    pub fn to_float(&self, operation: &str) -> Result<f64> {
        match self {
            Self::Float(x) => Ok(x.get()),
            Self::Big(n) => quotient(&n.get(), &IBig::ONE),
            _ => self.small().map(|n| n as f64).ok_or_else(|| bad_types(operation, [self])),
        }
    }
}

pub fn overflow() -> Error {
    Error::input(msg!("script-float-overflow"))
}

/// `(m, e)` with |x| = m · 2^e, for a finite x.
pub fn split(x: f64) -> (u64, i64) {
    let fraction = x.to_bits() & ((1 << FRACTION) - 1);
    match (x.abs().to_bits() >> FRACTION) as i64 {
        0 => (fraction, LEAST_EXPONENT),
        biased => (fraction | 1 << FRACTION, LEAST_EXPONENT + biased - 1),
    }
}

/// `x` without its fraction.
pub fn truncated(x: f64) -> Result<Value> {
    if x.is_infinite() {
        return Err(raised("OverflowError", "int(inf)"));
    }
    if x.abs() < (1u64 << 63) as f64 {
        return Ok(Value::Int(x as i64));
    }
    let (mantissa, exponent) = split(x);
    let magnitude = IBig::from(mantissa) << exponent as usize;
    Ok(if x < 0.0 { -magnitude } else { magnitude }.into())
}

/// The fraction `a / b`, times 2 to a power.
pub fn scaled(a: &UBig, b: &UBig, exponent: i64) -> (UBig, UBig) {
    let shift = exponent.unsigned_abs() as usize;
    if exponent < 0 { (a.clone(), b << shift) } else { (a << shift, b.clone()) }
}

/// The integer nearest to `a / b`, and the even one of two.
pub fn nearest_integer(a: &UBig, b: &UBig) -> UBig {
    let (whole, rest) = a.div_rem(b);
    match (rest << 1).cmp(b) {
        Ordering::Less => whole,
        Ordering::Equal if !whole.bit(0) => whole,
        _ => whole + 1u8,
    }
}

/// The float nearest to `a / b`, with one rounding only.
pub fn quotient(a: &IBig, b: &IBig) -> Result<f64> {
    if b.is_zero() {
        return Err(zero_division());
    }
    let sign = if a.sign() == b.sign() { 1.0 } else { -1.0 };
    if a.is_zero() {
        return Ok(sign * 0.0);
    }
    let (a, b) = (a.unsigned_abs(), b.unsigned_abs());
    spend(20 + (a.bit_len() + b.bit_len()) / 64)?;
    // The leading bit of the quotient has this exponent, or the one below.
    let mut leading = a.bit_len() as i64 - b.bit_len() as i64;
    if leading > i64::from(f64::MAX_EXP) {
        return Err(overflow());
    }
    let (above, below) = scaled(&a, &b, -leading);
    if above < below {
        leading -= 1;
    }
    let last = (leading - FRACTION).max(LEAST_EXPONENT);
    let (above, below) = scaled(&a, &b, -last);
    let mantissa = u64::try_from(nearest_integer(&above, &below)).map_err(|_| overflow())?;
    // The mantissa's leading one raises the field of the exponent to what it has to be.
    let bits = (((last - LEAST_EXPONENT) as u64) << FRACTION) + mantissa;
    if bits >= f64::INFINITY.to_bits() { Err(overflow()) } else { Ok(sign * f64::from_bits(bits)) }
}

/// The exact order of a float and a number.
pub fn order(x: f64, other: &Value) -> Result<Option<Ordering>> {
    match other {
        Value::Float(y) => Ok(x.partial_cmp(&y.get())),
        _ if x.is_infinite() => Ok(x.partial_cmp(&0.0)),
        Value::Int(n) if is_exact(*n) => Ok(x.partial_cmp(&(*n as f64))),
        _ => Ok(match truncated(x)?.order(other, 0)? {
            Some(Ordering::Equal) => x.fract().partial_cmp(&0.0),
            unequal => unequal,
        }),
    }
}

fn is_exact(n: i64) -> bool {
    n.unsigned_abs() <= 1 << (FRACTION + 1)
}

impl Operator {
    /// Whether it makes a float of these operands.
    pub fn gives_float(self, a: &Value, b: &Value) -> bool {
        let is_negative = || match b {
            Value::Big(n) => n.get().sign() == Sign::Negative,
            _ => b.small().is_some_and(|n| n < 0),
        };
        let has_float = matches!(a, Value::Float(_)) || matches!(b, Value::Float(_));
        let leaves_integers = self == Self::Div || self == Self::Pow && is_negative();
        (has_float || leaves_integers) && a.is_number() && b.is_number()
    }

    pub fn on_floats(self, first: &Value, second: &Value) -> Result<Value> {
        spend(2)?;
        let is_plain =
            |it: &Value| matches!(it, Value::Float(_)) || it.small().is_some_and(is_exact);
        if self == Self::Div
            && !(is_plain(first) && is_plain(second))
            && let (Some(a), Some(b)) = (first.integer(), second.integer())
        {
            return Value::float(quotient(&a, &b)?);
        }
        let (a, b) = (first.to_float(self.symbol())?, second.to_float(self.symbol())?);
        Value::float(match self {
            Self::Add => a + b,
            Self::Sub => a - b,
            Self::Mul => a * b,
            Self::Div | Self::FloorDiv | Self::Mod if b == 0.0 => return Err(zero_division()),
            Self::Div => a / b,
            Self::FloorDiv => divided(a, b).0,
            Self::Mod => divided(a, b).1,
            Self::Pow if a == 0.0 && b < 0.0 && b.is_finite() => return Err(zero_division()),
            Self::Pow => match power(a, b)? {
                Some(power) => power,
                // It is a complex number.
                None => return Err(refused(&format!("({}) ** {}", first.shown(), second.shown()))),
            },
            _ => return Err(bad_types(self.symbol(), [first, second])),
        })
    }
}

/// Python's `divmod`, whose remainder has the sign of the divisor.
fn divided(a: f64, b: f64) -> (f64, f64) {
    let mut rest = a % b;
    let mut times = (a - rest) / b;
    if rest == 0.0 {
        rest = 0f64.copysign(b);
    } else if (rest < 0.0) != (b < 0.0) {
        rest += b;
        times -= 1.0;
    }
    if times == 0.0 {
        return (0f64.copysign(a / b), rest);
    }
    // Rounding may have left it just beside a whole number.
    let floor = times.floor();
    (if times - floor > 0.5 { floor + 1.0 } else { floor }, rest)
}

/// `None` if it is not a real number.
pub fn power(base: f64, exponent: f64) -> Result<Option<f64>> {
    let power = base.powf(exponent);
    if power.is_infinite() && base.is_finite() && exponent.is_finite() {
        return Err(overflow());
    }
    Ok((!power.is_nan()).then_some(power))
}

/// Python's `repr`: the fewest digits that read back as `x`, and of those the nearest.
pub fn written(x: f64) -> String {
    if x.is_infinite() {
        return x.to_string();
    }
    let mut text = format!("{:e}", x.abs());
    // Of two that are equally near, the shortest form takes the upper, and Python the even one.
    let places = text.find('e').unwrap_or(0).saturating_sub(2);
    let even = format!("{:.places$e}", x.abs());
    if even.parse() == Ok(x.abs()) {
        text = even;
    }
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (digits, exponent) = (mantissa.replace('.', ""), exponent.parse().unwrap_or(0i32));
    let sign = if x.is_sign_negative() { "-" } else { "" };
    match exponent {
        -4..0 => format!("{sign}0.{}{digits}", "0".repeat((-exponent - 1) as usize)),
        0..16 => {
            let point = exponent as usize + 1;
            let padded = format!("{digits:0<width$}", width = point + 1);
            format!("{sign}{}.{}", &padded[..point], &padded[point..])
        }
        _ => format!("{sign}{mantissa}e{exponent:+03}"),
    }
}
