//! The two inner loops of the engine. Each has a scalar twin, which says what it computes.

mod scalar;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::Range;

use boyi_core::Cpu;

use super::planes::{Partners, Quad, View};
use crate::sequence::store::Cell;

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
            (start - reach..start + LANES).for_each(|heap| planes.set(heap, index_at[heap]));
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
