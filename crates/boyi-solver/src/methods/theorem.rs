//! One component, whose winner its game knows by a theorem.

use boyi_core::{Found, Result};
use boyi_game::{Goal, Play};

use super::method::{Method, Question};
use super::values::grundy_value;
use crate::context::Context;
use crate::sum::{Answer, Basis, Component, Verdict};

pub(super) struct ByTheorem;

impl Method for ByTheorem {
    fn verdict(&self, context: &mut Context, components: &[Component]) -> Result<Option<Verdict>> {
        let [only] = components else { return Ok(None) };
        let Some(theorem) = context.games[only.game].game.theorem() else { return Ok(None) };
        let ruling = theorem.ruling(only.numbers, context.play, &context.budget)?;
        Ok(ruling.map(|ruling| ruling.first_wins.into()))
    }

    fn answer(
        &self,
        context: &mut Context,
        question: &Question,
        found: &mut Found,
    ) -> Result<Option<Answer>> {
        let [only] = question.components else { return Ok(None) };
        let (open, play, budget) = (&mut context.games[only.game], context.play, &context.budget);
        let Some(theorem) = open.game.theorem() else { return Ok(None) };
        let Some(ruling) = theorem.ruling(only.numbers, play, budget)? else { return Ok(None) };
        if ruling.first_wins {
            theorem.winning_moves(only.numbers, play, found, budget)?;
        }
        let mut answer = Answer::new(ruling.first_wins, Basis::Theorem, ruling.reason);
        if question.explain {
            answer.working = open.explain(only.numbers, play);
        }
        if play == Play::Normal && open.shape.goal == Goal::LastMove {
            answer.grundy = grundy_value(context, question.components)?;
        }
        Ok(Some(answer))
    }
}
