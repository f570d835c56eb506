//! The misère quotient of a game of heaps.

use std::io::{self, Write};

use boyi_core::{Budget, Message, msg};
use boyi_quotient::Presentation;
use boyi_solver::QuotientFindings;
use serde::Serialize;

use super::opener::Opener;
use super::period::PeriodJson;
use crate::fields::{Configured, Fields};
use crate::json::{Report, Sealed, write_line};
use crate::{Error, GameOptions, Lang, Period, Text};

/// Without an end, a quotient with no period stops at this heap, unless its work ends first.
pub(crate) const DEFAULT_HEAPS: u64 = 100_000;

/// What [`quotient`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct QuotientRequest {
    game: String,
    to: Option<u64>,
    options: GameOptions,
}

impl QuotientRequest {
    /// The quotient of `game`, until its period is proved or the limit is reached: a second or two of work,
    /// or the budget's time limit.
    pub fn new(game: &str) -> Self {
        Self { game: game.to_owned(), to: None, options: GameOptions::default() }
    }

    /// Stops at this heap, if no period is proved before.
    pub fn to(self, heap: u64) -> Self {
        Self { to: Some(heap), ..self }
    }

    /// How files that the game names are read.
    pub fn options(self, options: GameOptions) -> Self {
        Self { options, ..self }
    }
}

impl Configured for QuotientRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        Ok(Self { options: self.options.with_fields(fields)?, to: fields.size("to")?, ..self })
    }
}

/// A generator of a [`Quotient`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Generator {
    /// `a` to `z`, then `a1` to `z1`, and so on.
    pub name: String,
    /// The least heap whose element it is.
    pub heap: u64,
}

/// The size of the quotient of the heaps up to some heap.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct QuotientSize {
    /// That heap.
    pub heap: u64,
    /// The number of elements.
    pub order: u64,
    /// How many of them are losing.
    pub p_portion: u64,
}

/// A commutative monoid that decides misère play: the player to move loses a sum of heaps just if the product
/// of their elements is losing. Elements are written as words, such as `1` and `ab^2`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quotient {
    /// The number of elements.
    pub order: u64,
    /// The largest heap that was verified. Without a period, the quotient holds only up to it.
    pub heaps: u64,
    /// The period of the heaps' elements, if it is proved. The quotient then holds for all heaps.
    pub period: Option<Period>,
    /// The generators. None is a product of the others.
    pub generators: Vec<Generator>,
    /// Equal words. Replacing the first of a pair by the second, for as long as one is a factor, turns any
    /// product into the word that is used here.
    pub relations: Vec<[String; 2]>,
    /// The losing elements, which are called the P-portion.
    pub losing: Vec<String>,
    /// The element of each heap from 0 to `heaps`.
    pub heap_elements: Vec<String>,
    /// Each heap with which the quotient has grown.
    pub growth: Vec<QuotientSize>,
    /// Whether a limit ended the search, and not a period or the last heap that was asked for.
    pub gave_up: bool,
    /// How far it holds, and why it ends there.
    pub note: Text,
}

fn note_on(found: &QuotientFindings, gave_up: bool) -> Message {
    let heap = found.quotient.last_heap();
    if found.quotient.period().is_some() {
        return msg!("quotient-whole", heap = heap);
    }
    let holds = msg!("quotient-partial", heap = heap);
    if !gave_up {
        return holds;
    }
    let why = found.limit.as_ref().map_or(msg!("quotient-default-limit"), |it| it.cause().clone());
    match found.trial_order {
        Some(order) => msg!(
            "quotient-stopped-growing",
            holds = holds,
            heap = heap + 1,
            order = order,
            why = why
        ),
        None => msg!("quotient-stopped", holds = holds, why = why),
    }
}

/// Computes the misère quotient of a game of single heaps, and verifies it.
///
/// A limit of work, time or memory is no error: the answer is then the last partial quotient that was reached.
///
/// ```
/// let kayles = boyi::quotient(&boyi::QuotientRequest::new("kayles"), &boyi::Budget::default())?;
/// assert_eq!((kayles.order, kayles.losing.len()), (40, 9));
/// assert_eq!(kayles.relations[0], ["a^2", "1"]);
/// assert_eq!(kayles.element(1_000_000_000_000), kayles.element(76));
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn quotient(request: &QuotientRequest, budget: &Budget) -> Result<Quotient, Error> {
    let mut opened = Opener::new(&request.options, true, None, budget).only(&request.game)?;
    let to = request.to.unwrap_or(DEFAULT_HEAPS);
    let found = opened.solver.quotient(opened.game, to)?;
    let (quotient, monoid) = (&found.quotient, found.quotient.monoid());
    let _memory = budget.reserve(80 * quotient.last_heap())?;
    let names = Presentation::new(quotient);
    let gave_up = quotient.period().is_none() && quotient.last_heap() < to;
    let size = |it: &boyi_quotient::Growth| QuotientSize {
        heap: it.heap,
        order: it.order as u64,
        p_portion: it.losing as u64,
    };
    Ok(Quotient {
        order: monoid.order() as u64,
        heaps: quotient.last_heap(),
        period: quotient.period().map(Period::new),
        generators: names.generators().map(|(name, heap)| Generator { name, heap }).collect(),
        relations: names.relations(monoid),
        losing: names.losing(monoid),
        heap_elements: quotient.elements().iter().map(|&it| names.name(it)).collect(),
        growth: found.growth.iter().map(size).collect(),
        gave_up,
        note: Text::new(note_on(&found, gave_up)),
    })
}

impl Quotient {
    /// The element of a heap. `None` beyond a partial quotient.
    pub fn element(&self, heap: u64) -> Option<&str> {
        let least = match &self.period {
            Some(it) if heap > self.heaps => it.preperiod + (heap - it.preperiod) % it.period,
            _ => heap,
        };
        self.heap_elements.get(usize::try_from(least).ok()?).map(String::as_str)
    }
}

impl Sealed for Quotient {}

impl Report for Quotient {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            order: u64,
            p_portion: usize,
            heaps: u64,
            period: Option<PeriodJson>,
            generators: &'a [Generator],
            relations: &'a [[String; 2]],
            losing: &'a [String],
            heap_elements: &'a [String],
            growth: &'a [QuotientSize],
            gave_up: bool,
            note: String,
        }
        let json = Json {
            order: self.order,
            p_portion: self.losing.len(),
            heaps: self.heaps,
            period: self.period.as_ref().map(Period::json),
            generators: &self.generators,
            relations: &self.relations,
            losing: &self.losing,
            heap_elements: &self.heap_elements,
            growth: &self.growth,
            gave_up: self.gave_up,
            note: self.note.render(lang),
        };
        write_line(output, &json)
    }
}
