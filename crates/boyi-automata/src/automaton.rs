//! An automaton that reads several numbers side by side, from their most significant digits.

use std::rc::Rc;

use boyi_core::Reservation;
use boyi_logic::{Numeration, Var};
use dashu_int::UBig;

/// The longest number that may be spelt, which takes quadratic time: a little over 10,000 decimal digits.
pub const MOST_BITS: usize = 33_300;

/// A function from natural numbers, one on each track, to its output. For a set that is 1 or 0.
///
/// It is deterministic and minimal, and starts in state 0, which leading zeros do not leave. A letter
/// is one digit of each track, with that of the first track as its lowest place. A word that spells
/// no numbers has the output 0.
#[derive(Clone, Debug)]
pub struct Automaton {
    pub(crate) numeration: Numeration,
    /// No two are the same.
    pub(crate) tracks: Vec<Var>,
    pub(crate) states: Rc<States>,
}

#[derive(Debug)]
pub(crate) struct States {
    pub letters: usize,
    /// The row of each state, with the state after each letter.
    pub next: Vec<u32>,
    pub outputs: Vec<i64>,
    /// The state after which the output is 0 for ever.
    pub dead: Option<u32>,
    pub _memory: Reservation,
}

/// Minimal automata are numbered in one way, so on the same tracks equal functions have equal tables.
impl PartialEq for Automaton {
    fn eq(&self, other: &Self) -> bool {
        (self.numeration, &self.tracks) == (other.numeration, &other.tracks)
            && self.states.outputs == other.states.outputs
            && self.states.next == other.states.next
    }
}

/// The digit that a letter has on a track.
pub(crate) fn digit(radix: usize, letter: usize, track: usize) -> usize {
    letter / radix.pow(track as u32) % radix
}

/// For each letter over `all`, its digits on `some` of those tracks, as a letter over them.
pub(crate) fn restriction(radix: usize, all: &[Var], some: &[Var]) -> Vec<usize> {
    let mut letters = vec![0];
    for track in all {
        let mut weight = 0;
        for (place, _) in some.iter().enumerate().filter(|(_, it)| *it == track) {
            weight += radix.pow(place as u32);
        }
        let lower = letters.clone();
        for digit in 1..radix {
            letters.extend(lower.iter().map(|letter| letter + digit * weight));
        }
    }
    letters
}

/// The shortest word that spells the numbers.
pub(crate) fn word(numeration: Numeration, numbers: &[UBig]) -> Vec<usize> {
    let mut letters = Vec::new();
    for (track, number) in numbers.iter().enumerate() {
        let digits = numeration.digits(number);
        letters.resize(letters.len().max(digits.len()), 0);
        for (letter, &digit) in letters.iter_mut().zip(digits.iter().rev()) {
            *letter += usize::from(digit) * numeration.radix().pow(track as u32);
        }
    }
    letters.reverse();
    letters
}

/// The numbers that a word spells on so many tracks.
pub(crate) fn numbers(numeration: Numeration, word: &[usize], tracks: usize) -> Vec<UBig> {
    let on = |track| word.iter().map(move |&letter| digit(numeration.radix(), letter, track) as u8);
    (0..tracks).map(|track| numeration.number(on(track))).collect()
}

impl Automaton {
    /// How it reads numbers.
    pub fn numeration(&self) -> Numeration {
        self.numeration
    }

    /// The variable on each track.
    pub fn tracks(&self) -> &[Var] {
        &self.tracks
    }

    /// The number of states.
    pub fn size(&self) -> usize {
        self.states.outputs.len()
    }

    /// The state after each letter.
    #[inline]
    pub fn row(&self, state: u32) -> &[u32] {
        let letters = self.states.letters;
        &self.states.next[state as usize * letters..][..letters]
    }

    /// The output of each state.
    pub fn outputs(&self) -> &[i64] {
        &self.states.outputs
    }

    #[inline]
    pub(crate) fn output(&self, state: u32) -> i64 {
        self.states.outputs[state as usize]
    }

    /// Whether the output is 0 in this state and in all that follow.
    #[inline]
    pub fn is_dead(&self, state: u32) -> bool {
        self.states.dead == Some(state)
    }

    /// The outputs that occur, in rising order.
    pub fn distinct_outputs(&self) -> Vec<i64> {
        let mut outputs = self.states.outputs.clone();
        outputs.sort_unstable();
        outputs.dedup();
        outputs
    }

    /// Whether the output is 0 everywhere.
    pub fn is_empty(&self) -> bool {
        self.is_dead(0)
    }

    /// The output where `variables`, which include all its tracks, are `numbers`.
    pub fn at(&self, variables: &[Var], numbers: &[UBig]) -> i64 {
        let number = |track| {
            let place = variables.iter().position(|variable| variable == track);
            numbers[place.expect("every track is given")].clone()
        };
        let numbers: Vec<UBig> = self.tracks.iter().map(number).collect();
        let letters = word(self.numeration, &numbers);
        self.output(letters.into_iter().fold(0, |state, letter| self.row(state)[letter]))
    }

    /// Numbers for `variables` with the fewest digits at which the output is not 0.
    pub fn example(&self, variables: &[Var]) -> Option<Vec<UBig>> {
        let (mut reached_by, mut queue) = (vec![None; self.size()], vec![0]);
        let mut done = 0;
        while self.output(*queue.get(done)?) == 0 {
            for (letter, &next) in self.row(queue[done]).iter().enumerate() {
                if next != 0 && reached_by[next as usize].is_none() {
                    reached_by[next as usize] = Some((queue[done], letter));
                    queue.push(next);
                }
            }
            done += 1;
        }
        let (mut state, mut word) = (queue[done], Vec::new());
        while let Some((before, letter)) = reached_by[state as usize] {
            word.push(letter);
            state = before;
        }
        word.reverse();
        let numbers = numbers(self.numeration, &word, self.tracks.len());
        let of = |variable| self.tracks.iter().position(|track| track == variable);
        Some(
            variables
                .iter()
                .map(|it| of(it).map_or(UBig::ZERO, |at| numbers[at].clone()))
                .collect(),
        )
    }

    /// Whether the output is 0 at all but finitely many numbers.
    pub(crate) fn is_finite(&self) -> bool {
        // That is so if the live states form no cycle, but for the leading zeros.
        let live_after = |state: u32| {
            let row = &self.row(state)[usize::from(state == 0)..];
            row.iter().copied().filter(|&next| !self.is_dead(next))
        };
        let mut arrivals = vec![0usize; self.size()];
        for next in (0..self.size() as u32).flat_map(live_after) {
            arrivals[next as usize] += 1;
        }
        let mut free = if arrivals[0] == 0 { vec![0] } else { Vec::new() };
        while let Some(state) = free.pop() {
            for next in live_after(state) {
                arrivals[next as usize] -= 1;
                if arrivals[next as usize] == 0 {
                    free.push(next);
                }
            }
        }
        arrivals.iter().all(|&count| count == 0)
    }
}
