use boyi_core::{Arg, Budget};
use boyi_payoffs::read_file;
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet, XlsxError};

use crate::{read, shown};

/// A labelled game from B2 to D4 of the second sheet, after one more change.
fn workbook(change: impl Fn(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet();
    let sheet = workbook.add_worksheet();
    sheet.write_row(1, 2, ["L", "R"]).unwrap().write_column(2, 1, ["H", "T"]).unwrap();
    sheet.write_row_matrix(2, 2, [[0.1, -2.0], [-2.0, 1.0]]).unwrap();
    change(sheet).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn the_first_sheet_with_content_is_read() {
    let bytes = workbook(|sheet| {
        sheet.write(0, 0, "Coins")?.write(3, 3, "1/3")?;
        sheet.write(2, 3, Formula::new("=-1-1").set_result("-2"))
    });
    assert_eq!(shown(read(bytes)), "H,T|L,R|1/10 -2;-2 1/3");
}

#[test]
fn a_refusal_names_its_cell() {
    let date = Format::new().set_num_format("d-mmm");
    let error = Formula::new("=1/0").set_result("#DIV/0!");
    let cases = [
        (workbook(|s| s.write_with_format(2, 3, 45000, &date)), "payoff-date", "D3", "3:4"),
        (workbook(|s| s.write(2, 3, error.clone())), "payoff-not-finite", "D3", "3:4"),
        (workbook(|s| Ok(s.clear_cell(3, 3))), "payoff-empty-cell", "D4", "4:4"),
        (
            workbook(|s| s.set_formula_result_default("").write_formula(2, 3, "=1")),
            "payoff-formula",
            "D3",
            "3:4",
        ),
        (workbook(|s| s.write(999_999, 16_383, 1)), "payoff-ragged", "XFD1000000", "1000000:16384"),
    ];
    for (bytes, key, cell, place) in cases {
        let error = read(bytes).unwrap_err();
        let [(_, name), (_, Arg::Nested(cause))] = &error.cause().args[..] else { panic!("{key}") };
        assert_eq!((cause.key, name), (key, &Arg::from(cell)));
        assert_eq!(shown(Err(error)), format!("payoff-in-cell {place}"));
    }
}

#[test]
fn unpacking_counts_against_the_budget() {
    let long = |row| format!("{row}{}", "x".repeat(30_000));
    let bytes = workbook(|sheet| sheet.write_column(9, 0, (0..100).map(long)));
    let budget = Budget::default().with_memory_limit_mib(1);
    assert_eq!(shown(read_file(&bytes, None, &budget)), "memory-limit");
}

#[test]
fn a_damaged_workbook_does_not_panic() {
    let sound = workbook(|sheet| Ok(sheet));
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let mut bytes = sound.clone();
        bytes[random.usize(..sound.len())] = random.u8(..);
        let _ = read(bytes);
    }
    assert_eq!(shown(read(&sound[..100])), "payoff-unknown-format 1:1");
}
