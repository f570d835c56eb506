//! Guesses that two prefixes of digits are one state if no suffix within the box tells them apart.

use boyi_core::Result;
use boyi_logic::{Numeration, Var};
use hashbrown::HashMap;

use super::grid::Grid;
use crate::automaton::Automaton;
use crate::builder::Builder;

/// A box shows no more states than this with any certainty.
const MOST_STATES: usize = 1500;
/// The longest suffix, which is reached only where all sides are whole.
const LONGEST_SUFFIX: usize = 24;

/// The first digits of each number, as [`Numeration::append`] reads them, and the last letter.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Prefix {
    numbers: Vec<(i64, i64)>,
    last: usize,
}

struct Learner<'a> {
    grid: &'a Grid,
    /// With one more track, the automaton says whether that is the value less 1.
    value_side: Option<usize>,
    builder: &'a Builder,
    letters: usize,
    /// The hash of all values after a prefix, by its cell and the length of the suffixes.
    hashes: HashMap<(usize, usize), u64>,
}

impl Learner<'_> {
    fn sides(&self) -> impl Iterator<Item = (usize, bool)> {
        let own = self.grid.sides.iter().copied().zip(self.grid.is_whole.iter().copied());
        own.chain(self.value_side.map(|side| (side, true)))
    }

    /// The longer prefix, unless there is no value after it.
    fn extended(&self, prefix: &Prefix, letter: usize) -> Option<Prefix> {
        let numeration = self.builder.numeration;
        if numeration == Numeration::Zeckendorf && prefix.last & letter != 0 {
            return None;
        }
        let mut numbers = Vec::with_capacity(prefix.numbers.len());
        for (track, (side, is_whole)) in self.sides().enumerate() {
            let digit = self.builder.digit(letter, track) as i64;
            let number = numeration.append(prefix.numbers[track], digit);
            if is_whole && number.0 >= side as i64 {
                return None;
            }
            numbers.push(number);
        }
        Some(Prefix { numbers, last: letter })
    }

    /// How many more digits stay within the box, or `None` if the prefix itself does not.
    fn room(&self, prefix: &Prefix) -> Option<usize> {
        let (numeration, mut room) = (self.builder.numeration, LONGEST_SUFFIX);
        for (track, (side, _)) in self.sides().enumerate().filter(|(_, (_, is_whole))| !is_whole) {
            let (mut number, mut length) = (prefix.numbers[track], 0usize);
            let mut digit = self.builder.digit(prefix.last, track) as i64;
            while number.0 < side as i64 {
                digit = match numeration {
                    Numeration::Base(base) => i64::from(base) - 1,
                    Numeration::Zeckendorf => 1 - digit,
                };
                (number, length) = (numeration.append(number, digit), length + 1);
            }
            room = room.min(length.checked_sub(1)?);
        }
        Some(room)
    }

    fn cell(&self, prefix: &Prefix) -> usize {
        self.sides()
            .zip(&prefix.numbers)
            .fold(0, |cell, ((side, _), it)| cell * side + it.0 as usize)
    }

    fn output(&self, prefix: &Prefix) -> i64 {
        let cell = self.cell(prefix);
        match self.value_side {
            Some(side) => (self.grid.values[cell / side] - 1 == (cell % side) as i64).into(),
            None => self.grid.values[cell],
        }
    }

    /// A hash of the outputs after all suffixes up to a length. It is 0 if they all are.
    fn hash(&mut self, prefix: &Prefix, length: usize) -> Result<u64> {
        let (mut hash, key) = (self.output(prefix) as u64, (self.cell(prefix), length));
        if length == 0 {
            return Ok(hash);
        }
        if let Some(&known) = self.hashes.get(&key) {
            return Ok(known);
        }
        self.builder.effort.spend(10 * self.letters)?;
        for letter in 0..self.letters {
            let after = match self.extended(prefix, letter) {
                Some(longer) => self.hash(&longer, length - 1)?,
                None => 0,
            };
            hash = hash.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29) ^ after;
        }
        self.hashes.insert(key, hash);
        Ok(hash)
    }

    /// The hashes for each length of suffix that the box has room for.
    fn profile(&mut self, prefix: &Prefix) -> Result<Vec<u64>> {
        let Some(room) = self.room(prefix) else { return Ok(Vec::new()) };
        (0..=room).map(|length| self.hash(prefix, length)).collect()
    }
}

/// An automaton that has the values of the grid as its outputs, or with a further track the graph of
/// those values less 1. There is none if the box is too small to tell the states apart.
pub fn by_prefixes(grid: &Grid, tracks: &[Var], builder: &Builder) -> Result<Option<Automaton>> {
    let largest = grid.values.iter().max().map_or(1, |&value| value.max(1) as usize);
    let value_side = (tracks.len() > grid.sides.len()).then_some(largest);
    let letters = builder.letters(tracks.len())?;
    let mut learner = Learner { grid, value_side, builder, letters, hashes: HashMap::new() };
    let start = Prefix { numbers: vec![(0, 0); tracks.len()], last: 0 };
    let mut states = vec![(learner.profile(&start)?, start)];
    let mut rows = Vec::new();
    while rows.len() < states.len() * letters {
        let (state, letter) = (rows.len() / letters, rows.len() % letters);
        let Some(prefix) = learner.extended(&states[state].1, letter) else {
            rows.push(None);
            continue;
        };
        let profile = learner.profile(&prefix)?;
        if profile.len() < 2 || states.len() > MOST_STATES {
            return Ok(None);
        }
        builder.effort.spend(states.len() / 4)?;
        // The state of which most is known to agree, and among those the first.
        let (mut best, mut longest) = (None, 0);
        for (state, (known, _)) in states.iter().enumerate() {
            let common = known.len().min(profile.len());
            if common > longest && known[common - 1] == profile[common - 1] {
                (best, longest) = (Some(state), common);
            }
        }
        if best.is_none() {
            states.push((profile, prefix));
        }
        rows.push(Some(best.unwrap_or(states.len() - 1)));
    }
    let next = |&state: &usize, letter: usize| Ok(rows[state * letters + letter]);
    builder.explore(tracks.to_vec(), 0, next, |&state| learner.output(&states[state].1)).map(Some)
}
