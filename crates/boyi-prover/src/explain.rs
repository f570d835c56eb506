//! A proof, as a teacher would give it.

use boyi_core::{Block, Message, Result, abridged, msg};
use boyi_game::Play;
use boyi_logic::Formula;
use dashu_int::UBig;

use crate::arena::Arena;
use crate::induction::WON;
use crate::machine::numeration_name;
use crate::problem::attempted;
use crate::prover::Decision;
use crate::replies::{self, Reply};
use crate::solution::{Kind, Solution};

/// The example of a winning move is taken from this number on, if the scope allows it.
const EXAMPLE_FROM: i64 = 10;
/// What the search for a short strategy may take.
const STRATEGY_STEPS: u64 = 50_000_000;

fn ending(arena: &Arena) -> Message {
    let names = arena.translation.track_names();
    let measures: Vec<String> =
        arena.measures.iter().map(|it| abridged(&it.quantity.text(&names))).collect();
    match &measures[..] {
        [] => msg!("proof-no-moves"),
        [only] => msg!("proof-ends", measure = only.as_str()),
        all => msg!("proof-ends-in-order", measures = all.join("; ")),
    }
}

fn strategy(solution: &Solution) -> Result<Vec<Block>> {
    let effort = &solution.arena.builder.effort;
    let found =
        attempted(effort.within(STRATEGY_STEPS, || replies::find(solution)), effort.budget())?;
    let Ok(Some(replies)) = found else { return Ok(Vec::new()) };
    let heading = match &replies[..] {
        [Reply { condition: None, .. }] => msg!("proof-reply"),
        [Reply { condition: None, .. }, ..] => msg!("proof-replies"),
        _ => msg!("proof-reply-by-case"),
    };
    let mut blocks = vec![Block::Text(heading)];
    for Reply { name, value, condition } in replies {
        let condition = condition.map_or(String::new(), |it| it + ":  ");
        blocks.push(Block::Formula(format!("{condition}{name} → {value}")));
    }
    Ok(blocks)
}

/// A won position of the scope, and a winning move from it.
fn example(solution: &Solution) -> Result<Option<Message>> {
    let (arena, translation) = (&solution.arena, &solution.arena.translation);
    let won = arena.builder.map(&solution.outcomes()?, |outcome| outcome & WON)?;
    let won = arena.builder.and(&won, &arena.set(&translation.certain)?)?;
    let named = translation.named();
    let is_large =
        Formula::all(named.iter().zip(0..).map(|(it, nth)| it.at_least(EXAMPLE_FROM + 3 * nth)));
    let large = arena.builder.and(&won, &arena.set(&is_large)?)?;
    for codes in [large, won].iter().filter_map(|set| set.example(&translation.tracks)) {
        if let Some(parts) = solution.moves_to(&codes, &UBig::ZERO, 1)?.moves.pop() {
            let parts: Vec<String> =
                parts.iter().map(|it| translation.shown(it)).collect::<Result<_>>()?;
            return Ok(Some(msg!(
                "proof-example",
                from = translation.shown(&codes)?,
                to = parts.join(") + (")
            )));
        }
    }
    Ok(None)
}

/// The two facts that make the step, and how to win.
fn step(solution: &Solution, has_strategy: bool) -> Result<Vec<Block>> {
    let translation = &solution.arena.translation;
    let mut blocks = Vec::new();
    if solution.kind() == Kind::Values {
        blocks.extend([msg!("proof-value-changes"), msg!("proof-values-reached")].map(Block::Text));
        if translation.splits() {
            blocks.push(Block::Text(msg!("proof-parts")));
        }
    } else {
        blocks.push(Block::Text(match translation.problem.play {
            _ if !translation.endings.iter().all(Formula::is_false) => msg!("proof-base-result"),
            Play::Normal => msg!("proof-base"),
            Play::Misere => msg!("proof-base-misere"),
        }));
        blocks.extend([msg!("proof-lost"), msg!("proof-won")].map(Block::Text));
        if !translation.endings[2].is_false() {
            blocks.push(Block::Text(msg!("proof-drawn")));
        }
    }
    if has_strategy {
        blocks.extend(strategy(solution)?);
    }
    let example = attempted(example(solution), solution.arena.builder.effort.budget())?;
    blocks.extend(example.unwrap_or(None).map(Block::Text));
    Ok(blocks)
}

/// With `is_a_case`, the decision is that of the last of several cases.
pub(crate) fn proof(decision: &Decision, is_a_case: bool) -> Result<Vec<Block>> {
    let (solution, claim) = (&decision.solution, &decision.stated.claim);
    let (arena, states) = (&solution.arena, solution.guess.automaton.size());
    let numeration = numeration_name(arena.builder.numeration);
    let stated = if claim.kind == Kind::Outcomes {
        msg!("proof-claim-lost")
    } else {
        msg!("proof-claim-value")
    };
    let mut blocks = vec![Block::Text(stated), Block::Formula(abridged(&claim.text))];
    if is_a_case {
        blocks.push(Block::Text(msg!("proof-cases")));
    }
    if !decision.is_direct {
        blocks.push(Block::Text(msg!("proof-by-automaton", states = states)));
    }
    blocks.push(Block::Text(ending(arena)));
    blocks.extend(step(solution, !is_a_case)?);
    blocks.push(Block::Text(msg!("proof-conclusion")));
    blocks.push(Block::Text(msg!("proof-method", numeration = numeration)));
    Ok(blocks)
}
