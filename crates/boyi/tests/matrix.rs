//! Matrix games on which floats, or solvers that assume too much, go wrong.

use boyi::{Budget, Fraction, MatrixRequest, MatrixSolution, Payoffs, Player, SimulateRequest};

fn solve(payoffs: Payoffs, all: bool) -> MatrixSolution {
    boyi::matrix(&MatrixRequest::new(payoffs).all(all).explain(true), &Budget::default()).unwrap()
}

fn fractions(list: &str) -> Vec<Fraction> {
    list.split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn every_number_is_read_exactly() {
    let huge = format!("1{}", "0".repeat(60));
    let cases = [
        ("0.5,0;0,0.5".to_owned(), "1/4".to_owned()),
        ("4,1;1,2".to_owned(), "7/4".to_owned()),
        ("3,1,2".to_owned(), "1".to_owned()),
        ("1,0;1,0;0,1;0,1".to_owned(), "1/2".to_owned()),
        (format!("{huge},0;0,1"), format!("{huge}/{}1", &huge[..60])),
        (format!("1.{}1,1;1,1.{0}1", "0".repeat(29)), format!("1.{}5", "0".repeat(30))),
    ];
    for (game, value) in cases {
        assert_eq!(
            solve(game.parse().unwrap(), false).value,
            Some(value.parse().unwrap()),
            "{game}"
        );
    }
}

#[test]
fn a_constant_sum_has_a_value() {
    let solution = solve("(7,3),(2,8);(2,8),(5,5)".parse().unwrap(), false);
    assert_eq!(solution.value, Some("31/8".parse().unwrap()));
    assert_eq!(solution.equilibrium.payoffs[..], fractions("31/8 49/8"));
}

#[test]
fn supports_need_not_be_equally_large() {
    let payoffs = "-3,3;-3,5"
        .parse::<Payoffs>()
        .unwrap()
        .with_column_payoffs("2,7;4,2".parse().unwrap())
        .unwrap();
    let solution = solve(payoffs, true);
    assert_eq!(
        (&solution.equilibria[0].row, &solution.equilibria[0].column),
        (&fractions("2/7 5/7"), &fractions("1 0"))
    );
    assert_eq!(solution.components[0].convex_sets, [[0, 1]]);
}

#[test]
fn a_coordination_game_has_an_equilibrium_on_every_support() {
    let identity = || {
        Payoffs::from_rows((0..9).map(|row| (0..9).map(move |column| i64::from(row == column))))
            .unwrap()
    };
    let solution = solve(identity().with_column_payoffs(identity()).unwrap(), true);
    assert_eq!((solution.equilibria.len(), solution.components.len()), (511, 511));
}

#[test]
fn a_game_may_have_more_labels_than_a_word_has_bits() {
    // Column t pays t² and (1 − t)², so each is a best reply to some mix, and only the middle one is optimal.
    let row = |end: i64| (0..=100).map(move |step: i64| (step - end).pow(2));
    let solution = solve(Payoffs::from_rows([row(0), row(100)]).unwrap(), true);
    assert_eq!(solution.value, Some(2500.into()));
    assert!(
        solution.equilibria.len() == 2
            && solution.equilibria.iter().all(|found| found.column[50] == 1.into())
    );
}

/// A game that is its own negative transpose has the value 0, whatever its entries.
#[test]
fn large_symmetric_games_are_fair() {
    let mut rng = fastrand::Rng::with_seed(18);
    for (size, most, tiny) in [(121, 100, 0), (90, 1, 0), (25, 1, 9)] {
        let mut entries = vec![vec![0i128; size]; size];
        for (row, column) in (0..size).flat_map(|row| (0..row).map(move |column| (row, column))) {
            // With `tiny`, floats see a degenerate game, and differences of 10^−30 decide.
            entries[row][column] = rng.i128(-most..=most) * 10i128.pow(30) + rng.i128(-tiny..=tiny);
            entries[column][row] = -entries[row][column];
        }
        let rows = entries
            .iter()
            .map(|row| row.iter().map(|entry| format!("{entry}e-30").parse::<Fraction>().unwrap()));
        assert_eq!(solve(Payoffs::from_rows(rows).unwrap(), false).value, Some(0.into()), "{size}");
    }
}

#[test]
fn a_run_follows_its_mixes_and_its_seed() {
    let request =
        SimulateRequest::new("3,-2;-2,1".parse().unwrap(), 1_000_000).mix(Player::Row, "1/2,1/2");
    let run = |seed| boyi::simulate_bet(&request.clone().seed(seed), &Budget::default()).unwrap();
    let first = run(7);
    assert_eq!(
        (&first.mean, &first.variance),
        (&"-1/8".parse().unwrap(), &"255/64".parse().unwrap())
    );
    assert!(
        (first.total.to_f64() + 125_000.0).abs() < 5.0 * first.total_spread.parse::<f64>().unwrap()
    );
    assert!(first == run(7) && first.total != run(8).total && !first.ahead_is_exact);
}
