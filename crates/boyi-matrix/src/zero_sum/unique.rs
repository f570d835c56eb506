//! Whether an optimal strategy is the only one.

use boyi_core::{Budget, Cpu, Result};
use dashu_int::IBig;
use dashu_ratio::RBig;

use super::Optimum;
use super::basis::Dictionary;
use crate::matrix::Matrix;
use crate::side::Side;

impl Optimum {
    /// For each player, whether no other strategy is optimal.
    ///
    /// Another optimum lies along some mix of the edges that cost nothing, such that no basic
    /// variable at 0 turns negative. Whether there is one is a smaller zero-sum game.
    pub fn are_unique(
        &self,
        payoffs: &Matrix<IBig>,
        cpu: Cpu,
        budget: &Budget,
    ) -> Result<[bool; 2]> {
        let positive = super::positive(payoffs);
        let dictionary = Dictionary::new(&positive, self.basis.clone(), true, cpu, budget)?;
        let values = dictionary.solution()?;
        let vanishing = Side::BOTH.map(|side| {
            let vanishes = |&label: &usize| {
                values[side as usize].numerators[label].is_zero()
                    && dictionary.holder(label) == side
            };
            (0..dictionary.labels(Side::Column).end).filter(vanishes).collect::<Vec<_>>()
        });
        let is_unique = |side: Side| {
            let (free, tight) = (&vanishing[side.other() as usize], &vanishing[side as usize]);
            if free.is_empty() || tight.is_empty() {
                return Ok(free.is_empty());
            }
            let mut rates = Vec::new();
            for &edge in free {
                let direction = dictionary.direction(side, edge)?;
                rates.extend(tight.iter().map(|&label| direction.numerators[label].clone()));
            }
            Ok(super::solve(&Matrix::new(free.len(), tight.len(), rates), cpu, budget)?.value
                < RBig::ZERO)
        };
        Ok([is_unique(Side::Row)?, is_unique(Side::Column)?])
    }
}
