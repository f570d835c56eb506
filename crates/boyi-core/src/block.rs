//! The pieces of an explanation. They are generic, so that no renderer knows any game.

use crate::Message;

/// One step of the working.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A paragraph.
    Text(Message),
    /// Mathematics that reads the same in every language.
    Formula(String),
    /// A table whose first row is its heading.
    Table(Vec<Vec<Cell>>),
}

/// One cell of a [`Block::Table`].
#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    /// Numbers, symbols or the user's own words.
    Plain(String),
    /// Words of ours.
    Text(Message),
}

impl Cell {
    /// A cell that shows `value`.
    pub fn plain(value: impl ToString) -> Self {
        Self::Plain(value.to_string())
    }
}

impl From<Message> for Cell {
    fn from(message: Message) -> Self {
        Self::Text(message)
    }
}
