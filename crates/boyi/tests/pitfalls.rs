//! Claims that tutorials and other tools get wrong, each with the right answer.

use boyi::{Budget, PeriodRequest, Solution, SolveRequest, TableRequest, Winner};

fn solve(game: &str, position: &str, misere: bool) -> Solution {
    boyi::solve(&SolveRequest::new(game, position).misere(misere), &Budget::default()).unwrap()
}

fn loses(game: &str, position: &str, misere: bool) -> bool {
    solve(game, position, misere).winner == Winner::Second
}

fn targets(game: &str, position: &str) -> Vec<String> {
    solve(game, position, false).moves.iter().map(|found| found.to().join(" ")).collect()
}

fn values(game: &str, to: u64) -> Vec<u64> {
    let table = boyi::table(&TableRequest::new(game, to), &Budget::default()).unwrap();
    (0..=to).map(|heap| table.value(&[heap]).unwrap()).collect()
}

fn period(game: &str, limit: u64) -> Option<(u64, u64)> {
    let report = boyi::period(&PeriodRequest::new(game).limit(limit), &Budget::default()).unwrap();
    report.period.map(|found| (found.preperiod, found.period))
}

#[test]
fn bash_counts_modulo_one_more_than_the_most() {
    for heap in 0..30 {
        assert_eq!(loses("bash:4", &heap.to_string(), false), heap % 5 == 0);
        assert_eq!(loses("bash:4", &heap.to_string(), true), heap % 5 == 1);
    }
    assert_eq!(targets("bash:3", "7"), ["4"]);
}

#[test]
fn counting_to_a_hundred_starts_with_four_and_avoids_ninety_seven() {
    assert_eq!(targets("bash:5", "100"), ["96"]);
    assert_eq!(targets("bash:5", "3"), ["0"]);
}

#[test]
fn wythoff_needs_integers() {
    assert!(loses("wythoff", "0 0", false) && !loses("wythoff", "0 5", false));
    // In 64-bit floats, ⌊kφ⌋ is one too large for these.
    for (a, b) in
        [(165580140u64, 267914295u64), (433494436, 701408732), (139583862444, 225851433716)]
    {
        assert!(loses("wythoff", &format!("{a} {b}"), false));
        assert!(!loses("wythoff", &format!("{} {}", a + 1, b + 1), false));
        assert_ne!(u128::from(a) * u128::from(a + b), u128::from(b).pow(2));
    }
    assert!(loses("wythoff", "1618033988749894848 2618033988749894848", false));
}

#[test]
fn kayles_splits_a_row_and_is_not_tame() {
    assert_eq!(values("kayles", 200), values("0.77", 200));
    assert_eq!(targets("kayles", "5"), ["2 2"]);
    assert!(loses("kayles", "9", true) && !loses("kayles", "8", true));
    assert!(loses("nim", "1 1 1", true));
}

#[test]
fn subtraction_games_are_not_bash() {
    assert_eq!(values("sub:1,3,4", 7), [0, 1, 0, 1, 2, 3, 2, 0]);
    assert_eq!(period("sub:1,3,4", 100), Some((0, 7)));
    assert_eq!(period("sub:1,2", 100), Some((0, 3)));
    assert_eq!(targets("sub:2,3", "4"), ["1"]);
}

#[test]
fn a_period_is_claimed_only_at_the_guy_smith_bound() {
    assert_eq!(values("0.04", 4), [0, 0, 0, 0, 1]);
    assert!((1..40).all(|limit| period("0.04", limit).is_none()));
    assert_eq!((period("kayles", 167), period("kayles", 168)), (None, Some((71, 12))));
    assert_eq!(period("dawson-kayles", 1000), Some((53, 34)));
    assert_eq!(period("dawson-chess", 1000), Some((52, 34)));
}

#[test]
fn codes_mean_what_their_digits_say() {
    // A row of n cells of Treblecross is heap n + 2.
    assert!(
        loses("0.007", "8", false) && loses("0.007", "14", false) && !loses("0.007", "6", false)
    );
    assert_eq!(targets("0.8", "4"), ["1 1 1"]);
    let difference =
        values("0.161", 600).iter().zip(values("0.36", 600)).position(|(a, b)| *a != b);
    assert_eq!(difference, Some(519));
}
