//! Products and inverses of whole blocks. The words are transposed into eight planes of bytes, and
//! the tower runs on vectors of bytes: in the field of AES with GFNI, else by nibbles with AVX2.
//!
//! The types here are private, and are made only inside functions that have their features. That is
//! what makes each use of an intrinsic sound.
#![allow(clippy::undocumented_unsafe_blocks)]

use std::arch::x86_64::*;

use boyi_core::Cpu;

use crate::portable::{byte_product, inverse_map};
use crate::tower::{Field, Pair};

/// A vector of nimbers of one byte.
trait Plane: Field {
    type Bytes: Copy;
    const WORDS: usize;
    fn load(words: &[u64]) -> Self::Bytes;
    fn store(bytes: Self::Bytes, words: &mut [u64]);
    /// The low halves of each 16 bytes interleaved, and the high halves.
    fn interleave(first: Self::Bytes, second: Self::Bytes) -> [Self::Bytes; 2];
    fn from_bytes(bytes: Self::Bytes) -> Self;
    fn to_bytes(self) -> Self::Bytes;
}

/// 64 bytes, mapped into the field of AES.
#[derive(Clone, Copy)]
struct Aes(__m512i);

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
    const WORDS: usize = 8;

    #[inline(always)]
    fn load(words: &[u64]) -> __m512i {
        unsafe { _mm512_loadu_si512(words[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(bytes: __m512i, words: &mut [u64]) {
        unsafe { _mm512_storeu_si512(words[..8].as_mut_ptr().cast(), bytes) }
    }

    #[inline(always)]
    fn interleave(first: __m512i, second: __m512i) -> [__m512i; 2] {
        unsafe { [_mm512_unpacklo_epi8(first, second), _mm512_unpackhi_epi8(first, second)] }
    }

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

/// 32 nimbers below 16, one to a byte.
#[derive(Clone, Copy)]
struct Nibbles(__m256i);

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

impl Nibbles {
    #[inline(always)]
    fn look_up(self, table: usize) -> Self {
        Self(unsafe {
            _mm256_shuffle_epi8(
                _mm256_broadcastsi128_si256(_mm_loadu_si128(NIBBLE_TABLES[table].as_ptr().cast())),
                self.0,
            )
        })
    }
}

impl Field for Nibbles {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_xor_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        let sum = unsafe { _mm256_adds_epu8(self.look_up(1).0, other.look_up(1).0) };
        Self(unsafe { _mm256_min_epu8(sum, _mm256_sub_epi8(sum, _mm256_set1_epi8(15))) }).look_up(0)
    }

    #[inline(always)]
    fn times_top(self) -> Self {
        self.look_up(2)
    }

    #[inline(always)]
    fn squared(self) -> Self {
        self.look_up(3)
    }

    #[inline(always)]
    fn inverted(self) -> Self {
        self.look_up(4)
    }
}

impl Plane for Pair<Nibbles> {
    type Bytes = __m256i;
    const WORDS: usize = 4;

    #[inline(always)]
    fn load(words: &[u64]) -> __m256i {
        unsafe { _mm256_loadu_si256(words[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(bytes: __m256i, words: &mut [u64]) {
        unsafe { _mm256_storeu_si256(words[..4].as_mut_ptr().cast(), bytes) }
    }

    #[inline(always)]
    fn interleave(first: __m256i, second: __m256i) -> [__m256i; 2] {
        unsafe { [_mm256_unpacklo_epi8(first, second), _mm256_unpackhi_epi8(first, second)] }
    }

    #[inline(always)]
    fn from_bytes(bytes: __m256i) -> Self {
        unsafe {
            let mask = _mm256_set1_epi8(15);
            Pair {
                low: Nibbles(_mm256_and_si256(bytes, mask)),
                high: Nibbles(_mm256_and_si256(_mm256_srli_epi16(bytes, 4), mask)),
            }
        }
    }

    #[inline(always)]
    fn to_bytes(self) -> __m256i {
        unsafe { _mm256_or_si256(self.low.0, _mm256_slli_epi16(self.high.0, 4)) }
    }
}

/// One round of a transposition. `BIT` of a vector's number becomes the lowest bit of the place
/// within 16 bytes, and the highest bit of that place becomes `BIT`.
#[inline(always)]
fn round<P: Plane, const BIT: usize>(vectors: &mut [P::Bytes; 8]) {
    for at in 0..8 {
        if at & BIT == 0 {
            [vectors[at], vectors[at | BIT]] = P::interleave(vectors[at], vectors[at | BIT]);
        }
    }
}

#[inline(always)]
fn load<P: Plane>(words: &[u64]) -> Pair<Pair<Pair<P>>> {
    let mut vectors = [P::load(words); 8];
    for (at, vector) in vectors.iter_mut().enumerate() {
        *vector = P::load(&words[at * P::WORDS..]);
    }
    round::<P, 1>(&mut vectors);
    round::<P, 4>(&mut vectors);
    round::<P, 2>(&mut vectors);
    round::<P, 1>(&mut vectors);
    macro_rules! two {
        ($at:literal) => {
            Pair { low: P::from_bytes(vectors[$at]), high: P::from_bytes(vectors[$at + 1]) }
        };
    }
    Pair { low: Pair { low: two!(0), high: two!(2) }, high: Pair { low: two!(4), high: two!(6) } }
}

#[inline(always)]
fn store<P: Plane>(Pair { low, high }: Pair<Pair<Pair<P>>>, words: &mut [u64]) {
    let planes = [
        low.low.low,
        low.low.high,
        low.high.low,
        low.high.high,
        high.low.low,
        high.low.high,
        high.high.low,
        high.high.high,
    ];
    let mut vectors = [planes[0].to_bytes(); 8];
    for (vector, plane) in vectors.iter_mut().zip(planes) {
        *vector = plane.to_bytes();
    }
    round::<P, 4>(&mut vectors);
    round::<P, 2>(&mut vectors);
    round::<P, 1>(&mut vectors);
    // The seven rounds have rotated the bits of the vectors' numbers.
    for (at, vector) in vectors.into_iter().enumerate() {
        P::store(vector, &mut words[((at << 1 | at >> 2) & 7) * P::WORDS..]);
    }
}

/// Asks for the cache lines of a later block. The work between loads is too long for the processor to look past.
#[inline(always)]
fn prefetch(words: &[u64], at: usize, block: usize) {
    const AHEAD: usize = 256;
    for line in (0..block).step_by(8) {
        unsafe { _mm_prefetch(words.as_ptr().wrapping_add(at + AHEAD + line).cast(), _MM_HINT_T0) };
    }
}

#[inline(always)]
fn map_with<P: Plane>(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    let block = 8 * P::WORDS;
    let Some(last) = first.len().checked_sub(block) else { return false };
    // Blocks may overlap. So all but the first and the last can start at a cache line of the results.
    let (mut at, mut next) = (0, block - results.as_ptr().addr() % 64 / 8);
    loop {
        prefetch(first, at, block);
        prefetch(results, at, block);
        let nimbers = load::<P>(&first[at..][..block]);
        let mapped = match second {
            Some(second) => {
                prefetch(second, at, block);
                nimbers.times(load(&second[at..][..block]))
            }
            None => nimbers.inverted(),
        };
        store(mapped, &mut results[at..][..block]);
        if at == last {
            return true;
        }
        (at, next) = (next.min(last), next + block);
    }
}

#[target_feature(enable = "avx512f,avx512bw,gfni")]
fn map_gfni(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    map_with::<Aes>(first, second, results)
}

#[target_feature(enable = "avx2")]
fn map_avx2(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    map_with::<Pair<Nibbles>>(first, second, results)
}

/// Maps equally long slices. Returns false if they are shorter than a block, or `cpu` has no vectors.
pub(super) fn map(cpu: Cpu, first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    // SAFETY: a `Cpu` comes from detection.
    match (cpu.has_gfni(), cpu.has_avx2()) {
        (true, _) => unsafe { map_gfni(first, second, results) },
        (_, true) => unsafe { map_avx2(first, second, results) },
        _ => false,
    }
}
