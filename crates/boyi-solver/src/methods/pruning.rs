//! One component of a rule, where the first winning move settles the question.

use boyi_core::{Found, Result};
use boyi_game::small_numbers;
use dashu_int::UBig;

use super::method::{Method, Question};
use super::values::fact;
use crate::context::Context;
use crate::nim_rule::NimSum;
use crate::sum::{Answer, Basis, Component, Verdict};

pub(super) struct ByPruning;

/// The game and the numbers of the only component, if this method may apply.
fn alone(context: &Context, components: &[Component]) -> Result<Option<(usize, Vec<u64>)>> {
    let [only] = components else { return Ok(None) };
    let open = &context.games[only.game];
    if !open.is_searched || open.shape.splits {
        return Ok(None);
    }
    Ok(Some((only.game, small_numbers(open.shape, only.numbers)?)))
}

impl Method for ByPruning {
    fn verdict(&self, context: &mut Context, components: &[Component]) -> Result<Option<Verdict>> {
        let Some((game, numbers)) = alone(context, components)? else { return Ok(None) };
        context.games[game].searched().pruned_verdict(&numbers)
    }

    /// A lost position has the value 0 and no winning move, so its winner is the whole answer.
    fn answer(
        &self,
        context: &mut Context,
        question: &Question,
        _: &mut Found,
    ) -> Result<Option<Answer>> {
        let Some((game, numbers)) = alone(context, question.components)? else { return Ok(None) };
        if question.explain || !context.games[game].searched().is_soon_lost(&numbers)? {
            return Ok(None);
        }
        let sum = NimSum::new(vec![UBig::ZERO], None);
        let reason = sum.reason(fact(context, question.components, &sum), false);
        Ok(Some(Answer { grundy: Some(UBig::ZERO), ..Answer::new(false, Basis::Search, reason) }))
    }
}
