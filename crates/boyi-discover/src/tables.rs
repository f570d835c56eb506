//! Computes the table of a subject.

use boyi_core::{Arg, Error, ErrorKind, Fault, Message, Reservation, Result, msg};
use boyi_game::{Goal, Play};
use boyi_sequence::Period;
use boyi_solver::{Entry, Kind, Region, Tabulation};

use crate::binding::Call;
use crate::domain::Domain;
use crate::growth::Appetite;
use crate::subject::Subject;

/// The work of a small trial of the rule.
const TRIAL_WORK: u64 = 10_000_000;

fn is_about_types(cause: &Message) -> bool {
    let is_inner =
        |(_, argument): &(_, Arg)| matches!(argument, Arg::Nested(inner) if is_about_types(inner));
    cause.key == "script-type-error" || cause.args.iter().any(is_inner)
}

/// The numbers of a table's positions, by their sizes and then in their own order.
pub(crate) fn by_size(table: &Tabulation, memory: &mut Reservation) -> Result<Vec<u64>> {
    memory.grow(32 * table.region.size())?;
    let mut indices: Vec<u64> = table.indexed().map(|(index, _)| index).collect();
    indices.sort_by_cached_key(|&index| table.parameters.size(&table.region.position(index)));
    Ok(indices)
}

impl Subject {
    /// Visits the positions of the region that the filter admits, each after its number.
    #[inline]
    fn for_each_position(
        &mut self,
        region: &Region,
        mut visit: impl FnMut(&mut Self, u64, &[u64]) -> Result<()>,
    ) -> Result<()> {
        let size = region.size();
        region.try_for_each(|index, position| {
            if index % 64 == 0 {
                self.budget.report(index, Some(size))?;
            }
            if self.admits(position)? { visit(self, index, position) } else { Ok(()) }
        })
    }

    /// Whether to stop at the first winning move. That pays where play leaves the table, by parameters that it does not vary.
    fn prunes(&self) -> bool {
        let has_values = self.shape.goal == Goal::LastMove && self.solver.play() == Play::Normal;
        let leaves = matches!(&self.call, Some(Call::Once { defaults, places }) if places.len() < defaults.len());
        leaves
            && !self.shape.splits
            && self.shape.goal != Goal::Points
            && (self.only_winners || !has_values)
    }

    /// The entry of a component, unless a cycle can be reached from it.
    #[inline]
    fn finite_entry(
        &mut self,
        component: &[u64],
        prunes: bool,
        is_far: bool,
    ) -> Result<Option<Entry>> {
        if prunes && let Some(entry) = self.solver.pruned_entry(self.game, component)? {
            return Ok(Some(entry));
        }
        self.solver.finite_entry(self.game, component, is_far)
    }

    /// The quick way for a rule file, which hands each position straight to the evaluator.
    fn fill_by_search(&mut self, region: &Region, table: &mut Tabulation) -> Result<()> {
        let (game, size, mut component) = (self.game, region.size(), Vec::new());
        let corner = Vec::from_iter(region.widest().iter().map(|range| *range.end()));
        if self.is_plain() {
            self.rule_position(&corner, &mut component)?;
            self.solver.expect(game, &component, size.saturating_mul(64).max(1 << 26));
        }
        // Only a table that starts high up gains from a period.
        let starts_far = region.widest().iter().any(|range| *range.start() > size);
        let (prunes, mut endless) = (self.prunes(), Vec::new());
        self.for_each_position(region, |subject, index, position| {
            subject.rule_position(position, &mut component)?;
            match subject.finite_entry(&component, prunes, starts_far)? {
                Some(entry) => table.set(index, entry),
                None => endless.push(index),
            }
            Ok(())
        })?;
        for index in endless {
            self.rule_position(&region.position(index), &mut component)?;
            table.set(index, self.solver.endless_entry(game, &component)?);
        }
        Ok(())
    }

    /// The table of a region. `None` if the filter admits no position.
    pub(crate) fn fill(&mut self, region: Region) -> Result<Option<Tabulation>> {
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

    pub(crate) fn with_period(&mut self, table: Option<Tabulation>) -> Result<Tabulation> {
        let mut table = table.ok_or_else(|| Error::input(msg!("domain-empty")))?;
        if table.kind() == Kind::Values {
            table.period = self.proved_period()?.or_else(|| table.observed_period());
        }
        Ok(table)
    }

    /// The table over the domain, which must give every parameter an end.
    pub fn table(&mut self) -> Result<Tabulation> {
        if !self.domain.is_bounded(&self.parameters) {
            let lacks_length =
                self.parameters.list.as_ref().is_some_and(|it| *it.1.end() == usize::MAX);
            let argument =
                if lacks_length { msg!("usage-end-of-length") } else { msg!("usage-end-of-table") };
            return Err(Error::input(msg!("usage-missing", argument = argument))
                .with_fault(Fault::Usage)
                .with_hint(msg!("see-help")));
        }
        let table =
            self.fill(self.domain.whole(&self.parameters)?).map_err(|error| self.advised(error))?;
        self.with_period(table)
    }

    /// The entry of one position.
    pub(crate) fn entry_at(&mut self, position: &[u64]) -> Result<Entry> {
        if !self.is_searched_alone() {
            return self.part(position).and_then(|part| self.entry_of(&[part]));
        }
        let mut component = Vec::new();
        self.rule_position(position, &mut component)?;
        match self.finite_entry(&component, self.prunes(), false)? {
            Some(entry) => Ok(entry),
            None => self.solver.endless_entry(self.game, &component),
        }
    }

    /// Does something that may take so much of the rule's work. `None` if it takes more, or fails.
    pub(crate) fn within<T>(
        &mut self,
        work: u64,
        job: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let ceiling = self.script().work() + work;
        self.script().limit_work(Some(ceiling));
        let done = job(self);
        self.script().limit_work(None);
        match done {
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(error),
            done => self.budget.check().map(|()| done.ok()),
        }
    }

    /// Whether the first few positions from `from` on are sound, and their games end.
    fn are_first_sound(&mut self, from: u64) -> bool {
        let domain = Domain { from, ..self.domain.clone() };
        let Ok(region) = domain.region(&self.parameters, (3, 3), true) else { return false };
        let all_end = |subject: &mut Self| {
            let mut component = Vec::new();
            for position in (0..region.size().min(400)).map(|index| region.position(index)) {
                subject.rule_position(&position, &mut component)?;
                if subject.admits(&position)?
                    && subject.solver.finite_entry(subject.game, &component, false)?.is_none()
                {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        matches!(self.within(TRIAL_WORK, all_end), Ok(Some(true)))
    }

    /// Whether the rule fails or loops where a number is 0, and only there.
    pub(crate) fn stumbles_on_zero(&mut self) -> bool {
        let may_be =
            self.domain.from == 0 && self.parameters.are_numbers() && self.is_searched_alone();
        may_be && self.are_first_sound(1) && !self.are_first_sound(0)
    }

    /// An error of the rule, with the advice to leave out 0 where that cures it, or to give other values than numbers.
    pub(crate) fn advised(&mut self, error: Error) -> Error {
        match error.kind() {
            ErrorKind::Input | ErrorKind::Limit if self.stumbles_on_zero() => {
                error.with_hint(msg!("domain-from-one-hint"))
            }
            ErrorKind::Input
                if error.hint().is_none() && self.is_plain() && is_about_types(error.cause()) =>
            {
                error.with_hint(msg!("domain-other-kind-hint"))
            }
            _ => error,
        }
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
            None => {
                self.ample_table(Appetite::CHECK).map(|table| (table.period, table.region.size()))
            }
        }
    }
}
