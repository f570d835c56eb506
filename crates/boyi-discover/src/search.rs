//! Seeks the formulas of one table, and their proofs.

use std::borrow::Cow;

use boyi_core::{Budget, Message, Reservation, Result};
use boyi_game::Outcome;
use boyi_patterns::Samples;
use boyi_prover::Machine;
use boyi_solver::{Entry, Kind, Tabulation};

use crate::evidence::Evidence;
use crate::findings::{Finding, Findings, Found, Refuted, target};
use crate::subject::Subject;
use crate::tables::by_size;

/// A table's positions from the smallest, and their entries.
pub(crate) struct Sampled {
    pub order: Vec<u64>,
    pub samples: Samples,
    entries: Vec<Entry>,
    kind: Kind,
    _memory: Reservation,
}

/// What a table has given.
pub(crate) struct Sought {
    pub sampled: Sampled,
    pub losing: Found,
    pub values: Found,
    pub score: Found,
    pub machine: Option<Machine>,
    pub refuted: Vec<Refuted>,
    pub scope: Option<Message>,
}

fn is_proved(found: &Found) -> bool {
    found.as_ref().is_some_and(|it| it.0.is_proved)
}

impl Sampled {
    fn new(table: &Tabulation, budget: &Budget) -> Result<Self> {
        let bytes = 80 + 8 * table.region.widest().len() as u64;
        let mut memory = budget.reserve(table.region.size().saturating_mul(bytes))?;
        let order = by_size(table, &mut memory)?;
        let signed = |&index: &u64| {
            table.region.position(index).into_iter().map(|number| number as i64).collect()
        };
        let (names, is_list) = (table.names(), table.parameters.list.is_some());
        let samples = Samples { names, is_list, positions: order.iter().map(signed).collect() };
        let entries = order.iter().filter_map(|&index| table.at(index)).collect();
        Ok(Self { order, samples, entries, kind: table.kind(), _memory: memory })
    }

    pub fn evidence(&self, target: impl Fn(Entry) -> i64) -> Evidence<'_> {
        Evidence {
            samples: Cow::Borrowed(&self.samples),
            targets: self.entries.iter().copied().map(target).collect(),
        }
    }

    pub fn has_draws(&self) -> bool {
        self.entries.iter().any(|entry| entry.outcome() == Outcome::Draw)
    }

    /// The formula for the Grundy values, and that for the scores.
    fn numbers(&self, findings: &mut Findings, budget: &Budget) -> Result<[Found; 2]> {
        if self.kind == Kind::Outcomes {
            return Ok([None, None]);
        }
        let evidence = self.evidence(|entry| entry.number);
        let found = evidence.numbers(budget)?;
        if self.kind == Kind::Scores {
            return Ok([None, found.map(|found| (Finding::conjecture(&found), found.formula))]);
        }
        Ok([
            findings.settle(
                boyi_prover::Kind::Values,
                found,
                (evidence, &|it| it.numbers(budget)),
            )?,
            None,
        ])
    }

    fn losing(&self, findings: &mut Findings, values: &Found, budget: &Budget) -> Result<Found> {
        let (kind, values) = (boyi_prover::Kind::Outcomes, values.as_ref().map(|found| &found.1));
        let evidence = self.evidence(|entry| target(kind, entry));
        let found = evidence.truths(values, budget)?;
        findings.settle(kind, found, (evidence, &|it| it.truths(values, budget)))
    }
}

/// With `only_proved`, it gives up unless every formula is found and proved, so that no larger table could add to them.
pub(crate) fn seek(
    subject: &mut Subject,
    table: &Tabulation,
    only_proved: bool,
    needs_machine: bool,
) -> Result<Option<Sought>> {
    let (budget, period) = (subject.budget.clone(), subject.proved_period()?);
    let (sampled, mut findings) = (Sampled::new(table, &budget)?, Findings::new(subject, period)?);
    if only_proved && (!findings.can_prove() || sampled.has_draws()) {
        return Ok(None);
    }
    let [values, score] = sampled.numbers(&mut findings, &budget)?;
    if only_proved && sampled.kind == Kind::Values && !is_proved(&values) {
        return Ok(None);
    }
    let losing = sampled.losing(&mut findings, &values, &budget)?;
    if only_proved && !is_proved(&losing) {
        return Ok(None);
    }
    let machine = findings.machine(needs_machine || sampled.has_draws() || !is_proved(&losing))?;
    let Findings { refuted, scope, .. } = findings;
    Ok(Some(Sought { sampled, losing, values, score, machine, refuted, scope }))
}
