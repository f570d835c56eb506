//! Products and inverses of whole blocks. The words are transposed into eight planes of bytes, and
//! the tower runs on vectors of bytes: in the field of AES with GFNI, and else by nibbles.

use std::arch::x86_64::*;

use boyi_core::Cpu;

use super::aes::Aes;
use super::nibbles::Nibbles;
use super::vectors::{Bytes, Plane};
use crate::tower::{Field, Pair};

/// One round of a transposition. `BIT` of a vector's number becomes the lowest bit of the place
/// within 16 bytes, and the highest bit of that place becomes `BIT`.
#[inline(always)]
fn round<P: Plane, const BIT: usize>(vectors: &mut [P::Bytes; 8]) {
    for at in 0..8 {
        if at & BIT == 0 {
            [vectors[at], vectors[at | BIT]] = vectors[at].interleave(vectors[at | BIT]);
        }
    }
}

#[inline(always)]
fn load<P: Plane>(words: &[u64]) -> Pair<Pair<Pair<P>>> {
    let mut vectors = [P::Bytes::load(words); 8];
    for (at, vector) in vectors.iter_mut().enumerate() {
        *vector = P::Bytes::load(&words[at * P::Bytes::WORDS..]);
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
        vector.store(&mut words[((at << 1 | at >> 2) & 7) * P::Bytes::WORDS..]);
    }
}

/// Asks for the cache lines of a later block. The work between loads is too long for the processor to look past.
#[inline(always)]
fn prefetch(words: &[u64], at: usize, block: usize) {
    const AHEAD: usize = 256;
    for line in (0..block).step_by(8) {
        // SAFETY: a prefetch reads nothing.
        unsafe { _mm_prefetch(words.as_ptr().wrapping_add(at + AHEAD + line).cast(), _MM_HINT_T0) };
    }
}

#[inline(always)]
fn map_with<P: Plane>(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    let block = 8 * P::Bytes::WORDS;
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
fn map_avx512_gfni(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    map_with::<Aes<__m512i>>(first, second, results)
}

#[target_feature(enable = "avx2,gfni")]
fn map_avx2_gfni(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    map_with::<Aes<__m256i>>(first, second, results)
}

#[target_feature(enable = "avx512f,avx512bw")]
fn map_avx512(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    map_with::<Pair<Nibbles<__m512i>>>(first, second, results)
}

#[target_feature(enable = "avx2")]
fn map_avx2(first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    map_with::<Pair<Nibbles<__m256i>>>(first, second, results)
}

/// Maps equally long slices. Returns false if they are shorter than a block, or `cpu` has no vectors.
pub(super) fn map(cpu: Cpu, first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> bool {
    if !cpu.has_avx2() {
        return false;
    }
    // SAFETY: a `Cpu` comes from detection.
    unsafe {
        match (cpu.has_avx512(), cpu.has_gfni()) {
            (true, true) => map_avx512_gfni(first, second, results),
            (true, false) => map_avx512(first, second, results),
            (false, true) => map_avx2_gfni(first, second, results),
            (false, false) => map_avx2(first, second, results),
        }
    }
}
