//! The operators of formulas, and what each computes.

use crate::runtime as rt;

/// No value is larger in size, so that no operator overflows.
pub const LARGEST: i128 = 1 << 100;

/// A function of one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Abs,
    Not,
    /// A truth as 0 or 1.
    Int,
    Isqrt,
    /// ⌊|n|·√k⌋.
    TimesRoot(i64),
    Popcount,
    BitLength,
    TrailingZeros,
    LowestBit,
    Valuation(i64),
    DigitSum(i64),
    /// The n-th number with an odd count of ones in binary.
    Odious,
    LeastFibonacci,
    CountFactors,
    CountPrimes,
    CountDivisors,
    XorExponents,
    LeastPrime,
    IsSquare,
    IsPrime,
    IsFibonacci,
    IsPower(i64),
    /// low·base^k < n ≤ high·base^k for some k, where base ≥ 2 and low ≥ 1.
    InBand {
        base: i64,
        low: i64,
        high: i64,
    },
}

impl Unary {
    pub fn is_truth(self) -> bool {
        use Unary::*;
        matches!(self, Not | IsSquare | IsPrime | IsFibonacci | IsPower(_) | InBand { .. })
    }

    /// Whether it works modulo its argument, which must then be at most 2^64.
    pub fn factors(self) -> bool {
        use Unary::*;
        matches!(
            self,
            CountFactors | CountPrimes | CountDivisors | XorExponents | LeastPrime | IsPrime
        )
    }

    pub fn apply(self, n: i128) -> Option<i128> {
        use Unary::*;
        Some(match self {
            _ if self.factors() && n > 1 << 64 => return None,
            Negate => -n,
            Abs => n.abs(),
            Not => (n == 0).into(),
            Int => n,
            TimesRoot(k) if n.abs() < 1 << 28 => rt::isqrt(n * n * i128::from(k)),
            TimesRoot(k) => rt::times_root(n, k.into()),
            IsSquare => rt::is_square(n).into(),
            IsPrime => rt::is_prime(n).into(),
            IsFibonacci => rt::is_fibonacci(n).into(),
            IsPower(base) => rt::is_power(n, base.into()).into(),
            InBand { base, low, high } => {
                rt::in_band(n, base.into(), low.into(), high.into()).into()
            }
            _ if n < 0 => return None,
            Isqrt => rt::isqrt(n),
            Popcount => rt::popcount(n),
            BitLength => rt::bit_length(n),
            TrailingZeros => rt::trailing_zeros(n),
            LowestBit => rt::lowest_bit(n),
            Valuation(p) => rt::valuation(n, p.into()),
            DigitSum(base) => rt::digit_sum(n, base.into()),
            Odious => rt::odious(n),
            LeastFibonacci => rt::least_fibonacci(n),
            CountFactors => rt::count_factors(n),
            CountPrimes => rt::count_primes(n),
            CountDivisors => rt::count_divisors(n),
            XorExponents => rt::xor_exponents(n),
            LeastPrime => rt::least_prime(n),
        })
    }
}

/// A function of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    Mod,
    Shift,
    Xor,
    BitAnd,
    BitOr,
    Min,
    Max,
    Gcd,
    /// These three take their base from the second number.
    ValuationIn,
    DigitSumIn,
    IsPowerOf,
    /// Whether n is in the sequence from 1 whose step is its least term that, times k, reaches the last.
    IsFibonacciLike,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    And,
    Or,
}

impl Binary {
    /// The comparison that holds exactly when this one fails.
    pub fn opposite(self) -> Option<Self> {
        use Binary::*;
        match self {
            Eq => Some(Ne),
            Ne => Some(Eq),
            Lt => Some(Ge),
            Ge => Some(Lt),
            Le => Some(Gt),
            Gt => Some(Le),
            _ => None,
        }
    }

    pub fn is_truth(self) -> bool {
        self.opposite().is_some()
            || matches!(self, Self::And | Self::Or | Self::IsPowerOf | Self::IsFibonacciLike)
    }

    /// Whether it is written as the call of a helper.
    pub fn is_helper(self) -> bool {
        use Binary::*;
        matches!(self, Gcd | ValuationIn | DigitSumIn | IsPowerOf | IsFibonacciLike)
    }

    /// Its sign or name in Python.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mul => "*",
            Self::Div => "//",
            Self::Mod => "%",
            Self::Shift => ">>",
            Self::Xor => "^",
            Self::BitAnd => "&",
            Self::BitOr => "|",
            Self::Min => "min",
            Self::Max => "max",
            Self::Gcd => "gcd",
            Self::ValuationIn => "valuation",
            Self::DigitSumIn => "digit_sum",
            Self::IsPowerOf => "is_power",
            Self::IsFibonacciLike => "is_fibonacci_like",
            Self::Eq => "==",
            Self::Ne => "!=",
            Self::Lt => "<",
            Self::Le => "<=",
            Self::Gt => ">",
            Self::Ge => ">=",
            Self::And => "and",
            Self::Or => "or",
        }
    }

    #[inline(always)]
    pub fn apply(self, a: i128, b: i128) -> Option<i128> {
        use Binary::*;
        // Narrow division is several times as fast.
        let narrow = (a | b) >> 32 == 0;
        Some(match self {
            Add => a + b,
            Sub => a - b,
            Mul => a.checked_mul(b)?,
            Div | Mod if b == 0 => return None,
            Div if narrow => (a as u32 / b as u32).into(),
            Mod if narrow => (a as u32 % b as u32).into(),
            Div => rt::floor_div(a, b),
            Mod => rt::floor_mod(a, b),
            Shift if b < 0 => return None,
            Shift => rt::shift_right(a, b),
            Xor => a ^ b,
            BitAnd | And => a & b,
            BitOr | Or => a | b,
            Min => a.min(b),
            Max => a.max(b),
            Gcd => rt::gcd(a, b),
            ValuationIn | DigitSumIn | IsPowerOf if a < 0 || b < 2 => return None,
            ValuationIn => rt::valuation(a, b),
            DigitSumIn => rt::digit_sum(a, b),
            IsPowerOf => rt::is_power(a, b).into(),
            // The sequence has about k terms for each digit of n.
            IsFibonacciLike if a.min(b) > 1 << 10 || a.max(b) > 1 << 64 => return None,
            IsFibonacciLike => rt::is_fibonacci_like(a, b).into(),
            Eq => (a == b).into(),
            Ne => (a != b).into(),
            Lt => (a < b).into(),
            Le => (a <= b).into(),
            Gt => (a > b).into(),
            Ge => (a >= b).into(),
        })
    }
}
