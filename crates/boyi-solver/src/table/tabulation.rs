//! A table, and the ways in which its entries are held.

use std::ops::RangeInclusive;

use boyi_core::{Budget, Reservation, Result};
use boyi_game::Play;
use boyi_sequence::{Period, Sequence, Sweep, Totals, observe_period};
use dashu_int::UBig;

use super::entry::{Entry, Kind};
use super::parameters::Parameters;
use super::region::Region;

/// Stands for a position of the region that does not belong to the table.
const HOLE: i64 = i64::MIN;

/// The Grundy values, the outcomes or the scores of the positions in a region.
pub struct Tabulation {
    /// The names of the numbers.
    pub parameters: Parameters,
    /// The positions, of which some may be left out.
    pub region: Region,
    /// The period of the Grundy values of one heap, proved or observed.
    pub period: Option<Period>,
    /// The lines through the origin that the losing positions follow: a name and a slope, for plots.
    pub rays: &'static [(&'static str, f64)],
    pub(super) kind: Kind,
    pub(super) entries: Entries,
    _memory: Option<Reservation>,
}

/// All but the first hold one heap or two from 0 up.
pub(super) enum Entries {
    /// The number of each entry, or a hole.
    Numbers(Vec<i64>),
    Values(Vec<u32>),
    Wins(Vec<bool>),
    /// Grundy values of one heap. In a table of outcomes, play is misère and the mover loses at 1.
    Sequence(Box<Sequence>),
    /// The same, without being stored.
    Swept(Box<Sweep>, Totals),
    Pairs(Box<dyn Fn(u64, u64) -> u64 + Send + Sync>),
    /// For each first heap, the one second heap with which it loses.
    Partners(Vec<u64>),
}

fn square(to: u64, heaps: usize) -> Region {
    Region { boxes: vec![vec![0..=to; heaps]] }
}

/// What `entry` gives for each position of a region, and the memory of that.
fn stored<T>(
    region: &Region,
    mut entry: impl FnMut(&[u64]) -> Result<T>,
    budget: &Budget,
) -> Result<(Vec<T>, Option<Reservation>)> {
    let (mut entries, mut memory, size) = (Vec::new(), budget.empty_reservation(), region.size());
    memory.allocate(&mut entries, size)?;
    region.try_for_each(|index, position| {
        if index % 1024 == 0 {
            budget.report(index, Some(size))?;
        }
        entries.push(entry(position)?);
        Ok(())
    })?;
    Ok((entries, Some(memory)))
}

impl Tabulation {
    fn of_heaps(to: u64, heaps: usize, kind: Kind, entries: Entries) -> Self {
        let (parameters, region) = (Parameters::of_heaps(heaps), square(to, heaps));
        Self { parameters, region, period: None, rays: &[], kind, entries, _memory: None }
    }

    fn of_one_heap(to: u64, entries: Entries, period: Option<Period>, play: Play) -> Self {
        match play {
            Play::Normal => Self { period, ..Self::of_heaps(to, 1, Kind::Values, entries) },
            Play::Misere => Self::of_heaps(to, 1, Kind::Outcomes, entries),
        }
    }

    pub(crate) fn of_sequence(to: u64, sequence: Sequence, play: Play) -> Self {
        let period = sequence.period();
        Self::of_one_heap(to, Entries::Sequence(sequence.into()), period, play)
    }

    pub(crate) fn of_sweep(to: u64, sweep: Sweep, play: Play, budget: &Budget) -> Result<Self> {
        let (period, totals) = (sweep.period(), sweep.totals(to + 1, budget)?);
        Ok(Self::of_one_heap(to, Entries::Swept(sweep.into(), totals), period, play))
    }

    pub(crate) fn of_wins(
        to: u64,
        heaps: usize,
        first_wins: impl FnMut(&[u64]) -> Result<bool>,
        budget: &Budget,
    ) -> Result<Self> {
        let (wins, memory) = stored(&square(to, heaps), first_wins, budget)?;
        Ok(Self {
            _memory: memory,
            ..Self::of_heaps(to, heaps, Kind::Outcomes, Entries::Wins(wins))
        })
    }

    /// Stores the Grundy value of each position of one heap or two.
    pub fn of_each(
        to: u64,
        heaps: usize,
        value: impl FnMut(&[u64]) -> Result<u32>,
        budget: &Budget,
    ) -> Result<Self> {
        let (values, memory) = stored(&square(to, heaps), value, budget)?;
        Ok(Self {
            _memory: memory,
            ..Self::of_heaps(to, heaps, Kind::Values, Entries::Values(values))
        })
    }

    /// Asks for the Grundy value of two heaps whenever that is needed.
    pub fn of_pairs(to: u64, value: impl Fn(u64, u64) -> u64 + Send + Sync + 'static) -> Self {
        Self::of_heaps(to, 2, Kind::Values, Entries::Pairs(Box::new(value)))
    }

    /// Stores the one heap that loses together with each heap.
    pub fn of_partners(to: u64, partner: impl Fn(&UBig) -> UBig, budget: &Budget) -> Result<Self> {
        let small = |heap: &[u64]| Ok(u64::try_from(partner(&heap[0].into())).unwrap_or(u64::MAX));
        let (partners, memory) = stored(&square(to, 1), small, budget)?;
        Ok(Self {
            _memory: memory,
            ..Self::of_heaps(to, 2, Kind::Outcomes, Entries::Partners(partners))
        })
    }

    /// A table to which no position belongs until it is [set](Self::set).
    pub fn empty(parameters: Parameters, region: Region, budget: &Budget) -> Result<Self> {
        let (mut numbers, mut memory) = (Vec::new(), budget.empty_reservation());
        memory.allocate(&mut numbers, region.size())?;
        numbers.resize(region.size() as usize, HOLE);
        let (entries, memory) = (Entries::Numbers(numbers), Some(memory));
        Ok(Self {
            parameters,
            region,
            period: None,
            rays: &[],
            kind: Kind::Values,
            entries,
            _memory: memory,
        })
    }

    /// Stores an entry in a table that began empty. The first that is no Grundy value turns all the
    /// values into outcomes.
    #[inline]
    pub fn set(&mut self, index: u64, entry: Entry) {
        let Entries::Numbers(numbers) = &mut self.entries else { unreachable!("it began empty") };
        let outcome = |value| Entry::of_outcome((value != 0).into()).number;
        if self.kind == Kind::Values && entry.kind != Kind::Values {
            for number in numbers.iter_mut().filter(|number| **number != HOLE) {
                *number = outcome(*number);
            }
            self.kind = entry.kind;
        }
        numbers[index as usize] =
            if entry.kind == self.kind { entry.number } else { outcome(entry.number) };
    }

    /// The period that the values of one heap seem to have, in a table that began empty.
    pub fn observed_period(&self) -> Option<Period> {
        match (&self.entries, self.ranges()?) {
            (Entries::Numbers(values), [range])
                if self.kind == Kind::Values && !values.contains(&HOLE) =>
            {
                observe_period(values)
                    .map(|it| Period { preperiod: it.preperiod + range.start(), ..it })
            }
            _ => None,
        }
    }

    /// What the entries are.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether it is a game's own table, of all its heaps from 0 up.
    pub fn is_of_heaps(&self) -> bool {
        !matches!(self.entries, Entries::Numbers(_))
    }

    /// The names of the parameters. The last may stand for a list.
    pub fn names(&self) -> Vec<String> {
        self.parameters.all_names().cloned().collect()
    }

    /// The numbers of each parameter, unless one is a list or the positions are listed.
    pub fn ranges(&self) -> Option<&[RangeInclusive<u64>]> {
        (self.parameters.list.is_none() && !self.parameters.is_listed())
            .then(|| self.region.widest())
    }

    /// The largest number of any position.
    pub fn to(&self) -> u64 {
        self.region.widest().iter().map(|range| *range.end()).max().unwrap_or(0)
    }

    /// The entry of a position, if it belongs to the table.
    #[inline]
    pub fn get(&self, position: &[u64]) -> Option<Entry> {
        let index = self.region.index(position)?;
        match (&self.entries, position) {
            (Entries::Pairs(_) | Entries::Partners(_), &[a, b]) => Some(self.of_pair(a, b)),
            _ => self.at(index),
        }
    }

    #[inline]
    pub(super) fn of_pair(&self, a: u64, b: u64) -> Entry {
        match &self.entries {
            Entries::Pairs(value) => Entry { kind: Kind::Values, number: value(a, b) as i64 },
            Entries::Partners(partners) => Entry::of_outcome((partners[a as usize] != b).into()),
            _ => unreachable!("the entries are not computed from two heaps"),
        }
    }

    /// The entry of the position of that number in the region, if it belongs to the table.
    #[inline]
    pub fn at(&self, index: u64) -> Option<Entry> {
        let value = match &self.entries {
            Entries::Numbers(numbers) => {
                let number = numbers[index as usize];
                return (number != HOLE).then_some(Entry { kind: self.kind, number });
            }
            Entries::Wins(wins) => return Some(Entry::of_outcome(wins[index as usize].into())),
            Entries::Pairs(_) | Entries::Partners(_) => {
                return Some(self.of_pair(index / (self.to() + 1), index % (self.to() + 1)));
            }
            Entries::Values(values) => values[index as usize].into(),
            Entries::Sequence(sequence) => sequence.value(index),
            Entries::Swept(sweep, _) => sweep.value(index),
        };
        Some(match self.kind {
            Kind::Values => Entry { kind: Kind::Values, number: value as i64 },
            _ => Entry::of_outcome((value != 1).into()),
        })
    }

    /// The positions that belong to the table, in order.
    pub fn positions(&self) -> impl Iterator<Item = Vec<u64>> {
        let belongs = |&index: &u64| self.is_of_heaps() || self.at(index).is_some();
        (0..self.region.size()).filter(belongs).map(|index| self.region.position(index))
    }

    /// The numbers of the positions that belong to the table, with their entries.
    pub fn indexed(&self) -> impl Iterator<Item = (u64, Entry)> {
        (0..self.region.size()).filter_map(|index| Some((index, self.at(index)?)))
    }
}
