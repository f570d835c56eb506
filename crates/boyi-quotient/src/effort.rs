//! Counts work, in steps of about a nanosecond that are the same on every machine.

use boyi_core::{Budget, Error, Meter, Result, msg};

pub(crate) struct Effort<'a> {
    pub budget: &'a Budget,
    meter: Meter<'a>,
    most: u64,
}

impl<'a> Effort<'a> {
    pub fn new(most: u64, budget: &'a Budget) -> Self {
        Self { budget, meter: budget.meter(), most }
    }

    pub fn steps(&self) -> u64 {
        self.meter.steps()
    }

    pub fn is_spent(&self) -> bool {
        self.steps() > self.most
    }

    #[inline]
    pub fn add(&mut self, steps: usize) -> Result<()> {
        self.meter.add(steps as u64)?;
        if self.is_spent() { Err(Error::limit(msg!("quotient-work-limit"))) } else { Ok(()) }
    }
}
