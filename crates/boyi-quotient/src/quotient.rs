//! A quotient that the checker has accepted.

use std::sync::Arc;

use boyi_core::{Error, Result, msg};
use boyi_sequence::Period;

use crate::checker;
use crate::effort::Effort;
use crate::monoid::{Element, Monoid};
use crate::period::Regularity;
use crate::rules::HeapRules;

/// The quotient of the heaps up to some size, or with a period that of all heaps.
#[derive(Clone, Debug)]
pub struct Quotient {
    monoid: Arc<Monoid>,
    elements: Vec<Element>,
    period: Option<Period>,
}

impl Quotient {
    /// Runs the checker.
    pub(crate) fn verified(
        monoid: Arc<Monoid>,
        elements: Vec<Element>,
        (rules, regularity): (&mut dyn HeapRules, Option<Regularity>),
        effort: &mut Effort,
    ) -> Result<Self> {
        if checker::flaw(&monoid, &elements, rules, effort)?.is_some() {
            return Err(Error::limit(msg!("quotient-check-failed")));
        }
        let period = regularity.and_then(|it| it.proved(&elements));
        Ok(Self { monoid, elements, period })
    }

    /// The monoid.
    pub fn monoid(&self) -> &Monoid {
        &self.monoid
    }

    /// The element of each heap from 0 that has been verified.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// The last of those heaps.
    pub fn last_heap(&self) -> u64 {
        self.elements.len() as u64 - 1
    }

    /// The period, if it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// The element of a heap, if the quotient holds for it.
    #[inline]
    pub fn element(&self, heap: u64) -> Option<Element> {
        if heap <= self.last_heap() {
            return Some(self.elements[heap as usize]);
        }
        let Period { preperiod, period, .. } = self.period?;
        Some(self.elements[(preperiod + (heap - preperiod) % period) as usize])
    }
}
