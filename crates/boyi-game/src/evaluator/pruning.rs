//! The lead of the player to move, without a look at the moves that cannot change it.
//!
//! Each pass asks whether the lead is at least some goal, and stops at the first move that reaches
//! it. What a pass learns is stored as bounds, and the passes halve the bounds of the root
//! (memory-enhanced tests, as in MTD). For a winner, that is one pass.

use std::marker::PhantomData;

use boyi_core::{Budget, Error, Reservation, Result};

use super::bounds::{Bounds, Leads};
use super::search::{LISTING_STEPS, most_steps, out_of_steps};
use super::stack::Stack;
use super::store::Store;
use super::value::Mark;
use crate::lister::{Lister, located};
use crate::outcome::{Outcome, Player};
use crate::ruleset::Ruleset;
use crate::shape::Layout;
use crate::source::{LONGEST_PLAY, Source, Underway, Watch, play_too_long};

/// Foresight takes every move to be searched, so it ends this search only from this round on.
const PATIENT_ROUNDS: u32 = 2;

/// A position whose options are being tested.
struct Open {
    /// The height of the stack when it is on top.
    height: usize,
    before: Bounds,
    /// No move so far gives more.
    best: i64,
}

/// What a position on the stack is asked: whether its lead is at least `goal`. The move to it has
/// scored `points`.
#[derive(Clone, Copy)]
struct Question {
    goal: i64,
    points: i64,
}

/// Bounds on the leads of one game's components, which must not split.
pub struct Pruning<L: Leads> {
    /// The outcome of a position that has no move and no result.
    at_end: Outcome,
    store: Store<L::Cell>,
    stack: Stack,
    path: Vec<Open>,
    lister: Lister,
    current: Vec<u64>,
    steps: u64,
    listed: u64,
    memory: Reservation,
    budget: Budget,
    leads: PhantomData<L>,
}

/// One question from outside.
struct Inquiry<'a> {
    rules: &'a dyn Ruleset,
    layout: Layout,
    source: &'a dyn Source,
    root: &'a [u64],
    last_step: u64,
    /// The work at which it gives up, if it is only a try.
    last_work: Option<u64>,
    watch: Watch,
    objection: Option<Error>,
}

impl<L: Leads> Pruning<L> {
    /// A search that knows nothing yet.
    pub fn new(at_end: Outcome, budget: &Budget) -> Self {
        Self {
            at_end,
            store: Store::new(budget),
            stack: Stack::with_notes(2, budget),
            path: Vec::new(),
            lister: Lister::new(budget),
            current: Vec::new(),
            steps: 0,
            listed: 0,
            memory: budget.empty_reservation(),
            budget: budget.clone(),
            leads: PhantomData,
        }
    }

    /// The work so far, without that of the rules, in units of about four nanoseconds.
    pub fn work(&self) -> u64 {
        2 * self.steps + 25 * self.listed
    }

    /// Keeps the positions up to `corner` in an array, if that takes at most `most` cells.
    pub fn expect(&mut self, corner: &[u64], most: u64) {
        self.store.expect(corner, most);
    }

    /// The lead at a component of a program's rules. `None` if it meets a cycle or a score that
    /// is too large, or takes more than `most_work`.
    pub fn lead(
        &mut self,
        rules: &dyn Ruleset,
        root: &[u64],
        most_work: Option<u64>,
    ) -> Result<Option<i64>> {
        let Some(source) = rules.source() else { return Ok(None) };
        let mut inquiry = Inquiry {
            rules,
            layout: rules.shape().layout,
            source,
            root,
            last_step: self.steps.saturating_add(most_steps(&self.budget)),
            last_work: most_work.map(|most| self.work() + source.work() + most),
            watch: Watch::new(source),
            objection: None,
        };
        loop {
            let Bounds { least, most } = L::bounds(self.store.get(root));
            if least == most {
                return Ok(Some(least).filter(|&lead| L::is_true_lead(lead)));
            }
            let passed = self.pass(&mut inquiry, (least + most).div_euclid(2) + 1);
            self.unwind()?;
            if passed?.is_none() {
                return Ok(None);
            }
        }
    }

    /// Takes back the marks of the positions that were entered and not finished.
    fn unwind(&mut self) -> Result<()> {
        while let Some(open) = self.path.pop() {
            self.stack.truncate(open.height);
            self.store.set(self.stack.top().unwrap_or_default(), L::cell(open.before))?;
        }
        self.stack.truncate(0);
        Ok(())
    }

    /// Moves a bound of the root to the right side of `goal`.
    fn pass(&mut self, inquiry: &mut Inquiry, goal: i64) -> Result<Option<()>> {
        self.stack.push_noted(inquiry.root, &[goal as u64, 0])?;
        while let Some(top) = self.stack.top() {
            let notes = self.stack.notes();
            let asked = Question { goal: notes[0] as i64, points: notes[1] as i64 };
            if let Some(open) = self.path.pop_if(|open| open.height == self.stack.height()) {
                let most = open.best.min(open.before.most);
                self.store.set(top, L::cell(Bounds { most, ..open.before }))?;
            }
            let cell = self.store.get(top);
            let bounds = L::bounds(cell);
            if cell == Mark::Open.cell() {
                return Ok(None);
            } else if bounds.least >= asked.goal || bounds.most < asked.goal {
                if self.answer(asked, bounds)?.is_none() {
                    return Ok(None);
                }
                continue;
            }
            self.current.clear();
            self.current.extend_from_slice(top);
            let entered = self.enter(inquiry, asked.goal, bounds);
            let entered = entered.map_err(|error| located(inquiry.rules, error, &self.current))?;
            if entered.is_none() || !self.may_go_on(inquiry)? {
                return Ok(None);
            }
        }
        Ok(Some(()))
    }

    /// Tells the position before the one on top how its move has turned out.
    fn answer(&mut self, asked: Question, theirs: Bounds) -> Result<Option<()>> {
        self.stack.pop();
        let Some(open) = self.path.last_mut() else { return Ok(Some(())) };
        let Some(ours) = L::after(asked.points, theirs) else { return Ok(None) };
        if theirs.least >= asked.goal {
            open.best = open.best.max(ours.most);
        } else if let Some(open) = self.path.pop() {
            self.stack.truncate(open.height);
            let bounds = Bounds { least: ours.least, ..open.before };
            self.store.set(self.stack.top().unwrap_or_default(), L::cell(bounds))?;
        }
        Ok(Some(()))
    }

    /// Lists the moves of the current position. It settles the goal, or stacks the options that might.
    fn enter(&mut self, inquiry: &Inquiry, goal: i64, before: Bounds) -> Result<Option<()>> {
        let most = usize::try_from(inquiry.last_step.saturating_sub(self.steps));
        let (rules, most) = ((inquiry.rules, inquiry.layout), most.unwrap_or(usize::MAX));
        let is_all = self.lister.list_raw(rules, &self.current, Player::Left, most)?;
        let (moves, height) = (&self.lister.moves, self.stack.height());
        self.steps += LISTING_STEPS + moves.len() as u64;
        self.listed += 1;
        if !is_all || self.steps > inquiry.last_step {
            return Err(out_of_steps());
        }
        if moves.is_empty() {
            let lead = moves.result().unwrap_or(self.at_end).sign();
            let exact = Bounds { least: lead, most: lead };
            return self.store.set(&self.current, L::cell(exact)).map(Some);
        }
        let mut best = i64::MIN;
        for (nth, after) in moves.iter().enumerate() {
            let points = moves.points(nth);
            let Some(ours) = L::after(points, L::bounds(self.store.get(after))) else {
                return Ok(None);
            };
            if ours.least >= goal {
                self.stack.truncate(height);
                let bounds = Bounds { least: ours.least, ..before };
                return self.store.set(&self.current, L::cell(bounds)).map(Some);
            } else if ours.most < goal {
                best = best.max(ours.most);
            } else {
                // The move reaches the goal unless the opponent's lead is at least this.
                self.stack.push_noted(after, &[(points - goal + 1) as u64, points as u64])?;
            }
        }
        if self.path.len() as u64 >= LONGEST_PLAY {
            return Err(play_too_long());
        }
        self.stack.sort_above(height)?;
        self.memory.make_room(&mut self.path, 1)?;
        self.path.push(Open { height, before, best });
        self.store.set(&self.current, Mark::Open.cell()).map(Some)
    }

    /// Looks at the budget, the allowance and foresight after a listing.
    fn may_go_on(&mut self, inquiry: &mut Inquiry) -> Result<bool> {
        let Inquiry { source, root, .. } = *inquiry;
        if self.listed.is_multiple_of(256) {
            self.budget.report(self.listed, None)?;
        }
        if let Some(last) = inquiry.last_work {
            return Ok(self.work() + source.work() < last);
        }
        let Some(round) = inquiry.watch.tick(source, self.lister.moves.len()) else {
            return Ok(true);
        };
        if inquiry.objection.is_none() {
            let is_known = |it: &[u64]| self.store.get(it) > Mark::Open.cell();
            let search = Underway {
                root,
                current: &self.current,
                depth: self.path.len() as u64,
                is_known: &is_known,
                most_moves: most_steps(&self.budget),
                bytes_per_position: self.store.bytes_near(root),
                round,
            };
            inquiry.objection = source.foresee(&search).err();
        }
        self.budget.check()?;
        inquiry.objection.take_if(|_| round >= PATIENT_ROUNDS).map_or(Ok(true), Err)
    }
}
