//! Reads the payoffs of a two-player game, exactly, from the forms in which people have them.
//!
//! Input that can be read in two ways is refused, with its place and a way out. The crate opens no
//! files and prints nothing. It is internal: programs use the `boyi` crate.

mod collector;
mod encoding;
mod literal;
mod lrsnash;
mod nfg;
mod number;
mod source;
mod table;
mod tokens;
mod xlsx;

use boyi_core::{Budget, Error, Result, Word, msg};
use dashu_ratio::RBig;

pub use literal::{looks_like_literal, read_numbers};
pub use number::parse_number;
use source::Source;

/// The most bytes of text to read. Offsets into it then fit 32 bits, even after decoding.
const MAX_BYTES: usize = 1 << 30;

/// The payoffs of a game in which each of two players makes one choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Payoffs {
    /// The number of the row player's choices, at least 1.
    pub rows: usize,
    /// The number of the column player's choices, at least 1.
    pub columns: usize,
    /// What the row player wins, row by row.
    pub row_player: Vec<RBig>,
    /// What the column player wins, row by row, if the input gives it.
    pub column_player: Option<Vec<RBig>>,
    /// A name for each row.
    pub row_labels: Option<Vec<String>>,
    /// A name for each column.
    pub column_labels: Option<Vec<String>>,
}

/// Reads a literal such as `3,-2;-2,1`, `[[3,-2],[-2,1]]` or `(3,3),(0,5);(5,0),(1,1)`.
///
/// `;` or a line end separates rows, and a comma is never a decimal mark.
pub fn read_literal(word: &Word, budget: &Budget) -> Result<Payoffs> {
    literal::read(&Source::word(word), 0, budget)
}

/// Reads the bytes of a file, or of standard input if there is no `name`.
///
/// The content tells the format: a table, nested brackets, xlsx, Gambit's `.nfg` or lrsnash.
pub fn read_file(bytes: &[u8], name: Option<&str>, budget: &Budget) -> Result<Payoffs> {
    let read = || {
        budget.check()?;
        if bytes.len() > MAX_BYTES {
            return Err(too_large());
        }
        if bytes.starts_with(b"PK\x03\x04") {
            return xlsx::read(bytes, name, budget);
        }
        let (text, _memory) = encoding::decode(bytes, budget)?;
        let source = Source::file(&text, name);
        if nfg::is_nfg(&text) {
            nfg::read(&source, budget)
        } else if let Some(start) = literal::start_of_brackets(&text) {
            literal::read(&source, start, budget)
        } else {
            table::read(&source, budget)
        }
    };
    read().map_err(|error| match error.kind() {
        // A fault of the whole file still has to say which file.
        boyi_core::ErrorKind::Input => error.at(Source::file("", name).place(0..0)),
        _ => error,
    })
}

fn too_large() -> Error {
    Error::limit(msg!("payoff-file-too-large", most = MAX_BYTES >> 20))
}
