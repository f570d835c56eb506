//! The rule file that a game gives the prover, and its amounts for large heaps, have the game's own moves.

use std::collections::BTreeSet;
use std::rc::Rc;

use boyi_core::Budget;
use boyi_game::{Layout, Lister, Ruleset};
use boyi_rules::{RuleFile, Script};

use super::samples::{all_games, small_component};
use crate::open_built_in;

#[test]
fn programs_have_the_moves_of_their_games() {
    let (budget, mut rng, mut compared) = (Budget::default(), fastrand::Rng::with_seed(15), 0);
    let mut lister = Lister::new(&budget);
    for name in all_games().into_iter().filter(|name| !name.ends_with(".py")) {
        let game = open_built_in(name, &budget).unwrap();
        let Some(program) = game.program() else { continue };
        let script = Script::load(&program, name, &[], &budget).unwrap();
        let rule = RuleFile::new(Rc::new(script.into()), name, false, &budget).unwrap();
        // The position of a rule for lists opens with its length.
        let counts = usize::from(rule.shape().layout == Layout::Counted);
        for _ in 0..40 {
            let mut component = small_component(game.as_ref(), &mut rng);
            component[0] += rng.u64(..8);
            let mut moves = |rules: &dyn Ruleset, skipped: usize| {
                let position = [&[component.len() as u64][..skipped], &component].concat();
                BTreeSet::from_iter(
                    lister.all(rules, &position).unwrap().iter().map(|it| it[skipped..].to_vec()),
                )
            };
            assert_eq!(moves(&rule, counts), moves(game.as_ref(), 0), "{name} {component:?}");
        }
        compared += 1;
    }
    assert!(compared > 40);
}

#[test]
fn amounts_give_the_moves_of_their_games() {
    let (budget, mut compared) = (Budget::default(), 0);
    let mut lister = Lister::new(&budget);
    for name in all_games().into_iter().filter(|name| !name.ends_with(".py")) {
        let game = open_built_in(name, &budget).unwrap();
        for heap in 1..30u64 {
            let Some(amounts) = game.amounts(&heap.into(), usize::MAX) else { continue };
            let left = Vec::from_iter(amounts.iter().map(|amount| [heap - amount]));
            let listed = Vec::from_iter(lister.all(game.as_ref(), &[heap]).unwrap().iter());
            assert_eq!(listed, left, "{name} {heap}");
            compared += 1;
        }
    }
    assert!(compared > 100);
}
