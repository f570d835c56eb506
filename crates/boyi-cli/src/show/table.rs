//! Tables of values, their totals and their periods.

use std::io::{self, Write};

use boyi::{Period, PeriodReport, Table, Winner};
use boyi_core::msg;

use super::blocks::write_paragraph;
use crate::output::Output;

fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

fn position(heaps: &[u64]) -> String {
    heaps.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

/// `W` or `L`, for the player to move.
pub fn outcome(table: &Table, position: &[u64]) -> char {
    if table.winner(position) == Some(Winner::First) { 'W' } else { 'L' }
}

/// Writes the entries, if asked to, and then the totals.
pub fn write(table: &Table, with_entries: bool, output: &mut Output) -> io::Result<()> {
    let summary = table.summary();
    if with_entries {
        write_entries(table, summary.as_ref().map_or(0, |summary| summary.max), output)?;
        writeln!(output)?;
    }
    match summary {
        Some(summary) => {
            writeln!(
                output,
                "{}",
                output.say(msg!(
                    "line-max",
                    value = summary.max,
                    position = position(&summary.max_at)
                ))
            )?;
            writeln!(output, "{}", output.say(msg!("line-sum", sum = summary.sum.to_string())))?;
        }
        None if with_entries => writeln!(output, "{}", output.say(msg!("line-outcomes")))?,
        None => {}
    }
    writeln!(output, "{}", output.say(msg!("line-losing", count = table.losing_count())))?;
    table.period().map_or(Ok(()), |period| write_period(&period, output))
}

/// One heap runs on in rows, as long as a short period if there is one, so that it shows in the columns.
fn write_entries(table: &Table, max: u64, output: &mut Output) -> io::Result<()> {
    let (to, is_grid) = (table.to(), table.dimensions() == 2);
    let by_period = table.period().map(|period| period.period).filter(|&period| period <= 40);
    let columns = if is_grid {
        to + 1
    } else {
        by_period.map_or(10, |period| period * (12 / period).max(1)).min(to + 1)
    };
    let (corner, sign) = if is_grid { ("a\\b", "") } else { ("n", "+") };
    let (label, width) =
        (digits(to).max(corner.len()), digits(max).max(digits(columns - 1) + sign.len()) + 1);
    write!(output, "{corner:>label$} │")?;
    (0..columns).try_for_each(|column| write!(output, "{:>width$}", format!("{sign}{column}")))?;
    writeln!(output, "\n{}┼{}", "─".repeat(label + 1), "─".repeat(width * columns as usize))?;
    for row in (0..=to).step_by(if is_grid { 1 } else { columns as usize }) {
        write!(output, "{row:>label$} │")?;
        for column in 0..if is_grid { columns } else { columns.min(to - row + 1) } {
            let position: &[u64] = if is_grid { &[row, column] } else { &[row + column] };
            match table.value(position) {
                Some(value) => write!(output, "{value:>width$}")?,
                None => write!(output, "{:>width$}", outcome(table, position))?,
            }
        }
        writeln!(output)?;
    }
    Ok(())
}

/// Writes one losing position a line, as `batch` reads them.
pub fn write_losing(table: &Table, output: &mut Output) -> io::Result<()> {
    table.losing().try_for_each(|heaps| writeln!(output, "{}", position(&heaps)))
}

fn write_period(found: &Period, output: &mut Output) -> io::Result<()> {
    writeln!(output, "{}", output.bold(&output.say(found.statement())))
}

pub fn write_period_report(report: &PeriodReport, output: &mut Output) -> io::Result<()> {
    let lang = output.style.lang;
    if let Some(period) = &report.period {
        write_period(period, output)?;
        write_paragraph("", &period.grounds.render(lang), output)?;
    }
    write_paragraph("", &report.note.render(lang), output)
}
