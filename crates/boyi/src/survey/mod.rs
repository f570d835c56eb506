//! Surveys: the search for a period, over a whole family of games and on every core.

mod family;
mod file;
mod record;
mod row;

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use boyi_core::{Budget, Origin, Word, abridged, msg};

use crate::fields::{Configured, Fields};
use crate::input::Words;
use crate::{Error, Input};
pub use file::SurveyFile;
pub use record::{Record, SurveyedQuotient};
pub use row::{RareValues, SurveyRow};

/// What [`survey`] is asked.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct SurveyRequest {
    words: Vec<Word>,
    arguments: usize,
    limit: Option<u64>,
    misere: bool,
    file: Option<(PathBuf, bool)>,
}

impl SurveyRequest {
    /// A survey of games of single heaps. In a code, `?` stands for every octal digit.
    pub fn new(games: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        games.into_iter().fold(Self::default(), |request, game| request.plus(game.as_ref()))
    }

    /// Adds a game or a family.
    pub fn plus(mut self, game: &str) -> Self {
        self.arguments += 1;
        self.words.push(Word::new(game, Origin::Argument(self.arguments)));
        self
    }

    /// Adds those of a list, which has one a line. `#` opens a comment.
    pub fn plus_list(mut self, list: Input, budget: &Budget) -> Result<Self, Error> {
        let (mut lines, mut memory) = (Words::new(list, budget), budget.empty_reservation());
        while let Some(line) = lines.next_line()? {
            let text = line
                .text
                .split('#')
                .next()
                .unwrap_or_default()
                .trim_matches(|symbol| boyi_core::is_separator(symbol) || symbol == '"');
            memory.grow(100 + text.len() as u64)?;
            if !text.is_empty() {
                self.words.push(Word::new(text, line.origin.clone()));
            }
        }
        self.arguments += 1;
        Ok(self)
    }

    /// The most heaps for each game, in place of 65,536 or a few seconds' work.
    pub fn limit(self, heaps: u64) -> Self {
        Self { limit: Some(heaps), ..self }
    }

    /// Whether to look for misère quotients and their periods. The [limit](Self::limit) is then the largest
    /// heap, and each game gets a second or two of work at most.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Adds each row to a file, and skips the games that it has already. A new file gets
    /// CSV with `as_csv` or a name that ends in `.csv`, and otherwise JSON Lines.
    pub fn file(self, path: impl Into<PathBuf>, as_csv: bool) -> Self {
        Self { file: Some((path.into(), as_csv)), ..self }
    }

    /// The name of every game, each once.
    pub fn games(&self, budget: &Budget) -> Result<Vec<String>, Error> {
        Ok(family::games(&self.words, budget)?)
    }
}

impl Configured for SurveyRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        Ok(Self { limit: fields.count("limit")?, misere: fields.flag("misere")?, ..self })
    }
}

/// Looks for the period of each game, several at a time, and reports each as it finishes.
///
/// Returns how many games were skipped because the file had them. If one game fails, those that are
/// running are still finished and kept.
///
/// ```
/// let mut proved = 0;
/// boyi::survey(&boyi::SurveyRequest::new(["0.?"]).limit(500), &boyi::Budget::default(), |row| {
///     proved += usize::from(row.period.as_ref().is_some_and(|period| period.proved));
///     Ok(())
/// })?;
/// assert_eq!(proved, 7);
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn survey(
    request: &SurveyRequest,
    budget: &Budget,
    mut report: impl FnMut(&SurveyRow) -> Result<(), Error>,
) -> Result<usize, Error> {
    let mut games = request.games(budget)?;
    if games.is_empty() {
        return Err(boyi_core::Error::input(msg!("survey-empty")).into());
    }
    let mut done = HashSet::new();
    let note = |row: Record| {
        if row.reaches(request.limit) {
            done.insert(row.game);
        }
    };
    let open = |(path, as_csv): &(PathBuf, bool)| {
        SurveyFile::open(path, (*as_csv, request.misere), budget, note)
    };
    let mut file = request.file.as_ref().map(open).transpose()?;
    let all = games.len();
    games.retain(|game| !done.contains(game));
    let cores = if cfg!(feature = "threads") { budget.threads() } else { 1 };
    let (own, next) =
        (budget.for_part().with_threads(cores / games.len().max(1)), AtomicUsize::new(0));
    let compute_next = || {
        let game = games.get(next.fetch_add(1, Relaxed))?;
        let compute = if request.misere { SurveyRow::of_quotient } else { SurveyRow::of_values };
        Some(compute(game, request.limit, &own).map_err(|error| {
            next.store(games.len(), Relaxed);
            let cause = msg!(
                "survey-failed-at",
                game = abridged(game),
                cause = error.details().cause().clone()
            );
            if error.kind() == boyi_core::ErrorKind::Interrupted {
                error
            } else {
                error.into_details().with_cause(cause).into()
            }
        }))
    };
    let (mut finished, mut failure) = (all - games.len(), None);
    let mut keep = |row: Result<SurveyRow, Error>| {
        let row = match row {
            Ok(row) => row,
            Err(error) => {
                failure.get_or_insert(error);
                return;
            }
        };
        finished += 1;
        let _ = budget.report(finished as u64, Some(all as u64));
        if let Err(error) = file
            .iter_mut()
            .try_for_each(|file| file.append(&row.record()))
            .and_then(|()| report(&row))
        {
            // There is nowhere to put more rows.
            own.cancel();
            failure.get_or_insert(error);
        }
    };
    std::thread::scope(|scope| {
        let (sender, rows) = mpsc::channel();
        for sender in
            std::iter::repeat_n(sender, if cores > 1 { cores.min(games.len()) } else { 0 })
        {
            let _ = std::thread::Builder::new().spawn_scoped(scope, move || {
                std::iter::from_fn(compute_next).try_for_each(|row| sender.send(row).map_err(drop))
            });
        }
        loop {
            match rows.recv_timeout(Duration::from_millis(50)) {
                Ok(row) => keep(row),
                // The budget's watcher may see Ctrl-C only from this thread.
                Err(RecvTimeoutError::Timeout) => drop(budget.check()),
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        // With no other thread, the work is done here.
        std::iter::from_fn(compute_next).for_each(&mut keep);
    });
    failure
        .map_or(Ok(all - games.len()), Err)
        .and_then(|skipped| file.map_or(Ok(()), SurveyFile::close).map(|()| skipped))
}
