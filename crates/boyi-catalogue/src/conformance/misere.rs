//! Misère theory against search, at sizes that naive search does not reach.

use boyi_core::{Budget, Found, widened as big};
use boyi_game::{Evaluator, Outcome, Play};
use boyi_solver::{Answer, Basis, Genera, Part};
use dashu_int::UBig;

use super::naive::{game, open_both, options};
use super::periods::random_heap_game;

/// Theorems and periods of tameness, and the moves that come from them, against the definition.
#[test]
fn claims_of_tameness_agree_with_the_definition() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(52), Budget::default());
    let named = ["lasker", "wythoff", "euclid", "grundy", "kayles", "0.52", "0.31", "4.3", "0.8"];
    let random: Vec<String> = (0..300).map(|_| random_heap_game(&mut rng)).collect();
    let (mut tame, mut wild) = (0, 0);
    for name in named.into_iter().chain(random.iter().map(String::as_str)) {
        let (mut game, mut memo) = (game(name), Evaluator::new(Genera::default(), &budget));
        for _ in 0..if named.contains(&name) { 300 } else { 10 } {
            let heaps: Vec<u64> =
                (0..game.shape().layout.width()).map(|_| rng.u64(..90) >> rng.u8(..5)).collect();
            let genus = memo.evaluate(game.as_ref(), &heaps).unwrap().unwrap();
            let is_firm = game.tame().unwrap().is_firm(&big(&heaps), &budget).unwrap();
            assert_eq!(is_firm, genus.tame().map(|(_, is_firm)| is_firm), "{name} {heaps:?}");
            *(if is_firm.is_some() { &mut tame } else { &mut wild }) += 1;
            for odd in [false, true].into_iter().filter(|_| is_firm.is_some()) {
                let mut found = Found::new(usize::MAX, &budget);
                game.grundy().unwrap().value(&big(&heaps), &budget).unwrap();
                game.tame().unwrap().endgame_moves(&big(&heaps), odd, &mut found, &budget).unwrap();
                let wins =
                    |after: &&Vec<u64>| memo.known(game.as_ref(), after).unwrap().ends_game(odd);
                let mut expected: Vec<_> = options(game.as_ref(), &heaps)
                    .iter()
                    .filter(wins)
                    .map(|after| big(after))
                    .collect();
                expected.sort();
                found.listed.sort();
                assert_eq!(
                    (found.count(), found.listed),
                    (Some(expected.len().into()), expected),
                    "{name} {heaps:?}"
                );
            }
        }
    }
    assert!(tame > 1000 && wild > 500, "{tame} {wild}");
}

#[test]
fn the_rule_for_kayles_agrees_with_search() {
    let mut rng = fastrand::Rng::with_seed(53);
    let mut solver = open_both(&["kayles"], Play::Misere).0;
    let mut exceptions = 0;
    for _ in 0..1500 {
        let special = [1, 1, 4, 4, 5, 9, 12, 17, 20, 25];
        let mut rows: Vec<u64> = (0..rng.usize(..5)).map(|_| special[rng.usize(..10)]).collect();
        if rng.bool() {
            rows.push(rng.u64(..36));
        }
        if rows.is_empty() || rows.iter().sum::<u64>() > 47 {
            continue;
        }
        let parts = [Part { game: 0, position: big(&rows) }];
        let answer = solver.solve(&parts, usize::MAX, false).unwrap();
        exceptions += usize::from(answer.reason.key == "reason-kayles-exception");
        assert_eq!(answer.basis, Basis::Theorem);
        assert_eq!(findings(answer), findings(solver.solve_by_search(&parts).unwrap()), "{rows:?}");
    }
    assert!(exceptions > 100, "{exceptions}");
}

#[test]
fn the_rule_for_kayles_agrees_with_its_quotient() {
    let (mut rng, mut exceptions) = (fastrand::Rng::with_seed(54), 0);
    let mut solver = open_both(&["kayles"], Play::Misere).0;
    let quotient = solver.quotient(0, u64::MAX).unwrap().quotient;
    let monoid = quotient.monoid();
    for _ in 0..20_000 {
        let special = [1, 1, 4, 4, 5, 9, 12, 17, 20, 25];
        let mut rows: Vec<u64> = (0..rng.usize(1..12)).map(|_| special[rng.usize(..10)]).collect();
        rows.extend((0..rng.usize(..3)).map(|_| rng.u64(..) >> rng.u8(..64)));
        let product =
            rows.iter().fold(0, |x, &row| monoid.times(x, quotient.element(row).unwrap()));
        let answer = solver.solve(&[Part { game: 0, position: big(&rows) }], 0, false).unwrap();
        exceptions += usize::from(answer.reason.key == "reason-kayles-exception");
        assert_eq!(answer.outcome, (!monoid.is_losing(product)).into(), "{rows:?}");
    }
    assert!(exceptions > 500, "{exceptions}");
}

fn findings(answer: Answer) -> (Outcome, Vec<(usize, Vec<UBig>)>) {
    let mut moves =
        Vec::from_iter(answer.moves.into_iter().map(|it| (it.replaced.start, it.after)));
    moves.sort();
    (answer.outcome, moves)
}

/// The working makes the solver prefer a quotient.
#[test]
fn the_winning_moves_of_a_quotient_are_those_of_search() {
    let (mut rng, mut by_quotient) = (fastrand::Rng::with_seed(55), 0);
    let named = ["grundy", "0.123", "0.07", "0.15", "0.34", "0.71", "4.56", "0.1323", "0.3103"];
    let random: Vec<String> = (0..60).map(|_| random_heap_game(&mut rng)).collect();
    for name in named.into_iter().chain(random.iter().map(String::as_str)) {
        let mut solver = open_both(&[name], Play::Misere).0;
        for _ in 0..if named.contains(&name) { 40 } else { 6 } {
            let count = rng.u64(1..5);
            let heaps = Vec::from_iter((0..count).map(|_| rng.u64(..=36 / count)));
            let parts = [Part { game: 0, position: big(&heaps) }];
            let answer = solver.solve(&parts, usize::MAX, true).unwrap();
            by_quotient += usize::from(answer.reason.key.starts_with("reason-quotient"));
            assert_eq!(
                findings(answer),
                findings(solver.solve_by_search(&parts).unwrap()),
                "{name} {heaps:?}"
            );
        }
    }
    assert!(by_quotient > 200, "{by_quotient}");
}

/// Far beyond the bound of the theorem, splits are counted by classes.
#[test]
fn the_winning_moves_in_large_heaps_are_those_that_lead_to_a_loss() {
    let mut rng = fastrand::Rng::with_seed(56);
    for name in ["0.123", "0.15", "0.34", "0.71", "4.56", "0.144"] {
        let mut solver = open_both(&[name], Play::Misere).0;
        for _ in 0..15 {
            let heaps = [rng.u64(150..500), rng.u64(..30), rng.u64(..12)];
            let parts = [Part { game: 0, position: big(&heaps) }];
            let answer = solver.solve(&parts, usize::MAX, true).unwrap();
            let mut moves = solver.legal_moves(&parts, usize::MAX).unwrap().0;
            moves
                .retain(|it| solver.outcome(&[it.applied_to(&parts[0])]).unwrap() == Outcome::Loss);
            let mut expected =
                Vec::from_iter(moves.into_iter().map(|it| (it.replaced.start, it.after)));
            expected.sort();
            assert_eq!(answer.move_count, Some(expected.len().into()));
            assert_eq!(
                findings(answer),
                ((!expected.is_empty()).into(), expected),
                "{name} {heaps:?}"
            );
        }
    }
}
