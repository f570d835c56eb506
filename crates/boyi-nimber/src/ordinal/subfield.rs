//! The finite field that some ordinals' generators span, and the dense layout of its elements.

use std::collections::BTreeSet;

use super::generator::Generator;
use super::monomial::Monomial;
use super::sparse::Sparse;
use crate::BigNimber;

/// A field of finite nimbers with generators adjoined, whose radicands all lie in it.
///
/// A dense element lists the coefficients of all its monomials in rising order, each in
/// [`Self::coefficient_words`] words.
pub(super) struct Subfield {
    /// The degree of the finite part over GF(2), a power of 2.
    bits: usize,
    pub generators: BTreeSet<Generator>,
}

impl Subfield {
    /// The least such field that holds all the `elements`.
    pub fn holding(elements: &[&Sparse]) -> Self {
        let mut field = Self { bits: 1, generators: BTreeSet::new() };
        let mut pending = Vec::new();
        for (monomial, coefficient) in elements.iter().flat_map(|element| &element.0) {
            field.admit(coefficient);
            pending.extend(monomial.0.iter().map(|&(generator, _)| generator));
            while let Some(generator) = pending.pop() {
                if field.generators.insert(generator) {
                    let radicand = generator.radicand();
                    field.admit(&radicand.finite.into());
                    pending.extend(radicand.generators);
                }
            }
        }
        field
    }

    fn admit(&mut self, finite: &BigNimber) {
        self.bits = self.bits.max(finite.bits().next_power_of_two());
    }

    pub fn coefficient_words(&self) -> usize {
        self.bits.div_ceil(64)
    }

    /// The degree over GF(2), or `usize::MAX` if it is more.
    pub fn degree(&self) -> usize {
        self.monomials().saturating_mul(self.bits)
    }

    /// The length of a dense element, or `usize::MAX` if it is more.
    pub fn words(&self) -> usize {
        self.monomials().saturating_mul(self.coefficient_words())
    }

    fn monomials(&self) -> usize {
        self.generators.iter().fold(1, |count, next| count.saturating_mul(next.prime() as usize))
    }

    /// The first word of a monomial's coefficient: its exponents, read in mixed radix.
    pub fn place(&self, factors: &[(Generator, u32)]) -> usize {
        let stride = |generator: Generator| -> usize {
            self.generators.range(..generator).map(|lower| lower.prime() as usize).product()
        };
        let index: usize = factors.iter().map(|&(of, digit)| stride(of) * digit as usize).sum();
        index * self.coefficient_words()
    }

    pub fn to_dense(&self, element: &Sparse) -> Vec<u64> {
        let mut dense = vec![0; self.words()];
        for (monomial, coefficient) in &element.0 {
            let words = coefficient.words();
            dense[self.place(&monomial.0)..][..words.len()].copy_from_slice(words);
        }
        dense
    }

    pub fn to_sparse(&self, dense: &[u64]) -> Sparse {
        let coefficients = dense.chunks(self.coefficient_words()).enumerate();
        let terms = coefficients
            .filter(|(_, words)| !is_zero(words))
            .map(|(index, words)| (self.monomial(index), BigNimber::from_words(words.to_vec())));
        Sparse(terms.collect())
    }

    fn monomial(&self, mut index: usize) -> Monomial {
        let mut factors = Vec::new();
        for &generator in &self.generators {
            let prime = generator.prime() as usize;
            if !index.is_multiple_of(prime) {
                factors.push((generator, (index % prime) as u32));
            }
            index /= prime;
        }
        factors.reverse();
        Monomial(factors)
    }
}

pub(super) fn is_zero(dense: &[u64]) -> bool {
    dense.iter().all(|&word| word == 0)
}
