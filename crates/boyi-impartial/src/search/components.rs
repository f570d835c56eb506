//! The components that a search meets, numbered, and the moves of each.

use std::ops::{ControlFlow, Range};

use boyi_core::{Budget, Reservation, Result};

use super::interner::{Interner, narrow_index};
use crate::game::Game;

pub(super) struct Components {
    /// The game's number, then the component's own numbers.
    keys: Interner<u64>,
    /// For each component, its range of moves, once they are listed. Never empty then.
    moves: Vec<Range<u32>>,
    /// Where each move starts in `left`, and where the last one ends.
    starts: Vec<u32>,
    /// The components that the moves leave.
    left: Vec<u32>,
    key: Vec<u64>,
    memory: Reservation,
}

impl Components {
    pub fn new(budget: &Budget) -> Self {
        let (keys, memory) = (Interner::new(budget), budget.empty_reservation());
        Self { keys, moves: Vec::new(), starts: vec![0], left: Vec::new(), key: Vec::new(), memory }
    }

    /// Adds the numbers of the components in `numbers` to `position`, less those without a move.
    pub fn add_to(
        &mut self,
        position: &mut Vec<u32>,
        games: &[Box<dyn Game>],
        game: usize,
        numbers: &[u64],
    ) -> Result<()> {
        for component in numbers.chunks(games[game].width()) {
            self.key.clear();
            self.key.push(game as u64);
            self.key.extend_from_slice(component);
            if let Some(known) = self.keys.find(&self.key) {
                position.push(known);
            } else if games[game].options(component, &mut |_| ControlFlow::Break(())).is_break() {
                self.memory.make_room(&mut self.moves, 1)?;
                position.push(self.keys.insert(&self.key)?);
                self.moves.push(0..0);
            }
        }
        Ok(())
    }

    /// The moves of a component. `step` is called for each that has to be generated.
    pub fn moves(
        &mut self,
        games: &[Box<dyn Game>],
        component: u32,
        mut step: impl FnMut() -> Result<()>,
    ) -> Result<Range<u32>> {
        if self.moves[component as usize].is_empty() {
            let key = self.keys.get(component).to_vec();
            let (game, first) = (key[0] as usize, self.starts.len() - 1);
            let mut left = Vec::new();
            for_each_option(games[game].as_ref(), &key[1..], |numbers| {
                step()?;
                left.clear();
                self.add_to(&mut left, games, game, numbers)?;
                self.memory.make_room(&mut self.left, left.len())?;
                self.memory.make_room(&mut self.starts, 1)?;
                self.starts.push(narrow_index(self.left.len() + left.len())?);
                self.left.extend_from_slice(&left);
                Ok(())
            })?;
            self.moves[component as usize] =
                narrow_index(first)?..narrow_index(self.starts.len() - 1)?;
        }
        Ok(self.moves[component as usize].clone())
    }

    /// The components that a move leaves.
    pub fn left_by(&self, nth: u32) -> &[u32] {
        &self.left[self.starts[nth as usize] as usize..self.starts[nth as usize + 1] as usize]
    }
}

/// Visits the options of `component` until `visit` fails.
pub(super) fn for_each_option(
    game: &dyn Game,
    component: &[u64],
    mut visit: impl FnMut(&[u64]) -> Result<()>,
) -> Result<()> {
    let mut result = Ok(());
    let _ = game.options(component, &mut |left| {
        result = visit(left);
        if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    result
}
