//! Scans the splits of a heap for many missing values at once.
//!
//! Values fall into rows of 16. A filter holds eight rows, one to a bit, as a table for each nibble of
//! a value. A split's value is wanted if one bit is clear in all four of its nibbles' entries.

use boyi_core::{Budget, Cpu, Reservation, Result};

use super::kernels::{Filter, sift};
use super::planes::{LANES, Line};
use crate::store::Cell;

const ROW: usize = 16;

/// The low and the high bytes of the values, forwards and backwards, with a block to spare at the end.
pub(super) struct Sieve {
    rising: [Vec<Line>; 2],
    /// Heap n is at `room - 1 - n`.
    falling: [Vec<u8>; 2],
    room: usize,
    len: usize,
    memory: Reservation,
}

/// The splits of `total` whose smaller heap is below `end`.
pub(super) struct Splits {
    pub total: usize,
    pub end: usize,
}

impl Sieve {
    pub fn new(budget: &Budget) -> Self {
        Self {
            rising: Default::default(),
            falling: Default::default(),
            room: 0,
            len: 0,
            memory: budget.empty_reservation(),
        }
    }

    /// Makes room for `len` values in all.
    pub fn make_room(&mut self, len: usize) -> Result<()> {
        if len <= self.room {
            return Ok(());
        }
        (self.room, self.len) = (len.max(2 * self.room), 0);
        for (rising, falling) in self.rising.iter_mut().zip(&mut self.falling) {
            self.memory.allocate(rising, (self.room / LANES + 2) as u64)?;
            rising.resize(self.room / LANES + 2, Line([0; LANES]));
            self.memory.allocate(falling, (self.room + LANES) as u64)?;
            falling.resize(self.room + LANES, 0);
        }
        Ok(())
    }

    /// Takes in the values that have been added since the last call. There must be room.
    pub fn follow<T: Cell>(&mut self, values: &[T]) {
        for (heap, value) in values.iter().enumerate().skip(self.len) {
            for half in 0..2 {
                let byte = (value.index() >> (8 * half)) as u8;
                self.rising[half][heap / LANES].0[heap % LANES] = byte;
                self.falling[half][self.room - 1 - heap] = byte;
            }
        }
        self.len = values.len();
    }

    /// The least value that is neither `seen` nor that of a split whose smaller heap is `from` or more.
    pub fn mex<T: Cell>(
        &self,
        cpu: Cpu,
        values: &[T],
        splits: &[Splits],
        from: usize,
        seen: &mut [bool],
    ) -> usize {
        let mut next_row = 0;
        while next_row < seen.len() / ROW {
            let (mut filter, mut rows, mut missing) = ([[[u8::MAX; 16]; 2]; 2], [usize::MAX; 8], 0);
            for (bit, slot) in rows.iter_mut().enumerate() {
                let is_open = |row: &usize| seen[ROW * row..][..ROW] != [true; ROW];
                let Some(row) = (next_row..seen.len() / ROW).find(is_open) else { break };
                (*slot, next_row) = (row, row + 1);
                filter[0][1][row % 16] ^= 1 << bit;
                filter[1][0][row / 16 % 16] ^= 1 << bit;
                filter[1][1][row / 256 % 16] ^= 1 << bit;
                for (entry, &is_seen) in filter[0][0].iter_mut().zip(&seen[ROW * row..]) {
                    *entry ^= u8::from(!is_seen) << bit;
                    missing += usize::from(!is_seen);
                }
            }
            if missing == 0 {
                break;
            }
            // Taking turns keeps an amount that cannot give the values from costing a whole scan.
            let (mut first, mut stretch) =
                (from, if splits.len() == 1 { values.len() } else { 1024 });
            while missing > 0 && splits.iter().any(|it| first < it.end) {
                for &Splits { total, end } in splits {
                    let mut at = first;
                    while at < end.min(first + stretch) && missing > 0 {
                        let Some((block, mut hits)) =
                            self.sift(cpu, total, at..end.min(first + stretch), &filter)
                        else {
                            break;
                        };
                        at = block + LANES;
                        while hits != 0 {
                            let heap = block + hits.trailing_zeros() as usize;
                            hits &= hits - 1;
                            let value = if heap < end {
                                (values[heap] ^ values[total - heap]).index()
                            } else {
                                break;
                            };
                            let bit = rows
                                .iter()
                                .position(|&row| row == value / ROW)
                                .filter(|_| !seen[value]);
                            if let Some(bit) = bit {
                                (seen[value], missing) = (true, missing - 1);
                                filter[0][0][value % ROW] |= 1 << bit;
                            }
                        }
                    }
                }
                (first, stretch) = (first + stretch, 2 * stretch);
            }
            if missing > 0 {
                break;
            }
        }
        seen.iter().position(|&is_seen| !is_seen).unwrap_or(seen.len())
    }

    /// The first block of `firsts` with a split of `total` that passes the filter, and which ones do.
    #[inline]
    fn sift(
        &self,
        cpu: Cpu,
        total: usize,
        firsts: std::ops::Range<usize>,
        filter: &Filter,
    ) -> Option<(usize, u64)> {
        let len = firsts.len().next_multiple_of(LANES);
        let ([low, high], start) = (&self.rising, firsts.start);
        let rising = [low, high].map(|lines| &bytemuck::cast_slice(lines)[start..][..len]);
        let ([low, high], start) = (&self.falling, self.room - 1 - (total - firsts.start));
        let falling = [&low[start..][..len], &high[start..][..len]];
        let found = sift(cpu, rising, falling, filter);
        found.map(|(block, hits)| (firsts.start + block, hits))
    }
}
