//! Grundy values of small positions that do not split, by the mex rule on an explicit stack.

use boyi_core::{Budget, Reservation, Result};

use super::components::for_each_option;
use super::interner::Interner;
use crate::game::Game;

pub(crate) struct Values {
    positions: Interner<u64>,
    values: Vec<u32>,
    memory: Reservation,
}

impl Values {
    pub fn new(budget: &Budget) -> Self {
        Self {
            positions: Interner::new(budget),
            values: Vec::new(),
            memory: budget.empty_reservation(),
        }
    }

    pub fn known(&self, position: &[u64]) -> Option<u32> {
        self.positions.find(position).map(|at| self.values[at as usize])
    }

    /// The value of `root`, which makes those of its options known too. `None` after `most_steps` steps.
    pub fn find(
        &mut self,
        game: &dyn Game,
        root: &[u64],
        most_steps: u64,
        budget: &Budget,
    ) -> Result<Option<u32>> {
        let (mut open, mut reached) = (root.to_vec(), Vec::new());
        let (mut meter, mut memory) = (budget.meter(), budget.empty_reservation());
        // Every position has as many numbers as the root. One is valued once its options are.
        while let Some(start) = open.len().checked_sub(root.len()) {
            let (position, before) = (open[start..].to_vec(), open.len());
            if self.known(&position).is_some() {
                open.truncate(start);
                continue;
            }
            reached.clear();
            let mut gave_up = false;
            let listed = for_each_option(game, &position, |left| {
                meter.add(1 + left.len() as u64 / 4)?;
                gave_up = meter.steps() > most_steps;
                if gave_up {
                    return Err(boyi_core::Error::limit(boyi_core::msg!("search-limit")));
                }
                match self.known(left) {
                    Some(value) => memory.make_room(&mut reached, 1).map(|()| reached.push(value)),
                    None => memory
                        .make_room(&mut open, left.len())
                        .map(|()| open.extend_from_slice(left)),
                }
            });
            if gave_up {
                return Ok(None);
            }
            listed?;
            if open.len() == before {
                reached.sort_unstable();
                reached.dedup();
                self.memory.make_room(&mut self.values, 1)?;
                self.positions.insert(&position)?;
                self.values.push(
                    (0..).zip(&reached).take_while(|(mex, value)| mex == *value).count() as u32,
                );
            }
        }
        Ok(self.known(root))
    }
}
