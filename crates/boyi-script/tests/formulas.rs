//! The helpers of formulas, `G`, settings and literals.

use boyi_core::{Budget, Origin, Result, Word};
use boyi_script::{Atom, Script};

fn word(text: &str) -> Word {
    Word::new(text, Origin::Argument(1))
}

fn value(script: &mut Script, text: &str, n: i64) -> Result<String> {
    let formula = script.formula(&word(text), &["n".into()], None, true)?;
    script.evaluate(formula, &[Atom(n)]).map(|atom| script.repr(atom))
}

#[test]
fn helpers_meet_their_definitions() {
    let mut script = Script::empty(&Budget::default());
    for claim in [
        "is_square(n) == any(k * k == n for k in range(99))",
        "is_prime(n) == (n > 1 and all(n % d for d in range(2, n)))",
        "is_prime(n + 2**20) == all((n + 2**20) % d for d in range(2, 1100))",
        "all(is_power(n, b) == any(b**e == n for e in range(9)) for b in range(-4, 5))",
        "is_fibonacci(n) == (n in (0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89))",
        "popcount(n) == bin(n).count('1')",
        "trailing_zeros(n) == valuation(n, 2)",
        "not n or valuation(n, 3) == max(e for e in range(9) if n % 3**e == 0)",
        "n < 1 or prod(prime_factors(n)) == n and all(map(is_prime, prime_factors(n)))",
        "divisors(n) == [d for d in range(1, n + 1) if n % d == 0]",
        "digit_sum(n) == sum(map(int, str(abs(n)))) and digit_sum(n, 2) == popcount(n)",
        "n < 0 or sum(z := zeckendorf(n)) == n and all(map(is_fibonacci, z))",
        "all(2 * b > 3 * a + (a == 1) for a, b in zip(zeckendorf(n), zeckendorf(n)[1:]))",
        "mex(k for k in range(n + 9) if k != n) == max(n, 0) or n < 0",
        "xor(n, 5, 9) == xor([n, 5, 9]) == xor(k for k in (n, 12)) == xor(n) ^ 12",
    ] {
        for n in -30..100 {
            assert_eq!(value(&mut script, claim, n).expect(claim), "True", "{claim} at {n}");
        }
    }
}

#[test]
fn primality_is_exact_or_refused() {
    let mut script = Script::empty(&Budget::default());
    let mut ask = |n: &str| value(&mut script, &format!("is_prime({n})"), 0);
    assert_eq!(ask("2**61 - 1").unwrap(), "True");
    for composite in ["3215031751", "318665857834031151167461", "10**40", "(2**89 - 1)**2"] {
        assert_eq!(ask(composite).unwrap(), "False");
    }
    // The first is the least composite that passes every round.
    for unproved in ["3317044064679887385961981", "2**89 - 1"] {
        assert_eq!(ask(unproved).unwrap_err().cause().key, "script-unproved-prime");
    }
}

#[test]
fn formulas_recur_through_g() {
    let mut script = Script::empty(&Budget::default());
    let subtraction = "mex(G(n - k) for k in (1, 3, 4) if k <= n)";
    assert_eq!(value(&mut script, subtraction, 7005).unwrap(), "3");
    assert_eq!(value(&mut script, "G(n // 2) if n % 2 else n // 2", 27).unwrap(), "3");
    assert_eq!(value(&mut script, "G(1 - n)", 0).unwrap_err().cause().key, "script-circular");
    assert!(value(&mut script, "G(n + 1)", 0).is_err());
}

#[test]
fn settings_replace_constants_before_they_are_used() {
    for (top, setting, expected) in [
        ("K = 1\nX = 2 * K", "9", "18"),
        ("K: int = 1\nX = K", "-1e3", "-1000"),
        ("J, K = 1, 2\nX = J, K", "5", "(1,5)"),
        ("J, *K = 1, 2\nX = J, K", "[5]", "(1,[5])"),
        ("J = K = 1\nX = J, K", "5", "(1,5)"),
        ("K = 1\ndef f(k=K): return k\nX = f()", "1,3,4", "(1,3,4)"),
        ("K = 1\nX = K", "++-", "'++-'"),
        ("K = 1\nX = K", "0.5", "'0.5'"),
        ("K = 1 / 4\nX = int(K * 10)", "0.5", "5"),
        ("K = 1\nK = K + 1\nX = K", "5", "5"),
    ] {
        let source = format!("{top}\ndef moves(n): return []");
        let settings = [(word("K"), word(setting))];
        let mut script = Script::load(&source, "rule.py", &settings, &Budget::default()).unwrap();
        assert!(script.constants().contains(&"K".to_owned()), "{top}");
        assert_eq!(value(&mut script, "X", 0).unwrap(), expected, "{top}");
    }
}

#[test]
fn what_is_shown_reads_back() {
    let mut script = Script::empty(&Budget::default());
    let texts = r#"-4611686018427387904|()|(1,)|[]|set()|frozenset()|{}|{1: {2}, 'a': [None, True]}|'a b,，\n\\\'"\0\u3000\x85'|''|-0x10|frozenset({frozenset({1})})"#;
    for text in texts.split('|') {
        let atom = script.literal(text).unwrap().expect(text);
        let shown = script.repr(atom);
        assert!(!shown.contains(char::is_whitespace), "{shown}");
        assert_eq!(script.literal(&shown), Ok(Some(atom)), "{shown}");
    }
    for text in ["x", "1+1", "++-", "", "len([])", "(1", "0.5", "(1,-2.0)"] {
        assert_eq!(script.literal(text), Ok(None), "{text}");
    }
}
