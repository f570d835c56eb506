//! Tables of Grundy values or outcomes.

mod array;
mod genus;
mod json;
mod plot;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use boyi_core::Budget;
use boyi_discover::{Opened, Subject};
use boyi_solver::{Entry, Kind, Tabulation};

use super::opener::Opener;
use crate::fields::{Configured, Fields};
use crate::{Domain, Error, GameOptions, Natural, Period, Standing, Winner};
pub use genus::Genus;
pub(crate) use json::TableJson;

/// What [`table`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TableRequest {
    game: String,
    domain: Domain,
    options: GameOptions,
    checkpoint: Option<PathBuf>,
    misere: bool,
    listing: Listing,
    has_totals: bool,
    genus: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Listing {
    Entries,
    Losing,
    Nothing,
}

impl TableRequest {
    /// The table of `game` in normal play, for heaps from 0 to `to` inclusive.
    pub fn new(game: &str, to: u64) -> Self {
        Self::over(game, Domain::default().to(to))
    }

    /// The table of `game` in normal play, over a domain that gives every parameter an end.
    pub fn over(game: &str, domain: Domain) -> Self {
        Self {
            game: game.to_owned(),
            domain,
            options: GameOptions::default(),
            checkpoint: None,
            misere: false,
            listing: Listing::Entries,
            has_totals: true,
            genus: false,
        }
    }

    /// Keeps the values in a file as they are computed, and starts from those that it holds.
    pub fn checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }

    /// How files that the game names are read.
    pub fn options(self, options: GameOptions) -> Self {
        Self { options, ..self }
    }

    /// Whether whoever cannot move wins. The table then holds outcomes in place of values.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Whether to add the genus of each heap, in a game of single heaps.
    pub fn genus(self, genus: bool) -> Self {
        Self { genus, ..self }
    }

    /// Asks only for the totals, which a proved period gives for a table of any length. A long
    /// table of a game that never splits a heap is then not stored, and a single entry is computed again.
    pub fn summary_only(self) -> Self {
        Self { listing: Listing::Nothing, ..self }
    }

    /// Whether the totals of the values are wanted beside the losing positions. Without them, the search of a rule
    /// may stop at the first winning move.
    pub fn totals(self, has_totals: bool) -> Self {
        Self { has_totals, ..self }
    }

    /// Asks only for the losing positions. Where they come cheaper than values, it has no values.
    pub fn losing_only(self) -> Self {
        Self { listing: Listing::Losing, ..self }
    }
}

impl Configured for TableRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let listing = match (fields.flag("summary")?, fields.flag("losing")?) {
            (true, _) => Listing::Nothing,
            (_, true) => Listing::Losing,
            _ => Listing::Entries,
        };
        Ok(Self {
            domain: self.domain.with_fields(fields)?,
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            genus: fields.flag("genus")?,
            listing,
            ..self
        })
    }
}

/// The Grundy values, the outcomes or the scores of all positions up to some size.
pub struct Table {
    game: String,
    entries: Tabulation,
    /// In a listing of a partizan game, by the number of each position.
    standings: BTreeMap<u64, Standing>,
    /// From heap 0, if they were asked for.
    genera: Vec<Genus>,
    listing: Listing,
}

/// Totals over a [`Table`] of Grundy values.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Summary {
    /// The largest value.
    pub max: u64,
    /// The first position that has it.
    pub max_at: Vec<u64>,
    /// The sum of all values.
    pub sum: Natural,
}

/// Tabulates a game.
///
/// A sequence with a proved period is stored only up to its end. Any other takes 1, 2 or 4 bytes a heap.
/// A rule file, or a table over a [`Domain`], takes 8 bytes a position, and the rule's search some more.
///
/// ```
/// let table = boyi::table(&boyi::TableRequest::new("sub:1,3,4", 13), &boyi::Budget::default())?;
/// assert_eq!(table.value(&[5]), Some(3));
/// assert_eq!(table.losing().flatten().collect::<Vec<_>>(), [0, 2, 7, 9]);
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn table(request: &TableRequest, budget: &Budget) -> Result<Table, Error> {
    if !request.genus {
        return tabulate(request, budget);
    }
    // Heap 0 shows whether the game has genera at all, before any work is done.
    genus::genera(request, 0, budget)?;
    let table = tabulate(request, budget)?;
    if !table.has_numbers() {
        return Err(boyi_core::Error::input(boyi_core::msg!("genus-needs-entries")).into());
    }
    Ok(Table { genera: genus::genera(request, table.to(), budget)?, ..table })
}

fn tabulate(request: &TableRequest, budget: &Budget) -> Result<Table, Error> {
    let (domain, listing) = (&request.domain.0, request.listing);
    let opened = Opener::new(&request.options, request.misere, None, budget).only(&request.game)?;
    let (name, needs_subject) =
        (opened.solver.game(opened.game).name(), Subject::is_needed(&opened, domain));
    let Some(to) = domain.to.filter(|_| !needs_subject) else {
        if request.checkpoint.is_some() && needs_subject {
            return Err(super::checkpoint::unavailable(&name));
        }
        let mut subject = Subject::new(opened, domain, budget)?;
        subject.only_winners = listing == Listing::Losing && !request.has_totals;
        let (entries, mut standings) = (subject.table()?, BTreeMap::new());
        if listing == Listing::Entries {
            let first = request.options.first.player();
            subject.for_each_standing(&entries, |index, it| {
                drop(standings.insert(index, Standing::new(it, first)))
            })?;
        }
        return Ok(Table { game: name, entries, standings, genera: Vec::new(), listing });
    };
    let Opened { mut solver, game, .. } = opened;
    // Whoever reads a listing has to hold it, so one beyond the memory limit is refused, at a byte an entry.
    if listing == Listing::Entries {
        budget.reserve(
            to.saturating_add(1).saturating_pow(solver.game(game).shape().layout.width() as u32),
        )?;
    }
    if let Some(path) = &request.checkpoint {
        super::checkpoint::attach(path, &mut solver, game, budget)?;
    }
    let entries = match listing {
        Listing::Nothing => solver.into_summary(game, to),
        _ => solver.into_table(game, to, listing == Listing::Losing),
    }?;
    if listing == Listing::Losing {
        budget.reserve(entries.losing_count())?;
    }
    Ok(Table { game: name, entries, standings: BTreeMap::new(), genera: Vec::new(), listing })
}

impl Table {
    pub(crate) fn over_domain(game: &str, entries: Tabulation) -> Self {
        Self {
            game: game.to_owned(),
            entries,
            standings: BTreeMap::new(),
            genera: Vec::new(),
            listing: Listing::Entries,
        }
    }

    /// The largest number of any position.
    pub fn to(&self) -> u64 {
        self.entries.to()
    }

    /// How many numbers make a position; if that varies, the most.
    pub fn dimensions(&self) -> usize {
        self.entries.region.widest().len()
    }

    /// The names of the parameters. The last stands for a list if there are no [`ranges`](Self::ranges).
    pub fn names(&self) -> Vec<String> {
        self.entries.names()
    }

    /// The numbers of each parameter. `None` if a position has a list or a string, or is listed.
    pub fn ranges(&self) -> Option<Vec<RangeInclusive<u64>>> {
        self.entries.ranges().map(<[_]>::to_vec)
    }

    /// Every position, by length and then as in a dictionary.
    pub fn positions(&self) -> impl Iterator<Item = Vec<u64>> {
        self.entries.positions()
    }

    fn kind(&self) -> Kind {
        self.entries.kind()
    }

    #[inline]
    fn entry(&self, position: &[u64]) -> Option<Entry> {
        self.entries.get(position)
    }

    /// The Grundy value of a position. `None` outside the table, and in a table of outcomes or scores.
    #[inline]
    pub fn value(&self, position: &[u64]) -> Option<u64> {
        self.entry(position)
            .filter(|entry| entry.kind == Kind::Values)
            .map(|entry| entry.number as u64)
    }

    /// The mover's best lead. `None` outside the table, and in a game without scores.
    pub fn score(&self, position: &[u64]) -> Option<i64> {
        self.entry(position).filter(|entry| entry.kind == Kind::Scores).map(|entry| entry.number)
    }

    /// Who wins a position. `None` outside the table.
    #[inline]
    pub fn winner(&self, position: &[u64]) -> Option<Winner> {
        self.entry(position).map(|entry| Winner::new(entry.outcome()))
    }

    /// Who wins a position of a partizan game whoever starts, and its value. `None` outside the table, in
    /// an impartial game, and where only totals or losing positions were asked for.
    pub fn standing(&self, position: &[u64]) -> Option<&Standing> {
        self.standings.get(&self.entries.region.index(position)?)
    }

    /// Whether its positions have [standings](Self::standing).
    #[doc(hidden)]
    pub fn has_standings(&self) -> bool {
        !self.standings.is_empty()
    }

    /// The positions that the player to move loses, in order.
    pub fn losing(&self) -> impl Iterator<Item = Vec<u64>> {
        self.entries.losing()
    }

    /// The number of losing positions.
    pub fn losing_count(&self) -> u64 {
        self.entries.losing_count()
    }

    /// The totals, in one pass over what is stored. `None` in a table of outcomes or scores.
    pub fn summary(&self) -> Option<Summary> {
        let boyi_solver::Summary { max, max_at, sum } = self.entries.summary()?;
        Some(Summary { max, max_at, sum: Natural(sum) })
    }

    /// The period of the values, if one was found. It may rest on heaps beyond a short table.
    pub fn period(&self) -> Option<Period> {
        self.entries.period.map(Period::new)
    }

    /// A position as the words that [`solve`](crate::solve) reads. The numbers of a position stand for
    /// letters in a table of strings, and for its place among [listed positions](Domain::positions).
    ///
    /// # Panics
    /// If the position is not one of the table.
    pub fn words(&self, position: &[u64]) -> Vec<String> {
        self.entries.parameters.words(position)
    }

    /// The names in the order of the [words](Self::words).
    #[doc(hidden)]
    pub fn written_names(&self) -> Vec<String> {
        self.entries.parameters.written_names()
    }

    /// Whether the numbers of a position are those that the user sees.
    #[doc(hidden)]
    pub fn has_numbers(&self) -> bool {
        self.entries.parameters.are_numbers()
    }

    /// Which of the [words](Self::words) is made of the alphabet, if one is.
    #[doc(hidden)]
    pub fn string_at(&self) -> Option<usize> {
        self.entries.parameters.letters().map(|_| self.entries.parameters.list_at())
    }

    /// How many numbers stand before the list, if its order never matters and some list is out of order.
    #[doc(hidden)]
    pub fn unordered_from(&self) -> Option<usize> {
        let parameters = &self.entries.parameters;
        let (first, mut folds) = (parameters.list.as_ref().map(|_| parameters.names.len())?, false);
        for position in self.positions() {
            let mut sorted = position.clone();
            sorted[first..].sort_unstable();
            folds |= sorted != position;
            if self.entry(&sorted) != self.entry(&position) {
                return None;
            }
        }
        folds.then_some(first)
    }

    /// Whether the table is a built-in game's own, from heap 0.
    #[doc(hidden)]
    pub fn is_of_heaps(&self) -> bool {
        self.entries.is_of_heaps()
    }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Table").field("to", &self.to()).finish_non_exhaustive()
    }
}
