//! The true worths of the small positions of a region, by the solver's search.

use boyi_automata::learn::Grid;
use boyi_core::{Error, Result, msg, widened};
use boyi_game::Layout;
use boyi_rules::{RuleFile, push_component};
use boyi_script::Atom;
use boyi_solver::{Entry, Part, Solver};

use crate::arena::Arena;
use crate::induction::outcome_bit;
use crate::solution::Kind;

/// A track with at most this many codes in the region is always taken whole.
const FEW_CODES: usize = 32;

pub(crate) struct Oracle {
    solver: Solver,
    layout: Layout,
    is_sum: bool,
    /// For each track, how many codes the region has, if they are few enough to count.
    extents: Vec<Option<usize>>,
}

impl Oracle {
    pub fn new(arena: &Arena) -> Result<Self> {
        let (builder, translation) = (&arena.builder, &arena.translation);
        let (problem, budget) = (&translation.problem, builder.effort.budget());
        let mut solver = Solver::new(problem.play, budget);
        let game = solver.add(Box::new(RuleFile::new(problem.script.clone(), "", false, budget)?));
        let mut extents = Vec::new();
        for &track in &translation.tracks {
            let largest = builder.bound(&arena.region, track)?;
            extents.push(largest.and_then(|it| u32::try_from(it).ok()).map(|it| it as usize + 1));
        }
        let layout = solver.game(game).shape().layout;
        Ok(Self { solver, layout, is_sum: problem.is_sum && translation.slots.len() != 1, extents })
    }

    /// The sides of the box that has `side` codes on each track where the region has many.
    pub fn sides(&self, side: usize) -> Vec<usize> {
        let own =
            |extent: &Option<usize>| extent.filter(|&it| it <= side.max(FEW_CODES)).unwrap_or(side);
        self.extents.iter().map(own).collect()
    }

    fn entry(&mut self, position: &[u64], kind: Kind) -> Result<Option<Entry>> {
        if !self.is_sum && self.solver.searches_alone(0) {
            return self.solver.finite_entry(0, position, false);
        }
        let parts = [Part { game: 0, position: widened(position) }];
        if kind == Kind::Outcomes {
            return Ok(Some(Entry::of_outcome(self.solver.outcome(&parts)?)));
        }
        let number = self.solver.grundy(&parts)?.and_then(|value| i64::try_from(value).ok());
        Ok(number.map(|number| Entry { kind: boyi_solver::Kind::Values, number }))
    }

    /// The bit of each outcome in a box, or each value plus 1. The search counts against the effort.
    pub fn grid(&mut self, arena: &Arena, sides: Vec<usize>, kind: Kind) -> Result<Grid> {
        let (translation, effort) = (&arena.translation, &arena.builder.effort);
        let region = arena.builder.on_tracks(&arena.region, &translation.tracks)?;
        let mut values = Grid::of(&region, &sides, effort)?;
        let mut arguments = translation.position(&vec![0u8.into(); sides.len()])?;
        let mut atoms: Vec<Vec<Atom>> = Vec::new();
        for (&argument, &side) in translation.tracked.iter().zip(&sides) {
            let (slot, script) =
                (&translation.slots[argument], &mut *translation.problem.script.borrow_mut());
            atoms.push(
                (0..side).map(|code| slot.atom(&code.into(), script)).collect::<Result<_>>()?,
            );
        }
        let (mut codes, mut position, layout) = (Vec::new(), Vec::new(), self.layout);
        let mut place = |cell: usize, position: &mut Vec<u64>| {
            Grid::numbers(&sides, cell, &mut codes);
            for ((&argument, atoms), &code) in translation.tracked.iter().zip(&atoms).zip(&codes) {
                arguments[argument] = atoms[code];
            }
            position.clear();
            push_component(layout, &arguments, position);
        };
        if !self.is_sum {
            place(values.len() - 1, &mut position);
            self.solver.expect(0, &position, 8 * values.len() as u64);
        }
        let mut charged = self.solver.work();
        for (cell, value) in values.iter_mut().enumerate().filter(|it| *it.1 != 0) {
            place(cell, &mut position);
            let entry = self
                .entry(&position, kind)?
                .ok_or_else(|| Error::limit(msg!("rule-not-steady")))?;
            *value = if kind == Kind::Outcomes {
                outcome_bit(entry.outcome())
            } else {
                entry.number + 1
            };
            // The solver counts in units of four nanoseconds, and the effort in units of ten.
            let work = self.solver.work();
            effort.spend(5 + (2 * work.saturating_sub(charged) / 5) as usize)?;
            charged = work;
        }
        let is_whole =
            sides.iter().zip(&self.extents).map(|(&side, &extent)| extent == Some(side)).collect();
        Ok(Grid { sides, is_whole, values })
    }
}
