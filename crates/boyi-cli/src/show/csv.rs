//! Tables for spreadsheets. Every cell is a number or a letter of ours, so none needs quoting.

use std::io::{self, Write};

use boyi::Table;

use super::table::outcome;
use crate::output::Output;

/// Writes a heading, then one position a row.
pub fn write(table: &Table, only_losing: bool, output: &mut Output) -> io::Result<()> {
    let is_grid = table.dimensions() == 2;
    let heading = if is_grid { "a,b" } else { "heap" };
    let write_position = |output: &mut Output, position: &[u64]| match position {
        [a, b] => write!(output, "{a},{b}"),
        _ => write!(output, "{}", position[0]),
    };
    if only_losing {
        writeln!(output, "{heading}")?;
        return table.losing().try_for_each(|position| {
            write_position(output, &position).and_then(|()| writeln!(output))
        });
    }
    let has_values = table.value(&[0, 0][..table.dimensions()]).is_some();
    writeln!(output, "{heading},{}", if has_values { "grundy" } else { "outcome" })?;
    for a in 0..=table.to() {
        for b in 0..=if is_grid { table.to() } else { 0 } {
            let position = &[a, b][..table.dimensions()];
            write_position(output, position)?;
            match table.value(position) {
                Some(value) => writeln!(output, ",{value}")?,
                None => writeln!(output, ",{}", outcome(table, position))?,
            }
        }
    }
    Ok(())
}
