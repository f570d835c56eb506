//! The graph of all positions that can follow some others.

use boyi_core::{Budget, Error, Reservation, Result, msg};

use super::digraph::{Digraph, NONE};
use super::grid::Grid;
use crate::interner::Interner;
use crate::lister::{Lister, located};
use crate::outcome::{Outcome, Player};
use crate::ruleset::Ruleset;
use crate::shape::{Goal, Layout, Shape};
use crate::source::{Underway, Watch};

/// The components of one game, numbered in the order of a breadth-first search.
pub struct Unfolded {
    /// The moves of the positions that have been followed, each once and in the order of the rules.
    pub graph: Digraph,
    keys: Interner<u64>,
    grid: Grid,
    /// For each key of a whole position, the first position that had it.
    wholes: Interner<u64>,
    /// For each position, the result that the rules declare, and the last position that led to it.
    notes: Vec<(Option<Outcome>, u32)>,
    moves: u64,
    memory: Reservation,
    budget: Budget,
}

impl Unfolded {
    /// A graph with no position.
    pub fn new(budget: &Budget) -> Self {
        Self {
            graph: Digraph::new(budget),
            keys: Interner::new(budget),
            grid: Grid::new(),
            wholes: Interner::new(budget),
            notes: Vec::new(),
            moves: 0,
            memory: budget.empty_reservation(),
            budget: budget.clone(),
        }
    }

    /// The number of a component, which is the next one if it is new.
    pub fn vertex(&mut self, rules: &dyn Ruleset, component: &[u64]) -> Result<u32> {
        let key = rules.key(component);
        if let Some(known) = self.keys.find(&key) {
            return Ok(known);
        }
        self.memory.make_room(&mut self.notes, 1)?;
        if rules.shape().layout.is_whole() {
            self.wholes.insert(component)?;
        }
        let vertex = self.keys.insert(&key)?;
        self.notes.push((None, NONE));
        Ok(vertex)
    }

    /// The number of a component, if it is there and every position has been followed.
    pub fn followed(&self, component: &[u64]) -> Option<u32> {
        self.keys.find(component).filter(|_| self.graph.len() == self.keys.len())
    }

    /// The component of that number.
    pub fn position(&self, vertex: u32) -> &[u64] {
        if self.wholes.len() > 0 { self.wholes.get(vertex) } else { self.keys.get(vertex) }
    }

    /// The result that the rules declare at a vertex that has been followed.
    pub fn result(&self, vertex: u32) -> Option<Outcome> {
        self.notes[vertex as usize].0
    }

    /// How many moves have been followed.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// Follows every move of every position. Returns false once there are more than `most_positions`.
    pub fn complete(&mut self, rules: &dyn Ruleset, most_positions: usize) -> Result<bool> {
        if self.graph.len() == self.keys.len() {
            return Ok(true);
        }
        let (shape, mut lister) = (rules.shape(), Lister::new(&self.budget));
        let mut watched = rules.source().map(|source| (source, Watch::new(source)));
        let first = self.graph.len() as u32;
        while self.graph.len() < self.keys.len() {
            let component = self.position(self.graph.len() as u32).to_vec();
            let mut follow = || {
                self.budget.report(self.graph.len() as u64, None)?;
                lister.list_raw((rules, shape.layout), &component, Player::Left, usize::MAX)?;
                self.add_vertex((rules, shape), &lister, most_positions)
            };
            if !follow().map_err(|error| located(rules, error, &component))? {
                return Ok(false);
            }
            if let Some((source, watch)) = &mut watched
                && let Some(round) = watch.tick(*source, 4 * lister.moves.len())
            {
                let followed = self.graph.len() as u32;
                source.foresee(&Underway {
                    root: self.position(first),
                    current: self.position(self.keys.len() as u32 - 1),
                    depth: 0,
                    is_known: &|it| self.keys.find(it).is_some_and(|vertex| vertex < followed),
                    most_moves: u64::MAX,
                    bytes_per_position: 32 + 8 * component.len() as u64,
                    round,
                })?;
            }
        }
        Ok(true)
    }

    /// The vertex of what a move leaves.
    fn vertex_after(
        &mut self,
        (rules, shape): (&dyn Ruleset, Shape),
        after: &[u64],
    ) -> Result<u32> {
        if !shape.layout.is_whole() && shape.layout.components(after).count() != 1 {
            return Err(Error::input(msg!("rule-parts-cycle")));
        }
        let vertex = self.vertex(rules, after)?;
        if let Layout::Components(_) = shape.layout {
            self.grid.learn(vertex, &self.keys, &self.budget);
        }
        Ok(vertex)
    }

    /// Gives the next vertex the moves that have been listed.
    fn add_vertex(
        &mut self,
        (rules, shape): (&dyn Ruleset, Shape),
        Lister { moves, .. }: &Lister,
        most_positions: usize,
    ) -> Result<bool> {
        if shape.goal == Goal::Points {
            return Err(Error::input(msg!("rule-scored-cycle")));
        }
        let (from, mut ends) = (self.graph.len() as u32, Vec::with_capacity(moves.len()));
        for after in moves.iter() {
            let to = match self.grid.get(after) {
                Some(known) => known,
                None => self.vertex_after((rules, shape), after)?,
            };
            if self.keys.len() > most_positions {
                return Ok(false);
            }
            if std::mem::replace(&mut self.notes[to as usize].1, from) != from {
                ends.push(to);
            }
        }
        self.moves += 1 + moves.len() as u64;
        self.notes[from as usize].0 = moves.result();
        self.graph.push(&ends).map(|()| true)
    }
}
