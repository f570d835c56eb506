//! The one way in which automata are made: by following a function from state to state.

use std::hash::{BuildHasher, Hash};
use std::rc::Rc;

use boyi_core::Result;
use boyi_logic::{Numeration, Var};
use hashbrown::{DefaultHashBuilder, HashTable};

use crate::automaton::{Automaton, States, digit};
use crate::effort::{Effort, too_large};
use crate::minimise::minimise;

const MOST_LETTERS: usize = 1 << 14;
/// What it takes to make a state and to find it again, in steps.
const STEPS_PER_STATE: usize = 12;

/// Makes automata in one numeration.
#[derive(Clone, Debug)]
pub struct Builder {
    /// The numeration.
    pub numeration: Numeration,
    /// What the work counts against.
    pub effort: Effort,
}

impl Builder {
    /// The number of letters over so many tracks.
    pub(crate) fn letters(&self, tracks: usize) -> Result<usize> {
        let letters = self.numeration.radix().checked_pow(tracks as u32);
        letters.filter(|&letters| letters <= MOST_LETTERS).ok_or_else(too_large)
    }

    /// The digit that a letter has on a track.
    pub(crate) fn digit(&self, letter: usize, track: usize) -> usize {
        digit(self.numeration.radix(), letter, track)
    }

    /// The minimal automaton of the states that follow `start`.
    ///
    /// `next` gives the state after a letter, or `None` if the output is 0 from there on. Leading zeros
    /// must not change the output. Words that spell no numbers are dealt with here.
    pub(crate) fn explore<S: Hash + Eq>(
        &self,
        tracks: Vec<Var>,
        start: S,
        mut next: impl FnMut(&S, usize) -> Result<Option<S>>,
        output: impl Fn(&S) -> i64,
    ) -> Result<Automaton> {
        let (letters, hasher) = (self.letters(tracks.len())?, DefaultHashBuilder::default());
        // In Zeckendorf's numeration the bits of a letter are its ones, and no one may follow them.
        let barring = if self.numeration == Numeration::Zeckendorf { usize::MAX } else { 0 };
        let mut memory = self.effort.budget().empty_reservation();
        let mut scratch = self.effort.budget().empty_reservation();
        // State 1 is the dead one.
        let mut found = vec![Some((start, 0)), None];
        let (mut index, mut rows) = (HashTable::new(), Vec::new());
        index.insert_unique(hasher.hash_one(&found[0]), 0u32, |_| 0);
        let mut done = 0;
        while done < found.len() {
            self.effort.spend(letters + STEPS_PER_STATE)?;
            memory.make_room(&mut rows, letters)?;
            scratch.make_room(&mut found, letters)?;
            for letter in 0..letters {
                let after = match &found[done] {
                    Some((state, barred)) if letter & barred == 0 => next(state, letter)?,
                    _ => None,
                };
                let Some(after) = after else {
                    rows.push(1);
                    continue;
                };
                let key = Some((after, letter & barring));
                let is_it = |&number: &u32| found[number as usize] == key;
                let rehash = |&number: &u32| hasher.hash_one(&found[number as usize]);
                let entry = index.entry(hasher.hash_one(&key), is_it, rehash);
                let number = *entry.or_insert(found.len() as u32).get();
                if number as usize == found.len() {
                    found.push(key);
                }
                rows.push(number);
            }
            done += 1;
        }
        let outputs = found.iter().map(|it| it.as_ref().map_or(0, |it| output(&it.0))).collect();
        let states = States { letters, next: rows, outputs, dead: None, _memory: memory };
        let states = minimise(&states, &self.effort)?;
        assert_eq!(states.next[0], 0, "leading zeros change nothing");
        Ok(Automaton { numeration: self.numeration, tracks, states: Rc::new(states) })
    }

    /// The automaton that has no track, and this output.
    pub fn constant(&self, output: i64) -> Result<Automaton> {
        self.explore(Vec::new(), (), |_, _| Ok(Some(())), |_| output)
    }
}
