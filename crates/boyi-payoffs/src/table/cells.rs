//! The payoffs in a table's cells, where a comma may part a pair, mark decimals or group thousands.

use boyi_core::{Budget, Error, Result, abridged, msg};
use dashu_ratio::RBig;

use super::grid::Grid;
use super::kind::{Kind, bracketed, unquoted};
use super::layout::Layout;
use crate::collector::Collector;
use crate::number::{plain, small_integer};
use crate::{Payoffs, parse_number};

pub fn read(grid: &Grid, layout: &Layout, budget: &Budget) -> Result<Payoffs> {
    let source = grid.source;
    let spans = || {
        let rows = layout.body.iter();
        rows.flat_map(|row| layout.columns.clone().map(move |column| grid.span(row, column)))
    };
    let written = || spans().map(|span| &source.text[span]);
    let mut notation = Notation {
        decimal_comma: matches!(grid.delimiter, ';' | '；'),
        all_quoted: source.is_sheet(),
        pairs: None,
        decimal_point: true,
    };
    notation.pairs = written().find_map(|cell| notation.is_pair(cell));
    notation.decimal_point = !notation.decimal_comma
        || written().any(|cell| cell.contains('.') && !is_grouped(unquoted(cell), '.'));

    let mut cells = Collector::new(source, budget);
    cells.expect(layout.body.len() * layout.columns.len(), notation.pairs == Some(true))?;
    for span in spans() {
        let cell = &source.text[span.clone()];
        let (first, second) = match small_integer(cell) {
            Some(small) => (small.into(), None),
            None if unquoted(cell).is_empty() => return Err(source.empty_cell(span)),
            None => notation.payoffs(cell).map_err(|error| source.locate(span.clone(), error))?,
        };
        cells.push(span, first, second)?;
    }
    cells.finish(layout.columns.len())
}

/// How this table writes its cells.
struct Notation {
    decimal_comma: bool,
    /// A worksheet's cell needs no quotes to hold a comma.
    all_quoted: bool,
    /// Whether the cells are pairs, if any cell shows it.
    pairs: Option<bool>,
    /// Whether `1.500` is known to be one and a half.
    decimal_point: bool,
}

impl Notation {
    /// Whether a cell holds several payoffs, or `None` if the other cells have to tell.
    fn is_pair(&self, cell: &str) -> Option<bool> {
        let content = plain(unquoted(cell));
        if bracketed(&content).is_some() {
            return Some(true);
        }
        if !(self.all_quoted || cell.starts_with('"')) || !content.contains([',', ';']) {
            return Some(false);
        }
        let may_be_decimal = self.decimal_comma
            && !content.contains(['.', ';', '/'])
            && content.split_once(',').is_some_and(|(_, part)| {
                part.starts_with(|symbol: char| symbol.is_ascii_digit()) && !part.contains(',')
            });
        (!may_be_decimal && !is_grouped(&content, ',')).then_some(true)
    }

    fn payoffs(&self, cell: &str) -> Result<(RBig, Option<RBig>)> {
        let content = unquoted(cell);
        match self.is_pair(cell).or(self.pairs) {
            Some(false) => Ok((self.number(content)?, None)),
            Some(true) => self.pair(&plain(content)),
            None => Err(unclear_comma(content)),
        }
    }

    fn number(&self, text: &str) -> Result<RBig> {
        if !self.decimal_point && is_grouped(text, '.') {
            let cause = msg!("payoff-point-unclear", text = abridged(text));
            return Err(Error::input(cause).with_hint(msg!("payoff-point-unclear-hint")));
        }
        if !text.contains([',', '，']) {
            return parse_number(text);
        }
        let decimal = self.decimal_comma.then(|| parse_number(&text.replace([',', '，'], ".")));
        match decimal {
            Some(Ok(number)) => Ok(number),
            _ if Kind::of(text) == Kind::Number => Err(unclear_comma(text)),
            _ => parse_number(text),
        }
    }

    fn pair(&self, content: &str) -> Result<(RBig, Option<RBig>)> {
        let inside = bracketed(content).unwrap_or(content).trim();
        let separator = if inside.contains(';') {
            ";"
        } else if self.decimal_comma && inside.contains(", ") {
            ", "
        } else if inside.contains(',') {
            ","
        } else {
            " "
        };
        let parts = || inside.split(separator).map(str::trim);
        let mut numbers = parts().map(|part| self.number(part));
        match (numbers.next().transpose()?, numbers.next().transpose()?, parts().count()) {
            (Some(first), second, 2) => Ok((first, second)),
            // Accountants write -2 as (2).
            (_, _, 1) => Err(Error::input(msg!("number-syntax", text = abridged(content)))
                .with_hint(msg!("payoff-number-forms"))),
            (_, _, players) => Err(Error::input(msg!("payoff-players", players = players))
                .with_hint(msg!("payoff-players-hint"))),
        }
    }
}

/// Whether `mark` could be grouping thousands, as in `12,500` or `1,000.5`.
fn is_grouped(text: &str, mark: char) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let unsigned = text.trim_start_matches(['+', '-', '−']);
    let whole = unsigned.split(if mark == ',' { '.' } else { ',' }).next().unwrap_or_default();
    whole.split_once(mark).is_some_and(|(lead, groups)| {
        (1..=3).contains(&lead.len())
            && is_digits(lead)
            && !lead.starts_with('0')
            && groups.split(mark).all(|group| group.len() == 3 && is_digits(group))
    })
}

fn unclear_comma(text: &str) -> Error {
    Error::input(msg!("payoff-comma-unclear", text = abridged(text)))
        .with_hint(msg!("payoff-comma-unclear-hint"))
}
