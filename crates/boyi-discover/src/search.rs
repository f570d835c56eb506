//! Seeks the formulas of one table, and their proofs.

use boyi_core::{Budget, Message, Reservation, Result, msg};
use boyi_patterns::{Formula, Samples, listing};
use boyi_prover::Machine;
use boyi_solver::{Entry, Kind, Tabulation};

use crate::evidence::{Evidence, Target};
use crate::findings::{Finding, Findings, Found, Refuted};
use crate::growth::Appetite;
use crate::known::{self, Known};
use crate::outskirts::Beyond;
use crate::sampled::Sampler;
use crate::subject::Subject;
use crate::tables::by_size;

/// A conjecture on fewer positions is a guess.
pub(crate) const FEWEST_CONVINCING: u64 = 32;

/// A table's positions from the smallest, their samples and their entries.
pub(crate) struct Sampled {
    pub order: Vec<u64>,
    pub samples: Samples,
    pub entries: Vec<Entry>,
    _memory: Reservation,
}

/// What a table has given.
#[derive(Default)]
pub(crate) struct Sought {
    pub losing: Found,
    pub drawn: Found,
    /// The Grundy values or the scores.
    pub numbers: Found,
    pub known: Option<Known>,
    pub machine: Option<Machine>,
    pub refuted: Vec<Refuted>,
    pub scope: Option<Message>,
    pub checked: u64,
    /// How many positions of the table are drawn.
    pub draws: u64,
    pub has_draws: bool,
    pub beyond: Beyond,
    pub notes: Vec<Message>,
}

fn is_proved(found: &Found) -> bool {
    found.as_ref().is_some_and(|it| it.0.is_proved)
}

impl Sampled {
    pub fn new(
        table: &Tabulation,
        parameters: &boyi_patterns::Parameters,
        mut sample: impl FnMut(&[u64]) -> Result<Vec<i64>>,
        budget: &Budget,
    ) -> Result<Self> {
        let bytes = 2 * (48 + 8 * table.region.widest().len() as u64);
        let mut memory = budget.reserve((table.indexed().count() as u64).saturating_mul(bytes))?;
        let order = by_size(table, &mut memory)?;
        let positions = order
            .iter()
            .map(|&index| sample(&table.region.position(index)))
            .collect::<Result<_>>()?;
        let entries = order.iter().filter_map(|&index| table.at(index)).collect();
        Ok(Self {
            order,
            samples: Samples::halved(parameters.clone(), positions),
            entries,
            _memory: memory,
        })
    }

    pub fn draws(&self) -> u64 {
        self.entries.iter().map(|&entry| Target::Drawn.of(entry) as u64).sum()
    }
}

impl Sought {
    pub fn formulas(&mut self) -> impl Iterator<Item = &mut Finding> {
        [&mut self.losing, &mut self.drawn, &mut self.numbers]
            .into_iter()
            .flatten()
            .map(|it| &mut it.0)
    }

    /// Calls each conjecture a guess, if so few positions bear it out.
    pub fn weigh(&mut self, positions: u64) {
        for finding in self.formulas().filter(|it| !it.is_proved && it.fitted.is_some()) {
            finding.is_weak = positions < FEWEST_CONVINCING;
        }
    }
}

struct Seeker<'a> {
    findings: Findings<'a>,
    table: &'a Tabulation,
    sampled: &'a Sampled,
    /// Whether the table is all that the ranges admit.
    is_closed: bool,
    /// The fewest distinct samples that a formula was sought on.
    distinct: u64,
    notes: Vec<Message>,
}

impl Seeker<'_> {
    /// The formula for a target. One that is `borrowed` is tried if the search finds none.
    fn formula(
        &mut self,
        target: Target,
        numbers: Option<(Target, &Formula)>,
        borrowed: Option<&Formula>,
    ) -> Result<Found> {
        let mut evidence = match Evidence::new(&self.sampled.samples, &self.sampled.entries, target)
        {
            Ok(evidence) => evidence,
            Err(places) => {
                let shown = |at: usize| {
                    self.findings.subject.shown(&self.table.region.position(self.sampled.order[at]))
                };
                let [one, other] = places.map(shown);
                let is_bare = self.sampled.samples.positions[0].is_empty();
                let note = if is_bare {
                    msg!("features-needed")
                } else {
                    msg!("features-fall-short", one = one, other = other)
                };
                self.notes.extend((target == Target::Lost).then_some(note));
                return Ok(None);
            }
        };
        self.distinct = self.distinct.min(evidence.targets.len() as u64);
        let budget = self.findings.subject.budget.clone();
        if evidence.samples.parameters.list.is_some() && !self.findings.only_proved {
            self.findings.widen(&mut evidence)?;
        }
        let search = |evidence: &Evidence| evidence.search(numbers, &budget);
        let first = match borrowed {
            Some(formula) => evidence
                .bears_out(formula)
                .then(|| boyi_patterns::Finding { formula: formula.clone(), fitted: 0 }),
            None => search(&evidence)?,
        };
        let found = self.findings.settle(first, &mut evidence, &search)?;
        if found.is_none() && self.is_closed && matches!(target, Target::Lost | Target::Drawn) {
            let targets =
                Vec::from_iter(self.sampled.entries.iter().map(|&entry| target.of(entry)));
            return Ok(listing(&self.sampled.samples, &targets).map(|formula| {
                let found = boyi_patterns::Finding { formula, fitted: 0 };
                (Finding { fitted: None, ..Finding::conjecture(&found) }, found.formula)
            }));
        }
        Ok(found)
    }
}

/// What is asked of a search.
#[derive(Clone, Copy, Default)]
pub(crate) struct Aim {
    /// Whether to give up unless every formula is found and proved, so that no larger table could add to them.
    pub only_proved: bool,
    pub needs_machine: bool,
}

pub(crate) fn seek(
    subject: &mut Subject,
    table: &Tabulation,
    sampler: &Sampler,
    aim: Aim,
) -> Result<Option<Sought>> {
    let (budget, only_proved) = (subject.budget.clone(), aim.only_proved);
    let mut sampled =
        Sampled::new(table, &sampler.parameters, |it| sampler.sample(subject, it), &budget)?;
    let is_whole = |&at: &usize| {
        subject.domain.own_end(&table.parameters.names[at])
            == Some(*table.region.widest()[at].end())
    };
    sampled.samples.closed = sampler.closed.iter().copied().filter(is_whole).collect();
    sampled.samples.has_features = !sampler.is_plain();
    let is_closed = table.parameters.list.is_none()
        && sampler.is_plain()
        && sampled.samples.closed.len() == table.parameters.names.len();
    let (draws, mut findings) = (sampled.draws(), Findings::new(subject, table, sampler)?);
    (findings.only_proved, findings.has_draws) = (only_proved, draws > 0);
    if only_proved && (!findings.can_prove() || draws > 0) {
        return Ok(None);
    }
    let mut seeker = Seeker {
        findings,
        table,
        sampled: &sampled,
        is_closed,
        distinct: u64::MAX,
        notes: Vec::new(),
    };
    let kind = Target::numbers_of(table.kind());
    let mut numbers = kind.map(|kind| seeker.formula(kind, None, None)).transpose()?.flatten();
    if only_proved && table.kind() == Kind::Values && !is_proved(&numbers) {
        return Ok(None);
    }
    let known = known::find(Some(seeker.findings.subject), table, &sampled.order, &budget)?;
    let may_borrow = seeker.findings.subject.is_rule()
        && sampler.is_plain()
        && seeker.findings.refuted.is_empty();
    let lender = known.as_ref().filter(|_| may_borrow);
    let mut lent = None;
    if let Some(lender) = lender.filter(|_| numbers.is_none() && kind.is_some()) {
        let [_, values] = lent.insert(lend(lender, table, sampler, &budget)?);
        numbers = values
            .as_ref()
            .map(|it| seeker.formula(Target::Values, None, Some(it)))
            .transpose()?
            .flatten();
    }
    let hint = kind.zip(numbers.as_ref().map(|it| &it.1));
    let mut losing = seeker.formula(Target::Lost, hint, None)?;
    if only_proved && !is_proved(&losing) {
        return Ok(None);
    }
    if let Some(lender) = lender.filter(|_| losing.is_none() && seeker.findings.refuted.is_empty())
    {
        let [lost, _] = lent.map_or_else(|| lend(lender, table, sampler, &budget), Ok)?;
        losing =
            lost.map(|it| seeker.formula(Target::Lost, hint, Some(&it))).transpose()?.flatten();
    }
    let has_draws = seeker.findings.has_draws;
    let drawn = if has_draws { seeker.formula(Target::Drawn, hint, None)? } else { None };
    let machine = seeker.findings.machine(aim.needs_machine || has_draws || !is_proved(&losing))?;
    let Seeker { findings: Findings { refuted, scope, beyond, .. }, notes, distinct, .. } = seeker;
    let checked = sampled.order.len() as u64;
    let mut sought = Sought {
        losing,
        drawn,
        numbers,
        known,
        machine,
        refuted,
        scope,
        checked,
        draws,
        has_draws,
        beyond,
        notes,
    };
    // Positions with the same features count once in a search, which says little about the table.
    sought.formulas().filter(|_| !sampler.is_plain()).for_each(|finding| finding.fitted = Some(0));
    sought.weigh(if sampler.is_plain() {
        checked + beyond.searched
    } else {
        distinct.saturating_mul(4).min(checked + beyond.searched)
    });
    Ok(Some(sought))
}

/// The losing condition and the values of the built-in game that a table is known as, over the table's parameters.
fn lend(
    known: &Known,
    table: &Tabulation,
    sampler: &Sampler,
    budget: &Budget,
) -> Result<[Option<Formula>; 2]> {
    let Some(mut subject) = known.subject(table, budget)? else { return Ok([None, None]) };
    let (own_table, own_sampler) =
        (subject.ample_table(Appetite::DISCOVER)?, Sampler::new(&mut subject, &[])?);
    let sought = seek(&mut subject, &own_table, &own_sampler, Aim::default())?.unwrap_or_default();
    let moved = |found: Found| found?.1.over(&sampler.parameters).shifted(known.shift as i64);
    Ok([moved(sought.losing), moved(sought.numbers)])
}
