//! Play on a graph that may have cycles.

use boyi_core::{Budget, Reservation, Result};
use boyi_game::{Digraph, NONE, Outcomes, Play, Unfolded, filled};

use crate::endless_values::EndlessValues;

/// What has been found out about a graph.
#[derive(Default)]
pub(crate) struct Analysis {
    /// How large the graph was then.
    vertices: usize,
    outcomes: Option<Outcomes>,
    values: Option<EndlessValues>,
}

/// The graph of one game, on which each component is a token.
pub(crate) struct Arena<'a> {
    pub graph: &'a Digraph,
    /// The positions of the vertices, unless a vertex is its own.
    unfolded: Option<&'a Unfolded>,
    analysis: &'a mut Analysis,
}

impl<'a> Arena<'a> {
    pub fn new(
        graph: &'a Digraph,
        unfolded: Option<&'a Unfolded>,
        known: &'a mut Analysis,
    ) -> Self {
        if known.vertices != graph.len() {
            *known = Analysis { vertices: graph.len(), ..Analysis::default() };
        }
        Self { graph, unfolded, analysis: known }
    }

    pub fn position(&self, vertex: u32) -> Vec<u64> {
        self.unfolded.map_or_else(|| vec![vertex.into()], |it| it.position(vertex).to_vec())
    }

    /// The outcomes for one token. A solver has one kind of play.
    pub fn outcomes(self, play: Play, budget: &Budget) -> Result<&'a Outcomes> {
        let at_end = |end| self.unfolded.and_then(|it| it.result(end)).unwrap_or(play.at_end());
        let outcomes = match self.analysis.outcomes.take() {
            Some(outcomes) => outcomes,
            None => Outcomes::find(self.graph, at_end, budget)?,
        };
        Ok(self.analysis.outcomes.insert(outcomes))
    }

    /// The values that decide sums in normal play.
    pub fn values(self, budget: &Budget) -> Result<&'a EndlessValues> {
        let values = match self.analysis.values.take() {
            Some(values) => values,
            None => EndlessValues::find(self.graph, budget)?,
        };
        Ok(self.analysis.values.insert(values))
    }
}

/// The Grundy values of all vertices, in linear time. One that leads to a cycle has `NONE`.
pub fn grundy_values(
    graph: &Digraph,
    memory: &mut Reservation,
    budget: &Budget,
) -> Result<Vec<u32>> {
    let (reversed, mut scratch) = (graph.reversed(budget)?, budget.empty_reservation());
    let mut values = filled(NONE, graph.len(), memory)?;
    let mut last_reached = filled(NONE, graph.len() + 1, &mut scratch)?;
    scratch.grow(8 * graph.len() as u64)?;
    let mut unvalued: Vec<u32> = graph.vertices().map(|it| graph.from(it).len() as u32).collect();
    let mut ready: Vec<u32> = graph.vertices().filter(|&it| graph.from(it).is_empty()).collect();
    let (mut next, mut fetched, mut meter) = (0, 0, budget.meter());
    while let Some(&vertex) = ready.get(next) {
        if next == fetched {
            fetched = ready.len().min(next + Digraph::BATCH);
            graph.prefetch(&ready[next..fetched], |to| values[to as usize]);
            reversed.prefetch(&ready[next..fetched], |from| unvalued[from as usize]);
        }
        next += 1;
        meter.add(10)?;
        for &to in graph.from(vertex) {
            last_reached[values[to as usize] as usize] = vertex;
        }
        values[vertex as usize] =
            last_reached.iter().take_while(|&&by| by == vertex).count() as u32;
        for &from in reversed.from(vertex) {
            unvalued[from as usize] -= 1;
            if unvalued[from as usize] == 0 {
                ready.push(from);
            }
        }
    }
    Ok(values)
}
