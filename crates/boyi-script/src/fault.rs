//! Python's exceptions as errors, and places in the source.

use std::sync::Arc;

use boyi_core::{Error, Origin, Place, Word, abridged, closest, msg};

/// Bytes of a source text.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// Where code came from.
pub enum Source {
    /// The functions that boyi supplies. Their errors are shown where they were called.
    Library,
    File {
        name: Arc<str>,
        text: String,
    },
    Word(Word),
}

impl Source {
    pub fn place(&self, span: Span) -> Option<Place> {
        let (start, end) = (span.start as usize, span.end as usize);
        match self {
            Self::Library => None,
            Self::Word(word) => {
                let clip = |at| word.text.floor_char_boundary(at);
                Some(word.place_of(clip(start)..clip(end)))
            }
            Self::File { name, text } => {
                let start = text.floor_char_boundary(start.min(text.trim_end().len()));
                let first = text[..start].rfind('\n').map_or(0, |at| at + 1);
                let shown = text[first..].lines().next().unwrap_or("");
                let line = text[..first].matches('\n').count() as u64 + 1;
                let clip = |at: usize| shown.floor_char_boundary(at - first);
                Some(Place {
                    origin: Origin::File { name: Some(Arc::clone(name)), line, column: 1 },
                    text: shown.to_owned(),
                    span: clip(start)..clip(end.max(start)),
                })
            }
        }
    }

    pub fn locate(&self, error: Error, span: Span) -> Error {
        match self.place(span) {
            Some(place) => error.at(place),
            None => error,
        }
    }
}

/// Adds "did you mean" if one of `names` is near `typed`.
pub fn suggesting<'a>(error: Error, typed: &str, names: impl Iterator<Item = &'a str>) -> Error {
    match closest(typed, names) {
        Some(name) => error.with_hint(msg!("did-you-mean", name = name)),
        None => error,
    }
}

pub fn refused(what: &str) -> Error {
    Error::input(msg!("script-refused", what = abridged(what)))
}

pub fn zero_division() -> Error {
    Error::input(msg!("script-zero-division"))
}

pub fn raised(kind: &str, detail: &str) -> Error {
    let text = if detail.is_empty() { kind.to_owned() } else { format!("{kind}: {detail}") };
    Error::input(msg!("script-raised", exception = abridged(&text)))
}

pub fn too_nested() -> Error {
    Error::limit(msg!("script-nested-value"))
}
