//! A game that is solved by a proof gives the answers of search, where that reaches.

use std::rc::Rc;

use boyi_core::{Budget, Origin, Word};
use boyi_game::{Outcome, Play};
use boyi_rules::{RuleFile, Script};
use boyi_solver::{Answer, Provable, Solver};
use dashu_int::UBig;

use crate::ProvableRule;

/// Each rule, and what follows its first number in a position.
const RULES: [(&str, &str); 11] = [
    (include_str!("../../../../examples/queen.py"), "N"),
    (include_str!("../../../../examples/no_repeat.py"), "3"),
    (include_str!("../../../../examples/unequal.py"), "N"),
    (include_str!("../../../../examples/up_to_m.py"), "4"),
    (include_str!("../../../../examples/powers_of_two.py"), "N"),
    ("def moves(n):\n    return [n - 2, n - 5, n - 2] if n > 0 else []", ""),
    (
        "def moves(n, most=None):\n    return [(n - k, 2 * k) for k in range(1, n if most is None else min(n, most) + 1)]",
        "",
    ),
    (
        "def moves(n, turn='A'):\n    return [(n - k, 'B' if turn == 'A' else 'A') for k in {'A': (1, 4), 'B': (2, 3)}[turn] if k <= n]",
        "B",
    ),
    (
        "def result(n):\n    return 'win' if n == 3 else None\ndef moves(n):\n    return [n - 1, n - 2] if n > 1 else [0] if n else []",
        "",
    ),
    (
        "def moves(*heaps):\n    return [heaps[:i] + (k,) + heaps[i + 1 :] for i in range(len(heaps)) for k in range(heaps[i])]",
        "N N",
    ),
    (include_str!("../../../../examples/take_or_split.py"), "N"),
];

/// Where a move is made, and what it leaves.
type Made = (usize, Vec<UBig>);

fn essence(answer: &Answer) -> (Outcome, Option<UBig>, Vec<Made>) {
    let mut moves =
        Vec::from_iter(answer.moves.iter().map(|it| (it.replaced.start, it.after.clone())));
    moves.sort();
    (answer.outcome, answer.move_count.clone(), moves)
}

#[test]
fn proved_games_agree_with_search() {
    let (budget, mut rng) = (Budget::default(), fastrand::Rng::with_seed(3));
    for ((source, others), play) in
        RULES.into_iter().flat_map(|rule| [(rule, Play::Normal), (rule, Play::Misere)])
    {
        let script = Rc::new(Script::load(source, "rule.py", &[], &budget).unwrap().into());
        let rule = RuleFile::new(script, "rule.py", false, &budget).unwrap();
        let (mut provable, mut searcher) =
            (ProvableRule::new(rule.twin(), &budget), Solver::new(play, &budget));
        searcher.add(Box::new(rule));
        for _ in 0..25 {
            let word = |text: &str| {
                Word::new(
                    if text == "N" { rng.u8(..30).to_string() } else { text.to_owned() },
                    Origin::Argument(1),
                )
            };
            let words: Vec<Word> =
                ["N"].into_iter().chain(others.split_whitespace()).map(word).collect();
            let parts = [searcher.read(0, &words).unwrap()];
            let components: Vec<&[UBig]> =
                searcher.game(0).shape().layout.components(&parts[0].position).collect();
            if play == Play::Misere && components.len() > 1 {
                continue;
            }
            let proved = provable.prove(&components, play, components.len() > 1).unwrap();
            let mut prover = Solver::new(play, &budget);
            prover.add(
                proved.unwrap_or_else(|| {
                    panic!("no proof for {words:?} in {play:?} play of\n{source}")
                }),
            );
            let [ours, theirs] =
                [&mut prover, &mut searcher].map(|it| it.solve(&parts, 1000, false).unwrap());
            assert_eq!(essence(&ours), essence(&theirs), "{words:?} in {play:?} play of\n{source}");
            assert!(
                ours.grundy.is_none() || ours.grundy == theirs.grundy,
                "{words:?} of\n{source}"
            );
        }
    }
}
