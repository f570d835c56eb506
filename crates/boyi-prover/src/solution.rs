//! Reads worths and moves off a guess, at positions of any size.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::rc::Rc;

use boyi_automata::Automaton;
use boyi_core::Result;
use boyi_game::Outcome;
use boyi_logic::{Term, Var};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::arena::Arena;
use crate::induction::{DRAWN, Form, Guess, LOST, WON, value_bit};

/// Up to this many moves of one step are listed, to find those that are given twice. Fewer are if
/// together they would have more bits than the second.
const MOST_COMPARED: usize = 1000;
const MOST_BITS_COMPARED: usize = 1 << 19;

/// What is to be known of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Who wins.
    Outcomes,
    /// Its Grundy value.
    Values,
}

/// A guess in its arena. Those that a `Prover` keeps have passed the induction.
pub(crate) struct Solution {
    pub arena: Rc<Arena>,
    pub guess: Guess,
    judged: OnceCell<Vec<Automaton>>,
}

/// Some moves, each as the codes of the parts that it leaves.
pub(crate) struct Listed {
    pub moves: Vec<Vec<Vec<UBig>>>,
    /// How many there are in all, if that is known.
    pub count: Option<UBig>,
}

impl Solution {
    pub fn new(arena: &Rc<Arena>, guess: Guess) -> Self {
        Self { arena: arena.clone(), guess, judged: OnceCell::new() }
    }

    pub fn kind(&self) -> Kind {
        if self.guess.form == Form::Outcomes { Kind::Outcomes } else { Kind::Values }
    }

    /// The automaton whose output is the outcome.
    pub fn outcomes(&self) -> Result<Automaton> {
        let (Arena { builder, value, .. }, own) = (&*self.arena, &self.guess.automaton);
        let is_zero = match self.guess.form {
            Form::Outcomes => return Ok(own.clone()),
            Form::SmallValues => builder.map(own, |bit| bit & 1)?,
            Form::Graph => {
                let zero = self.arena.set(&Term::from(*value).equals(0))?;
                builder.project(&builder.and(own, &zero)?, &[*value])?
            }
        };
        builder.map(&is_zero, |is_zero| if is_zero != 0 { LOST } else { WON })
    }

    /// The set of positions, each with its Grundy value.
    pub fn graph(&self) -> Result<Automaton> {
        let (Arena { builder, value, .. }, own) = (&*self.arena, &self.guess.automaton);
        if self.guess.form == Form::Graph {
            return Ok(own.clone());
        }
        let mut bits = builder.constant(0)?;
        for bit in own.distinct_outputs().into_iter().filter(|&bit| bit > 0) {
            let is_it =
                self.arena.set(&Term::from(*value).equals(i64::from(bit.trailing_zeros())))?;
            bits = builder.or(&bits, &builder.map(&is_it, |is_it| is_it * bit)?)?;
        }
        builder.product(own, &bits, |own, bit| (own & bit != 0).into())
    }

    /// The Grundy value, if the guess gives one there.
    pub fn value(&self, codes: &[UBig]) -> Result<Option<UBig>> {
        let (Arena { builder, value, translation, .. }, own) =
            (&*self.arena, &self.guess.automaton);
        Ok(match self.guess.form {
            Form::Outcomes => None,
            Form::SmallValues => {
                let bit = own.at(&translation.tracks, codes);
                (bit > 0).then(|| bit.trailing_zeros().into())
            }
            Form::Graph => {
                let mut found =
                    builder.members(&[(own, 1)], (&translation.tracks, codes), &[*value], 1)?;
                found.listed.pop().and_then(|mut numbers| numbers.pop())
            }
        })
    }

    pub fn outcome(&self, codes: &[UBig]) -> Result<Outcome> {
        if self.guess.form != Form::Outcomes {
            return Ok((self.value(codes)? != Some(UBig::ZERO)).into());
        }
        Ok(match self.guess.automaton.at(&self.arena.translation.tracks, codes) {
            LOST => Outcome::Loss,
            DRAWN => Outcome::Draw,
            _ => Outcome::Win,
        })
    }

    /// For each step, its moves with what they leave the opponent.
    pub fn judged(&self) -> Result<&[Automaton]> {
        if let Some(judged) = self.judged.get() {
            return Ok(judged);
        }
        let each = self.arena.steps.iter().map(|step| self.arena.judged(step, &self.guess));
        let judged = each.collect::<Result<_>>()?;
        Ok(self.judged.get_or_init(|| judged))
    }

    /// At most `most` of the moves to a Grundy value. For outcomes that is 0, and means a loss.
    pub fn moves_to(&self, codes: &[UBig], target: &UBig, most: usize) -> Result<Listed> {
        let Arena { builder, value, translation, steps, .. } = &*self.arena;
        let bits = match self.guess.form {
            Form::Graph => 1,
            _ => i64::try_from(target).map_or(0, value_bit),
        };
        let given = [&translation.tracks[..], &[*value]].concat();
        let numbers = [codes, std::slice::from_ref(target)].concat();
        let compared = MOST_COMPARED
            .min(MOST_BITS_COMPARED / codes.iter().map(UBig::bit_len).fold(1, usize::max));
        let (mut moves, mut seen, mut counts) = (Vec::new(), HashSet::new(), Vec::new());
        for (step, judged) in steps.iter().zip(self.judged()?) {
            let sought: Vec<Var> =
                step.parts.concat().into_iter().filter(|it| !given.contains(it)).collect();
            let found = builder.members(
                &[(judged, bits)],
                (&given, &numbers),
                &sought,
                most.max(compared),
            )?;
            if !found.count.is_zero() {
                counts.push((found.count, found.listed.len(), step.parts.len()));
            }
            for changed in found.listed {
                let code = |(track, variable): (usize, &Var)| {
                    sought
                        .iter()
                        .position(|it| it == variable)
                        .map_or(&codes[track], |at| &changed[at])
                        .clone()
                };
                let parts: Vec<Vec<UBig>> =
                    step.parts.iter().map(|it| it.iter().enumerate().map(code).collect()).collect();
                let mut sorted = parts.clone();
                sorted.sort_unstable();
                if seen.insert(sorted) {
                    moves.push(parts);
                }
            }
        }
        let count = match &counts[..] {
            all if all.iter().all(|(count, listed, _)| *count == (*listed).into()) => {
                Some(moves.len().into())
            }
            [(count, _, 1)] => Some(count.clone()),
            // Among those that were not listed, one move may be counted twice.
            _ => None,
        };
        moves.truncate(most);
        Ok(Listed { moves, count })
    }
}
