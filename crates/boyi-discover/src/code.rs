//! Writes what has been found as a source file.

use boyi_core::{Error, Message, Result, msg};
use boyi_game::Outcome;
use boyi_patterns::{Language, emit};
use boyi_prover::Machine;

use crate::search::Sought;
use crate::subject::Subject;

/// The formulas as code, and if there are none, the automaton. `evidence` is what a conjecture rests on.
pub(crate) fn write(
    subject: &Subject,
    Sought { sampled, losing, values, machine, scope, .. }: &Sought,
    (language, evidence): (Language, Message),
    say: &dyn Fn(Message) -> String,
) -> Result<String> {
    let comments = |status| {
        let about = msg!("code-about", game = subject.solver.game(subject.game).name());
        let filter =
            subject.domain.filter.iter().map(|filter| msg!("code-where", filter = filter.as_str()));
        Vec::from_iter([about, status].into_iter().chain(filter).map(say))
    };
    let proved = scope
        .clone()
        .map_or(msg!("code-proved-by-period"), |scope| msg!("code-proved", scope = scope));
    // With draws, whoever does not lose has not yet won.
    let has_draws = sampled.has_draws()
        || machine.as_ref().is_some_and(|it| it.outcomes.contains(&Outcome::Draw));
    let not_winning = match machine {
        _ if !has_draws => losing.as_ref().map(|it| it.1.clone()),
        Some(_) => None,
        None => {
            let unwon = sampled.evidence(|entry| (entry.outcome() != Outcome::Win).into());
            unwon.truths(None, &subject.budget)?.map(|it| it.formula)
        }
    };
    if not_winning.is_some() || values.is_some() {
        let is_proved = !has_draws && losing.iter().chain(values).all(|found| found.0.is_proved);
        let comments = comments(if is_proved { proved } else { evidence });
        return Ok(emit(
            language,
            &sampled.samples,
            not_winning.as_ref(),
            values.as_ref().map(|it| &it.1),
            &comments,
        ));
    }
    let Some(Machine { base, rows, outcomes, .. }) = machine else {
        return Err(Error::limit(msg!("discover-nothing-to-emit"))
            .with_hint(msg!("discover-nothing-to-emit-hint")));
    };
    let (names, wins) =
        (&sampled.samples.names, outcomes.iter().map(|&it| it == Outcome::Win).collect());
    Ok(boyi_patterns::Machine { names, base: *base, rows, wins }.emit(language, &comments(proved)))
}
