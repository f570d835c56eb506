//! New automata from old: the product, and the subset construction.

use boyi_core::Result;
use boyi_logic::Var;

use crate::automaton::{Automaton, restriction};
use crate::builder::Builder;

impl Builder {
    /// For each letter over `all`, its digits on `some` of those tracks, as a letter over them.
    fn restriction(&self, all: &[Var], some: &[Var]) -> Result<Vec<usize>> {
        self.effort.spend(self.letters(all.len())?)?;
        Ok(restriction(self.numeration.radix(), all, some))
    }

    /// The automaton whose output is `join` of theirs. It reads the tracks of both.
    pub fn product(
        &self,
        a: &Automaton,
        b: &Automaton,
        join: impl Fn(i64, i64) -> i64,
    ) -> Result<Automaton> {
        let mut tracks = a.tracks.clone();
        tracks.extend(b.tracks.iter().filter(|track| !a.tracks.contains(track)));
        let (of_a, of_b) =
            (self.restriction(&tracks, &a.tracks)?, self.restriction(&tracks, &b.tracks)?);
        let a_decides = b.distinct_outputs().into_iter().all(|other| join(0, other) == 0);
        let b_decides = a.distinct_outputs().into_iter().all(|other| join(other, 0) == 0);
        let next = |&(p, q): &(u32, u32), letter: usize| {
            let (p, q) = (a.row(p)[of_a[letter]], b.row(q)[of_b[letter]]);
            let is_dead = (a_decides && a.is_dead(p)) || (b_decides && b.is_dead(q));
            Ok((!is_dead).then_some((p, q)))
        };
        self.explore(tracks, (0, 0), next, |&(p, q)| join(a.output(p), b.output(q)))
    }

    /// The output of `a` where that of `set` is not 0, and elsewhere 0. Of two sets, their intersection.
    pub fn and(&self, a: &Automaton, set: &Automaton) -> Result<Automaton> {
        self.product(a, set, |own, is_in| if is_in != 0 { own } else { 0 })
    }

    /// The output of `a` where that of `set` is 0, and elsewhere 0.
    pub fn without(&self, a: &Automaton, set: &Automaton) -> Result<Automaton> {
        self.product(a, set, |own, is_in| if is_in == 0 { own } else { 0 })
    }

    /// The bits of both outputs. Of two sets, their union.
    pub fn or(&self, a: &Automaton, b: &Automaton) -> Result<Automaton> {
        self.product(a, b, |a, b| a | b)
    }

    /// The automaton whose output is `change` of that of `a`.
    pub fn map(&self, a: &Automaton, change: impl Fn(i64) -> i64) -> Result<Automaton> {
        let next = |&state: &u32, letter: usize| Ok(Some(a.row(state)[letter]));
        self.explore(a.tracks.clone(), 0, next, |&state| change(a.output(state)))
    }

    /// The set where the output of `a` is 0.
    pub fn not(&self, a: &Automaton) -> Result<Automaton> {
        self.map(a, |output| (output == 0).into())
    }

    /// The same function on exactly `tracks`, which include its own.
    pub fn on_tracks(&self, a: &Automaton, tracks: &[Var]) -> Result<Automaton> {
        let own = self.restriction(tracks, &a.tracks)?;
        let next = |&state: &u32, letter: usize| Ok(Some(a.row(state)[own[letter]]));
        self.explore(tracks.to_vec(), 0, next, |&state| a.output(state))
    }

    /// The same function, with each variable of `old` replaced by that of `new`, all at once.
    pub fn rename(&self, a: &Automaton, old: &[Var], new: &[Var]) -> Result<Automaton> {
        let renamed =
            |track: &Var| old.iter().position(|it| it == track).map_or(*track, |at| new[at]);
        let renamed = Automaton { tracks: a.tracks.iter().map(renamed).collect(), ..a.clone() };
        let mut distinct = renamed.tracks.clone();
        distinct.sort_unstable();
        distinct.dedup();
        if distinct.len() == a.tracks.len() {
            Ok(renamed)
        } else {
            self.on_tracks(&renamed, &distinct)
        }
    }

    /// The bits of all the outputs that `a` has for some numbers on the `hidden` tracks.
    /// Of a set, that is "there is". Where just one choice of them gives an output, it is that output.
    pub fn project(&self, a: &Automaton, hidden: &[Var]) -> Result<Automaton> {
        let kept: Vec<Var> = a.tracks.iter().copied().filter(|it| !hidden.contains(it)).collect();
        if kept.len() == a.tracks.len() {
            return Ok(a.clone());
        }
        // The states that each state can go to, for each letter that is still seen.
        let (seen_of, letters) = (self.restriction(&a.tracks, &kept)?, self.letters(kept.len())?);
        let mut choices = vec![Vec::new(); letters];
        for (letter, &seen) in seen_of.iter().enumerate() {
            choices[seen].push(letter);
        }
        self.effort.spend(a.states.next.len() / 4)?;
        let mut memory = self.effort.budget().reserve(8 * a.states.next.len() as u64)?;
        let (mut targets, mut starts) = (Vec::new(), vec![0]);
        for row in (0..a.size() as u32).map(|state| a.row(state)) {
            for letters in &choices {
                targets.extend(letters.iter().map(|&it| row[it]).filter(|&it| !a.is_dead(it)));
                starts.push(targets.len() as u32);
            }
        }
        let after = |state: u32, seen: usize| {
            let at = state as usize * letters + seen;
            &targets[starts[at] as usize..starts[at + 1] as usize]
        };
        // A hidden number may be longer than the others, and so begin while they are all 0.
        let (mut start, mut is_in) = (vec![0], vec![false; a.size()]);
        is_in[0] = true;
        let mut done = 0;
        while let Some(&state) = start.get(done) {
            for &next in after(state, 0) {
                if !std::mem::replace(&mut is_in[next as usize], true) {
                    start.push(next);
                }
            }
            done += 1;
        }
        start.sort_unstable();
        is_in.fill(false);
        let next = |subset: &Vec<u32>, seen: usize| {
            let mut union = Vec::new();
            for &next in subset.iter().flat_map(|&state| after(state, seen)) {
                if !std::mem::replace(&mut is_in[next as usize], true) {
                    union.push(next);
                }
            }
            for &next in &union {
                is_in[next as usize] = false;
            }
            union.sort_unstable();
            self.effort.spend(2 + subset.len() + union.len())?;
            if seen == 0 {
                memory.grow(8 * subset.len() as u64)?;
            }
            Ok((!union.is_empty()).then_some(union))
        };
        let output =
            |subset: &Vec<u32>| subset.iter().fold(0, |bits, &state| bits | a.output(state));
        self.explore(kept, start, next, output)
    }

    /// The set of numbers on the other tracks for which some numbers on `hidden` are in all the sets.
    pub fn exists(&self, hidden: &[Var], mut sets: Vec<Automaton>) -> Result<Automaton> {
        let mut hidden = hidden.to_vec();
        // Each variable is joined only with the sets that speak of it, and the one with the fewest neighbours goes first.
        while !hidden.is_empty() {
            let neighbours = |variable: &Var| {
                let holding = sets.iter().filter(|set| set.tracks.contains(variable));
                let mut all: Vec<Var> = holding.flat_map(|set| set.tracks.clone()).collect();
                all.sort_unstable();
                all.dedup();
                all.len()
            };
            hidden.sort_by_key(neighbours);
            let variable = hidden.remove(0);
            let (holding, others) =
                sets.into_iter().partition(|set| set.tracks.contains(&variable));
            sets = others;
            sets.push(self.project(&self.all(holding)?, &[variable])?);
        }
        self.all(sets)
    }

    /// The intersection.
    pub fn all(&self, mut sets: Vec<Automaton>) -> Result<Automaton> {
        sets.sort_by_key(|set| (set.tracks.len(), set.size()));
        let Some((first, others)) = sets.split_first() else { return self.constant(1) };
        others.iter().try_fold(first.clone(), |common, set| self.and(&common, set))
    }
}
