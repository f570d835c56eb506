//! The rarer shapes of rules, against naive search over the same tables of moves.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use boyi_core::{Budget, Origin, Result, Word};
use boyi_game::{Outcome, Play};
use boyi_rules::{EndingSum, RuleFile, Script};
use boyi_solver::{Answer, Solver};

const SIZES: usize = 8;

fn solve(source: &str, position: &str) -> Result<Answer> {
    let budget = Budget::default();
    let script = Rc::new(RefCell::new(Script::load(source, "rule.py", &[], &budget)?));
    let rule = RuleFile::new(script, "rule.py", false, &budget)?;
    let mut solver = Solver::new(Play::Normal, &budget);
    if EndingSum::suits(&rule) {
        solver.add(Box::new(EndingSum::new(rule, &budget)));
    } else {
        solver.add(Box::new(rule));
    }
    let words = Vec::from_iter(position.split(' ').map(|it| Word::new(it, Origin::Argument(1))));
    let part = solver.read(0, &words)?;
    solver.solve(&[part], usize::MAX, false)
}

fn words(numbers: &[usize]) -> String {
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ")
}

/// For each size, the smaller parts that each move leaves, and the result if there is one.
struct Table {
    moves: Vec<Vec<Vec<usize>>>,
    results: Vec<Option<Outcome>>,
    known: HashMap<Vec<usize>, bool>,
}

impl Table {
    fn random(rng: &mut fastrand::Rng, result: Option<Outcome>) -> Self {
        let mut moves = vec![Vec::new(); SIZES];
        for (size, options) in moves.iter_mut().enumerate() {
            for _ in 0..rng.usize(1..4).min(size) {
                options.push(Vec::from_iter((0..rng.usize(1..3)).map(|_| rng.usize(..size))));
            }
        }
        let results = (0..SIZES).map(|_| result.filter(|_| rng.usize(..5) == 0)).collect();
        Self { moves, results, known: HashMap::new() }
    }

    fn options(&self, position: &[usize]) -> BTreeSet<Vec<usize>> {
        let mut options = BTreeSet::new();
        for (at, &size) in position.iter().enumerate() {
            for left in &self.moves[size] {
                options.insert([&position[..at], left, &position[at + 1..]].concat());
            }
        }
        options
    }

    fn first_wins(&mut self, mut position: Vec<usize>) -> bool {
        position.sort_unstable();
        if let Some(result) = position.iter().find_map(|&size| self.results[size]) {
            return result == Outcome::Win;
        }
        if let Some(&known) = self.known.get(&position) {
            return known;
        }
        let wins = self.options(&position).into_iter().any(|after| !self.first_wins(after));
        self.known.insert(position, wins);
        wins
    }
}

#[test]
fn parts_with_a_result_end_the_whole_game() {
    let mut rng = fastrand::Rng::with_seed(171);
    for round in 0..300 {
        let (result, name) = [(Outcome::Loss, "lose"), (Outcome::Win, "win")][round % 2];
        let mut table = Table::random(&mut rng, Some(result));
        let ended = Vec::from_iter((0..SIZES).filter(|&size| table.results[size].is_some()));
        let source = format!(
            "from boyi import parts
def moves(n): return [parts(*left) for left in {:?}[n]]
def result(n): return '{name}' if n in {ended:?} else None",
            table.moves
        );
        let position = Vec::from_iter((0..rng.usize(1..4)).map(|_| rng.usize(..SIZES)));
        let answer = solve(&source, &words(&position)).unwrap();
        let wins = table.first_wins(position.clone());
        assert_eq!(answer.outcome, wins.into(), "{source} at {position:?}");
        let is_over = position.iter().any(|size| ended.contains(size));
        assert_eq!(answer.moves.is_empty(), is_over || !wins, "{source} at {position:?}");
        for made in answer.moves {
            let after = made.after.iter().map(|size| usize::try_from(size).unwrap());
            assert!(!table.first_wins(after.collect()), "{source} at {position:?}");
        }
    }
}

#[test]
fn parts_may_have_a_turn_that_makes_no_difference() {
    let mut rng = fastrand::Rng::with_seed(172);
    for _ in 0..100 {
        let mut table = Table::random(&mut rng, None);
        let source = format!(
            "from boyi import parts
def moves(n, turn=0): return [parts(*[(it, 1 - turn) for it in left]) for left in {:?}[n]]",
            table.moves
        );
        let (a, b) = (rng.usize(..SIZES), rng.usize(..SIZES));
        let answer = solve(&source, &words(&[a, 0, b, 0])).unwrap();
        assert_eq!(answer.outcome, table.first_wins(vec![a, b]).into(), "{source} at {a}, {b}");
    }
}

#[test]
fn parts_are_refused_where_grundy_theory_fails() {
    let splits = "def moves(n):\n if n > 1: yield parts(0, 1)\n";
    for (rule, why) in [
        (
            "def moves(n, turn=0):\n if n > turn: yield parts((n - 1 - turn, 1 - turn), (0, 0))"
                .into(),
            "rule-turns-differ",
        ),
        (format!("{splits}def result(n): return 'draw' if n == 0 else None"), "rule-can-draw"),
        (
            format!("{splits}def result(n): return {{0: 'win', 1: 'lose'}}.get(n)"),
            "rule-results-clash",
        ),
    ] {
        let error = solve(&format!("from boyi import parts\n{rule}"), "5").err().unwrap();
        assert!(format!("{:?}", error.cause()).contains(why), "{rule}: {error:?}");
    }
}

#[test]
fn a_frozenset_reads_back_from_the_words_between_its_commas() {
    let answer =
        solve("def moves(s): return [s - {it} for it in s]", "frozenset({1 2 3})").unwrap();
    assert_eq!((answer.outcome, answer.moves.len()), (Outcome::Win, 3));
}

/// Take one or two from a heap, but not from the one that was taken from last.
fn wins_without_repeat(heaps: &mut [usize], last: Option<usize>) -> bool {
    let mut wins = false;
    for at in (0..heaps.len()).filter(|&at| Some(at) != last) {
        for taken in 1..=heaps[at].min(2) {
            heaps[at] -= taken;
            wins = wins || !wins_without_repeat(heaps, Some(at));
            heaps[at] += taken;
        }
    }
    wins
}

#[test]
fn a_parameter_may_follow_the_list() {
    let mut rng = fastrand::Rng::with_seed(173);
    for spelling in ["b, i", "(*b, i)", "b + (i,)"] {
        let source = format!(
            "def moves(*a, last=-1):
    for i in range(len(a)):
        for k in (1, 2):
            if i != last and k <= a[i]:
                b = a[:i] + (a[i] - k,) + a[i + 1:]
                yield {spelling}"
        );
        for _ in 0..40 {
            let mut heaps = Vec::from_iter((0..rng.usize(1..4)).map(|_| rng.usize(..5)));
            let last = rng.bool().then(|| rng.usize(..heaps.len()));
            let position = words(&heaps) + &last.map_or(String::new(), |it| format!(" last={it}"));
            let wins = wins_without_repeat(&mut heaps, last);
            assert_eq!(solve(&source, &position).unwrap().outcome, wins.into(), "{position}");
        }
    }
}

#[test]
fn a_parameter_that_is_not_yielded_stays() {
    let source = "def moves(*a, most=2):
    for i in range(len(a)):
        for k in range(1, min(a[i], most) + 1):
            yield a[:i] + (a[i] - k,) + a[i + 1:]";
    for (a, b, most) in (0..60u32).map(|nth| (nth % 5, nth / 5 % 4 + 3, nth / 20 + 1)) {
        let answer = solve(source, &format!("{a} {b} most={most}")).unwrap();
        assert_eq!(answer.grundy, Some(((a % (most + 1)) ^ (b % (most + 1))).into()));
    }
}
