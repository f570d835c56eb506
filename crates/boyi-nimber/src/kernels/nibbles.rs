//! Nimbers of one byte as pairs of nibbles, which multiply by logarithms in tables of 16.

use super::vectors::{Bytes, Plane};
use crate::portable::byte_product;
use crate::tower::{Field, Pair};

/// Nimbers below 16, one to a byte.
#[derive(Clone, Copy)]
pub(super) struct Nibbles<V>(V);

/// For each nibble: 4 to that power, its logarithm, its product with 8, its square and its inverse.
/// The logarithm of 0 is so large that a sum with it keeps its high bit, and looks up 0.
const NIBBLE_TABLES: [[u8; 16]; 5] = {
    let mut tables = [[0; 16]; 5];
    tables[1][0] = 0xf0;
    let (mut power, mut inverse, mut exponent) = (1, 1, 0);
    while exponent < 15 {
        let at = power as usize;
        (tables[0][exponent], tables[1][at], tables[4][at]) = (power, exponent as u8, inverse);
        (tables[2][at], tables[3][at]) = (byte_product(power, 8), byte_product(power, power));
        // 4 · 15 = 1.
        (power, inverse, exponent) =
            (byte_product(power, 4), byte_product(inverse, 15), exponent + 1);
    }
    tables
};

const POWER: &[u8; 16] = &NIBBLE_TABLES[0];
const LOGARITHM: &[u8; 16] = &NIBBLE_TABLES[1];
const TIMES_TOP: &[u8; 16] = &NIBBLE_TABLES[2];
const SQUARE: &[u8; 16] = &NIBBLE_TABLES[3];
const INVERSE: &[u8; 16] = &NIBBLE_TABLES[4];

impl<V: Bytes> Field for Nibbles<V> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0.xor(other.0))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(self.0.look_up(LOGARITHM).sum_modulo_15(other.0.look_up(LOGARITHM)).look_up(POWER))
    }

    #[inline(always)]
    fn times_top(self) -> Self {
        Self(self.0.look_up(TIMES_TOP))
    }

    #[inline(always)]
    fn squared(self) -> Self {
        Self(self.0.look_up(SQUARE))
    }

    #[inline(always)]
    fn inverted(self) -> Self {
        Self(self.0.look_up(INVERSE))
    }
}

impl<V: Bytes> Plane for Pair<Nibbles<V>> {
    type Bytes = V;

    #[inline(always)]
    fn from_bytes(bytes: V) -> Self {
        let [low, high] = bytes.nibbles();
        Pair { low: Nibbles(low), high: Nibbles(high) }
    }

    #[inline(always)]
    fn to_bytes(self) -> V {
        self.low.0.with_high(self.high.0)
    }
}
