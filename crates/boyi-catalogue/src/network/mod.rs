//! A graph as a file gives it: labelled vertices, and edges in their order.
//!
//! The vertices that edges touch are numbered from 0. A vertex k that only the header declares is not
//! stored: it has the number that follows those, plus k.

mod colour;
mod labels;
mod line;
mod numbering;
mod reader;

use std::borrow::Cow;
use std::ops::Range;

use boyi_core::{Budget, Message, Origin, Reservation, Result, Word, abridged, msg};
use dashu_int::UBig;

use boyi_game::Digraph;
pub(crate) use colour::Colour;
use labels::Labels;
pub use reader::NetworkReader;

/// The most words of a position that are joined into one name.
const MOST_JOINED: usize = 64;

/// The contents of a graph file.
pub struct Network {
    labels: Labels,
    /// The numbers that the header makes vertices of, if edges leave some of them untouched.
    declared: Range<u64>,
    pub(crate) edges: Vec<(u32, u32)>,
    /// The colour of each edge, if colours were asked for.
    pub(crate) colours: Vec<Colour>,
    /// How the first line was read, where that is worth saying.
    pub(crate) note: Option<Message>,
    has_header: bool,
    _memory: Reservation,
}

impl Network {
    /// The length of an array that has a [`slot`](Self::slot) for every vertex.
    pub(crate) fn len(&self) -> usize {
        self.labels.len() + usize::from(!self.declared.is_empty())
    }

    /// Where a vertex lies in an array. Those that no edge touches play alike, and share the last slot.
    pub(crate) fn slot(&self, vertex: u32) -> usize {
        self.labels.len().min(vertex as usize)
    }

    /// Every vertex. A header whose edges touch neither 0 nor n counts from 1.
    pub(crate) fn vertices(&self) -> impl Iterator<Item = u32> {
        let touched = self.labels.len() as u32;
        let is_untouched =
            |number: &u64| *number > 0 && self.labels.find(&number.to_string()).is_none();
        let untouched = self.declared.clone().filter(is_untouched);
        (0..touched).chain(untouched.map(move |number| touched + number as u32))
    }

    pub(crate) fn find(&self, label: &str) -> Option<u32> {
        let plain = labels::plain(label);
        let untouched = || {
            let number = labels::number(&plain).filter(|number| self.declared.contains(number))?;
            Some(self.labels.len() as u32 + number as u32)
        };
        self.labels.find(label).or_else(|| self.labels.find(&plain)).or_else(untouched)
    }

    /// The vertex that a word of a position names.
    pub(crate) fn vertex(&self, word: &Word) -> Result<u32> {
        // A number may be typed in any of the usual ways.
        let as_number = || self.find(&word.natural().ok()?.to_string());
        self.find(&word.text).or_else(as_number).ok_or_else(|| {
            let error = word.error(msg!("vertex-unknown", label = abridged(&word.text)));
            if !word.text.is_ascii() && word.natural().is_err() {
                error.with_hint(msg!("vertex-unknown-encoding"))
            } else if self.has_header {
                error.with_hint(msg!("vertex-unknown-header"))
            } else {
                error
            }
        })
    }

    /// The words of a position, with those of one label put together again.
    pub(crate) fn names<'a>(&self, words: &'a [Word]) -> Cow<'a, [Word]> {
        self.names_or(words, |_| false)
    }

    /// The same for a position that has other names too, each made of at most two labels.
    pub(crate) fn names_or<'a>(
        &self,
        mut words: &'a [Word],
        is_other_name: impl Fn(&str) -> bool,
    ) -> Cow<'a, [Word]> {
        if self.labels.most_words() == 1 {
            return words.into();
        }
        let is_name = |text: &str| self.find(text).is_some() || is_other_name(text);
        let longest = MOST_JOINED.min(2 * self.labels.most_words());
        let mut names = Vec::new();
        while let Some(first) = words.first() {
            let (mut name, mut length) = (first.clone(), 1);
            let (mut joined, mut can_stand_apart) = (first.text.clone(), is_name(&first.text));
            for (count, word) in (1..=longest).zip(words).skip(1) {
                joined = joined + " " + &word.text;
                can_stand_apart &= is_name(&word.text);
                let is_one_argument =
                    matches!(word.origin, Origin::Argument(_)) && word.origin == first.origin;
                if (is_one_argument || !can_stand_apart) && is_name(&joined) {
                    (name.text, length) = (joined.clone(), count);
                }
            }
            names.push(name);
            words = &words[length..];
        }
        names.into()
    }

    pub(crate) fn label(&self, vertex: u32) -> Cow<'_, str> {
        match (vertex as usize).checked_sub(self.labels.len()) {
            Some(number) => number.to_string().into(),
            None => self.labels.get(vertex).into(),
        }
    }

    /// The label of a vertex that is held as a number of a position.
    pub(crate) fn word(&self, vertex: &UBig) -> String {
        self.label(index(vertex)).into_owned()
    }

    /// For each vertex, its other neighbours, each once.
    pub(crate) fn undirected(&self, budget: &Budget) -> Result<Digraph> {
        let both_ways =
            self.edges.iter().filter(|(u, v)| u != v).flat_map(|&(u, v)| [(u, v), (v, u)]);
        Digraph::from_edges(self.len(), both_ways, budget)?.without_repeats()
    }
}

/// A vertex or an edge that is held as a number of a position.
pub(crate) fn index(number: &UBig) -> u32 {
    u32::try_from(number).expect("the game has read the position")
}
