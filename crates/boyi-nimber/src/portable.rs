//! Arithmetic on single words with no special instructions: the twin of every kernel.

use crate::tower::{Field, Pair};

/// The product of nimbers of `bits` bits, straight from the tower. It builds the tables at compile time.
pub(crate) const fn product(a: u64, b: u64, bits: u32) -> u64 {
    if a < 2 || b < 2 {
        return a.wrapping_mul(b);
    }
    let (half, mask) = (bits / 2, (1 << (bits / 2)) - 1);
    let lows = product(a & mask, b & mask, half);
    let sums = product((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
    (lows ^ sums) << half
        ^ lows
        ^ product(product(a >> half, b >> half, half), 1 << (half - 1), half)
}

/// The powers of 18, which generates the bytes, twice over. Zeros follow, where the logarithm of 0 points.
pub(crate) const POWERS: [u8; 1024] = {
    let mut powers = [0; 1024];
    let (mut power, mut exponent) = (1, 0);
    while exponent < 255 {
        (powers[exponent], powers[exponent + 255]) = (power as u8, power as u8);
        (power, exponent) = (product(power, 18, 8), exponent + 1);
    }
    powers
};

pub(crate) const LOGARITHMS: [u16; 256] = {
    let mut logarithms = [511; 256];
    let mut exponent = 0;
    while exponent < 255 {
        logarithms[POWERS[exponent] as usize] = exponent as u16;
        exponent += 1;
    }
    logarithms
};

#[inline(always)]
pub(crate) const fn byte_product(a: u8, b: u8) -> u8 {
    static TABLES: ([u8; 1024], [u16; 256]) = (POWERS, LOGARITHMS);
    TABLES.0[(TABLES.1[a as usize] + TABLES.1[b as usize]) as usize % 1024]
}

/// The product of words, fast enough to run often at compile time.
pub(crate) const fn word_product(a: u64, b: u64, bits: u32) -> u64 {
    if bits == 8 {
        return byte_product(a as u8, b as u8) as u64;
    }
    let (half, mask) = (bits / 2, (1 << (bits / 2)) - 1);
    let lows = word_product(a & mask, b & mask, half);
    let sums = word_product((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
    (lows ^ sums) << half
        ^ lows
        ^ word_product(word_product(a >> half, b >> half, half), 1 << (half - 1), half)
}

impl Field for u8 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        byte_product(self, other)
    }

    #[inline(always)]
    fn times_top(self) -> Self {
        byte_product(self, 128)
    }

    #[inline(always)]
    fn squared(self) -> Self {
        byte_product(self, self)
    }

    #[inline(always)]
    fn inverted(self) -> Self {
        if self == 0 { 0 } else { POWERS[255 - LOGARITHMS[usize::from(self)] as usize] }
    }
}

type Bytes = Pair<Pair<Pair<u8>>>;

#[inline(always)]
fn split(word: u64) -> Bytes {
    let bytes = word.to_le_bytes();
    let two = |at: usize| Pair { low: bytes[at], high: bytes[at + 1] };
    Pair { low: Pair { low: two(0), high: two(2) }, high: Pair { low: two(4), high: two(6) } }
}

#[inline(always)]
fn join(Pair { low, high }: Bytes) -> u64 {
    let [a, b, c, d] = [low.low, low.high, high.low, high.high];
    u64::from_le_bytes([a.low, a.high, b.low, b.high, c.low, c.high, d.low, d.high])
}

pub(crate) fn multiply(a: u64, b: u64) -> u64 {
    join(split(a).times(split(b)))
}

pub(crate) fn invert(word: u64) -> u64 {
    join(split(word).inverted())
}

/// A map of words that is linear over GF(2), as a table for each byte.
pub(crate) struct Linear([[u64; 256]; 8]);

impl Linear {
    /// The map that takes bit i to `images[i]`.
    pub const fn new(images: &[u64; 64]) -> Self {
        let mut tables = [[0; 256]; 8];
        let mut at = 0;
        while at < 8 * 256 {
            let (table, byte) = (at / 256, at % 256);
            if byte > 0 {
                tables[table][byte] = tables[table][byte & (byte - 1)]
                    ^ images[8 * table + byte.trailing_zeros() as usize];
            }
            at += 1;
        }
        Self(tables)
    }

    #[inline(always)]
    pub fn of(&self, word: u64) -> u64 {
        self.0
            .iter()
            .zip(word.to_le_bytes())
            .fold(0, |image, (table, byte)| image ^ table[usize::from(byte)])
    }
}

/// The images of the bits under the inverse of the linear map that takes bit i to `images[i]`.
pub(crate) const fn inverse_map<const N: usize>(mut images: [u64; N]) -> [u64; N] {
    let mut sources = [0; N];
    let mut bit = 0;
    while bit < N {
        sources[bit] = 1 << bit;
        bit += 1;
    }
    while bit > 0 {
        bit -= 1;
        let mut pivot = bit;
        while images[pivot] >> bit & 1 == 0 {
            pivot -= 1;
        }
        images.swap(pivot, bit);
        sources.swap(pivot, bit);
        let mut other = 0;
        while other < N {
            if other != bit && images[other] >> bit & 1 == 1 {
                (images[other], sources[other]) =
                    (images[other] ^ images[bit], sources[other] ^ sources[bit]);
            }
            other += 1;
        }
    }
    sources
}

/// Each bit times `factor`, or times itself if there is none.
const fn bit_products(factor: Option<u64>) -> [u64; 64] {
    let mut images = [0; 64];
    let mut bit = 0;
    while bit < 64 {
        images[bit] =
            word_product(1 << bit, if let Some(factor) = factor { factor } else { 1 << bit }, 64);
        bit += 1;
    }
    images
}

pub(crate) static TIMES_TOP: Linear = Linear::new(&bit_products(Some(1 << 63)));
pub(crate) static SQUARE: Linear = Linear::new(&bit_products(None));
pub(crate) static SQUARE_ROOT: Linear = Linear::new(&inverse_map(bit_products(None)));
