//! Makes the table of a game, and searches for its period.

use boyi_core::{Error, Result, msg, widened};
use boyi_game::{Outcome, Picture, Play};
use boyi_sequence::{Period, Sequence};

use crate::context::Context;
use crate::methods::{METHODS, SEARCHING};
use crate::misere_search::{Effort, Piece, effort_for};
use crate::open_game::{OpenGame, Periodic, Worth};
use crate::quotient_race::{Raced, race};
use crate::quotient_study::is_heap_game;
use crate::solver::Solver;
use crate::sum::Component;
use crate::table::{Entry, LARGEST_INDEX, Tabulation};

/// A short table still looks this far for a period.
const LEAST_LOOK: u64 = 1024;

fn no_table(open: &OpenGame) -> Error {
    let game = open.game.name();
    Error::input(match open.shape.picture {
        Picture::Bar | Picture::Cells => msg!("no-table-of-boards", game = game),
        _ if open.shape.has_labels => msg!("no-table-of-labels", game = game),
        _ => msg!("no-table", game = game),
    })
}

/// Tables of the heaps from 0 up.
impl Solver {
    /// The sequence of a game whose period can be asked for.
    pub fn sequence(&mut self, game: usize) -> Result<&mut Sequence> {
        let name = self.game(game).name();
        let heaps = self.game_mut(game).heaps();
        let sequence =
            heaps.ok_or_else(|| Error::input(msg!("no-sequence", game = name)))?.sequence();
        sequence.check_period_fits().map(|()| sequence)
    }

    /// The sequence that decides the single heaps of a game in this kind of play, if one does.
    fn deciding_sequence(&mut self, game: usize) -> Option<&mut Sequence> {
        let open = &mut self.0.games[game];
        let follows_values = self.0.play == Play::Normal || open.is_like_nim;
        Some(open.game.heaps().filter(|_| follows_values)?.sequence())
    }

    /// The sequence that a table of the game is made from, if it is made from one.
    pub fn sequence_of_table(&mut self, game: usize) -> Option<&mut Sequence> {
        let is_whole = self.0.games[game].shape.layout.is_whole();
        self.deciding_sequence(game).filter(|_| !is_whole)
    }

    /// The period of the entries of one heap, if it has been proved or the game's source proves it.
    pub fn proved_period(&mut self, game: usize) -> Result<Option<Period>> {
        if self.is_partizan() {
            let play = self.0.play;
            return self
                .game_mut(game)
                .periodic_outcomes()
                .map_or(Ok(None), |own| Ok(own.period(play, None)?.0));
        }
        match self.deciding_sequence(game) {
            Some(sequence) => Ok(sequence.proved_period()),
            None => self.periodic(game, self.0.play, |periodic| periodic.period),
        }
    }

    /// Something of the proved period of a game that is a subtraction game from some heap on.
    pub fn periodic<T>(
        &mut self,
        game: usize,
        play: Play,
        take: impl FnOnce(&Periodic) -> T,
    ) -> Result<Option<T>> {
        Ok(self.0.games[game].searched().periodic(play)?.map(take))
    }

    /// A table up to `to` of which mostly the totals are wanted.
    pub fn into_summary(mut self, game: usize, to: u64) -> Result<Tabulation> {
        let (budget, play) = (self.0.budget.clone(), self.0.play);
        if to <= LARGEST_INDEX
            && let Some(sequence) = self.sequence_of_table(game)
            && let Some(sweep) = sequence.sweep(to + 1, &budget)?
        {
            return Tabulation::of_sweep(to, sweep, play, &budget);
        }
        self.into_table(game, to, false)
    }

    /// The table of a game up to `to`. With `only_losing`, it may hold outcomes in place of values.
    pub fn into_table(mut self, game: usize, to: u64, only_losing: bool) -> Result<Tabulation> {
        if to > LARGEST_INDEX {
            return Err(Error::limit(msg!("table-too-long", most = LARGEST_INDEX)));
        }
        let (budget, play, open) = (&self.0.budget.clone(), self.0.play, &mut self.0.games[game]);
        let layout = open.shape.layout;
        let own = match open.game.tables() {
            Some(tables) => tables.table(to, play, only_losing, budget)?,
            None if layout.is_whole() => return Err(no_table(open)),
            None => None,
        };
        if let Some(table) = own {
            return Ok(table);
        }
        if play == Play::Misere && !open.is_like_nim {
            return self.table_of_outcomes(game, to);
        }
        if layout.width() == 2 {
            return Tabulation::of_each(to, 2, |pair| exact_value(open, pair), budget);
        }
        let Some(heaps) = open.game.heaps() else { return Err(no_table(open)) };
        let sequence = heaps.sequence();
        sequence.search_by_default(LEAST_LOOK, budget)?;
        sequence.cover(to + 1, budget)?;
        Ok(Tabulation::of_sequence(to, sequence.take(budget), play))
    }

    /// All positions share the effort of one search, unless the quotient of their game is found first.
    fn table_of_outcomes(&mut self, game: usize, to: u64) -> Result<Tabulation> {
        let (budget, context) = (&self.0.budget.clone(), &mut self.0);
        let corner = [(game, vec![to; context.games[game].shape.layout.width()])];
        let search = |context: &mut Context, _: &[Piece], effort: &mut Effort| {
            let first_wins = |position: &[u64]| {
                let alone = [Component { part: 0, game, at: 0, numbers: &widened(position) }];
                for method in &METHODS[..METHODS.len() - SEARCHING] {
                    if let Some(verdict) = method.verdict(context, &alone)? {
                        return Ok(verdict.outcome == Outcome::Win);
                    }
                }
                let pieces = context.pieces(&alone)?;
                context.search.first_wins(&context.games, &pieces, effort)
            };
            Tabulation::of_wins(to, corner[0].1.len(), first_wins, budget)
        };
        if !is_heap_game(context.rules(game)) {
            return search(context, &corner, &mut effort_for(&corner, budget));
        }
        if let Raced::Searched(table) =
            race(context, (game, to), |_| Ok(corner.to_vec()), false, search)?
        {
            return Ok(table);
        }
        let quotient =
            context.games[game].known.quotient.verified.clone().expect("it covers the heaps");
        let period = quotient.period().map(|it| (it.preperiod, it.period, 0));
        let is_lost = move |heap: usize| {
            usize::from(
                quotient.element(heap as u64).is_some_and(|it| quotient.monoid().is_losing(it)),
            )
        };
        let mut losses = Sequence::of_formula(is_lost, period, budget);
        losses.cover(to + 1, budget)?;
        Ok(Tabulation::of_sequence(to, losses, Play::Misere))
    }
}

/// The Grundy value of a position of a table, however long its search takes.
fn exact_value(open: &mut OpenGame, position: &[u64]) -> Result<u32> {
    let value = match open.game.grundy() {
        Some(own) => own.value(&widened(position), &open.known.budget)?,
        None => {
            open.known.values.expect(position, u64::MAX);
            open.known.values.evaluate(open.game.as_ref(), position)?.map(|value| value.0.into())
        }
    };
    let value = value.and_then(|value| u32::try_from(value).ok());
    value.ok_or_else(|| Error::limit(msg!("value-too-large", most = u32::MAX)))
}

/// The quick way to many entries of a game that has no theory, one small component at a time.
impl Solver {
    /// Whether the methods below apply to the game.
    pub fn searches_alone(&self, game: usize) -> bool {
        let open = &self.0.games[game];
        open.is_searched && (self.0.play == Play::Normal || !open.shape.splits)
    }

    /// Prepares for the components up to `corner`, in an array of at most `most` cells.
    pub fn expect(&mut self, game: usize, corner: &[u64], most: u64) {
        self.0.games[game].searched().expect(corner, self.0.play, most);
    }

    /// The entry, by search or if `is_far` perhaps by a period. `None` if a cycle can be reached: ask
    /// for [`Solver::endless_entry`] once all such components are known, and one analysis serves them all.
    #[inline]
    pub fn finite_entry(
        &mut self,
        game: usize,
        component: &[u64],
        is_far: bool,
    ) -> Result<Option<Entry>> {
        let (mut searched, play) = (self.0.games[game].searched(), self.0.play);
        let worth = match is_far {
            true => searched.finite_worth(component, play)?,
            false => searched.evaluate(component, play)?,
        };
        if worth.is_none() {
            searched.known.unfolded.vertex(searched.game, component)?;
        }
        Ok(worth.map(Worth::entry))
    }

    /// The outcome by the search that stops at the first winning move, unless that does not apply.
    pub fn pruned_entry(&mut self, game: usize, component: &[u64]) -> Result<Option<Entry>> {
        let verdict = self.0.games[game].searched().pruned_verdict(component)?;
        Ok(verdict.map(|verdict| Entry::of_outcome(verdict.outcome)))
    }

    /// The entry of a component from which a cycle can be reached.
    pub fn endless_entry(&mut self, game: usize, component: &[u64]) -> Result<Entry> {
        Ok(self.0.games[game].searched().worth(component)?.entry())
    }
}
