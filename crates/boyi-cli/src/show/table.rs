//! Tables of values, their totals and their periods.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use boyi::{Period, PeriodReport, Table, Winner};
use boyi_core::msg;

use super::blocks::write_paragraph;
use crate::output::Output;

fn digits(number: u64) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}

/// An entry: the value, the score, or `W`, `L` or `D` for the player to move. `·` is outside the domain.
pub struct Shown<'a>(pub &'a Table, pub &'a [u64]);

impl std::fmt::Display for Shown<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self(table, position) = self;
        if let Some(value) = table.value(position) {
            return value.fmt(formatter);
        }
        match table.score(position) {
            Some(lead) => lead.fmt(formatter),
            None => table.winner(position).map_or('·', Winner::letter).fmt(formatter),
        }
    }
}

/// Whether the entries are scores.
pub fn has_scores(table: &Table) -> bool {
    table.positions().next().is_some_and(|position| table.score(&position).is_some())
}

/// Writes the entries, if asked to, and then the totals.
pub fn write(table: &Table, with_entries: bool, output: &mut Output) -> io::Result<()> {
    if with_entries && table.has_standings() {
        return super::partizan::write_table(table, output);
    }
    if with_entries && table.genera().is_some() {
        return super::misere::write_genera(table, output);
    }
    let summary = table.summary();
    if with_entries {
        write_entries(table, output)?;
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
                    position = table.words(&summary.max_at).join(" ")
                ))
            )?;
            writeln!(output, "{}", output.say(msg!("line-sum", sum = summary.sum.to_string())))?;
        }
        None if with_entries && has_scores(table) => {
            writeln!(output, "{}", output.say(msg!("line-scores")))?
        }
        None if with_entries && !table.is_of_heaps() => {
            writeln!(output, "{}", output.say(msg!("line-outcomes-with-draws")))?
        }
        None if with_entries => writeln!(output, "{}", output.say(msg!("line-outcomes")))?,
        None => {}
    }
    writeln!(output, "{}", output.say(msg!("line-losing", count = table.losing_count())))?;
    table.period().map_or(Ok(()), |period| write_period(&period, output))
}

/// The ranges of a grid that the positions fill well enough, if there is one.
fn filled_ranges(table: &Table) -> Vec<RangeInclusive<u64>> {
    let ranges = table.ranges().unwrap_or_default();
    if table.is_of_heaps() || ranges.len() > 2 {
        return ranges;
    }
    let (mut ends, mut count) = (vec![(u64::MAX, 0); ranges.len()], 0u64);
    for position in table.positions() {
        count += 1;
        for ((least, largest), number) in ends.iter_mut().zip(position) {
            (*least, *largest) = (number.min(*least), number.max(*largest));
        }
    }
    let cells = ends.iter().fold(1, |cells: u64, &(least, largest)| {
        cells.saturating_mul(largest.saturating_sub(least) + 1)
    });
    if cells > 4 * count {
        Vec::new()
    } else {
        ends.into_iter().map(|(least, largest)| least..=largest).collect()
    }
}

/// One heap runs on in rows, as long as a short period if there is one, so that it shows in the columns.
pub fn write_entries(table: &Table, output: &mut Output) -> io::Result<()> {
    let widest = match table.summary() {
        Some(summary) => digits(summary.max),
        None if has_scores(table) => {
            table.positions().map(|it| Shown(table, &it).to_string().len()).max().unwrap_or(1)
        }
        None => 1,
    };
    let (rows, across) = match &filled_ranges(table)[..] {
        [rows] => (rows.clone(), None),
        [rows, columns] => (rows.clone(), Some(columns.clone())),
        _ => return write_list(table, widest, output),
    };
    let by_period = table.period().map(|period| period.period).filter(|&period| period <= 40);
    let in_row = by_period
        .map_or(10, |period| period * (12 / period).max(1))
        .min(rows.end() - rows.start() + 1);
    let (columns, step, sign) =
        across.clone().map_or((0..=in_row - 1, in_row, "+"), |columns| (columns, 1, ""));
    let corner = table.names().join("\\");
    let label = digits(*rows.end()).max(corner.chars().count());
    let width = widest.max(digits(*columns.end()) + sign.len()) + 1;
    write!(output, "{corner:>label$} │")?;
    columns
        .clone()
        .try_for_each(|column| write!(output, "{:>width$}", format!("{sign}{column}")))?;
    writeln!(
        output,
        "\n{}┼{}",
        "─".repeat(label + 1),
        "─".repeat(width * columns.clone().count())
    )?;
    for row in rows.clone().step_by(step as usize) {
        let position = |column| if across.is_some() { [row, column] } else { [row + column, 0] };
        let numbers = 1 + usize::from(across.is_some());
        // A row ends with its last position, and one without any is left out.
        let Some(last) =
            columns.clone().rfind(|&column| table.winner(&position(column)[..numbers]).is_some())
        else {
            continue;
        };
        write!(output, "{row:>label$} │")?;
        for column in *columns.start()..=last {
            write!(output, "{:>width$}", Shown(table, &position(column)[..numbers]))?;
        }
        writeln!(output)?;
    }
    Ok(())
}

/// One position a line, where there are more numbers than a grid has room for.
fn write_list(table: &Table, widest: usize, output: &mut Output) -> io::Result<()> {
    let (names, unordered) = (table.written_names().join(" "), table.unordered_from());
    let shown =
        || table.positions().filter(|it| unordered.is_none_or(|first| it[first..].is_sorted()));
    let written = |position: &[u64]| table.words(position).join(" ");
    let label =
        shown().map(|it| written(&it).chars().count()).fold(names.chars().count(), usize::max) + 1;
    writeln!(output, "{names:label$}│\n{}┼{}", "─".repeat(label), "─".repeat(widest + 1))?;
    shown().try_for_each(|it| {
        writeln!(output, "{:label$}│ {:>widest$}", written(&it), Shown(table, &it))
    })?;
    if unordered.is_some() {
        writeln!(output, "{}", output.say(msg!("line-folded")))
    } else {
        Ok(())
    }
}

/// Writes one losing position a line, as `batch` reads them.
pub fn write_losing(table: &Table, output: &mut Output) -> io::Result<()> {
    table.losing().try_for_each(|heaps| writeln!(output, "{}", table.words(&heaps).join(" ")))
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
