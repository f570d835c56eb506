//! The functions of the library that are written in Rust. None of them calls back into Python.

mod collections;
mod containers;
mod define;
mod floats;
mod general;
mod letters;
mod numbers;
mod order;
mod text;

use crate::value::Native;

pub fn all() -> impl Iterator<Item = &'static Native> {
    [
        general::GENERAL,
        collections::COLLECTIONS,
        containers::CONTAINERS,
        floats::FLOATS,
        letters::LETTERS,
        numbers::NUMBERS,
        order::ORDER,
        text::TEXT,
    ]
    .into_iter()
    .flatten()
}
