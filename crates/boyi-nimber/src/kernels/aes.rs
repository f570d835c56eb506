//! Nimbers of one byte as the field of AES, in which GFNI multiplies.
//!
//! Its types are made only inside functions that have their features, which makes each use of an intrinsic sound.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::vectors::{Bytes, Plane};
use crate::portable::{byte_product, inverse_map};
use crate::tower::Field;

/// A vector of bytes, mapped into the field of AES.
#[derive(Clone, Copy)]
pub(super) struct Aes<V>(V);

/// The powers of the least nimber that is a root of x⁸ + x⁴ + x³ + x + 1.
const AES_BASIS: [u64; 8] = {
    let mut root = 2;
    loop {
        let (mut powers, mut at) = ([1u64; 8], 1);
        while at < 8 {
            powers[at] = byte_product(powers[at - 1] as u8, root) as u64;
            at += 1;
        }
        if byte_product(powers[7] as u8, root) as u64 == powers[4] ^ powers[3] ^ powers[1] ^ 1 {
            break powers;
        }
        root += 1;
    }
};

/// The operand of GF2P8AFFINE that takes bit i to `images[i]`.
const fn affine(images: [u64; 8]) -> i64 {
    let (mut matrix, mut at) = (0, 0);
    while at < 64 {
        matrix |= (images[at % 8] >> (7 - at / 8) & 1) << at;
        at += 1;
    }
    matrix as i64
}

/// The instructions of GFNI. A matrix is an operand that [`affine`] makes.
pub(super) trait Gfni: Bytes {
    fn repeated(byte: i8) -> Self;
    fn product(self, other: Self) -> Self;
    fn mapped(self, matrix: i64) -> Self;
    fn inverse_mapped(self, matrix: i64) -> Self;
}

impl Gfni for __m256i {
    #[inline(always)]
    fn repeated(byte: i8) -> Self {
        unsafe { _mm256_set1_epi8(byte) }
    }

    #[inline(always)]
    fn product(self, other: Self) -> Self {
        unsafe { _mm256_gf2p8mul_epi8(self, other) }
    }

    #[inline(always)]
    fn mapped(self, matrix: i64) -> Self {
        unsafe { _mm256_gf2p8affine_epi64_epi8(self, _mm256_set1_epi64x(matrix), 0) }
    }

    #[inline(always)]
    fn inverse_mapped(self, matrix: i64) -> Self {
        unsafe { _mm256_gf2p8affineinv_epi64_epi8(self, _mm256_set1_epi64x(matrix), 0) }
    }
}

impl Gfni for __m512i {
    #[inline(always)]
    fn repeated(byte: i8) -> Self {
        unsafe { _mm512_set1_epi8(byte) }
    }

    #[inline(always)]
    fn product(self, other: Self) -> Self {
        unsafe { _mm512_gf2p8mul_epi8(self, other) }
    }

    #[inline(always)]
    fn mapped(self, matrix: i64) -> Self {
        unsafe { _mm512_gf2p8affine_epi64_epi8(self, _mm512_set1_epi64(matrix), 0) }
    }

    #[inline(always)]
    fn inverse_mapped(self, matrix: i64) -> Self {
        unsafe { _mm512_gf2p8affineinv_epi64_epi8(self, _mm512_set1_epi64(matrix), 0) }
    }
}

impl<V: Gfni> Field for Aes<V> {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(self.0.xor(other.0))
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(self.0.product(other.0))
    }

    #[inline(always)]
    fn times_top(self) -> Self {
        self.times(Self(V::repeated(const { inverse_map(AES_BASIS)[7] as i8 })))
    }

    #[inline(always)]
    fn squared(self) -> Self {
        self.times(self)
    }

    #[inline(always)]
    fn inverted(self) -> Self {
        let identity = const { affine([1, 2, 4, 8, 16, 32, 64, 128]) };
        Self(self.0.inverse_mapped(identity))
    }
}

impl<V: Gfni> Plane for Aes<V> {
    type Bytes = V;

    #[inline(always)]
    fn from_bytes(bytes: V) -> Self {
        Self(bytes.mapped(const { affine(inverse_map(AES_BASIS)) }))
    }

    #[inline(always)]
    fn to_bytes(self) -> V {
        self.0.mapped(const { affine(AES_BASIS) })
    }
}
