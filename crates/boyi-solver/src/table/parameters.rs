//! What the numbers of a table's positions stand for.

use std::ops::RangeInclusive;
use std::sync::Arc;

/// What a table varies: some single numbers, and then perhaps a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameters {
    /// The names of the single numbers.
    pub names: Vec<String>,
    /// The name of the list, and its lengths.
    pub list: Option<(String, RangeInclusive<usize>)>,
    /// How a position is written.
    pub spelling: Spelling,
}

/// How the numbers of a position become its words.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Spelling {
    /// Each is a word.
    #[default]
    Numbers,
    /// The same, but so many of the last single numbers follow the list, as in `last=2`.
    Keywords(usize),
    /// The list is one tuple, after so many single numbers.
    Tuple(usize),
    /// The list is a string, and each item a place in its alphabet.
    Text {
        /// How many single numbers stand before it.
        at: usize,
        /// The alphabet.
        letters: Vec<char>,
        /// Whether it can do without quotes.
        is_bare: bool,
    },
    /// A position is one number, its place among these.
    Listed(Arc<[Vec<String>]>),
}

/// A string as a word that reads back as itself.
fn word(text: String, is_bare: bool) -> String {
    let is_special = |it: char| boyi_core::is_separator(it) || "'\"\\".contains(it);
    if is_bare && !text.is_empty() && !text.contains(is_special) {
        return text;
    }
    let escaped =
        |it: char| if is_special(it) { format!("\\u{:04x}", it as u32) } else { it.into() };
    format!("'{}'", String::from_iter(text.chars().map(escaped)))
}

impl Parameters {
    /// Single numbers of these names.
    pub fn named(names: Vec<String>) -> Self {
        Self { names, ..Self::default() }
    }

    /// The names of one heap or of two.
    pub fn of_heaps(count: usize) -> Self {
        let names: &[&str] = if count == 1 { &["n"] } else { &["a", "b"] };
        Self::named(names.iter().map(|&name| name.to_owned()).collect())
    }

    /// The names, with that of the list last.
    pub fn all_names(&self) -> impl Iterator<Item = &String> {
        self.names.iter().chain(self.list.iter().map(|(name, _)| name))
    }

    /// The name of each number of a position in turn. That of a list of numbers repeats without end.
    pub fn name_of_each(&self) -> impl Iterator<Item = &String> {
        let item = self.list.iter().map(|(name, _)| name).filter(|_| self.are_numbers());
        self.names.iter().chain(item.cycle())
    }

    /// The alphabet, if the list is a string.
    pub fn letters(&self) -> Option<&[char]> {
        if let Spelling::Text { letters, .. } = &self.spelling { Some(letters) } else { None }
    }

    /// Whether the positions are listed one by one.
    pub fn is_listed(&self) -> bool {
        matches!(self.spelling, Spelling::Listed(_))
    }

    /// Whether the numbers of a position are those that the user sees.
    pub fn are_numbers(&self) -> bool {
        self.letters().is_none() && !self.is_listed()
    }

    /// How many single numbers are written before the list.
    pub fn list_at(&self) -> usize {
        match self.spelling {
            Spelling::Keywords(count) => self.names.len() - count,
            Spelling::Tuple(at) | Spelling::Text { at, .. } => at,
            _ => self.names.len(),
        }
    }

    /// The names in the order of the words.
    pub fn written_names(&self) -> Vec<String> {
        let mut names = self.names.clone();
        if let Some((list, _)) = &self.list {
            names.insert(self.list_at(), list.clone());
        }
        names
    }

    /// What orders positions from the smallest: the sum of their numbers, and the length of a string.
    pub fn size(&self, position: &[u64]) -> u64 {
        let numbers = if self.letters().is_some() { self.names.len() } else { position.len() };
        position[..numbers]
            .iter()
            .fold((position.len() - numbers) as u64, |sum, &it| sum.saturating_add(it))
    }

    /// A position as the words that the commands read.
    pub fn words(&self, position: &[u64]) -> Vec<String> {
        let mut words = Vec::from_iter(position.iter().map(u64::to_string));
        let (count, at) = (self.names.len(), self.list_at());
        match &self.spelling {
            Spelling::Numbers => {}
            Spelling::Listed(all) => return all[position[0] as usize].clone(),
            Spelling::Keywords(keywords) => {
                for (word, name) in words.iter_mut().zip(&self.names).skip(at) {
                    *word = format!("{name}={word}");
                }
                words[at..].rotate_left(*keywords);
            }
            Spelling::Tuple(_) => {
                let items = words.split_off(count);
                words.insert(
                    at,
                    format!("({}{})", items.join(","), if items.len() == 1 { "," } else { "" }),
                );
            }
            Spelling::Text { letters, is_bare, .. } => {
                words.truncate(count);
                let text = position[count..].iter().map(|&place| letters[place as usize]).collect();
                words.insert(at, word(text, *is_bare));
            }
        }
        words
    }
}
