//! Codes that never split a heap, subtraction games among them.

use boyi_core::{Budget, Result};

use crate::code::Code;
use crate::generator::Generator;
use crate::period::{Finding, find_plain};
use crate::shrinking::Shrinking;
use crate::store::Store;

pub(crate) struct OneHeap {
    code: Code,
    /// The entries of the first heaps, which need not follow the code.
    early: Vec<u32>,
    /// Whether later entries are only 0 for a loss in misère play, and 1 for a win.
    misere: bool,
    shrinking: Shrinking,
}

impl OneHeap {
    pub fn new(code: &Code) -> Self {
        Self::after(Vec::new(), code, false)
    }

    pub fn after(early: Vec<u32>, code: &Code, misere: bool) -> Self {
        Self { code: code.clone(), early, misere, shrinking: Shrinking::new(code) }
    }
}

impl Generator for OneHeap {
    fn extend(&mut self, store: &mut Store, len: usize, budget: &Budget) -> Result<u64> {
        let mut meter = budget.meter();
        for heap in store.len()..len.min(self.early.len()) {
            store.push(self.early[heap] as usize, budget)?;
        }
        for heap in store.len()..len {
            let mut entry = self.shrinking.mex(heap as u64, |back| store.get(heap - back as usize));
            if self.misere {
                entry = usize::from(entry > 0 || self.code.takes.is_empty());
            }
            store.push(entry, budget)?;
            meter.add(self.shrinking.work().min(10 + 4 * heap as u64))?;
        }
        Ok(meter.steps())
    }

    fn sweepable(&self) -> Option<&Code> {
        self.early.is_empty().then_some(&self.code)
    }

    fn look(&mut self, store: &Store, _: &Budget) -> Result<Finding> {
        // The window that has recurred must itself be followed by an entry that obeys the code.
        Ok(match find_plain(store, &self.code) {
            Finding::Period(found) if store.len() < self.early.len() + found.period as usize => {
                Finding::Hope(self.early.len() + found.period as usize)
            }
            finding => finding,
        })
    }
}
