//! A single product by carry-less multiplication.
//!
//! The powers of a generator g are a basis in which nimbers multiply as polynomials modulo g's
//! minimal polynomial m. Montgomery's reduction divides by x^64, which the way back makes up for.

use std::arch::x86_64::*;

use boyi_core::Cpu;

use crate::portable::{Linear, inverse_map, word_product};

/// It lies in no smaller field, so its first 64 powers are independent.
const GENERATOR: u64 = 1 << 32;

/// The powers of g from the one given on.
const fn powers(first: u64) -> [u64; 64] {
    let mut powers = [first; 64];
    let mut at = 1;
    while at < 64 {
        powers[at] = word_product(powers[at - 1], GENERATOR, 64);
        at += 1;
    }
    powers
}

const BASIS: [u64; 64] = powers(1);
const COORDINATES: [u64; 64] = inverse_map(BASIS);
const POWER_64: u64 = word_product(BASIS[63], GENERATOR, 64);

/// m without its term x^64, and the inverse of that modulo x^64.
const MODULUS: [u64; 2] = {
    let (mut modulus, mut bit) = (0, 0);
    while bit < 64 {
        modulus ^= COORDINATES[bit] * (POWER_64 >> bit & 1);
        bit += 1;
    }
    let (mut inverse, mut rest) = (0, 1u64);
    while rest != 0 {
        (inverse, rest) =
            (inverse | 1 << rest.trailing_zeros(), rest ^ modulus << rest.trailing_zeros());
    }
    [modulus, inverse]
};

static TO_POLYNOMIAL: Linear = Linear::new(&COORDINATES);
static FROM_REDUCED: Linear = Linear::new(&powers(POWER_64));

#[target_feature(enable = "pclmulqdq,avx2,bmi2")]
fn kernel(a: u64, b: u64) -> u64 {
    let constants = _mm_set_epi64x(MODULUS[1] as i64, MODULUS[0] as i64);
    let (a, b) = (
        _mm_cvtsi64_si128(TO_POLYNOMIAL.of(a) as i64),
        _mm_cvtsi64_si128(TO_POLYNOMIAL.of(b) as i64),
    );
    let product = _mm_clmulepi64_si128(a, b, 0x00);
    // Adding this multiple of m clears the low word.
    let multiple = _mm_clmulepi64_si128(product, constants, 0x10);
    let sum = _mm_xor_si128(product, _mm_clmulepi64_si128(multiple, constants, 0x00));
    FROM_REDUCED.of((_mm_extract_epi64(sum, 1) ^ _mm_cvtsi128_si64(multiple)) as u64)
}

/// The product, if `cpu` has the instruction.
#[inline]
pub(super) fn multiply(cpu: Cpu, a: u64, b: u64) -> Option<u64> {
    // SAFETY: a `Cpu` comes from detection, and the level AVX2 includes these features.
    cpu.has_avx2().then(|| unsafe { kernel(a, b) })
}
