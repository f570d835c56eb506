//! A guess at the quotient.

use std::cell::OnceCell;
use std::sync::Arc;

use boyi_core::{Budget, Error, Reservation, Result, msg};

use super::position::Position;
use crate::bits::Bits;
use crate::monoid::{Element, IDENTITY, Monoid};

pub(super) fn too_large() -> Error {
    Error::limit(msg!("quotient-too-large", most = u32::from(Element::MAX)))
}

/// A reduced monoid that the heaps generate. Its elements are numbered in the order of their least positions.
pub(super) struct Candidate {
    pub monoid: Arc<Monoid>,
    /// The element of each heap.
    pub elements: Vec<Element>,
    /// For each element but the identity, the largest heap of its least position, and the class of the others.
    pub least: Vec<(usize, Element)>,
    losing_with: Vec<OnceCell<Bits>>,
    _memory: Reservation,
}

impl Candidate {
    pub fn new(
        monoid: Monoid,
        elements: Vec<Element>,
        least: Vec<(usize, Element)>,
        budget: &Budget,
    ) -> Result<Self> {
        let order = monoid.order();
        Ok(Self {
            _memory: budget.reserve(order as u64 * (order as u64 / 8 + 100))?,
            losing_with: vec![OnceCell::new(); order],
            monoid: Arc::new(monoid),
            elements,
            least,
        })
    }

    /// The quotient of no heaps.
    pub fn trivial(budget: &Budget) -> Result<Self> {
        let monoid = Monoid {
            table: vec![IDENTITY],
            losing: vec![false],
            _memory: budget.empty_reservation(),
        };
        Self::new(monoid, Vec::new(), vec![(0, IDENTITY)], budget)
    }

    /// The contexts in which a position of the class `x` loses.
    pub fn losing_with(&self, x: Element) -> &Bits {
        self.losing_with[usize::from(x)].get_or_init(|| self.monoid.losing_with(x))
    }

    /// The contexts in which a heap with options of these classes has a winning move.
    pub fn won_by(&self, options: &Bits) -> Bits {
        let mut contexts = Bits::empty(self.monoid.order());
        for option in options.iter() {
            contexts.add_all(self.losing_with(option as Element));
        }
        contexts
    }

    pub fn least_position(&self, mut element: Element) -> Position {
        let mut position = Position::default();
        while element != IDENTITY {
            let (heap, others) = self.least[usize::from(element)];
            position.add(heap);
            element = others;
        }
        position
    }

    /// The first power of `x` that a later one repeats.
    pub fn index(&self, x: Element) -> usize {
        let mut powers = vec![IDENTITY];
        loop {
            let next = self.monoid.times(powers[powers.len() - 1], x);
            if let Some(index) = powers.iter().position(|&power| power == next) {
                return index;
            }
            powers.push(next);
        }
    }
}
