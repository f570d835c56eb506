//! All that a game must say.

use std::borrow::Cow;

use boyi_core::{Budget, Message, Result, Word};
use dashu_int::UBig;

use crate::moves::{Listing, Moves};
use crate::numbers::{describe_take, read_numbers};
use crate::outcome::Player;
use crate::shape::Shape;
use crate::source::Source;

/// The plain rules of a game. A position is a list of numbers, whose meaning is the game's own.
///
/// [`Ruleset::moves`] is the definition: every theorem and table is tested against naive search
/// over it. The provided methods suit a game of heaps.
pub trait Ruleset {
    /// The name, as it can be typed.
    fn name(&self) -> String;

    /// How a position falls into components, how it is drawn, and what decides the winner.
    fn shape(&self) -> Shape;

    /// Lists what each move of the player `by` leaves of `component`.
    fn moves(&self, component: &[u64], by: Player, out: &mut Moves) -> Listing;

    /// What the moves take from `heap`, if there are at most `most` and the game never splits.
    /// This serves heaps that are too large for [`Ruleset::moves`].
    fn amounts(&self, _heap: &UBig, _most: usize) -> Option<Vec<u64>> {
        None
    }

    /// Reads a position.
    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        read_numbers(words, budget)
    }

    /// Writes a position as words that [`Ruleset::read`] accepts.
    fn write(&self, position: &[UBig]) -> Vec<String> {
        position.iter().map(UBig::to_string).collect()
    }

    /// Says what the move from `from` to `to` does. `from` starts at number `at` of its position.
    fn describe(&self, at: usize, from: &[UBig], to: &[UBig]) -> Message {
        describe_take(at + 1, &from[0], to)
    }

    /// The row and the column, from 0, of each cell that a move on a board touches, in the order of play.
    fn cells(&self, _from: &[UBig], _to: &[UBig]) -> Vec<[usize; 2]> {
        Vec::new()
    }

    /// One form for whole positions that differ only in how they came about. Searches use it in their place.
    fn key<'a>(&self, position: &'a [u64]) -> Cow<'a, [u64]> {
        position.into()
    }

    /// The program behind the rules, if a user has written them.
    fn source(&self) -> Option<&dyn Source> {
        None
    }
}
