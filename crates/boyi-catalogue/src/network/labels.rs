//! The labels of vertices, numbered in the order in which they were met.

use std::borrow::Cow;
use std::collections::HashMap;

use boyi_core::{Budget, Reservation, Result, is_separator, narrow};

use super::numbering::Numbering;

/// Positions come as words, without what stood between them. So a label is known by its words alone.
pub(super) struct Labels {
    keys: Numbering,
    /// The labels that have more than single spaces between their words, as they were first written.
    spellings: HashMap<u32, String>,
    most_words: usize,
    memory: Reservation,
}

/// A label without the quotes that a spreadsheet puts round it, and with full-width digits made plain.
pub(super) fn plain(label: &str) -> Cow<'_, str> {
    let quoted = label.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let label = match quoted.map(|inside| inside.trim_matches(is_separator)) {
        None | Some("") => label,
        Some(inside) if inside.contains("\"\"") => return inside.replace("\"\"", "\"").into(),
        Some(inside) => inside,
    };
    if !label.is_ascii() && label.chars().all(|symbol| narrow(symbol).is_ascii_digit()) {
        return label.chars().map(narrow).collect();
    }
    label.into()
}

/// The words of a label, with one space between them.
fn key(label: &str) -> Cow<'_, str> {
    if !label.contains(is_separator) {
        return label.into();
    }
    let words: Vec<&str> = label.split(is_separator).filter(|word| !word.is_empty()).collect();
    words.join(" ").into()
}

impl Labels {
    pub fn new(budget: &Budget) -> Self {
        Self {
            keys: Numbering::new(budget),
            spellings: HashMap::new(),
            most_words: 1,
            memory: budget.empty_reservation(),
        }
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// The most words in one label.
    pub fn most_words(&self) -> usize {
        self.most_words
    }

    pub fn find(&self, label: &str) -> Option<u32> {
        self.keys.find(&key(label))
    }

    /// The vertex of a label, which is the next one if the label is new.
    pub fn add(&mut self, label: &str) -> Result<u32> {
        // Most labels are one word, and so their own key.
        if label.bytes().all(|byte| byte.is_ascii_graphic() && byte != b',') {
            return self.keys.add(label);
        }
        let key = key(label);
        if let Some(vertex) = self.keys.find(&key) {
            return Ok(vertex);
        }
        let vertex = self.keys.add(&key)?;
        self.most_words = self.most_words.max(key.split(' ').count());
        if key != label {
            self.memory.grow(100 + label.len() as u64)?;
            self.spellings.insert(vertex, label.to_owned());
        }
        Ok(vertex)
    }

    /// Makes it quicker to add these labels next.
    pub fn prefetch<'a>(&self, labels: impl Iterator<Item = &'a str>) {
        self.keys.prefetch(labels);
    }

    pub fn get(&self, vertex: u32) -> &str {
        match self.spellings.get(&vertex) {
            Some(spelling) => spelling,
            None => self.keys.get(vertex),
        }
    }
}

/// The number that a label is, if it is written in the usual way.
pub(super) fn number(label: &str) -> Option<u64> {
    let is_plain = label.bytes().all(|byte| byte.is_ascii_digit())
        && (label == "0" || !label.starts_with('0'));
    is_plain.then(|| label.parse().ok()).flatten()
}
