//! Tables for spreadsheets.

use std::io::{self, Write};

use boyi::Table;

use super::table::{Shown, has_scores};
use crate::output::Output;

/// A word that is not a number is a Python literal, whose quotes keep a spreadsheet from computing it.
fn cell(word: &str, is_bare_string: bool) -> String {
    let literal = if is_bare_string && !word.starts_with('\'') {
        format!("'{word}'")
    } else {
        word.to_owned()
    };
    boyi_core::csv_cell(&literal, &[','])
}

fn heading(table: &Table) -> String {
    if !table.has_numbers() {
        return table.written_names().join(",");
    }
    let mut names = table.names();
    if table.is_of_heaps() && names.len() == 1 {
        return "heap".to_owned();
    }
    if let Some(list) = names.pop_if(|_| table.ranges().is_none()) {
        names.extend((0..table.dimensions() - names.len()).map(|nth| format!("{list}[{nth}]")));
    }
    names.join(",")
}

/// Writes a heading, then one position a row. A short list leaves its last cells empty.
pub fn write(table: &Table, only_losing: bool, output: &mut Output) -> io::Result<()> {
    let (dimensions, names) = (table.dimensions(), table.names().len());
    let write_position = |output: &mut Output, position: &[u64]| {
        if !table.has_numbers() {
            let mut words = table.words(position);
            // The items of a list that is spread over the last parameter share its cell.
            let last = words.split_off(words.len().min(names - 1)).join(" ");
            let cells = words
                .iter()
                .chain([&last])
                .enumerate()
                .map(|(at, word)| cell(word, Some(at) == table.string_at()));
            return output.write_all(Vec::from_iter(cells).join(",").as_bytes());
        }
        (0..dimensions).try_for_each(|nth| {
            output.write_all(if nth == 0 { b"" } else { b"," })?;
            position.get(nth).map_or(Ok(()), |number| write!(output, "{number}"))
        })
    };
    if only_losing {
        writeln!(output, "{}", heading(table))?;
        return table.losing().try_for_each(|position| {
            write_position(output, &position).and_then(|()| writeln!(output))
        });
    }
    if table.has_standings() {
        writeln!(output, "{},class,value", heading(table))?;
        return table.positions().try_for_each(|position| {
            write_position(output, &position)?;
            // A spreadsheet would compute `+-1`, and take `1/2` for a date.
            let [class, value] = super::partizan::cells(table, &position);
            writeln!(output, ",{class},{}", cell(value, true))
        });
    }
    if let Some(mut genera) = table.genera() {
        writeln!(output, "{},grundy,misere,genus,tame", heading(table))?;
        return genera.try_for_each(|(heap, genus)| {
            let (grundy, misere) = (genus.grundy(), genus.misere_values()[0]);
            writeln!(
                output,
                "{heap},{grundy},{misere},{},{}",
                cell(&genus.to_string(), false),
                genus.is_tame()
            )
        });
    }
    let entries = match table.positions().next().and_then(|first| table.value(&first)) {
        Some(_) => "grundy",
        None if has_scores(table) => "score",
        None => "outcome",
    };
    writeln!(output, "{},{entries}", heading(table))?;
    table.positions().try_for_each(|position| {
        write_position(output, &position)?;
        writeln!(output, ",{}", Shown(table, &position))
    })
}
