//! All that is reported of a partizan sum.

use boyi_core::{Block, Found, Message, Result, msg};
use boyi_game::Player::{self, Left, Right};
use boyi_game::{Outcome, Play};
use boyi_values::{Class, Value};

use super::plan::{Plan, Terms};
use super::session::{BRIEF_STEPS, Session, VALUE_STEPS};
use crate::sum::{Answer, Basis, Judged, Standing, Valued, Valuing};
use crate::working;

/// The most characters of a value that stands among many.
const LONGEST_BRIEF: usize = 2000;

fn who_wins(outcomes: [Outcome; 2]) -> Message {
    let result = |first: Player| match outcomes[first as usize] {
        Outcome::Win => msg!("start-won-by", player = first.name()),
        Outcome::Loss => msg!("start-won-by", player = first.opponent().name()),
        Outcome::Draw => msg!("start-drawn"),
    };
    match outcomes {
        [Outcome::Draw, Outcome::Draw] => msg!("class-drawn"),
        [Outcome::Draw, _] | [_, Outcome::Draw] => {
            msg!("class-mixed", left = result(Left), right = result(Right))
        }
        [left, right] => Class::of_starts(left == Outcome::Win, right == Outcome::Win).who_wins(),
    }
}

fn sign_of(class: Class) -> Message {
    match class {
        Class::Left => msg!("sign-positive"),
        Class::Right => msg!("sign-negative"),
        Class::Next => msg!("sign-confused"),
        Class::Previous => msg!("sign-zero"),
    }
}

impl Session<'_> {
    /// The value of the whole sum, where it is wanted and in reach.
    fn total(&mut self, plan: &Plan, valuing: Valuing) -> Result<Option<Value>> {
        let Plan::Terms(Terms { hard: None, total, star, .. }) = plan else { return Ok(None) };
        if valuing == Valuing::Never {
            return Ok(None);
        }
        self.known.values.effort.allow(valuing.steps());
        let values = &mut self.known.values;
        let sum = values.nimber(star.clone()).and_then(|nimber| values.sum(*total, nimber));
        if valuing == Valuing::Surely { sum.map(Some) } else { self.attempted(sum) }
    }

    fn standing_by(&mut self, plan: &Plan, valuing: Valuing) -> Result<(Standing, Option<Value>)> {
        let outcomes = [self.outcome(plan, Left)?, self.outcome(plan, Right)?];
        let (total, mut facts) = (self.total(plan, valuing)?, None);
        if let Some(total) = total {
            let longest =
                if valuing >= Valuing::Fully { boyi_values::LONGEST_TEXT } else { LONGEST_BRIEF };
            self.known.values.effort.allow(valuing.steps());
            let found = self.known.values.facts(total, longest);
            facts = self.attempted(found)?;
        }
        let note = match (&facts, plan) {
            _ if valuing == Valuing::Never || self.play == Play::Misere => None,
            (_, Plan::Endless) => Some(msg!("note-no-value")),
            (None, _) => Some(msg!("note-value-out-of-reach")),
            (Some(facts), _) if facts.text.is_none() => Some(msg!("note-value-too-long")),
            _ => None,
        };
        Ok((
            Standing {
                outcomes,
                facts,
                is_endless: matches!(plan, Plan::Endless),
                note,
                regions: Vec::new(),
            },
            total,
        ))
    }

    /// Who wins for either starter, and the value.
    pub fn standing(&mut self, valuing: Valuing) -> Result<Standing> {
        let plan = self.plan(valuing)?;
        Ok(self.standing_by(&plan, valuing)?.0)
    }

    /// Analyses the whole graph where play may go round, so that the first winning move makes progress.
    fn analyse_cycles(&mut self, plan: &Plan, first: Player) -> Result<()> {
        let may_cycle = |open: &mut crate::open_game::OpenGame| {
            open.game.source().is_some() || open.game.cycles().is_some()
        };
        let steps = match plan {
            Plan::Endless => VALUE_STEPS,
            Plan::Search if self.games.iter_mut().any(may_cycle) => BRIEF_STEPS / 4,
            _ => return Ok(()),
        };
        self.known.values.effort.allow(steps);
        let analysis = self.searched_sum(None, first).and_then(|sum| {
            let (search, mut tools) = self.search();
            search.analyse(&mut tools, sum)
        });
        if self.attempted(analysis)?.is_none() {
            self.forget()?;
        }
        Ok(())
    }

    /// The answer for the player who starts.
    pub fn answer(
        &mut self,
        (first, valuing): (Player, Valuing),
        explain: bool,
        found: &mut Found,
    ) -> Result<Answer> {
        let plan = self.plan(valuing)?;
        self.analyse_cycles(&plan, first)?;
        let (mut standing, total) = self.standing_by(&plan, valuing)?;
        let (outcome, who) = (standing.outcomes[first as usize], who_wins(standing.outcomes));
        let mut judged = Vec::new();
        if outcome != Outcome::Loss || (explain && total.is_none()) {
            judged = self.best_moves(&plan, (first, outcome), found)?;
        }
        let reason = match (standing.class(), total) {
            (Some(class), Some(_)) => msg!("reason-sign", sign = sign_of(class), who = who),
            _ => who,
        };
        let basis = if let Plan::Period(basis) = plan { basis } else { Basis::Search };
        let mut answer = Answer::new(outcome, basis, reason);
        if explain {
            self.known.values.effort.allow(BRIEF_STEPS);
            if let Plan::Terms(terms) = &plan
                && valuing != Valuing::Never
            {
                let regions = self.valued_regions(terms);
                standing.regions = self.attempted(regions)?.unwrap_or_default();
                let working = self.explain_terms(terms, total);
                answer.working = self.attempted(working)?.unwrap_or_default();
            }
            answer.working.extend(self.explain_method(&plan, total.is_some(), &judged));
        }
        answer.standing = Some(standing);
        Ok(answer)
    }

    fn valued_regions(&mut self, terms: &Terms) -> Result<Vec<Valued>> {
        let mut valued = Vec::new();
        for region in self.regions(terms)?.0 {
            let it = self.components[region.component];
            let position = self.games[it.game].game.write(&region.numbers);
            let facts = self.known.values.facts(region.value, LONGEST_BRIEF)?;
            valued.push(Valued { part: it.part, position, facts });
        }
        Ok(valued)
    }

    fn explain_method(&mut self, plan: &Plan, has_value: bool, judged: &[Judged]) -> Vec<Block> {
        let method = match plan {
            _ if has_value => return vec![Block::Text(msg!("explain-signs"))],
            Plan::Period(_) => {
                let own = self.games[self.components[0].game].game.periodic_outcomes();
                return own.expect("it has a period").explain_period(self.play);
            }
            Plan::Endless => msg!("explain-partizan-retrograde"),
            _ if self.known.search.has_met_cycle => msg!("explain-partizan-retrograde"),
            _ => msg!("explain-partizan-search"),
        };
        let games = &*self.games;
        working::options(method, &|game| games[game].game.as_ref(), self.components, judged)
    }
}
