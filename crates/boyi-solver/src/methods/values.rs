//! Sums that Grundy values decide: all of normal play, and tame sums in misère play.

use boyi_core::{Found, Message, Result, msg};
use boyi_game::{Play, small_numbers};
use dashu_int::UBig;

use super::method::{Method, Question};
use crate::context::Context;
use crate::nim_rule::{NimSum, Target};
use crate::open_game::OpenGame;
use crate::quotient_study::code_of;
use crate::sum::{Answer, Basis, Component, Verdict};
use crate::valuations::Genus;
use crate::working;

/// The search that proves a component tame gives up after this many steps: about a second.
const MOST_STEPS: u64 = 22_000_000;

pub(super) struct ByValues;

struct Valued {
    sum: NimSum,
    /// A component whose value is out of reach, but not 0, while the others cancel. It counts as 0.
    unknown: Option<usize>,
    /// The components that only a search has shown to be tame, in rising order.
    searched: Vec<usize>,
}

impl Valued {
    fn first_wins(&self) -> bool {
        self.unknown.is_some() || self.sum.first_wins()
    }

    fn grundy(self) -> Option<UBig> {
        (self.sum.firm.is_none() && self.unknown.is_none()).then_some(self.sum.total)
    }
}

fn search_genus(open: &mut OpenGame, component: &[UBig]) -> Result<Option<Genus>> {
    let Ok(numbers) = small_numbers(open.shape, component) else { return Ok(None) };
    // A code has a table of its genera, and each move of a subtraction game is a step.
    let is_far = numbers.first() > Some(&MOST_STEPS)
        && open.known.periods.iter().flatten().any(Option::is_some);
    if is_far || code_of(open.game.as_mut()).is_some() {
        return Ok(None);
    }
    open.known.genera.attempt(open.game.as_ref(), &numbers, MOST_STEPS)
}

/// The values of the components. `None` in misère play, unless all of them are proved tame.
fn valued(context: &mut Context, components: &[Component], play: Play) -> Result<Option<Valued>> {
    let (mut values, mut unknown) = (Vec::with_capacity(components.len()), Vec::new());
    let (mut firm, mut searched) = ((play == Play::Misere).then(Vec::new), Vec::new());
    let (budget, mut meter) = (&context.budget, context.budget.meter());
    for (nth, &Component { game, numbers, .. }) in components.iter().enumerate() {
        meter.add(100 + 100 * numbers[0].as_words().len() as u64)?;
        let open = &mut context.games[game];
        if let Some(firm) = &mut firm {
            let by_theory = open.game.tame().map(|tame| tame.is_firm(numbers, budget));
            if let Some(is_firm) = by_theory.transpose()?.flatten() {
                firm.push(is_firm);
            } else {
                // For a component alone, the search for the winner is the shorter one.
                let genus = if components.len() > 1 { search_genus(open, numbers)? } else { None };
                let Some((value, is_firm)) = genus.and_then(Genus::tame) else { return Ok(None) };
                firm.push(is_firm);
                values.push(value.into());
                searched.push(nth);
                continue;
            }
        }
        let value = open.grundy(|game| game.value(numbers, budget))?;
        if value.is_none() {
            unknown.push(nth);
        }
        values.push(value.unwrap_or_default());
    }
    let sum = NimSum::new(values, firm);
    match unknown[..] {
        [] => Ok(Some(Valued { sum, unknown: None, searched })),
        [only] if sum.total.is_zero() => Ok(Some(Valued { sum, unknown: Some(only), searched })),
        [first, ..] => Err(context.out_of_reach(&components[first])),
    }
}

fn normally_valued(context: &mut Context, components: &[Component]) -> Result<Valued> {
    Ok(valued(context, components, Play::Normal)?.expect("normal play always has values"))
}

/// The values of components that all have one in reach.
pub(super) fn normal_sum(context: &mut Context, components: &[Component]) -> Result<NimSum> {
    Ok(normally_valued(context, components)?.sum)
}

/// The Grundy value of a sum that must end, where it is in reach.
pub(crate) fn grundy_value(
    context: &mut Context,
    components: &[Component],
) -> Result<Option<UBig>> {
    Ok(normally_valued(context, components)?.grundy())
}

/// A clause that states the Grundy value of the sum.
pub(super) fn fact(context: &mut Context, components: &[Component], sum: &NimSum) -> Message {
    match components {
        [only] => context.games[only.game].grundy(|game| game.why(only.numbers, &sum.total)),
        _ => sum.fact(components.iter().all(|it| context.games[it.game].is_nim)),
    }
}

/// The moves of a component that a search has shown to be tame.
fn searched_moves(
    open: &mut OpenGame,
    component: &[UBig],
    target: &Target,
    found: &mut Found,
) -> Result<()> {
    let wins = |genus: Genus| match target {
        Target::Value(wanted) => genus.tame().is_some_and(|(value, _)| *wanted == value.into()),
        Target::Endgame { odd } => genus.ends_game(*odd),
    };
    let (rules, numbers) = (open.game.as_ref(), small_numbers(open.shape, component)?);
    for after in open.known.lister.all(rules, &numbers)?.iter() {
        if open.known.genera.known(rules, after).is_some_and(wins) {
            found.add_small(after)?;
        }
    }
    Ok(())
}

fn find_moves(
    context: &mut Context,
    components: &[Component],
    valued: &Valued,
    found: &mut Found,
) -> Result<()> {
    let (budget, mut meter) = (&context.budget, context.budget.meter());
    for nth in valued.unknown.map_or(0..components.len(), |nth| nth..nth + 1) {
        meter.add(1000)?;
        found.enter(nth);
        let (open, numbers) = (&mut context.games[components[nth].game], components[nth].numbers);
        match valued.sum.target(nth) {
            target if valued.searched.binary_search(&nth).is_ok() => {
                searched_moves(open, numbers, &target, found)?
            }
            Target::Value(value) => {
                open.grundy(|game| game.moves_to(numbers, &value, found, budget))?
            }
            Target::Endgame { odd } => {
                let tame = open.game.tame().expect("it has proved the component tame");
                tame.endgame_moves(numbers, odd, found, budget)?
            }
        }
    }
    if valued.unknown.is_some() && components.len() > 1 {
        found.lose_count();
    }
    Ok(())
}

impl Method for ByValues {
    fn verdict(&self, context: &mut Context, components: &[Component]) -> Result<Option<Verdict>> {
        if let (Play::Normal, [only]) = (context.play, components) {
            let budget = &context.budget;
            budget.check()?;
            let first_wins =
                context.games[only.game].grundy(|it| it.first_wins(only.numbers, budget))?;
            return Ok(Some(first_wins.into()));
        }
        Ok(valued(context, components, context.play)?.map(|valued| valued.first_wins().into()))
    }

    fn answer(
        &self,
        context: &mut Context,
        question: &Question,
        found: &mut Found,
    ) -> Result<Option<Answer>> {
        let &Question { parts, components, explain } = question;
        let Some(valued) = valued(context, components, context.play)? else { return Ok(None) };
        let Valued { sum, unknown, searched } = &valued;
        let like_nim = parts.iter().all(|part| context.games[part.game].is_like_nim);
        let reason = match *unknown {
            Some(_) if components.len() == 1 => msg!("reason-search-move"),
            Some(nth) => msg!("reason-rest-cancels", part = components[nth].part + 1),
            None => sum.reason(fact(context, components, sum), like_nim),
        };
        let basis = if searched.is_empty() {
            let own = |it: &Component| context.games[it.game].grundy(|game| game.basis(it.numbers));
            components.iter().map(own).max().unwrap_or(Basis::Theorem)
        } else {
            Basis::Search
        };
        let mut answer = Answer::new(valued.first_wins(), basis, reason);
        if valued.first_wins() {
            find_moves(context, components, &valued, found)?;
        }
        if explain && searched.is_empty() {
            answer.working = context.explain_parts(parts, context.play);
        }
        if explain && unknown.is_none() {
            answer.working.extend(working::nim_sum(
                &|game| context.rules(game),
                components,
                sum,
                like_nim,
            ));
        }
        answer.grundy = valued.grundy();
        Ok(Some(answer))
    }
}
