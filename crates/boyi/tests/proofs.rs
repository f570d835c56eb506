//! No false claim is proved, the classic theorems are, and proofs reach the other requests.

use boyi::{
    Basis, Budget, CheckRequest, DiscoverRequest, Domain, Error, ErrorKind, GameOptions, Proof,
    ProveRequest, SolveRequest,
};
use fastrand::Rng;

const BASH: &str =
    "def moves(n):\n    for k in range(1, 3 + 1):\n        if k <= n:\n            yield n - k\n";
const QUEEN: &str = include_str!("../../../examples/queen.py");
const LASKER: &str = include_str!("../../../examples/take_or_split.py");
const NIM: &str = "def moves(*heaps):
    for i, heap in enumerate(heaps):
        for left in range(heap):
            yield heaps[:i] + (left,) + heaps[i + 1 :]";
const FIBONACCI: &str = "def moves(n, most=None):
    for k in range(1, (n - 1 if most is None else min(most, n)) + 1):
        yield n - k, 2 * k";
const GOLDEN: &str = "min(a, b) == (abs(a - b) + isqrt(5 * (a - b) ** 2)) // 2";
const MISERE_NIM: &str = "xor(heaps) == (max(heaps) <= 1)";

/// A rule, or the name of a game, and a claim about it.
#[derive(Clone, Debug)]
struct Case {
    rule: String,
    formula: String,
    is_grundy: bool,
    misere: bool,
    domain: Domain,
}

fn lost(rule: &str, formula: &str) -> Case {
    Case {
        rule: rule.into(),
        formula: formula.into(),
        is_grundy: false,
        misere: false,
        domain: Domain::default(),
    }
}

fn value(rule: &str, formula: &str) -> Case {
    Case { is_grundy: true, ..lost(rule, formula) }
}

fn options(rule: &str) -> GameOptions {
    GameOptions::default().file("rule.py", rule)
}

impl Case {
    fn misere(self) -> Self {
        Self { misere: true, ..self }
    }

    fn over(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    fn game(&self) -> &str {
        if self.rule.contains("def moves") { "rule.py" } else { &self.rule }
    }

    fn prove(&self) -> Result<Proof, Error> {
        let request = if self.is_grundy { ProveRequest::grundy } else { ProveRequest::lose_if };
        let request =
            request(self.game(), &self.formula).misere(self.misere).domain(self.domain.clone());
        boyi::prove(&request.options(options(&self.rule)), &Budget::default())
    }

    fn witness(&self) -> Option<Vec<String>> {
        let proof = self.prove().unwrap_or_else(|error| panic!("{error}\n{self:?}"));
        proof.witness.map(|it| it.position.iter().map(ToString::to_string).collect())
    }

    fn holds_up_to(&self, to: u64) -> Result<bool, Error> {
        let request = if self.is_grundy { CheckRequest::grundy } else { CheckRequest::lose_if };
        let request = request(self.game(), &self.formula)
            .misere(self.misere)
            .domain(self.domain.clone().to(to));
        Ok(boyi::check(&request.options(options(&self.rule)), &Budget::default())?
            .counterexample
            .is_none())
    }
}

/// True claims about rules of one or two numbers.
fn theorems() -> Vec<Case> {
    let counting = "def result(n):\n    return 'lose' if n >= 21 else None\ndef moves(n):\n    return range(n + 1, n + 4)";
    let falling = "def moves(n):\n    return [n - 1, n - 3] if n > 0 else []";
    let turns = "def moves(n, turn=0):\n    return [(n - k, 1 - turn) for k in ((1, 2), (1, 3))[turn] if k <= n]";
    vec![
        lost(BASH, "n % 4 == 0"),
        lost(BASH, "n % 4 == 1").misere(),
        value(BASH, "n % 4").over(Domain::default().from(2)),
        value(LASKER, "n - 1 if n > 0 and n % 4 == 0 else n + (n % 4 == 3)"),
        lost(LASKER, "n == 0"),
        lost(QUEEN, GOLDEN),
        lost(FIBONACCI, "is_fibonacci(n)"),
        lost(include_str!("../../../examples/powers_of_two.py"), "n % 3 == 0"),
        lost(include_str!("../../../examples/at_most_half.py"), "n & (n + 1) == 0"),
        lost(include_str!("../../../examples/no_repeat.py"), "n % 13 in (0, 7)"),
        lost(include_str!("../../../examples/unequal.py"), "a // 2 == b // 2"),
        value(
            "def moves(a, b):\n    return [(k, b) for k in range(a)] + [(a, k) for k in range(b)]",
            "a ^ b",
        ),
        lost(
            "def moves(n):\n    k = 1\n    while k <= n:\n        yield n - k\n        k *= 3",
            "n % 2 == 0",
        ),
        lost(counting, "n >= 21 or n % 4 == 1"),
        lost(falling, "n % 2 == 0 and n != 2"),
        lost(turns, "n == 0"),
    ]
}

#[test]
fn the_classic_theorems_are_proved_from_bare_rules() {
    let lists = |most: usize| Domain::default().filter(&format!("len(heaps) <= {most}"));
    let columns =
        "all(sum(x >> i & 1 for x in heaps) % 3 == 0 for i in range(max(heaps).bit_length()))";
    let more = [
        value(NIM, "xor(heaps)").over(lists(5)),
        lost(NIM, MISERE_NIM).misere().over(lists(5)),
        lost("nim", MISERE_NIM).misere().over(lists(5).lengths(1..=2)),
        lost("wythoff", GOLDEN),
        lost("fibonacci", "a == 0 or zeckendorf(a)[0] > b"),
        lost("moore:2", columns).over(lists(4)),
        value("staircase", "xor(heaps[::2])").over(lists(4)),
        value("bash:3", "xor([heap % 4 for heap in heaps])").over(lists(3).lengths(1..=3)),
        value("allbut:1", "n // 2"),
        value("0.3033", "(0, 1, 0, 1, 2, 3, 2)[n % 7]"),
        lost("kayles", "n == 0"),
        value(include_str!("../../../examples/up_to_m.py"), "n % (m + 1)")
            .over(Domain::default().filter("m <= 12")),
    ];
    for case in theorems().into_iter().chain(more) {
        assert_eq!(case.witness(), None, "{case:?}");
    }
}

/// The text with one number or one operator changed.
fn mutated(text: &str, rng: &mut Rng) -> String {
    const CHANGES: [(&str, &str); 20] = [
        ("0", "1"),
        ("1", "2"),
        ("1", "0"),
        ("2", "3"),
        ("3", "4"),
        ("4", "5"),
        (" + ", " - "),
        (" - ", " + "),
        ("<=", "<"),
        (" > ", " >= "),
        (">=", ">"),
        ("==", "!="),
        ("==", "<="),
        ("!=", "<"),
        ("min(", "max("),
        (" ^ ", " | "),
        (" & ", " ^ "),
        (" // ", " % "),
        (" and ", " or "),
        ("(a", "(b"),
    ];
    let start = text.find("def ").unwrap_or(0);
    let places = CHANGES
        .iter()
        .flat_map(|&(old, new)| text.match_indices(old).map(move |(at, _)| (at, old, new)));
    match rng.choice(Vec::from_iter(places.filter(|it| it.0 >= start))) {
        Some((at, old, new)) => format!("{}{new}{}", &text[..at], &text[at + old.len()..]),
        None => format!("not ({text})"),
    }
}

#[test]
fn mutants_are_proved_only_if_the_table_agrees_and_refuted_only_if_it_does_not() {
    let (mut rng, mut verdicts) = (Rng::with_seed(15), [0, 0]);
    for original in theorems() {
        for round in 0..8 {
            let mut case = original.clone();
            let text = if round % 2 == 0 { &mut case.rule } else { &mut case.formula };
            *text = mutated(text, &mut rng);
            // A mutant that counts upwards for ever is refused too, but only after a long search.
            if case.rule.matches(" + ").count() > original.rule.matches(" + ").count()
                || case.rule.contains("k *= 1")
            {
                continue;
            }
            let Ok(proof) = case.prove() else { continue };
            let largest = proof
                .witness
                .iter()
                .flat_map(|it| &it.position)
                .map(|it| it.to_u64().unwrap())
                .max();
            assert_eq!(
                case.holds_up_to(60 + 2 * largest.unwrap_or(0)).unwrap(),
                largest.is_none(),
                "{case:?}"
            );
            verdicts[usize::from(largest.is_some())] += 1;
        }
    }
    assert!(verdicts[0] >= 5 && verdicts[1] >= 60, "{verdicts:?}");
}

#[test]
fn a_formula_that_is_changed_at_one_far_position_is_refuted_there() {
    let mut rng = Rng::with_seed(16);
    for case in theorems() {
        let far = rng.u128(1 << 40..1 << 110).to_string();
        let (test, expected) = match case.rule.contains("moves(a, b)") {
            true => (format!("a == {far} and b == 5"), vec![far, "5".to_owned()]),
            false => (format!("n == {far}"), vec![far]),
        };
        let case = Case { formula: format!("({}) ^ ({test})", case.formula), ..case };
        // An automaton for both Wythoff's pairs and a number of 100 bits may be too large.
        let Ok(proof) = case.prove() else {
            assert!(case.rule == QUEEN || case.rule == FIBONACCI, "{case:?}");
            continue;
        };
        let witness = proof.witness.unwrap_or_else(|| panic!("proved: {case:?}")).position;
        assert_eq!(Vec::from_iter(witness.iter().map(ToString::to_string)), expected, "{case:?}");
    }
}

#[test]
fn a_rule_that_changes_far_beyond_any_table_is_never_proved() {
    let changed = |lines: &str| lost(&format!("{BASH}    {lines}"), "n % 4 == 0");
    for lines in [
        "if n == 10**12: yield 0",
        "if n >= 10**12: yield n - 4",
        "if n > 0 and n % 2**12 == 0 and n >= 10**12: yield 8",
    ] {
        assert_eq!(changed(lines).witness().unwrap(), ["1000000000000"], "{lines}");
    }
    for (lines, cause) in [
        ("if n == 10**12 + 1: yield n", "to end"),
        ("if n > 10**12 and n % 4 == 1: yield n + 4", "to end"),
        ("if n == 10**12 + 1: yield 1 // (n % 2 - 1)", "raise an error"),
        ("if n == 10**12 + 1: yield (0, 1)[n % 3]", "raise an error"),
        ("if n == 10**12 + 1: yield missing", "line 5"),
        ("while n == 10**12 + 1: pass", "never end"),
        ("if n > 10**12: yield n * n % 2", "`n * n`"),
        ("if n == 10**12 + 1: yield -1\n    if n < 0: yield n - 1", "to end"),
    ] {
        let error =
            changed(&format!("{lines}\n    if n == -10**9: missing = 0")).prove().expect_err(lines);
        assert_eq!(error.kind(), ErrorKind::Limit, "{lines}");
        assert!(error.to_string().contains(cause), "{lines}: {error}");
    }
    let hidden = "def moves(n, last=0):\n    return [(n - k, k) for k in (1, 2) if k <= n] + ([(0, 0)] if n == 3 * 10**12 else [])";
    assert_eq!(lost(hidden, "n % 3 == 0").witness().unwrap(), ["3000000000000"]);
}

#[test]
fn upper_ends_do_not_narrow_the_scope_and_a_filter_does() {
    let up_to_m = include_str!("../../../examples/up_to_m.py");
    assert!(
        lost(up_to_m, "n % 4 == 0").over(Domain::default().range("m", 3..=3)).witness().is_some()
    );
    assert!(lost(BASH, "n in (0, 4, 8)").over(Domain::default().to(10)).witness().is_some());
    assert_eq!(
        lost(up_to_m, "n % 4 == 0").over(Domain::default().filter("m == 3")).witness(),
        None
    );
    assert_eq!(lost(BASH, "False").over(Domain::default().filter("n % 4 == 1")).witness(), None);
    assert_eq!(lost(BASH, "n % 4 == 0 and n > 0").over(Domain::default().from(1)).witness(), None);
    assert_eq!(
        lost(BASH, "n % 4 == 0")
            .over(Domain::default().filter("n < 0"))
            .prove()
            .unwrap_err()
            .kind(),
        ErrorKind::Input
    );
    for (case, part) in [
        (lost(up_to_m, "n % (m + 1) == 0"), "m <= 20"),
        (lost(NIM, "xor(heaps) == 0"), "len(heaps) <= 5"),
    ] {
        let error = case.prove().unwrap_err();
        assert!(error.kind() == ErrorKind::Limit && error.to_string().contains(part), "{error}");
    }
}

#[test]
fn discover_drops_a_refuted_formula_and_searches_again() {
    let discover = |rule: &str, domain: Domain| {
        let request = DiscoverRequest::new("rule.py").domain(domain).options(options(rule));
        boyi::discover(&request, &Budget::default()).unwrap()
    };
    let found = discover(&format!("{BASH}    if n == 10**12: yield 0"), Domain::default().to(200));
    assert_eq!((found.lose_if, found.automaton), (None, None));
    assert!(
        found.refuted.iter().all(|it| it.witness == ["1000000000000"]) && !found.refuted.is_empty()
    );

    // Up to 40, every number but 0 is won.
    let found =
        discover("def moves(n):\n    return range(max(n - 49, 0), n)", Domain::default().to(40));
    assert_eq!(found.refuted.last().unwrap().text, "n == 0");
    let finding = found.lose_if.unwrap();
    assert_eq!((finding.text.as_str(), finding.proved), ("n % 50 == 0", true));

    let found = discover(include_str!("../../../examples/up_to_m.py"), Domain::default().to(30));
    let finding = found.lose_if.unwrap();
    assert_eq!((finding.proved, finding.proved_where.as_deref()), (false, Some("m <= 20")));
}

#[test]
fn huge_positions_of_rules_get_the_answers_of_the_catalogue() {
    let golden_pair =
        "14562305898749053633841281509290743059482 23562305898749053633841281509290743059482";
    for (rule, game, position, misere) in [
        (QUEEN, "wythoff", "10^40 10^39", false),
        (
            QUEEN,
            "wythoff",
            "1234567890123456789012345678901234567890 1234567890123456789012345678901234567999",
            false,
        ),
        (QUEEN, "wythoff", golden_pair, false),
        (QUEEN, "wythoff", "10^40 3", false),
        (QUEEN, "wythoff", "10^30 10^29", true),
        (NIM, "nim", "10^30 10^20 10^30 7", false),
        (NIM, "nim", "1 10^30 1", true),
        (LASKER, "lasker", "10^25 999999999999999999999999", false),
    ] {
        let answer = |name: &str| {
            let request = SolveRequest::new(name, position).misere(misere).options(options(rule));
            let solution = boyi::solve(&request, &Budget::default()).unwrap();
            assert_eq!(solution.basis, Basis::Theorem);
            let mut moves = Vec::from_iter(solution.moves.iter().map(|it| it.to().join(" ")));
            moves.sort();
            (solution.winner, solution.move_count, moves)
        };
        assert_eq!(answer("rule.py"), answer(game), "{game} {position}");
    }
    // A search that is short stays one, however large its numbers.
    let halving = options("def moves(n):\n    return [n // 2, n // 3] if n else []");
    let solution =
        boyi::solve(&SolveRequest::new("rule.py", "10^18").options(halving), &Budget::default())
            .unwrap();
    assert_eq!(solution.basis, Basis::Search);
}
