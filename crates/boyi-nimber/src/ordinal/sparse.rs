//! Ordinals as sparse polynomials in the generators, which multiply in fields of any degree.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::cantor::{Cantor, Exponent, Large, MAX_TERMS};
use super::monomial::Monomial;
use crate::{BigNimber, Budget, Error};

/// The most steps, each of some tens of nanoseconds, in one product, which bounds its memory.
/// Unless the budget has a time limit, it is also the most in a whole power.
const MAX_STEPS: usize = 1 << 25;

/// The steps that one operation has taken on sparse terms.
pub(super) struct Work<'a> {
    budget: &'a Budget,
    steps: usize,
    earlier_steps: usize,
}

impl<'a> Work<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, steps: 0, earlier_steps: 0 }
    }

    fn begin_product(&mut self) -> Result<(), Error> {
        self.earlier_steps = self.earlier_steps.saturating_add(std::mem::take(&mut self.steps));
        if self.earlier_steps > MAX_STEPS && !self.budget.has_time_limit() {
            return Err(Error::TooCostly);
        }
        Ok(())
    }

    fn add(&mut self, steps: usize) -> Result<(), Error> {
        let before = self.steps;
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(Error::TooManyTerms { most: MAX_TERMS });
        }
        if before >> 14 != self.steps >> 14 {
            self.budget.check()?;
        }
        Ok(())
    }
}

/// Monomials with their finite coefficients, none of them 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Sparse(pub BTreeMap<Monomial, BigNimber>);

impl Sparse {
    pub fn one() -> Self {
        Self([(Monomial::default(), BigNimber::from(1u64))].into())
    }

    /// Reads a normal form. Its sums, and its products by coefficients, are also nim operations.
    pub fn from_cantor(ordinal: &Large, work: &mut Work) -> Result<Self, Error> {
        let mut terms = BTreeMap::new();
        for (exponent, count) in &ordinal.0 {
            let monomial = Monomial::from_exponent(exponent)?;
            // A word holds up to 40 digits, and each takes a division.
            work.add(40 * exponent.words())?;
            terms.insert(monomial, BigNimber::from_ubig(count));
        }
        Ok(Self(terms))
    }

    pub fn to_cantor(&self) -> Large {
        let terms = self.0.iter().rev();
        Cantor(terms.map(|(monomial, count)| (monomial.to_exponent(), count.to_ubig())).collect())
    }

    pub fn times(&self, other: &Self, work: &mut Work) -> Result<Self, Error> {
        if self.0.len().saturating_mul(other.0.len()) > MAX_STEPS / STEPS_PER_TERM {
            return Err(Error::TooManyTerms { most: MAX_TERMS });
        }
        work.begin_product()?;
        let mut product = Self::default();
        for left in &self.0 {
            for right in &other.0 {
                product.add_product(left, right, work)?;
            }
        }
        product.reduce(work)
    }

    /// The square. In characteristic 2 the cross terms cancel.
    pub fn square(&self, work: &mut Work) -> Result<Self, Error> {
        work.begin_product()?;
        let mut square = Self::default();
        for term in &self.0 {
            square.add_product(term, term, work)?;
        }
        square.reduce(work)
    }

    fn add_product(&mut self, left: Term, right: Term, work: &mut Work) -> Result<(), Error> {
        let monomial = left.0.times(right.0);
        // A product of finite nimbers takes about words^1.5 steps.
        let words = left.1.words().len().max(right.1.words().len());
        work.add(STEPS_PER_TERM + monomial.0.len() + words * words.isqrt())?;
        let coefficient = left.1 * right.1;
        match self.0.entry(monomial) {
            Entry::Vacant(entry) => {
                entry.insert(coefficient);
            }
            Entry::Occupied(entry) if *entry.get() == coefficient => {
                entry.remove();
            }
            Entry::Occupied(mut entry) => {
                entry.insert(entry.get() + &coefficient);
            }
        }
        Ok(())
    }

    /// Replaces each κ(p)^p by α_p. That yields only smaller monomials, so by going from the
    /// largest down each is met once, with its final coefficient.
    fn reduce(mut self, work: &mut Work) -> Result<Self, Error> {
        let one = BigNimber::from(1u64);
        let mut reduced = Vec::new();
        while let Some((mut monomial, coefficient)) = self.0.pop_last() {
            let Some(generator) = monomial.take_prime_power() else {
                if reduced.len() == MAX_TERMS {
                    return Err(Error::TooManyTerms { most: MAX_TERMS });
                }
                reduced.push((monomial, coefficient));
                continue;
            };
            let (term, alpha) = ((&monomial, &coefficient), generator.radicand());
            for smaller in alpha.generators {
                self.add_product(term, (&Monomial(vec![(smaller, 1)]), &one), work)?;
            }
            if alpha.finite != 0 {
                self.add_product(term, (&Monomial::default(), &alpha.finite.into()), work)?;
            }
        }
        Ok(Self(reduced.into_iter().collect()))
    }
}

type Term<'a> = (&'a Monomial, &'a BigNimber);

/// The steps to allocate a term and find its place.
const STEPS_PER_TERM: usize = 4;
