//! What can be asked about a problem: all of it at once, and failing that case by case.

use boyi_automata::Effort;
use boyi_core::{Block, Budget, Error, Message, Result, msg};
use boyi_game::Outcome;
use boyi_script::Atom;
use dashu_int::UBig;

use crate::cases::{self, Stages};
use crate::claim::{Claim, Refutation};
use crate::machine::Machine;
use crate::problem::{Problem, Start, attempted};
use crate::prover::{Decision, Prover};
use crate::solution::Kind;
use crate::{explain, smt};

/// The work that one question may take by default: about two seconds.
pub const DEFAULT_STEPS: u64 = 200_000_000;

/// What has become of a claim.
pub enum Verdict {
    /// It is true on the whole scope.
    Proved,
    /// It is false.
    Refuted(Refutation),
    /// Neither has been shown.
    Open {
        /// What is beyond the method.
        error: Error,
        /// The part of the scope on which it has been proved, as Python.
        proved_where: Option<String>,
    },
}

/// A problem, with what has been proved about it. Its methods fail only if the budget does.
pub struct Inquiry {
    problem: Problem,
    effort: Effort,
    steps: u64,
    whole: Result<Prover>,
    /// The last claim that was decided, and whether that took several cases.
    last: Option<(Decision, bool)>,
}

impl Inquiry {
    /// Each question may take so many steps.
    pub fn new(problem: Problem, steps: u64, budget: &Budget) -> Result<Self> {
        let effort = Effort::new(steps, budget);
        let whole = match &problem.list {
            Some(_) => Err(problem.refused(msg!("prove-any-length"))),
            None => attempted(Prover::new(&problem, &effort), budget)?,
        };
        Ok(Self { problem, effort, steps, whole, last: None })
    }

    /// Whether the rule is within the method on the whole scope at once, and play ends there.
    pub fn has_arena(&self) -> bool {
        self.whole.is_ok()
    }

    /// Proves or refutes a claim, if it can.
    pub fn decide(&mut self, claim: &Claim) -> Result<Verdict> {
        self.effort.renew(self.steps);
        self.last = None;
        let decided = match &mut self.whole {
            Ok(prover) if prover.first_arena().scope.is_empty() => {
                return Err(Error::input(msg!("domain-empty")));
            }
            Ok(prover) => attempted(prover.decide(claim), self.effort.budget())?,
            Err(error) => Err(error.clone()),
        };
        match decided {
            Ok(decision) => Ok(self.conclude(decision, false)),
            Err(error) => self.by_cases(claim, error),
        }
    }

    fn conclude(&mut self, decision: Decision, is_a_case: bool) -> Verdict {
        let verdict = decision.refutation.clone().map_or(Verdict::Proved, Verdict::Refuted);
        self.last = Some((decision, is_a_case));
        verdict
    }

    fn by_cases(&mut self, claim: &Claim, whole_error: Error) -> Result<Verdict> {
        self.effort.renew(self.steps);
        let Stages { stages, is_whole } = cases::stages(&self.problem, &self.effort);
        let (mut proved_where, mut example) = (None, None);
        for stage in stages {
            for case in &stage.cases {
                let decided = Prover::new(case, &self.effort).and_then(|mut it| it.decide(claim));
                match attempted(decided, self.effort.budget())? {
                    Ok(decision) if decision.refutation.is_some() => {
                        return Ok(self.conclude(decision, true));
                    }
                    Ok(decision) if decision.solution.arena.scope.is_empty() => {}
                    Ok(decision) => example = Some(decision),
                    // Of a list, the case says more than that any length is too many.
                    Err(error)
                        if self.problem.list.is_some() && (is_whole || example.is_none()) =>
                    {
                        return Ok(Verdict::Open { error, proved_where });
                    }
                    Err(_) => return Ok(Verdict::Open { error: whole_error, proved_where }),
                }
            }
            proved_where = example.is_some().then_some(stage.covered);
        }
        match example {
            Some(decision) if is_whole => Ok(self.conclude(decision, true)),
            None if is_whole => Err(Error::input(msg!("domain-empty"))),
            _ => Ok(Verdict::Open { error: whole_error, proved_where }),
        }
    }

    /// The proof of the claim that has just been proved.
    pub fn explain(&self) -> Result<Vec<Block>> {
        self.effort.renew(self.steps.min(DEFAULT_STEPS));
        match &self.last {
            Some((decision, is_a_case)) if decision.refutation.is_none() => {
                explain::proof(decision, *is_a_case)
            }
            _ => Ok(Vec::new()),
        }
    }

    /// What has to hold for the claim that has just been decided, as SMT-LIB. `say` words its comments.
    pub fn obligations(&self, say: &dyn Fn(Message) -> String) -> Result<String> {
        match &self.last {
            Some((decision, false)) if decision.is_direct => smt::write(decision, say),
            _ => Err(Error::limit(msg!("smt-not-direct")).with_hint(msg!("smt-hint"))),
        }
    }

    /// An automaton that is proved to say who wins, on the whole scope, if so many steps find one.
    pub fn machine(&mut self, steps: u64) -> Result<Option<Machine>> {
        self.effort.renew(steps);
        let Ok(prover) = &mut self.whole else { return Ok(None) };
        let machine = prover.solution(Kind::Outcomes).and_then(|solution| Machine::new(&solution));
        Ok(attempted(machine, self.effort.budget())?.ok())
    }

    /// The worths of positions of the scope, from a proved solution: Grundy values, or 1 for a loss
    /// and otherwise 0. A position is given by its named arguments, and is left out if it has no worth.
    pub fn worths(&mut self, kind: Kind, positions: Vec<Vec<i64>>) -> Result<Vec<(Vec<i64>, i64)>> {
        self.effort.renew(self.steps);
        let Ok(prover) = &mut self.whole else { return Ok(Vec::new()) };
        let find = || {
            let (solution, mut worths) = (prover.solution(kind)?, Vec::new());
            let translation = &solution.arena.translation;
            let certain = solution.arena.set(&translation.certain)?;
            for position in positions {
                let mut named = position.iter();
                let atom = |start: &Start| match start {
                    Start::At(atom) => *atom,
                    Start::From(_) => Atom(named.next().copied().unwrap_or(0)),
                };
                let atoms: Vec<Atom> =
                    self.problem.arguments.iter().map(|it| &it.start).map(atom).collect();
                let codes =
                    translation.codes(&atoms).filter(|it| certain.at(&translation.tracks, it) != 0);
                let Some(codes) = codes else { continue };
                let worth = match kind {
                    Kind::Outcomes => Some((solution.outcome(&codes)? == Outcome::Loss).into()),
                    Kind::Values => {
                        solution.value(&codes)?.and_then(|it: UBig| i64::try_from(it).ok())
                    }
                };
                worths.extend(worth.map(|worth| (position, worth)));
            }
            Ok(worths)
        };
        Ok(attempted(find(), self.effort.budget())?.unwrap_or_default())
    }
}
