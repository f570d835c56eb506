//! The splits of a heap that have a given value: by trying each, or for a huge heap by classes.

use boyi_core::{Budget, Found, Result};
use dashu_int::UBig;
use dashu_int::ops::DivRem;

use crate::automaton::State;
use crate::classes::{SplitClass, for_each_class, settled_total};
use crate::code::{Code, for_each_split};
use crate::paths::accepted_paths;
use crate::period::Period;
use crate::sequence::Sequence;

impl Sequence {
    /// Adds the splits of `total`, which is covered, into `parts` heaps whose values XOR to `target`.
    ///
    /// `unequal` is only for sequences without a period.
    pub fn find_splits(
        &self,
        total: &UBig,
        (parts, unequal): (usize, bool),
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        if let Some(period) =
            settled(self.proved_period(), total, parts).filter(|period| period.saltus > 0)
        {
            return self.find_with_saltus(period, total, parts, target, found, budget);
        }
        let Ok(target) = u64::try_from(target) else { return Ok(()) };
        let hits =
            |heaps: &[u64]| heaps.iter().fold(0, |sum, &heap| sum ^ self.value(heap)) == target;
        find_splits_where(total, (parts, unequal), self.proved_period(), hits, found, budget)
    }

    fn find_with_saltus(
        &self,
        period: Period,
        total: &UBig,
        parts: usize,
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        let (periods, least_total) = reduced(period, parts, total);
        let (mut meter, mut memory) = (budget.meter(), budget.empty_reservation());
        let mut starts = Vec::new();
        for_each_class(period, parts, least_total, |class| {
            meter.add(10)?;
            let values = class.heaps.map(|heap| self.value(heap));
            let own_share = (least_total - class.total()) / period.period;
            memory.make_room(&mut starts, 1)?;
            starts.push((class, State::start(&class, values, own_share)));
            Ok(())
        })?;
        let (count, listed) =
            accepted_paths(&starts, period.saltus, (&periods, target), found.room(), budget)?;
        found.add_many(
            count,
            listed.into_iter().map(|(class, taken)| heaps_of(&class, period, taken)),
        )
    }
}

impl Code {
    /// Adds the moves from `heap` that `is_wanted` picks by the heaps that they leave. With a `period`, it must
    /// judge heaps alike that differ by whole periods. Without one, `heap` must be small.
    pub fn find_moves_where(
        &self,
        heap: &UBig,
        period: Option<Period>,
        is_wanted: impl Fn(&[u64]) -> bool,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        for take in self.takes.iter().take_while(|take| *heap >= take.amount.into()) {
            let rest = heap - take.amount;
            let like_rest = period.map_or_else(|| small(&rest), |period| period.least_like(&rest));
            if take.leaves(usize::from(!rest.is_zero())) && is_wanted(&[like_rest]) {
                found.add(|| vec![rest.clone()])?;
            }
            for parts in (2..=3).filter(|&parts| take.leaves(parts)) {
                find_splits_where(&rest, (parts, self.unequal), period, &is_wanted, found, budget)?;
            }
        }
        Ok(())
    }
}

fn small(heap: &UBig) -> u64 {
    u64::try_from(heap).expect("a heap without a period is in the table")
}

/// The period, if the splits of `total` fall into its classes.
fn settled(period: Option<Period>, total: &UBig, parts: usize) -> Option<Period> {
    period.filter(|&period| *total >= settled_total(period, parts).into())
}

/// Adds the splits that `is_wanted` picks by their heaps. There must be no saltus.
fn find_splits_where(
    total: &UBig,
    (parts, unequal): (usize, bool),
    period: Option<Period>,
    is_wanted: impl Fn(&[u64]) -> bool,
    found: &mut Found,
    budget: &Budget,
) -> Result<()> {
    let mut meter = budget.meter();
    if let Some(period) = settled(period, total, parts) {
        let (periods, least_total) = reduced(period, parts, total);
        return for_each_class(period, parts, least_total, |class| {
            meter.add(10)?;
            if !is_wanted(&class.heaps[3 - parts..]) {
                return Ok(());
            }
            let periods = &periods + (least_total - class.total()) / period.period;
            let listed = shares(class, &periods).map(|taken| heaps_of(&class, period, taken));
            found.add_many(share_count(&class, &periods), listed)
        });
    }
    for_each_split(small(total), parts, unequal, |heaps| {
        meter.add(2)?;
        if is_wanted(heaps) { found.add_small(heaps) } else { Ok(()) }
    })
}

/// The whole periods that a settled total can give up, and the least settled total that is left.
fn reduced(period: Period, parts: usize, total: &UBig) -> (UBig, u64) {
    let settled = settled_total(period, parts);
    let (periods, offset) = (total - settled).div_rem(period.period);
    (periods, settled + offset)
}

/// The split in which the heaps of `class` have taken those numbers of periods.
fn heaps_of(class: &SplitClass, period: Period, taken: [UBig; 3]) -> Vec<UBig> {
    let present = taken.into_iter().zip(class.heaps).filter(|&(_, least)| least > 0);
    let mut heaps: Vec<UBig> =
        present.map(|(taken, least)| taken * period.period + least).collect();
    heaps.sort();
    heaps
}

/// The number of different splits that share out `n` periods among the free heaps of `class`.
fn share_count(class: &SplitClass, n: &UBig) -> UBig {
    match (class.free, usize::from(class.tied(0)) + usize::from(class.tied(1))) {
        (1, _) => UBig::ONE,
        (2, 0) => n + 1u8,
        (2, _) => n / 2u8 + 1u8,
        (_, 0) => (n + 1u8) * (n + 2u8) / 2u8,
        (_, 1) => (n + 2u8).sqr() / 4u8,
        // The partitions of n into at most three parts: the integer nearest to (n + 3)² / 12.
        _ => ((n + 3u8).sqr() + 6u8) / 12u8,
    }
}

/// Those splits, as the periods that each heap takes.
fn shares(class: SplitClass, n: &UBig) -> impl Iterator<Item = [UBig; 3]> {
    let up_from = |least: UBig| std::iter::successors(Some(least), |number| Some(number + 1u8));
    // A heap leaves at least as much for each later heap that is tied with it.
    let second_needs = 1 + u8::from(class.tied(1));
    let first_needs = 1 + u8::from(class.tied(0)) * second_needs;
    let firsts = up_from(UBig::ZERO)
        .take_while(move |first| first * first_needs <= *n && (class.free == 3 || first.is_zero()));
    firsts.flat_map(move |first| {
        let rest = n - &first;
        up_from(if class.tied(0) { first.clone() } else { UBig::ZERO }).map_while(move |second| {
            let fits = &second * second_needs <= rest && (class.free >= 2 || second.is_zero());
            fits.then(|| [first.clone(), second.clone(), &rest - &second])
        })
    })
}
