//! Tells titles, the header and the column of labels from the payoffs.
//!
//! A row or column counts as labels only if no mistyped payoff could have made it look so.

use std::ops::Range;

use boyi_core::{Budget, Error, Result, abridged, msg};

use super::grid::{Grid, Row};
use super::kind::Kind;

/// Headings that programs give to a column that numbers the rows.
const INDEX_NAMES: [&str; 8] =
    ["id", "index", "row", "no", "no.", "strategy", "unnamed: 0", "序号"];

pub struct Layout<'a> {
    /// The row that ends with the column labels.
    pub header: Option<&'a Row>,
    pub label_column: Option<usize>,
    pub body: &'a [Row],
    /// The columns that hold payoffs.
    pub columns: Range<usize>,
}

impl<'a> Layout<'a> {
    pub fn find(grid: &'a Grid, budget: &Budget) -> Result<Self> {
        let (header, body) = header_and_body(grid, budget)?;
        let left = body.iter().map(|row| grid.indent(row)).min().unwrap_or(0);
        let right = usual_width(header, body);
        check_rectangle(grid, header, body, left..right)?;
        budget.check()?;

        let mut labelled = right - left > 1 && has_text_labels(grid, body, left);
        if let Some(header) = header {
            let corner = grid.text(header, left).to_lowercase();
            let is_numbered =
                right - left > 1 && counts_up(body.iter().map(|r| grid.text(r, left)));
            let lacks_corner = header.width() + 1 == right && !corner.is_empty();
            if header.width() != right && !(lacks_corner && (labelled || is_numbered)) {
                let found = header.width().saturating_sub(left);
                return Err(grid.source.ragged(grid.span(header, left), found, right - left));
            }
            labelled |= lacks_corner
                || (right - left > 1 && (corner.is_empty() || corner.contains('\\')))
                || (is_numbered && INDEX_NAMES.contains(&corner.as_str()));
        } else if let ([row], true) = (body, labelled)
            && grid.text(row, left).len() == 1
        {
            // With no second row to compare, `O,1,2` may be a slip for `0,1,2`.
            return Err(unclear_labels(grid, row, left));
        }
        let columns = left + usize::from(labelled)..right;
        Ok(Self { header, label_column: labelled.then_some(left), body, columns })
    }
}

fn header_and_body<'a>(grid: &'a Grid, budget: &Budget) -> Result<(Option<&'a Row>, &'a [Row])> {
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
    if body.len() > 1 && is_numeric_header(grid, &body[0], &body[1..])? {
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
    if header.width() == 1 && sample.width() == 1 && grid.text(header, 0).len() == 1 {
        return Err(unclear_labels(grid, header, 0));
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

/// Whether a first row with numbers in it is a header, as pandas' `,0,1` is.
fn is_numeric_header(grid: &Grid, row: &Row, below: &[Row]) -> Result<bool> {
    let left = grid.indent(&below[0]);
    let corner = grid.text(row, left);
    if row.underlined {
        return match Kind::of(corner) {
            Kind::Number => Err(unclear_labels(grid, row, left)),
            _ => Ok(true),
        };
    }
    if !corner.is_empty() || grid.indent(row) != left + 1 {
        return Ok(corner.contains('\\'));
    }
    let across = || (left + 1..row.width()).map(|column| grid.text(row, column));
    let down = || below.iter().map(|row| grid.text(row, left));
    let is_numbered = counts_up(across()) && (row.width() > left + 2 || across().eq(["0"]));
    let is_header = grid.kinds(row).any(|kind| kind == Kind::Text)
        || (is_numbered && (counts_up(down()) || has_text_labels(grid, below, left)))
        || (below.len() > 1 && across().eq(down()) && down().next() != down().nth(1));
    if is_header {
        return Ok(true);
    }
    Err(grid.source.empty_cell(grid.span(row, left)).with_hint(msg!("payoff-corner-hint")))
}

/// Whether the cells are 0, 1, 2, … or 1, 2, 3, ….
fn counts_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    [0usize, 1].into_iter().any(|first| cells.clone().zip(first..).all(|(a, b)| a.parse() == Ok(b)))
}

fn has_text_labels(grid: &Grid, body: &[Row], column: usize) -> bool {
    let kinds = || body.iter().map(|row| grid.kind(row, column));
    kinds().all(|kind| kind != Kind::Number) && kinds().any(|kind| kind == Kind::Text)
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

fn unclear_labels(grid: &Grid, row: &Row, column: usize) -> Error {
    let cause = msg!("payoff-label-unclear", text = abridged(grid.text(row, column)));
    grid.source.error(grid.span(row, column), cause, msg!("payoff-label-unclear-hint"))
}
