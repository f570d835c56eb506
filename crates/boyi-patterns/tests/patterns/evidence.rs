//! What the search must refuse, and what it promises about the rest.

use boyi_core::{Budget, ErrorKind};
use boyi_patterns::{Samples, find_condition, find_values};

use crate::brute::{discover, grid};
use crate::solved::SOLVED;

#[test]
fn short_random_tables_have_no_formula() {
    let mut random = fastrand::Rng::with_seed(2);
    for length in (20..60).step_by(4) {
        let loses: Vec<i64> = (0..length).map(|_| random.bool().into()).collect();
        let found = find_condition(&grid(&[("n", 1, length)]), &loses, None, &Budget::default());
        assert_eq!(found.unwrap().map(|found| found.formula.to_string()), None);
    }
}

#[test]
fn extreme_tables_are_answered() {
    for length in [0, 1, 4, 5, 40] {
        for start in [0, i64::MAX - 100] {
            let samples = grid(&[("n", start + 1, start + length)]);
            let values: Vec<_> =
                (0..length as usize).map(|n| [i64::MIN, i64::MAX, 0][n % 3]).collect();
            discover(&samples, &values);
            discover(&samples, &(0..length).map(|n| i64::MAX - 7 * n).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_prefix_is_listed_case_by_case_only_if_it_is_short() {
    // The holes between the positions keep the prefix from becoming a table.
    let find = |prefix: i64, length: i64| {
        let positions = (0..length).map(|nth| vec![3 * nth]).collect();
        let samples = Samples::halved(grid(&[("n", 0, 0)]).parameters, positions);
        let values: Vec<_> =
            (0..length).map(|nth| if nth < prefix { nth } else { nth % 7 }).collect();
        find_values(&samples, &values, &Budget::default()).unwrap()
    };
    assert!(find(100, 10_000).is_some());
    assert!(find(40_000, 1_000_000).is_none());
}

#[test]
fn a_cancelled_search_stops() {
    let budget = Budget::default();
    budget.cancel();
    let error = find_values(&grid(&[("n", 0, 99)]), &[0; 100], &budget).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Interrupted);
}

#[test]
fn periods_hold() {
    for formula in SOLVED.iter().flat_map(|solved| solved.2.iter().flatten()) {
        let Some((start, period)) = formula.period() else { continue };
        for n in (start..start + 300).chain([u64::MAX - period]) {
            assert_eq!(formula.evaluate_unsigned(&[n]), formula.evaluate_unsigned(&[n + period]));
        }
    }
    let period = |name| SOLVED.iter().find(|solved| solved.0 == name)?.2[1].as_ref()?.period();
    assert_eq!(
        ["kayles", "take 2, 4 or 7", "lasker"].map(period),
        [Some((71, 12)), Some((8, 3)), None]
    );
}
