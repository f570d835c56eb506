//! The test of a user's own formula.

use std::io::{self, Write};

use boyi_core::{Budget, abridged, msg};
use boyi_discover::{Checked, Claim};
use boyi_game::Outcome;
use boyi_solver::{Entry, Kind};
use serde_json::json;

use crate::fields::{Configured, Fields};
use crate::json::{Report, Sealed, write_line};
use crate::{Domain, Error, GameOptions, Lang, Text, Winner};

/// What [`check`] is asked. A formula is a Python expression over the parameters of the [`Domain`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct CheckRequest {
    game: String,
    claim: Claim,
    domain: Domain,
    misere: bool,
    options: GameOptions,
}

impl CheckRequest {
    fn new(game: &str, claim: Claim) -> Self {
        Self {
            game: game.to_owned(),
            claim,
            domain: Domain::default(),
            misere: false,
            options: GameOptions::default(),
        }
    }

    /// A request whose claim is yet to be read from its fields.
    #[doc(hidden)]
    pub fn about(game: &str) -> Self {
        Self::lose_if(game, "")
    }

    /// The claim that the player to move loses exactly where `formula` is true.
    pub fn lose_if(game: &str, formula: &str) -> Self {
        Self::new(game, Claim::LoseIf(formula.to_owned()))
    }

    /// The claim that `formula` is the Grundy value. It may call itself as `G`.
    pub fn grundy(game: &str, formula: &str) -> Self {
        Self::new(game, Claim::Grundy(formula.to_owned()))
    }

    /// The claim that `formula` is the mover's best lead, in a game with scores.
    pub fn score(game: &str, formula: &str) -> Self {
        Self::new(game, Claim::Score(formula.to_owned()))
    }

    /// The positions to look at.
    pub fn domain(self, domain: Domain) -> Self {
        Self { domain, ..self }
    }

    /// Whether whoever cannot move wins.
    pub fn misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// How files that the game names are read.
    pub fn options(self, options: GameOptions) -> Self {
        Self { options, ..self }
    }
}

impl Configured for CheckRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let claim = match (fields.text("lose_if")?, fields.text("grundy")?, fields.text("score")?) {
            (Some(formula), None, None) => Claim::LoseIf(formula.to_owned()),
            (None, Some(formula), None) => Claim::Grundy(formula.to_owned()),
            (None, None, Some(formula)) => Claim::Score(formula.to_owned()),
            _ => {
                let cause = msg!("usage-missing", argument = "lose_if | grundy | score");
                return Err(boyi_core::Error::input(cause).into());
            }
        };
        Ok(Self {
            claim,
            domain: self.domain.with_fields(fields)?,
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            ..self
        })
    }
}

/// The report of [`check`] and of [`stress`](crate::stress).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// The position with the least sum at which the formula is wrong.
    pub counterexample: Option<Counterexample>,
    /// The number of positions that it was checked on.
    pub checked: u64,
    /// Which positions those are.
    pub extent: Text,
    /// Whether it has held on so few that this means little.
    pub weak: bool,
    /// How the request was read.
    pub notes: Vec<Text>,
}

/// A way in which a program fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RunFailure {
    /// It gives another answer.
    Wrong,
    /// It prints no answer, or more than the answer.
    Output,
    /// It ends with an error.
    Crash,
    /// It does not end in time.
    Hang,
}

impl RunFailure {
    /// `wrong`, `output`, `crash` or `hang`.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Wrong => "wrong",
            Self::Output => "output",
            Self::Crash => "crash",
            Self::Hang => "hang",
        }
    }
}

/// The run in which a program has failed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Run {
    /// How.
    pub failure: RunFailure,
    /// That in words.
    pub text: Text,
    /// Its standard input.
    pub input: String,
    /// What it should have printed.
    pub expected: String,
    /// The start of what it did print.
    pub output: String,
    /// The start of its standard error.
    pub errors: String,
}

/// A position at which a formula is wrong.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counterexample {
    /// The numbers of the parameters, as a [`Table`](crate::Table) has them.
    pub position: Vec<u64>,
    /// The position as it is typed.
    pub words: Vec<String>,
    /// The run that shows it, if a program was tested.
    pub run: Option<Run>,
    /// What is claimed: a number, or `lose` or `win` for the player to move. A program may also claim
    /// `draw`, and where it gives no answer this is its [failure](RunFailure::as_str).
    pub claimed: String,
    /// What is true: a number, or `lose`, `win` or `draw`.
    pub actual: String,
    /// How the moves show it.
    pub reason: Text,
    /// The first of those moves.
    pub moves: Vec<Evidence>,
}

/// A move from a [`Counterexample`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Evidence {
    /// The move in words.
    pub text: Text,
    /// The position after it.
    pub to: Vec<String>,
    /// Who wins that position, where the opponent is the first to move.
    pub winner: Winner,
    /// Its Grundy value, if it has one.
    pub grundy: Option<u64>,
}

/// Holds a formula against the table of a game.
///
/// ```
/// use boyi::{Budget, CheckRequest};
///
/// let report = boyi::check(&CheckRequest::lose_if("sub:1,3,4", "n % 5 == 0"), &Budget::default())?;
/// assert_eq!(report.counterexample.expect("it is wrong").position, [2]);
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn check(request: &CheckRequest, budget: &Budget) -> Result<Check, Error> {
    let mut subject =
        super::subject(&request.game, &request.domain, request.misere, &request.options, budget)?;
    let checked = boyi_discover::check(&mut subject, &request.claim)?;
    Ok(Check::new(checked, matches!(request.claim, Claim::LoseIf(_)), None))
}

impl Evidence {
    fn new(shown: boyi_discover::Shown) -> Self {
        let Entry { kind, number } = shown.entry;
        let (text, winner) = (Text::new(shown.text), Winner::new(shown.entry.outcome()));
        Self { text, to: shown.to, winner, grundy: (kind == Kind::Values).then_some(number as u64) }
    }
}

impl Check {
    pub(super) fn new(checked: Checked, is_of_outcomes: bool, run: Option<Run>) -> Self {
        let counterexample = checked.counterexample.map(|found| {
            let claimed = match found.claimed {
                Some(claimed) if is_of_outcomes => {
                    ["win", "lose", "draw"][usize::try_from(claimed).unwrap_or(0)].to_owned()
                }
                Some(claimed) => claimed.to_string(),
                None => run.as_ref().map_or("", |run| run.failure.as_str()).to_owned(),
            };
            let actual = match found.actual.outcome() {
                _ if !is_of_outcomes => found.actual.number.to_string(),
                Outcome::Win => "win".to_owned(),
                Outcome::Loss => "lose".to_owned(),
                Outcome::Draw => "draw".to_owned(),
            };
            let (reason, moves) =
                (Text::new(found.reason), found.moves.into_iter().map(Evidence::new).collect());
            Counterexample {
                position: found.position,
                words: found.words,
                run,
                claimed,
                actual,
                reason,
                moves,
            }
        });
        Self {
            counterexample,
            checked: checked.count,
            extent: Text::new(msg!("verbatim", text = abridged(&checked.extent))),
            weak: checked.is_weak,
            notes: checked.notes.into_iter().map(Text::new).collect(),
        }
    }
}

impl Sealed for Check {}

impl Report for Check {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let evidence = |it: &Evidence| json!({ "to": it.to, "text": it.text.render(lang), "winner": it.winner.as_str(), "grundy": it.grundy.map(|value| value.to_string()) });
        let counterexample = self.counterexample.as_ref().map(|it| {
            let mut json = json!({
                "position": it.words,
                "claimed": it.claimed,
                "actual": it.actual,
                "reason": it.reason.render(lang),
                "moves": it.moves.iter().map(evidence).collect::<Vec<_>>(),
            });
            if let Some(Run { failure, text, input, expected, output, errors }) = &it.run {
                json["run"] = json!({ "failure": failure.as_str(), "text": text.render(lang), "input": input, "expected": expected, "output": output, "errors": errors });
            }
            json
        });
        let notes = Vec::from_iter(self.notes.iter().map(|note| note.render(lang)));
        write_line(
            output,
            &json!({ "counterexample": counterexample, "checked": self.checked, "extent": self.extent.render(lang), "weak": self.weak, "notes": notes }),
        )
    }
}
