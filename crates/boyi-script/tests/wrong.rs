//! Wrong programs, each with its error and its line.

use boyi_core::{Budget, Origin};
use boyi_logic::{Term, Var};
use boyi_script::{Atom, Moves, Script};

#[test]
fn each_error_names_its_line() {
    let deep = format!("yield {}1", "1+".repeat(9999));
    let nested = format!("yield {}x{}", "[".repeat(140), "]".repeat(140));
    let yields = "yield 1, ".repeat(99_999);
    let mismatched = "[)\n ".repeat(99_999);
    let names: String = (0..9999).map(|nth| format!("x{nth} = 0; ")).collect();
    let copies = format!("s = 'a' * 10**5\n yield len([{}] + 1)", "s + s, ".repeat(999));
    for (body, key, line) in [
        ("yield n +", "script-syntax", 2),
        ("yield n / 2", "script-float", 2),
        ("yield (1, [n ** -1])", "script-float", 2),
        ("yield int(10**400 / 3)", "script-float-overflow", 2),
        ("yield int(1e999 - 1e999)", "script-refused", 2),
        ("yield int((-n) ** 0.5)", "script-refused", 2),
        ("yield 1j", "script-refused", 2),
        ("yield isinstance(n, int | zip)", "script-refused", 2),
        ("from collections import Counter\n yield Counter([n])", "script-not-a-value", 3),
        ("from collections import deque\n yield deque([n])", "script-not-a-value", 3),
        ("from collections import deque\n q = deque([1])\n while q: q += q", "memory-limit", 4),
        ("import os\n yield os.getpid()", "script-unknown-module", 2),
        ("from random import choice as f\n yield (lambda: f([n]))()", "script-unknown-module", 2),
        ("from os import *", "script-unknown-module", 2),
        ("from math import sin\n yield sin(n)", "script-refused", 2),
        ("import sys\n yield sys.argv", "script-refused", 3),
        ("match n:\n  case k: pass\n  case 1: pass", "script-syntax", 3),
        ("match n:\n  case [a] | [b]: pass", "script-syntax", 3),
        ("from itertools import cycle\n yield 0 in cycle([n])", "script-endless", 3),
        ("yield '%99999999999d' % n", "memory-limit", 2),
        ("pass\n global x; x = 1", "script-refused", 3),
        ("yield n.__class__", "script-refused", 2),
        ("for k in [n]:\n  def f(): global k", "script-refused", 3),
        ("yield isinstance(n, zip)", "script-refused", 2),
        ("from typing import get_args\n yield get_args(n)", "script-refused", 3),
        ("from typing import Nothing", "script-refused", 2),
        ("yield str(range(n))", "script-refused", 2),
        ("yield f'{n:,}'", "script-refused", 2),
        ("yield '²'.isdigit()", "script-refused", 2),
        ("yield len(sorted({k} for k in range(99)))", "script-refused", 2),
        ("yield n * 99 is n * 99", "script-identity", 2),
        ("d = {1: 2}\n for k in d: d[k + 1] = k", "script-raised", 3),
        ("yield rnage(n)", "script-unknown-name", 2),
        ("yield 1\n yield 1 // (n - n)", "script-zero-division", 3),
        ("yield len", "script-not-a-value", 2),
        ("assert n < 0", "script-raised", 2),
        ("while True: pass", "script-endless", 2),
        ("while True: yield 1", "memory-limit", 2),
        ("yield sum(range(10**18))", "memory-limit", 2),
        ("yield [0] * 10**12", "memory-limit", 2),
        ("s = 'a'\n while True: s += s", "memory-limit", 3),
        ("yield 2**10**10", "script-huge-integer", 2),
        ("return moves(n)", "script-recursion", 2),
        ("a = []\n a.append(a)\n yield a", "script-nested-value", 4),
        ("for k in range(10**5): n = (n,)\n yield {n}", "script-nested-value", 3),
        ("try: pass\n except: pass", "script-refused", 2),
        ("yield 1, 2, 3\n yield parts(n)", "script-unknown-name", 3),
        ("yield from n", "script-type-error", 2),
        ("return n - 1", "script-returned-one", 2),
        ("return {[k] for k in range(n)}", "script-type-error", 2),
        ("a = {}\n a[0] = a\n yield str(a)", "script-nested-value", 4),
        (
            "g = (x for x in [0])\n for k in range(10**5): g = (x for x in g)\n yield len",
            "script-not-a-value",
            4,
        ),
        ("for k in range(99): n = (n, n)\n yield n", "script-endless", 3),
        ("while True: n *= n", "script-huge-integer", 2),
        ("yield from moves(n + 1)", "script-recursion", 2),
        ("yield f'{n:9999999999999}'", "memory-limit", 2),
        (&deep, "script-nested-source", 2),
        (&nested, "script-unknown-name", 2),
        (&yields, "script-nested-source", 2),
        (&mismatched, "script-syntax", 2),
        (&names, "script-many-names", 2),
        (&copies, "memory-limit", 3),
        ("s = 'a' * 5_000_000\n while True: len(s)", "script-endless", 3),
        ("yield ('a' * 10**6,) * 99", "memory-limit", 2),
        ("max(*range(10**4))\n return moves(n)", "memory-limit", 3),
    ] {
        let budget = Budget::default().with_memory_limit_mib(64);
        let script = Script::load(&format!("def moves(n):\n {body}\n"), "rule.py", &[], &budget);
        let error = script
            .and_then(|mut script| script.moves(&[Atom(5)], &mut Moves::default()))
            .unwrap_err();
        let origin = Origin::File { name: Some("rule.py".into()), line, column: 1 };
        assert_eq!((error.cause().key, &error.place().unwrap().origin), (key, &origin), "{body}");
    }
}

#[test]
fn what_the_top_level_rebinds_is_not_passed_over() {
    for (head, key) in [
        ("from math import *\nN = range(pow(2, 3))", "script-type-error"),
        ("gamma = 3\nfrom math import *", "script-refused"),
        ("from game import moves", "script-unknown-module"),
        ("K = 1\nfrom game import K", "script-unknown-module"),
        ("TYPE_CHECKING = True\nif TYPE_CHECKING: pass", "script-refused"),
        ("__name__ = '__main__'\nif __name__ == '__main__': pass", "script-refused"),
        ("import math\nmath = [1]\nN = math.count(1)", "script-refused"),
    ] {
        let error = Script::load(head, "rule.py", &[], &Budget::default()).err().unwrap();
        assert_eq!(error.cause().key, key, "{head}");
    }
}

#[test]
fn a_cached_generator_serves_one_position_any_number_of_times() {
    let source = "from functools import cache
@cache
def less(n): yield n - 1
def moves(n): return list(less(n // 2))";
    let mut script = Script::load(source, "rule.py", &[], &Budget::default()).unwrap();
    let mut moves = Moves::default();
    for _ in 0..2 {
        script.moves(&[Atom(6)], &mut moves).unwrap();
        assert_eq!(moves.plain().unwrap(), [Atom(2)]);
    }
    let error = script.moves(&[Atom(7)], &mut moves).unwrap_err();
    assert_eq!(error.cause().key, "script-cached-iterator");
}

#[test]
fn a_released_rule_may_assign_in_the_iterable_of_a_comprehension() {
    let source = "def moves(n):\n return [n - x for x in [k := 2, k + 1]]";
    let mut script = Script::load(source, "rule.py", &[], &Budget::default()).unwrap();
    let mut moves = Moves::default();
    script.moves(&[Atom(5)], &mut moves).unwrap();
    let left: Vec<_> = (0..moves.len()).flat_map(|nth| moves.get(nth).1.flatten()).collect();
    assert_eq!(left, [&Atom(3), &Atom(2)]);
}

#[test]
fn a_long_name_is_abridged() {
    for statement in ["#", "import #", "# = #", "len(#=1)", "(lambda #: 0)()", "max(#=1, #=2)"] {
        let source = statement.replace('#', &"x".repeat(9999));
        let error = Script::load(&source, "rule.py", &[], &Budget::default()).err().unwrap();
        assert!(format!("{:?}", error.cause()).len() < 999, "{statement}");
    }
}

#[test]
fn what_a_file_lacks_is_named() {
    let error = |source| Script::load(source, "rule.py", &[], &Budget::default()).err().unwrap();
    for source in ["", "# 空", "moves = 3", "def move(n): pass"] {
        assert_eq!(error(source).cause().key, "script-no-moves");
    }
    let forgotten = format!("{:?}", error("def moves(n): yield parts(1, 2)"));
    assert!(forgotten.contains("from boyi import parts"), "{forgotten}");
}

/// Whether the translation of a rule of one heap meets something that it cannot follow.
fn is_beyond_proof(source: &str) -> bool {
    let mut script = Script::load(source, "rule.py", &[], &Budget::default()).expect(source);
    script.moves(&[Atom(5)], &mut Moves::default()).expect(source);
    let translated = script.translate_rule(&[Term::from(Var::fresh()).into()]).expect(source);
    translated.hazards.iter().any(|hazard| !hazard.raises && hazard.when.is_true())
}

#[test]
fn no_proof_follows_a_float() {
    let head = "import math\nfrom math import inf\nHALF = 0.5\nTABLE = [1, 2.0]\ndef moves(n):";
    assert!(!is_beyond_proof(&format!("{head} yield -n // 2")));
    for term in [
        "n / 1",
        "4 / 2",
        "2 ** -1",
        "pow(2, -1)",
        "n * HALF",
        "TABLE[1]",
        "1e3",
        "n < inf",
        "float(n)",
        "math.sqrt(4)",
        "math.pow(2, 2)",
        "math.log2(n)",
        "round(n / 2)",
        "n < math.pi",
    ] {
        assert!(is_beyond_proof(&format!("{head} yield int({term})")), "{term}");
    }
}

#[test]
fn no_proof_takes_a_collection_for_a_plain_one() {
    let head = "from collections import *
C, D, Q = Counter([1]), defaultdict(int), deque([1])
def loose(a, **named): return a
def moves(n):";
    for term in
        ["C[2]", "D[n]", "len(D)", "Q[0]", "len(Counter([n]))", "loose(n)", "max(n, 1, **{})"]
    {
        assert!(is_beyond_proof(&format!("{head} yield {term}")), "{term}");
    }
}

#[test]
fn no_proof_passes_over_the_rarer_library() {
    let head = "import bisect, copy, heapq, itertools
from functools import cache, cmp_to_key, partial
@cache
def half(n): return n // 2
def moves(n):";
    for statement in [
        "xs = [n]; heapq.heappush(xs, 1)",
        "xs = [n]; bisect.insort(xs, 1)",
        "xs = {n}; xs.difference_update([1])",
        "copy.copy(n)",
        "half.cache_clear()",
        "type(n) is int",
        "'%d' % n",
        "partial(max, default=1)([n])",
        "sorted([n, 1], key=cmp_to_key(max))",
        "list(itertools.zip_longest([n]))",
        "match [n]:\n  case [k]: pass",
        "match n:\n  case k: pass",
    ] {
        assert!(is_beyond_proof(&format!("{head}\n {statement}\n yield 0")), "{statement}");
    }
}

#[test]
fn a_beginner_gets_advice() {
    let (yields, given) = (Some("script-yield-hint"), Some("script-number-given-hint"));
    for (source, hint) in [
        ("def move(n): yield 0", Some("script-rename-hint")),
        ("def moves(n): return n - 1", yields),
        ("def moves(n, m): return n - 1, m", yields),
        ("from boyi import parts\ndef moves(n): return parts(1, 2)", yields),
        ("def moves(s): yield s[1:]", given),
        ("def moves(s): return [s[:k] for k in range(len(s))]", given),
        ("def moves(k, s): yield k, s.replace('1', '0')", given),
        ("def moves(s): yield from (k for k, _ in enumerate(s))", given),
        ("def moves(s): return [0] if '1' in s else []", given),
        ("def moves(n):\n for k in n: yield k", Some("script-loop-over-number-hint")),
        ("def moves(n): yield [1][0][n]", None),
        ("def moves(n): return range(n / 2)", Some("script-float-hint")),
    ] {
        let script = Script::load(source, "rule.py", &[], &Budget::default());
        let error = script.and_then(|mut script| {
            let position = vec![Atom(110); script.signature().parameters.len()];
            script.moves(&position, &mut Moves::default())
        });
        assert_eq!(error.unwrap_err().hint().map(|hint| hint.key), hint, "{source}");
    }
}
