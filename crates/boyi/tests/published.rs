//! Published results, each with its source.

use boyi::{Budget, PeriodRequest, SolveRequest, Table, TableRequest, Winner};

fn table(request: TableRequest) -> Table {
    boyi::table(&request, &Budget::default()).unwrap()
}

fn proved_period(game: &str) -> Option<(u64, u64, u64)> {
    let found = boyi::period(&PeriodRequest::new(game), &Budget::default()).unwrap().period?;
    found.proved.then_some((found.preperiod, found.period, found.saltus))
}

fn losing(game: &str, to: u64, misere: bool) -> Vec<u64> {
    table(TableRequest::new(game, to).misere(misere).losing_only()).losing().flatten().collect()
}

/// Source: the tables of github.com/tczajka/octal-games.
#[test]
fn periods_of_octal_games() {
    #[rustfmt::skip]
    let periods = [
        ("4.0", 1, 2), ("0.1", 2, 1), ("0.4", 54, 34), ("0.02", 1, 4), ("0.11", 3, 1),
        ("0.12", 1, 4), ("0.15", 1, 10), ("0.17", 33, 34), ("0.22", 1, 3), ("0.26", 1, 4),
        ("0.31", 3, 2), ("0.32", 1, 3), ("0.34", 7, 8), ("0.35", 1, 6), ("0.44", 143, 24),
        ("0.51", 1, 1), ("0.52", 4, 4), ("0.53", 11, 9), ("0.54", 3, 7), ("0.57", 1, 4),
        ("0.71", 3, 2), ("0.72", 1, 4), ("0.75", 1, 2), ("0.77", 71, 12), ("4.3", 2, 2),
        ("0.002", 1, 6), ("0.017", 15, 60), ("0.022", 1, 5), ("0.044", 214, 36),
        ("0.045", 189, 32), ("0.051", 48, 48), ("0.055", 259, 148), ("0.101", 4, 1),
        ("0.102", 1, 6), ("0.111", 4, 1), ("0.112", 1, 6), ("0.115", 1, 14), ("0.116", 139, 96),
        ("0.121", 4, 4), ("0.122", 1, 5), ("0.123", 5, 5), ("0.124", 122, 62), ("0.131", 4, 4),
        ("0.132", 1, 5), ("0.134", 60, 62), ("0.141", 14, 11), ("0.144", 4, 10), ("0.145", 3, 9),
        ("0.147", 3, 8), ("0.152", 2, 48), ("0.153", 16, 14), ("0.154", 4, 11), ("0.157", 1, 6),
        ("0.171", 12, 11), ("0.173", 21, 40), ("0.176", 24, 8), ("0.226", 21, 5),
        ("0.312", 5, 2), ("0.316", 4, 12), ("0.331", 4, 3), ("0.332", 1, 4), ("0.351", 1, 8),
        ("0.353", 4, 2), ("0.373", 2, 28), ("0.375", 37, 18), ("0.512", 3, 6), ("0.524", 1, 52),
        ("0.532", 7, 5), ("0.536", 1, 5), ("0.772", 8, 4), ("4.12", 6, 7), ("4.72", 1, 3),
        ("4.005", 31, 79), ("4.024", 2, 60), ("4.102", 8, 10), ("4.122", 6, 7),
        ("4.304", 25, 21), ("4.323", 4, 4), ("4.444", 143, 24), ("4.722", 4, 4),
        ("4.726", 5, 16), ("4.766", 19, 20),
        ("0.45", 498, 20), ("0.156", 3479, 349), ("0.356", 7315, 142), ("0.127", 46578, 4),
        ("0.16", 105351, 149459), ("0.56", 326640, 144), ("0.376", 2268248, 4),
    ];
    for (code, preperiod, period) in periods {
        assert_eq!(proved_period(code), Some((preperiod, period, 0)), "{code}");
    }
}

/// Source: a separate computation by plain mex, to heap 259 for the codes and 899 for the sets.
#[test]
fn periods_with_a_saltus() {
    #[rustfmt::skip]
    let periods = [
        ("0.3F", 0, 6, 3), ("0.137F", 0, 2, 1), ("0.8", 1, 3, 1), ("0.A", 1, 2, 0), ("0.B", 0, 2, 0),
        ("0.C", 1, 2, 1), ("0.D", 0, 2, 0), ("0.F", 0, 2, 0), ("0.FF", 0, 1, 1), ("0.1A", 4, 2, 1),
        ("0.1B", 5, 2, 1), ("allbut:1", 0, 2, 1), ("allbut:2,3", 0, 4, 2), ("allbut:2,4", 0, 6, 2),
        ("allbut:2,3,5", 0, 18, 6), ("allbut:3,5,8", 0, 78, 26), ("allbut:2,3,6,8", 42, 9, 3),
        ("allbut:2,3,5,7", 2, 10, 3),
    ];
    for (game, preperiod, period, saltus) in periods {
        assert_eq!(proved_period(game), Some((preperiod, period, saltus)), "{game}");
    }
    for game in ["0.9", "0.E", "0.2048"] {
        let report =
            boyi::period(&PeriodRequest::new(game).limit(2000), &Budget::default()).unwrap();
        assert_eq!((report.period, report.heaps), (None, 2000), "{game}");
    }
}

/// Source: the output of ogsolve 0.0.7, whose checksum is two running sums of 16 bits.
#[test]
fn checksums_of_long_tables() {
    for (code, to, checksum) in [
        ("0.6", 1 << 20, 0x1369632A),
        ("0.007", 1 << 17, 0xBBD11EA1),
        ("0.16", 510_000, 0x96E0141E),
    ] {
        let values = table(TableRequest::new(code, to));
        let (low, high) = (0..=to).fold((0u16, 0u16), |(low, high), heap| {
            let low = low.wrapping_add(values.value(&[heap]).unwrap() as u16);
            (low, high.wrapping_add(low))
        });
        assert_eq!(u32::from(high) << 16 | u32::from(low), checksum, "{code}");
    }
}

/// Source: sums over the histograms of github.com/rogalski-wmii-uni-lodz-pl/octal, with heap 0 added.
#[test]
fn digests_of_a_million_heaps() {
    for (code, max, zeros, sum) in
        [("0.014", 311, 13, 119222161), ("0.161", 141, 14, 45918174), ("0.167", 56, 2, 14473802)]
    {
        let values = table(TableRequest::new(code, 1 << 20).summary_only());
        let summary = values.summary().unwrap();
        assert_eq!(
            (summary.max, values.losing_count(), summary.sum),
            (max, zeros, sum.into()),
            "{code}"
        );
    }
}

/// Sources: OEIS A036685 and A036686, and github.com/tczajka/octal-games for the record.
#[test]
fn grundys_game() {
    let normal = losing("grundy", 100_000, false);
    assert_eq!(normal[..12], [0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270]);
    assert_eq!((normal.len(), normal[41]), (42, 1222));
    let misere: Vec<u64> = (3..=45).step_by(3).chain([50, 94]).collect();
    assert_eq!(losing("grundy", 94, true), misere);
    let summary = table(TableRequest::new("grundy", 1 << 20).summary_only()).summary().unwrap();
    assert_eq!((summary.max, summary.max_at), (231, vec![763_622]));
}

/// Source: the misère values in the tests of github.com/aaron-siegel/cgsuite.
#[test]
fn misere_outcomes_of_single_heaps() {
    assert_eq!(losing("0.77", 20, true), [1, 4, 9, 12, 20]);
    assert_eq!(losing("0.07", 20, true), [2, 3, 7, 8, 12, 16, 17]);
    assert_eq!(losing("0.0330003", 20, true), [2, 3, 7, 8, 12, 13, 17, 18]);
    assert_eq!(losing("allbut:2,3", 20, true), [1, 3]);
    assert_eq!(losing("0.3F", 20, true), [1, 4, 7, 10, 13, 16, 19]);
}

/// Source: OEIS A004481.
#[test]
fn values_of_wythoffs_game() {
    let values = table(TableRequest::new("wythoff", 8));
    let row = |a| (0..=8).map(|b| values.value(&[a, b]).unwrap()).collect::<Vec<_>>();
    assert_eq!(row(3), [3, 4, 5, 6, 2, 0, 1, 9, 10]);
    assert_eq!(row(8), [8, 6, 7, 10, 1, 2, 5, 3, 4]);
}

/// The digits of the golden ratio give the pair for k = 10^100.
#[test]
fn a_losing_pair_of_a_hundred_digits() {
    let golden = "16180339887498948482045868343656381177203091798057628621354486227052604628189024497072072041893911374";
    let (smaller, larger) = boyi::wythoff_pair(&"10^100".parse().unwrap());
    assert_eq!(
        (smaller.to_string(), larger.to_string()),
        (golden.to_owned(), format!("2{}", &golden[1..]))
    );
    let solution =
        boyi::solve(&SolveRequest::new("wythoff", [larger, smaller]), &Budget::default()).unwrap();
    assert_eq!(solution.winner, Winner::Second);
}
