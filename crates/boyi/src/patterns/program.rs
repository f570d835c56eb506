//! What a contest program reads and prints.

use boyi_discover::Meaning;

use crate::Error;
use crate::fields::Fields;

/// How many positions the input of a program has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cases {
    /// One.
    One,
    /// As many as its first number says.
    Counted,
    /// As many as there are before its end.
    UntilEnd,
}

/// What a program prints for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expected {
    /// A word that says who wins.
    Winner,
    /// The Grundy value.
    Grundy,
    /// The mover's best lead.
    Score,
}

/// The `main` that [`DiscoverRequest::main`](crate::DiscoverRequest::main) adds to emitted code.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Main(pub(super) boyi_discover::Program);

/// The verdicts for a win, a loss and a draw, unless others are given.
pub fn usual_words() -> [String; 3] {
    ["first", "second", "draw"].map(str::to_owned)
}

impl Cases {
    pub(super) fn of(fields: &Fields, field: &'static str) -> Result<Option<Self>, Error> {
        fields.choice(
            field,
            &[("one", Self::One), ("counted", Self::Counted), ("eof", Self::UntilEnd)],
        )
    }

    pub(super) fn inner(self) -> boyi_discover::Cases {
        match self {
            Self::One => boyi_discover::Cases::One,
            Self::Counted => boyi_discover::Cases::Counted,
            Self::UntilEnd => boyi_discover::Cases::UntilEnd,
        }
    }
}

impl Expected {
    pub(super) fn of(fields: &Fields) -> Result<Option<Self>, Error> {
        fields.choice(
            "expect",
            &[("winner", Self::Winner), ("grundy", Self::Grundy), ("score", Self::Score)],
        )
    }

    pub(super) fn inner(self) -> Option<Meaning> {
        match self {
            Self::Winner => None,
            Self::Grundy => Some(Meaning::Grundy),
            Self::Score => Some(Meaning::Score),
        }
    }
}

impl Main {
    /// Reads the parameters in their order, a list after its length, and prints `first`, `second` or `draw`.
    pub fn new(cases: Cases) -> Self {
        Self(boyi_discover::Program {
            cases: cases.inner(),
            read: None,
            heaps: false,
            prints: None,
            words: usual_words(),
        })
    }

    /// The words of one position, such as `len(a) k a`. `_` is a word that does not matter.
    pub fn read(mut self, words: &str) -> Self {
        self.0.read = Some(words.to_owned());
        self
    }

    /// Whether a position is a number of heaps and then each heap, whose Grundy values are joined by XOR.
    pub fn heaps(mut self, heaps: bool) -> Self {
        self.0.heaps = heaps;
        self
    }

    /// What it prints.
    pub fn expect(mut self, expected: Expected) -> Self {
        self.0.prints = expected.inner();
        self
    }

    /// The verdicts for the player to move.
    pub fn say(mut self, win: &str, lose: &str, draw: &str) -> Self {
        self.0.words = [win, lose, draw].map(str::to_owned);
        self
    }

    /// Any of its options asks for a `main`.
    pub(super) fn of(fields: &Fields) -> Result<Option<Self>, Error> {
        let (cases, expected, words) =
            (Cases::of(fields, "main")?, Expected::of(fields)?, fields.verdicts()?);
        let (read, heaps) = (fields.text("read")?.map(str::to_owned), fields.flag("heaps")?);
        let is_asked =
            cases.is_some() || expected.is_some() || words.is_some() || read.is_some() || heaps;
        let (cases, prints) =
            (cases.unwrap_or(Cases::One).inner(), expected.and_then(Expected::inner));
        let words = words.unwrap_or_else(usual_words);
        Ok(is_asked.then_some(Self(boyi_discover::Program { cases, read, heaps, prints, words })))
    }
}
