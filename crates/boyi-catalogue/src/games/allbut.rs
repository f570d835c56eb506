//! All-but subtraction games: take from one heap any amount that is not listed.
//!
//! The values are periodic with a saltus from some heap on (Angela Siegel; see arXiv:1201.3299).
//! A period is proved here by showing that all that the next value depends on has repeated.

use boyi_core::{Budget, Found, Reservation, Result};
use boyi_game::Listing;
use boyi_sequence::{Finding, Generator, Period, Proof, Sequence, Store, observe_arithmetic};
use boyi_solver::Game;
use dashu_int::UBig;

use super::subtraction::set_text;
use crate::common::tabulated::{HeapRule, Tabulated};
use crate::spec::Spec;

/// The amounts that may not be taken, rising.
#[derive(Clone)]
struct Excluded(Vec<u64>);

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    let excluded = Excluded(spec.amounts()?);
    let counter = Counter {
        excluded: excluded.clone(),
        counts: Vec::new(),
        memory: spec.budget.empty_reservation(),
    };
    let name = format!("allbut:{}", set_text(&excluded.0));
    Ok(Box::new(Tabulated::new(
        name,
        excluded,
        Sequence::new(Box::new(counter), spec.budget),
        spec,
    )))
}

impl Excluded {
    fn allows(&self, amount: u64) -> bool {
        self.0.binary_search(&amount).is_err()
    }
}

impl HeapRule for Excluded {
    fn for_each_move(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Listing) -> Listing {
        (1..=heap)
            .filter(|&amount| self.allows(amount))
            .try_for_each(|amount| visit(&[heap - amount]))
    }

    fn moves_to(
        &self,
        sequence: &Sequence,
        heap: &UBig,
        target: &UBig,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        let allowed =
            |after: &UBig| u64::try_from(heap - after).map_or(true, |amount| self.allows(amount));
        let options = sequence.heaps_with_value(target, heap).into_iter().rev();
        options.filter(allowed).try_for_each(|after| found.add(|| vec![after]))
    }

    fn program(&self) -> String {
        format!("def moves(n): return [n - k for k in range(1, n + 1) if k not in {:?}]", self.0)
    }

    fn only_subtracts(&self) -> bool {
        true
    }
}

/// The values so far are 0, 1, 2, … without a gap. One of them is missing among the options of a
/// heap only if all of its heaps are excluded, so counting them is enough.
struct Counter {
    excluded: Excluded,
    counts: Vec<u32>,
    memory: Reservation,
}

impl Generator for Counter {
    fn extend(&mut self, store: &mut Store, len: usize, budget: &Budget) -> Result<u64> {
        let mut meter = budget.meter();
        // Values may have come from an archive.
        let uncounted = if self.counts.is_empty() { store.len() } else { 0 };
        for value in (0..uncounted).map(|heap| store.get(heap)) {
            let more = (value + 1).saturating_sub(self.counts.len());
            self.memory.make_room(&mut self.counts, more)?;
            self.counts.resize(self.counts.len() + more, 0);
            self.counts[value] += 1;
        }
        for heap in store.len()..len {
            let barred = &self.excluded.0
                [..self.excluded.0.partition_point(|&amount| amount <= heap as u64)];
            meter.add(20 + 8 * barred.len() as u64)?;
            let barred = barred.iter().map(|&amount| store.get(heap - amount as usize));
            let mut mex = self.counts.len();
            for value in barred.clone() {
                self.counts[value] -= 1;
                if self.counts[value] == 0 {
                    mex = mex.min(value);
                }
            }
            for value in barred {
                self.counts[value] += 1;
            }
            self.memory.make_room(&mut self.counts, 1)?;
            store.push(mex, budget)?;
            self.counts.resize(self.counts.len().max(mex + 1), 0);
            self.counts[mex] += 1;
        }
        Ok(meter.steps())
    }

    /// With a the largest excluded amount, G(n) depends on the a values before it and on the set of
    /// all earlier ones, which is 0, 1, … up to its largest. If the a values and that largest are s
    /// higher at n + p than at n, then so is G, and the same holds at n + 1.
    fn look(&mut self, store: &Store, budget: &Budget) -> Result<Finding> {
        let Some(period) = observe_arithmetic(store, budget)? else { return Ok(Finding::Nothing) };
        let window = self.excluded.0.last().copied().unwrap_or(0);
        let len = store.len() as u64;
        if period.preperiod + period.period + window >= len {
            return Ok(Finding::Nothing);
        }
        let largest_before =
            |end: u64| (0..end as usize).map(|heap| store.get(heap) as u64).max().unwrap_or(0);
        let repeats = largest_before(len - window)
            == largest_before(len - window - period.period) + period.saltus;
        Ok(if repeats {
            Finding::Period(Period { proof: Some(Proof::Window), ..period })
        } else {
            Finding::Nothing
        })
    }
}
