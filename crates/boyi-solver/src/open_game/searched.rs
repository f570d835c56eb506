//! A game with no theory of its winner, such as a rule file. All that can follow a position is searched.

use std::collections::BTreeSet;

use boyi_core::{Block, Budget, Error, ErrorKind, Found, Message, Result, abridged_list, msg};
use boyi_game::{Goal, Layout, Outcome, Play, small_numbers};
use dashu_int::UBig;

use super::knowledge::Knowledge;
use super::periodic::Periodic;
use crate::arena::Arena;
use crate::game::Game;
use crate::sum::{Basis, Verdict};
use crate::table::{Entry, Kind};
use crate::theories::Grundy;
use crate::working::{SHOWN, shown};

/// From this heap on, a period is sought before the search.
const FAR: u64 = 1 << 20;
/// The array for a single position has at most this many cells.
pub(super) const MOST_CELLS: u64 = 1 << 26;

/// What a position is worth to the player to move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Worth {
    Value(u32),
    /// With the number of moves until the end, where that is known.
    Outcome(Outcome, Option<u32>),
    Score(i64),
}

impl Worth {
    #[inline]
    pub fn entry(self) -> Entry {
        match self {
            Self::Value(value) => Entry { kind: Kind::Values, number: value.into() },
            Self::Outcome(outcome, _) => Entry::of_outcome(outcome),
            Self::Score(number) => Entry { kind: Kind::Scores, number },
        }
    }

    pub fn verdict(self) -> Verdict {
        let score = if let Self::Score(lead) = self { Some(lead) } else { None };
        Verdict { outcome: self.entry().outcome(), score }
    }
}

pub(crate) struct Searched<'a> {
    pub game: &'a mut dyn Game,
    pub known: &'a mut Knowledge,
}

impl Searched<'_> {
    pub(super) fn has_values(&self, play: Play) -> bool {
        play == Play::Normal && self.known.shape.goal == Goal::LastMove
    }

    /// Prepares for the positions up to `corner`, in an array of at most `most` cells.
    pub fn expect(&mut self, corner: &[u64], play: Play, most: u64) {
        match self.known.shape.layout {
            Layout::Components(_) if self.has_values(play) => {
                self.known.values.expect(corner, most)
            }
            Layout::Components(_) => self.known.leads.expect(corner, most),
            _ => {}
        }
    }

    /// The worth by the evaluator. `None` if a cycle can be reached. In misère play the game must not split.
    #[inline]
    pub fn evaluate(&mut self, component: &[u64], play: Play) -> Result<Option<Worth>> {
        if self.has_values(play) {
            let value = self.known.values.evaluate(self.game, component)?;
            return Ok(value.map(|value| Worth::Value(value.0)));
        }
        let is_scored = self.known.shape.goal == Goal::Points;
        if is_scored && play == Play::Misere {
            return Err(Error::input(msg!("rule-scored-misere")));
        }
        Ok(self.known.leads.evaluate(self.game, component)?.map(|lead| match is_scored {
            true => Worth::Score(lead.0),
            false => Worth::Outcome(Outcome::of_lead(lead.0.into()), lead.length()),
        }))
    }

    /// The heap, if the component is one so large that a period is worth a try.
    pub(super) fn far_heap(&mut self, component: &[u64]) -> Option<UBig> {
        self.game.subtraction()?.heap(component).filter(|heap| *heap >= FAR.into())
    }

    /// The proved period, if the game has one.
    pub fn periodic(&mut self, play: Play) -> Result<Option<&Periodic>> {
        if self.known.periods[play as usize].is_none() {
            let found = match self.prove_period(play) {
                // A rule need not be defined on every small heap. Then there is just no proof.
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    self.known.budget.check().map(|()| None)
                }
                found => found,
            };
            self.known.periods[play as usize] = Some(found?);
        }
        Ok(self.known.periods[play as usize].as_ref().and_then(Option::as_ref))
    }

    fn prove_period(&mut self, play: Play) -> Result<Option<Periodic>> {
        let Some(game) = self.game.subtraction() else { return Ok(None) };
        let Some(tail) = game.tail()? else { return Ok(None) };
        let budget = self.known.budget.clone();
        let entry = |heap| {
            Ok(self.evaluate(&[heap], play)?.map(|worth| match worth {
                Worth::Value(value) => value,
                _ => u32::from(worth.verdict().outcome == Outcome::Win),
            }))
        };
        Periodic::prove(tail, play, entry, &budget)
    }

    /// The worth, by a proved period or by search. `None` if a cycle can be reached.
    pub fn finite_worth(&mut self, component: &[u64], play: Play) -> Result<Option<Worth>> {
        if let Some(heap) = self.far_heap(component)
            && let Some(periodic) = self.periodic(play)?
        {
            return Ok(Some(match play {
                Play::Normal => Worth::Value(periodic.entry(&heap)),
                Play::Misere => Worth::Outcome((periodic.entry(&heap) != 0).into(), None),
            }));
        }
        self.expect(component, play, MOST_CELLS);
        self.evaluate(component, play)
    }

    /// The worth in the solver's kind of play, with retrograde analysis where it takes that.
    pub fn worth(&mut self, component: &[u64]) -> Result<Worth> {
        if let Some(worth) = self.finite_worth(component, self.known.play)? {
            return Ok(worth);
        }
        self.retrograde_worth(component)
    }

    pub(super) fn retrograde_worth(&mut self, component: &[u64]) -> Result<Worth> {
        let Knowledge { unfolded, analysis, play, budget, .. } = self.known;
        let vertex = unfolded.vertex(self.game, component)?;
        unfolded.complete(self.game, usize::MAX)?;
        let outcomes =
            Arena::new(&unfolded.graph, Some(unfolded), analysis).outcomes(*play, budget)?;
        let outcome = outcomes.of(vertex);
        Ok(Worth::Outcome(outcome, (outcome != Outcome::Draw).then(|| outcomes.length(vertex))))
    }

    /// What the worth of a component, which has been found, rests on.
    pub fn basis_in(&mut self, component: &[u64], play: Play) -> Basis {
        let has_period = matches!(self.known.periods[play as usize], Some(Some(_)));
        if has_period && self.far_heap(component).is_some() { Basis::Period } else { Basis::Search }
    }

    /// Each move as what it scores and what it leaves.
    pub fn moves(&mut self, component: &[u64]) -> Result<Vec<(i64, Vec<u64>)>> {
        let moves = self.known.lister.all(self.game, component)?;
        self.known.budget.reserve(150 * moves.len() as u64)?;
        Ok((0..moves.len()).map(|nth| (moves.points(nth), moves.get(nth).to_vec())).collect())
    }

    /// The Grundy value of a position that cannot reach a cycle.
    fn value_of(&mut self, position: &[u64]) -> Result<u32> {
        let mut sum = 0;
        for component in self.known.shape.layout.components(position) {
            match self.finite_worth(component, Play::Normal)? {
                Some(Worth::Value(value)) => sum ^= value,
                _ => return Err(Error::input(msg!("rule-not-steady"))),
            }
        }
        Ok(sum)
    }

    /// The period if a value rests on it, and the mex of each of the first components.
    pub fn explain(&mut self, position: &[UBig]) -> Vec<Block> {
        let (layout, mut blocks) =
            (self.known.shape.layout, vec![Block::Text(msg!("explain-rule"))]);
        if layout.components(position).any(|component| self.basis(component) == Basis::Period)
            && let Ok(Some(Periodic { period, tail, .. })) = self.periodic(Play::Normal)
        {
            let amounts = abridged_list(&tail.amounts, ", ");
            blocks.push(Block::Text(msg!(
                "explain-rule-period",
                amounts = amounts,
                tail = tail.from
            )));
            blocks.push(Block::Formula(period.equation()));
        }
        blocks.extend(
            layout.components(position).take(SHOWN).map_while(|it| self.explain_mex(it).ok()),
        );
        blocks
    }

    fn explain_mex(&mut self, component: &[UBig]) -> Result<Block> {
        let (small, mut values) = (small_numbers(self.known.shape, component)?, BTreeSet::new());
        for (_, after) in self.moves(&small)? {
            values.insert(self.value_of(&after)?);
        }
        let (values, value) =
            (abridged_list(&Vec::from_iter(values), ", "), self.value_of(&small)?);
        let position = shown(self.game, component, ", ");
        Ok(Block::Formula(format!("G({position}) = mex{{{values}}} = {value}")))
    }
}

impl Grundy for Searched<'_> {
    fn value(&mut self, component: &[UBig], _: &Budget) -> Result<Option<UBig>> {
        Ok(Some(self.value_of(&small_numbers(self.known.shape, component)?)?.into()))
    }

    fn moves_to(
        &mut self,
        component: &[UBig],
        target: &UBig,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        for (_, after) in self.moves(&small_numbers(self.known.shape, component)?)? {
            if *target == self.value_of(&after)?.into() {
                found.add_small(&after)?;
            }
        }
        Ok(())
    }

    fn why(&mut self, component: &[UBig], value: &UBig) -> Message {
        msg!("why-value", heap = shown(self.game, component, ", "), value = value)
    }

    fn basis(&mut self, component: &[UBig]) -> Basis {
        let small = small_numbers(self.known.shape, component);
        small.map_or(Basis::Search, |small| self.basis_in(&small, Play::Normal))
    }
}
