//! Guesses automata from boxes of true worths. No proof rests on this.

use boyi_automata::Builder;
use boyi_automata::learn::{Grid, by_periods, by_prefixes};
use boyi_core::Result;
use boyi_logic::Numeration;
use dashu_int::UBig;

use crate::arena::Arena;
use crate::induction::{Form, Guess, LARGEST_SMALL_VALUE, value_bit};
use crate::problem::attempted;
use crate::solution::Kind;

/// A graph is held against about this many cells of a grid.
const CELLS_COMPARED: usize = 1000;
/// A wrong guess can make huge automata. So one from prefixes with more states than this has to
/// foretell the next box before the induction is tried on it.
const FEW_STATES: usize = 16;

/// The ways to guess, the cheapest first.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Periods,
    Prefixes,
    PrefixesOfGraph,
}

pub(crate) struct Learner<'a> {
    arena: &'a Arena,
    kind: Kind,
    numerations: &'a [Numeration],
    /// The guesses that wait for the next box, and those that have failed.
    waiting: Vec<Guess>,
    rejected: Vec<Guess>,
}

/// Tries the induction on a guess.
type Prove<'a, T> = &'a mut dyn FnMut(&Guess) -> Result<Option<T>>;

/// Whether a guess has the worths of the grid. For a graph, only some are compared.
pub(crate) fn agrees(guess: &Guess, grid: &Grid, arena: &Arena) -> Result<bool> {
    let (tracks, effort) = (&arena.translation.tracks, &arena.builder.effort);
    if guess.form != Form::Graph {
        let builder = Builder { numeration: guess.automaton.numeration(), effort: effort.clone() };
        let outputs = Grid::of(&builder.on_tracks(&guess.automaton, tracks)?, &grid.sides, effort)?;
        let bit = |value| if guess.form == Form::Outcomes { value } else { value_bit(value - 1) };
        return Ok(grid
            .values
            .iter()
            .zip(outputs)
            .all(|(&value, output)| value == 0 || bit(value) == output));
    }
    let (tracks, mut codes) = ([&tracks[..], &[arena.value]].concat(), Vec::new());
    let stride = (grid.values.len() / CELLS_COMPARED) | 1;
    for (cell, &value) in grid.values.iter().enumerate().step_by(stride).filter(|it| *it.1 != 0) {
        effort.spend(100)?;
        Grid::numbers(&grid.sides, cell, &mut codes);
        let numbers: Vec<UBig> =
            codes.iter().chain([&(value as usize - 1)]).map(|&it| it.into()).collect();
        if guess.automaton.at(&tracks, &numbers) == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

impl<'a> Learner<'a> {
    pub fn new(arena: &'a Arena, kind: Kind, numerations: &'a [Numeration]) -> Self {
        Self { arena, kind, numerations, waiting: Vec::new(), rejected: Vec::new() }
    }

    /// A guess that agrees with the grid.
    fn guess(&self, way: Way, numeration: Numeration, grid: &Grid) -> Result<Option<Guess>> {
        let (arena, kind, tracks) = (self.arena, self.kind, &self.arena.translation.tracks);
        let builder = &Builder { numeration, effort: arena.builder.effort.clone() };
        let are_small =
            kind == Kind::Outcomes || grid.values.iter().all(|&it| it - 1 <= LARGEST_SMALL_VALUE);
        let learnt = match way {
            Way::Periods if are_small && numeration != Numeration::Zeckendorf => {
                by_periods(grid, tracks, builder)?
            }
            Way::Prefixes if are_small => by_prefixes(grid, tracks, builder)?,
            Way::PrefixesOfGraph if kind == Kind::Values => {
                by_prefixes(grid, &[&tracks[..], &[arena.value]].concat(), builder)?
            }
            _ => None,
        };
        let Some(automaton) = learnt else { return Ok(None) };
        let guess = match kind {
            Kind::Outcomes => Guess { form: Form::Outcomes, automaton },
            _ if way == Way::PrefixesOfGraph => Guess { form: Form::Graph, automaton },
            _ => Guess {
                form: Form::SmallValues,
                automaton: builder.map(&automaton, |it| value_bit(it - 1))?,
            },
        };
        Ok(agrees(&guess, grid, arena)?.then_some(guess))
    }

    /// Does `work` with a share of the effort, and gives nothing if that is not enough.
    fn with_share<T>(
        &self,
        divisor: u64,
        work: impl FnOnce() -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        let effort = &self.arena.builder.effort;
        Ok(attempted(effort.within(effort.remaining() / divisor, work), effort.budget())?
            .unwrap_or(None))
    }

    /// The first guess from this box or the one before that is proved. After the last box, none waits.
    pub fn round<T>(
        &mut self,
        grid: Option<&Grid>,
        is_last: bool,
        prove: Prove<T>,
    ) -> Result<Option<T>> {
        for guess in std::mem::take(&mut self.waiting) {
            let proved = self.with_share(2, || match grid {
                Some(grid) if !agrees(&guess, grid, self.arena)? => Ok(None),
                _ => prove(&guess),
            })?;
            if proved.is_some() {
                return Ok(proved);
            }
            self.rejected.push(guess);
        }
        let Some(grid) = grid else { return Ok(None) };
        for way in [Way::Periods, Way::Prefixes, Way::PrefixesOfGraph] {
            for &numeration in self.numerations {
                let guess = self.with_share(3, || self.guess(way, numeration, grid))?;
                let Some(guess) = guess.filter(|guess| !self.rejected.contains(guess)) else {
                    continue;
                };
                if way != Way::Periods && guess.automaton.size() > FEW_STATES && !is_last {
                    self.waiting.push(guess);
                } else if let Some(proved) = self.with_share(2, || prove(&guess))? {
                    return Ok(Some(proved));
                } else {
                    self.rejected.push(guess);
                }
            }
        }
        Ok(None)
    }
}
