//! A formula that is claimed of a game, and the ways to show it false.

use std::rc::Rc;

use boyi_core::{Message, Result, abridged, msg};
use boyi_game::Outcome;
use boyi_logic::{Formula, Term, Traits};
use boyi_script::{Atom, Hazard, Translated};
use dashu_int::{IBig, UBig};

use crate::arena::Arena;
use crate::induction::{Form, Guess, LARGEST_SMALL_VALUE, LOST, WON, value_bit};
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

pub(crate) fn outcome_name(outcome: Outcome) -> Message {
    match outcome {
        Outcome::Loss => msg!("claim-lost"),
        Outcome::Win => msg!("claim-won"),
        Outcome::Draw => msg!("claim-drawn"),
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

    /// Refutes the claim at a position whose worth has been proved.
    pub fn against_truth(&self, truth: &Solution, codes: &[UBig]) -> Result<Refutation> {
        let (witness, claimed) = self.evaluated(&truth.arena.translation, codes)?;
        let reason = match (self.claim.kind, truth.value(codes)?, truth.outcome(codes)?) {
            (Kind::Values, Some(value), _) => {
                msg!("check-differs", claimed = claimed, actual = value)
            }
            (.., Outcome::Loss) => {
                msg!("check-differs", claimed = msg!("claim-not-lost"), actual = msg!("claim-lost"))
            }
            (.., outcome) => {
                msg!("check-differs", claimed = msg!("claim-lost"), actual = outcome_name(outcome))
            }
        };
        Ok(Refutation { witness, reason })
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
