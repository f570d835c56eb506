//! The search for the quotient of one game, and the latest quotient that has been verified.

use std::rc::Rc;

use boyi_core::{Budget, Error, ErrorKind, Result};
use boyi_quotient::{Growth, Presentation, Quotient, Search};

use super::heap_game::{regularity, rules_of};
use crate::game::Game;

/// Without a time limit, the search ends after this many steps: a second or two.
const DEFAULT_STEPS: u64 = 1_200_000_000;

pub(crate) fn most_steps(budget: &Budget) -> u64 {
    if budget.has_time_limit() { u64::MAX } else { DEFAULT_STEPS }
}

#[derive(Default)]
pub(crate) struct Study {
    search: Option<Search>,
    pub verified: Option<Quotient>,
    presentation: Option<Rc<Presentation>>,
    /// Whether the search has failed, so that it is no use asking again.
    has_failed: bool,
    /// The steps of the searches of sums that it has run beside.
    pub rival_steps: u64,
}

impl Study {
    pub fn covers(&self, heap: u64) -> bool {
        self.verified.as_ref().is_some_and(|it| it.period().is_some() || heap <= it.last_heap())
    }

    /// The last heap that the search has settled, if there is one.
    pub fn last_heap(&self) -> Option<u64> {
        self.search.as_ref()?.heaps().checked_sub(1)
    }

    /// The names of the elements of the verified quotient.
    pub fn presentation(&mut self) -> Rc<Presentation> {
        let quotient = self.verified.as_ref().expect("one has been verified");
        self.presentation.get_or_insert_with(|| Presentation::new(quotient).into()).clone()
    }

    fn advance(&mut self, game: &mut dyn Game, to: u64, steps: u64, budget: &Budget) -> Result<()> {
        let search = match &mut self.search {
            Some(search) => search,
            none => none.insert(Search::new(regularity(game)?, budget)?),
        };
        search.advance(rules_of(game, budget)?.as_mut(), to, steps, budget)
    }

    /// Whether a verified quotient holds for `heap`, after at most so many steps in all.
    pub fn reach(
        &mut self,
        game: &mut dyn Game,
        heap: u64,
        steps: u64,
        budget: &Budget,
    ) -> Result<bool> {
        if self.covers(heap) || self.has_failed {
            return Ok(self.covers(heap));
        }
        match self.try_to_reach(game, heap, steps, budget) {
            // A rule need not be defined on every small heap, nor move downwards. Then it has no quotient.
            Err(error) if error.kind() != ErrorKind::Interrupted => {
                *self =
                    Self { verified: self.verified.take(), has_failed: true, ..Self::default() };
                budget.check().map(|()| false)
            }
            reached => reached,
        }
    }

    fn try_to_reach(
        &mut self,
        game: &mut dyn Game,
        heap: u64,
        steps: u64,
        budget: &Budget,
    ) -> Result<bool> {
        self.advance(game, heap, steps, budget)?;
        let search = self.search.as_mut().expect("it has just advanced");
        if !search.covers(heap) {
            // The search of the sum goes on, and may need the memory.
            search.give_up();
            return Ok(false);
        }
        let mut rules = rules_of(game, budget)?;
        // Going a little further keeps a run of rising heaps from verifying each.
        let (further, spare) = (heap.saturating_add(heap / 4), search.steps() + search.steps() / 2);
        search.advance(rules.as_mut(), further, spare, budget)?;
        self.verified = Some(search.verify(rules.as_mut(), budget)?);
        self.presentation = None;
        Ok(true)
    }
}

/// What the search for a quotient has found.
pub struct QuotientFindings {
    /// The last quotient that it reached, verified.
    pub quotient: Quotient,
    /// The heaps with which that grew.
    pub growth: Vec<Growth>,
    /// The order of the last guess for the next heap, if the monoid had to grow for it.
    pub trial_order: Option<usize>,
    /// The limit of time, memory or size that it met, unless it was the default one on work.
    pub limit: Option<Error>,
}

impl QuotientFindings {
    pub(crate) fn seek(game: &mut dyn Game, to: u64, budget: &Budget) -> Result<Self> {
        let mut study = Study::default();
        let limit = match study.advance(game, to, most_steps(budget), budget) {
            Err(error) if error.kind() == ErrorKind::Limit && study.last_heap().is_some() => {
                Some(error)
            }
            ended => ended.map(|()| None)?,
        };
        let mut search = study.search.expect("it has settled a heap");
        let trial_order = search.give_up();
        // The checker needs less time than the search, whose time may be up.
        let budget = &budget.without_time_limit();
        let quotient = search.verify(rules_of(game, budget)?.as_mut(), budget)?;
        Ok(Self { quotient, growth: search.growth().to_vec(), trial_order, limit })
    }
}
