//! The multiplicative group of the 64-bit nimbers, which is cyclic of order 2^64 − 1.

use std::collections::HashMap;

use crate::tower::Field;

/// The prime factors of 2^64 − 1, each of which occurs once.
const PRIMES: [u64; 7] = [3, 5, 17, 257, 641, 65537, 6_700_417];

pub(crate) fn power(base: u64, exponent: u64) -> u64 {
    let step = |power: u64, bit: u32| {
        if exponent >> bit & 1 == 1 { power.squared().times(base) } else { power.squared() }
    };
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, step)
}

pub(crate) fn order(nimber: u64) -> Option<u64> {
    (nimber != 0)
        .then(|| PRIMES.into_iter().filter(|prime| power(nimber, u64::MAX / prime) != 1).product())
}

/// Solves for each prime of the base's order, and joins the remainders (Pohlig and Hellman, 1978).
pub(crate) fn logarithm(base: u64, target: u64) -> Option<u64> {
    let Some(order) = order(base) else { return (target <= 1).then(|| 1 - target) };
    if power(target, order) != 1 {
        return None;
    }
    let (mut exponent, mut modulus) = (0, 1);
    for prime in PRIMES.into_iter().filter(|prime| order.is_multiple_of(*prime)) {
        // The exponent is right modulo `modulus`. Find how many more of those make it right modulo the prime.
        let within = |nimber| power(nimber, order / prime);
        let rest = target.times(power(base, order - exponent));
        exponent += modulus * small_logarithm(within(power(base, modulus)), within(rest), prime)?;
        modulus *= prime;
    }
    Some(exponent)
}

/// Baby steps and giant steps, for a base of that order.
fn small_logarithm(base: u64, target: u64, order: u64) -> Option<u64> {
    let stride = order.isqrt() + 1;
    let walk = |start: u64, step: u64| {
        std::iter::successors(Some(start), move |nimber| Some(nimber.times(step))).zip(0..stride)
    };
    let babies: HashMap<u64, u64> = walk(1, base).collect();
    walk(target, power(base, order - stride))
        .find_map(|(nimber, giants)| Some(giants * stride + babies.get(&nimber)?))
}
