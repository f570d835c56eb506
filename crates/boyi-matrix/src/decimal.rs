//! Fractions as decimals, rounded in integers.

use dashu_int::ops::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

const DIGITS: usize = 6;

/// `number` to six significant digits, and whether that is exact.
pub fn decimal(number: &RBig) -> (String, bool) {
    quotient(number.numerator(), number.denominator())
}

/// The same for a quotient that need not be in lowest terms.
pub(crate) fn quotient(numerator: &IBig, denominator: &UBig) -> (String, bool) {
    if numerator.is_zero() {
        return ("0".to_owned(), true);
    }
    let (sign, magnitude) =
        (if *numerator < IBig::ZERO { "-" } else { "" }, numerator.unsigned_abs());
    // The power of ten of the first digit, from below: log₁₀ 2 = 0.30103.
    let mut exponent =
        (magnitude.bit_len() as i64 - denominator.bit_len() as i64) * 30_102_999 / 100_000_000 - 2;
    let (digits, exact) = loop {
        let shift = DIGITS as i64 - 1 - exponent;
        let power = |exponent: i64| UBig::from(10u8).pow(exponent.max(0) as usize);
        let (top, bottom) = (&magnitude * power(shift), denominator * power(-shift));
        let rounded = (&top * 2u8 + &bottom) / (&bottom * 2u8);
        let digits = rounded.to_string();
        if digits.len() <= DIGITS {
            break (digits, rounded * bottom == top);
        }
        exponent += 1;
    };
    let with_point = |whole: &str, part: &str| match part.trim_end_matches('0') {
        "" => format!("{sign}{whole}"),
        part => format!("{sign}{whole}.{part}"),
    };
    let text = match exponent {
        0..=5 => with_point(&digits[..=exponent as usize], &digits[exponent as usize + 1..]),
        -5..=-1 => with_point("0", &("0".repeat((-1 - exponent) as usize) + &digits)),
        _ => format!("{}e{exponent}", with_point(&digits[..1], &digits[1..])),
    };
    (text, exact)
}

#[test]
fn decimals_are_rounded_and_say_whether_they_are_exact() {
    #[rustfmt::skip]
    let cases = [
        ("-1/8", "-0.125", true), ("2/3", "0.666667", false), ("100", "100", true), ("0", "0", true),
        ("9999999/10000000", "1", false), ("1/30000", "0.0000333333", false), ("1234567", "1.23457e6", false),
        ("1/1000000000000000000000000000000", "1e-30", true), ("1999999/2", "1e6", false),
    ];
    for (fraction, text, exact) in cases {
        assert_eq!(decimal(&fraction.parse().unwrap()), (text.to_owned(), exact));
    }
}
