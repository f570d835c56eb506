//! Holds a formula that is not proved against positions beyond the table.

use boyi_core::Result;
use boyi_patterns::Formula;

use super::{Fault, Findings};
use crate::evidence::{Evidence, Target, Truth};
use crate::far::Far;
use crate::growth::DEFAULT_WORK;
use crate::outskirts::Beyond;

impl Findings<'_> {
    /// The targets of the first positions, for as long as they are in reach.
    pub(super) fn searched(
        &mut self,
        positions: Vec<Vec<u64>>,
        target: Target,
    ) -> Result<Vec<Truth>> {
        let (mut known, sampler, kind) = (Vec::new(), self.sampler, self.table.kind());
        self.subject.within(DEFAULT_WORK, |subject| {
            for position in positions {
                let entry = if subject.admits(&position)? {
                    Some(subject.entry_at(&position)?)
                } else {
                    None
                };
                if let Some(entry) =
                    entry.filter(|it| it.kind == kind || kind == boyi_solver::Kind::Outcomes)
                {
                    known.push((sampler.sample(subject, &position)?, target.of(entry)));
                }
            }
            Ok(())
        })?;
        Ok(known)
    }

    /// The positions beyond the table, each with its sample and its target.
    fn outskirts(&mut self, target: Target) -> Result<Vec<(Vec<u64>, Truth)>> {
        if self.outskirts.is_none() {
            let found = self.subject.outskirts(self.table)?;
            self.beyond.searched = found.len() as u64;
            for (position, entry) in &found {
                self.beyond.note(self.subject, position);
                self.has_draws |= Target::Drawn.of(*entry) == 1;
            }
            self.outskirts = Some(found);
        }
        let mut known = Vec::new();
        for (position, entry) in self.outskirts.iter().flatten() {
            match self.sampler.sample(self.subject, position) {
                Ok(sample) => known.push((position.clone(), (sample, target.of(*entry)))),
                Err(_) => self.subject.budget.check()?,
            }
        }
        Ok(known)
    }

    /// Adds the positions beyond the table to the evidence. Two in three of them help to choose a formula.
    pub fn widen(&mut self, evidence: &mut Evidence) -> Result<bool> {
        let (mut fitted, mut unseen) = (Vec::new(), Vec::new());
        for (nth, (_, known)) in self.outskirts(evidence.target)?.into_iter().enumerate() {
            if nth % 3 == 2 { unseen.push(known) } else { fitted.push(known) }
        }
        Ok(evidence.add(fitted, unseen))
    }

    /// Holds a formula that is not proved against all that can be known beyond the table.
    pub(super) fn fault_beyond(
        &mut self,
        formula: &Formula,
        evidence: &mut Evidence,
    ) -> Result<Option<Fault>> {
        let target = evidence.target;
        if let Some(witness) = self.fault_by_automaton(formula, evidence)? {
            return self.fault_at(&witness, evidence).map(Some);
        }
        let is_wrong = |(sample, right): &Truth| {
            formula.evaluate(sample).is_some_and(|it| it != i128::from(*right))
        };
        let (position, has_taught) =
            match self.outskirts(target)?.into_iter().find(|it| is_wrong(&it.1)) {
                Some((position, _)) if self.subject.has_one_number() => {
                    // One number has its pattern in its order, so the evidence grows without holes.
                    let first = *self.table.region.widest()[0].end() + 1;
                    let known = self.searched(
                        (first..=3 * position[0]).take(1 << 17).map(|n| vec![n]).collect(),
                        target,
                    )?;
                    let least = known.iter().find(|it| is_wrong(it)).map(|it| vec![it.0[0] as u64]);
                    (least.unwrap_or(position), evidence.add(known, Vec::new()))
                }
                Some((position, known)) => {
                    (position, self.widen(evidence)? | evidence.add(vec![known], Vec::new()))
                }
                None => {
                    let (sampler, has_draws) = (self.sampler, self.has_draws);
                    let (mut far, mut beyond) = (
                        Far { sampler, formula, target, has_draws, numbers: 0 },
                        Beyond { far: 0, ..self.beyond },
                    );
                    let Some(position) =
                        far.fault(self.subject, &self.table.region, &mut beyond)?
                    else {
                        self.beyond = Beyond { far: beyond.far.max(self.beyond.far), ..beyond };
                        return Ok(None);
                    };
                    let mut near = self
                        .subject
                        .within(DEFAULT_WORK, |it| it.options(&position))?
                        .unwrap_or_default();
                    near.push(position.clone());
                    let known = self.searched(near, target)?;
                    (position, known.iter().any(is_wrong) && evidence.add(known, Vec::new()))
                }
            };
        Ok(Some(Fault {
            witness: self.subject.parameters.words(&position),
            is_beyond_ranges: false,
            has_taught,
        }))
    }

    pub(super) fn holds_beyond(&mut self, formula: &Formula, target: Target) -> Result<bool> {
        let outskirts = self.outskirts(target)?;
        Ok(outskirts
            .iter()
            .all(|(_, (sample, right))| formula.evaluate(sample) == Some((*right).into())))
    }
}
