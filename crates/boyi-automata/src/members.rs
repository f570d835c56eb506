//! Counts and lists the numbers that go with given ones, however large those are.
//!
//! The automata are run side by side along the digits that are given, and no new one is made.

use boyi_core::Result;
use boyi_logic::Var;
use dashu_int::UBig;
use hashbrown::HashMap;

use crate::automaton::{Automaton, numbers, restriction, word};
use crate::builder::Builder;
use crate::effort::too_large;

/// An automaton, and the bits of which its output has to have one.
pub type Condition<'a> = (&'a Automaton, i64);

/// Some of a finite set of numbers.
#[derive(Debug)]
pub struct Members {
    /// How many there are.
    pub count: UBig,
    /// The first of them, from the largest digits down.
    pub listed: Vec<Vec<UBig>>,
}

/// For each place in the word and each state there, the letters that may follow, and the states after them.
type Layers = Vec<Vec<Vec<(usize, usize)>>>;

/// The words of the first paths through the layers.
fn paths(layers: &Layers, most: usize) -> Vec<Vec<usize>> {
    let (mut words, mut path) = (Vec::new(), vec![(0, 0)]);
    // The path holds each state, and how many of its edges have been taken.
    while let Some(&(state, taken)) = path.last().filter(|_| words.len() < most) {
        let depth = path.len() - 1;
        if depth == layers.len() {
            let letter = |place: usize| layers[place][path[place].0][path[place].1 - 1].0;
            words.push((0..depth).map(letter).collect());
            path.pop();
        } else if let Some(&(_, next)) = layers[depth][state].get(taken) {
            path[depth].1 += 1;
            path.push((next, 0));
        } else {
            path.pop();
        }
    }
    words
}

impl Builder {
    /// The numbers for `sought` that meet all conditions, where `given` are `values`. At most `most` are listed.
    ///
    /// The two lists hold all tracks, each sought one is on some automaton, and the set is finite.
    pub fn members(
        &self,
        conditions: &[Condition],
        (given, values): (&[Var], &[UBig]),
        sought: &[Var],
        most: usize,
    ) -> Result<Members> {
        let (radix, tracks) = (self.numeration.radix(), [sought, given].concat());
        self.letters(tracks.len())?;
        let own: Vec<Vec<usize>> =
            conditions.iter().map(|it| restriction(radix, &tracks, it.0.tracks())).collect();
        let (choices, digits) = (self.letters(sought.len())?, word(self.numeration, values));
        let step = |states: &[u32], letter: usize| {
            let mut after = Vec::with_capacity(states.len());
            for (((automaton, _), own), &state) in conditions.iter().zip(&own).zip(states) {
                after.push(
                    Some(automaton.row(state)[own[letter]]).filter(|&it| !automaton.is_dead(it))?,
                );
            }
            Some(after)
        };
        let mut memory = self.effort.budget().empty_reservation();
        let (mut layers, mut current) = (Layers::new(), vec![vec![0; conditions.len()]]);
        // A sought number may be longer than those given, which get as many leading zeros as there are states
        // to reach by them. A longer number would pass one state twice, and the set would not be finite.
        let (mut read, mut is_padded) = (0, false);
        while !is_padded || read < digits.len() {
            let given_digits = if is_padded { digits[read] } else { 0 };
            let (mut index, mut next, mut layer) = (HashMap::new(), Vec::new(), Vec::new());
            for states in &current {
                self.effort.spend(4 * choices)?;
                let mut edges = Vec::new();
                for choice in (0..choices).rev() {
                    let Some(after) = step(states, choice + choices * given_digits) else {
                        continue;
                    };
                    let number = *index.entry(after).or_insert_with_key(|after| {
                        next.push(after.clone());
                        next.len() - 1
                    });
                    edges.push((choice, number));
                }
                memory.grow(32 + 32 * edges.len() as u64)?;
                layer.push(edges);
            }
            read += usize::from(is_padded);
            layers.push(layer);
            is_padded |= next.len() <= layers.len();
            current = next;
        }
        let meets = |states: &Vec<u32>| {
            conditions
                .iter()
                .zip(states)
                .all(|((automaton, bits), &it)| automaton.output(it) & bits != 0)
        };
        let mut counts: Vec<UBig> =
            current.iter().map(|states| u8::from(meets(states)).into()).collect();
        for layer in layers.iter_mut().rev() {
            for edges in layer.iter_mut() {
                edges.retain(|&(_, next)| !counts[next].is_zero());
            }
            counts = layer.iter().map(|edges| edges.iter().map(|it| &counts[it.1]).sum()).collect();
            self.effort.spend(counts.iter().map(|count| 1 + count.as_words().len()).sum())?;
        }
        let count = counts.pop().ok_or_else(too_large)?;
        let listed = usize::try_from(&count).map_or(most, |count| count.min(most));
        memory.grow((listed as u64).saturating_mul(8 * layers.len() as u64))?;
        let spell = |word: Vec<usize>| numbers(self.numeration, &word, sought.len());
        Ok(Members { count, listed: paths(&layers, listed).into_iter().map(spell).collect() })
    }

    /// The largest number that a set has on a track, or 0 if it is empty. `None` if there is no largest.
    pub fn bound(&self, set: &Automaton, track: Var) -> Result<Option<UBig>> {
        let others: Vec<Var> = set.tracks().iter().copied().filter(|&it| it != track).collect();
        let numbers = self.on_tracks(&self.project(set, &others)?, &[track])?;
        if !numbers.is_finite() {
            return Ok(None);
        }
        let members = self.members(&[(&numbers, 1)], (&[], &[]), &[track], 1)?;
        Ok(Some(members.listed.concat().pop().unwrap_or_default()))
    }
}
