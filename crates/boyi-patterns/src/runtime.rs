//! The functions that formulas call. Emitted Rust holds copies of them, so each is one paragraph
//! and needs only the others. Arguments lie below 2^100, and those to be factored are at most 2^64.

pub fn floor_div(a: i128, b: i128) -> i128 {
    a / b - i128::from(a % b != 0 && (a < 0) != (b < 0))
}

pub fn floor_mod(a: i128, b: i128) -> i128 {
    a - floor_div(a, b) * b
}

pub fn gcd(a: i128, b: i128) -> i128 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}

pub fn isqrt(n: i128) -> i128 {
    n.max(0).isqrt()
}

/// isqrt(k * n * n), a bit of n at a time, because the product may not fit.
pub fn times_root(n: i128, k: i128) -> i128 {
    let (mut prefix, mut root, mut rest) = (0, 0, 0);
    for place in (0..bit_length(n)).rev() {
        let bit = (n.abs() >> place) & 1;
        rest = 4 * rest + bit * k * (4 * prefix + 1);
        prefix = 2 * prefix + bit;
        root *= 2;
        while rest > 2 * root {
            rest -= 2 * root + 1;
            root += 1;
        }
    }
    root
}

pub fn popcount(n: i128) -> i128 {
    n.count_ones().into()
}

pub fn bit_length(n: i128) -> i128 {
    (128 - n.abs().leading_zeros()).into()
}

pub fn trailing_zeros(n: i128) -> i128 {
    if n == 0 { 0 } else { n.trailing_zeros().into() }
}

pub fn lowest_bit(n: i128) -> i128 {
    n & -n
}

pub fn shift_right(n: i128, places: i128) -> i128 {
    n >> places.clamp(0, 127)
}

pub fn valuation(n: i128, p: i128) -> i128 {
    if n == 0 || n % p != 0 { 0 } else { 1 + valuation(n / p, p) }
}

pub fn digit_sum(n: i128, base: i128) -> i128 {
    if n == 0 { 0 } else { n % base + digit_sum(n / base, base) }
}

pub fn is_square(n: i128) -> bool {
    isqrt(n) * isqrt(n) == n
}

pub fn is_power(n: i128, base: i128) -> bool {
    n == 1 || (n > 1 && n % base == 0 && is_power(n / base, base))
}

/// Whether low * base^k < n <= high * base^k for some k.
pub fn in_band(n: i128, base: i128, low: i128, high: i128) -> bool {
    low < n && (n <= high || in_band(n, base, low * base, high * base))
}

/// The least term of n as a sum of Fibonacci numbers that are not neighbours.
pub fn least_fibonacci(mut n: i128) -> i128 {
    let (mut term, mut next) = (1, 2);
    while next <= n {
        (term, next) = (next, term + next);
    }
    while term < n || (term > n && n > 0) {
        if term < n {
            n -= term;
        }
        (term, next) = (next - term, term);
    }
    n
}

pub fn is_fibonacci(n: i128) -> bool {
    n >= 0 && least_fibonacci(n) == n
}

pub fn multiply_mod(a: i128, b: i128, modulus: i128) -> i128 {
    (a as u128 * b as u128 % modulus as u128) as i128
}

/// Miller and Rabin's test, with bases that decide every number up to 2^64.
pub fn is_prime(n: i128) -> bool {
    let bases = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
    if n < 41 * 41 || bases.iter().any(|base| n % base == 0) {
        return n > 1 && bases.iter().all(|&base| n == base || n % base != 0);
    }
    let twos = trailing_zeros(n - 1);
    let needed = if n < 1_373_653 { 2 } else { bases.len() };
    bases[..needed].iter().all(|&base| {
        let mut power = 1;
        for place in (1..bit_length(n)).rev() {
            power = multiply_mod(power, power, n);
            if ((n - 1) >> place) & 1 == 1 {
                power = multiply_mod(power, base, n);
            }
            if (place == twos && power == 1) || (place <= twos && power == n - 1) {
                return true;
            }
        }
        false
    })
}

/// A proper divisor of a composite number, by Pollard's rho.
pub fn split(n: i128) -> i128 {
    if let Some(divisor) = (2..100).find(|divisor| n % divisor == 0) {
        return divisor;
    }
    let mut shift = 0;
    loop {
        shift += 1;
        let step = |x| (multiply_mod(x, x, n) + shift) % n;
        let (mut slow, mut fast, mut divisor) = (2, 2, 1);
        while divisor == 1 {
            (slow, fast) = (step(slow), step(step(fast)));
            divisor = gcd(slow - fast, n);
        }
        if divisor != n {
            return divisor;
        }
    }
}

pub fn prime_factors(n: i128) -> Vec<i128> {
    if n < 2 || is_prime(n) {
        return if n < 2 { vec![] } else { vec![n] };
    }
    let divisor = split(n);
    sorted(&[prime_factors(divisor), prime_factors(n / divisor)].concat())
}

pub fn exponents(n: i128) -> Vec<i128> {
    prime_factors(n).chunk_by(|p, q| p == q).map(|run| run.len() as i128).collect()
}

pub fn count_factors(n: i128) -> i128 {
    total(&exponents(n))
}

pub fn count_primes(n: i128) -> i128 {
    length(&exponents(n))
}

pub fn count_divisors(n: i128) -> i128 {
    if n < 1 { 0 } else { exponents(n).iter().map(|exponent| exponent + 1).product() }
}

pub fn xor_exponents(n: i128) -> i128 {
    xor_all(&exponents(n))
}

pub fn least_prime(n: i128) -> i128 {
    first(&prime_factors(n))
}

pub fn sorted(list: &[i128]) -> Vec<i128> {
    let mut list = list.to_vec();
    list.sort_unstable();
    list
}

pub fn reversed(list: &[i128]) -> Vec<i128> {
    list.iter().rev().copied().collect()
}

/// The room below each of some tokens, which are `width` wide.
pub fn gaps(list: &[i128], width: i128) -> Vec<i128> {
    let list = sorted(list);
    (0..list.len()).map(|i| if i == 0 { list[0] } else { list[i] - list[i - 1] - width }).collect()
}

pub fn every_other(list: &[i128], start: usize) -> Vec<i128> {
    list.iter().skip(start).step_by(2).copied().collect()
}

pub fn each(list: &[i128], function: impl Fn(i128) -> i128) -> Vec<i128> {
    list.iter().map(|&item| function(item)).collect()
}

pub fn length(list: &[i128]) -> i128 {
    list.len() as i128
}

pub fn first(list: &[i128]) -> i128 {
    list.first().copied().unwrap_or(0)
}

pub fn total(list: &[i128]) -> i128 {
    list.iter().sum()
}

pub fn xor_all(list: &[i128]) -> i128 {
    list.iter().fold(0, |all, item| all ^ item)
}

pub fn gcd_all(list: &[i128]) -> i128 {
    list.iter().fold(0, |all, &item| gcd(all, item))
}

pub fn least(list: &[i128]) -> i128 {
    list.iter().copied().min().unwrap_or(0)
}

pub fn greatest(list: &[i128]) -> i128 {
    list.iter().copied().max().unwrap_or(0)
}

pub fn count_least(list: &[i128]) -> i128 {
    let low = least(list);
    total(&each(list, |item| i128::from(item == low)))
}

pub fn count_greatest(list: &[i128]) -> i128 {
    count_least(&each(list, |item| -item))
}

/// How many binary columns have a sum that `modulus` does not divide.
pub fn uneven_columns(list: &[i128], modulus: i128) -> i128 {
    let column = |place: i128| total(&each(list, |item| (item >> place) & 1));
    (0..bit_length(greatest(list))).map(|place| i128::from(column(place) % modulus != 0)).sum()
}

pub fn odious(n: i128) -> i128 {
    2 * n + 1 - popcount(n) % 2
}

/// From the lowest.
pub fn digits(mut n: i128, base: i128) -> Vec<i128> {
    let mut digits = Vec::new();
    while n > 0 {
        digits.push(n % base);
        n /= base;
    }
    digits
}

pub fn in_recurrence(n: i128, start: &[i128], factors: &[i128]) -> bool {
    let mut terms = start.to_vec();
    while terms[terms.len() - 1] < n && terms.len() < 1000 {
        let next = factors.iter().zip(terms.iter().rev()).map(|(factor, term)| factor * term).sum();
        terms.push(next);
    }
    terms.contains(&n)
}

/// The sequence from 1 whose step is its least term that, times k, reaches the last.
pub fn is_fibonacci_like(n: i128, k: i128) -> bool {
    let (mut terms, mut last, mut lag) = (vec![1], 1, 0);
    while last < n {
        while terms[lag] <= (last - 1) / k.max(1) {
            lag += 1;
        }
        last += terms[lag];
        terms.push(last);
    }
    last == n
}

pub fn all_but_last(list: &[i128]) -> Vec<i128> {
    list[..list.len().saturating_sub(1)].to_vec()
}

pub fn differences(list: &[i128]) -> Vec<i128> {
    list.windows(2).map(|pair| pair[1] - pair[0]).collect()
}

pub fn runs(list: &[i128]) -> Vec<i128> {
    list.chunk_by(|a, b| a == b).map(|run| run.len() as i128).collect()
}

pub fn runs_of(list: &[i128], item: i128) -> Vec<i128> {
    list.chunk_by(|a, b| a == b).filter(|run| run[0] == item).map(|run| run.len() as i128).collect()
}

pub fn places_of(list: &[i128], item: i128) -> Vec<i128> {
    (0..list.len()).filter(|&place| list[place] == item).map(|place| place as i128).collect()
}

pub fn place_of(list: &[i128], item: i128) -> i128 {
    list.iter().position(|&other| other == item).unwrap_or(0) as i128
}

pub fn without(list: &[i128], item: i128) -> Vec<i128> {
    list.iter().copied().filter(|&other| other != item).collect()
}

pub fn mex(list: &[i128]) -> i128 {
    sorted(list).iter().fold(0, |mex, &item| mex + i128::from(item == mex))
}

pub fn leading(list: &[i128]) -> i128 {
    list.iter().take_while(|&&item| item != 0).count() as i128
}

/// By halves, in time n log² n.
pub fn inversions(list: &[i128]) -> i128 {
    if list.len() < 2 {
        return 0;
    }
    let (left, right) = list.split_at(list.len() / 2);
    let later = sorted(right);
    let across = left.iter().map(|item| later.partition_point(|other| other < item) as i128);
    inversions(left) + inversions(right) + across.sum::<i128>()
}

pub fn mismatches(list: &[i128]) -> i128 {
    (0..list.len() / 2).filter(|&place| list[place] != list[list.len() - 1 - place]).count() as i128
}

/// The largest d such that d items are at least d.
pub fn durfee(list: &[i128]) -> i128 {
    sorted(list).iter().rev().zip(0..).filter(|&(&item, rank)| item > rank).count() as i128
}

pub fn occurrences(list: &[i128], word: &[i128]) -> i128 {
    list.windows(word.len()).filter(|window| *window == word).count() as i128
}

/// A place below 0 counts from the end.
pub fn item(list: &[i128], place: i128) -> i128 {
    list[if place < 0 { place + length(list) } else { place } as usize]
}

/// What is left when equal neighbours are removed in pairs, again and again.
pub fn cancelled(list: &[i128]) -> Vec<i128> {
    let mut left = Vec::new();
    for &item in list {
        if left.last() == Some(&item) {
            left.pop();
        } else {
            left.push(item);
        }
    }
    left
}
