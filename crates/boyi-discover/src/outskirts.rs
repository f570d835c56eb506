//! Positions beyond the table that search can still reach: longer lists, larger numbers, thin lines.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use boyi_core::Result;
use boyi_game::{Lister, Outcome};
use boyi_solver::{Entry, Kind, Region, Tabulation};
use fastrand::Rng;

use crate::growth::DEFAULT_WORK;
use crate::subject::Subject;

/// The work for all of them.
const WORK: u64 = DEFAULT_WORK / 2;
/// Out here positions are hashed, which makes the quick moves of integer rules so many times as dear as they count.
const HASHING: u64 = 5;
/// How many positions are drawn from each box.
const DRAWN: usize = 48;
/// The most positions of a box that is tried in full.
const WHOLE_RIM: u64 = 4096;
/// The work of a built-in game is not counted, so its boxes have at most this many positions.
const BUILT_IN_VOLUME: u64 = 1 << 17;

/// The range of each number of a position.
pub(crate) type Ranges = Vec<RangeInclusive<u64>>;

/// What a formula has held on, beyond the table.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Beyond {
    /// How many positions were searched.
    pub searched: u64,
    /// At how many others it agrees with its own values after one move.
    pub far: u64,
    /// The largest number of any of them.
    pub largest: u64,
    /// The longest list or string.
    pub longest: u64,
}

impl Beyond {
    pub(crate) fn note(&mut self, subject: &Subject, position: &[u64]) {
        let count = subject.parameters.names.len();
        let numbers = if subject.parameters.are_numbers() { position } else { &position[..count] };
        self.largest = numbers.iter().copied().fold(self.largest, u64::max);
        self.longest = self.longest.max((position.len() - count) as u64);
    }
}

/// A range from the same start, with so many halves of the width.
pub(crate) fn stretched(range: &RangeInclusive<u64>, halves: u64) -> RangeInclusive<u64> {
    let width = (range.end() - range.start() + 1).saturating_mul(halves) / 2;
    *range.start()..=range.start().saturating_add(width.max(2) - 1).min(1_000_000_000_000_000_000)
}

fn rim(region: &Region, step: u64) -> Ranges {
    region.widest().iter().map(|it| *it.start()..=it.end() + step).collect()
}

fn narrowed(range: &RangeInclusive<u64>, width: u64) -> RangeInclusive<u64> {
    *range.start()..=range.start() + width - 1
}

/// Sometimes gives numbers what chance seldom does: a common factor, nearness to each other, partners, or one that towers.
fn align(numbers: &mut [u64], ranges: &[RangeInclusive<u64>], rng: &mut Rng) {
    let (style, factor, count) = (rng.u8(..8), rng.u64(2..=6), numbers.len());
    for at in 0..count {
        let aligned = match style {
            0 | 1 => numbers[at] - numbers[at] % factor,
            2 => numbers[0].saturating_add(rng.u64(..2 * factor)).saturating_sub(factor),
            3 if 2 * at >= count => numbers[count - 1 - at],
            4 if at as u64 != factor % count as u64 => ranges[at].start() + numbers[at] % 3,
            _ => numbers[at],
        };
        if ranges[at].contains(&aligned) {
            numbers[at] = aligned;
        } else if style < 2 && ranges[at].contains(&(aligned + factor)) {
            numbers[at] = aligned + factor;
        }
    }
}

impl Subject {
    /// The table's ranges of the single numbers, that of the items, and its longest list.
    pub(crate) fn sides(&self, region: &Region) -> (Ranges, RangeInclusive<u64>, usize) {
        let (numbers, items) = region.widest().split_at(self.parameters.names.len());
        (numbers.to_vec(), items.first().cloned().unwrap_or(0..=0), items.len())
    }

    /// Sequences of boxes, in each of which search gets harder.
    fn rays(&self, region: &Region) -> Vec<Vec<Ranges>> {
        let (numbers, items, longest) = self.sides(region);
        let growth = || std::iter::successors(Some(3), |halves| Some(halves * 3 / 2)).take(14);
        let with_list =
            |numbers: &Ranges, items, length| [numbers.clone(), vec![items; length]].concat();
        let all_stretched = |halves| Vec::from_iter(numbers.iter().map(|it| stretched(it, halves)));
        let mut rays: Vec<Vec<Ranges>> = Vec::new();
        // Most formulas that fail do so just outside, where search is cheap too.
        if self.parameters.are_numbers() {
            rays.push([1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3].map(|step| rim(region, step)).to_vec());
        }
        let Some((_, lengths)) = &self.parameters.list else {
            for along in (0..numbers.len()).filter(|_| numbers.len() > 1) {
                let line = |halves| {
                    let side = |(at, range)| {
                        if at == along { stretched(range, halves) } else { narrowed(range, 6) }
                    };
                    numbers.iter().enumerate().map(side).collect()
                };
                rays.push(growth().map(line).collect());
            }
            rays.push(growth().map(all_stretched).collect());
            return rays;
        };
        let longer = |items: RangeInclusive<u64>| {
            (longest + 1..=longest + 12)
                .map(|length| with_list(&numbers, items.clone(), length))
                .collect()
        };
        if self.parameters.letters().is_some() {
            rays.push(longer(items.clone()));
        } else {
            rays.extend([2, 3, 4, 6].map(|width| longer(narrowed(&items, width))));
            for length in [2, 3, longest].map(|length| length.max(*lengths.start())) {
                rays.push(
                    growth()
                        .take(8)
                        .map(|halves| with_list(&numbers, stretched(&items, halves), length))
                        .collect(),
                );
            }
        }
        if !numbers.is_empty() {
            let items = |halves| {
                if self.parameters.are_numbers() {
                    stretched(&items, halves)
                } else {
                    items.clone()
                }
            };
            let length = longest.min(3).max(*lengths.start());
            rays.push(
                growth()
                    .take(6)
                    .map(|halves| with_list(&all_stretched(halves), items(halves), length))
                    .collect(),
            );
        }
        rays.dedup();
        rays
    }

    /// A position of the scope in a box, or near it if the filter wants its items in order.
    pub(crate) fn draw(&mut self, ranges: &Ranges, rng: &mut Rng) -> Option<Vec<u64>> {
        let count = self.parameters.names.len();
        let names = Vec::from_iter(self.parameters.all_names().cloned());
        for _ in 0..8 {
            let (mut position, repeats) = (Vec::new(), rng.u8(..4) == 0);
            for (at, range) in ranges.iter().enumerate() {
                let end = self.domain.own_end(&names[at.min(names.len() - 1)]).unwrap_or(u64::MAX);
                let number = match at > count && repeats && rng.bool() {
                    true => position[at - 1],
                    false => rng.u64(*range.start()..=end.clamp(*range.start(), *range.end())),
                };
                position.push(number);
                // A filter on a string mostly forbids some neighbours, so a letter that offends is drawn again.
                let mut chances =
                    if at > count && self.parameters.letters().is_some() { 4 } else { 0 };
                while chances > 0 && !self.admits(&position).unwrap_or(true) {
                    (position[at], chances) = (rng.u64(range.clone()), chances - 1);
                }
            }
            if self.parameters.are_numbers() {
                let first = if ranges.len() > count { count } else { 0 };
                align(&mut position[first..], &ranges[first..], rng);
            }
            let (mut rising, mut spread) = (position.clone(), position.clone());
            let first = if ranges.len() > count { count } else { 0 };
            rising[first..].sort_unstable();
            for at in (first + 1..ranges.len()).filter(|_| self.parameters.are_numbers()) {
                spread[at] = spread[at - 1].saturating_add(position[at] - ranges[at].start() + 1);
            }
            let falling = |rising: &[u64]| {
                rising[..first].iter().chain(rising[first..].iter().rev()).copied().collect()
            };
            let forms = [falling(&spread), falling(&rising), spread, rising, position];
            if let Some(found) = forms.into_iter().rev().find(|form| self.has(form)) {
                return Some(found);
            }
        }
        None
    }

    /// The options of a position that are in the scope.
    pub(crate) fn options(&mut self, position: &[u64]) -> Result<Vec<Vec<u64>>> {
        if !self.is_searched_alone() || self.shape.splits {
            return Ok(Vec::new());
        }
        let (mut lister, mut component) = (Lister::new(&self.budget), Vec::new());
        self.rule_position(position, &mut component)?;
        let moves = lister.all(self.solver.game(self.game), &component)?;
        Ok(moves.iter().take(2000).filter_map(|after| self.position_of(after)).collect())
    }

    /// A position with its entry, and the lost one that it wins by, since few are lost by chance.
    fn with_reply(&mut self, position: Vec<u64>) -> Result<Vec<(Vec<u64>, Entry)>> {
        let (entry, mut found) = (self.entry_at(&position)?, Vec::new());
        if entry.outcome() == Outcome::Win && entry.kind != Kind::Scores {
            for option in self.options(&position)? {
                let entry = self.entry_at(&option)?;
                if entry.outcome() == Outcome::Loss {
                    found.push((option, entry));
                    break;
                }
            }
        }
        found.push((position, entry));
        Ok(found)
    }

    /// Positions that the table lacks, from the smallest, with entries of its kind.
    pub(crate) fn outskirts(&mut self, table: &Tabulation) -> Result<Vec<(Vec<u64>, Entry)>> {
        let is_counted = self.is_rule()
            || self.solver.game_mut(self.game).grundy().is_some() && !self.shape.layout.is_whole();
        if self.listed.is_some() || !is_counted {
            return Ok(Vec::new());
        }
        let work = if self.script().has_integer_tier() { WORK / HASHING } else { WORK };
        let mut found = Gathered { table, seen: HashSet::new(), all: Vec::new() };
        let (ceiling, whole) = (self.solver.work() + work, self.whole_rim(&table.region));
        let mut rim = Vec::from_iter((0..whole.size()).map(|index| whole.position(index)));
        rim.sort_by_key(|position| position.iter().copied().max());
        for position in rim {
            if self.has(&position) && !found.add(self, position, ceiling)? {
                break;
            }
        }
        let (rays, mut rng, start) =
            (self.rays(&table.region), Rng::with_seed(1), self.solver.work());
        let is_rule = self.is_rule();
        let fits = |ranges: &&Ranges| {
            is_rule || Region { boxes: vec![(*ranges).clone()] }.size() <= BUILT_IN_VOLUME
        };
        for (nth, ray) in rays.iter().enumerate() {
            let ceiling = start + work * (nth as u64 + 1) / rays.len() as u64;
            for ranges in ray.iter().take_while(fits).flat_map(|it| [it; DRAWN]) {
                let Some(position) = self.draw(ranges, &mut rng) else { continue };
                if !found.add(self, position, ceiling)? {
                    break;
                }
            }
        }
        found.all.sort_by_key(|(position, _)| (self.parameters.size(position), position.len()));
        Ok(found.all)
    }

    /// Around a small table of several numbers, a box that is tried in full. Otherwise it has no position.
    fn whole_rim(&self, region: &Region) -> Region {
        let applies = self.parameters.are_numbers() && region.widest().len() > 1;
        let boxes = (1..=WHOLE_RIM).map(|step| Region { boxes: vec![rim(region, step)] });
        let fitting = boxes.take_while(|it| applies && it.size() <= WHOLE_RIM);
        fitting.last().unwrap_or(Region { boxes: Vec::new() })
    }
}

/// The positions that have been searched so far.
struct Gathered<'a> {
    table: &'a Tabulation,
    seen: HashSet<Vec<u64>>,
    all: Vec<(Vec<u64>, Entry)>,
}

impl Gathered<'_> {
    /// Searches a position if it is new. Says whether the work had not yet reached its ceiling.
    fn add(&mut self, subject: &mut Subject, position: Vec<u64>, ceiling: u64) -> Result<bool> {
        let (region, kind) = (&self.table.region, self.table.kind());
        if region.index(&position).is_some() || self.seen.contains(&position) {
            return Ok(true);
        }
        let Some(left) = ceiling.checked_sub(subject.solver.work()) else { return Ok(false) };
        for (position, entry) in
            subject.within(left, |it| it.with_reply(position))?.unwrap_or_default()
        {
            let entry =
                if kind == Kind::Outcomes { Entry::of_outcome(entry.outcome()) } else { entry };
            if entry.kind == kind
                && region.index(&position).is_none()
                && self.seen.insert(position.clone())
            {
                self.all.push((position, entry));
            }
        }
        Ok(true)
    }
}
