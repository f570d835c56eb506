//! What searches have found out about one game.

use boyi_core::Budget;
use boyi_game::{Evaluator, Lister, Outcome, Play, Pruning, Scores, Shape, Signs, Unfolded};

use super::periodic::Periodic;
use crate::arena::Analysis;
use crate::quotient_study::Study;
use crate::valuations::{BestLead, Genera, Mex};

pub(crate) struct Knowledge {
    pub shape: Shape,
    pub play: Play,
    pub budget: Budget,
    pub lister: Lister,
    pub values: Evaluator<Mex>,
    pub leads: Evaluator<BestLead>,
    pub genera: Evaluator<Genera>,
    pub signs: Pruning<Signs>,
    pub scores: Pruning<Scores>,
    /// Whether one of those two has given up, as they do at a cycle.
    pub prunes_in_vain: bool,
    /// Whether the full search for scores has met a limit, and the steps that it had taken.
    pub has_too_many_leads: bool,
    lost_steps: u64,
    /// Once a cycle is found, all positions that have been asked for, and those that can follow.
    pub unfolded: Unfolded,
    pub analysis: Analysis,
    /// For normal and for misère play, the proved period if one has been sought.
    pub periods: [Option<Option<Periodic>>; 2],
    pub quotient: Study,
}

impl Knowledge {
    pub fn new(shape: Shape, play: Play, budget: &Budget) -> Self {
        Self {
            shape,
            play,
            budget: budget.clone(),
            lister: Lister::new(budget),
            values: Evaluator::new(Mex::default(), budget),
            leads: Evaluator::new(BestLead { goal: shape.goal, play }, budget),
            genera: Evaluator::new(Genera::default(), budget),
            signs: Pruning::new(play.at_end(), budget),
            scores: Pruning::new(Outcome::Draw, budget),
            prunes_in_vain: false,
            has_too_many_leads: false,
            lost_steps: 0,
            unfolded: Unfolded::new(budget),
            analysis: Analysis::default(),
            periods: [None, None],
            quotient: Study::default(),
        }
    }

    /// Frees the memory of the full search for the one that prunes.
    pub fn give_up_leads(&mut self) {
        self.has_too_many_leads = true;
        self.lost_steps += self.leads.steps();
        self.leads =
            Evaluator::new(BestLead { goal: self.shape.goal, play: self.play }, &self.budget);
    }

    /// How many positions have been judged.
    pub fn judged(&self) -> u64 {
        self.values.valued() + self.leads.valued() + self.unfolded.graph.len() as u64
    }

    /// The work so far, in units of about four nanoseconds.
    pub fn work(&self) -> u64 {
        (self.values.steps() + self.leads.steps() + self.lost_steps) / 2
            + 10 * (self.genera.steps() + self.unfolded.moves())
            + (self.signs.work() + self.scores.work())
    }
}
