//! Which character separates the cells, and where a cell ends. A space stands for any run of blanks.

use super::kind::{Kind, unquoted};
use crate::lines::{is_blank, is_comment, line_length};

/// A comma comes late, because it may be the decimal mark in a file that has one of the others.
const CANDIDATES: [char; 7] = ['|', '\t', ';', '；', ',', '，', ' '];

/// The delimiter, and the byte at which the table begins.
pub fn choose(text: &str) -> (char, usize) {
    let first_line = &text[..line_length(text)];
    if let Some((delimiter, _)) = boyi_core::declared_delimiter(first_line) {
        return (delimiter, first_line.len());
    }
    // Titles and headers may hold any punctuation, so the last lines decide.
    let lines: Vec<&str> = (text.rsplit(['\n', '\r']))
        .filter(|line| {
            line.contains(char::is_numeric) && (!is_comment(line) || is_count_label(line))
        })
        .map(|line| line.trim_matches(is_blank))
        .take(8)
        .collect();
    let clear = lines.iter().find_map(|line| {
        CANDIDATES.into_iter().find(|&delimiter| {
            last_cell(line, delimiter).is_some_and(|cell| Kind::of(cell) == Kind::Number)
        })
    });
    let present = || {
        let line = lines.first()?;
        CANDIDATES.into_iter().find(|&delimiter| last_cell(line, delimiter).is_some())
    };
    (clear.or_else(present).unwrap_or(' '), 0)
}

/// The last cell with content, if `delimiter` splits the line.
fn last_cell(line: &str, delimiter: char) -> Option<&str> {
    let only_aligns = delimiter == '\t' && (line.contains(",\t") || line.contains(";\t"));
    // `1,2;` is more likely a row of a literal than the number 1.2.
    let only_ends =
        delimiter == ';' && line.contains(',') && line.find(';') == Some(line.len() - 1);
    let only_joins = matches!(delimiter, ',' | '，') && has_bare_pairs(line, delimiter);
    if only_aligns || only_ends || only_joins || cell_length(line, delimiter) == line.len() {
        return None;
    }
    cells(line, delimiter).filter(|cell| !cell.is_empty()).last()
}

/// Whether blanks separate pairs, as in `3,3 0,4`.
fn has_bare_pairs(line: &str, comma: char) -> bool {
    let numbers = |text: &str| {
        let words = text.split_whitespace();
        words.clone().all(|word| Kind::of(word) == Kind::Number).then(|| words.count())
    };
    let mut parts = line.split(comma);
    // The first part may begin with a label.
    parts.next();
    parts.next_back().and_then(numbers) == Some(1)
        && parts.clone().next().is_some()
        && parts.all(|part| numbers(part) == Some(2))
}

/// Whether `#` stands for "number", as in `# of heads`.
pub fn is_count_label(text: &str) -> bool {
    let rest = text.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
    rest.get(..3).is_some_and(|word| word.eq_ignore_ascii_case("of "))
}

/// The cells of one line, without their quotes.
pub fn cells(mut line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        if line.is_empty() {
            return None;
        }
        let (cell, after) = line.split_at(cell_length(line, delimiter));
        line = &after[after.chars().next().map_or(0, char::len_utf8)..];
        Some(unquoted(cell.trim()))
    })
}

/// The bytes of the cell that begins `text`. Quotes and parentheses protect delimiters.
#[inline]
pub fn cell_length(text: &str, delimiter: char) -> usize {
    let ends = |symbol| {
        symbol == delimiter
            || matches!(symbol, '\n' | '\r')
            || (delimiter == ' ' && is_blank(symbol))
    };
    let content = text.trim_start_matches(|symbol| symbol == ' ' && delimiter != ' ');
    let protected = match content.chars().next() {
        Some('"') => quoted_length(content).filter(|&length| {
            content[length..].chars().next().is_none_or(|next| ends(next) || next == ' ')
        }),
        Some(open @ ('(' | '（' | '[')) if delimiter != '\t' => content[open.len_utf8()..]
            .find(['(', '（', '[', ')', '）', ']', '\n', '\r'])
            .map(|inside| inside + open.len_utf8())
            .filter(|&close| content[close..].starts_with([')', '）', ']'])),
        _ if delimiter == ' ' => start_of_second_payoff(content),
        _ => None,
    };
    let skipped = text.len() - content.len() + protected.unwrap_or(0);
    text[skipped..].find(ends).map_or(text.len(), |length| skipped + length)
}

/// Where the second number of `3, -3` begins.
fn start_of_second_payoff(text: &str) -> Option<usize> {
    let word = text.find(is_blank)?;
    let first = text[..word].strip_suffix(',')?;
    let second = text[word..].trim_start_matches(' ');
    let is_pair = Kind::of(first) == Kind::Number
        && second.starts_with(|symbol: char| symbol.is_ascii_digit() || "+-−.".contains(symbol));
    is_pair.then_some(text.len() - second.len())
}

/// The bytes up to and with the closing quote. Two quotes in a row stand for one.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].find('"')? + 1;
        if !text[length..].starts_with('"') {
            return Some(length);
        }
        length += 1;
    }
}
