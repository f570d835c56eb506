//! Holds the general tier against CPython, and the integer tier against the general one.

use std::collections::BTreeSet;
use std::io::{Seek, Write};
use std::process::Command;

use boyi_core::{Arg, Budget, Error, Origin, Word};
use boyi_script::{Atom, Moves, Script};

fn load(source: &str) -> Script {
    Script::load(source, "rule.py", &[], &Budget::default()).expect(source)
}

fn exception(error: &Error) -> &str {
    match (error.cause().key, error.cause().args.first()) {
        ("script-raised", Some((_, Arg::Text(text)))) => text.split(':').next().unwrap(),
        ("script-type-error" | "script-bad-keyword", _) => "TypeError",
        ("script-value-error" | "script-unpack", _) => "ValueError",
        ("script-index-error", _) => "IndexError",
        ("script-zero-division", _) => "ZeroDivisionError",
        ("script-float-overflow", _) => "OverflowError",
        ("script-no-method", _) => "AttributeError",
        (key, _) => key,
    }
}

#[test]
fn values_exceptions_and_moves_are_those_of_cpython() {
    let numbers =
        ["0", "True", "-1", "3", "-7", "2**62", "-2**63", "2**63 - 1", "-10**30", "2**64"];
    let (mut script, mut cases) = (load(include_str!("language.py")), Vec::new());
    for line in include_str!("expressions.txt").lines() {
        let numbers = &numbers[..if line.contains('A') { numbers.len() } else { 1 }];
        for (a, b) in numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b))) {
            let word = Word::new(line.replace('A', a).replace('B', b), Origin::Argument(1));
            let value = script
                .formula(&word, &[], None, false)
                .and_then(|formula| script.evaluate(formula, &[]));
            cases.push((
                word.text,
                value.map_or_else(|error| exception(&error).to_owned(), |atom| script.repr(atom)),
            ));
        }
    }
    let mut moves = Moves::default();
    for n in 0..9 {
        script.moves(&[Atom(n)], &mut moves).unwrap();
        let all = (0..moves.len())
            .map(|nth| moves.get(nth))
            .map(|(points, left)| (points, left.map(|one| one[0].0).collect::<Vec<_>>()));
        cases.push((
            format!("[flat(move) for move in moves({n})]"),
            format!("{:?}", all.collect::<Vec<_>>()).replace(' ', ""),
        ));
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/expressions.txt");
    let mut input = std::fs::File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(true)
        .open(path)
        .unwrap();
    // Only CPython needs its limit of recursion raised.
    writeln!(input, "__import__('sys').setrecursionlimit(9999) or [depth(n) for n in range(5000)]")
        .unwrap();
    cases.iter().for_each(|(text, _)| writeln!(input, "{text}").unwrap());
    input.rewind().unwrap();
    let mut python = Command::new("python3");
    python
        .args(["-B", "-Xutf8", "tests/oracle.py", "tests/language.py"])
        .env("PYTHONPATH", "../../python");
    let output = String::from_utf8(python.stdin(input).output().expect("python3").stdout).unwrap();
    assert_eq!(output.lines().count(), cases.len() + 1);
    let differ: Vec<_> = cases
        .iter()
        .zip(output.lines().skip(1))
        .filter(|(ours, theirs)| ours.1 != *theirs)
        .collect();
    assert!(differ.is_empty(), "{:#?}", &differ[..differ.len().min(6)]);
}

fn term(rng: &mut fastrand::Rng, depth: u32) -> String {
    if depth == 0 || rng.bool() {
        return rng
            .choice(["n", "n", "m", "k", "k", "k", "1", "3", "-2", "40", "2**61"])
            .unwrap()
            .into();
    }
    let (a, b) = (term(rng, depth - 1), term(rng, depth - 1));
    match rng.choice(["+", "-", "-", "*", "//", "%", "^", "min", "f", "gcd", "T", "sum"]).unwrap() {
        name @ ("min" | "f" | "gcd") => format!("{name}({a}, {b})"),
        "T" => format!("T[{a} % 80 - 40]"),
        "sum" => format!("sum(i + {a} for i in range({b} % 9))"),
        operator => format!("({a} {operator} {b})"),
    }
}

const PRELUDE: &str = "from math import gcd
from boyi import parts, scored
T = [i * i % 37 for i in range(40)]
def f(a, b):
 return a if a < b else b + 1
def g(a):
 for i in range(a % 4): yield i, a
def moves(n, m=2):
";

fn random_rule(rng: &mut fastrand::Rng) -> String {
    let (head, tail) = rng
        .choice([
            ("for k in range(1, 150):", ""),
            ("for k in range(n, -9, -2):", ""),
            ("for k in reversed(range(m, n)):", ""),
            ("for k in (1, 3, n):", ""),
            ("for k in T:", ""),
            ("s = [(1, m), (n, 2)]\n for k, j in s:", ""),
            ("k = 0\n while k * k <= n + 900:", "  k += 1\n"),
        ])
        .unwrap();
    // Only whole positions are covered where they are sorted or made a set.
    let (start, one, many, end, is_whole) = rng
        .choice([
            ("pass", "yield ", "yield from ", "yield n, m", false),
            ("pass", "yield ", "yield from ", "yield n, m", true),
            ("r = []", "r.append", "r += ", "return r", false),
            ("r = []", "r.append", "r.extend", "return sorted(r)", true),
            ("r = set()", "r.add", "r.update", "return r", true),
        ])
        .unwrap();
    let mut rule = format!("{PRELUDE} {start}\n {head}\n");
    for _ in 0..rng.u32(1..4) {
        let [a, b, c, d] = [0; 4].map(|_| term(rng, 2));
        let tests = ["<", "<=", "==", "!=", ">", ">=", "< 9 <", "or", "and not", "in T or"];
        let test = match rng.u32(..8) {
            0 => format!("any(i == {a} for i in range({b} % 30))"),
            1 => format!("not all({a} % i for i in (2, 3)) and {b} not in range(m, n)"),
            _ => format!("{a} {} {b}", rng.choice(tests).unwrap()),
        };
        let action = match rng.u32(..14) {
            0 => "break".to_owned(),
            1 if tail.is_empty() => "continue".to_owned(),
            2 => format!("m = {c} % 99"),
            3 if !is_whole => format!("x = {c}; {one}(x)"),
            4 if !is_whole => format!("{one}(parts({c}, ({d}, k)))"),
            5 if !is_whole => format!("{one}(scored({c}, {d}))"),
            6 if !is_whole => format!("{many}(range({c} % 12))"),
            7 if is_whole => format!("{many}({{({c} % i, i % 2) for i in range(1, 9)}})"),
            8 => format!("{many}([(i, {c}) for i in (k, 2)] + list(g({d})))"),
            _ => format!("{one}(({c}, {d}))"),
        };
        rule +=
            &if rng.bool() { format!("  if {test}: {action}\n") } else { format!("  {action}\n") };
    }
    format!("{rule}{tail} {end}\n")
}

fn listed(moves: &Moves) -> Vec<(i64, Vec<&[Atom]>)> {
    (0..moves.len())
        .map(|nth| moves.get(nth))
        .map(|(points, left)| (points, left.collect()))
        .collect()
}

#[test]
fn the_tiers_agree_on_random_rules() {
    let mut rng = fastrand::Rng::with_seed(1);
    let (mut fast, mut general) = (Moves::default(), Moves::default());
    for _ in 0..800 {
        let rule = random_rule(&mut rng);
        let mut script = load(&rule);
        assert!(script.has_integer_tier(), "{rule}");
        let mut interpreted = load(&rule);
        interpreted.drop_machine_code();
        for _ in 0..6 {
            let position = [Atom(rng.i64(-20..400)), Atom(rng.i64(-9..30))];
            let before = [script.work(), interpreted.work()];
            let outcome = script.moves(&position, &mut fast);
            assert_eq!(outcome, interpreted.moves(&position, &mut general), "{rule}");
            assert_eq!(script.work() - before[0], interpreted.work() - before[1], "{rule}");
            assert!(outcome.is_err() || listed(&fast) == listed(&general), "{rule}");
            // Both scripts see the same calls, so that they number large integers alike.
            assert_eq!(outcome, interpreted.general_moves(&position, &mut general), "{rule}");
            assert_eq!(outcome, script.general_moves(&position, &mut general), "{rule}");
            if outcome.is_err() {
                continue;
            }
            let mut both = [listed(&fast), listed(&general)];
            // Only the general tier passes on the moves of an inner set in the order of CPython.
            if rule.contains('{') {
                for moves in &mut both {
                    moves.sort_by_cached_key(|one| format!("{one:?}"));
                }
            }
            assert_eq!(both[0], both[1], "{rule}{position:?}");
            assert_eq!(fast.plain().is_some(), general.plain().is_some(), "{rule}{position:?}");
        }
    }
}

#[test]
fn only_subtraction_games_are_proved_to_be() {
    let tail = |body: &str| {
        load(&format!("S = [1, 3, 4]\ndef moves(n):\n {body}")).subtraction_tail().unwrap()
    };
    assert_eq!(tail("return [n - k for k in S if k <= n]"), Some((5, vec![1, 3, 4])));
    assert_eq!(tail("return range(max(n - 2, 0), n)"), Some((3, vec![1, 2])));
    assert_eq!(tail("r = []\n if n != 99: r.append(n - 2)\n return r"), Some((100, vec![2])));
    let ways = [
        "return [n - k for k in range(1, n + 1) if k in S]",
        "k = 1\n while k <= n:\n  if k == 1 or 3 <= k <= 4: yield n - k\n  k += 1",
        "for k in {4, 3, 1}:\n  if n >= k: yield n - k",
        "takes = (1, 3, 4)\n return {n - k for k in takes if n - k >= 0}",
        "yield from (n - k for k in sorted(S) if not k > n)",
        "return [m for m in (n - 1, n - 3, n - 4) if m >= 0]",
        "for k in S:\n  if k > n: break\n  yield n - k",
        "r = set()\n for i in range(len(S)):\n  if S[i] <= n: r.add(n - S[i])\n return list(r)",
        "return [n - k for k in range(1, min(n, max(S)) + 1) if k in S]",
        "assert n >= 0\n yield from (m for m in range(max(0, n - 4), n) if n - m != 2)",
    ];
    for body in ways {
        assert_eq!(tail(body).map(|tail| tail.1), Some(vec![1, 3, 4]), "{body}");
    }
    for body in [
        "yield from range(n - 1, max(n - 6, -1), -1)",
        "return [n - k for k in range(1, 6) if k <= n]",
    ] {
        assert_eq!(tail(body).map(|tail| tail.1), Some(vec![1, 2, 3, 4, 5]), "{body}");
    }
    let late = format!(
        "if n in {{500, {}}}: yield 0",
        (1..40).map(|k| format!("{k},")).collect::<String>()
    );
    assert_eq!(tail(&late), Some((501, vec![])));
    for body in [
        "yield S[n % 3]",
        "yield n - n.bit_length()",
        "return range(n)",
        "yield n - n % 2",
        "yield n - int(4 / 2)",
        "if n > 1e3: yield n - 1",
        "if n / 1 > 9: yield n - 1",
        "if n > 2 ** -1: yield n - 1",
        "yield n",
        "S.append(1)\n yield n - 1",
    ] {
        assert_eq!(tail(body), None, "{body}");
    }
}

#[test]
fn proved_amounts_are_the_moves_of_random_rules() {
    let (mut rng, mut moves, mut proved) = (fastrand::Rng::with_seed(2), Moves::default(), 0);
    let heads = [
        ("for k in range(1, n + 1):", "pass"),
        ("for k in range(1, min(n, 50), 3):", "pass"),
        ("for k in R:", "pass"),
        ("k = 1\n while k <= n:", "k += 2"),
    ];
    let tests =
        "k < 9|k == 70|k > 99|k % 5 == 0|k in T|n in T|n - k > 30|c < 3|c == 90|n != 120|k == n";
    let actions = "yield n - k|yield n - k|yield n - k|yield n - c|c += 1|c = k|c = 5|break|return";
    for _ in 0..150 {
        let (head, step) = rng.choice(heads).unwrap();
        let mut rule = format!("R = range(2, 90, 3)\nT = {{*R}}\ndef moves(n):\n c = 1\n {head}\n");
        for _ in 0..rng.u32(1..3) {
            let [test, action] =
                [tests, actions].map(|all| rng.choice(all.split('|').collect::<Vec<_>>()).unwrap());
            rule += &format!("  if {test}: {action}\n");
        }
        rule += &format!("  {step}\n yield n - {}", rng.choice(["1", "c"]).unwrap());
        let mut script = load(&rule);
        let Some((from, amounts)) = script.subtraction_tail().unwrap() else { continue };
        proved += 1;
        for n in [from, from + 1, from + 2, from + 300] {
            script.general_moves(&[Atom(n)], &mut moves).unwrap();
            let taken: BTreeSet<_> = moves.plain().unwrap().iter().map(|to| n - to.0).collect();
            assert_eq!(Vec::from_iter(taken), amounts, "{rule}\n{n}");
        }
    }
    assert!(proved > 50, "{proved}");
}

#[test]
fn the_tiers_agree_at_the_edges_of_a_word() {
    let top = (1 << 62) - 1;
    let edges = [0, 1, 2, 3, 7, 61, 62, 63, 64, 1 << 31, 1 << 61, top];
    let edges = Vec::from_iter(edges.into_iter().flat_map(|n| [n, -n]));
    let operators = ["+", "-", "*", "//", "%", ">>", "&", "|", "^"];
    let mut terms = Vec::from_iter(operators.map(|it| format!("(2 * a - 2) {it} b")));
    let others = "a << b % 70,a // 8,a % 8,a // 1,a % 1,a % -4,min(a b),max(a b),T[b],a + b,a * b";
    terms.extend(others.split(',').map(|term| term.replace("a b", "a, b")));
    let (mut fast, mut general) = (Moves::default(), Moves::default());
    for term in terms {
        let mut script = load(&format!("T = [4, 5, 6]\ndef moves(a, b): yield {term}, 0"));
        assert!(script.has_integer_tier(), "{term}");
        for position in edges.iter().flat_map(|&a| edges.iter().map(move |&b| [Atom(a), Atom(b)])) {
            let ours = script.moves(&position, &mut fast).map(|()| listed(&fast));
            let theirs = script.general_moves(&position, &mut general).map(|()| listed(&general));
            assert_eq!(ours, theirs, "{term} at {position:?}");
        }
    }
}
