//! The step of the induction: what a position is worth, if its options are worth what a guess says.
//!
//! Where play ends, a guess that agrees with that at every position of the region is the truth.

use boyi_automata::Automaton;
use boyi_core::{Result, msg};
use boyi_game::{Outcome, Play};
use boyi_logic::{Formula, Term, Var};

use crate::arena::Arena;
use crate::translation::Step;

/// Outcomes as outputs. Each is one bit, so that a union of outputs is a set of them.
pub(crate) const LOST: i64 = 1;
pub(crate) const WON: i64 = 2;
pub(crate) const DRAWN: i64 = 4;
/// A small value is the bit of that number.
pub(crate) const LARGEST_SMALL_VALUE: i64 = 62;

/// How an automaton says what positions are worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// Its output is the outcome.
    Outcomes,
    /// Its output is the bit of the Grundy value.
    SmallValues,
    /// It is the set of positions, each with its Grundy value on the track [`Arena::value`].
    Graph,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guess {
    pub form: Form,
    pub automaton: Automaton,
}

pub(crate) fn outcome_bit(outcome: Outcome) -> i64 {
    match outcome {
        Outcome::Loss => LOST,
        Outcome::Win => WON,
        Outcome::Draw => DRAWN,
    }
}

/// The bit of a small value, and 0 for any other number.
pub(crate) fn value_bit(value: i64) -> i64 {
    if (0..=LARGEST_SMALL_VALUE).contains(&value) { 1 << value } else { 0 }
}

/// The outcome of a position whose options have these outcomes.
fn outcome_of_options(options: i64, play: Play) -> i64 {
    match options {
        0 => outcome_bit(play.at_end()),
        _ if options & LOST != 0 => WON,
        _ if options & DRAWN != 0 => DRAWN,
        _ => LOST,
    }
}

/// The bit of the least value that the options lack. If that is not small, no guess has the result.
fn mex_of_options(options: i64) -> i64 {
    match value_bit(options.trailing_ones().into()) {
        0 => -1,
        bit => bit,
    }
}

fn sum_of_bits(a: i64, b: i64) -> i64 {
    if a == 0 || b == 0 { 0 } else { 1 << (a.trailing_zeros() ^ b.trailing_zeros()) }
}

impl Arena {
    /// The moves of a step, each with what the guess says of all that it leaves.
    pub fn judged(&self, step: &Step<Automaton>, guess: &Guess) -> Result<Automaton> {
        let (builder, translation) = (&self.builder, &self.translation);
        let of_part = |part: &Vec<Var>| builder.rename(&guess.automaton, &translation.tracks, part);
        let worth = match (guess.form, &step.parts[..]) {
            (_, [only]) => of_part(only)?,
            (Form::Outcomes, []) => {
                builder.constant(outcome_bit(translation.problem.play.at_end()))?
            }
            (Form::Outcomes, _) => {
                return Err(translation.problem.refused(msg!("prove-split-misere")));
            }
            (Form::SmallValues, parts) => {
                // The guard comes first, so that only parts that occur together are paired.
                let mut sum = step.guard.clone();
                for part in parts {
                    sum = builder.product(&sum, &of_part(part)?, sum_of_bits)?;
                }
                return Ok(sum);
            }
            (Form::Graph, parts) => {
                let (values, mut sets) =
                    (Vec::from_iter(parts.iter().map(|_| Var::fresh())), Vec::new());
                let sum = values.iter().fold(Term::default(), |sum, &value| sum.xor(&value.into()));
                sets.push(self.set(&sum.equals(self.value))?);
                for (part, &value) in parts.iter().zip(&values) {
                    sets.push(builder.rename(&of_part(part)?, &[self.value], &[value])?);
                }
                builder.exists(&values, sets)?
            }
        };
        builder.and(&worth, &step.guard)
    }

    /// What the guess says of the options of each position: their bits, or the set of their values.
    fn options(&self, guess: &Guess) -> Result<Automaton> {
        let mut all = self.builder.constant(0)?;
        for step in &self.steps {
            all = self
                .builder
                .or(&all, &self.over_tracks(&self.judged(step, guess)?, &[self.value])?)?;
        }
        Ok(all)
    }

    /// The outcome that `result` declares, and 0 where play goes on.
    pub fn declared(&self) -> Result<Automaton> {
        let [wins, loses, draws]: &[Formula; 3] = &self.translation.endings;
        let outcome =
            Term::choice(wins, WON, Term::choice(loses, LOST, Term::choice(draws, DRAWN, 0)));
        self.decider.borrow_mut().values(&outcome)
    }

    /// What each position is worth by what the guess says of its options.
    pub fn implied(&self, guess: &Guess) -> Result<Guess> {
        let (builder, options) = (&self.builder, self.options(guess)?);
        let automaton = match guess.form {
            Form::Outcomes => {
                builder.product(&options, &self.declared()?, |options, declared| {
                    if declared != 0 {
                        declared
                    } else {
                        outcome_of_options(options, self.translation.problem.play)
                    }
                })?
            }
            Form::SmallValues => builder.map(&options, mex_of_options)?,
            Form::Graph => {
                let (missed, smaller) = (builder.without(&self.region, &options)?, Var::fresh());
                let is_smaller = self.set(&Term::from(smaller).below(self.value))?;
                let missed_too = builder
                    .and(&builder.rename(&missed, &[self.value], &[smaller])?, &is_smaller)?;
                builder.without(&missed, &builder.project(&missed_too, &[smaller])?)?
            }
        };
        Ok(Guess { form: guess.form, automaton })
    }

    /// The positions of a set at which two automata of one form disagree.
    pub fn differing(&self, a: &Automaton, b: &Automaton, set: &Automaton) -> Result<Automaton> {
        let differ = self.builder.product(
            &self.builder.and(a, set)?,
            &self.builder.and(b, set)?,
            |a, b| (a != b).into(),
        )?;
        self.over_tracks(&differ, &[])
    }

    /// The positions of the region at which the step fails. If there is none, the guess is true.
    pub fn faults(&self, guess: &Guess) -> Result<Automaton> {
        self.differing(&guess.automaton, &self.implied(guess)?.automaton, &self.region)
    }
}
