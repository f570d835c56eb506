//! The positions that a table, a search for a pattern or a check runs over.

use std::ops::RangeInclusive;

use boyi_core::{Error, Origin, Result, Word, abridged, abridged_list, closest, msg};
use boyi_solver::{LARGEST_INDEX, Parameters, Region};

const LONGEST_LIST: usize = 64;

/// A domain as the user gave it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Domain {
    /// The least number of each parameter.
    pub from: u64,
    /// The largest.
    pub to: Option<u64>,
    /// The numbers of single parameters, by name.
    pub ranges: Vec<(String, RangeInclusive<u64>)>,
    /// Python that says which positions belong.
    pub filter: Option<String>,
    /// How many heaps a position has.
    pub lengths: Option<RangeInclusive<usize>>,
}

fn setting(option: &'static str, text: &str) -> Word {
    Word::new(text, Origin::Setting(option))
}

impl Domain {
    /// Whether it is just the numbers from 0 up to some size.
    pub fn is_plain(&self) -> bool {
        *self == Self { to: self.to, ..Self::default() }
    }

    pub(crate) fn range_of(&self, name: &str) -> Option<RangeInclusive<u64>> {
        self.ranges.iter().rfind(|(ranged, _)| ranged == name).map(|(_, range)| range.clone())
    }

    /// The lower end of a parameter.
    pub(crate) fn least(&self, name: &str) -> u64 {
        self.range_of(name).map_or(self.from, |range| *range.start())
    }

    /// Whether no parameter is left to a default size.
    pub(crate) fn is_bounded(&self, parameters: &Parameters) -> bool {
        self.to.is_some() || parameters.all_names().all(|name| self.range_of(name).is_some())
    }

    pub(crate) fn check(&self, parameters: &Parameters) -> Result<()> {
        for (name, range) in &self.ranges {
            let word = setting("range", name);
            if parameters.all_names().all(|known| known != name) {
                let known: Vec<&str> = parameters.all_names().map(String::as_str).collect();
                let hint = closest(name, known.iter().copied()).map_or_else(
                    || msg!("choose-from", names = abridged_list(&known, ", ")),
                    |name| msg!("did-you-mean", name = name),
                );
                return Err(word
                    .error(msg!("domain-name-unknown", name = abridged(name)))
                    .with_hint(hint));
            }
            if range.is_empty() {
                return Err(word.error(msg!("range-empty")));
            }
        }
        match (&parameters.list, self.to) {
            (Some((_, lengths)), _) if lengths.is_empty() => {
                Err(setting("length", "").error(msg!("range-empty")))
            }
            (Some((_, lengths)), _) if *lengths.end() > LONGEST_LIST => {
                Err(Error::limit(msg!("domain-list-too-long", most = LONGEST_LIST)))
            }
            (_, Some(to)) if to < self.from => Err(setting("from", "").error(msg!(
                "domain-from-above-to",
                from = self.from,
                to = to
            ))),
            _ => Ok(()),
        }
    }

    /// The positions, where `to` bounds the parameters that have no range.
    pub(crate) fn region(&self, parameters: &Parameters, to: u64) -> Result<Region> {
        let range = |name: &String| self.range_of(name).unwrap_or(self.from..=to);
        if parameters.all_names().any(|name| *range(name).end() > LARGEST_INDEX) {
            return Err(Error::limit(msg!("table-too-long", most = LARGEST_INDEX)));
        }
        let fixed: Vec<_> = parameters.names.iter().map(range).collect();
        let boxes = match &parameters.list {
            Some((name, lengths)) => lengths
                .clone()
                .map(|length| [fixed.clone(), vec![range(name); length]].concat())
                .collect(),
            None => vec![fixed],
        };
        Ok(Region { boxes })
    }
}
