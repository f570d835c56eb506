//! Decides claims about a problem of a fixed number of arguments, and finds its solutions.

use std::rc::Rc;

use boyi_automata::Effort;
use boyi_automata::learn::Grid;
use boyi_core::{Error, Result, msg};
use boyi_game::Play;
use boyi_logic::{Numeration, Traits};

use crate::arena::Arena;
use crate::claim::{Claim, Refutation, Stated};
use crate::induction::Guess;
use crate::learning::{self, Learner};
use crate::oracle::Oracle;
use crate::problem::{Problem, attempted};
use crate::solution::{Kind, Solution};

/// The first box to learn from has about this many cells, and the last at most this many.
const FEWEST_CELLS: usize = 200;
const MOST_CELLS: usize = 1 << 22;
const LONGEST_SIDE: usize = 1 << 17;
/// What the comparison of a proved formula with the search of the first box may take.
const CROSS_CHECK_STEPS: u64 = 2_000_000;

pub(crate) struct Prover {
    /// The same region in each numeration that has been needed.
    arenas: Vec<Rc<Arena>>,
    oracle: Oracle,
    solutions: Vec<Rc<Solution>>,
    /// Guesses that are wrong, but only far away.
    near_misses: Vec<Rc<Solution>>,
    /// What could not be learnt, and in which numerations.
    unlearnt: Vec<(Kind, Vec<Numeration>)>,
}

/// What has become of a claim.
pub(crate) struct Decision {
    pub stated: Stated,
    pub refutation: Option<Refutation>,
    /// The claim itself where the induction was made on that, and otherwise the solution it was compared with.
    pub solution: Rc<Solution>,
    pub is_direct: bool,
}

/// One of the solutions that says enough, in one of the numerations.
fn serving(
    solutions: &[Rc<Solution>],
    kind: Kind,
    numerations: &[Numeration],
) -> Option<Rc<Solution>> {
    let serves = |it: &&Rc<Solution>| {
        (kind == Kind::Outcomes || it.kind() == kind)
            && numerations.contains(&it.arena.builder.numeration)
    };
    solutions.iter().find(serves).cloned()
}

impl Prover {
    pub fn new(problem: &Problem, effort: &Effort) -> Result<Self> {
        let arena = Arena::of_problem(problem, effort)?;
        if arena.translation.splits() && problem.play == Play::Misere {
            return Err(problem.refused(msg!("prove-split-misere")));
        }
        let oracle = Oracle::new(&arena)?;
        Ok(Self {
            arenas: vec![arena.into()],
            oracle,
            solutions: Vec::new(),
            near_misses: Vec::new(),
            unlearnt: Vec::new(),
        })
    }

    pub fn first_arena(&self) -> Rc<Arena> {
        self.arenas[0].clone()
    }

    fn effort(&self) -> Effort {
        self.arenas[0].builder.effort.clone()
    }

    fn arena(&mut self, numeration: Numeration) -> Result<Rc<Arena>> {
        if let Some(known) = self.arenas.iter().find(|it| it.builder.numeration == numeration) {
            return Ok(known.clone());
        }
        let arena = Rc::new(self.arenas[0].in_numeration(numeration)?);
        self.arenas.push(arena.clone());
        Ok(arena)
    }

    /// The numerations in which both the rule and something with these traits may be read.
    fn numerations(&self, traits: Traits) -> Result<Vec<Numeration>> {
        let own = self.arenas[0].translation.traits();
        match own.with(traits).needs.members()[..] {
            [] => Ok(own.suggests.with(Numeration::BINARY).with(Numeration::Zeckendorf).members()),
            [only] => Ok(vec![only]),
            [first, second, ..] => Err(Error::limit(msg!(
                "prove-two-numerations",
                first = first.name(),
                second = second.name()
            ))),
        }
    }

    /// A proved solution of that kind, or one that says more.
    pub fn solution(&mut self, kind: Kind) -> Result<Rc<Solution>> {
        let numerations = self.numerations(Traits::default())?;
        let any = self.solutions.iter().find(|it| kind == Kind::Outcomes || it.kind() == kind);
        any.cloned().map_or_else(|| self.learn(kind, &numerations), Ok)
    }

    /// The side of the first box.
    fn first_side(&self) -> usize {
        let is_enough =
            |&side: &usize| self.oracle.sides(side).iter().product::<usize>() >= FEWEST_CELLS;
        (1..8).map(|bits| 1 << bits).find(is_enough).unwrap_or(256)
    }

    fn grid(&mut self, side: usize, kind: Kind) -> Result<Option<Grid>> {
        let sides = self.oracle.sides(side);
        let cells = sides.iter().try_fold(1usize, |cells, &side| cells.checked_mul(side));
        let Some(cells) = cells.filter(|&cells| cells <= MOST_CELLS && side <= LONGEST_SIDE) else {
            return Ok(None);
        };
        let _memory = self.effort().budget().reserve(24 * cells as u64)?;
        self.oracle.grid(&self.arenas[0], sides, kind).map(Some)
    }

    fn learn(&mut self, kind: Kind, numerations: &[Numeration]) -> Result<Rc<Solution>> {
        let kind = if self.arenas[0].translation.splits() { Kind::Values } else { kind };
        let (effort, first, task) =
            (self.effort(), self.first_arena(), (kind, numerations.to_vec()));
        let mut learner = Learner::new(&first, kind, numerations);
        let (mut side, mut cost_before) = (self.first_side(), u64::MAX);
        let mut is_last = self.unlearnt.contains(&task);
        while !is_last {
            let allowed = effort.remaining();
            let grid = attempted(self.grid(side, kind), effort.budget())?.unwrap_or(None);
            // The next box is taken to cost as many times more as this one did.
            let cost = allowed - effort.remaining();
            let next_cost = cost.saturating_mul((cost / cost_before.max(1)).clamp(2, 16));
            is_last = next_cost > effort.remaining()
                || grid.as_ref().is_none_or(|it| !it.is_whole.contains(&false));
            // A guess that first fails beyond every box ends the search too, since no box can mend it.
            let mut prove = |guess: &Guess| {
                let arena = self.arena(guess.automaton.numeration())?;
                let fault = arena.faults(guess)?.example(&arena.translation.tracks);
                let is_near = fault
                    .as_ref()
                    .is_some_and(|codes| codes.iter().all(|it| *it < LONGEST_SIDE.into()));
                Ok((!is_near)
                    .then(|| (Rc::new(Solution::new(&arena, guess.clone())), fault.is_none())))
            };
            match learner.round(grid.as_ref(), is_last, &mut prove)? {
                Some((solution, true)) => {
                    self.solutions.push(solution.clone());
                    return Ok(solution);
                }
                Some((guess, false)) => {
                    self.near_misses.push(guess);
                    break;
                }
                None => {}
            }
            (side, cost_before) = (2 * side, cost);
        }
        self.unlearnt.push(task);
        Err(first.translation.problem.refused(msg!("prove-not-learnt")))
    }

    pub fn decide(&mut self, claim: &Claim) -> Result<Decision> {
        let (translation, effort) = (self.arenas[0].translation.clone(), self.effort());
        let stated = Stated::new(claim, &translation)?;
        let numerations = self.numerations(stated.traits())?;
        let arena = self.arena(numerations[0])?;
        arena.rule_out(&stated.hazards, &arena.scope)?;
        let truth = serving(&self.solutions, claim.kind, &numerations);
        // A losing condition says nothing of draws, nor of sums.
        let is_enough = claim.kind == Kind::Values
            || !translation.splits() && translation.endings[2].is_false();
        let mut too_large = None;
        if is_enough && truth.is_none() {
            let direct =
                effort.within(effort.remaining() / 3 * 2, || self.by_induction(&stated, &arena));
            match attempted(direct, effort.budget())? {
                Ok(Some((solution, refutation))) => {
                    return Ok(Decision { stated, refutation, solution, is_direct: true });
                }
                Ok(None) => {}
                Err(error) => too_large = Some(error),
            }
        }
        let (solution, refutation) =
            match truth.map_or_else(|| self.learn(claim.kind, &numerations), Ok) {
                Ok(truth) => (truth.clone(), stated.compare(&truth, &truth.arena.scope)?),
                Err(error) => {
                    effort.budget().check()?;
                    let near_miss = serving(&self.near_misses, claim.kind, &numerations);
                    let refuted =
                        near_miss.map(|guess| stated.compare_before_faults(&guess)).transpose()?;
                    refuted.filter(|it| it.1.is_some()).ok_or(too_large.unwrap_or(error))?
                }
            };
        Ok(Decision { stated, refutation, solution, is_direct: false })
    }

    /// The induction on the claim itself. It decides nothing if it fails only where play leaves the scope.
    fn by_induction(
        &mut self,
        stated: &Stated,
        arena: &Rc<Arena>,
    ) -> Result<Option<(Rc<Solution>, Option<Refutation>)>> {
        let (builder, own) = (&arena.builder, Rc::new(stated.guess(arena)?));
        let faults = arena.faults(&own.guess)?;
        if faults.is_empty() {
            self.cross_check(&own)?;
            self.solutions.push(own.clone());
            return Ok(Some((own, None)));
        }
        let certain = arena.set(&arena.translation.certain)?;
        let witnesses =
            builder.without(&builder.and(&faults, &certain)?, &arena.leaving(&certain)?)?;
        let Some(codes) = witnesses.example(&arena.translation.tracks) else { return Ok(None) };
        let refutation = stated.against_itself(&own, &codes)?;
        Ok(Some((own, Some(refutation))))
    }

    /// Fails if the evaluator, which shares no code with the translation, disagrees on small positions.
    fn cross_check(&mut self, solution: &Solution) -> Result<()> {
        let (effort, arena) = (self.effort(), &solution.arena);
        let grid =
            effort.within(CROSS_CHECK_STEPS, || self.grid(self.first_side(), solution.kind()));
        match attempted(grid, effort.budget())? {
            Ok(Some(grid)) if !learning::agrees(&solution.guess, &grid, arena)? => {
                Err(arena.translation.problem.refused(msg!("prove-disagrees")))
            }
            _ => Ok(()),
        }
    }
}
