//! The kernels for AVX2 and AVX-512, written once over a vector of 64 bytes.

use std::arch::x86_64::*;

use boyi_core::Cpu;

use super::super::partners::{Distances, Group, Partners, Witnesses};
use super::super::planes::{LANES, Quad, View, WIDE, place};
use super::scalar::{self, Filter};
use crate::store::Cell;

/// 64 bytes. Every method needs the instruction set of its type, and 64 bytes behind its pointer.
trait Vector: Copy {
    unsafe fn zero() -> Self;
    unsafe fn load(from: *const u8) -> Self;
    unsafe fn store(self, to: *mut u8);
    unsafe fn or(self, other: Self) -> Self;
    unsafe fn xor(self, other: Self) -> Self;
    /// A bit for each byte that has a bit clear.
    unsafe fn not_full(self) -> u64;
    /// Looks up the low and the high half of each byte in a table each, and joins the two.
    unsafe fn map_nibbles(self, tables: &[[u8; 16]; 2]) -> Self;
    /// Bits, in order, for the cells of `rising` that XOR to `target` with their mirror images in `falling`.
    unsafe fn matches<T: Cell>(rising: Self, falling: Self, target: T) -> u64;
    /// The cell that bit `bit` of `matches` stands for.
    fn cell_of<T: Cell>(bit: u32) -> usize;
}

/// For each three bits, the tables that XOR them onto the members of a byte.
const XOR_TABLES: [[[u8; 16]; 2]; 8] = {
    let mut tables = [[[0; 16]; 2]; 8];
    let mut at = 0;
    while at < 8 * 16 {
        let (bits, nibble) = (at / 16, at % 16);
        tables[bits][0][nibble] = scalar::xor_members(nibble as u8, bits);
        tables[bits][1][nibble] = scalar::xor_members((nibble as u8) << 4, bits);
        at += 1;
    }
    tables
};

/// The shuffle that reverses the cells within 16 bytes.
#[inline(always)]
fn mirror<T>() -> [u8; 16] {
    std::array::from_fn(|byte| (byte ^ (16 - size_of::<T>())) as u8)
}

/// `target` repeated to fill 32 bits.
#[inline(always)]
fn repeated<T: Cell>(target: T) -> i32 {
    (target.into() * (u32::MAX / (u32::MAX >> (32 - 8 * size_of::<T>())))) as i32
}

#[inline(always)]
fn table(bytes: &[u8; 16]) -> __m128i {
    bytemuck::cast(*bytes)
}

#[allow(unsafe_op_in_unsafe_fn)]
impl Vector for __m512i {
    #[inline(always)]
    unsafe fn xor(self, other: Self) -> Self {
        _mm512_xor_si512(self, other)
    }

    #[inline(always)]
    unsafe fn not_full(self) -> u64 {
        _mm512_cmpneq_epi8_mask(self, _mm512_set1_epi8(-1))
    }

    #[inline(always)]
    unsafe fn zero() -> Self {
        _mm512_setzero_si512()
    }

    #[inline(always)]
    unsafe fn load(from: *const u8) -> Self {
        _mm512_loadu_si512(from.cast())
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut u8) {
        _mm512_storeu_si512(to.cast(), self);
    }

    #[inline(always)]
    unsafe fn or(self, other: Self) -> Self {
        _mm512_or_si512(self, other)
    }

    #[inline(always)]
    unsafe fn map_nibbles(self, tables: &[[u8; 16]; 2]) -> Self {
        let nibble = _mm512_set1_epi8(15);
        let low = _mm512_and_si512(self, nibble);
        let high = _mm512_and_si512(_mm512_srli_epi16(self, 4), nibble);
        _mm512_shuffle_epi8(_mm512_broadcast_i32x4(table(&tables[0])), low)
            .or(_mm512_shuffle_epi8(_mm512_broadcast_i32x4(table(&tables[1])), high))
    }

    #[inline(always)]
    unsafe fn matches<T: Cell>(rising: Self, falling: Self, target: T) -> u64 {
        let within = _mm512_shuffle_epi8(falling, _mm512_broadcast_i32x4(table(&mirror::<T>())));
        let sums = _mm512_xor_si512(rising, _mm512_shuffle_i64x2(within, within, 0b00_01_10_11));
        let target = _mm512_set1_epi32(repeated(target));
        match size_of::<T>() {
            1 => _mm512_cmpeq_epi8_mask(sums, target),
            2 => _mm512_cmpeq_epi16_mask(sums, target).into(),
            _ => _mm512_cmpeq_epi32_mask(sums, target).into(),
        }
    }

    #[inline(always)]
    fn cell_of<T: Cell>(bit: u32) -> usize {
        bit as usize
    }
}

#[allow(unsafe_op_in_unsafe_fn)]
impl Vector for [__m256i; 2] {
    #[inline(always)]
    unsafe fn xor(self, other: Self) -> Self {
        [_mm256_xor_si256(self[0], other[0]), _mm256_xor_si256(self[1], other[1])]
    }

    #[inline(always)]
    unsafe fn not_full(self) -> u64 {
        let low = _mm256_movemask_epi8(_mm256_cmpeq_epi8(self[0], _mm256_set1_epi8(-1))) as u32;
        let high = _mm256_movemask_epi8(_mm256_cmpeq_epi8(self[1], _mm256_set1_epi8(-1))) as u32;
        !(u64::from(high) << 32 | u64::from(low))
    }

    #[inline(always)]
    unsafe fn zero() -> Self {
        [_mm256_setzero_si256(); 2]
    }

    #[inline(always)]
    unsafe fn load(from: *const u8) -> Self {
        [_mm256_loadu_si256(from.cast()), _mm256_loadu_si256(from.add(32).cast())]
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut u8) {
        _mm256_storeu_si256(to.cast(), self[0]);
        _mm256_storeu_si256(to.add(32).cast(), self[1]);
    }

    #[inline(always)]
    unsafe fn or(self, other: Self) -> Self {
        [_mm256_or_si256(self[0], other[0]), _mm256_or_si256(self[1], other[1])]
    }

    #[inline(always)]
    unsafe fn map_nibbles(mut self, tables: &[[u8; 16]; 2]) -> Self {
        let nibble = _mm256_set1_epi8(15);
        for half in &mut self {
            let low = _mm256_and_si256(*half, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi16(*half, 4), nibble);
            *half = _mm256_or_si256(
                _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table(&tables[0])), low),
                _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table(&tables[1])), high),
            );
        }
        self
    }

    #[inline(always)]
    unsafe fn matches<T: Cell>(rising: Self, falling: Self, target: T) -> u64 {
        let target = _mm256_set1_epi32(repeated(target));
        let mut bits = 0;
        for half in 0..2 {
            let within = _mm256_shuffle_epi8(
                falling[1 - half],
                _mm256_broadcastsi128_si256(table(&mirror::<T>())),
            );
            let sums =
                _mm256_xor_si256(rising[half], _mm256_permute4x64_epi64(within, 0b01_00_11_10));
            let equal = match size_of::<T>() {
                1 => _mm256_cmpeq_epi8(sums, target),
                2 => _mm256_cmpeq_epi16(sums, target),
                _ => _mm256_cmpeq_epi32(sums, target),
            };
            bits |= u64::from(_mm256_movemask_epi8(equal) as u32) << (32 * half);
        }
        bits
    }

    #[inline(always)]
    fn cell_of<T: Cell>(bit: u32) -> usize {
        bit as usize / size_of::<T>()
    }
}

/// Planes are read 32 bytes at a time at every level, since a longer load would cross a line.
type Halves = [__m256i; 2];

/// The 64 heaps of a plane from this place on. Needs AVX2.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn heaps_at(from: *const u8) -> Halves {
    [_mm256_loadu_si256(from.cast()), _mm256_loadu_si256(from.add(LANES).cast())]
}

/// Needs AVX2, and partners that fit the view.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn split_values_with(view: View, partners: &Partners, quad: usize, marks: &mut Quad) {
    for (groups, tables) in partners.groups().iter().zip(&XOR_TABLES) {
        let mut unions = [Halves::zero(); 4];
        for (plane_bits, group) in groups.iter().enumerate() {
            let planes = [0, 1, 2, 3].map(|plane| (plane ^ plane_bits) * view.stride);
            for partner in group {
                let quad_start = 4 * (quad ^ partner.quad as usize) * view.stride;
                let first = view
                    .bytes
                    .as_ptr()
                    .add(quad_start + place(view.offset - partner.distance as usize));
                for plane in 0..4 {
                    unions[plane] = unions[plane].or(heaps_at(first.add(planes[plane])));
                }
            }
        }
        for (row, union) in marks.iter_mut().zip(unions) {
            Halves::load(row.as_ptr()).or(union.map_nibbles(tables)).store(row.as_mut_ptr());
        }
    }
}

/// Adds the heaps of a wide block that lie at each of `rows` to `marks`, with `low_bits` XORed onto their members.
/// It keeps `AT_ONCE` blocks in registers. Needs AVX2, and rows that hold a wide block.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn unite<const AT_ONCE: usize>(
    rows: impl Iterator<Item = *const u8> + Clone,
    low_bits: usize,
    marks: &mut [u8; WIDE],
) {
    for lane in (0..WIDE).step_by(AT_ONCE * LANES) {
        let mut unions = [Halves::zero(); AT_ONCE];
        for row in rows.clone() {
            for (nth, union) in unions.iter_mut().enumerate() {
                *union = union.or(heaps_at(row.add(place(lane + nth * LANES))));
            }
        }
        for (nth, union) in unions.iter().enumerate() {
            let sums = marks.as_mut_ptr().add(lane + nth * LANES);
            Halves::load(sums).or(union.map_nibbles(&XOR_TABLES[low_bits])).store(sums);
        }
    }
}

/// Needs AVX2, and distances that fit the view.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn split_values_wide_with<const AT_ONCE: usize>(
    view: View,
    distances: &Distances,
    first: usize,
    marks: &mut [[u8; WIDE]],
) {
    for source in view.live_planes(distances.farthest()) {
        let plane = view.bytes[source * view.stride..][..view.stride].as_ptr();
        for Group { index, distances } in distances.groups() {
            let Some(marks) = marks.get_mut((source ^ (index / 8)).wrapping_sub(first)) else {
                continue;
            };
            let rows =
                distances.iter().map(|&distance| plane.add(place(view.offset - distance as usize)));
            unite::<AT_ONCE>(rows, index % 8, marks);
        }
    }
}

/// Needs AVX2, and witnesses that fit the view.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn witnessed_with<const AT_ONCE: usize>(
    view: View,
    witnesses: &Witnesses,
    marks: &mut [u8; WIDE],
) {
    for (low_bits, group) in witnesses.groups().iter().enumerate() {
        let rows = group.iter().map(|it| {
            view.bytes
                .as_ptr()
                .add(it.plane as usize * view.stride + place(view.offset - it.distance as usize))
        });
        unite::<AT_ONCE>(rows, low_bits, marks);
    }
}

/// Needs the instruction set of `V`, and slices of the same whole number of blocks.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn sift_with<V: Vector>(
    rising: [&[u8]; 2],
    falling: [&[u8]; 2],
    filter: &Filter,
) -> Option<(usize, u64)> {
    let mut block = 0;
    while block < rising[0].len() {
        let low =
            V::load(rising[0].as_ptr().add(block)).xor(V::load(falling[0].as_ptr().add(block)));
        let high =
            V::load(rising[1].as_ptr().add(block)).xor(V::load(falling[1].as_ptr().add(block)));
        let hits = low.map_nibbles(&filter[0]).or(high.map_nibbles(&filter[1])).not_full();
        if hits != 0 {
            return Some((block, hits));
        }
        block += LANES;
    }
    None
}

/// Needs the instruction set of `V`, and slices of one length.
#[inline(always)]
#[allow(unsafe_op_in_unsafe_fn)]
unsafe fn find_pair_with<V: Vector, T: Cell>(
    rising: &[T],
    falling: &[T],
    target: T,
) -> Option<usize> {
    let (len, cells) = (rising.len(), 64 / size_of::<T>());
    if len < cells {
        return scalar::find_pair(rising, falling, target);
    }
    let mut at = 0;
    loop {
        let mirrored = V::load(falling.as_ptr().add(len - cells - at).cast());
        let bits = V::matches(V::load(rising.as_ptr().add(at).cast()), mirrored, target);
        if bits != 0 {
            return Some(at + V::cell_of::<T>(bits.trailing_zeros()));
        }
        if at == len - cells {
            return None;
        }
        // The last vector overlaps the one before it.
        at = (at + cells).min(len - cells);
    }
}

/// Defines `$name`, which runs `$wide` with AVX-512 if its `Cpu` has that, and else `$narrow` with AVX2.
macro_rules! dispatch {
    ($name:ident $(<$cell:ident>)? ($($arg:ident: $type:ty),*) -> $result:ty, $wide:expr, $narrow:expr, requires $fits:expr) => {
        pub(super) fn $name $(<$cell: Cell>)? (cpu: Cpu, $($arg: $type),*) -> $result {
            #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi2")]
            unsafe fn avx512 $(<$cell: Cell>)? ($($arg: $type),*) -> $result {
                // SAFETY: the caller has checked the arguments, and the features are enabled.
                unsafe { $wide($($arg),*) }
            }
            #[target_feature(enable = "avx2,bmi2")]
            unsafe fn avx2 $(<$cell: Cell>)? ($($arg: $type),*) -> $result {
                // SAFETY: the caller has checked the arguments, and the features are enabled.
                unsafe { $narrow($($arg),*) }
            }
            assert!(cpu.has_avx2() && $fits);
            // SAFETY: a `Cpu` comes from detection, and the assertion keeps every load in bounds.
            unsafe { if cpu.has_avx512() { avx512($($arg),*) } else { avx2($($arg),*) } }
        }
    };
}

dispatch!(
    split_values(view: View, partners: &Partners, quad: usize, marks: &mut Quad) -> (),
    split_values_with,
    split_values_with,
    requires partners.fit(view, quad)
);
dispatch!(
    find_pair<T>(rising: &[T], falling: &[T], target: T) -> Option<usize>,
    find_pair_with::<__m512i, T>,
    find_pair_with::<Halves, T>,
    requires rising.len() == falling.len()
);
dispatch!(
    split_values_wide(view: View, distances: &Distances, first: usize, marks: &mut [[u8; WIDE]]) -> (),
    split_values_wide_with::<8>,
    split_values_wide_with::<4>,
    requires distances.fit(view)
);
dispatch!(
    witnessed(view: View, witnesses: &Witnesses, marks: &mut [u8; WIDE]) -> (),
    witnessed_with::<8>,
    witnessed_with::<4>,
    requires witnesses.fit(view)
);
dispatch!(
    sift(rising: [&[u8]; 2], falling: [&[u8]; 2], filter: &Filter) -> Option<(usize, u64)>,
    sift_with::<__m512i>,
    sift_with::<Halves>,
    requires rising[0].len().is_multiple_of(LANES) && [rising[1], falling[0], falling[1]].iter().all(|it| it.len() == rising[0].len())
);
