//! Products and inverses of 64-bit nimbers, by the best instructions at hand.
//!
//! The portable code runs the tower on bytes with logarithm tables. The slice kernels transpose a block
//! of words into planes of bytes and run it on vectors: in the field of AES with GFNI, or on nibbles with
//! shuffles. A single product goes by byte tables into a polynomial basis, and is one
//! carry-less product with Montgomery's reduction. All tables are computed at compile time from the
//! definition.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod aes;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod carryless;
#[cfg(target_arch = "x86_64")]
mod nibbles;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod planes;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod vectors;

use std::sync::LazyLock;

use boyi_core::Cpu;

use crate::tower::Field;
use crate::{Error, portable};

static CPU: LazyLock<Cpu> = LazyLock::new(|| Cpu::from_environment().unwrap_or(Cpu::SCALAR));

#[inline]
fn multiply(cpu: Cpu, a: u64, b: u64) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(product) = carryless::multiply(cpu, a, b) {
        return product;
    }
    let _ = cpu;
    portable::multiply(a, b)
}

impl Field for u64 {
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self ^ other
    }

    #[inline(always)]
    fn times(self, other: Self) -> Self {
        multiply(*CPU, self, other)
    }

    #[inline(always)]
    fn times_top(self) -> Self {
        portable::TIMES_TOP.of(self)
    }

    #[inline(always)]
    fn squared(self) -> Self {
        portable::SQUARE.of(self)
    }

    fn inverted(self) -> Self {
        portable::invert(self)
    }
}

/// Writes the products of `first` and `second`, or without `second` the inverses, to `results`.
fn map(cpu: Cpu, first: &[u64], second: Option<&[u64]>, results: &mut [u64]) -> Result<(), Error> {
    if first.len() != results.len() || second.is_some_and(|second| second.len() != results.len()) {
        return Err(Error::LengthsDiffer);
    }
    #[cfg(target_arch = "x86_64")]
    if planes::map(cpu, first, second, results) {
        return Ok(());
    }
    for (at, result) in results.iter_mut().enumerate() {
        *result = second.map_or_else(
            || portable::invert(first[at]),
            |second| multiply(cpu, first[at], second[at]),
        );
    }
    Ok(())
}

/// Writes the nim product of each pair to `products`. The three slices must be equally long.
///
/// With GFNI and AVX-512 a product takes under a nanosecond.
///
/// ```
/// let mut products = [0; 2];
/// boyi_nimber::multiply_slices(&[2, 4], &[3, 4], &mut products)?;
/// assert_eq!(products, [1, 6]);
/// # Ok::<(), boyi_nimber::Error>(())
/// ```
pub fn multiply_slices(first: &[u64], second: &[u64], products: &mut [u64]) -> Result<(), Error> {
    map(*CPU, first, Some(second), products)
}

/// Writes the inverse of each nimber to `inverses`, which must be as long, at about the cost of a product.
///
/// If some nimber is 0, its place gets 0, the others are still right, and the result is an error.
pub fn invert_slice(nimbers: &[u64], inverses: &mut [u64]) -> Result<(), Error> {
    // In pieces, so that the search for 0 reads from the cache.
    const PIECE: usize = 2048;
    if nimbers.len() != inverses.len() {
        return Err(Error::LengthsDiffer);
    }
    let mut has_zero = false;
    for (nimbers, inverses) in nimbers.chunks(PIECE).zip(inverses.chunks_mut(PIECE)) {
        map(*CPU, nimbers, None, inverses)?;
        has_zero |= CPU.vectorised(
            #[inline(always)]
            || nimbers.iter().fold(false, |found, &nimber| found | (nimber == 0)),
        );
    }
    if has_zero { Err(Error::DivisionByZero) } else { Ok(()) }
}

#[test]
fn every_kernel_agrees_with_the_tower() {
    let mut rng = fastrand::Rng::with_seed(19);
    for len in [0, 1, 31, 32, 64, 65, 1000] {
        // Zero bytes and nibbles are where logarithms go wrong.
        let mut random = || {
            (0..len)
                .map(|_| {
                    (rng.u64(..) & [u64::MAX, rng.u64(..)][rng.usize(..2)])
                        >> (rng.u32(..2) * rng.u32(..64))
                })
                .collect::<Vec<_>>()
        };
        let (first, second) = (random(), random());
        let expected: Vec<_> =
            first.iter().zip(&second).map(|(&a, &b)| portable::product(a, b, 64)).collect();
        for cpu in Cpu::available() {
            let mut results = vec![1; len];
            map(cpu, &first, Some(&second), &mut results).unwrap();
            assert_eq!(results, expected, "{cpu:?}");
            assert!(
                (0..len).all(|at| multiply(cpu, first[at], second[at]) == expected[at]),
                "{cpu:?}"
            );
            map(cpu, &first, None, &mut results).unwrap();
            assert!(
                first.iter().zip(&results).all(|(&a, &b)| if a == 0 {
                    b == 0
                } else {
                    portable::product(a, b, 64) == 1
                }),
                "{cpu:?}"
            );
        }
    }
}
