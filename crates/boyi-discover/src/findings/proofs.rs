//! What the prover says of a formula, and the true values around a place where it fails.

use boyi_core::Result;
use boyi_patterns::Formula;
use boyi_prover::{DEFAULT_STEPS, Kind, Machine, Verdict};
use boyi_solver::Region;
use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::{Fault, Findings};
use crate::evidence::{Evidence, Target, Truth};

/// A proof by a period compares the formula with at most this many heaps.
const MOST_COMPARED: u64 = 3_000_000;
/// A refutation adds about this many positions around its witness.
const NEIGHBOURS: u64 = 4096;
/// They are searched if at most this many positions are below the witness, and else read off a proof.
const MOST_SEARCHED: u64 = 1 << 17;
/// What an automaton may take where nothing needs it.
const SPARE_STEPS: u64 = 5_000_000;

fn kind_of(target: Target) -> Option<Kind> {
    match target {
        Target::Values => Some(Kind::Values),
        Target::Lost => Some(Kind::Outcomes),
        Target::Scores | Target::Drawn => None,
    }
}

impl Findings<'_> {
    /// Whether a proof about the whole scope may be in reach.
    pub fn can_prove(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| it.0.has_arena())
    }

    /// Whether a formula with a period of its own is right for every heap from the domain's least on.
    fn is_proved_by_period(&mut self, formula: &Formula, target: Target) -> Result<bool> {
        let (Some(period), Some((start, length))) =
            (self.period.filter(|it| it.saltus == 0), formula.period())
        else {
            return Ok(false);
        };
        let subject = &mut *self.subject;
        let from = subject.domain.least(&subject.parameters.names[0]);
        let both =
            UBig::from(length) * period.period / UBig::from(length).gcd(UBig::from(period.period));
        let end = u64::try_from(both + start.max(period.preperiod).max(from)).ok();
        let Some(end) = end.filter(|end| end - from <= MOST_COMPARED) else { return Ok(false) };
        for heap in from..end {
            subject.budget.check()?;
            let part = subject.part(&[heap])?;
            if formula.evaluate(&[heap as i64])
                != Some(target.of(subject.entry_of(&[part])?).into())
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub(super) fn decide(&mut self, formula: &Formula, target: Target) -> Result<Option<Verdict>> {
        let Some(kind) = kind_of(target) else { return Ok(None) };
        if self.is_proved_by_period(formula, target)? {
            return Ok(Some(Verdict::Proved));
        }
        let Some((inquiry, script)) = &mut self.inquiry else { return Ok(None) };
        inquiry.decide(&self.subject.claim(script, kind, &formula.to_string())?).map(Some)
    }

    fn is_beyond_ranges(&self, witness: &[UBig]) -> bool {
        let parameters = &self.subject.parameters;
        let names = parameters.name_of_each();
        let is_above = |(number, name): (&UBig, &String)| {
            self.subject.domain.own_end(name).is_some_and(|end| *number > end.into())
        };
        witness.iter().zip(names).any(is_above)
    }

    /// The true targets around a witness, as far as they are in reach.
    fn around(&mut self, witness: &[UBig], target: Target) -> Result<Vec<Truth>> {
        let small = witness.iter().map(|it| i32::try_from(it).ok().map(|it| it as u64));
        let Some(witness) = small.collect::<Option<Vec<u64>>>().filter(|it| !it.is_empty()) else {
            return Ok(Vec::new());
        };
        let volume =
            |corner: &[u64]| corner.iter().fold(1u64, |volume, it| volume.saturating_mul(it + 1));
        // A pattern that begins at the witness needs room to repeat.
        let further: Vec<u64> = witness.iter().map(|it| 6 * it + 3).collect();
        let witness = if volume(&further) <= NEIGHBOURS { further } else { witness };
        let (subject, mut positions) = (&mut *self.subject, Vec::new());
        let depth = (1..)
            .take_while(|depth: &u64| depth.saturating_pow(witness.len() as u32) <= NEIGHBOURS)
            .count() as u64;
        let names = subject.parameters.name_of_each();
        let below = |(&high, name): (&u64, &String)| {
            (high + 1).saturating_sub(depth).max(subject.domain.least(name))..=high
        };
        Region { boxes: vec![witness.iter().zip(names).map(below).collect()] }.try_for_each(
            |_, position| {
                positions.push(position.to_vec());
                Ok(())
            },
        )?;
        if volume(&witness) <= MOST_SEARCHED {
            return self.searched(positions, target);
        }
        let signed = |position: &Vec<u64>| Vec::from_iter(position.iter().map(|&it| it as i64));
        match (&mut self.inquiry, kind_of(target)) {
            (Some((inquiry, _)), Some(kind)) if self.sampler.is_plain() => {
                inquiry.worths(kind, positions.iter().map(signed).collect())
            }
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn fault_at(&mut self, witness: &[UBig], evidence: &mut Evidence) -> Result<Fault> {
        let around = self.around(witness, evidence.target)?;
        let has_taught = evidence.add(around, Vec::new());
        let small: Option<Vec<u64>> = witness.iter().map(|it| it.try_into().ok()).collect();
        let words = small.map(|position| self.subject.parameters.words(&position));
        let witness_words = words.unwrap_or_else(|| witness.iter().map(UBig::to_string).collect());
        Ok(Fault {
            witness: witness_words,
            is_beyond_ranges: self.is_beyond_ranges(witness),
            has_taught,
        })
    }

    /// A far position at which a losing condition that is beyond the method disagrees with a proved automaton.
    pub(super) fn fault_by_automaton(
        &mut self,
        formula: &Formula,
        evidence: &Evidence,
    ) -> Result<Option<Vec<UBig>>> {
        let applies = evidence.target == Target::Lost && self.sampler.is_plain();
        let Some((inquiry, _)) = self.inquiry.as_mut().filter(|_| applies) else { return Ok(None) };
        let (mut far, near) = (Vec::new(), &evidence.samples.positions);
        let numbers = self.table.names().len();
        for (position, nth) in near.iter().step_by(1 + near.len() / NEIGHBOURS as usize).zip(0..) {
            // Some of the numbers move out by the same amount, which keeps their differences.
            let (distance, moved) = (nth * nth + 1, 1 + nth as usize % ((1 << numbers.min(8)) - 1));
            let each = position.iter().enumerate();
            far.push(
                each.map(|(at, number)| number + distance * (moved >> at.min(8) & 1) as i64)
                    .collect(),
            );
        }
        let worths = inquiry.worths(Kind::Outcomes, far)?;
        let fault = worths.iter().find(|(position, worth)| {
            formula.evaluate(position).is_some_and(|it| it != i128::from(*worth))
        });
        Ok(fault.map(|(position, _)| position.iter().map(|&it| (it as u64).into()).collect()))
    }

    /// A proved automaton for who wins. Unless it `is_needed`, little work goes into it.
    pub fn machine(&mut self, is_needed: bool) -> Result<Option<Machine>> {
        let Some((inquiry, _)) = &mut self.inquiry else { return Ok(None) };
        inquiry.machine(if is_needed { DEFAULT_STEPS } else { SPARE_STEPS })
    }
}
