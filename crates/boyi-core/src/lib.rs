//! What all of boyi's solvers share.
//!
//! This crate is internal: it may change in any release. Programs use the `boyi` crate.

mod block;
mod budget;
mod cells;
mod cpu;
mod decode;
mod error;
mod found;
mod message;
mod number;
mod place;
#[allow(unsafe_code)]
mod vectorise;
mod word;
mod word_list;

pub use block::{Block, Cell};
pub use budget::{Budget, Meter, Progress, Reservation};
pub use cells::{csv_cell, declared_delimiter};
pub use cpu::Cpu;
pub use decode::{TextStream, decode};
pub use error::{Error, ErrorKind, Fault, Result, closest};
pub use found::{Found, widened};
pub use message::{Arg, Message, abridged, abridged_list};
pub use number::{MAX_DIGITS, narrow, parse_natural, ungrouped_digits};
pub use place::{Origin, Place};
pub use word::{Word, is_separator};
pub use word_list::WordList;
