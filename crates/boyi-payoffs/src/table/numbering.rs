//! Whether a first row or column of numbers holds labels, as pandas' `0,1` and a book's `1,2` do.

use std::ops::Range;

use boyi_core::{Result, msg};

use super::grid::{Grid, Row};
use super::kind::{Kind, bracketed};
use crate::number::{parse_number, plain};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Labels,
    /// Payoffs, with a note that they may be labels.
    InDoubt,
    Payoffs,
}

/// Headings over a column of labels, whatever its numbers are.
const LABEL_HEADINGS: [&str; 8] =
    ["id", "strategy", "strategies", "unnamed: 0", "#", "策略", "序号", "编号"];

/// Headings that may also be a strategy's name.
const INDEX_HEADINGS: [&str; 4] = ["index", "row", "no", "no."];

/// Words that begin a list of strategies, and do not head one.
const FIRST_STRATEGIES: [&str; 20] = [
    "left",
    "up",
    "top",
    "low",
    "high",
    "small",
    "rock",
    "heads",
    "one",
    "first",
    "none",
    "cooperate",
    "hawk",
    "attack",
    "fold",
    "yes",
    "石头",
    "剪刀",
    "正面",
    "合作",
];

fn is_among(names: &[&str], text: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(text))
}

/// Whether the cells are 0, 1, 2, … or 1, 2, 3, ….
pub fn counts_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_nth = |(cell, nth): (&str, usize)| plain(cell).parse() == Ok(nth);
    [0, 1].into_iter().any(|first| cells.clone().zip(first..).all(is_nth))
}

/// As [`counts_up`], in any spelling, such as `0.0`.
fn values_count_up<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let is_nth = |(cell, nth): (&str, usize)| parse_number(cell).is_ok_and(|it| it == nth.into());
    [0, 1].into_iter().any(|first| cells.clone().zip(first..).all(is_nth))
}

/// Whether there are several numbers, each larger than the one before.
fn rises<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let numbers = cells.map(|cell| parse_number(cell).ok());
    numbers.clone().nth(1).is_some() && numbers.is_sorted_by(|a, b| a.is_some() && a < b)
}

/// Whether two labels belong to one series, as `L` and `R` or `Plan 1` and `Plan 2` do.
fn are_alike(one: &str, other: &str) -> bool {
    let (mut one, mut other) = (one.chars(), other.chars());
    let last = one.next_back().zip(other.next_back());
    let same_sort = last.is_some_and(|(a, b)| {
        a.is_uppercase() == b.is_uppercase() && a.is_numeric() == b.is_numeric()
    });
    same_sort && one.as_str() == other.as_str()
}

/// Whether `corner` is the first of the labels that follow it (`Some(true)`), heads them, or may do either.
fn is_strategy(corner: &str, [next, after]: [&str; 2]) -> Option<bool> {
    if is_among(&LABEL_HEADINGS, corner) {
        Some(false)
    } else if is_among(&FIRST_STRATEGIES, corner) || are_alike(corner, next) {
        Some(true)
    } else {
        (are_alike(next, after) || corner.contains('/')).then_some(false)
    }
}

pub fn has_text_labels(grid: &Grid, body: &[Row], column: usize) -> bool {
    let kinds = || body.iter().map(|row| grid.kind(row, column));
    kinds().all(|kind| kind != Kind::Number) && kinds().any(|kind| kind == Kind::Text)
}

/// Whether a backslash divides `corner`, as in `Ann\Bob`, and is not part of a label such as `\alpha`.
pub fn is_divided(corner: &str) -> bool {
    let Some((before, after)) = corner.split_once('\\') else { return false };
    let is_command = after.starts_with(|symbol: char| symbol.is_ascii_alphabetic())
        && (before.is_empty() || before.starts_with('$'));
    !is_command
}

/// Whether `row` has a corner, and after it a word of its own for each column, where a player's name would be one for all.
fn is_whole_header(grid: &Grid, row: &Row, columns: Range<usize>) -> bool {
    let corner = grid.text(row, columns.start);
    let has_corner = corner.is_empty() || corner.contains('\\');
    if !has_corner || row.width() != columns.end || !grid.is_words(row) {
        return false;
    }
    let words = Vec::from_iter(grid.texts(row, columns.start + 1..columns.end));
    words.iter().all(|word| !word.is_empty()) && words.windows(2).all(|pair| pair[0] != pair[1])
}

/// Whether the corner of a first row with numbers shows it to be a header, as in `,0,1` and `Bid,1,2`.
pub fn has_header_corner(
    grid: &Grid,
    above: Option<&Row>,
    row: &Row,
    below: &[Row],
    labels: Option<[bool; 2]>,
) -> Result<bool> {
    let indent = grid.indent(&below[0]);
    let corner = grid.text(row, indent);
    let has_empty_corner = corner.is_empty() && grid.indent(row) == indent + 1;
    if let Some([_, columns]) = labels {
        let has_words = grid.kinds(row).skip(1).any(|kind| kind == Kind::Text);
        return Ok(has_words || (columns && (has_empty_corner || row.underlined)));
    }
    if row.underlined {
        let is_numbered = corner == "0" && counts_up(grid.texts(row, indent..row.width()));
        return match Kind::of(corner) {
            Kind::Number if !is_numbered || below.len() < 2 => Err(grid.unclear_label(row, indent)),
            _ => Ok(true),
        };
    }
    let lacks_corner = row.width() + 1 == below[0].width() && grid.indent(row) == indent;
    let across = grid.texts(row, indent + usize::from(!lacks_corner)..row.width());
    // A label may stand over two columns.
    let across = across.filter(|cell| !cell.is_empty());
    let down = below.iter().map(|row| grid.text(row, indent));
    let has_words_below = has_text_labels(grid, below, indent);
    let is_numbered = counts_up(across.clone()) && across.clone().count() > 1;
    let is_mirrored = below.len() > 1
        && across.clone().eq(down.clone())
        && down.clone().nth(1) != down.clone().next();
    let both_rise = rises(across.clone()) && rises(down.clone());

    if has_empty_corner {
        let is_header = grid.kinds(row).any(|kind| kind == Kind::Text)
            || is_mirrored
            || (across.clone().eq(["0"]) && (counts_up(down.clone()) || has_words_below))
            || (is_numbered && (counts_up(down.clone()) || both_rise))
            || (has_words_below && rises(across))
            || is_quoted_alone(grid, row, indent + 1, &below[0], indent + 1);
        if is_header {
            return Ok(true);
        }
        return Err(grid
            .source
            .empty_cell(grid.span(row, indent))
            .with_hint(msg!("payoff-corner-hint")));
    }
    if lacks_corner {
        return Ok(is_numbered && below.len() > 1 && (counts_up(down) || has_words_below));
    }
    if is_divided(corner) && !down.clone().any(is_divided) {
        // Between a whole header and rows with words for labels, it is one more such row.
        let is_in_body = has_words_below
            && above.is_some_and(|above| is_whole_header(grid, above, indent..row.width()));
        if !is_in_body {
            return Ok(true);
        }
    }
    let is_named = Kind::of(corner) == Kind::Text || corner == "#";
    // One letter may be a slip for a digit.
    let is_word = corner.len() > 1;
    let numbers_below = below.iter().all(|row| grid.kind(row, indent) == Kind::Number);
    let shows_labels = is_mirrored || (both_rise && (is_word || is_numbered));
    Ok(is_named && numbers_below && shows_labels)
}

/// Whether a plain number stands in quotes although a payoff does not, as R and the page write labels.
fn is_quoted_alone(grid: &Grid, row: &Row, column: usize, other: &Row, payoff: usize) -> bool {
    let is_quoted = |row, column| grid.source.text[grid.span(row, column)].starts_with('"');
    is_quoted(row, column) && !grid.text(row, column).contains(',') && !is_quoted(other, payoff)
}

/// Whether the cells are written so that a bare whole number cannot be one of them.
fn are_set_apart<'a>(mut cells: impl Iterator<Item = &'a str> + Clone) -> bool {
    let are_floats = cells.clone().all(|cell| cell.contains('.'))
        && cells.clone().any(|cell| cell.ends_with(".0") || cell.len() > 12);
    are_floats || cells.all(|cell| bracketed(cell).is_some())
}

/// Judges the first row of a table that has no other header.
pub fn first_row(grid: &Grid, body: &[Row], columns: Range<usize>, is_labelled: bool) -> Verdict {
    let [row, below @ ..] = body else { return Verdict::Payoffs };
    let payoffs = columns.start + usize::from(is_labelled)..columns.end;
    let (across, count) = (grid.texts(row, payoffs.clone()), payoffs.len());
    if below.is_empty() || count < 2 {
        return Verdict::Payoffs;
    }
    if !counts_up(across.clone()) {
        let is_numbered = below.len() == count && values_count_up(across.clone());
        let is_heading = is_labelled
            && below.len() > 1
            && rises(across)
            && match first_label_is_strategy(grid, body, columns.start) {
                Some(is_strategy) => !is_strategy,
                None => below.len() == count,
            };
        return if is_numbered || is_heading { Verdict::InDoubt } else { Verdict::Payoffs };
    }
    let rest = below.iter().flat_map(|row| grid.texts(row, payoffs.clone()));
    if payoffs.clone().all(|column| is_quoted_alone(grid, row, column, &below[0], column)) {
        return Verdict::Labels;
    }
    if below.len() < 2 {
        return Verdict::Payoffs;
    }
    if are_set_apart(rest.clone()) {
        return Verdict::Labels;
    }
    if is_labelled {
        let is_heading = first_label_is_strategy(grid, body, columns.start) == Some(false);
        return if is_heading { Verdict::Labels } else { Verdict::InDoubt };
    }
    if counts_up(grid.texts(row, payoffs.clone()).chain(rest.take(count))) {
        return Verdict::Payoffs;
    }
    let leaves_square = below.len() == count;
    if grid.text(row, columns.start) != "0" {
        return if leaves_square || count > 3 { Verdict::InDoubt } else { Verdict::Payoffs };
    }
    // Tabs and blanks come from hands and from the page, which write no such header.
    let is_exported = grid.source.is_sheet()
        || (matches!(grid.delimiter, ',' | ';') && !grid.line(row).contains(' '));
    let is_formula = counts_up(body.iter().map(|row| grid.text(row, columns.start)));
    let is_unlikely_row = leaves_square || (count > 2 && body.len() != count);
    if is_exported && is_unlikely_row && !is_formula { Verdict::Labels } else { Verdict::InDoubt }
}

/// As [`is_strategy`], for the top of a column of three or more labels.
fn first_label_is_strategy(grid: &Grid, body: &[Row], column: usize) -> Option<bool> {
    let [corner, next, after] = [0, 1, 2].map(|nth| grid.text(&body[nth], column));
    is_strategy(corner, [next, after])
}

/// Judges a first column of numbers, where the corner is not empty.
pub fn first_column(
    grid: &Grid,
    header: Option<&Row>,
    body: &[Row],
    columns: Range<usize>,
) -> Verdict {
    let (indent, count) = (columns.start, columns.len() - 1);
    let down = body.iter().map(|row| grid.text(row, indent));
    let is_numbered = counts_up(down.clone());
    let leaves_square = body.len() == count;
    if is_numbered && body.len() > 1 {
        let rest = body.iter().flat_map(|row| grid.texts(row, indent + 1..columns.end));
        let are_quoted = body.iter().all(|row| is_quoted_alone(grid, row, indent, row, indent + 1));
        if are_quoted || (count > 1 && are_set_apart(rest)) {
            return Verdict::Labels;
        }
    }
    let Some(header) = header else {
        let is_unusual = body.len() > 2 || (body.len() == 2 && grid.text(&body[0], indent) == "0");
        let is_likely = is_numbered && count > 1 && (leaves_square || is_unusual);
        return if is_likely { Verdict::InDoubt } else { Verdict::Payoffs };
    };
    let [corner, next, after] = [0, 1, 2].map(|nth| grid.text(header, indent + nth));
    if Kind::of(corner) == Kind::Number {
        return Verdict::Payoffs;
    }
    let heads_numbers = (indent + 1..columns.end).all(|at| grid.kind(header, at) == Kind::Number);
    let is_choice = is_among(&["yes", "col", "column"], next);
    if heads_numbers
        || is_among(&LABEL_HEADINGS, corner)
        || (is_numbered && is_among(&INDEX_HEADINGS, corner) && !is_choice)
    {
        return Verdict::Labels;
    }
    if body.len() < 2 || count < 2 {
        return Verdict::Payoffs;
    }
    match is_strategy(corner, [next, after]) {
        Some(false) if is_numbered => Verdict::Labels,
        None if is_numbered && body.len() != columns.len() => Verdict::Labels,
        _ if is_numbered => Verdict::InDoubt,
        Some(false) if rises(down.clone()) => Verdict::InDoubt,
        None if leaves_square && rises(down) => Verdict::InDoubt,
        _ => Verdict::Payoffs,
    }
}
