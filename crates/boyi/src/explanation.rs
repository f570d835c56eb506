//! The working behind an answer, as blocks that any front end can lay out.

use boyi_core::Cell;
use serde_json::{Value, json};

use crate::{Lang, Text};

/// One step of the working.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Block {
    /// A paragraph.
    Text(Text),
    /// Mathematics that reads the same in every language.
    Formula(String),
    /// Rows of cells. The first row is the heading, and a row may end early.
    Table(Vec<Vec<Text>>),
}

impl Block {
    pub(crate) fn new(block: boyi_core::Block) -> Self {
        let cell = |cell| match cell {
            Cell::Plain(text) => Text::new(text),
            Cell::Text(message) => Text::new(message),
        };
        match block {
            boyi_core::Block::Text(message) => Self::Text(Text::new(message)),
            boyi_core::Block::Formula(formula) => Self::Formula(formula),
            boyi_core::Block::Table(rows) => Self::Table(
                rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect(),
            ),
        }
    }

    pub(crate) fn json(&self, lang: Lang) -> Value {
        match self {
            Self::Text(text) => json!({ "text": text.render(lang) }),
            Self::Formula(formula) => json!({ "formula": formula }),
            Self::Table(rows) => {
                let row =
                    |row: &Vec<Text>| row.iter().map(|cell| cell.render(lang)).collect::<Vec<_>>();
                json!({ "table": rows.iter().map(row).collect::<Vec<_>>() })
            }
        }
    }
}
