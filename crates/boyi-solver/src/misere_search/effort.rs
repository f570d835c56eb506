//! Counts the steps of one search.

use boyi_core::{Budget, Error, Meter, Result, msg};
use boyi_game::{Lister, Moves};

use crate::open_game::OpenGame;

/// Without a time limit, one search ends after this many steps: some twenty seconds.
pub(super) const MOST_STEPS: u64 = 200_000_000;
/// A search that has taken this many steps asks once whether it can end in time.
pub(super) const EARLY_STEPS: u64 = MOST_STEPS / 40;
/// The numbers in all moves of one component. More than these cannot all be stored.
const MOST_LISTED: usize = 1 << 25;

/// A component in machine words, after the number of its game.
pub(crate) type Piece = (usize, Vec<u64>);
/// Fails if the search is hopeless.
pub(super) type Forecast<'a> = Box<dyn FnOnce(&[OpenGame]) -> Result<()> + 'a>;

pub(crate) struct Effort<'a> {
    pub(super) meter: Meter<'a>,
    pub(super) budget: &'a Budget,
    pub(super) most: u64,
    /// The steps at which the search is broken off for now.
    pause: u64,
    pub(super) forecast: Option<Forecast<'a>>,
}

pub(crate) fn gave_up() -> Error {
    Error::limit(msg!("search-limit")).with_hint(msg!("search-limit-hint"))
}

impl<'a> Effort<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        let most = if budget.has_time_limit() { u64::MAX } else { MOST_STEPS };
        Self { meter: budget.meter(), budget, most, pause: u64::MAX, forecast: None }
    }

    pub fn is_spent(&self) -> bool {
        self.meter.steps() > self.most
    }

    /// Makes the search fail once it has taken so many steps, though it could go on.
    pub fn pause_at(&mut self, steps: u64) {
        self.pause = steps;
    }

    pub fn is_paused(&self) -> bool {
        self.meter.steps() > self.pause && !self.is_spent()
    }

    /// Counts one look at a position of so many components.
    #[inline]
    pub fn step(&mut self, components: usize) -> Result<()> {
        self.meter.add(1 + components as u64 / 32)?;
        if self.meter.steps() > self.most.min(self.pause) { Err(gave_up()) } else { Ok(()) }
    }

    #[inline]
    pub(super) fn look_ahead_if_due(&mut self, games: &[OpenGame]) -> Result<()> {
        if self.meter.steps() > EARLY_STEPS
            && let Some(forecast) = self.forecast.take()
        {
            forecast(games)?;
        }
        Ok(())
    }

    /// The moves of a component, unless they alone are too many for the search.
    pub fn list<'l>(
        &self,
        lister: &'l mut Lister,
        open: &OpenGame,
        numbers: &[u64],
    ) -> Result<&'l Moves> {
        let most = if self.most == u64::MAX { usize::MAX } else { MOST_LISTED / numbers.len() };
        let is_all = lister.list(open.game.as_ref(), numbers, most)?;
        if is_all { Ok(&lister.moves) } else { Err(gave_up()) }
    }
}
