//! Counts the work on automata, so that one which grows too large is given up soon.

use std::cell::Cell;
use std::rc::Rc;

use boyi_core::{Budget, Error, Result, msg};

/// The budget is looked at once in this many steps.
const STEPS_PER_CHECK: u64 = 1 << 16;

/// An allowance of steps of about ten nanoseconds, within a budget. Copies share their count.
#[derive(Clone, Debug)]
pub struct Effort {
    budget: Budget,
    spent: Rc<Cell<u64>>,
    end: Rc<Cell<u64>>,
}

pub(crate) fn too_large() -> Error {
    Error::limit(msg!("prove-too-large"))
}

impl Effort {
    /// An allowance of so many steps.
    pub fn new(steps: u64, budget: &Budget) -> Self {
        Self { budget: budget.clone(), spent: Rc::default(), end: Rc::new(steps.into()) }
    }

    /// The limits of time and memory.
    pub fn budget(&self) -> &Budget {
        &self.budget
    }

    /// The steps that are left.
    pub fn remaining(&self) -> u64 {
        self.end.get().saturating_sub(self.spent.get())
    }

    /// Allows so many steps from now on.
    pub fn renew(&self, steps: u64) {
        self.end.set(self.spent.get().saturating_add(steps));
    }

    /// Does `work` with at most so many of the steps that are left.
    pub fn within<T>(&self, steps: u64, work: impl FnOnce() -> T) -> T {
        let end = self.end.get();
        self.renew(steps.min(self.remaining()));
        let result = work();
        self.end.set(end);
        result
    }

    /// Counts steps.
    #[inline]
    pub fn spend(&self, steps: usize) -> Result<()> {
        let before = self.spent.get();
        let after = before.saturating_add(steps as u64);
        self.spent.set(after);
        if before / STEPS_PER_CHECK != after / STEPS_PER_CHECK {
            self.budget.check()?;
        }
        if after > self.end.get() { Err(too_large()) } else { Ok(()) }
    }
}
