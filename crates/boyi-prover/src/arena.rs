//! A region that holds the scope, which no move leaves, where the rule cannot fail, and where play ends.

use std::cell::RefCell;
use std::rc::Rc;

use boyi_automata::{Automaton, Builder, Decider, Effort};
use boyi_core::{Error, Result, msg};
use boyi_logic::{Formula, Numeration, Var};
use boyi_script::Hazard;

use crate::measure::{self, Measure};
use crate::problem::Problem;
use crate::slot::Missing;
use crate::translation::{Step, Translation, first_slots};

/// A seed is given up if moves still lead out of it after it has grown so often.
const MOST_GROWTHS: usize = 4;

pub(crate) struct Arena {
    pub translation: Rc<Translation>,
    pub builder: Builder,
    pub decider: RefCell<Decider>,
    /// All that the scope may hold.
    pub scope: Automaton,
    pub region: Automaton,
    /// The region is this seed, and what up to so many moves lead to.
    pub seed: (usize, usize),
    /// The moves from the region. No guard is empty.
    pub steps: Vec<Step<Automaton>>,
    pub measures: Vec<Measure>,
    /// The variable of a Grundy value.
    pub value: Var,
}

/// The arguments whose slots are too narrow.
type Widening = Vec<(usize, Missing)>;

enum Attempt {
    Done,
    Widen(Widening),
    Failed(Error),
}

impl Arena {
    /// The arena of a problem, with slots that are as wide as play needs.
    pub fn of_problem(problem: &Problem, effort: &Effort) -> Result<Self> {
        let mut slots = first_slots(problem)?;
        loop {
            let translation = Rc::new(Translation::new(problem, &slots)?);
            let needed = translation.traits().needs.members().first().copied();
            let mut arena = Self::bare(translation, needed.unwrap_or(Numeration::BINARY), effort)?;
            let widening = arena.settle()?;
            if widening.is_empty() {
                return Ok(arena);
            }
            for (argument, missing) in widening {
                slots[argument].widen(&missing);
            }
        }
    }

    /// The same sets in another numeration.
    pub fn in_numeration(&self, numeration: Numeration) -> Result<Self> {
        let mut arena = Self::bare(self.translation.clone(), numeration, &self.builder.effort)?;
        let (seed, growths) = self.seed;
        arena.region = arena.set(&self.translation.seeds[seed])?;
        for _ in 0..growths {
            arena.region = arena.builder.or(&arena.region, &arena.options_of(&arena.region)?)?;
        }
        arena.steps = arena.steps_from(&arena.region)?;
        Ok(Self { seed: self.seed, measures: self.measures.clone(), value: self.value, ..arena })
    }

    /// One that has no region yet, and all moves.
    fn bare(translation: Rc<Translation>, numeration: Numeration, effort: &Effort) -> Result<Self> {
        let builder = Builder { numeration, effort: effort.clone() };
        let scope = Decider::new(builder.clone()).set(&translation.seeds[0])?;
        let mut arena = Self {
            translation: translation.clone(),
            decider: Decider::new(builder.clone()).into(),
            builder,
            region: scope.clone(),
            scope,
            seed: (0, 0),
            steps: Vec::new(),
            measures: Vec::new(),
            value: Var::fresh(),
        };
        arena.rule_out(&translation.hazards, &arena.scope)?;
        for Step { parts, guard } in &translation.steps {
            arena.steps.push(Step { parts: parts.clone(), guard: arena.set(guard)? });
        }
        Ok(arena)
    }

    pub fn set(&self, formula: &Formula) -> Result<Automaton> {
        self.decider.borrow_mut().set(formula)
    }

    /// The same outputs over the tracks alone: the bits of all that the other variables can give.
    pub fn over_tracks(&self, automaton: &Automaton, also: &[Var]) -> Result<Automaton> {
        let is_hidden = |it: &Var| !self.translation.tracks.contains(it) && !also.contains(it);
        let hidden: Vec<Var> = automaton.tracks().iter().copied().filter(is_hidden).collect();
        self.builder.project(automaton, &hidden)
    }

    /// Fails with the first hazard that a position of the set meets.
    pub fn rule_out(&self, hazards: &[Hazard], set: &Automaton) -> Result<()> {
        for Hazard { when, error, raises } in hazards {
            let met = self.builder.and(&self.set(when)?, set)?;
            match met.example(&self.translation.tracks) {
                Some(codes) if *raises => {
                    let position = self.translation.shown(&codes)?;
                    let cause = msg!(
                        "formula-failed-at",
                        cause = error.cause().clone(),
                        position = position
                    );
                    return Err(error
                        .clone()
                        .with_cause(cause)
                        .with_hint(msg!("prove-narrow-hint")));
                }
                Some(_) => return Err(error.clone()),
                None => {}
            }
        }
        Ok(())
    }

    fn steps_from(&self, set: &Automaton) -> Result<Vec<Step<Automaton>>> {
        let mut steps = Vec::new();
        for Step { parts, guard } in &self.steps {
            steps.push(Step { parts: parts.clone(), guard: self.builder.and(guard, set)? });
        }
        steps.retain(|step| !step.guard.is_empty());
        Ok(steps)
    }

    /// The parts that one move from the set can leave.
    fn options_of(&self, set: &Automaton) -> Result<Automaton> {
        let (builder, mut options) = (&self.builder, self.builder.constant(0)?);
        for Step { parts, guard } in self.steps_from(set)? {
            for part in &parts {
                let hidden: Vec<Var> =
                    guard.tracks().iter().copied().filter(|it| !part.contains(it)).collect();
                let reached = builder.rename(
                    &builder.project(&guard, &hidden)?,
                    part,
                    &self.translation.tracks,
                )?;
                options = builder.or(&options, &reached)?;
            }
        }
        Ok(options)
    }

    /// The positions of the region from which a move leaves a part outside the set.
    pub fn leaving(&self, set: &Automaton) -> Result<Automaton> {
        let (builder, mut leaving) = (&self.builder, self.builder.constant(0)?);
        for Step { parts, guard } in &self.steps {
            for part in parts {
                let outside = builder
                    .without(guard, &builder.rename(set, &self.translation.tracks, part)?)?;
                leaving = builder.or(&leaving, &self.over_tracks(&outside, &[])?)?;
            }
        }
        Ok(leaving)
    }

    fn escapes_from(&self, set: &Automaton) -> Result<Widening> {
        let mut widening = Widening::new();
        for escape in &self.translation.escapes {
            let wanted = (escape.argument, escape.missing.clone());
            if !widening.contains(&wanted)
                && !self.builder.and(&self.set(&escape.when)?, set)?.is_empty()
            {
                widening.push(wanted);
            }
        }
        Ok(widening)
    }

    /// Finds the region, unless some slots have to be wider first.
    fn settle(&mut self) -> Result<Widening> {
        let (translation, mut tried, mut first_error) =
            (self.translation.clone(), Vec::new(), None);
        for (nth, seed) in translation.seeds.iter().enumerate() {
            let seed = self.builder.on_tracks(&self.set(seed)?, &translation.tracks)?;
            if tried.contains(&seed) {
                continue;
            }
            tried.push(seed.clone());
            match self.grow(nth, seed)? {
                Some(Attempt::Done) => return Ok(Widening::new()),
                Some(Attempt::Widen(widening)) => return Ok(widening),
                Some(Attempt::Failed(error)) => first_error = first_error.or(Some(error)),
                None => {}
            }
        }
        Err(first_error.unwrap_or_else(|| translation.problem.refused(msg!("prove-no-region"))))
    }

    /// Adds options to a seed until no move leaves it. `None` if that does not happen soon.
    fn grow(&mut self, seed: usize, mut region: Automaton) -> Result<Option<Attempt>> {
        for growths in 0..=MOST_GROWTHS {
            let widening = self.escapes_from(&region)?;
            if !widening.is_empty() {
                return Ok(Some(Attempt::Widen(widening)));
            }
            if let Err(error) = self.rule_out(&self.translation.hazards, &region) {
                return Ok(Some(Attempt::Failed(error)));
            }
            let options = self.options_of(&region)?;
            if self.builder.without(&options, &region)?.is_empty() {
                return self.close((seed, growths), region).map(Some);
            }
            region = self.builder.or(&region, &options)?;
        }
        Ok(None)
    }

    /// Takes a set that no move leaves as the region, if play in it ends.
    fn close(&mut self, seed: (usize, usize), region: Automaton) -> Result<Attempt> {
        let (translation, steps) = (self.translation.clone(), self.steps_from(&region)?);
        match measure::find(&translation, &steps, (&self.builder, self.decider.get_mut()))? {
            Ok(measures) => {
                (self.seed, self.region, self.steps, self.measures) =
                    (seed, region, steps, measures);
                Ok(Attempt::Done)
            }
            Err(open) => {
                let position =
                    translation.shown(&open.example(&translation.tracks).unwrap_or_default())?;
                let error = translation.problem.refused(msg!("prove-no-end", position = position));
                Ok(Attempt::Failed(error.with_hint(msg!("prove-narrow-hint"))))
            }
        }
    }
}
