//! A long sequence of a game that never splits a heap, of which only some windows are kept.
//!
//! Each value follows from the last t, where t is the largest amount. So the sequence can be taken
//! up again from any such window, and is periodic as soon as one recurs.

use std::sync::{Mutex, PoisonError};

use boyi_core::{Budget, Reservation, Result};

use crate::code::Code;
use crate::period::{Period, Proof};
use crate::shrinking::Shrinking;

/// When there are more windows, every other one is dropped. A period is seen one stride late at most.
const MOST_WINDOWS: usize = 32;
/// The base of the rolling hash, which only chooses the windows that are compared in full.
const BASE: u64 = 0x9e37_79b9_7f4a_7c15;
const FILTER_BITS: u32 = 12;

/// Totals over the heaps from 0 to some size.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    /// The largest value.
    pub max: u64,
    /// The first heap that has it.
    pub max_at: u64,
    /// The sum of the values.
    pub sum: u128,
    /// How many heaps have the value 0, and how many 1.
    pub counts: [u64; 2],
}

/// All that is needed to go on from one heap.
#[derive(Clone)]
struct Window {
    /// The next heap.
    heap: u64,
    /// The latest values, each at its heap modulo the length, which is a power of two above t.
    ring: Vec<u32>,
    /// Of the last t values.
    hash: u64,
    totals: Totals,
}

impl Window {
    /// The value so many heaps back. Before heap 0 it is 0.
    #[inline]
    fn back(&self, heaps: u64) -> u32 {
        self.ring[self.heap.wrapping_sub(heaps) as usize & (self.ring.len() - 1)]
    }
}

/// A window that moves.
struct Cursor {
    window: Window,
    shrinking: Shrinking,
}

/// The values of a game, as far as a limit or a period.
pub struct Sweep {
    code: Code,
    /// t, and at least 1.
    width: u64,
    /// The weight in the hash of the value that leaves a window.
    leaving: u64,
    /// At the multiples of `stride`.
    windows: Vec<Window>,
    stride: u64,
    period: Option<Period>,
    heaps: u64,
    /// Where the last single value was read, since the next is often wanted.
    reader: Mutex<Cursor>,
    memory: Reservation,
}

impl Sweep {
    /// Computes `heaps` values, or until they prove a period. `stride` is the first between two windows.
    pub(crate) fn new(code: &Code, heaps: u64, stride: u64, budget: &Budget) -> Result<Self> {
        let width = code.largest_amount().max(1);
        let length = (width + 1).next_power_of_two();
        // The first window, the reader and two cursors.
        let memory = budget.reserve(4 * 4 * length)?;
        let first =
            Window { heap: 0, ring: vec![0; length as usize], hash: 0, totals: Totals::default() };
        let mut sweep = Self {
            code: code.clone(),
            width,
            leaving: (0..width).fold(1, |power: u64, _| power.wrapping_mul(BASE)),
            reader: Mutex::new(cursor_at(&first, code)),
            windows: vec![first],
            // The moves that take a whole heap lie behind every later window.
            stride: stride.max(width + 1),
            period: None,
            heaps,
            memory,
        };
        if let Some((earlier, period)) = sweep.find_repeat(budget)? {
            let preperiod = sweep.preperiod(earlier, period, budget)?;
            let needed = preperiod.max(1) + period + code.largest_amount();
            if needed <= heaps {
                let proof = Some(Proof::Window);
                sweep.period = Some(Period { preperiod, period, saltus: 0, proof });
                sweep.heaps = needed;
            }
        }
        Ok(sweep)
    }

    #[inline]
    fn step(&self, Cursor { window, shrinking }: &mut Cursor) -> u32 {
        let heap = window.heap;
        let value = shrinking.mex(heap, |back| window.back(back) as usize) as u64;
        let dropped = self.leaving.wrapping_mul(window.back(self.width).into());
        window.hash = window.hash.wrapping_add(value).wrapping_sub(dropped).wrapping_mul(BASE);
        let (totals, at) = (&mut window.totals, heap as usize & (window.ring.len() - 1));
        if value > totals.max {
            (totals.max, totals.max_at) = (value, heap);
        }
        totals.sum += u128::from(value);
        totals.counts[0] += u64::from(value == 0);
        totals.counts[1] += u64::from(value == 1);
        (window.ring[at], window.heap) = (value as u32, heap + 1);
        value as u32
    }

    /// The first window that recurs, and after how many heaps.
    fn find_repeat(&mut self, budget: &Budget) -> Result<Option<(usize, u64)>> {
        let (mut cursor, mut meter) = (cursor_at(&self.windows[0], &self.code), budget.meter());
        let (mut filter, slot) =
            ([false; 1 << FILTER_BITS], |hash| (hash >> (64 - FILTER_BITS)) as usize);
        let cost = cursor.shrinking.work();
        let mut next_window = self.stride;
        // One stride more finds every period that the heaps themselves prove.
        while cursor.window.heap < self.heaps.saturating_add(self.stride) {
            meter.add(cost)?;
            self.step(&mut cursor);
            let now = &cursor.window;
            let is_same = |earlier: &Window| {
                earlier.hash == now.hash
                    && (1..=self.width).all(|back| earlier.back(back) == now.back(back))
            };
            if filter[slot(now.hash)]
                && let Some(at) = self.windows[1..].iter().position(is_same)
            {
                return Ok(Some((at + 1, now.heap - self.windows[at + 1].heap)));
            }
            if now.heap.is_multiple_of(1 << 16) {
                budget.report(now.heap.min(self.heaps), Some(self.heaps))?;
            }
            if now.heap == next_window {
                self.keep(now)?;
                next_window += self.stride;
                filter.fill(false);
                for window in self.windows[1..].iter() {
                    filter[slot(window.hash)] = true;
                }
            }
        }
        Ok(None)
    }

    fn keep(&mut self, window: &Window) -> Result<()> {
        self.memory.resize((self.windows.len() as u64 + 4) * 4 * window.ring.len() as u64)?;
        self.windows.push(window.clone());
        if self.windows.len() > MOST_WINDOWS {
            self.stride *= 2;
            self.windows.retain(|window| window.heap.is_multiple_of(self.stride));
        }
        Ok(())
    }

    /// The window before `earlier` did not recur, so the last heap that differs lies in it or later.
    fn preperiod(&self, earlier: usize, period: u64, budget: &Budget) -> Result<u64> {
        let from = if earlier == 1 { 0 } else { self.windows[earlier - 1].heap - self.width };
        let (mut behind, mut ahead) = (self.seek(from, budget)?, self.seek(from + period, budget)?);
        let (mut preperiod, mut meter) = (from, budget.meter());
        for heap in from..self.windows[earlier].heap {
            meter.add(2 * behind.shrinking.work())?;
            if self.step(&mut behind) != self.step(&mut ahead) {
                preperiod = heap + 1;
            }
        }
        Ok(preperiod)
    }

    fn window_before(&self, heap: u64) -> &Window {
        &self.windows[((heap / self.stride) as usize).min(self.windows.len() - 1)]
    }

    fn seek(&self, heap: u64, budget: &Budget) -> Result<Cursor> {
        let (mut cursor, mut meter) =
            (cursor_at(self.window_before(heap), &self.code), budget.meter());
        while cursor.window.heap < heap {
            meter.add(cursor.shrinking.work())?;
            self.step(&mut cursor);
        }
        Ok(cursor)
    }

    /// The period, if the heaps prove one.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// How many heaps, from 0, the period or its absence rests on.
    pub fn heaps(&self) -> u64 {
        self.heaps
    }

    /// How many whole periods lie before `heap`, and the heap that is left without them.
    fn reduced(&self, heap: u64) -> (u64, u64) {
        let Some(Period { preperiod, period, .. }) = self.period else { return (0, heap) };
        let rounds = heap.saturating_sub(preperiod) / period;
        (rounds, heap - rounds * period)
    }

    /// The totals of the first `heaps` values, in the time of a few strides.
    pub fn totals(&self, heaps: u64, budget: &Budget) -> Result<Totals> {
        let before = |heap| self.seek(heap, budget).map(|cursor| cursor.window.totals);
        let (rounds, rest) = self.reduced(heaps);
        let part = before(rest)?;
        let Some(period) = self.period.filter(|_| rounds > 0) else { return Ok(part) };
        let (start, end) = (before(period.preperiod)?, before(period.preperiod + period.period)?);
        Ok(Totals {
            sum: part.sum + u128::from(rounds) * (end.sum - start.sum),
            counts: [0, 1].map(|it| part.counts[it] + rounds * (end.counts[it] - start.counts[it])),
            ..end
        })
    }

    /// The value of one heap: at once if it is the next, and otherwise within a stride's time.
    pub fn value(&self, heap: u64) -> u64 {
        let (_, heap) = self.reduced(heap);
        let mut reader = self.reader.lock().unwrap_or_else(PoisonError::into_inner);
        let nearest = self.window_before(heap);
        if !(nearest.heap..=heap + 1).contains(&reader.window.heap) {
            reader.window.clone_from(nearest);
        }
        while reader.window.heap <= heap {
            self.step(&mut reader);
        }
        reader.window.back(1).into()
    }
}

fn cursor_at(window: &Window, code: &Code) -> Cursor {
    Cursor { window: window.clone(), shrinking: Shrinking::new(code) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::Take;
    use crate::sequence::Sequence;

    #[test]
    fn agrees_with_the_whole_table() {
        let (mut rng, budget) = (fastrand::Rng::with_seed(8), Budget::default());
        let mut proved = 0;
        for _ in 0..3000 {
            let digits = (1..rng.u64(1..40)).map(|amount| (amount, rng.u8(..16), rng.u8(1..6)));
            let takes = digits
                .filter(|it| it.1 < 3)
                .map(|(amount, _, digit)| Take { amount, digit: digit.min(3) });
            let mut code = Code { takes: takes.collect(), unequal: false };
            if rng.u8(..10) == 0 {
                code = Code::of_subtraction(&Vec::from_iter(rng.u64(1..20)..rng.u64(30..66)));
            }
            let generator = crate::engine::generator(&code, boyi_core::Cpu::SCALAR);
            let (mut table, heaps) =
                (Sequence::new(generator, &budget), rng.u64(50..1500) >> rng.u32(..2));
            table.cover(heaps, &budget).unwrap();
            let sweep = Sweep::new(&code, heaps, rng.u64(..9), &budget).unwrap();
            assert_eq!(sweep.period(), table.period(), "{code:?} {heaps}");
            proved += usize::from(sweep.period().is_some());
            let end = if sweep.period().is_some() { rng.u64(1..3000) } else { heaps };
            let values = Vec::from_iter((0..end).map(|heap| table.value(heap)));
            let max = values.iter().copied().max().unwrap();
            let expected = Totals {
                max,
                max_at: values.iter().position(|&value| value == max).unwrap() as u64,
                sum: values.iter().sum::<u64>().into(),
                counts: [0, 1].map(|it| values.iter().filter(|&&value| value == it).count() as u64),
            };
            assert_eq!(sweep.totals(end, &budget).unwrap(), expected, "{code:?} {end}");
            for heap in (0..9).map(|_| rng.u64(..end)).chain(0..end.min(99)) {
                assert_eq!(sweep.value(heap), values[heap as usize], "{code:?} {heap}");
            }
        }
        assert!((1000..2990).contains(&proved), "{proved}");
    }
}
