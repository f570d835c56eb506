//! Cram: theorems for the components that have one, and the engine for the rest.

mod batch;
mod board;
mod form;
mod grid;
mod oblong;
mod rules;
mod square;
mod strip;
mod wide;

use boyi_core::{Budget, Cpu, ErrorKind, Result};

use crate::engine::{Engine, Sum};
pub use board::{Board, Component, Domino, Mirror};
use rules::Dominoes;
pub use strip::{STRIP_PERIOD, strip_value};

/// Without a time limit, a search ends after storing this many shapes: about half a minute.
const MOST_SHAPES: u64 = 15_000_000;
/// Up to this many cells in all, none of them in a longer component, every search ends in about that time or
/// less. It then needs no limit, and can use every thread.
const FEW_CELLS: usize = 45;
/// The shapes of a longer board may fit no word, and then take this many times as long.
const LONG_SIDE: usize = 11;
const LONG_COST: u64 = 4;
/// A component with more inner cells than 5 × 9 is hopeless by default. One with more than 7 × 9,
/// the largest whose value is published, is so at any time limit.
const MOST_INNER: usize = 21;
const MOST_INNER_EVER: usize = 35;
/// Where mirroring gives the winner, a component with more cells than this gets a second or so,
/// whatever the time limit. One with more inner cells than 5 × 8 gets that by default.
const MOST_CELLS_IF_DECIDED: usize = 44;
const MOST_INNER_IF_DECIDED: usize = 18;
const BRIEF_SHAPES: u64 = 500_000;

/// The moves to one value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moves {
    /// Those that were found, in rising order.
    pub dominoes: Vec<Domino>,
    /// Whether there are no others.
    pub is_complete: bool,
}

/// Solves boards of Cram, and remembers their components. What is out of reach is `None`.
pub struct Solver {
    engine: Engine<Dominoes>,
    budget: Budget,
    most_inner: usize,
    /// Whether the winner of the board in hand is known, so that a lack of memory is no failure.
    is_decided: bool,
    /// The latest board whose value was out of reach.
    given_up: Option<Board>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(cpu: Cpu, budget: &Budget) -> Self {
        let (engine, budget) = (Engine::new(Dominoes(cpu), budget), budget.clone());
        Self { engine, budget, most_inner: 0, is_decided: false, given_up: None }
    }

    /// The components of `board`. It also sets how much search they get.
    fn begin(&mut self, board: &Board) -> Vec<Component> {
        let components = board.components();
        let searched = || components.iter().filter(|component| component.path.is_none());
        self.is_decided = board.mirror().is_some();
        let is_large = searched().any(|it| it.cells.len() > MOST_CELLS_IF_DECIDED);
        let is_thick = searched().any(|it| it.inner > MOST_INNER_IF_DECIDED);
        let is_unbounded = self.budget.has_time_limit() && !(self.is_decided && is_large);
        let is_brief = self.is_decided && (is_large || is_thick);
        let is_long = searched().any(|it| it.long_side > LONG_SIDE);
        let is_small = !is_long
            && !is_brief
            && searched().map(|it| it.cells.len()).sum::<usize>() <= FEW_CELLS;
        let shapes =
            if is_brief { BRIEF_SHAPES } else { MOST_SHAPES } / if is_long { LONG_COST } else { 1 };
        self.engine.allow((!is_unbounded && !is_small).then_some(shapes));
        self.most_inner = if is_unbounded { MOST_INNER_EVER } else { MOST_INNER };
        components
    }

    fn within_reach<T>(&self, answer: Result<Option<T>>) -> Result<Option<T>> {
        match answer {
            Err(error) if self.is_decided && error.kind() == ErrorKind::Limit => {
                self.budget.check().map(|()| None)
            }
            _ => answer,
        }
    }

    fn add(&self, sum: &mut Sum, board: &Board, from: &Component, covered: &[usize]) -> Option<()> {
        match from.value {
            Some(value) if covered.is_empty() => sum.heap ^= value,
            _ if from.inner > self.most_inner => return None,
            _ => board.add_to(sum, &from.cells, covered)?,
        }
        Some(())
    }

    fn sum(&self, board: &Board, components: &[Component]) -> Option<Sum> {
        let mut sum = Sum::default();
        components.iter().try_for_each(|component| self.add(&mut sum, board, component, &[]))?;
        Some(sum)
    }

    fn value_of(&mut self, board: &Board, components: &[Component]) -> Result<Option<u32>> {
        let Some(sum) = self.sum(board, components) else { return Ok(None) };
        let value = self.engine.value(&sum);
        self.within_reach(value)
    }

    /// Whether the search for the value of `board` has just been given up.
    pub fn has_given_up(&self, board: &Board) -> bool {
        self.given_up.as_ref() == Some(board)
    }

    /// The Grundy value.
    pub fn value(&mut self, board: &Board) -> Result<Option<u32>> {
        if board.mirror() == Some(Mirror::Second) {
            return Ok(Some(0));
        }
        Ok(self.values(board)?.map(|values| values.iter().fold(0, |all, (_, value)| all ^ value)))
    }

    /// Each component and its value.
    pub fn values(&mut self, board: &Board) -> Result<Option<Vec<(Component, u32)>>> {
        if self.has_given_up(board) {
            return Ok(None);
        }
        let components = self.begin(board);
        // Asking for the whole first refuses a hopeless component before any other is searched.
        let is_in_reach = self.value_of(board, &components)?.is_some();
        let mut values = Vec::new();
        for component in components {
            self.budget.check()?;
            let alone = std::slice::from_ref(&component);
            let value = if is_in_reach { self.value_of(board, alone)? } else { None };
            let Some(value) = value else {
                self.given_up = Some(board.clone());
                return Ok(None);
            };
            values.push((component, value));
        }
        Ok(Some(values))
    }

    /// Whether the player to move wins. This can cost far less than the value.
    pub fn first_wins(&mut self, board: &Board) -> Result<Option<bool>> {
        if let Some(mirror) = board.mirror() {
            return Ok(Some(mirror != Mirror::Second));
        }
        let components = self.begin(board);
        let Some(sum) = self.sum(board, &components) else { return Ok(None) };
        Ok(self.engine.has_value(&sum, 0)?.map(|is_lost| !is_lost))
    }

    /// The moves that leave `target`. Unless it `may_search`, only those that theorems give.
    pub fn moves_to(&mut self, board: &Board, target: u32, may_search: bool) -> Result<Moves> {
        let values = self.values(board)?;
        let mut moves = Moves { dominoes: Vec::new(), is_complete: values.is_some() };
        let values = values.unwrap_or_default();
        let change = values.iter().fold(target, |all, (_, value)| all ^ value);
        self.begin(board);
        let mut is_searching = may_search;
        for (component, value) in &values {
            self.budget.check()?;
            let wanted = value ^ change;
            if let Some(path) = &component.path {
                moves.dominoes.extend(moves_on_path(path, wanted));
            } else if wanted as usize >= component.cells.len() / 2 {
                // What is left has too few moves in it for so great a value.
            } else if !is_searching {
                moves.is_complete = false;
            } else if !self.search_moves(board, component, wanted, &mut moves.dominoes)? {
                moves.is_complete = false;
                is_searching = false;
            }
        }
        if let (0, Some(Mirror::First(centre))) = (target, board.mirror()) {
            moves.dominoes.push(centre);
        }
        moves.dominoes.sort_unstable();
        moves.dominoes.dedup();
        Ok(moves)
    }

    /// Adds the moves that leave a component with the value `wanted`, and says if all were in reach.
    fn search_moves(
        &mut self,
        board: &Board,
        component: &Component,
        wanted: u32,
        dominoes: &mut Vec<Domino>,
    ) -> Result<bool> {
        for domino in board.dominoes(&component.cells) {
            let mut rest = Sum::default();
            let answer = match self.add(&mut rest, board, component, &domino) {
                Some(()) => self.engine.has_value(&rest, wanted),
                None => Ok(None),
            };
            let Some(is_wanted) = self.within_reach(answer)? else { return Ok(false) };
            if is_wanted {
                dominoes.push(domino);
            }
        }
        Ok(true)
    }
}

fn moves_on_path(path: &[usize], wanted: u32) -> impl Iterator<Item = Domino> {
    path.windows(2).enumerate().filter_map(move |(before, pair)| {
        let after = path.len() - 2 - before;
        let is_wanted = strip_value(before as u64) ^ strip_value(after as u64) == wanted;
        is_wanted.then(|| [pair[0].min(pair[1]), pair[0].max(pair[1])])
    })
}
