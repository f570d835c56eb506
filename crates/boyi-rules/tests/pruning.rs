//! The search that prunes, and the graphs of games with cycles, against plain minimax.

use std::cell::RefCell;
use std::rc::Rc;

use boyi_core::Budget;
use boyi_game::{Outcome, Play};
use boyi_rules::{RuleFile, Script};
use boyi_solver::{Part, Solver};

const POSITIONS: usize = 40;

fn solver_of(source: &str, play: Play) -> Solver {
    solver_within(source, play, Budget::default())
}

fn solver_within(source: &str, play: Play, budget: Budget) -> Solver {
    let script = Rc::new(RefCell::new(Script::load(source, "rule.py", &[], &budget).unwrap()));
    let mut solver = Solver::new(play, &budget);
    solver.add(Box::new(RuleFile::new(script, "rule.py", false, &budget).unwrap()));
    solver
}

fn at(numbers: &[usize]) -> [Part; 1] {
    [Part { game: 0, position: numbers.iter().map(|&it| it.into()).collect() }]
}

fn shuffled(rng: &mut fastrand::Rng) -> Vec<usize> {
    let mut all = Vec::from_iter(0..POSITIONS);
    rng.shuffle(&mut all);
    all
}

/// The sign of each position, by rounds that go on until nothing changes. What stays open is a draw.
fn signs(moves: &[Vec<usize>], at_end: impl Fn(usize) -> Option<i64>) -> Vec<i64> {
    let mut signs = vec![0i64; moves.len()];
    loop {
        let best = |from: usize| moves[from].iter().map(|&to| -signs[to]).max().unwrap_or(0);
        let next =
            Vec::from_iter((0..moves.len()).map(|it| at_end(it).unwrap_or_else(|| best(it))));
        if next == signs {
            return signs;
        }
        signs = next;
    }
}

#[test]
fn winners_agree_with_minimax() {
    let mut rng = fastrand::Rng::with_seed(174);
    for round in 0..400 {
        let play = [Play::Normal, Play::Misere][round % 2];
        let (has_result, has_cycles) = (round % 4 < 2, round % 16 < 4);
        let mut moves = vec![Vec::new(); POSITIONS];
        for (from, options) in moves.iter_mut().enumerate().skip(1) {
            let end = if has_cycles && rng.usize(..8) == 0 { POSITIONS } else { from };
            options.extend((0..rng.usize(..5)).map(|_| rng.usize(..end)));
        }
        // −1, 0 and 1 end the game with a loss, a draw and a win.
        let ends =
            Vec::from_iter((0..POSITIONS).map(|_| if has_result { rng.i64(-1..14) } else { 2 }));
        let mut source = format!("def moves(n): return {moves:?}[n]\n");
        if has_result {
            source += &format!(
                "def result(n): return {{-1: 'lose', 0: 'draw', 1: 'win'}}.get({ends:?}[n])"
            );
        }
        let expected = signs(&moves, |it| match ends[it] {
            ..=1 => Some(ends[it]),
            _ => moves[it].is_empty().then(|| play.at_end().sign()),
        });
        let mut solver = solver_of(&source, play);
        for from in shuffled(&mut rng) {
            let outcome = solver.outcome(&at(&[from])).unwrap();
            assert_eq!(outcome.sign(), expected[from], "{source} at {from}");
        }
    }
}

#[test]
fn scores_agree_with_minimax() {
    let mut rng = fastrand::Rng::with_seed(175);
    for round in 0..300 {
        let (unit, mut moves, mut leads) =
            ([1, 1, 1000, 1 << 40][round % 4], Vec::new(), Vec::new());
        for from in 0..POSITIONS {
            let count = rng.usize(..5).min(from);
            let options =
                Vec::from_iter((0..count).map(|_| (unit * rng.i64(-3..9), rng.usize(..from))));
            leads
                .push(options.iter().map(|&(points, to)| points - leads[to]).max().unwrap_or(0i64));
            moves.push(options);
        }
        let source = format!(
            "from boyi import scored\ndef moves(n): return [scored(p, to) for p, to in {moves:?}[n]]"
        );
        let mut solver = solver_of(&source, Play::Normal);
        for from in shuffled(&mut rng) {
            let score = solver.verdict(&at(&[from])).unwrap().score;
            assert_eq!(score, Some(leads[from]), "{source} at {from}");
        }
    }
}

#[test]
fn a_winner_takes_far_less_than_all_positions() {
    let source = "def moves(m, target, used):
    for k in range(1, m + 1):
        if target > 0 and not used >> k & 1:
            yield m, target - k, used | 1 << k";
    // All numbers must be taken, so their count decides.
    for (m, outcome) in [(23, Outcome::Win), (24, Outcome::Loss)] {
        let mut solver = solver_of(source, Play::Normal);
        assert_eq!(solver.outcome(&at(&[m, m * (m + 1) / 2, 0])).unwrap(), outcome);
        assert!(solver.work() < 1 << 25, "{}", solver.work());
    }
    let mut solver = solver_of(source, Play::Normal);
    let answer = solver.solve(&at(&[20, 210, 0]), 9, false).unwrap();
    assert_eq!((answer.outcome, answer.grundy), (Outcome::Loss, Some(0u8.into())));
    assert!(answer.moves.is_empty() && solver.work() < 1 << 23, "{}", solver.work());
}

#[test]
fn bounds_find_a_score_whose_full_search_does_not_fit() {
    // Take any number that is left, and score 1 if it is odd. So the odd ones go first, in turn.
    let source = "from boyi import scored
def moves(m, used, _):
    for k in range(m):
        if not used >> k & 1:
            yield scored(k % 2, (m, used | 1 << k, 0))";
    let mut solver =
        solver_within(source, Play::Normal, Budget::default().with_memory_limit_mib(48));
    for m in [22, 20] {
        assert_eq!(solver.verdict(&at(&[m, 0, 0])).unwrap().score, Some(m as i64 / 2 % 2));
    }
}

#[test]
fn a_ring_of_many_cells_agrees_with_minimax() {
    let mut rng = fastrand::Rng::with_seed(176);
    for cells in [300, 513, 700, 1100] {
        let steps = [3, 30].map(|count| Vec::from_iter((0..count).map(|_| rng.usize(1..cells))));
        let source = format!(
            "STEPS = {steps:?}
def moves(at, turn):
    if at:
        for step in STEPS[turn]:
            yield (at + step) % {cells}, 1 - turn"
        );
        let options = |it: usize| {
            let after = |step| 2 * ((it / 2 + step) % cells) + 1 - it % 2;
            steps[it % 2].iter().filter(|_| it >= 2).map(after).collect()
        };
        let moves = Vec::from_iter((0..2 * cells).map(options));
        let mut solver = solver_of(&source, Play::Normal);
        for (it, sign) in signs(&moves, |it| (it < 2).then_some(-1)).into_iter().enumerate() {
            assert_eq!(solver.outcome(&at(&[it / 2, it % 2])).unwrap().sign(), sign, "{it}");
        }
    }
}
