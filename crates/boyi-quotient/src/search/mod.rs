//! Finds the quotients of the heaps up to 0, 1, 2 and so on, by the plan of Plambeck and Siegel.
//!
//! A new heap first tries every element that there is. If none fits, the monoid must grow: it is refined
//! until it gets its least failure right, reduced, and tested again. That ends only if the quotient is finite.

mod candidate;
mod failure;
mod listed;
mod mending;
mod position;
mod reduction;
mod refinement;

use boyi_core::{Budget, Reservation, Result};

use crate::bits::Bits;
use crate::effort::Effort;
use crate::monoid::{Element, IDENTITY};
use crate::period::Regularity;
use crate::quotient::Quotient;
use crate::rules::HeapRules;
use candidate::Candidate;
use failure::{Weaknesses, least_failure};
use listed::Listed;
use mending::{mended, with_free_heap};

/// The size of the quotient from some heap on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Growth {
    /// The heap with which it grew.
    pub heap: u64,
    /// The number of its elements.
    pub order: usize,
    /// How many of them are losing.
    pub losing: usize,
}

/// A search that can be taken up again.
pub struct Search {
    regularity: Option<Regularity>,
    /// The quotient of the heaps so far.
    settled: Candidate,
    weaknesses: Weaknesses,
    /// The latest guess for one more heap, while the monoid grows.
    trial: Option<Candidate>,
    listed: Listed,
    growth: Vec<Growth>,
    is_periodic: bool,
    steps: u64,
    memory: Reservation,
}

impl Search {
    /// A search with no heaps yet. Without a `regularity` it proves no period.
    pub fn new(regularity: Option<Regularity>, budget: &Budget) -> Result<Self> {
        Ok(Self {
            regularity,
            settled: Candidate::trivial(budget)?,
            weaknesses: Weaknesses::new(1, budget)?,
            trial: None,
            listed: Listed::new(budget),
            growth: Vec::new(),
            is_periodic: false,
            steps: 0,
            memory: budget.empty_reservation(),
        })
    }

    /// How many heaps, from 0, are settled.
    pub fn heaps(&self) -> u64 {
        self.settled.elements.len() as u64
    }

    /// Whether the quotient so far holds for `heap`.
    pub fn covers(&self, heap: u64) -> bool {
        self.is_periodic || heap < self.heaps()
    }

    /// The work so far, in steps of about a nanosecond that are the same on every machine.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Each heap with which the quotient has grown.
    pub fn growth(&self) -> &[Growth] {
        &self.growth
    }

    /// Frees the latest guess for the next heap, if the monoid has had to grow for it, and returns its order.
    pub fn give_up(&mut self) -> Option<usize> {
        self.trial.take().map(|trial| trial.monoid.order())
    }

    /// Goes on until the heap `to` is covered, or the steps in all pass `most_steps`. After an error too,
    /// what is settled stays so.
    pub fn advance(
        &mut self,
        rules: &mut dyn HeapRules,
        to: u64,
        most_steps: u64,
        budget: &Budget,
    ) -> Result<()> {
        let mut effort = Effort::new(most_steps.saturating_sub(self.steps), budget);
        let ended = self.add_heaps(rules, to, &mut effort);
        self.steps += effort.steps();
        self.look_for_period();
        if effort.is_spent() { Ok(()) } else { ended }
    }

    /// The quotient so far, once the checker has accepted it. At least one heap must be settled.
    pub fn verify(&self, rules: &mut dyn HeapRules, budget: &Budget) -> Result<Quotient> {
        let Candidate { monoid, elements, .. } = &self.settled;
        let effort = &mut Effort::new(u64::MAX, budget);
        Quotient::verified(monoid.clone(), elements.clone(), (rules, self.regularity), effort)
    }

    fn add_heaps(&mut self, rules: &mut dyn HeapRules, to: u64, effort: &mut Effort) -> Result<()> {
        let mut next_look = 0;
        while !self.covers(to) {
            effort.budget.report(self.heaps(), None)?;
            if self.trial.is_some() || !self.fit(rules, effort)? {
                self.grow(rules, effort)?;
            }
            if self.heaps() >= next_look {
                self.look_for_period();
                next_look = self.heaps() + self.heaps() / 64;
            }
        }
        Ok(())
    }

    fn look_for_period(&mut self) {
        let elements = &mut self.settled.elements;
        if let Some(regularity) = self.regularity
            && let Some(period) = regularity.proved(elements)
        {
            // By the theorem, the heaps beyond its bound have changed nothing.
            elements.truncate(regularity.bound(period) as usize + 1);
            self.is_periodic = true;
        }
    }

    /// Gives the next heap an element that there is, if one fits.
    fn fit(&mut self, rules: &mut dyn HeapRules, effort: &mut Effort) -> Result<bool> {
        let (settled, heap) = (&self.settled, self.settled.elements.len());
        let monoid = &settled.monoid;
        let mut options = Bits::empty(monoid.order());
        let work = rules.for_each_move(heap, &mut |after| {
            options.insert(monoid.product_of(after, &settled.elements).into());
        })?;
        effort.add(200 + work + 10 * monoid.order())?;
        let found = if options.is_empty() {
            Some(IDENTITY)
        } else {
            self.fitting_element(&settled.won_by(&options), effort)?
        };
        if let Some(element) = found {
            self.memory.make_room(&mut self.settled.elements, 1)?;
            self.settled.elements.push(element);
        }
        Ok(found.is_some())
    }

    /// The element of a next heap that has a winning move in the contexts `won`.
    fn fitting_element(&mut self, won: &Bits, effort: &mut Effort) -> Result<Option<Element>> {
        let Self { settled, weaknesses, .. } = self;
        let (monoid, heap) = (&settled.monoid, settled.elements.len());
        let mut doubtful = Vec::new();
        for element in monoid.elements() {
            let wins_alone = won.has(IDENTITY.into());
            if monoid.is_losing(element) == wins_alone
                || won.least_shared(settled.losing_with(element)).is_some()
            {
                continue;
            }
            let news = weaknesses.news(settled, element, won);
            if news.is_empty() {
                return Ok(Some(element));
            }
            doubtful.push((element, news));
        }
        for (element, news) in doubtful {
            weaknesses.add(monoid, heap, element, news)?;
            let failure = weaknesses.least_helpless(monoid, heap, effort);
            if let Ok(None) = failure {
                return Ok(Some(element));
            }
            weaknesses.remove_last();
            failure?;
        }
        Ok(None)
    }

    fn grow(&mut self, rules: &mut dyn HeapRules, effort: &mut Effort) -> Result<()> {
        let heap = self.settled.elements.len();
        self.listed.extend_to(heap, rules, effort)?;
        if self.trial.is_none() {
            self.settled.elements.push(IDENTITY);
            let first = with_free_heap(&self.settled, &self.listed, effort);
            self.settled.elements.pop();
            self.trial = Some(first?);
        }
        while let Some(trial) = &self.trial {
            match least_failure(trial, &self.listed, effort)? {
                (Some(failure), _) => {
                    self.trial = Some(mended(trial, &failure, &self.listed, effort)?)
                }
                (None, weaknesses) => {
                    self.weaknesses = weaknesses;
                    self.settled = self.trial.take().expect("it has just been tested");
                }
            }
        }
        let monoid = &self.settled.monoid;
        let losing = monoid.elements().filter(|&element| monoid.is_losing(element)).count();
        self.growth.push(Growth { heap: heap as u64, order: monoid.order(), losing });
        Ok(())
    }
}
