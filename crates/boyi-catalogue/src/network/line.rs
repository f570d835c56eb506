//! Where the labels lie in a line of a graph file.

use std::ops::Range;

use boyi_core::is_separator;

/// The delimiter that a line declares, if it holds nothing else: `sep=a b` is an edge.
pub(super) fn declared_delimiter(line: &str) -> Option<char> {
    let (delimiter, rest) = boyi_core::declared_delimiter(line)?;
    let is_padding = |symbol| is_gap(symbol) || symbol == delimiter || symbol == '"';
    rest.chars().all(is_padding).then_some(delimiter)
}

fn is_gap(symbol: char) -> bool {
    is_separator(symbol) || symbol == ';'
}

/// The labels of a line with their quotes, up to its comment. If a `delimiter` is declared, nothing
/// else ends a label.
pub(super) fn spans(line: &str, delimiter: Option<char>) -> impl Iterator<Item = Range<usize>> {
    let stands_between = move |symbol| is_gap(symbol) || Some(symbol) == delimiter;
    let mut end = 0;
    std::iter::from_fn(move || {
        let rest = line[end..].trim_start_matches(stands_between);
        if rest.is_empty() || rest.starts_with('#') || rest.starts_with("//") {
            return None;
        }
        let ends_label = |&length: &usize| {
            rest[length..].chars().next().is_none_or(|next| stands_between(next) || next == '#')
        };
        let start = line.len() - rest.len();
        let length = quoted_length(rest).filter(ends_label);
        end = start + length.unwrap_or_else(|| bare_length(rest, delimiter));
        Some(start..end)
    })
}

/// The bytes up to and with the closing quote. Two quotes in a row stand for one.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        (_, rest) = rest.split_once('"')?;
        match rest.strip_prefix('"') {
            Some(after_pair) => rest = after_pair,
            None => return Some(text.len() - rest.len()),
        }
    }
}

fn bare_length(text: &str, delimiter: Option<char>) -> usize {
    let Some(delimiter) = delimiter else {
        return text.find(|symbol| is_gap(symbol) || symbol == '#').unwrap_or(text.len());
    };
    let cell = &text[..text.find([delimiter, '#']).unwrap_or(text.len())];
    let before_comment = &cell[..cell.find(" //").unwrap_or(cell.len())];
    before_comment.trim_end_matches(is_gap).len()
}
