//! Octal codes and Grundy's game: picks the direct or the sparse-space method as the values unfold.
//!
//! A cost model makes the choice, and both methods give the mex exactly.

use boyi_core::{Budget, Cpu, Result};

use super::direct::Direct;
use super::planes::{LANES, QUAD_INDICES};
use super::relay;
use super::sieve::Sieve;
use super::space::Space;
use super::sparse::Sparse;
use crate::code::Code;
use crate::generator::{Generator, RareValues};
use crate::period::{Finding, find_plain};
use crate::store::{Cell, Store, with_cells};

pub(super) struct TwoHeaps {
    code: Code,
    direct: Direct,
    sparse: Option<Sparse>,
    sieve: Option<Sieve>,
    /// A power of two above every value so far.
    range: usize,
    /// The heap at which the method is chosen anew.
    next_plan: usize,
    /// Tests set this, to run the sparse-space method where it does not pay.
    pub always_sparse: bool,
}

impl TwoHeaps {
    pub fn new(code: &Code, cpu: Cpu) -> Self {
        Self {
            code: code.clone(),
            direct: Direct::new(code, cpu),
            sparse: None,
            sieve: None,
            range: 2 * QUAD_INDICES,
            next_plan: code.largest_amount() as usize + 4 * LANES,
            always_sparse: false,
        }
    }

    fn plan<T: Cell>(&mut self, values: &[T], budget: &Budget) -> Result<()> {
        let (len, splitting) = (values.len(), &self.direct.splitting);
        self.sparse = None;
        self.next_plan = len + len / 4;
        let space = Space::best(values, self.range, splitting);
        let (mut rare, mut memory) = (Vec::new(), budget.empty_reservation());
        for heap in space.rare_heaps(values) {
            memory.make_room(&mut rare, 1)?;
            rare.push(heap);
        }
        // Cycles per heap. A new rare heap wastes a block, and costs a whole scan besides.
        let scan = splitting.len() * len / 32;
        let by_direct =
            splitting.len() * self.direct.marked_pairs(self.range).min(len / 2) + 2 * scan;
        let in_block = 150 + (rare.len() * splitting.len() + 500) * self.range / 1024;
        let recent = rare.len() - rare.partition_point(|&heap| heap < len - len / 4);
        let by_sparse = in_block + (LANES * in_block + scan) * recent / (len / 4);
        if self.always_sparse || by_sparse < by_direct {
            self.sparse = Some(Sparse::new(values, space, &rare, &self.direct, budget)?);
            (self.next_plan, self.sieve) = (4 * len, None);
        } else {
            self.sieve.get_or_insert_with(|| Sieve::new(budget));
        }
        Ok(())
    }

    /// Extends `values` to `len`, or up to the first value that does not fit their type.
    fn fill<T: Cell>(&mut self, values: &mut Vec<T>, len: usize, budget: &Budget) -> Result<()> {
        let (mut next_check, has_threads) = (0, cfg!(feature = "threads") && budget.threads() > 1);
        while values.len() < len {
            let heap = values.len();
            if self.direct.work >= next_check {
                budget.report(heap as u64, budget.progress().total)?;
                next_check = self.direct.work + 1_000_000;
            }
            if heap >= self.next_plan || self.sparse.as_ref().is_some_and(Sparse::is_stale) {
                self.plan(values, budget)?;
            }
            if let Some(sparse) = &mut self.sparse {
                if sparse.is_quiet(heap) {
                    sparse.extend_in_bulk(
                        values,
                        len.min(self.next_plan),
                        &mut self.direct,
                        budget,
                    )?;
                } else {
                    sparse.extend(values, len - heap, &mut self.direct);
                }
                if values.len() > heap {
                    continue;
                }
            }
            let value = match &mut self.sieve {
                // The sieve holds four bytes a heap, which is worth it only where every heap needs it.
                Some(sieve) => {
                    let end = len.min(self.next_plan) - 1;
                    if heap >= relay::LEAST_HEAP && end > heap + 64 && has_threads {
                        relay::extend(values, end, self.range, &self.direct, budget)?;
                    }
                    for heap in heap..=values.len() {
                        self.direct.work += self.direct.sifting_work(heap, self.range);
                    }
                    sieve.make_room(values.len())?;
                    sieve.follow(values);
                    self.direct.sifted_value(values, values.len(), self.range, sieve)
                }
                None => self.direct.next_value(values, self.range),
            };
            let Some(cell) = T::holding(value) else { return Ok(()) };
            values.push(cell);
            if value >= self.range {
                self.range *= 2;
                if self.sparse.take().is_some() {
                    self.next_plan = 0;
                }
            } else if let Some(sparse) = &mut self.sparse {
                sparse.admit(values, &self.direct);
            }
        }
        Ok(())
    }
}

impl Generator for TwoHeaps {
    fn extend(&mut self, store: &mut Store, len: usize, budget: &Budget) -> Result<u64> {
        let before = self.direct.work;
        if before == 0 {
            // Values may have come from an archive.
            let largest =
                with_cells!(&store.cells, values => values.iter().map(|value| value.index()).max());
            self.range = self.range.max((largest.unwrap_or(0) + 1).next_power_of_two());
        }
        loop {
            with_cells!(&mut store.cells, values => self.fill(values, len, budget))?;
            if store.len() == len {
                return Ok(self.direct.work - before);
            }
            store.widen(budget)?;
        }
    }

    fn look(&mut self, store: &Store, _: &Budget) -> Result<Finding> {
        Ok(if self.proves_periods() { find_plain(store, &self.code) } else { Finding::Nothing })
    }

    fn rare_values(&self, store: &Store) -> Option<RareValues> {
        let splitting = &self.direct.splitting;
        Some(
            with_cells!(&store.cells, values => Space::best(values, self.range, splitting).census(values)),
        )
    }

    fn proves_periods(&self) -> bool {
        !self.code.unequal
    }
}
