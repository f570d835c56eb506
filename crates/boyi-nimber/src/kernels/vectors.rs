//! Vectors of bytes, for AVX2 and for AVX-512.
//!
//! Its types are made only inside functions that have their features, which makes each use of an intrinsic sound.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use crate::tower::Field;

pub(super) trait Bytes: Copy {
    const WORDS: usize;
    fn load(words: &[u64]) -> Self;
    fn store(self, words: &mut [u64]);
    /// The low halves of each 16 bytes interleaved, and the high halves.
    fn interleave(self, other: Self) -> [Self; 2];
    fn xor(self, other: Self) -> Self;
    /// The entry of each byte, or 0 for one with its high bit set.
    fn look_up(self, table: &[u8; 16]) -> Self;
    /// For bytes below 15. A byte from 240 on leaves the high bit of the sum set.
    fn sum_modulo_15(self, other: Self) -> Self;
    /// The low and the high half of each byte.
    fn nibbles(self) -> [Self; 2];
    fn with_high(self, high: Self) -> Self;
}

/// A vector of nimbers of one byte.
pub(super) trait Plane: Field {
    type Bytes: Bytes;
    fn from_bytes(bytes: Self::Bytes) -> Self;
    fn to_bytes(self) -> Self::Bytes;
}

impl Bytes for __m256i {
    const WORDS: usize = 4;

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), self) }
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        unsafe { [_mm256_unpacklo_epi8(self, other), _mm256_unpackhi_epi8(self, other)] }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        unsafe { _mm256_xor_si256(self, other) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        unsafe {
            _mm256_shuffle_epi8(
                _mm256_broadcastsi128_si256(_mm_loadu_si128(table.as_ptr().cast())),
                self,
            )
        }
    }

    #[inline(always)]
    fn sum_modulo_15(self, other: Self) -> Self {
        unsafe {
            let sum = _mm256_adds_epu8(self, other);
            _mm256_min_epu8(sum, _mm256_sub_epi8(sum, _mm256_set1_epi8(15)))
        }
    }

    #[inline(always)]
    fn nibbles(self) -> [Self; 2] {
        unsafe {
            let mask = _mm256_set1_epi8(15);
            [_mm256_and_si256(self, mask), _mm256_and_si256(_mm256_srli_epi16(self, 4), mask)]
        }
    }

    #[inline(always)]
    fn with_high(self, high: Self) -> Self {
        unsafe { _mm256_or_si256(self, _mm256_slli_epi16(high, 4)) }
    }
}

impl Bytes for __m512i {
    const WORDS: usize = 8;

    #[inline(always)]
    fn load(words: &[u64]) -> Self {
        unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, words: &mut [u64]) {
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), self) }
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> [Self; 2] {
        unsafe { [_mm512_unpacklo_epi8(self, other), _mm512_unpackhi_epi8(self, other)] }
    }

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        unsafe { _mm512_xor_si512(self, other) }
    }

    #[inline(always)]
    fn look_up(self, table: &[u8; 16]) -> Self {
        unsafe {
            _mm512_shuffle_epi8(
                _mm512_broadcast_i32x4(_mm_loadu_si128(table.as_ptr().cast())),
                self,
            )
        }
    }

    #[inline(always)]
    fn sum_modulo_15(self, other: Self) -> Self {
        unsafe {
            let sum = _mm512_adds_epu8(self, other);
            _mm512_min_epu8(sum, _mm512_sub_epi8(sum, _mm512_set1_epi8(15)))
        }
    }

    #[inline(always)]
    fn nibbles(self) -> [Self; 2] {
        unsafe {
            let mask = _mm512_set1_epi8(15);
            [_mm512_and_si512(self, mask), _mm512_and_si512(_mm512_srli_epi16(self, 4), mask)]
        }
    }

    #[inline(always)]
    fn with_high(self, high: Self) -> Self {
        unsafe { _mm512_or_si512(self, _mm512_slli_epi16(high, 4)) }
    }
}
