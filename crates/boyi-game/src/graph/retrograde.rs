//! Wins, losses and draws on a graph with cycles, by working back from where play ends.

use boyi_core::{Budget, Reservation, Result};

use super::digraph::{Digraph, filled};
use crate::outcome::Outcome;

/// The outcome of every vertex for the player to move.
pub struct Outcomes {
    outcomes: Vec<Outcome>,
    lengths: Vec<u32>,
    _memory: Reservation,
}

impl Outcomes {
    /// Takes linear time. `at_end` gives the outcome of a vertex with no edge.
    pub fn find(graph: &Digraph, at_end: impl Fn(u32) -> Outcome, budget: &Budget) -> Result<Self> {
        let (reversed, mut memory) = (graph.reversed(budget)?, budget.empty_reservation());
        let mut outcomes = filled(Outcome::Draw, graph.len(), &mut memory)?;
        let mut lengths = filled(0, graph.len(), &mut memory)?;
        let _scratch = budget.reserve(8 * graph.len() as u64)?;
        let mut hopes: Vec<u32> = graph.vertices().map(|it| graph.from(it).len() as u32).collect();
        // First in, first out: so a win is the quickest there is, and a loss the slowest.
        let mut decided = Vec::with_capacity(graph.len());
        for end in graph.vertices().filter(|&it| graph.from(it).is_empty()) {
            outcomes[end as usize] = at_end(end);
            if outcomes[end as usize] != Outcome::Draw {
                decided.push(end);
            }
        }
        let (mut next, mut fetched, mut meter) = (0, 0, budget.meter());
        while let Some(&vertex) = decided.get(next) {
            if next == fetched {
                fetched = decided.len().min(next + Digraph::BATCH);
                reversed.prefetch(&decided[next..fetched], |it| {
                    hopes[it as usize] ^ outcomes[it as usize] as u32
                });
            }
            next += 1;
            meter.add(10)?;
            let outcome = outcomes[vertex as usize].reversed();
            for from in reversed.from(vertex).iter().map(|&from| from as usize) {
                hopes[from] -= 1;
                if outcomes[from] == Outcome::Draw && (outcome == Outcome::Win || hopes[from] == 0)
                {
                    (outcomes[from], lengths[from]) = (outcome, lengths[vertex as usize] + 1);
                    decided.push(from as u32);
                }
            }
        }
        Ok(Self { outcomes, lengths, _memory: memory })
    }

    /// The outcome for the player who moves from `vertex`.
    pub fn of(&self, vertex: u32) -> Outcome {
        self.outcomes[vertex as usize]
    }

    /// The moves of both players until the end, when the winner hurries and the loser delays.
    pub fn length(&self, vertex: u32) -> u32 {
        self.lengths[vertex as usize]
    }
}
