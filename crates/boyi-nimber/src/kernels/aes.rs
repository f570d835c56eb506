//! Nimbers of one byte as the field of AES, in which GFNI multiplies.
//!
//! Its types are made only inside functions that have their features, which makes each use of an intrinsic sound.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use super::vectors::Plane;
use crate::portable::{byte_product, inverse_map};
use crate::tower::Field;

/// 64 bytes, mapped into the field of AES.
#[derive(Clone, Copy)]
pub(super) struct Aes(__m512i);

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

impl Field for Aes {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm512_xor_si512(self.0, other.0) })
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        Self(unsafe { _mm512_gf2p8mul_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn times_top(self) -> Self {
        self.times(Self(unsafe { _mm512_set1_epi8(const { inverse_map(AES_BASIS)[7] as i8 }) }))
    }

    #[inline(always)]
    fn squared(self) -> Self {
        self.times(self)
    }

    #[inline(always)]
    fn inverted(self) -> Self {
        let identity = const { affine([1, 2, 4, 8, 16, 32, 64, 128]) };
        Self(unsafe { _mm512_gf2p8affineinv_epi64_epi8(self.0, _mm512_set1_epi64(identity), 0) })
    }
}

impl Plane for Aes {
    type Bytes = __m512i;

    #[inline(always)]
    fn from_bytes(bytes: __m512i) -> Self {
        Self(unsafe {
            _mm512_gf2p8affine_epi64_epi8(
                bytes,
                _mm512_set1_epi64(const { affine(inverse_map(AES_BASIS)) }),
                0,
            )
        })
    }

    #[inline(always)]
    fn to_bytes(self) -> __m512i {
        unsafe {
            _mm512_gf2p8affine_epi64_epi8(self.0, _mm512_set1_epi64(const { affine(AES_BASIS) }), 0)
        }
    }
}
