//! Puts each formula that is found to the prover, and to positions beyond the table. One that fails makes way for the next.

mod beyond;
mod proofs;

use boyi_core::{ErrorKind, Message, Result};
use boyi_patterns::Formula;
use boyi_prover::{DEFAULT_STEPS, Inquiry, Verdict};
use boyi_rules::SharedScript;
use boyi_sequence::Period;
use boyi_solver::{Entry, Tabulation};

use crate::evidence::Evidence;
use crate::outskirts::Beyond;
use crate::sampled::Sampler;
use crate::subject::Subject;

/// The most formulas that are tried for one finding.
const MOST_FORMULAS: usize = 3;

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
}
