//! Computes the table of a subject, and chooses its size where the user has not.

use boyi_core::{Error, ErrorKind, Fault, Reservation, Result, msg};
use boyi_game::Goal;
use boyi_script::Formula;
use boyi_sequence::Period;
use boyi_solver::{Kind, Region, Tabulation};

use crate::subject::Subject;

/// By default one parameter runs through this many numbers, and several through this many positions.
const DEFAULT_NUMBERS: u64 = 10_000;
const DEFAULT_POSITIONS: u64 = 16_384;
/// A default domain stops growing before the work passes this: about a second.
const DEFAULT_WORK: u64 = 250_000_000;
/// A table is costly if it has taken this much before a third of its positions are done.
const EARLY_WORK: u64 = 12_000_000;

/// The numbers of a table's positions, by their sums and then in their own order.
pub(crate) fn by_size(table: &Tabulation, memory: &mut Reservation) -> Result<Vec<u64>> {
    memory.grow(32 * table.region.size())?;
    let mut indices: Vec<u64> = table.indexed().map(|(index, _)| index).collect();
    indices.sort_by_cached_key(|&index| table.region.position(index).iter().sum::<u64>());
    Ok(indices)
}

impl Subject {
    pub(crate) fn admits(&mut self, filter: Option<Formula>, position: &[u64]) -> Result<bool> {
        let Some(filter) = filter else { return Ok(true) };
        let verdict = self.evaluate(filter, position)?;
        Ok(self.script().is_true(verdict))
    }

    /// Visits the positions of the region that the filter admits, each after its number.
    #[inline]
    fn for_each_position(
        &mut self,
        region: &Region,
        mut visit: impl FnMut(&mut Self, u64, &[u64]) -> Result<()>,
    ) -> Result<()> {
        let (text, size) = (self.domain.filter.clone(), region.size());
        let filter = text.map(|text| self.formula("where", &text, false)).transpose()?;
        region.try_for_each(|index, position| {
            if index % 64 == 0 {
                self.budget.report(index, Some(size))?;
            }
            if self.admits(filter, position)? { visit(self, index, position) } else { Ok(()) }
        })
    }

    /// The quick way for a rule file, which hands each position straight to the evaluator.
    fn fill_by_search(&mut self, region: &Region, table: &mut Tabulation) -> Result<()> {
        let (game, size, mut component) = (self.game, region.size(), Vec::new());
        let corner = Vec::from_iter(region.widest().iter().map(|range| *range.end()));
        self.rule_position(&corner, &mut component);
        self.solver.expect(game, &component, size.saturating_mul(64).max(1 << 26));
        // Only a table that starts high up gains from a period.
        let starts_far = region.widest().iter().any(|range| *range.start() > size);
        let mut endless = Vec::new();
        self.for_each_position(region, |subject, index, position| {
            subject.rule_position(position, &mut component);
            match subject.solver.finite_entry(game, &component, starts_far)? {
                Some(entry) => table.set(index, entry),
                None => endless.push(index),
            }
            Ok(())
        })?;
        for index in endless {
            self.rule_position(&region.position(index), &mut component);
            table.set(index, self.solver.endless_entry(game, &component)?);
        }
        Ok(())
    }

    /// The table of a region. `None` if the filter admits no position.
    fn fill(&mut self, region: Region) -> Result<Option<Tabulation>> {
        let mut table = Tabulation::empty(self.parameters.clone(), region.clone(), &self.budget)?;
        let mut refusal = None;
        if self.is_searched_alone() {
            self.fill_by_search(&region, &mut table)?;
        } else {
            self.for_each_position(&region, |subject, index, position| {
                match subject.part(position) {
                    // Such as the rows of Chomp out of order, or a vertex that the graph lacks.
                    Err(error) if error.kind() == ErrorKind::Input => {
                        refusal = refusal.take().or(Some(error));
                    }
                    part => table.set(index, subject.entry_of(&[part?])?),
                }
                Ok(())
            })?;
        }
        let is_empty = table.indexed().next().is_none();
        if is_empty { refusal.map_or(Ok(None), Err) } else { Ok(Some(table)) }
    }

    fn with_period(&mut self, table: Option<Tabulation>) -> Result<Tabulation> {
        let mut table = table.ok_or_else(|| Error::input(msg!("domain-empty")))?;
        if table.kind() == Kind::Values {
            table.period = self.proved_period()?.or_else(|| table.observed_period());
        }
        Ok(table)
    }

    /// The table over the domain, which must give every parameter an end.
    pub fn table(&mut self) -> Result<Tabulation> {
        if !self.domain.is_bounded(&self.parameters) {
            return Err(Error::input(msg!("usage-missing", argument = msg!("usage-end-of-table")))
                .with_fault(Fault::Usage)
                .with_hint(msg!("see-help")));
        }
        let table =
            self.fill(self.domain.region(&self.parameters, self.domain.to.unwrap_or(0))?)?;
        self.with_period(table)
    }

    /// The period of the Grundy values, proved or observed, and how many heaps it rests on.
    pub fn period(&mut self) -> Result<(Option<Period>, u64)> {
        if !self.has_one_number() || self.shape.goal != Goal::LastMove {
            return Err(Error::input(msg!(
                "no-sequence",
                game = self.solver.game(self.game).name()
            )));
        }
        match self.proved_period()? {
            Some(period) => Ok((Some(period), period.preperiod + period.period)),
            None => self.ample_table().map(|table| (table.period, table.region.size())),
        }
    }

    /// The table over the domain. Where that has no end, it grows for as long as it stays cheap.
    pub fn ample_table(&mut self) -> Result<Tabulation> {
        self.ample_table_unless(|_, _| Ok(false))
    }

    /// The same, but a table that is turning out costly is shown once to `is_enough`, which may end it there.
    pub(crate) fn ample_table_unless(
        &mut self,
        is_enough: impl FnOnce(&mut Self, &Tabulation) -> Result<bool>,
    ) -> Result<Tabulation> {
        if self.domain.is_bounded(&self.parameters) {
            return self.table();
        }
        let (domain, parameters) = (self.domain.clone(), self.parameters.clone());
        let region = |span: u64| domain.region(&parameters, domain.from.saturating_add(span));
        let most = DEFAULT_POSITIONS.max(region(0)?.size().saturating_mul(1000).min(1 << 18));
        let fits = |&span: &u64| region(span).is_ok_and(|region| region.size() <= most);
        let spans = 1..=DEFAULT_NUMBERS - u64::from(domain.from == 1);
        let widest = spans.take_while(fits).last().unwrap_or(1);
        let (mut span, mut table, mut spent) = (widest.min(3), None, self.solver.work());
        // The rule's work for `is_enough` does not count.
        let (mut is_enough, mut aside) = (Some(is_enough), 0);
        loop {
            match self.fill(region(span)?) {
                Ok(larger) => table = larger,
                Err(error) if error.kind() == ErrorKind::Limit && table.is_some() => {
                    break self.budget.check()?;
                }
                Err(error) => return Err(error),
            }
            // The next step is taken to multiply the work as this one did.
            let before = spent.max(10_000);
            spent = self.solver.work() - aside;
            let next =
                (u128::from(spent) * u128::from(spent.max(before)) / u128::from(before)) as u64;
            if span == widest || (next > DEFAULT_WORK && table.is_some()) {
                break;
            }
            if spent > EARLY_WORK
                && 3 * region(span)?.size() < region(widest)?.size()
                && let Some((is_enough, table)) = is_enough.take().zip(table.as_ref())
            {
                if is_enough(self, table)? {
                    break;
                }
                aside = self.solver.work() - spent;
            }
            // Work that counts and grows steeply gets small steps, so that none overshoots by much.
            let is_steep = spent > DEFAULT_WORK / 1000 && next > 3 * spent;
            let step = if is_steep { span / 16 } else { span / 4 };
            span = (span + 1 + step).min(widest);
        }
        self.with_period(table)
    }
}
