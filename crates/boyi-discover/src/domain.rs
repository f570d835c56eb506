//! The positions that a table, a search for a pattern or a check runs over.

use std::ops::RangeInclusive;

use boyi_core::{Error, Origin, Result, Word, abridged, abridged_list, closest, msg};
use boyi_solver::{LARGEST_INDEX, Parameters, Region, Spelling};

pub(crate) const LONGEST_LIST: usize = 64;

const MOST_LETTERS: usize = 100;

/// A domain as the user gave it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Domain {
    /// The least number of each parameter.
    pub from: u64,
    /// The largest.
    pub to: Option<u64>,
    /// The numbers of single parameters, by name. One that ends at `u64::MAX` has no end.
    pub ranges: Vec<(String, RangeInclusive<u64>)>,
    /// Python that says which positions belong.
    pub filter: Option<String>,
    /// How many items its list or string has.
    pub lengths: Option<RangeInclusive<usize>>,
    /// The letters of a string.
    pub alphabet: Option<String>,
    /// Python that gives the positions.
    pub positions: Option<String>,
}

pub(crate) fn setting(option: &'static str, text: &str) -> Word {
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

    /// The end that a parameter's own range gives it.
    pub(crate) fn own_end(&self, name: &str) -> Option<u64> {
        self.range_of(name).map(|range| *range.end()).filter(|&end| end < u64::MAX)
    }

    /// The upper end of a parameter, if it has one.
    pub(crate) fn end(&self, name: &str) -> Option<u64> {
        self.own_end(name).or(self.to.map(|to| to.max(self.least(name))))
    }

    /// Whether nothing is left to a default size.
    pub(crate) fn is_bounded(&self, parameters: &Parameters) -> bool {
        let has_end = |name: &String| self.end(name).is_some();
        let list_ends = parameters.list.as_ref().is_none_or(|(name, lengths)| {
            *lengths.end() < usize::MAX && (parameters.letters().is_some() || has_end(name))
        });
        parameters.is_listed() || parameters.names.iter().all(has_end) && list_ends
    }

    /// The distinct letters of the alphabet.
    pub(crate) fn letters(&self) -> Result<Option<Vec<char>>> {
        let Some(alphabet) = &self.alphabet else { return Ok(None) };
        let mut letters: Vec<char> = Vec::new();
        for letter in alphabet.chars() {
            if letters.contains(&letter) || letter.is_whitespace() || letter.is_control() {
                let hint = msg!("for-example", example = "01.");
                return Err(setting("alphabet", alphabet)
                    .error(msg!("domain-bad-alphabet"))
                    .with_hint(hint));
            }
            letters.push(letter);
        }
        match letters.len() {
            1..=MOST_LETTERS => Ok(Some(letters)),
            _ => Err(setting("alphabet", alphabet)
                .error(msg!("domain-alphabet-size", most = MOST_LETTERS))),
        }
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
            if parameters.letters().is_some() && !parameters.names.contains(name) {
                return Err(word.error(msg!("domain-range-of-string", name = abridged(name))));
            }
            if range.is_empty() {
                return Err(word.error(msg!("range-empty")));
            }
        }
        match (&parameters.list, self.to) {
            (Some((_, lengths)), _) if lengths.is_empty() => {
                Err(setting("length", "").error(msg!("range-empty")))
            }
            (Some((_, lengths)), _) if *lengths.start() > LONGEST_LIST => {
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

    /// The positions with lists of up to `longest` items, and numbers at most `span` above their least.
    /// Unless it `clips`, a parameter that has an end runs to that.
    pub(crate) fn region(
        &self,
        parameters: &Parameters,
        (span, longest): (u64, usize),
        clips: bool,
    ) -> Result<Region> {
        if let Spelling::Listed(all) = &parameters.spelling {
            return Ok(Region { boxes: vec![vec![0..=all.len() as u64 - 1]] });
        }
        let range = |name: &String| {
            let (least, near) = (self.least(name), self.least(name).saturating_add(span));
            least..=self.end(name).map_or(near, |end| if clips { end.min(near) } else { end })
        };
        if parameters.all_names().any(|name| *range(name).end() > LARGEST_INDEX) {
            return Err(Error::limit(msg!("table-too-long", most = LARGEST_INDEX)));
        }
        let fixed: Vec<_> = parameters.names.iter().map(range).collect();
        let Some((name, lengths)) = &parameters.list else {
            return Ok(Region { boxes: vec![fixed] });
        };
        let lengths = *lengths.start()..=longest.clamp(*lengths.start(), *lengths.end());
        if *lengths.end() > LONGEST_LIST {
            return Err(Error::limit(msg!("domain-list-too-long", most = LONGEST_LIST)));
        }
        let items =
            parameters.letters().map_or_else(|| range(name), |all| 0..=all.len() as u64 - 1);
        let of_length = |length| [fixed.clone(), vec![items.clone(); length]].concat();
        Ok(Region { boxes: lengths.map(of_length).collect() })
    }

    /// All the positions of a domain that is bounded.
    pub(crate) fn whole(&self, parameters: &Parameters) -> Result<Region> {
        self.region(parameters, (0, usize::MAX), false)
    }
}

/// The range of each parameter in a region, as text.
pub(crate) fn extent(parameters: &Parameters, region: &Region) -> String {
    let ranges = parameters.all_names().zip(region.widest());
    let numbers = if parameters.are_numbers() { usize::MAX } else { parameters.names.len() };
    let piece = |(name, range): (&String, &RangeInclusive<u64>)| {
        format!("{name}={}..{}", range.start(), range.end())
    };
    let mut pieces: Vec<String> = ranges.take(numbers).map(piece).collect();
    if let Some((name, _)) = &parameters.list {
        let [shortest, longest] =
            [&region.boxes[0][..], region.widest()].map(|it| it.len() - parameters.names.len());
        pieces.push(format!("len({name})={shortest}..{longest}"));
    }
    pieces.join(", ")
}
