//! The mex of a heap in a code that never splits one.
//!
//! With few amounts, each is looked at. Where they form a few long ranges, the options of the next heap differ
//! only at the ends of those, so a count of each value is kept up instead.

use std::ops::Range;

use crate::code::Code;

/// Ranges are slid along if they hold this many amounts on average.
const LONG_RANGE: usize = 8;

pub(crate) struct Shrinking {
    /// The amounts that may leave one heap, and those that may leave none.
    amounts: Vec<u64>,
    clearing: Vec<u64>,
    method: Method,
}

enum Method {
    /// For each value, the count of calls at which it last was that of an option.
    Marks { seen_at: Vec<u64>, calls: u64 },
    /// The values of the options of the heap before `next`.
    Ranges { ranges: Vec<Range<u64>>, reached: Counts, next: u64 },
}

/// How often each value occurs. Values beyond the last are not counted.
struct Counts {
    counts: Vec<u32>,
    /// A bit for each value that occurs, and one for each full word of those.
    present: Vec<u64>,
    full: Vec<u64>,
}

impl Counts {
    fn new(values: usize) -> Self {
        Self {
            counts: vec![0; values],
            present: vec![0; values / 64 + 1],
            full: vec![0; values / 4096 + 1],
        }
    }

    #[inline]
    fn change(&mut self, value: usize, by: i32) {
        let Some(count) = self.counts.get_mut(value) else { return };
        *count = count.wrapping_add_signed(by);
        let set_bit = |word: &mut u64, bit: usize, is_on: bool| {
            *word = *word & !(1 << bit) | u64::from(is_on) << bit
        };
        let word = value / 64;
        set_bit(&mut self.present[word], value % 64, *count > 0);
        set_bit(&mut self.full[word / 64], word % 64, self.present[word] == u64::MAX);
    }

    #[inline]
    fn mex(&self) -> usize {
        let group = self.full.iter().take_while(|&&words| words == u64::MAX).count();
        let word = 64 * group + self.full[group].trailing_ones() as usize;
        64 * word + self.present[word].trailing_ones() as usize
    }
}

impl Shrinking {
    pub fn new(code: &Code) -> Self {
        let leaving = |parts| {
            Vec::from_iter(code.takes.iter().filter(|it| it.leaves(parts)).map(|it| it.amount))
        };
        let (clearing, amounts) = (leaving(0), leaving(1));
        let runs = amounts.chunk_by(|a, b| a + 1 == *b);
        let ranges = Vec::from_iter(runs.map(|run| run[0]..run[0] + run.len() as u64));
        // The mex of k values is at most k.
        let values = code.takes.len() + 1;
        let method = if amounts.len() > LONG_RANGE * ranges.len() {
            Method::Ranges { ranges, reached: Counts::new(values), next: 0 }
        } else {
            Method::Marks { seen_at: vec![0; values], calls: 0 }
        };
        Self { amounts, clearing, method }
    }

    /// About the cycles of a heap that follows the one before, once every amount can be taken.
    pub fn work(&self) -> u64 {
        match &self.method {
            Method::Marks { .. } => 10 + 4 * self.amounts.len() as u64,
            Method::Ranges { ranges, .. } => 20 + 20 * ranges.len() as u64,
        }
    }

    /// The mex of `heap`. `back` gives the value so many heaps before it, up to one more than the largest amount.
    #[inline]
    pub fn mex(&mut self, heap: u64, back: impl Fn(u64) -> usize) -> usize {
        let can_clear =
            self.clearing.last() >= Some(&heap) && self.clearing.binary_search(&heap).is_ok();
        let amounts = self.amounts.iter().take_while(|&&amount| amount < heap);
        match &mut self.method {
            Method::Marks { seen_at, calls } => {
                *calls += 1;
                if can_clear {
                    seen_at[0] = *calls;
                }
                for &amount in amounts {
                    if let Some(at) = seen_at.get_mut(back(amount)) {
                        *at = *calls;
                    }
                }
                seen_at.iter().take_while(|&at| at == calls).count()
            }
            Method::Ranges { ranges, reached, next } => {
                if heap == std::mem::replace(next, heap + 1) {
                    for range in ranges.iter().take_while(|range| range.start < heap) {
                        reached.change(back(range.start), 1);
                        if range.end < heap {
                            reached.change(back(range.end), -1);
                        }
                    }
                } else {
                    *reached = Counts::new(reached.counts.len());
                    amounts.for_each(|&amount| reached.change(back(amount), 1));
                }
                reached.change(0, can_clear.into());
                let mex = reached.mex();
                reached.change(0, -i32::from(can_clear));
                mex
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::code::Take;

    #[test]
    fn ranges_give_the_mex_from_any_heap_on() {
        let (mut rng, mut sliding) = (fastrand::Rng::with_seed(22), 0);
        for round in 0..200 {
            let (mut takes, mut amount) = (Vec::new(), 1);
            for _ in 0..rng.usize(1..5) {
                let (digit, longest) =
                    ([3, 3, 2, 1, 0][rng.usize(..5)], if round == 0 { 9000 } else { 90 });
                let (digit, length) = if round == 0 && amount == 1 {
                    (3, 4200)
                } else {
                    (digit, rng.u64(1..longest))
                };
                takes.extend(
                    (amount..amount + length)
                        .map(|amount| Take { amount, digit })
                        .filter(|_| digit > 0),
                );
                amount += length;
            }
            let code = Code { takes, unequal: false };
            let (mut shrinking, mut values) = (Shrinking::new(&code), Vec::<usize>::new());
            sliding += usize::from(matches!(shrinking.method, Method::Ranges { .. }));
            for heap in 0..if round == 0 { 4500 } else { 700 } {
                let mut is_reached = vec![false; code.takes.len() + 2];
                let _ = code.for_each_move(heap, |after| {
                    is_reached[values[after[0] as usize]] = true;
                    Ok::<(), ()>(())
                });
                let mex = is_reached.iter().position(|is_reached| !is_reached).unwrap();
                if rng.u8(..50) > 0 {
                    assert_eq!(
                        shrinking.mex(heap, |back| values[(heap - back) as usize]),
                        mex,
                        "{code:?} {heap}"
                    );
                }
                values.push(mex);
            }
        }
        assert!(sliding > 100, "{sliding}");
    }
}
