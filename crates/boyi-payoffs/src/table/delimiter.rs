//! Which character separates the cells, and where a cell ends. A space stands for any run of blanks.

use super::kind::{Kind, unquoted};
use crate::source::{is_blank, is_comment, line_length};

/// A comma comes late, because it may be the decimal mark in a file that has one of the others.
const CANDIDATES: [char; 7] = ['|', '\t', ';', '；', ',', '，', ' '];

/// The delimiter, and the byte at which the table begins.
pub fn choose(text: &str) -> (char, usize) {
    let first_line = &text[..line_length(text)];
    let declared = first_line.trim_start_matches('"').strip_prefix("sep=");
    if let Some(delimiter) = declared.and_then(|rest| rest.chars().next()) {
        return (delimiter, first_line.len());
    }
    // Titles and headers may hold any punctuation, so the last lines decide.
    let lines: Vec<&str> = (text.rsplit(['\n', '\r']))
        .filter(|line| line.contains(char::is_numeric) && !is_comment(line))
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
    if only_aligns || only_ends || cell_length(line, delimiter) == line.len() {
        return None;
    }
    let (mut rest, mut last) = (line, None);
    while !rest.is_empty() {
        let (cell, after) = rest.split_at(cell_length(rest, delimiter));
        last = Some(unquoted(cell.trim())).filter(|cell| !cell.is_empty()).or(last);
        rest = &after[after.chars().next().map_or(0, char::len_utf8)..];
    }
    last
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
        _ => None,
    };
    let skipped = text.len() - content.len() + protected.unwrap_or(0);
    text[skipped..].find(ends).map_or(text.len(), |length| skipped + length)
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
