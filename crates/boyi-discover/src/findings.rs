//! Tries to prove each formula that is found. One that is refuted makes way for the next.

use boyi_core::{ErrorKind, Message, Result};
use boyi_game::Outcome;
use boyi_patterns::Formula;
use boyi_prover::{DEFAULT_STEPS, Inquiry, Kind, Machine, Verdict};
use boyi_rules::SharedScript;
use boyi_sequence::Period;
use boyi_solver::{Entry, Region};
use dashu_int::UBig;
use dashu_int::ops::Gcd;

use crate::evidence::Evidence;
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
}

/// A formula that holds on the table, and not on the scope.
#[derive(Clone, Debug, PartialEq)]
pub struct Refuted {
    /// The formula.
    pub text: String,
    /// A position at which, or at an option of which, it is wrong.
    pub witness: Vec<UBig>,
}

/// A finding with its formula.
pub(crate) type Found = Option<(Finding, Formula)>;

pub(crate) type Search<'a> = &'a dyn Fn(&Evidence) -> Result<Option<boyi_patterns::Finding>>;

pub(crate) struct Findings<'a> {
    subject: &'a mut Subject,
    period: Option<Period>,
    /// Unless the game is out of the prover's reach.
    inquiry: Option<(Inquiry, SharedScript)>,
    pub scope: Option<Message>,
    pub refuted: Vec<Refuted>,
}

/// What a formula of that kind has to give for an entry.
pub(crate) fn target(kind: Kind, entry: Entry) -> i64 {
    if kind == Kind::Values { entry.number } else { (entry.outcome() == Outcome::Loss).into() }
}

impl Finding {
    pub(crate) fn conjecture(found: &boyi_patterns::Finding) -> Self {
        Self {
            text: found.formula.to_string(),
            is_proved: false,
            proved_where: None,
            fitted: Some(found.fitted as u64),
        }
    }
}

impl<'a> Findings<'a> {
    pub fn new(subject: &'a mut Subject, period: Option<Period>) -> Result<Self> {
        let (mut inquiry, mut scope) = (None, None);
        match subject.problem() {
            Ok(problem) => {
                let script = problem.script.clone();
                scope = Some(subject.scope());
                inquiry = Some((Inquiry::new(problem, DEFAULT_STEPS, &subject.budget)?, script));
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(_) => subject.budget.check()?,
        }
        Ok(Self { subject, period, inquiry, scope, refuted: Vec::new() })
    }

    /// Whether a proof about the whole scope may be in reach.
    pub fn can_prove(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|it| it.0.has_arena())
    }

    /// Whether a formula with a period of its own is right for every heap from the domain's least on.
    fn is_proved_by_period(&mut self, formula: &Formula, kind: Kind) -> Result<bool> {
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
                != Some(target(kind, subject.entry_of(&[part])?).into())
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a witness lies above a range that the user has given, and so may not matter to them.
    fn is_beyond_ranges(&self, witness: &[UBig]) -> bool {
        let parameters = &self.subject.parameters;
        let names = parameters.names.iter().chain(parameters.list.iter().map(|it| &it.0).cycle());
        let is_above = |(number, name): (&UBig, &String)| {
            self.subject.domain.range_of(name).is_some_and(|it| *number > (*it.end()).into())
        };
        witness.iter().zip(names).any(is_above)
    }

    /// The true targets around a witness, as far as they are in reach.
    fn around(&mut self, witness: &[UBig], kind: Kind) -> Result<Vec<(Vec<i64>, i64)>> {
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
        let signed = |position: &[u64]| Vec::from_iter(position.iter().map(|&it| it as i64));
        if volume(&witness) > MOST_SEARCHED {
            let Some((inquiry, _)) = &mut self.inquiry else { return Ok(Vec::new()) };
            return inquiry.worths(kind, positions.iter().map(|it| signed(it)).collect());
        }
        let filter = subject
            .domain
            .filter
            .clone()
            .map(|text| subject.formula("where", &text, false))
            .transpose()?;
        let mut targets = Vec::new();
        for position in positions {
            let mut entry = || match subject.admits(filter, &position)? {
                true => {
                    subject.part(&position).and_then(|part| subject.entry_of(&[part])).map(Some)
                }
                false => Ok(None),
            };
            match entry() {
                Ok(entry) => {
                    targets.extend(entry.map(|entry| (signed(&position), target(kind, entry))))
                }
                Err(_) => return subject.budget.check().map(|()| targets),
            }
        }
        Ok(targets)
    }

    fn decide(&mut self, formula: &Formula, kind: Kind) -> Result<Option<Verdict>> {
        if self.is_proved_by_period(formula, kind)? {
            return Ok(Some(Verdict::Proved));
        }
        let Some((inquiry, script)) = &mut self.inquiry else { return Ok(None) };
        inquiry.decide(&self.subject.claim(script, kind, &formula.to_string())?).map(Some)
    }

    /// A far position at which a losing condition that is beyond the method disagrees with a proved automaton.
    fn far_fault(&mut self, formula: &Formula, evidence: &Evidence) -> Result<Option<Vec<UBig>>> {
        let (Some((inquiry, _)), near) = (&mut self.inquiry, &evidence.samples.positions) else {
            return Ok(None);
        };
        let (mut far, numbers) = (Vec::new(), evidence.samples.names.len());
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

    /// The first formula that is not refuted, from `found` on.
    pub fn settle(
        &mut self,
        kind: Kind,
        mut found: Option<boyi_patterns::Finding>,
        (mut evidence, search): (Evidence, Search),
    ) -> Result<Found> {
        let mut within_ranges = None;
        for nth in 1..=MOST_FORMULAS {
            let Some(candidate) = found.take() else { break };
            let finding = Finding::conjecture(&candidate);
            let witness = match self.decide(&candidate.formula, kind)? {
                Some(Verdict::Refuted(refutation)) => refutation.witness,
                Some(Verdict::Proved) => {
                    return Ok(Some((Finding { is_proved: true, ..finding }, candidate.formula)));
                }
                Some(Verdict::Open { proved_where, .. }) => {
                    let fault = if kind == Kind::Outcomes {
                        self.far_fault(&candidate.formula, &evidence)?
                    } else {
                        None
                    };
                    let Some(witness) = fault else {
                        return Ok(Some((Finding { proved_where, ..finding }, candidate.formula)));
                    };
                    witness
                }
                None => return Ok(Some((finding, candidate.formula))),
            };
            self.refuted.push(Refuted { text: finding.text.clone(), witness: witness.clone() });
            if nth < MOST_FORMULAS && evidence.add(self.around(&witness, kind)?) {
                found = search(&evidence)?.filter(|next| next.formula != candidate.formula);
            }
            if within_ranges.is_none() && self.is_beyond_ranges(&witness) {
                within_ranges = Some((finding, candidate.formula));
            }
        }
        Ok(within_ranges)
    }

    /// A proved automaton for who wins. Unless it `is_needed`, little work goes into it.
    pub fn machine(&mut self, is_needed: bool) -> Result<Option<Machine>> {
        let Some((inquiry, _)) = &mut self.inquiry else { return Ok(None) };
        inquiry.machine(if is_needed { DEFAULT_STEPS } else { SPARE_STEPS })
    }
}
