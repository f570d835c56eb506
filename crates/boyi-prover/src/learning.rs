//! Guesses automata from a box of true worths. No proof rests on this.

use boyi_automata::learn::{Grid, by_periods, by_prefixes};
use boyi_automata::{Automaton, Builder};
use boyi_core::Result;
use boyi_logic::Numeration;
use dashu_int::UBig;

use crate::arena::Arena;
use crate::induction::{Form, Guess, LARGEST_SMALL_VALUE, value_bit};
use crate::solution::Kind;

/// A graph is held against about this many cells of a grid.
const CELLS_COMPARED: usize = 1000;

/// The ways to guess, the cheapest first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Way {
    Periods,
    Prefixes,
    PrefixesOfGraph,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Periods, Self::Prefixes, Self::PrefixesOfGraph];
}

/// Whether a guess has the worths of the grid. For a graph, only some are compared.
pub(crate) fn agrees(guess: &Guess, grid: &Grid, arena: &Arena, builder: &Builder) -> Result<bool> {
    let tracks = &arena.translation.tracks;
    if guess.form != Form::Graph {
        let outputs =
            Grid::of(&builder.on_tracks(&guess.automaton, tracks)?, &grid.sides, &builder.effort)?;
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
        builder.effort.spend(100)?;
        Grid::numbers(&grid.sides, cell, &mut codes);
        let numbers: Vec<UBig> =
            codes.iter().chain([&(value as usize - 1)]).map(|&it| it.into()).collect();
        if guess.automaton.at(&tracks, &numbers) == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A guess that agrees with the grid, in the numeration of `builder`.
pub(crate) fn guess(
    way: Way,
    (grid, kind): (&Grid, Kind),
    arena: &Arena,
    builder: &Builder,
) -> Result<Option<Guess>> {
    let tracks = &arena.translation.tracks;
    let are_small =
        kind == Kind::Outcomes || grid.values.iter().all(|&it| it - 1 <= LARGEST_SMALL_VALUE);
    let learnt: Option<Automaton> = match way {
        Way::Periods if are_small && builder.numeration != Numeration::Zeckendorf => {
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
    Ok(agrees(&guess, grid, arena, builder)?.then_some(guess))
}
