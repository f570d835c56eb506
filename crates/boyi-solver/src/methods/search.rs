//! Misère play that no theory covers.

use boyi_core::{Found, Result, msg};
use dashu_int::UBig;

use super::method::{Method, Question};
use crate::context::Context;
use crate::misere_search::{Effort, Piece, effort_for};
use crate::sum::{Answer, Basis, Component, Judged, Verdict};
use crate::working::{self, SHOWN};

pub(super) struct BySearch;

impl Method for BySearch {
    fn verdict(&self, context: &mut Context, components: &[Component]) -> Result<Option<Verdict>> {
        let pieces = context.pieces(components)?;
        let mut effort = effort_for(&pieces, &context.budget);
        Ok(Some(context.search.first_wins(&context.games, &pieces, &mut effort)?.into()))
    }

    fn answer(
        &self,
        context: &mut Context,
        question: &Question,
        found: &mut Found,
    ) -> Result<Option<Answer>> {
        let (pieces, budget) = (context.pieces(question.components)?, context.budget.clone());
        searched_answer(context, question, &pieces, &mut effort_for(&pieces, &budget), found)
            .map(Some)
    }
}

pub(super) fn searched_answer(
    context: &mut Context,
    question: &Question,
    pieces: &[Piece],
    effort: &mut Effort,
    found: &mut Found,
) -> Result<Answer> {
    let mut options = Vec::new();
    let report = |component, after: &[u64], wins: bool| {
        if question.explain && options.len() <= SHOWN {
            let (after, outcome) = (after.to_vec(), wins.into());
            options.push(Judged { component, after, outcome, length: None, score: None });
        }
        found.enter(component);
        if wins { found.add_small(after) } else { Ok(()) }
    };
    let first_wins = context.search.judge_moves(&context.games, pieces, effort, report)?;
    let positions = context.search.positions();
    let reason = match (first_wins, found.count() == Some(UBig::ZERO)) {
        (true, true) => msg!("reason-no-move"),
        (true, false) => msg!("reason-search-wins", positions = positions),
        (false, _) => msg!("reason-search-loses", positions = positions),
    };
    let mut answer = Answer::new(first_wins, Basis::Search, reason);
    if question.explain {
        let games = |game| context.rules(game);
        answer.working =
            working::options(msg!("explain-search"), &games, question.components, &options);
    }
    Ok(answer)
}
