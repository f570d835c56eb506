//! Chooses the size of a table where the user has not, or has asked for more than is in reach.

use boyi_core::{ErrorKind, Result, msg};
use boyi_solver::{Region, Tabulation};

use crate::domain::{LONGEST_LIST, extent};
use crate::subject::Subject;

/// By default one parameter runs through this many numbers, and several through this many positions.
const DEFAULT_NUMBERS: u64 = 10_000;
const DEFAULT_POSITIONS: u64 = 16_384;
/// A default domain stops growing before the work passes this: about a second.
pub(crate) const DEFAULT_WORK: u64 = 250_000_000;
/// A table is costly if it has taken this much before a third of its positions are done.
const EARLY_WORK: u64 = 12_000_000;
/// A range of more numbers grows from its small end, as one without an end does.
const WIDEST_RANGE: u64 = 1000;
/// A filter that admits few positions is given a region this many times as large.
const SIFTED: u64 = 32;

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

/// The regions through which a table grows, by their spans.
struct Ladder<'a> {
    subject: &'a Subject,
    longest: usize,
    clips: bool,
}

impl Subject {
    /// The most items of a list, where the user's bound is too large to be meant for a table.
    fn longest_list(&self) -> usize {
        let Some((name, lengths)) = &self.parameters.list else { return 0 };
        let side =
            self.domain.end(name).map_or(u64::MAX, |end| end - self.domain.least(name)).min(5) + 1;
        let fits = |&length: &usize| side.saturating_pow(length as u32) <= DEFAULT_POSITIONS;
        let longest = (1..=LONGEST_LIST).take_while(fits).count();
        if *lengths.end() <= 8 { *lengths.end() } else { longest }
    }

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

    fn grown(
        &mut self,
        whole: Option<&Region>,
        appetite: Appetite,
        is_enough: impl FnOnce(&mut Self, &Tabulation) -> Result<bool>,
    ) -> Result<Option<Tabulation>> {
        let (longest, clips) = (self.longest_list(), self.clips()?);
        let region = |subject: &Self, span| Ladder { subject, longest, clips }.region(span);
        let most = match clips {
            true => DEFAULT_POSITIONS,
            false => {
                DEFAULT_POSITIONS.max(region(self, 0)?.size().saturating_mul(1000).min(1 << 18))
            }
        };
        let mut widest = Ladder { subject: self, longest, clips }.widest(most);
        let (mut span, mut table, mut spent) = (widest.min(3), None, self.solver.work());
        let starts_far =
            self.parameters.all_names().any(|name| self.domain.least(name) >= WIDEST_RANGE);
        // The rule's work for `is_enough` does not count, nor that below a table that starts far out.
        let (mut is_enough, mut aside) = (Some(is_enough).filter(|_| whole.is_none()), 0);
        let (mut may_sift, mut size) = (self.domain.filter.is_some(), 0);
        loop {
            let (is_first, previous) = (table.is_none(), size.max(1));
            size = region(self, span)?.size();
            match self.fill(region(self, span)?) {
                Ok(larger) => table = larger,
                Err(error) if error.kind() == ErrorKind::Limit && !is_first && whole.is_none() => {
                    break self.budget.check()?;
                }
                Err(error) => return Err(error),
            }
            if is_first && starts_far {
                aside = self.solver.work();
            }
            // The next step is taken to multiply the work as this one did.
            let before = spent.max(10_000);
            spent = self.solver.work() - aside;
            let next =
                (u128::from(spent) * u128::from(spent.max(before)) / u128::from(before)) as u64;
            let is_last = span == widest || (next > DEFAULT_WORK && table.is_some());
            if let Some(whole) = whole.filter(|_| is_last) {
                let work = forecast([before, spent], [previous, size], whole.size());
                return match size < whole.size() && (work <= appetite.work || table.is_none()) {
                    true => Ok(self.filled_within(whole, appetite.work)?.or(table)),
                    false => Ok(table),
                };
            }
            let admitted = || table.as_ref().map_or(0, |it| it.indexed().count() as u64);
            if span == widest
                && std::mem::take(&mut may_sift)
                && 8 * admitted() < size
                && next <= DEFAULT_WORK
            {
                widest = Ladder { subject: self, longest, clips }
                    .widest(most * (size / admitted().max(1)).min(SIFTED));
            }
            if span == widest || (next > DEFAULT_WORK && table.is_some()) {
                break;
            }
            if spent > EARLY_WORK
                && 3 * size < region(self, widest)?.size()
                && let Some((is_enough, table)) = is_enough.take().zip(table.as_ref())
            {
                if is_enough(self, table)? {
                    break;
                }
                aside = self.solver.work() - spent;
            }
            // Work that counts and grows steeply gets small steps, so that none overshoots by much.
            let is_steep = spent > DEFAULT_WORK / 1000 && next > 3 * spent;
            let step = match self.parameters.letters() {
                Some(_) => 0,
                None => span / if is_steep { 16 } else { 4 },
            };
            span = (span + 1 + step).min(widest);
        }
        Ok(table)
    }

    /// The table of a region, unless the rule takes more than so much work for it.
    fn filled_within(&mut self, region: &Region, work: u64) -> Result<Option<Tabulation>> {
        let ceiling = self.script().work() + work;
        match self.within(work, |subject| Ok(subject.fill(region.clone())))? {
            Some(Err(error)) if self.script().work() <= ceiling => Err(error),
            filled => Ok(filled.and_then(|filled| filled.ok().flatten())),
        }
    }

    /// Whether the parameters that have an end grow towards it, and do not start there.
    fn clips(&self) -> Result<bool> {
        let is_wide = |name: &String| {
            self.domain.end(name) > Some(self.domain.least(name).saturating_add(WIDEST_RANGE))
        };
        let fixed = || self.domain.region(&self.parameters, (0, 0), false);
        Ok(self.domain.is_bounded(&self.parameters)
            || self.parameters.all_names().any(is_wide)
            || fixed()?.size() > DEFAULT_POSITIONS / 4)
    }
}

impl Ladder<'_> {
    fn region(&self, span: u64) -> Result<Region> {
        let Subject { domain, parameters, .. } = self.subject;
        let longest = match &parameters.list {
            Some((_, lengths)) if parameters.letters().is_some() => {
                (*lengths.start() + span as usize).min(LONGEST_LIST)
            }
            _ => self.longest,
        };
        domain.region(parameters, (span, longest), self.clips)
    }

    /// The least span of the largest region that has at most so many positions.
    fn widest(&self, most: u64) -> u64 {
        let size = |span: u64| self.region(span).map_or(u64::MAX, |region| region.size());
        let numbers = most.div_ceil(DEFAULT_POSITIONS).min(SIFTED) * DEFAULT_NUMBERS;
        let is_one_range = self.subject.parameters.names.len()
            + usize::from(self.subject.parameters.list.is_some())
            == 1;
        let last = if is_one_range { numbers } else { DEFAULT_NUMBERS }
            - u64::from(self.subject.domain.from == 1);
        (1..=last)
            .take_while(|&span| size(span) <= most && size(span) > size(span - 1))
            .last()
            .unwrap_or(1)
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
