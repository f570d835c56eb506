//! The regions through which a table grows from the small end of its domain.

use boyi_core::Result;
use boyi_solver::{Parameters, Region};

use crate::domain::{Domain, LONGEST_LIST};
use crate::subject::Subject;

/// By default one parameter runs through this many numbers, and several through this many positions.
const DEFAULT_NUMBERS: u64 = 10_000;
const DEFAULT_POSITIONS: u64 = 16_384;
/// A range of more numbers grows from its small end, as one without an end does.
pub(crate) const WIDEST_RANGE: u64 = 1000;
/// A filter that admits few positions is given a region up to this many times as large.
pub(crate) const SIFTED: u64 = 32;

/// A region is given by its span: how far its numbers go above their least.
pub(crate) struct Ladder {
    domain: Domain,
    parameters: Parameters,
    /// The most items of a list of numbers.
    longest: usize,
    /// Whether the parameters that have an end grow towards it, and do not start there.
    clips: bool,
    /// The most positions by default.
    pub most: u64,
}

/// The user's bound on a list, unless that is too large to be meant for a table.
fn longest_list(domain: &Domain, parameters: &Parameters) -> usize {
    let Some((name, lengths)) = &parameters.list else { return 0 };
    let side = domain.end(name).map_or(u64::MAX, |end| end - domain.least(name)).min(5) + 1;
    let fits = |&length: &usize| side.saturating_pow(length as u32) <= DEFAULT_POSITIONS;
    if *lengths.end() <= 8 { *lengths.end() } else { (1..=LONGEST_LIST).take_while(fits).count() }
}

impl Ladder {
    pub fn new(Subject { domain, parameters, .. }: &Subject) -> Self {
        let is_wide = |name: &String| {
            domain.end(name) > Some(domain.least(name).saturating_add(WIDEST_RANGE))
        };
        let longest = longest_list(domain, parameters);
        let shortest = if parameters.are_numbers() { longest } else { 0 };
        let fixed = domain
            .region(parameters, (0, shortest), false)
            .map_or(u64::MAX, |region| region.size());
        let clips = domain.is_bounded(parameters)
            || parameters.all_names().any(is_wide)
            || fixed > DEFAULT_POSITIONS / 4;
        let most = if clips { 0 } else { (fixed * 1000).min(1 << 18) };
        Self {
            domain: domain.clone(),
            parameters: parameters.clone(),
            longest,
            clips,
            most: most.max(DEFAULT_POSITIONS),
        }
    }

    pub fn region(&self, span: u64) -> Result<Region> {
        let longest = match &self.parameters.list {
            Some((_, lengths)) if self.parameters.letters().is_some() => {
                (*lengths.start() + span as usize).min(LONGEST_LIST)
            }
            _ => self.longest,
        };
        self.domain.region(&self.parameters, (span, longest), self.clips)
    }

    /// The least span of the largest region that has at most so many positions.
    pub fn widest(&self, most: u64) -> u64 {
        let size = |span: u64| self.region(span).map_or(u64::MAX, |region| region.size());
        let last = (most / self.most).max(1) * DEFAULT_NUMBERS - u64::from(self.domain.from == 1);
        (1..=last)
            .take_while(|&span| size(span) <= most && size(span) > size(span - 1))
            .last()
            .unwrap_or(1)
    }
}
