//! Puts each formula that is found to the prover, and to positions beyond the table. One that fails makes way for the next.

use boyi_core::{ErrorKind, Message, Result};
use boyi_patterns::Formula;
use boyi_prover::{DEFAULT_STEPS, Inquiry, Kind, Machine, Verdict};
use boyi_rules::SharedScript;
use boyi_sequence::Period;
use boyi_solver::{Entry, Region, Tabulation};
use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::evidence::{Evidence, Target};
use crate::far::Far;
use crate::growth::DEFAULT_WORK;
use crate::outskirts::Beyond;
use crate::sampled::Sampler;
use crate::subject::Subject;

/// A proof by a period compares the formula with at most this many heaps.
const MOST_COMPARED: u64 = 3_000_000;
/// The most formulas that are tried for one finding.
const MOST_FORMULAS: usize = 3;
/// A refutation adds about this many positions around its witness.
const NEIGHBOURS: u64 = 4096;
/// They are searched if at most this many positions are below the witness, and else read off a proof.
const MOST_SEARCHED: u64 = 1 << 17;
/// What an automaton may take where nothing needs it.
const SPARE_STEPS: u64 = 5_000_000;

/// A description that holds on the whole domain.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// Python, or the name of a game.
    pub text: String,
    /// Whether it holds on the whole scope.
    pub is_proved: bool,
    /// If not, the part on which it is proved, as Python.
    pub proved_where: Option<String>,
    /// How many positions it was chosen on.
    pub fitted: Option<u64>,
    /// Whether it rests on so few that it is only a guess.
    pub is_weak: bool,
}

/// A formula that holds on the table, and not on the scope.
#[derive(Clone, Debug, PartialEq)]
pub struct Refuted {
    /// The formula.
    pub text: String,
    /// A position at which, or at an option of which, it is wrong.
    pub witness: Vec<String>,
}

/// A finding with its formula.
pub(crate) type Found = Option<(Finding, Formula)>;

pub(crate) type Search<'a> = &'a dyn Fn(&Evidence) -> Result<Option<boyi_patterns::Finding>>;

/// Samples with their targets.
type Known = Vec<(Vec<i64>, i64)>;

pub(crate) struct Findings<'a> {
    pub subject: &'a mut Subject,
    table: &'a Tabulation,
    sampler: &'a Sampler,
    period: Option<Period>,
    /// Unless the game is out of the prover's reach.
    inquiry: Option<(Inquiry, SharedScript)>,
    /// Whether only what is proved is of interest.
    pub only_proved: bool,
    pub has_draws: bool,
    /// The positions beyond the table, once they have been searched.
    outskirts: Option<Vec<(Vec<u64>, Entry)>>,
    pub beyond: Beyond,
    pub scope: Option<Message>,
    pub refuted: Vec<Refuted>,
}

/// Where a formula has failed.
struct Fault {
    witness: Vec<String>,
    /// Whether that lies above a range that the user has given, and so may not matter to them.
    is_beyond_ranges: bool,
    /// Whether the evidence has gained by it.
    has_taught: bool,
}

fn kind_of(target: Target) -> Option<Kind> {
    match target {
        Target::Values => Some(Kind::Values),
        Target::Lost => Some(Kind::Outcomes),
        Target::Scores | Target::Drawn => None,
    }
}

impl Finding {
    pub(crate) fn conjecture(found: &boyi_patterns::Finding) -> Self {
        let (text, fitted) = (found.formula.to_string(), Some(found.fitted as u64));
        Self { text, is_proved: false, proved_where: None, fitted, is_weak: false }
    }
}

impl<'a> Findings<'a> {
    pub fn new(
        subject: &'a mut Subject,
        table: &'a Tabulation,
        sampler: &'a Sampler,
    ) -> Result<Self> {
        let (mut inquiry, mut scope) = (None, None);
        let period = subject.proved_period()?.filter(|_| sampler.is_plain());
        match subject.problem() {
            Ok(problem) => {
                let script = problem.script.clone();
                scope = Some(subject.scope());
                inquiry = Some((Inquiry::new(problem, DEFAULT_STEPS, &subject.budget)?, script));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(_) => subject.budget.check()?,
        }
        let (only_proved, has_draws, outskirts, beyond, refuted) = Default::default();
        Ok(Self {
            subject,
            table,
            sampler,
            period,
            inquiry,
            only_proved,
            has_draws,
            outskirts,
            beyond,
            scope,
            refuted,
        })
    }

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

    fn is_beyond_ranges(&self, witness: &[UBig]) -> bool {
        let parameters = &self.subject.parameters;
        let names = parameters.names.iter().chain(parameters.list.iter().map(|it| &it.0).cycle());
        let is_above = |(number, name): (&UBig, &String)| {
            self.subject.domain.own_end(name).is_some_and(|end| *number > end.into())
        };
        witness.iter().zip(names).any(is_above)
    }

    /// The true targets around a witness, as far as they are in reach.
    fn around(&mut self, witness: &[UBig], target: Target) -> Result<Known> {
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
        let names = subject
            .parameters
            .names
            .iter()
            .chain(subject.parameters.list.iter().map(|it| &it.0).cycle());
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

    /// The targets of the first positions, for as long as they are in reach.
    fn searched(&mut self, positions: Vec<Vec<u64>>, target: Target) -> Result<Known> {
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
    fn outskirts(&mut self, target: Target) -> Result<Vec<(Vec<u64>, (Vec<i64>, i64))>> {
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

    fn decide(&mut self, formula: &Formula, target: Target) -> Result<Option<Verdict>> {
        let Some(kind) = kind_of(target) else { return Ok(None) };
        if self.is_proved_by_period(formula, target)? {
            return Ok(Some(Verdict::Proved));
        }
        let Some((inquiry, script)) = &mut self.inquiry else { return Ok(None) };
        inquiry.decide(&self.subject.claim(script, kind, &formula.to_string())?).map(Some)
    }

    /// A far position at which a losing condition that is beyond the method disagrees with a proved automaton.
    fn fault_by_automaton(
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

    fn fault_at(&mut self, witness: &[UBig], evidence: &mut Evidence) -> Result<Fault> {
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

    /// Holds a formula that is not proved against all that can be known beyond the table.
    fn fault_beyond(
        &mut self,
        formula: &Formula,
        evidence: &mut Evidence,
    ) -> Result<Option<Fault>> {
        let target = evidence.target;
        if let Some(witness) = self.fault_by_automaton(formula, evidence)? {
            return self.fault_at(&witness, evidence).map(Some);
        }
        let is_wrong = |(sample, right): &(Vec<i64>, i64)| {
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

    /// The first formula that is not refuted, from `found` on.
    pub fn settle(
        &mut self,
        mut found: Option<boyi_patterns::Finding>,
        evidence: &mut Evidence,
        search: Search,
    ) -> Result<Found> {
        let mut within_ranges = None;
        for nth in 1..=MOST_FORMULAS {
            let Some(candidate) = found.take() else { break };
            let (mut finding, formula) = (Finding::conjecture(&candidate), candidate.formula);
            let fault = match self.decide(&formula, evidence.target)? {
                Some(Verdict::Proved) => {
                    return Ok(Some((Finding { is_proved: true, ..finding }, formula)));
                }
                Some(Verdict::Refuted(refutation)) => {
                    Some(self.fault_at(&refutation.witness, evidence)?)
                }
                _ if self.only_proved => return Ok(None),
                Some(Verdict::Open { proved_where, .. }) => {
                    finding.proved_where = proved_where;
                    self.fault_beyond(&formula, evidence)?
                }
                None => self.fault_beyond(&formula, evidence)?,
            };
            let Some(Fault { witness, is_beyond_ranges, has_taught }) = fault else {
                return Ok(Some((finding, formula)));
            };
            self.refuted.push(Refuted { text: finding.text.clone(), witness });
            if nth < MOST_FORMULAS && has_taught {
                found = search(evidence)?.filter(|next| next.formula != formula);
            }
            // It may still serve within the ranges, unless it fails there too.
            if within_ranges.is_none()
                && is_beyond_ranges
                && !self.only_proved
                && self.holds_beyond(&formula, evidence.target)?
            {
                within_ranges = Some((finding, formula));
            }
        }
        Ok(within_ranges)
    }

    fn holds_beyond(&mut self, formula: &Formula, target: Target) -> Result<bool> {
        let outskirts = self.outskirts(target)?;
        Ok(outskirts
            .iter()
            .all(|(_, (sample, right))| formula.evaluate(sample) == Some((*right).into())))
    }

    /// A proved automaton for who wins. Unless it `is_needed`, little work goes into it.
    pub fn machine(&mut self, is_needed: bool) -> Result<Option<Machine>> {
        let Some((inquiry, _)) = &mut self.inquiry else { return Ok(None) };
        inquiry.machine(if is_needed { DEFAULT_STEPS } else { SPARE_STEPS })
    }
}
