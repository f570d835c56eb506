//! A formula that is claimed of a game, and the ways to show it false.

use std::rc::Rc;

use boyi_automata::Automaton;
use boyi_core::{Error, Message, Result, abridged, msg};
use boyi_game::Outcome;
use boyi_logic::{Formula, Term, Traits, Var};
use boyi_script::{Atom, Hazard, Translated};
use dashu_int::{IBig, UBig};

use crate::arena::Arena;
use crate::induction::{Form, Guess, LARGEST_SMALL_VALUE, LOST, WON, value_bit};
use crate::measure;
use crate::solution::{Kind, Solution};
use crate::translation::Translation;

/// That the mover loses just where a formula is true, or that it is the Grundy value.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Which of the two.
    pub kind: Kind,
    /// The formula, over the named arguments.
    pub formula: boyi_script::Formula,
    /// As it was typed.
    pub text: String,
}

/// A position of the scope at which, or at an option of which, a claim is wrong.
#[derive(Clone, Debug)]
pub struct Refutation {
    /// The named arguments.
    pub witness: Vec<UBig>,
    /// Why.
    pub reason: Message,
}

pub(crate) enum Statement {
    LostIf(Formula),
    Value(Term),
}

/// A claim in logic. That has a value everywhere, and is the formula's where no hazard is met.
pub(crate) struct Stated {
    pub claim: Claim,
    pub statement: Statement,
    pub hazards: Vec<Hazard>,
}

impl Refutation {
    /// A losing condition is wrong at a position that has this outcome.
    pub fn of_outcome(witness: Vec<UBig>, actual: Outcome) -> Self {
        let (claimed, actual) = match actual {
            Outcome::Loss => (msg!("claim-not-lost"), msg!("claim-lost")),
            Outcome::Win => (msg!("claim-lost"), msg!("claim-won")),
            Outcome::Draw => (msg!("claim-lost"), msg!("claim-drawn")),
        };
        Self { witness, reason: msg!("check-differs", claimed = claimed, actual = actual) }
    }

    /// A formula gives one number at a position, whose Grundy value is another.
    pub fn of_value(witness: Vec<UBig>, claimed: &str, actual: &UBig) -> Self {
        Self {
            witness,
            reason: msg!("check-differs", claimed = abridged(claimed), actual = actual),
        }
    }
}

impl Stated {
    pub fn new(claim: &Claim, translation: &Translation) -> Result<Self> {
        let (script, named) = (&mut *translation.problem.script.borrow_mut(), translation.named());
        let (statement, hazards) = if claim.kind == Kind::Outcomes {
            let Translated { value, hazards } =
                script.translate_truth(claim.formula, &named, false)?;
            (Statement::LostIf(value), hazards)
        } else {
            let Translated { value, hazards } = script.translate_number(claim.formula, &named)?;
            (Statement::Value(value), hazards)
        };
        Ok(Self { claim: claim.clone(), statement, hazards })
    }

    pub fn traits(&self) -> Traits {
        let own = match &self.statement {
            Statement::LostIf(formula) => formula.traits(),
            Statement::Value(term) => term.traits(),
        };
        self.hazards.iter().fold(own, |traits, hazard| traits.with(hazard.when.traits()))
    }

    /// The claim as a guess about the whole region. It takes what is not lost to be won.
    pub fn guess(&self, arena: &Rc<Arena>) -> Result<Solution> {
        let (builder, decider) = (&arena.builder, &mut *arena.decider.borrow_mut());
        let (form, automaton) = match &self.statement {
            Statement::LostIf(formula) => {
                (Form::Outcomes, decider.values(&Term::choice(formula, LOST, WON))?)
            }
            Statement::Value(term) => {
                let values = term.is_finite().then(|| decider.values(term)).transpose()?;
                match values
                    .filter(|it| it.outputs().iter().all(|&value| value <= LARGEST_SMALL_VALUE))
                {
                    Some(values) => (Form::SmallValues, builder.map(&values, value_bit)?),
                    None => (Form::Graph, decider.set(&term.equals(arena.value))?),
                }
            }
        };
        Ok(Solution::new(arena, Guess { form, automaton }))
    }

    /// The named arguments of a position, and the formula's value there as the evaluator writes it.
    fn evaluated(&self, translation: &Translation, codes: &[UBig]) -> Result<(Vec<UBig>, String)> {
        let each = translation.problem.arguments.iter().zip(translation.position(codes)?);
        let named: Vec<Atom> = each.filter(|it| it.0.is_named).map(|it| it.1).collect();
        let script = &mut *translation.problem.script.borrow_mut();
        let value = script.evaluate(self.claim.formula, &named)?;
        let natural =
            |&atom: &Atom| script.as_integer(atom).and_then(|it: IBig| it.try_into().ok());
        let witness =
            named.iter().map(|atom| natural(atom).expect("the scope holds natural numbers"));
        Ok((witness.collect(), abridged(&script.repr(value))))
    }

    /// Holds the claim against worths that are proved on a part of the scope, in all that part.
    pub fn compare(&self, truth: &Solution, part: &Automaton) -> Result<Option<Refutation>> {
        let (arena, own) = (&truth.arena, self.guess(&truth.arena)?);
        let lost = |it: &Solution| arena.builder.map(&it.outcomes()?, |outcome| outcome & LOST);
        let (claimed, actual) = match self.claim.kind {
            Kind::Outcomes => (lost(&own)?, lost(truth)?),
            _ if own.guess.form == truth.guess.form => {
                (own.guess.automaton, truth.guess.automaton.clone())
            }
            _ => (own.graph()?, truth.graph()?),
        };
        let wrong = arena.differing(&claimed, &actual, part)?;
        if wrong.is_empty() {
            return Ok(None);
        }
        let translation = &arena.translation;
        let witness = arena
            .builder
            .and(&wrong, &arena.set(&translation.certain)?)?
            .example(&translation.tracks);
        let codes = witness.ok_or_else(|| Error::limit(msg!("prove-filter-beyond")))?;
        self.against_truth(truth, &codes).map(Some)
    }

    /// The same with a guess that has faults. The induction still holds up to the lowest of them, so
    /// there the worths that the guess implies are true.
    pub fn compare_before_faults(
        &self,
        near_miss: &Solution,
    ) -> Result<(Rc<Solution>, Option<Refutation>)> {
        let (arena, guess) = (&near_miss.arena, &near_miss.guess);
        let (builder, tracks) = (&arena.builder, &arena.translation.tracks);
        let lower: Vec<Var> = tracks.iter().map(|_| Var::fresh()).collect();
        let faults = builder.rename(&arena.faults(guess)?, tracks, &lower)?;
        let is_lower = arena.set(&measure::falls(&arena.measures, &arena.translation, &lower))?;
        let mut part =
            builder.without(&arena.scope, &builder.exists(&lower, vec![faults, is_lower])?)?;
        let implied = arena.implied(guess)?;
        if implied.form == Form::SmallValues {
            // A value that is not small is not known.
            part = builder.and(&part, &builder.map(&implied.automaton, |bit| (bit > 0).into())?)?;
        }
        let truth = Rc::new(Solution::new(arena, implied));
        Ok((truth.clone(), self.compare(&truth, &part)?))
    }

    /// Refutes the claim at a position whose worth has been proved.
    fn against_truth(&self, truth: &Solution, codes: &[UBig]) -> Result<Refutation> {
        let (witness, claimed) = self.evaluated(&truth.arena.translation, codes)?;
        Ok(match truth.value(codes)?.filter(|_| self.claim.kind == Kind::Values) {
            Some(value) => Refutation::of_value(witness, &claimed, &value),
            None => Refutation::of_outcome(witness, truth.outcome(codes)?),
        })
    }

    /// Refutes the claim at a position where it disagrees with what it says of the options.
    pub fn against_itself(&self, own: &Solution, codes: &[UBig]) -> Result<Refutation> {
        let (arena, translation) = (&own.arena, &own.arena.translation);
        let (witness, claimed) = self.evaluated(translation, codes)?;
        let implied = Solution::new(arena, arena.implied(&own.guess)?);
        let mut has_move = false;
        for step in &arena.steps {
            has_move |= arena.over_tracks(&step.guard, &[])?.at(&translation.tracks, codes) != 0;
        }
        let reason = match (self.claim.kind, implied.outcome(codes)?) {
            (Kind::Values, _) => {
                let mex = implied.value(codes)?.unwrap_or((LARGEST_SMALL_VALUE as u64 + 1).into());
                msg!("refuted-mex", claimed = claimed, mex = mex)
            }
            (_, Outcome::Loss) if has_move => msg!("refuted-no-reply"),
            (_, Outcome::Loss) => msg!("refuted-over-lost"),
            _ => match own
                .moves_to(codes, &UBig::ZERO, 1)?
                .moves
                .first()
                .and_then(|parts| parts.first())
            {
                Some(option) => msg!("refuted-lost-twice", option = translation.shown(option)?),
                None => msg!("refuted-over-won"),
            },
        };
        Ok(Refutation { witness, reason })
    }
}
