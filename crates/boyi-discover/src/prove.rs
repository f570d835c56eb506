//! Proves or refutes a user's formula for every position of the scope.

use boyi_core::{Block, Error, ErrorKind, Message, Origin, Result, Word, msg, widened};
use boyi_game::{Goal, Play};
use boyi_prover::{DEFAULT_STEPS, Inquiry, Kind, Refutation, Verdict};

use crate::check::{Claim, check};
use crate::subject::Subject;

/// What is wanted beside the verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Asked {
    /// The proof in words.
    pub explain: bool,
    /// Its obligations as SMT-LIB.
    pub smt: bool,
}

/// A claim that has been decided.
pub struct Proof {
    /// The positions that it is about.
    pub scope: Message,
    /// Why it is false, unless it is proved.
    pub refutation: Option<Refutation>,
    /// The proof, if there is one and it was asked for.
    pub explanation: Vec<Block>,
    /// The obligations, if they were asked for. A refuted claim may have none.
    pub smt: Option<String>,
}

/// The smallest counterexample in the table, if that is in reach and has one.
fn refuted_by_table(subject: &mut Subject, claim: &Claim) -> Result<Option<Refutation>> {
    // The witness of a proof is made of numbers.
    if !subject.is_plain() {
        return Ok(None);
    }
    let found = match check(subject, claim) {
        Err(error) if error.kind() == ErrorKind::Limit => {
            return subject.budget.check().map(|()| None);
        }
        checked => checked?.counterexample,
    };
    Ok(found.map(|found| {
        let (witness, value) = (widened(&found.position), found.actual.number.unsigned_abs());
        match claim {
            Claim::LoseIf(_) => Refutation::of_outcome(witness, found.actual.outcome()),
            _ => Refutation::of_value(
                witness,
                &found.claimed.unwrap_or_default().to_string(),
                &value.into(),
            ),
        }
    }))
}

fn undecided(error: Error, proved_where: Option<String>) -> Error {
    let cause = error.cause().clone();
    match proved_where {
        Some(part) => error
            .with_cause(msg!("prove-undecided-in-part", cause = cause, part = part.as_str()))
            .with_hint(msg!("prove-part-hint", part = part)),
        None if error.hint().is_some() => error.with_cause(msg!("prove-undecided", cause = cause)),
        None => error
            .with_cause(msg!("prove-undecided", cause = cause))
            .with_hint(msg!("prove-undecided-hint")),
    }
}

/// Fails with a limit if the claim stays undecided. `say` words the comments of the obligations.
pub fn prove(
    subject: &mut Subject,
    claim: &Claim,
    asked: Asked,
    say: &dyn Fn(Message) -> String,
) -> Result<Proof> {
    let has_values = subject.solver.play() == Play::Normal && subject.shape.goal == Goal::LastMove;
    let (kind, text) = match claim {
        Claim::LoseIf(text) => (Kind::Outcomes, text),
        Claim::Grundy(text) if has_values => (Kind::Values, text),
        Claim::Grundy(text) | Claim::Score(text) => {
            let word = Word::new(text, Origin::Setting("grundy"));
            return Err(word.error(msg!("check-no-values")).with_hint(msg!("check-kind-hint")));
        }
    };
    let scope = subject.scope();
    let problem = match subject.problem() {
        Err(error) if error.kind() == ErrorKind::Limit => {
            let refutation =
                refuted_by_table(subject, claim)?.ok_or_else(|| undecided(error, None))?;
            return Ok(Proof {
                scope,
                refutation: Some(refutation),
                explanation: Vec::new(),
                smt: None,
            });
        }
        problem => problem?,
    };
    let stated = subject.claim(&problem.script, kind, text)?;
    let steps = if subject.budget.has_time_limit() { u64::MAX } else { DEFAULT_STEPS };
    let mut inquiry = Inquiry::new(problem, steps, &subject.budget)?;
    let refutation = match inquiry.decide(&stated)? {
        Verdict::Proved => None,
        Verdict::Refuted(refutation) => Some(refutation),
        Verdict::Open { error, proved_where } => {
            // The lines of a built-in game's program would mean nothing to the user.
            let is_ours = !subject.is_rule()
                && error.place().is_some_and(|it| matches!(it.origin, Origin::File { .. }));
            let error =
                undecided(if is_ours { error.without_place() } else { error }, proved_where);
            Some(refuted_by_table(subject, claim)?.ok_or(error)?)
        }
    };
    let explanation = if asked.explain { inquiry.explain()? } else { Vec::new() };
    let smt = match asked.smt.then(|| inquiry.obligations(say)) {
        Some(Err(_)) if refutation.is_some() => None,
        written => written.transpose()?,
    };
    Ok(Proof { scope, refutation, explanation, smt })
}
