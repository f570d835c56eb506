//! Lets the search of a sum and the search for the quotient take turns.
//!
//! Nobody can tell beforehand which ends first, or whether the quotient ends at all. It gets about a tenth of
//! the time until the other gives up, so a sum that search can decide is hardly slowed down.

use boyi_core::{Error, ErrorKind, Result, msg};

use crate::context::Context;
use crate::misere_search::{Effort, MisereSearch, Piece, effort_for};
use crate::quotient_study::most_steps;

/// The first turn of the search: about a millisecond.
const FIRST_TURN: u64 = 1 << 14;
/// The steps that the quotient gets for one of the search, which takes a hundred times as long.
const SHARE: u64 = 10;
/// What it gets at once, if the working is wanted or a heap is large.
const HEAD_START: u64 = 4_000_000;
/// No search of sums reaches a larger heap of a game that splits.
pub(crate) const LARGE_HEAP: u64 = 1 << 12;

pub(crate) enum Raced<T> {
    Searched(T),
    /// The verified quotient of the game holds for the heaps.
    Covered,
}

impl Context {
    fn reach(&mut self, game: usize, heap: u64, steps: u64) -> Result<bool> {
        let open = &mut self.games[game];
        open.known.quotient.reach(open.game.as_mut(), heap, steps, &self.budget)
    }

    /// Gives the quotient all of its steps, after the search has failed with `error`.
    fn fall_back<T>(&mut self, game: usize, heap: u64, error: Error) -> Result<Raced<T>> {
        if error.kind() != ErrorKind::Limit || self.budget.check().is_err() {
            return Err(error);
        }
        self.search = MisereSearch::new(&self.budget);
        if self.reach(game, heap, most_steps(&self.budget))? {
            return Ok(Raced::Covered);
        }
        Err(match self.games[game].known.quotient.last_heap() {
            Some(last) => {
                let cause =
                    msg!("quotient-falls-short", cause = error.cause().clone(), heap = last);
                error.with_cause(cause)
            }
            None => error,
        })
    }
}

/// Runs `search` on heaps up to `heap`, which are `pieces`, again and again with more steps, until it ends or the
/// quotient of `game` covers them. What it has judged is kept from one turn to the next.
pub(crate) fn race<T>(
    context: &mut Context,
    (game, heap): (usize, u64),
    pieces: impl FnOnce(&mut Context) -> Result<Vec<Piece>>,
    prefers_quotient: bool,
    mut search: impl FnMut(&mut Context, &[Piece], &mut Effort) -> Result<T>,
) -> Result<Raced<T>> {
    let is_large = heap > LARGE_HEAP;
    if context.games[game].known.quotient.covers(heap)
        || ((prefers_quotient || is_large) && context.reach(game, heap, HEAD_START)?)
    {
        return Ok(Raced::Covered);
    }
    let pieces = match pieces(context) {
        Ok(pieces) => pieces,
        Err(error) => return context.fall_back(game, heap, error),
    };
    let budget = context.budget.clone();
    let (mut effort, mut turn, mut counted) = (effort_for(&pieces, &budget), FIRST_TURN, 0);
    loop {
        effort.pause_at(turn);
        match search(context, &pieces, &mut effort) {
            Ok(result) => return Ok(Raced::Searched(result)),
            Err(_) if effort.is_paused() => {}
            Err(error) => return context.fall_back(game, heap, error),
        }
        let study = &mut context.games[game].known.quotient;
        study.rival_steps += turn - counted;
        let share = study.rival_steps.saturating_mul(SHARE).min(most_steps(&budget));
        if context.reach(game, heap, share)? {
            return Ok(Raced::Covered);
        }
        (counted, turn) = (turn, turn.saturating_mul(4));
    }
}
