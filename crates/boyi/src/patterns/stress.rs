//! The test of a user's own program.

use std::ffi::OsString;
use std::time::Duration;

use boyi_core::{Budget, msg};
use boyi_discover::{Failed, Failure, Trial};

use super::check::{Check, Run, RunFailure};
use super::program::{Cases, Expected, usual_words};
use crate::fields::{Configured, Fields};
use crate::{Domain, Error, GameOptions, Text};

/// Of a program's output, a report keeps so many characters.
const MOST_KEPT: usize = 2000;

/// What [`stress`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct StressRequest {
    game: String,
    command: Vec<OsString>,
    trial: Trial,
    timeout: Duration,
    domain: Domain,
    misere: bool,
    options: GameOptions,
}

impl StressRequest {
    /// Tests `command`, which is a program and its arguments. It is given the words of one position on a line,
    /// and prints `first`, `second` or `draw`.
    pub fn new(game: &str, command: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self {
            game: game.to_owned(),
            command: command.into_iter().map(Into::into).collect(),
            trial: Trial {
                input: None,
                cases: Cases::One.inner(),
                expects: None,
                words: usual_words(),
                count: None,
            },
            timeout: Duration::from_secs(5),
            domain: Domain::default(),
            misere: false,
            options: GameOptions::default(),
        }
    }

    /// A Python expression over the parameters that gives the input of one position.
    pub fn input(mut self, expression: &str) -> Self {
        self.trial.input = Some(expression.to_owned());
        self
    }

    /// How many positions one run takes.
    pub fn batch(mut self, cases: Cases) -> Self {
        self.trial.cases = cases.inner();
        self
    }

    /// What the program prints.
    pub fn expect(mut self, expected: Expected) -> Self {
        self.trial.expects = expected.inner();
        self
    }

    /// Its verdicts for the player to move.
    pub fn say(mut self, win: &str, lose: &str, draw: &str) -> Self {
        self.trial.words = [win, lose, draw].map(str::to_owned);
        self
    }

    /// The most positions to try. By default they are 1,000, and in batches all that are in reach.
    pub fn count(mut self, count: u64) -> Self {
        self.trial.count = Some(count);
        self
    }

    /// After how long a run has hung, in place of 5 seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// The positions to draw from.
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

impl Configured for StressRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let trial = Trial {
            input: fields.text("input")?.map(str::to_owned),
            cases: Cases::of(fields, "batch")?.unwrap_or(Cases::One).inner(),
            expects: Expected::of(fields)?.and_then(Expected::inner),
            words: fields.verdicts()?.unwrap_or_else(usual_words),
            count: fields.count("count")?,
        };
        Ok(Self {
            trial,
            timeout: fields.seconds("timeout")?.unwrap_or(self.timeout),
            domain: self.domain.with_fields(fields)?,
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            ..self
        })
    }
}

fn run_of(Failed { failure, input, expected, ran, earlier }: Failed, timeout: Duration) -> Run {
    let (failure, mut text) = match failure {
        Failure::Wrong => (RunFailure::Wrong, msg!("stress-wrong")),
        Failure::Stray => (RunFailure::Output, msg!("stress-stray")),
        Failure::Silent => (RunFailure::Output, msg!("stress-silent")),
        Failure::Crash(status) => (RunFailure::Crash, msg!("stress-crash", status = status)),
        Failure::Hang => {
            (RunFailure::Hang, msg!("stress-hang", seconds = timeout.as_secs_f64().to_string()))
        }
    };
    if earlier > 0 {
        text = msg!("stress-after-others", failure = text, count = earlier);
    }
    let kept = |text: String| text.chars().take(MOST_KEPT).collect();
    Run {
        failure,
        text: Text::new(text),
        input,
        expected,
        output: kept(ran.output),
        errors: kept(ran.errors),
    }
}

/// Runs a program on small positions and then on random ones, and holds what it prints against the game.
///
/// The counterexample is the least one found, and has its [`Run`]. No shell is involved.
///
/// ```no_run
/// use boyi::{Budget, Cases, StressRequest};
///
/// let request = StressRequest::new("rule.py", ["./solution"]).batch(Cases::Counted).say("Alice", "Bob", "Draw");
/// assert!(boyi::stress(&request, &Budget::default())?.counterexample.is_none());
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn stress(request: &StressRequest, budget: &Budget) -> Result<Check, Error> {
    let mut subject =
        super::subject(&request.game, &request.domain, request.misere, &request.options, budget)?;
    let mut run = |input: &str| {
        super::process::run(&request.command, input, request.timeout, budget)
            .map_err(Error::into_details)
    };
    let (checked, failed) = boyi_discover::stress(&mut subject, &request.trial, &mut run)?;
    let run = failed.map(|failed| run_of(failed, request.timeout));
    Ok(Check::new(checked, request.trial.expects.is_none(), run))
}
