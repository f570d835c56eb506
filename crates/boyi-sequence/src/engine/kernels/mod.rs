//! The inner loops of the engine. Each has a scalar twin, which says what it computes.

mod scalar;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::Range;

use boyi_core::Cpu;

use super::partners::{Distances, Partners, Witnesses};
use super::planes::{Quad, View, WIDE};
use crate::store::Cell;
pub(super) use scalar::Filter;

/// For each heap of a block, marks those indices of `quad` that its splits with `partners` give.
pub(super) fn split_values(
    cpu: Cpu,
    view: View,
    partners: &Partners,
    quad: usize,
    marks: &mut Quad,
) {
    #[cfg(target_arch = "x86_64")]
    if cpu.has_avx2() {
        return x86::split_values(cpu, view, partners, quad, marks);
    }
    let _ = cpu;
    scalar::split_values(view, partners, quad, marks);
}

/// The same for a wide block, and for the planes from `first` on. It goes through one plane of the
/// window at a time, which then stays in the fastest cache.
pub(super) fn split_values_wide(
    cpu: Cpu,
    view: View,
    distances: &Distances,
    first: usize,
    marks: &mut [[u8; WIDE]],
) {
    #[cfg(target_arch = "x86_64")]
    if cpu.has_avx2() {
        return x86::split_values_wide(cpu, view, distances, first, marks);
    }
    let _ = cpu;
    scalar::split_values_wide(view, distances, first, marks);
}

/// The same for a wide block, and for the one plane that the witnesses are meant for.
pub(super) fn witnessed(cpu: Cpu, view: View, witnesses: &Witnesses, marks: &mut [u8; WIDE]) {
    #[cfg(target_arch = "x86_64")]
    if cpu.has_avx2() {
        return x86::witnessed(cpu, view, witnesses, marks);
    }
    let _ = cpu;
    scalar::witnessed(view, witnesses, marks);
}

/// The start of the first block, and its lanes, in which the XOR of the two values has entries in
/// `filter` that leave a bit clear. The values come as low and high bytes, in whole blocks.
#[inline]
pub(super) fn sift(
    cpu: Cpu,
    rising: [&[u8]; 2],
    falling: [&[u8]; 2],
    filter: &Filter,
) -> Option<(usize, u64)> {
    #[cfg(target_arch = "x86_64")]
    if cpu.has_avx2() {
        return x86::sift(cpu, rising, falling, filter);
    }
    let _ = cpu;
    scalar::sift(rising, falling, filter)
}

/// The least a in `firsts` with `values[a] ^ values[total - a] == target`.
pub(super) fn find_pair<T: Cell>(
    cpu: Cpu,
    values: &[T],
    total: usize,
    firsts: Range<usize>,
    target: T,
) -> Option<usize> {
    if firsts.is_empty() {
        return None;
    }
    let (rising, falling) =
        (&values[firsts.clone()], &values[total + 1 - firsts.end..=total - firsts.start]);
    #[cfg(target_arch = "x86_64")]
    if cpu.has_avx2() {
        return x86::find_pair(cpu, rising, falling, target).map(|at| firsts.start + at);
    }
    let _ = cpu;
    scalar::find_pair(rising, falling, target).map(|at| firsts.start + at)
}

#[cfg(test)]
mod tests {
    use super::super::planes::{LANES, Planes};
    use super::*;

    #[test]
    fn every_level_marks_the_values_of_the_splits() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..200 {
            let (indices, reach, start) = (32 << rng.usize(..4), rng.usize(1..500), 1000);
            let mut planes = Planes::new(indices, reach, start, &Default::default()).unwrap();
            let index_at: Vec<usize> = (0..start + LANES).map(|_| rng.usize(..indices)).collect();
            for (heap, &index) in index_at[..start + LANES].iter().enumerate().skip(start - reach) {
                planes.set(heap, index);
            }
            let quad = rng.usize(..indices / 32);
            let (mut partners, mut expected) = (Partners::default(), [[0; LANES]; 4]);
            for _ in 0..rng.usize(..80) {
                let (distance, index) = (rng.usize(1..=reach), rng.usize(..indices));
                partners.push(distance, index);
                for (lane, other) in index_at[start - distance..][..LANES].iter().enumerate() {
                    let sum = index ^ other;
                    expected[sum / 8 % 4][lane] |= u8::from(sum / 32 == quad) << (sum % 8);
                }
            }
            for cpu in Cpu::available() {
                let mut marks = [[0; LANES]; 4];
                split_values(cpu, planes.view(start), &partners, quad, &mut marks);
                assert_eq!(marks, expected, "{cpu:?}");
            }
        }
    }

    #[test]
    fn every_level_marks_the_values_of_a_wide_block() {
        let mut rng = fastrand::Rng::with_seed(81);
        for _ in 0..100 {
            let (indices, reach, start) = (32 << rng.usize(..4), rng.usize(1..900), 1000);
            let mut planes = Planes::new(indices, reach, start, &Default::default()).unwrap();
            let spread = rng.usize(1..=indices);
            let index_at: Vec<usize> = (0..start + WIDE).map(|_| rng.usize(..spread)).collect();
            for (heap, &index) in index_at[..start + WIDE].iter().enumerate().skip(start - reach) {
                planes.set(heap, index);
            }
            let (mut distances, mut expected) =
                (Distances::default(), vec![[0; WIDE]; indices / 8]);
            let heaps = Vec::from_iter(
                (0..rng.usize(..80)).map(|_| (rng.usize(1..=reach), rng.usize(..indices))),
            );
            for &(distance, index) in &heaps {
                distances.push(distance, index);
                for (lane, other) in index_at[start - distance..][..WIDE].iter().enumerate() {
                    expected[(index ^ other) / 8][lane] |= 1 << ((index ^ other) % 8);
                }
            }
            let first = rng.usize(..indices / 8);
            for cpu in Cpu::available() {
                let mut marks = vec![[0; WIDE]; indices / 8 - first];
                split_values_wide(cpu, planes.view(start), &distances, first, &mut marks);
                assert!(marks == expected[first..], "{cpu:?}");
                let mut marks = [0; WIDE];
                witnessed(cpu, planes.view(start), &Witnesses::new(first, &heaps), &mut marks);
                assert!(marks == expected[first], "{cpu:?}");
            }
        }
    }

    #[test]
    fn every_level_sifts_alike() {
        let (mut rng, mut hits) = (fastrand::Rng::with_seed(82), 0);
        for _ in 0..1000 {
            let len = LANES * rng.usize(..6);
            let bytes: [Vec<u8>; 4] =
                std::array::from_fn(|_| (0..len).map(|_| rng.u8(..)).collect());
            let filter: Filter = [[[0; 16]; 2]; 2].map(|half| {
                half.map(|table| table.map(|_: u8| rng.u8(..) | rng.u8(..) | rng.u8(..)))
            });
            let (rising, falling) = ([&bytes[0][..], &bytes[1]], [&bytes[2][..], &bytes[3]]);
            let expected = scalar::sift(rising, falling, &filter);
            hits += usize::from(expected.is_some());
            for cpu in Cpu::available() {
                assert_eq!(sift(cpu, rising, falling, &filter), expected, "{cpu:?}")
            }
        }
        assert!((100..900).contains(&hits), "{hits}");
    }

    fn finds_the_first_pair<T: Cell>(spread: u32) {
        let mut rng = fastrand::Rng::with_seed(3);
        for _ in 0..2000 {
            let mut random =
                || T::holding((rng.u32(..16) | rng.u32(..8) << spread) as usize).unwrap();
            let target = random();
            let values: Vec<T> = (0..700).map(|_| random()).collect();
            let total = rng.usize(2..=700);
            let firsts = rng.usize(1..=total / 2)..total / 2 + 1;
            let expected =
                firsts.clone().find(|&first| values[first] ^ values[total - first] == target);
            for cpu in Cpu::available() {
                assert_eq!(
                    find_pair(cpu, &values, total, firsts.clone(), target),
                    expected,
                    "{cpu:?}"
                );
            }
        }
    }

    #[test]
    fn every_level_finds_the_first_pair_at_every_width() {
        finds_the_first_pair::<u8>(5);
        finds_the_first_pair::<u16>(13);
        finds_the_first_pair::<u32>(29);
    }
}
