//! Tells titles, the header and the column of labels from the payoffs.
//!
//! Words count as labels only if no mistyped payoff could have made them. Numbers that count as
//! labels get a note, and so do those that are left as payoffs in doubt.

use std::ops::Range;

use boyi_core::{Budget, Message, Result, msg};

use super::grid::{Grid, Row};
use super::kind::Kind;
use super::numbering::{self, Verdict, counts_up, has_header_corner, has_text_labels, is_divided};
use crate::notes;

pub struct Layout<'a> {
    /// The rows above the header.
    pub titles: &'a [Row],
    /// The row with the column labels, and the cell in it for each column of payoffs.
    pub header: Option<(&'a Row, Vec<usize>)>,
    /// Whether the header has one label for every two columns.
    pub has_pairs: bool,
    pub label_column: Option<usize>,
    pub body: &'a [Row],
    /// The columns that hold payoffs.
    pub columns: Range<usize>,
    pub notes: Vec<Message>,
}

impl<'a> Layout<'a> {
    /// `labels` is the user's word on whether numbers label the rows and the columns.
    /// `has_row_labels` is the table's own.
    pub fn find(
        grid: &'a Grid,
        labels: Option<[bool; 2]>,
        has_row_labels: bool,
        budget: &Budget,
    ) -> Result<Self> {
        let (mut header, mut body) = header_and_body(grid, labels, budget)?;
        if header.is_none() && body.len() > 1 && labels.is_some_and(|[_, columns]| columns) {
            (header, body) = (Some(&body[0]), &body[1..]);
        }
        let indent = body.iter().map(|row| grid.indent(row)).min().unwrap_or(0);
        let width = usual_width(header, body);
        check_rectangle(grid, header, body, indent..width)?;
        budget.check()?;

        let mut notes = Vec::new();
        let has_words = width - indent > 1 && has_text_labels(grid, body, indent);
        if header.is_none() && labels.is_none() {
            let numbers =
                notes::sample(grid.texts(&body[0], indent + usize::from(has_words)..width));
            match numbering::first_row(grid, body, indent..width, has_words) {
                Verdict::Labels => (header, body) = (Some(&body[0]), &body[1..]),
                Verdict::InDoubt => notes.push(msg!("payoff-note-maybe-header", numbers = numbers)),
                Verdict::Payoffs => {}
            }
        }
        let down = body.iter().map(|row| grid.text(row, indent));
        let verdict = match labels {
            _ if width - indent == 1 => Verdict::Payoffs,
            _ if has_words => Verdict::Labels,
            Some([true, _]) => Verdict::Labels,
            Some([false, _]) => Verdict::Payoffs,
            None if has_row_labels => Verdict::Labels,
            None => first_column(grid, header, body, indent..width),
        };
        let is_labelled = verdict == Verdict::Labels;
        if let (None, None, [row], true) = (header, labels, body, is_labelled)
            && grid.text(row, indent).len() == 1
        {
            // With no second row to compare, `O,1,2` may be a slip for `0,1,2`.
            return Err(grid.unclear_label(row, indent));
        }
        let columns = indent + usize::from(is_labelled)..width;

        let titles = &grid.rows[..grid.rows.len() - body.len()];
        let titles = &titles[..titles.len() - usize::from(header.is_some())];
        let paired = header.and_then(|header| labels_of_pairs(grid, header, columns.clone()));
        let has_pairs = paired.is_some();
        let header = match (header, paired) {
            (None, _) => None,
            (Some(row), Some(cells)) => Some((row, cells.iter().flat_map(|&at| [at; 2]).collect())),
            (Some(row), None) => {
                let is_shifted = is_labelled && lacks_corner(grid, row, indent..width);
                if row.width() != width && !is_shifted {
                    let found = row.width().saturating_sub(indent);
                    return Err(grid.source.ragged(grid.span(row, indent), found, width - indent));
                }
                Some((row, Vec::from_iter(row.width() - columns.len()..row.width())))
            }
        };

        let is_number = |cell: &&str| Kind::of(cell) == Kind::Number;
        if let (Some((row, cells)), None) = (&header, labels) {
            let numbers =
                notes::sample(cells.iter().map(|&at| grid.text(row, at)).filter(is_number));
            if !numbers.is_empty() {
                notes.push(msg!("payoff-note-header", numbers = numbers));
            }
        }
        if labels.is_none() && verdict != Verdict::Payoffs && !has_words {
            let numbers = notes::sample(down);
            notes.push(match verdict {
                Verdict::Labels => msg!("payoff-note-row-labels", numbers = numbers),
                _ => msg!("payoff-note-maybe-row-labels", numbers = numbers),
            });
        }
        let label_column = is_labelled.then_some(indent);
        Ok(Self { titles, header, has_pairs, label_column, body, columns, notes })
    }
}

/// The cells of a header that has one label for every two of the `columns`.
pub fn labels_of_pairs(grid: &Grid, header: &Row, columns: Range<usize>) -> Option<Vec<usize>> {
    let strategies = columns.len() / 2;
    if columns.len() % 2 == 1 || strategies < 2 {
        return None;
    }
    if grid.delimiter == ' ' {
        // Any title is a row of words here, so only the labels of the rows can vouch for it.
        let body = &grid.rows[grid.rows.len().checked_sub(strategies)?..];
        let down = body.iter().map(|row| grid.text(row, 0));
        let is_mirrored = columns.start == 1 && grid.texts(header, 0..header.width()).eq(down);
        return is_mirrored.then(|| (0..strategies).collect());
    }
    let start = columns.start;
    let filled: Vec<usize> =
        (start..header.width()).filter(|&at| !grid.text(header, at).is_empty()).collect();
    let is_merged = filled.iter().copied().eq(columns.step_by(2));
    // As where pairs are typed into CSV with no quotes. The empty corner tells it from a title.
    let is_packed = filled.iter().copied().eq(start..start + strategies)
        && start > 0
        && grid.text(header, start - 1).is_empty();
    (is_merged || is_packed).then_some(filled)
}

/// Whether the header begins with the first column's label, and so is one cell short.
fn lacks_corner(grid: &Grid, header: &Row, columns: Range<usize>) -> bool {
    header.width() + 1 == columns.end && !grid.text(header, columns.start).is_empty()
}

/// Judges a first column that is not all words.
fn first_column(grid: &Grid, header: Option<&Row>, body: &[Row], columns: Range<usize>) -> Verdict {
    if let Some(header) = header {
        let corner = grid.text(header, columns.start);
        let is_numbered = counts_up(body.iter().map(|row| grid.text(row, columns.start)));
        if labels_of_pairs(grid, header, columns.clone()).is_some() {
            return Verdict::Payoffs;
        }
        // `\Bob` names a player, unless the labels beside it are written so too.
        let mut beside = grid.texts(header, columns.start + 1..header.width());
        let names_a_player = corner.contains('\\') && !beside.any(|label| label.contains('\\'));
        if corner.is_empty()
            || is_divided(corner)
            || names_a_player
            || (is_numbered && lacks_corner(grid, header, columns.clone()))
        {
            return Verdict::Labels;
        }
        if lacks_corner(grid, header, columns.clone()) {
            return Verdict::Payoffs;
        }
    }
    numbering::first_column(grid, header, body, columns)
}

fn header_and_body<'a>(
    grid: &'a Grid,
    labels: Option<[bool; 2]>,
    budget: &Budget,
) -> Result<(Option<&'a Row>, &'a [Row])> {
    let rows = &grid.rows[..];
    let has_number = |row: &&Row| grid.kinds(row).any(|kind| kind == Kind::Number);
    let Some(sample) = rows.iter().rfind(has_number).or(rows.last()) else {
        return Err(grid.source.no_payoffs());
    };
    let shape = Shape::of(grid, sample);
    let mut start = 0;
    while start + 1 < rows.len() && shape.is_heading(grid, &rows[start], &rows[start + 1]) {
        budget.check()?;
        start += 1;
    }
    let (above, body) = rows.split_at(start);
    if body.len() > 1 && has_header_corner(grid, above.last(), &body[0], &body[1..], labels)? {
        return Ok((Some(&body[0]), &body[1..]));
    }
    let has_spaced_commas = grid.line(sample).contains(", ");
    let is_header = |&at: &usize| {
        let (row, is_last) = (&above[at], at + 1 == start);
        let cells = grid.kinds(row).filter(|&kind| kind != Kind::Empty).count();
        let fits = cells >= shape.payoffs && row.width() <= sample.width();
        let is_prose = grid.delimiter == ','
            && !has_spaced_commas
            && cells > 1
            && (1..row.width())
                .all(|column| grid.source.text[..grid.span(row, column).start].ends_with(", "));
        if !grid.is_words(row) || (is_prose && !fits) {
            false
        } else if !is_last {
            // Below a header, a label with no payoffs is a fault and not a subtitle.
            shape.labelled && fits && cells > 1 && grid.delimiter != ' '
        } else if labels_of_pairs(grid, row, shape.width - shape.payoffs..shape.width).is_some() {
            !body[0].after_gap
        } else if cells == 1 && shape.labelled {
            fits && row.width() == sample.width()
        } else {
            fits || (grid.delimiter != ' '
                && (cells > 1 || row.width() == sample.width())
                && !body[0].after_gap)
        }
    };
    let Some(at) = (0..start).rfind(is_header) else { return Ok((None, body)) };
    let header = &rows[at];
    let is_letter = header.width() == 1 && grid.text(header, 0).len() == 1;
    if is_letter && sample.width() == 1 && labels.is_none_or(|[_, columns]| !columns) {
        return Err(grid.unclear_label(header, 0));
    }
    Ok((Some(header), &rows[at + 1..]))
}

/// What a row of payoffs looks like in this table.
struct Shape {
    width: usize,
    payoffs: usize,
    labelled: bool,
}

impl Shape {
    fn of(grid: &Grid, row: &Row) -> Self {
        let labelled = grid.kinds(row).next() == Some(Kind::Text);
        let payoffs = (row.width() - grid.indent(row)).saturating_sub(usize::from(labelled));
        Self { width: row.width(), payoffs, labelled }
    }

    /// Whether `row` is a title or a header. A title may hold a number, as `Table 1` does.
    fn is_heading(&self, grid: &Grid, row: &Row, next: &Row) -> bool {
        if grid.is_words(row) {
            return true;
        }
        let words = grid.kinds(row).filter(|&kind| kind == Kind::Text).count();
        let numbers_at_end = grid.kinds(row).rev().take_while(|&kind| kind != Kind::Text).count();
        let differs = row.width() != self.width && (words > 1 || !self.labelled);
        grid.kinds(row).next() == Some(Kind::Text)
            && numbers_at_end < self.payoffs
            && (differs || grid.is_words(next))
    }
}

/// The width of the first row, unless the rows near it show that this is the odd one.
fn usual_width(header: Option<&Row>, body: &[Row]) -> usize {
    let [first, second, ..] = body else {
        return body[0].width().max(header.map_or(0, Row::width));
    };
    let is_confirmed = header.into_iter().chain(body.get(2)).any(|r| r.width() == second.width());
    let ends_empty = first.width() + 1 == second.width() && first.reaches(first.width());
    if is_confirmed || ends_empty { second.width() } else { first.width() }
}

fn check_rectangle(
    grid: &Grid,
    header: Option<&Row>,
    body: &[Row],
    columns: Range<usize>,
) -> Result<()> {
    let second_table = |row| Err(grid.source.second_table(grid.span(row, grid.indent(row))));
    for (at, row) in body.iter().enumerate() {
        let repeats_header = header.is_some_and(|header| grid.line(header) == grid.line(row));
        if at > 0 && at + 1 < body.len() && (row.after_gap || repeats_header) && grid.is_words(row)
        {
            return second_table(row);
        }
        if row.width() < columns.end && row.reaches(row.width()) {
            return Err(grid.source.empty_cell(grid.span(row, row.width())));
        }
        if row.width() != columns.end {
            let found = row.width() - columns.start;
            return Err(grid.source.ragged(grid.span(row, row.width() - 1), found, columns.len()));
        }
    }
    // Blocks of one size are more likely one matrix for each player than one matrix.
    let mut heights = body.chunk_by(|_, row| !row.after_gap).map(<[Row]>::len);
    match heights.next() {
        Some(first) if (2..body.len()).contains(&first) && heights.all(|h| h == first) => {
            second_table(&body[first])
        }
        _ => Ok(()),
    }
}
