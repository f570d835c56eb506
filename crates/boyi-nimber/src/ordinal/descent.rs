//! Inverses and square roots, each by reduction to the tower below.

use super::subfield::is_zero;
use super::tower::Tower;
use crate::{Error, Nimber64};

/// A row of Euclid's algorithm on `a`: remainder ≡ cofactor · a, as polynomials in t.
struct Row {
    remainder: Vec<u64>,
    cofactor: Vec<u64>,
}

/// The degree and leading coefficient of a polynomial that is not 0.
fn leading(polynomial: &[u64], width: usize) -> Option<(usize, &[u64])> {
    polynomial.chunks(width).enumerate().rfind(|(_, coefficient)| !is_zero(coefficient))
}

impl Tower<'_> {
    /// The inverse, by Euclid's algorithm against the top equation, in about two products' time.
    pub fn inverse(self, a: &[u64]) -> Result<Vec<u64>, Error> {
        let Some((top, below)) = self.split() else {
            return Ok(vec![Nimber64(a[0]).inverse().ok_or(Error::DivisionByZero)?.0]);
        };
        let width = top.constant.len();
        let mut equation = top.constant.clone();
        equation.resize(a.len() + width, 0);
        equation[width] = u64::from(top.degree == 2);
        equation[a.len()] = 1;
        let mut old = Row { remainder: equation, cofactor: vec![0; a.len()] };
        let mut new = Row { remainder: a.to_vec(), cofactor: vec![0; a.len()] };
        new.cofactor[0] = 1;
        loop {
            self.budget.check()?;
            // The equation is irreducible, so only a = 0 reaches the remainder 0.
            let (degree, lead) = leading(&new.remainder, width).ok_or(Error::DivisionByZero)?;
            let scale = below.inverse(lead)?;
            if degree == 0 {
                let mut inverse = vec![0; a.len()];
                below.add_multiple(&mut inverse, &new.cofactor, &scale)?;
                return Ok(inverse);
            }
            while let Some((higher, lead)) = leading(&old.remainder, width)
                && higher >= degree
            {
                let (quotient, shift) = (below.times(lead, &scale)?, (higher - degree) * width);
                below.add_multiple(&mut old.remainder[shift..], &new.remainder, &quotient)?;
                below.add_multiple(&mut old.cofactor[shift..], &new.cofactor, &quotient)?;
            }
            std::mem::swap(&mut old, &mut new);
        }
    }

    /// Adds factor · polynomial to `sum`, where this tower holds the coefficients.
    fn add_multiple(
        self,
        sum: &mut [u64],
        polynomial: &[u64],
        factor: &[u64],
    ) -> Result<(), Error> {
        let width = factor.len();
        let mut scratch = vec![0; width];
        for (target, coefficient) in sum.chunks_mut(width).zip(polynomial.chunks(width)) {
            if !is_zero(coefficient) {
                self.add_product(target, factor, coefficient, &mut scratch)?;
            }
        }
        Ok(())
    }

    /// The square root, in less than one product's time.
    pub fn sqrt(self, a: &[u64]) -> Result<Vec<u64>, Error> {
        let inverses = (0..self.extensions.len()).map(|height| {
            let below = Self { extensions: &self.extensions[..height], ..self };
            below.inverse(&self.extensions[height].constant)
        });
        self.sqrt_given(a, &inverses.collect::<Result<Vec<_>, _>>()?)
    }

    /// The square root, given the inverse of each extension's constant.
    fn sqrt_given(self, a: &[u64], inverses: &[Vec<u64>]) -> Result<Vec<u64>, Error> {
        let Some((top, below)) = self.split() else {
            return Ok(vec![Nimber64(a[0]).sqrt().0]);
        };
        let width = top.constant.len();
        let mut squares = vec![0; a.len()];
        if top.degree == 2 {
            // (x + yt)² = (x² + y²·constant) + y²t.
            squares.copy_from_slice(a);
            below.add_multiple(&mut squares[..width], &a[width..], &top.constant)?;
        } else {
            // An odd power t^i is the square t^(i+p), divided by the constant.
            let inverse = &inverses[below.extensions.len()];
            for (i, coefficient) in a.chunks(width).enumerate() {
                if i.is_multiple_of(2) {
                    squares[i / 2 * width..][..width].copy_from_slice(coefficient);
                } else {
                    let target = &mut squares[(i + top.degree) / 2 * width..];
                    below.add_multiple(target, coefficient, inverse)?;
                }
            }
        }
        for coefficient in squares.chunks_mut(width).filter(|square| !is_zero(square)) {
            let root = below.sqrt_given(coefficient, inverses)?;
            coefficient.copy_from_slice(&root);
        }
        Ok(squares)
    }
}
