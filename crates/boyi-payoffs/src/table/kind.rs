//! What a cell looks like, before it is known whether it is a payoff or a label.

use crate::number::{is_missing_value, plain, small_integer};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Empty,
    /// Written as one number or several.
    Number,
    /// Perhaps a spoilt number, such as `NaN`, `1O` or `?`. It cannot show that there are labels.
    Doubtful,
    Text,
}

impl Kind {
    /// The kind of a cell without its quotes.
    pub fn of(cell: &str) -> Self {
        if small_integer(cell).is_some() {
            return Self::Number;
        }
        let cell = plain(cell);
        let inside = bracketed(&cell).unwrap_or(&cell);
        let letters = cell.chars().filter(|symbol| symbol.is_alphabetic()).count();
        let begins_as_number = inside
            .trim_start_matches(['+', '-', '.', '(', '$', '\'', ' '])
            .starts_with(|symbol: char| symbol.is_ascii_digit());
        if cell.is_empty() {
            Self::Empty
        } else if inside.split([',', ';']).all(is_written_as_number) {
            Self::Number
        } else if letters == 0
            || inside.split([',', ';']).any(|part| is_missing_value(part.trim()))
            || (begins_as_number && letters == 1 && cell.is_ascii())
        {
            Self::Doubtful
        } else {
            Self::Text
        }
    }
}

/// Looks only at the symbols, because working out `1e9999` is slow.
fn is_written_as_number(text: &str) -> bool {
    let unsigned = text.trim().trim_start_matches(['+', '-']);
    let digits = unsigned.trim_start_matches('.');
    digits.starts_with(|symbol: char| symbol.is_ascii_digit())
        && digits.chars().all(|symbol| symbol.is_ascii_digit() || ".eE+-/^*%_".contains(symbol))
        && digits.matches('-').count() <= digits.matches(['e', 'E', '^', '*']).count()
}

/// What stands between the brackets of a cell.
pub fn bracketed(cell: &str) -> Option<&str> {
    let between = |open, close| cell.strip_prefix(open)?.strip_suffix(close);
    between('(', ')').or_else(|| between('[', ']'))
}

/// A cell without its quotes, or the stars that make it bold in Markdown.
pub fn unquoted(cell: &str) -> &str {
    let between = |mark| cell.strip_prefix(mark)?.strip_suffix(mark);
    between("\"").or_else(|| between("**")).map_or(cell, str::trim)
}
