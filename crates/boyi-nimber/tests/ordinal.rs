//! Transfinite nimbers: published values, Lenstra's constants, the laws, and the limits.

use boyi_nimber::{BigNimber, Budget, Error, MAX_BITS, Ordinal};
use dashu_int::UBig;
use fastrand::Rng;

/// Reads ordinary notation, splitting at the last `+`, else the last `*`, else the first `^`.
fn read(text: &str) -> Result<Ordinal, Error> {
    let mut depth = 0;
    let outer = text.char_indices().filter(|&(_, c)| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    let outer: Vec<_> = outer.collect();
    let last = |sign| outer.iter().rfind(|&&(_, c)| c == sign);
    match last('+').or(last('*')).or(outer.iter().find(|&&(_, c)| c == '^')) {
        Some(&(at, '+')) => read(&text[..at])?.ordinal_add(&read(&text[at + 1..])?),
        Some(&(at, '*')) => read(&text[..at])?.ordinal_mul(&read(&text[at + 1..])?),
        Some(&(at, _)) => read(&text[..at])?.ordinal_pow(&read(&text[at + 1..])?),
        None if text == "w" => Ok(Ordinal::omega()),
        None if text.starts_with('(') => read(&text[1..text.len() - 1]),
        None => Ok(BigNimber::from_words(words(&text.parse().unwrap())).into()),
    }
}

fn words(number: &UBig) -> Vec<u64> {
    let word = |bytes: &[u8]| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte));
    number.to_le_bytes().chunks(8).map(word).collect()
}

fn ordinal(text: &str) -> Ordinal {
    read(text).unwrap()
}

fn mul(a: &Ordinal, b: &Ordinal) -> Ordinal {
    a.nim_mul(b, &Budget::default()).unwrap()
}

fn pow(a: &Ordinal, exponent: impl Into<UBig>) -> Ordinal {
    a.nim_pow(&words(&exponent.into()), &Budget::default()).unwrap()
}

fn odd_primes() -> impl Iterator<Item = u64> {
    (3..).filter(|n| (2..*n).all(|d| n % d != 0))
}

/// From the tests of CGSuite (Siegel) and of Peeters's calculator, and the output of ogdoad 2.0.0.
#[test]
fn published_values_hold() {
    let sum = ordinal("w^w*4+w^3*9+11").nim_add(&ordinal("w^w*6+w^3*5+w"));
    assert_eq!(sum.to_string(), "w^w*2+w^3*12+w+11");
    for (a, b, product) in [
        ("w", "7", "w*7"),
        ("w", "w", "w^2"),
        ("w", "w^2", "2"),
        ("w^3", "w^3", "w^6"),
        ("w^3", "w^6", "w"),
        ("w^3", "w^8", "2"),
        ("w^8", "w^8", "w^5*2"),
        ("w^w", "w^(w*4)", "4"),
        ("w^(w*49)", "w^(w*100)", "4"),
        ("w^(w^2*4)", "w^(w^2*3)", "w+1"),
        ("w^(w^2*31)", "w^(w^2*24)", "w+1"),
        ("w^(w^2*32)", "w^(w^2*24)", "w^(w^2+1)+w^w^2"),
        ("w+2", "w+2", "w^2+3"),
    ] {
        assert_eq!(mul(&ordinal(a), &ordinal(b)), ordinal(product), "{a} times {b}");
    }
    for (a, n, power) in [
        ("w", 3, "2"),
        ("w^3", 9, "2"),
        ("w^27", 81, "2"),
        ("w^(w^41)", 191, "w^w^6+w^w"),
        ("w^(w^42)", 193, "w+65536"),
        ("w^w^3", 66, "w^(w*4)+w^(w*2)+w^w*4+1"),
        ("w^w^13", 47, "w^w^7+1"),
        ("w", 4, "w*2"),
        ("w^w", 5, "4"),
        ("w^(w+1)", 15, "9"),
        ("w^(w^2)", 7, "w+1"),
    ] {
        assert_eq!(pow(&ordinal(a), n as u64), ordinal(power), "{a} to the {n}");
    }
    for (a, inverse) in [
        ("w", "w^2*3"),
        ("w+1", "w^2*2+w*2+2"),
        ("w+2", "w^2*2+w*3+1"),
        ("w^w", "w^(w*4)*15"),
        ("w^w+1", "w^(w*4)*12+w^(w*3)*12+w^(w*2)*12+w^w*12+12"),
    ] {
        assert_eq!(ordinal(a).nim_inverse(&Budget::default()).unwrap().to_string(), inverse);
    }
}

/// The degree over GF(2): the length of the orbit under squaring.
fn degree(a: &Ordinal) -> u64 {
    let squares = std::iter::successors(Some(pow(a, 2u8)), |x| Some(pow(x, 2u8)));
    squares.take_while(|x| x != a).count() as u64 + 1
}

/// κ(h), the least ordinal whose degree h divides, by Lenstra's recursion on the least prime.
fn kappa(h: u64) -> Ordinal {
    let p = (2..).find(|&p| h.is_multiple_of(p)).unwrap();
    let q = (1..).map(|n| p.pow(n)).take_while(|&q| h.is_multiple_of(q)).last().unwrap();
    if q < h {
        let rest = kappa(h / q);
        return if degree(&rest).is_multiple_of(q) { rest } else { rest.nim_add(&kappa(q)) };
    }
    match odd_primes().take_while(|&odd| odd <= p).count() {
        0 => Ordinal::from(1 << (q / 2)),
        count => ordinal(&format!("w^(w^{}*{})", count - 1, q / p)),
    }
}

/// Each α_p is derived from products below κ(p), which use only the constants before it.
#[test]
fn alpha_is_the_least_ordinal_without_a_root() {
    for p in odd_primes().take_while(|&p| p <= 43) {
        // Every element has a p-th root unless p divides 2^degree − 1, so none below κ(f) lacks one.
        let f = (1..).find(|f| (1u64 << f) % p == 1).unwrap();
        let has_root = |a: &Ordinal| {
            let order = (UBig::ONE << degree(a) as usize) - UBig::ONE;
            &order % p != 0 || pow(a, order / p) == Ordinal::from(1)
        };
        let start = kappa(f);
        let mut candidates = (0..).map(|excess| start.ordinal_add(&Ordinal::from(excess)).unwrap());
        assert_eq!(Some(pow(&kappa(p), p)), candidates.find(|a| !has_root(a)), "p = {p}");
    }
}

#[test]
fn every_row_of_the_table_multiplies() {
    for p in odd_primes().take_while(|&p| p <= 709) {
        let (first, second) = (kappa(p), kappa(p * p));
        let alpha = pow(&first, p);
        assert!(alpha < first);
        assert_eq!(mul(&pow(&first, p - 1), &first), alpha);
        assert_eq!(pow(&second, p * p), alpha);
    }
    assert_eq!(pow(&kappa(709), 709u64).to_string(), "w^(w^15)+1");
    assert_eq!(pow(&ordinal("w^3^70"), UBig::from(3u8).pow(71)), Ordinal::from(2));
}

/// Up to four terms, whose exponents have coefficients below `bounds`, lowest first.
fn random(rng: &mut Rng, bounds: &[(u32, u128)], bits: u32) -> Ordinal {
    (0..rng.u8(1..5)).fold(Ordinal::default(), |sum, _| {
        let digits = bounds.iter().rev().map(|(k, bound)| format!("w^{k}*{}", rng.u128(..bound)));
        let exponent = digits.collect::<Vec<_>>().join("+");
        sum.nim_add(&ordinal(&format!("w^({exponent})*{}", rng.u128(..) >> (128 - bits))))
    })
}

#[test]
fn the_ring_laws_hold_in_small_and_huge_fields() {
    let rng = &mut Rng::with_seed(1);
    let huge = [(0, 10u128.pow(30)), (2, 49), (8, 29), (15, 59), (125, 709)];
    for bounds in [&[(0, 9), (1, 5), (2, 7)][..], &huge] {
        for bits in [2, 64, 128].repeat(5) {
            let [a, b, c] = [(); 3].map(|()| random(rng, bounds, bits));
            assert_eq!(mul(&a, &b), mul(&b, &a));
            assert_eq!(mul(&mul(&a, &b), &c), mul(&a, &mul(&b, &c)));
            assert_eq!(mul(&a, &b.nim_add(&c)), mul(&a, &b).nim_add(&mul(&a, &c)));
            assert_eq!(pow(&a, 3u8), mul(&a, &mul(&a, &a)));
        }
    }
}

#[test]
fn sparse_and_dense_products_agree() {
    let rng = &mut Rng::with_seed(2);
    // A factor of huge degree forces sparse terms.
    let huge = kappa(709);
    for bits in [2, 64, 128].repeat(10) {
        let [a, b] = [(); 2].map(|()| random(rng, &[(0, 9), (1, 5), (2, 7), (4, 13)], bits));
        assert_eq!(mul(&mul(&huge, &a), &b), mul(&huge, &mul(&a, &b)));
    }
}

#[test]
fn inverses_and_square_roots_undo_products() {
    let (rng, budget) = (&mut Rng::with_seed(3), Budget::default());
    let mut cases = ["w^w^3+1", "w^w^8+1", "w^w^6+w", "w+2^1000"].map(ordinal).to_vec();
    for bounds in [&[(0, 1)][..], &[(0, 81)], &[(0, 3), (1, 5), (2, 7)], &[(1, 25)]] {
        cases.extend([3, 64, 128].repeat(4).into_iter().map(|bits| random(rng, bounds, bits)));
    }
    for a in cases.iter().filter(|&a| *a != Ordinal::default()) {
        assert_eq!(mul(a, &a.nim_inverse(&budget).unwrap()), Ordinal::from(1), "{a}");
        assert_eq!(pow(&a.nim_sqrt(&budget).unwrap(), 2u8), *a);
    }
}

#[test]
fn huge_exponents_count_modulo_the_order() {
    let a = ordinal("w^w^3+1");
    let inverse = a.nim_inverse(&Budget::default()).unwrap();
    assert_eq!(pow(&a, (UBig::ONE << 220_000) - 2u8), inverse);
    assert_eq!(pow(&Ordinal::from(2), u128::MAX), Ordinal::from(1));
    assert_eq!(pow(&Ordinal::default(), u128::MAX), Ordinal::default());
    assert_eq!(pow(&Ordinal::default(), 0u8), Ordinal::from(1));
}

#[test]
fn ordinary_arithmetic_gives_normal_forms() {
    for (text, normal) in [
        ("1+w", "w"),
        ("2*w", "w"),
        ("0^w", "0"),
        ("1^w^w", "1"),
        ("2^w", "w"),
        ("2^(w^2+w*3+4)", "w^(w+3)*16"),
        ("(w+1)^2", "w^2+w+1"),
        ("(w*2+3)^(w+2)", "w^(w+2)*2+w^(w+1)*6+w^w*3"),
        ("(w^2+w)^10^9", "w^2000000000+w^1999999999"),
        ("w^w^2*w+w^w^2", "w^(w^2+1)+w^(w^2)"),
    ] {
        assert_eq!(ordinal(text).to_string(), normal, "{text}");
    }
}

#[test]
fn the_ordinary_laws_hold() -> Result<(), Error> {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..300 {
        let [a, b, c] = [(); 3].map(|()| random(rng, &[(0, 2), (1, 2)], 2));
        let (sum, product) = (b.ordinal_add(&c)?, b.ordinal_mul(&c)?);
        assert_eq!(ordinal(&product.to_string()), product);
        assert_eq!(a.ordinal_add(&b)?.cmp(&a.ordinal_add(&c)?), b.cmp(&c));
        assert_eq!(a.ordinal_add(&sum)?, a.ordinal_add(&b)?.ordinal_add(&c)?);
        assert_eq!(a.ordinal_mul(&product)?, a.ordinal_mul(&b)?.ordinal_mul(&c)?);
        assert_eq!(a.ordinal_mul(&sum)?, a.ordinal_mul(&b)?.ordinal_add(&a.ordinal_mul(&c)?)?);
        let [x, y] = [(); 2].map(|()| random(rng, &[(0, 3)], 2));
        let power = a.ordinal_pow(&x)?;
        assert_eq!(a.ordinal_pow(&x.ordinal_add(&y)?)?, power.ordinal_mul(&a.ordinal_pow(&y)?)?);
        assert_eq!(a.ordinal_pow(&x.ordinal_mul(&y)?)?, power.ordinal_pow(&y)?);
    }
    Ok(())
}

#[test]
fn what_is_too_large_is_refused() {
    assert!(matches!(read("2^2^2^2^2^2"), Err(Error::TooManyBits { most: MAX_BITS })));
    assert!(matches!(read("(w+2^2^19)^60000"), Err(Error::TooManyBits { .. })));
    assert!(matches!(read("(w+1)^10^9"), Err(Error::TooManyTerms { .. })));
    assert!(matches!(read("w^w^w"), Err(Error::OrdinalTooLarge)));
    assert!(matches!(read("2^w^w"), Err(Error::OrdinalTooLarge)));

    let budget = Budget::default();
    let power = |text, n| ordinal(text).nim_pow(&[n], &budget);
    assert!(matches!(power("w^w^126", 719), Err(Error::PrimeTooLarge { most: 709 })));
    assert!(matches!(power("w^w^10^30", 2), Err(Error::PrimeTooLarge { .. })));
    assert!(matches!(power("w^2^5000", 2), Err(Error::TooManyBits { .. })));
    assert!(matches!(power("w^w^125+w^w^124+1", u64::MAX), Err(Error::TooManyTerms { .. })));
    assert!(matches!(kappa(47).nim_inverse(&budget), Err(Error::DegreeTooLarge { .. })));
    assert!(matches!(ordinal("w^10^30").nim_sqrt(&budget), Err(Error::DegreeTooLarge { .. })));
    assert!(matches!(Ordinal::default().nim_inverse(&budget), Err(Error::DivisionByZero)));

    budget.cancel();
    assert!(matches!(power("w", 5), Err(Error::Budget(_))));
    assert!(matches!(kappa(29).nim_inverse(&budget), Err(Error::Budget(_))));
}
