//! The positions that formulas are sought on: the table, and then what lies beyond it.

use std::borrow::Cow;
use std::collections::HashMap;

use boyi_core::{Budget, Result};
use boyi_game::Outcome;
use boyi_patterns::{Finding, Formula, Hint, Samples, find_condition, find_values};
use boyi_solver::{Entry, Kind};

/// Nothing is added to a larger table, which would have to be copied.
const MOST_POSITIONS: usize = 1 << 18;
/// If features sort a table into so few kinds, all of those choose the formula. The many positions of each kind are its evidence.
const FEW_KINDS: usize = 40;

/// A sample, and what a formula has to give there.
pub(crate) type Truth = (Vec<i64>, i64);

/// What a formula gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Values,
    Scores,
    Lost,
    Drawn,
}

impl Target {
    pub fn of(self, entry: Entry) -> i64 {
        match self {
            Self::Values | Self::Scores => entry.number,
            Self::Lost => (entry.outcome() == Outcome::Loss).into(),
            Self::Drawn => (entry.outcome() == Outcome::Draw).into(),
        }
    }

    /// The numbers of a table, unless it has only outcomes.
    pub fn numbers_of(kind: Kind) -> Option<Self> {
        match kind {
            Kind::Values => Some(Self::Values),
            Kind::Scores => Some(Self::Scores),
            Kind::Outcomes => None,
        }
    }
}

/// Samples, each with what a formula has to give there.
pub(crate) struct Evidence<'a> {
    pub samples: Cow<'a, Samples>,
    pub target: Target,
    pub targets: Vec<i64>,
}

impl<'a> Evidence<'a> {
    /// Equal samples count once. If two of them have different targets, their places are the error.
    pub fn new(
        samples: &'a Samples,
        entries: &[Entry],
        target: Target,
    ) -> std::result::Result<Self, [usize; 2]> {
        let targets = Vec::from_iter(entries.iter().map(|&entry| target.of(entry)));
        let mut evidence = Self { samples: Cow::Borrowed(samples), target, targets };
        if samples.has_features {
            let mut first: HashMap<&[i64], usize> = HashMap::new();
            for (at, sample) in samples.positions.iter().enumerate() {
                let earlier = *first.entry(sample).or_insert(at);
                if evidence.targets[earlier] != evidence.targets[at] {
                    return Err([earlier, at]);
                }
            }
            evidence.merge(Vec::new());
        }
        Ok(evidence)
    }

    /// The simplest formula. `numbers` is the one for the values or the scores, which suggests a condition.
    pub fn search(
        &self,
        numbers: Option<(Target, &Formula)>,
        budget: &Budget,
    ) -> Result<Option<Finding>> {
        let hint = match (self.target, numbers) {
            (Target::Values | Target::Scores, _) => {
                return find_values(&self.samples, &self.targets, budget);
            }
            (Target::Lost, Some((Target::Scores, scores))) => Some(Hint::Negative(scores)),
            (_, numbers) => numbers.map(|it| Hint::Zero(it.1)),
        };
        find_condition(&self.samples, &self.targets, hint, budget)
    }

    pub fn bears_out(&self, formula: &Formula) -> bool {
        let mut pairs = self.samples.positions.iter().zip(&self.targets);
        pairs.all(|(sample, &target)| formula.evaluate(sample) == Some(target.into()))
    }

    fn merge(&mut self, more: Vec<Truth>) {
        let mut all: Vec<_> = self
            .samples
            .to_mut()
            .positions
            .drain(..)
            .zip(self.targets.drain(..))
            .chain(more)
            .collect();
        all.sort_by_cached_key(|(sample, _)| {
            (sample.iter().map(|&it| i128::from(it)).sum::<i128>(), sample.len(), sample.clone())
        });
        all.dedup();
        let positions;
        (positions, self.targets) = all.into_iter().unzip();
        let Samples { positions, fitted, .. } =
            Samples::halved(self.samples.parameters.clone(), positions);
        let is_few = self.samples.has_features && positions.len() <= FEW_KINDS;
        let samples = self.samples.to_mut();
        samples.fitted = if is_few { positions.len() } else { fitted };
        samples.positions = positions;
    }

    /// Adds samples with their targets, and says whether there were any. Those that are `fitted` help to choose
    /// a formula, and the others confirm it. The samples of one number stay in their order.
    pub fn add(&mut self, fitted: Vec<Truth>, unseen: Vec<Truth>) -> bool {
        let (before, parameters) = (self.targets.len(), &self.samples.parameters);
        if before > MOST_POSITIONS {
            return false;
        }
        if parameters.list.is_none() && parameters.names.len() == 1 {
            self.merge([fitted, unseen].concat());
            return self.targets.len() > before;
        }
        let (at, (samples, targets)): (_, (Vec<_>, Vec<_>)) =
            (self.samples.fitted, fitted.into_iter().unzip());
        let own = self.samples.to_mut();
        own.fitted += samples.len();
        own.positions.splice(at..at, samples);
        self.targets.splice(at..at, targets);
        for (sample, target) in unseen {
            own.positions.push(sample);
            self.targets.push(target);
        }
        self.targets.len() > before
    }
}
