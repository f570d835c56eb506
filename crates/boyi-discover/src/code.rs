//! Writes what has been found as a source file.

use boyi_core::{Error, Message, Result, msg};
use boyi_game::Outcome;
use boyi_patterns::{Formula, Language, Samples, emit};
use boyi_prover::Machine;

/// What a file can be made of.
pub(crate) struct Sources<'a> {
    pub samples: &'a Samples,
    /// Where the player to move does not win.
    pub not_winning: Option<&'a Formula>,
    pub values: Option<&'a Formula>,
    /// How far those formulas hold.
    pub status: Message,
    /// A proved automaton, and the statement of its scope.
    pub machine: Option<(&'a Machine, Message)>,
}

/// The formulas as code, and if there are none, the automaton. `comments` words the head, given the status.
pub(crate) fn write(
    language: Language,
    sources: Sources,
    comments: &dyn Fn(Message) -> Vec<String>,
) -> Result<String> {
    let Sources { samples, not_winning, values, status, machine } = sources;
    if not_winning.is_some() || values.is_some() {
        return Ok(emit(language, samples, not_winning, values, &comments(status)));
    }
    let Some((Machine { base, rows, outcomes, .. }, status)) = machine else {
        return Err(Error::limit(msg!("discover-nothing-to-emit"))
            .with_hint(msg!("discover-nothing-to-emit-hint")));
    };
    let wins = outcomes.iter().map(|&outcome| outcome == Outcome::Win).collect();
    Ok(boyi_patterns::Machine { names: &samples.names, base: *base, rows, wins }
        .emit(language, &comments(status)))
}
