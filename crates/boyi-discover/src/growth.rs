//! Chooses the size of a table where the user has not, or has asked for more than is in reach.

use boyi_core::{ErrorKind, Result, msg};
use boyi_solver::{Region, Tabulation};

use crate::domain::extent;
use crate::ladder::{Ladder, SIFTED, WIDEST_RANGE};
use crate::subject::Subject;

/// A default domain stops growing before the work passes this: about a second.
pub(crate) const DEFAULT_WORK: u64 = 250_000_000;
/// A table is costly if it has taken this much before a third of its positions are done.
const EARLY_WORK: u64 = 12_000_000;
/// The step after the first table is taken to multiply the work by this.
const FIRST_GROWTH: u64 = 16;

/// How much of a bounded domain a job takes on. Beyond that, the small end stands for it.
#[derive(Clone, Copy)]
pub(crate) struct Appetite {
    pub positions: u64,
    pub work: u64,
}

impl Appetite {
    pub const CHECK: Self = Self { positions: 1 << 27, work: 60 * DEFAULT_WORK };
    pub const DISCOVER: Self = Self { positions: 1 << 22, work: 12 * DEFAULT_WORK };
    pub const STRESS: Self = Self { positions: 1 << 18, work: DEFAULT_WORK };
}

impl Subject {
    /// The table over the domain. Where that has no end, or is out of reach, it grows for as long as it stays cheap.
    pub(crate) fn ample_table(&mut self, appetite: Appetite) -> Result<Tabulation> {
        self.ample_table_unless(appetite, |_, _| Ok(false))
    }

    /// The same, but a table that is turning out costly is shown once to `is_enough`, which may end it there.
    pub(crate) fn ample_table_unless(
        &mut self,
        appetite: Appetite,
        is_enough: impl FnOnce(&mut Self, &Tabulation) -> Result<bool>,
    ) -> Result<Tabulation> {
        let is_bounded = self.domain.is_bounded(&self.parameters);
        let most = if self.has_one_number() {
            appetite.positions.max(1 << 24)
        } else {
            appetite.positions
        };
        let whole =
            self.domain.whole(&self.parameters).ok().filter(|it| is_bounded && it.size() <= most);
        // Whoever sets a time limit has said how long they will wait.
        if whole.is_some() && (self.listed.is_some() || self.budget.has_time_limit()) {
            return self.table();
        }
        let table =
            self.grown(whole.as_ref(), appetite, is_enough).map_err(|error| self.advised(error))?;
        let table = self.with_period(table)?;
        let is_cut = |(name, range): (&String, &std::ops::RangeInclusive<u64>)| {
            self.domain.end(name) > Some(*range.end())
        };
        let numbers =
            if self.parameters.are_numbers() { usize::MAX } else { self.parameters.names.len() };
        let longest = table.region.widest().len() - self.parameters.names.len();
        if self.parameters.all_names().zip(table.region.widest()).take(numbers).any(is_cut)
            || self
                .domain
                .lengths
                .as_ref()
                .is_some_and(|it| longest < *it.end() && *it.end() < usize::MAX)
        {
            self.notes
                .push(msg!("domain-sampled", extent = extent(&self.parameters, &table.region)));
        }
        Ok(table)
    }

    /// The next table, or `None` if it is out of reach and the last one has to do.
    fn larger(&mut self, region: &Region, is_whole_wanted: bool) -> Result<Option<Tabulation>> {
        match self.filled_within(region, 3 * DEFAULT_WORK) {
            Err(error) if error.kind() == ErrorKind::Limit && !is_whole_wanted => {
                self.budget.check().map(|()| None)
            }
            filled => filled,
        }
    }

    fn grown(
        &mut self,
        whole: Option<&Region>,
        appetite: Appetite,
        is_enough: impl FnOnce(&mut Self, &Tabulation) -> Result<bool>,
    ) -> Result<Option<Tabulation>> {
        let ladder = Ladder::new(self);
        let (mut widest, mut may_sift) = (ladder.widest(ladder.most), self.domain.filter.is_some());
        let (mut span, mut table, mut size) = (widest.min(3), None, 1);
        let starts_far =
            self.parameters.all_names().any(|name| self.domain.least(name) >= WIDEST_RANGE);
        // The rule's work for `is_enough` does not count, nor that below a table that starts far out.
        let (mut is_enough, mut aside, mut spent) =
            (Some(is_enough).filter(|_| whole.is_none()), 0, 0);
        loop {
            let (region, is_first, previous) = (ladder.region(span)?, table.is_none(), size);
            size = region.size();
            if is_first {
                table = self.fill(region)?;
                aside = if starts_far { self.solver.work() } else { 0 };
            } else if let Some(larger) = self.larger(&region, whole.is_some())? {
                table = Some(larger);
            } else {
                return Ok(table);
            }
            // The next step is taken to multiply the work as this one did.
            let now = self.solver.work() - aside;
            let before = if is_first { now / FIRST_GROWTH } else { spent }.max(10_000);
            let next = (u128::from(now) * u128::from(now.max(before)) / u128::from(before)) as u64;
            let (is_dear, admitted) = (next > DEFAULT_WORK && table.is_some(), || {
                table.iter().flat_map(|it| it.indexed()).count() as u64
            });
            spent = now;
            if span == widest
                && whole.is_none()
                && std::mem::take(&mut may_sift)
                && 8 * admitted() < size
            {
                widest =
                    ladder.widest(ladder.most * (size / admitted().max(1)).min(SIFTED)).max(span);
            }
            if span == widest || is_dear {
                let is_in_reach = |whole: &&Region| {
                    table.is_none()
                        || forecast([before, spent], [previous, size], whole.size())
                            <= appetite.work
                };
                return match whole.filter(|whole| size < whole.size()).filter(is_in_reach) {
                    Some(whole) => Ok(self.filled_within(whole, appetite.work)?.or(table)),
                    None => Ok(table),
                };
            }
            if spent > EARLY_WORK
                && 3 * size < ladder.region(widest)?.size()
                && let Some((is_enough, early)) = is_enough.take().zip(table.as_ref())
            {
                if is_enough(self, early)? {
                    return Ok(table);
                }
                aside = self.solver.work() - spent;
            }
            // Work that counts and grows steeply gets small steps, so that none overshoots by much.
            let is_steep = spent > DEFAULT_WORK / 1000 && next > 3 * spent;
            let step = if self.parameters.letters().is_some() {
                0
            } else {
                span / if is_steep { 16 } else { 4 }
            };
            span = (span + 1 + step).min(widest);
        }
    }

    /// The table of a region, unless the rule takes more than so much work for it.
    fn filled_within(&mut self, region: &Region, work: u64) -> Result<Option<Tabulation>> {
        let ceiling = self.script().work() + work;
        match self.within(work, |subject| Ok(subject.fill(region.clone())))? {
            Some(Err(error)) if self.script().work() <= ceiling => Err(error),
            filled => Ok(filled.and_then(|filled| filled.ok().flatten())),
        }
    }
}

/// The work of a table of `goal` positions, if each step like the last multiplies it as that one did.
fn forecast([before, spent]: [u64; 2], [previous, size]: [u64; 2], goal: u64) -> u64 {
    let (mut work, mut reached) = (u128::from(spent), u128::from(size));
    while reached < goal.into() && work < u64::MAX.into() && previous < size {
        work = work * u128::from(spent.max(before)) / u128::from(before);
        reached = (reached * u128::from(size)).div_ceil(previous.into());
    }
    u64::try_from(work).unwrap_or(u64::MAX)
}
