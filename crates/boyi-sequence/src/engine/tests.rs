//! The engine against the mex rule, at every level of instructions.

use boyi_core::{Budget, Cpu};

use super::two_heaps::TwoHeaps;
use crate::code::{Code, Take};
use crate::generator::Generator;
use crate::induction::check_arithmetic;
use crate::period::Period;
use crate::store::Store;

fn code(name: &str) -> Code {
    let digits =
        if name == "grundy" { "4" } else { name }.chars().filter_map(|digit| digit.to_digit(16));
    let takes = (0..).zip(digits).map(|(amount, digit)| Take { amount, digit: digit as u8 });
    Code { takes: takes.filter(|take| take.digit != 0).collect(), unequal: name == "grundy" }
}

/// The values by the definition.
fn naive_values(code: &Code, len: usize) -> Vec<u64> {
    let mut values: Vec<u64> = Vec::new();
    let mut seen_at = vec![usize::MAX; 8 * len + 64];
    for heap in 0..len {
        let Ok(()) = code.for_each_move(heap as u64, |after| {
            seen_at[after.iter().fold(0, |sum, &heap| sum ^ values[heap as usize]) as usize] = heap;
            Ok::<(), std::convert::Infallible>(())
        });
        values.push(seen_at.iter().position(|&at| at != heap).unwrap() as u64);
    }
    values
}

/// The values, computed in steps of random sizes, and the work.
fn run(generator: &mut dyn Generator, len: usize, threads: usize) -> (Store, u64) {
    let (budget, mut rng) = (Budget::default().with_threads(threads), fastrand::Rng::with_seed(7));
    let (mut store, mut work) = (Store::new(&budget), 0);
    store.allocate(len as u64).unwrap();
    while store.len() < len {
        let goal = len.min(store.len() + rng.usize(1..2000 + store.len() / 2));
        work += generator.extend(&mut store, goal, &budget).unwrap();
    }
    (store, work)
}

fn values(store: &Store) -> Vec<u64> {
    (0..store.len()).map(|heap| store.get(heap) as u64).collect()
}

fn check_two_heaps(name: &str, len: usize) {
    let expected = naive_values(&code(name), len);
    for always_sparse in [false, true] {
        let mut works = Vec::new();
        for (cpu, threads) in Cpu::available().zip([2, 1, 4, 1]) {
            let mut engine = TwoHeaps::new(&code(name), cpu);
            engine.always_sparse = always_sparse;
            let (store, work) = run(&mut engine, len, threads);
            let wrong = values(&store)
                .iter()
                .zip(&expected)
                .position(|(found, expected)| found != expected);
            assert_eq!(wrong, None, "{name} on {cpu:?}, always sparse: {always_sparse}");
            works.push(work);
        }
        assert!(works.iter().all(|&work| work == works[0]), "{name}: {works:?}");
    }
}

#[test]
fn random_octal_codes_follow_the_mex_rule() {
    let mut rng = fastrand::Rng::with_seed(8);
    for _ in 0..60 {
        let digits: String = (0..rng.usize(1..5)).map(|_| rng.digit(8)).collect();
        let name = format!("{}.{digits}", if rng.u8(..5) == 0 { 4 } else { 0 });
        if code(&name).most_parts() == 2 {
            check_two_heaps(&name, 1200);
        }
    }
}

#[test]
fn sparse_games_follow_the_mex_rule_past_a_slide_of_the_window() {
    for name in ["0.6", "grundy", "0.127", "0.16", "0.376"] {
        check_two_heaps(name, 30_000);
    }
}

/// These games have new rare values after long quiet stretches, which undo batches that were proposed.
#[test]
fn work_in_bulk_agrees_with_the_direct_method() {
    for name in ["0.376", "grundy", "0.161", "0.167"] {
        let best = Cpu::available().last().unwrap();
        let [(alone, work), (together, same_work)] =
            [1, 4].map(|threads| run(&mut TwoHeaps::new(&code(name), best), 200_000, threads));
        assert!(values(&alone) == values(&together) && work == same_work, "{name}");
        let values: Vec<u8> = values(&alone).into_iter().map(|value| value as u8).collect();
        let mut direct = super::direct::Direct::new(&code(name), best);
        let wrong = (0..values.len())
            .find(|&heap| direct.next_value(&values[..heap], 256) != usize::from(values[heap]));
        assert_eq!(wrong, None, "{name}");
    }
}

#[test]
fn values_outgrow_eight_bits() {
    for name in ["0.007", "0.06", &format!("0.{}7", "3".repeat(300))] {
        check_two_heaps(name, 7000);
    }
}

/// Guesses that continue the first values by a period, right or wrong, against the mex rule.
#[test]
fn the_automaton_tells_true_periods_from_false_ones() {
    const LEN: usize = 200;
    let (budget, mut rng) = (Budget::default(), fastrand::Rng::with_seed(9));
    let mut verdicts = [0; 2];
    for _ in 0..300 {
        let name = format!("0.{}", (0..rng.usize(1..5)).map(|_| rng.digit(16)).collect::<String>());
        let code = code(&name);
        if code.most_parts() < 3 {
            continue;
        }
        let truth = values(&run(super::generator(&code, Cpu::SCALAR).as_mut(), 32, 1).0);
        for length in 1..=6 {
            let preperiod = rng.usize(..8);
            let saltus = truth[preperiod + length].saturating_sub(truth[preperiod]).max(1);
            let mut guess = truth[..preperiod + length].to_vec();
            for heap in guess.len()..LEN {
                guess.push(guess[heap - length] + saltus);
            }
            let follows_the_rule = |heap: usize| {
                let mut seen = [false; 4096];
                let Ok(()) = code.for_each_move(heap as u64, &mut |heaps: &[u64]| {
                    seen[heaps.iter().fold(0, |sum, &heap| sum ^ guess[heap as usize]) as usize] =
                        true;
                    Ok::<_, std::convert::Infallible>(())
                });
                seen.iter().position(|seen| !seen) == Some(guess[heap] as usize)
            };
            // The check takes the heaps below this one as given.
            let first = 3 * (preperiod.max(1) + length) + code.largest_amount() as usize;
            let expected = (first..LEN).all(follows_the_rule);
            let mut store = Store::new(&budget);
            for &value in guess.iter() {
                store.push(value as usize, &budget).unwrap();
            }
            let period =
                Period { preperiod: preperiod as u64, period: length as u64, saltus, proof: None };
            assert_eq!(
                check_arithmetic(&store, &code, period, &budget),
                Ok(Some(expected)),
                "{name}: {period:?}"
            );
            verdicts[usize::from(expected)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 20), "{verdicts:?}");
}

/// Early entries that look periodic themselves must not be taken for the period.
#[test]
fn a_subtraction_game_with_odd_first_entries_has_its_least_period() {
    let (mut rng, budget) = (fastrand::Rng::with_seed(9), Budget::default());
    for _ in 0..500 {
        let amounts: Vec<u64> = (1..12).filter(|_| rng.u8(..4) == 0).collect();
        let (misere, cycle) = (rng.bool(), rng.usize(1..5));
        let first: Vec<u32> = (0..cycle).map(|_| rng.u32(..if misere { 2 } else { 5 })).collect();
        let early: Vec<u32> = (0..rng.usize(12..200)).map(|heap| first[heap % cycle]).collect();
        let mut entries = early.clone();
        for heap in early.len()..1500 {
            let is_reached = |entry| amounts.iter().any(|&it| entries[heap - it as usize] == entry);
            let mex = (0..).find(|&entry| !is_reached(entry)).unwrap();
            entries.push(if misere { u32::from(mex > 0 || amounts.is_empty()) } else { mex });
        }
        let holds =
            |start: usize, shift: usize| (start..1000).all(|n| entries[n] == entries[n + shift]);
        let least = (1..).find(|&shift| holds(500, shift)).unwrap();
        let start = (0..).find(|&start| holds(start, least)).unwrap();
        let sequence = crate::Sequence::of_subtraction_from(early, &amounts, misere, &budget);
        let found = sequence.unwrap().unwrap().proved_period().unwrap();
        assert_eq!((found.preperiod, found.period), (start as u64, least as u64), "{amounts:?}");
    }
}
