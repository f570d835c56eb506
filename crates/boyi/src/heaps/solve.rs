//! The request to solve a position or a sum.

use boyi_core::{Budget, Origin, Word, abridged, msg};
use boyi_impartial::Solver;

use super::solution::Solution;
use crate::{Error, Position};

/// What [`solve`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct SolveRequest {
    /// Each game, or `None` for the one before, and its position.
    parts: Vec<(Option<String>, Position)>,
    misere: bool,
    moves: usize,
    explain: bool,
    limit: Option<u64>,
}

impl SolveRequest {
    /// A position of `game` in normal play, with up to 10 winning moves.
    pub fn new(game: &str, position: impl Into<Position>) -> Self {
        let parts = vec![(Some(game.to_owned()), position.into())];
        Self { parts, misere: false, moves: 10, explain: false, limit: None }
    }

    /// Adds a game to the sum. A move is made in one game of the mover's choice.
    pub fn plus(mut self, game: &str, position: impl Into<Position>) -> Self {
        self.parts.push((Some(game.to_owned()), position.into()));
        self
    }

    /// Adds another position of the latest game to the sum.
    pub fn plus_same(mut self, position: impl Into<Position>) -> Self {
        self.parts.push((None, position.into()));
        self
    }

    /// Whether whoever cannot move wins.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// The most winning moves to list. All are counted in any case.
    pub fn moves(self, moves: usize) -> Self {
        Self { moves, ..self }
    }

    /// Whether to show the working.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// The most heaps to compute for a game without a formula, in place of the default limit.
    pub fn limit(self, heaps: u64) -> Self {
        Self { limit: Some(heaps), ..self }
    }
}

/// Says who wins, by which moves, and why.
///
/// A game with a theorem costs a few operations on each heap. Any other is tabulated up to its
/// largest heap or until a period is proved. Misère play without a theorem is searched, which takes
/// exponential time.
///
/// ```
/// use boyi::{Budget, SolveRequest, Winner};
///
/// let sum = SolveRequest::new("kayles", "10^100").plus("wythoff", [3, 7]);
/// let solution = boyi::solve(&sum, &Budget::default())?;
/// assert_eq!(solution.winner, Winner::First);
/// assert_eq!(solution.grundy, Some(8.into()));
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn solve(request: &SolveRequest, budget: &Budget) -> Result<Solution, Error> {
    let mut solver = Solver::new(super::play(request.misere), request.limit, budget);
    let (mut parts, mut game) = (Vec::new(), 0);
    // Arguments are numbered as on the command line, where each later part opens with `+`.
    let mut arguments = 0;
    for (name, position) in &request.parts {
        arguments += usize::from(!parts.is_empty()) + usize::from(name.is_some());
        let opening = Word::new(name.as_deref().unwrap_or("+"), Origin::Argument(arguments));
        if name.is_some() {
            game = solver.open(&opening)?;
        }
        let words = position.words(arguments);
        if words.is_empty() && !solver.game(game).is_one_component() {
            let name = abridged(&solver.game(game).name());
            let example = format!("{name} {}", ["7", "4 9"][solver.game(game).width().min(2) - 1]);
            let error = opening.error(msg!("position-missing", game = name));
            return Err(error.with_hint(msg!("for-example", example = example)).into());
        }
        arguments += position.arguments();
        parts.push(solver.read(game, &words)?);
    }
    let answer = solver.solve(&parts, request.moves, request.explain)?;
    Solution::new(answer, &solver, parts, budget)
}
