//! When a rule's winner or score is sought by the search that prunes, in place of the full one.

use boyi_core::{ErrorKind, Result};
use boyi_game::{Goal, Layout, Outcome, Play};

use super::knowledge::Knowledge;
use super::searched::{MOST_CELLS, Searched, Worth};
use crate::sum::Verdict;

/// A try gives up after this much work, which is about a tenth of a second.
const TRY_WORK: u64 = 1 << 24;
/// A full search of so few steps is simply finished.
const FEW_STEPS: u64 = 1 << 19;

impl Searched<'_> {
    /// Whether pruning applies to a component, and no period gives its worth.
    fn can_prune(&mut self, component: &[u64]) -> Result<bool> {
        if self.known.shape.splits || self.game.source().is_none() || self.known.prunes_in_vain {
            return Ok(false);
        }
        Ok(self.far_heap(component).is_none() || self.periodic(self.known.play)?.is_none())
    }

    fn pruned_outcome(&mut self, component: &[u64], most: Option<u64>) -> Result<Option<Outcome>> {
        if let Layout::Components(_) = self.known.shape.layout {
            self.known.signs.expect(component, MOST_CELLS);
        }
        let sign = self.known.signs.lead(self.game, component, most)?;
        self.known.prunes_in_vain = sign.is_none();
        Ok(sign.map(|sign| Outcome::of_lead(sign.into())))
    }

    /// The verdict, unless it is left to the full search.
    pub fn pruned_verdict(&mut self, component: &[u64]) -> Result<Option<Verdict>> {
        let Knowledge { values, leads, play, shape, .. } = &*self.known;
        let is_known = match self.has_values(*play) {
            true => values.known(self.game, component).is_some(),
            false => leads.known(self.game, component).is_some(),
        };
        match (shape.goal, *play) {
            _ if is_known => Ok(None),
            (Goal::Points, Play::Misere) => Ok(None),
            (Goal::Points, Play::Normal) => self.pruned_score(component),
            _ if self.known.unfolded.followed(component).is_some() => {
                Ok(Some(self.retrograde_worth(component)?.verdict()))
            }
            _ if !self.can_prune(component)? => Ok(None),
            _ => Ok(self.pruned_outcome(component, None)?.map(Verdict::from)),
        }
    }

    /// Where many plays meet, as in taking from the ends of a row, bounds cost more than they
    /// save. So they get a short try, and a long one only if the full search cannot be done.
    fn pruned_score(&mut self, component: &[u64]) -> Result<Option<Verdict>> {
        if self.can_prune(component)? {
            let most = if self.known.has_too_many_leads { None } else { Some(TRY_WORK) };
            if let Some(verdict) = self.score_by_bounds(component, most)? {
                return Ok(Some(verdict));
            }
        }
        match self.worth(component) {
            Err(error) if error.kind() == ErrorKind::Limit && self.known.budget.check().is_ok() => {
                self.known.give_up_leads();
                match self.score_by_bounds(component, None) {
                    Ok(Some(verdict)) => Ok(Some(verdict)),
                    _ => self.known.budget.check().and(Err(error)),
                }
            }
            worth => worth.map(|worth| Some(worth.verdict())),
        }
    }

    fn score_by_bounds(&mut self, component: &[u64], most: Option<u64>) -> Result<Option<Verdict>> {
        let score = self.known.scores.lead(self.game, component, most)?;
        self.known.prunes_in_vain = score.is_none();
        Ok(score.map(|score| Worth::Score(score).verdict()))
    }

    /// Whether a short search shows the Grundy value to be 0, where the full one would be long.
    pub fn is_soon_lost(&mut self, component: &[u64]) -> Result<bool> {
        if !self.has_values(self.known.play) || !self.can_prune(component)? {
            return Ok(false);
        }
        self.expect(component, Play::Normal, MOST_CELLS);
        if self.known.values.ends_within(self.game, component, FEW_STEPS)? {
            return Ok(false);
        }
        let sign = self.known.signs.lead(self.game, component, Some(TRY_WORK / 4))?;
        Ok(sign == Some(-1))
    }
}
