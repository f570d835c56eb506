//! What a survey finds out about one game.

use std::io::{self, Write};

use boyi_catalogue::open_built_in;
use boyi_core::Budget;
use boyi_game::Play;
use boyi_sequence::{Sequence, Totals};
use boyi_solver::Solver;

use super::record::{Max, Rare, Record, SurveyedQuotient};
use crate::json::{Report, Sealed, write_line};
use crate::{Error, Lang, Period};

/// Without a limit, a game gets this many heaps, or fewer if they take more than a few seconds' work.
const DEFAULT_HEAPS: u64 = 1 << 16;

/// One game of a survey.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct SurveyRow {
    /// The game's name. A code has no zeros at its end.
    pub game: String,
    /// How many heaps, from 0, the row rests on.
    pub heaps: u64,
    /// The period, if one was found.
    pub period: Option<Period>,
    /// The largest value among those heaps.
    pub max: u64,
    /// The first heap that has it.
    pub max_at: u64,
    /// The rare values, for a code whose moves leave at most two heaps and can split one.
    pub rare: Option<RareValues>,
    /// In a survey of misère play, the quotient. It holds up to and including the heap `heaps`, `period` is that
    /// of its elements, and `max` stays the largest Grundy value.
    pub quotient: Option<SurveyedQuotient>,
}

/// The best sparse space of a game: the parity mask that leaves the fewest heaps rare.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct RareValues {
    /// A value is rare if it has an even number of bits in common with this.
    pub mask: u64,
    /// Whether that is reversed for every other heap.
    pub alternates: bool,
    /// How many heaps are rare.
    pub count: u64,
    /// The last of them.
    pub last: u64,
}

impl SurveyRow {
    pub(super) fn of_quotient(
        game: &str,
        limit: Option<u64>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        // A time limit is for the whole survey, which one infinite quotient must not use up.
        let budget = &budget.clone().with_default_work();
        let mut solver = Solver::new(Play::Misere, budget);
        let number = solver.add(open_built_in(game, budget)?);
        let to = limit.unwrap_or(crate::games::quotient::DEFAULT_HEAPS);
        let found = solver.quotient(number, to)?;
        budget.check()?;
        let (heaps, period) =
            (found.quotient.last_heap(), found.quotient.period().map(Period::new));
        let (order, losing) = found.growth.last().map_or((1, 0), |it| (it.order, it.losing));
        let gave_up = period.is_none() && heaps < to;
        let quotient = SurveyedQuotient { order: order as u64, p_portion: losing as u64, gave_up };
        let sequence = solver.sequence(number)?;
        sequence.cover(heaps + 1, budget)?;
        let (max, max_at) = largest(sequence, heaps + 1);
        Ok(Self {
            game: game.to_owned(),
            heaps,
            period,
            max,
            max_at,
            rare: None,
            quotient: Some(quotient),
        })
    }

    pub(super) fn of_values(
        game: &str,
        limit: Option<u64>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let mut solver = Solver::new(Play::Normal, budget);
        let number = solver.add(open_built_in(game, budget)?);
        let sequence = solver.sequence(number)?;
        if let Some(sweep) = limit.map(|limit| sequence.sweep(limit, budget)).transpose()?.flatten()
        {
            let (heaps, period) = (sweep.heaps(), sweep.period().map(Period::new));
            let Totals { max, max_at, .. } = sweep.totals(heaps, budget)?;
            return Ok(Self {
                game: game.to_owned(),
                heaps,
                period,
                max,
                max_at,
                rare: None,
                quotient: None,
            });
        }
        match (sequence.proved_period(), limit) {
            _ if sequence.is_aperiodic() => {}
            (Some(period), _) => sequence.cover(period.preperiod + period.period, budget)?,
            (_, Some(limit)) => sequence.cover(limit, budget)?,
            _ => sequence.search_by_default(DEFAULT_HEAPS, budget)?,
        }
        let (heaps, period) = (sequence.computed(), sequence.period().map(Period::new));
        let (max, max_at) = largest(sequence, heaps);
        let rare = sequence.rare_values().map(|it| RareValues {
            mask: it.mask,
            alternates: it.alternates,
            count: it.count,
            last: it.last,
        });
        Ok(Self { game: game.to_owned(), heaps, period, max, max_at, rare, quotient: None })
    }

    /// The row as it is stored.
    #[doc(hidden)]
    pub fn record(&self) -> Record {
        let rare = self.rare.as_ref().map(|&RareValues { mask, alternates, count, last }| Rare {
            mask,
            alternates,
            count,
            last,
        });
        Record {
            game: self.game.clone(),
            heaps: self.heaps,
            period: self.period.as_ref().map(Period::json),
            max: Max { heap: self.max_at, value: self.max },
            rare,
            quotient: self.quotient.clone(),
        }
    }
}

/// The largest value of the first `heaps`, and the first heap that has it.
fn largest(sequence: &Sequence, heaps: u64) -> (u64, u64) {
    let at = (0..heaps).min_by_key(|&heap| std::cmp::Reverse(sequence.value(heap)));
    at.map_or((0, 0), |heap| (sequence.value(heap), heap))
}

impl Sealed for SurveyRow {}

impl Report for SurveyRow {
    fn write_json(&self, output: &mut dyn Write, _: Lang) -> io::Result<()> {
        write_line(output, &self.record())
    }
}
