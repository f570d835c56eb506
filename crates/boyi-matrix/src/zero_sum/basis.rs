//! The exact values of all variables at one basis.
//!
//! Each strategy is a label: the rows first, then the columns. A player's own strategies carry
//! weights, and the other player's carry slacks: how much worse than a best reply they are. Of the
//! two variables with one label, exactly one is basic, and the other is 0.

use boyi_core::{Budget, Cpu, Result};
use dashu_int::IBig;

use crate::linear::Factored;
use crate::matrix::{Matrix, Scaled};
use crate::side::Side;

/// The rows and the columns in use, equally many.
#[derive(Clone, Debug)]
pub(super) struct Basis(pub [Vec<usize>; 2]);

impl Basis {
    /// That of a tableau of the column player's program, in which the slacks of the `rows` have the first labels.
    pub fn of_labels(rows: usize, basic: &[usize], nonbasic: &[usize]) -> Self {
        let used_rows = nonbasic.iter().copied().filter(|&label| label < rows).collect();
        let used_columns = basic.iter().filter_map(|label| label.checked_sub(rows)).collect();
        let mut basis = Self([used_rows, used_columns]);
        for used in &mut basis.0 {
            used.sort_unstable();
        }
        basis
    }
}

pub(super) struct Dictionary<'a> {
    pub payoffs: &'a Matrix<IBig>,
    pub basis: Basis,
    factored: Factored,
    budget: &'a Budget,
}

impl<'a> Dictionary<'a> {
    /// Unless the basis `is_regular`, it is cut down to a regular one where need be.
    pub fn new(
        payoffs: &'a Matrix<IBig>,
        mut basis: Basis,
        is_regular: bool,
        cpu: Cpu,
        budget: &'a Budget,
    ) -> Result<Self> {
        match Factored::new(payoffs.select(&basis.0[0], &basis.0[1]), is_regular, cpu, budget)? {
            Ok(factored) => Ok(Self { payoffs, basis, factored, budget }),
            Err((rows, columns)) => {
                for (used, kept) in basis.0.iter_mut().zip([rows, columns]) {
                    *used = kept.into_iter().map(|at| used[at]).collect();
                }
                Self::new(payoffs, basis, true, cpu, budget)
            }
        }
    }

    /// The labels of a player's strategies.
    pub fn labels(&self, side: Side) -> std::ops::Range<usize> {
        let (rows, columns) = (self.payoffs.rows(), self.payoffs.columns());
        if side == Side::Row { 0..rows } else { rows..rows + columns }
    }

    /// Whose strategy a label is, and which.
    fn strategy(&self, label: usize) -> (Side, usize) {
        label
            .checked_sub(self.payoffs.rows())
            .map_or((Side::Row, label), |column| (Side::Column, column))
    }

    /// The player whose variable of this label is basic.
    pub fn holder(&self, label: usize) -> Side {
        let (side, strategy) = self.strategy(label);
        if self.basis.0[side as usize].contains(&strategy) { side } else { side.other() }
    }

    /// The basis in which the holders of both labels have changed.
    pub fn exchanged(&self, labels: [usize; 2]) -> Basis {
        let mut basis = self.basis.clone();
        for (side, strategy) in labels.map(|label| self.strategy(label)) {
            let used = &mut basis.0[side as usize];
            match used.iter().position(|&other| other == strategy) {
                Some(at) => drop(used.remove(at)),
                None => used.push(strategy),
            }
        }
        basis
    }

    /// The row player's slacks are Aᵀx − bound, and the column player's are bound − Ay.
    fn slack(side: Side, excess: IBig) -> IBig {
        if side == Side::Row { excess } else { -excess }
    }

    /// A player's variables by label, given a bound for each strategy of the other player.
    pub fn values(&self, side: Side, bounds: &[IBig]) -> Result<Scaled> {
        let (own, other) = (&self.basis.0[side as usize], &self.basis.0[side.other() as usize]);
        let right: Vec<IBig> = other.iter().map(|&strategy| bounds[strategy].clone()).collect();
        let Scaled { numerators, denominator } =
            self.factored.solve(side == Side::Row, &right, self.budget)?;
        let mut weights = vec![IBig::ZERO; self.labels(side).len()];
        for (&strategy, weight) in own.iter().zip(numerators) {
            weights[strategy] = weight;
        }
        let reached = self.payoffs.times(side == Side::Row, &weights, self.budget)?;
        let slacks = reached
            .into_iter()
            .zip(bounds)
            .map(|(reached, bound)| Self::slack(side, reached - bound * &denominator))
            .collect();
        let (mut numerators, rest) =
            if side == Side::Row { (weights, slacks) } else { (slacks, weights) };
        numerators.extend(rest);
        Ok(Scaled { numerators, denominator })
    }

    /// The bounds under which a player's variables take the given values.
    pub fn bounds_for(&self, side: Side, values: &[IBig]) -> Result<Vec<IBig>> {
        let reached =
            self.payoffs.times(side == Side::Row, &values[self.labels(side)], self.budget)?;
        let slacks = &values[self.labels(side.other())];
        Ok(reached
            .into_iter()
            .zip(slacks)
            .map(|(reached, slack)| reached - Self::slack(side, slack.clone()))
            .collect())
    }

    /// How a player's basic variables change as the variable `label`, which is not basic, rises.
    pub fn direction(&self, side: Side, label: usize) -> Result<Scaled> {
        let mut fall = vec![IBig::ZERO; self.labels(Side::Column).end];
        fall[label] = IBig::NEG_ONE;
        let mut direction = self.values(side, &self.bounds_for(side, &fall)?)?;
        direction.numerators[label] = IBig::ZERO;
        Ok(direction)
    }

    /// The variables of the game itself, in which every bound is 1.
    pub fn solution(&self) -> Result<[Scaled; 2]> {
        let of = |side: Side| self.values(side, &vec![IBig::ONE; self.labels(side.other()).len()]);
        Ok([of(Side::Row)?, of(Side::Column)?])
    }
}
