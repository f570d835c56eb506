//! Reports as JSON.

use std::io::{self, Write};

use boyi_core::ErrorKind;
use serde::{Serialize, Serializer};

use crate::{Error, Lang};

/// An answer, or an [`Error`], that has a JSON form. Only this crate implements it.
pub trait Report: Sealed {
    /// Writes one JSON object on one line, as `boyi --json` does. Text for people is in `lang`.
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()>;
}

pub trait Sealed {}

pub(crate) fn write_line(output: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    output.write_all(b"\n")
}

/// An array that is written as its items are made, so that it is never held whole.
pub(crate) struct Stream<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for Stream<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

impl Sealed for Error {}

impl Report for Error {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let kind = match self.kind() {
            ErrorKind::Input => "input",
            ErrorKind::Io => "io",
            ErrorKind::Interrupted => "interrupted",
            _ => "limit",
        };
        write_line(
            output,
            &serde_json::json!({ "error": { "kind": kind, "message": self.message(lang) } }),
        )
    }
}
