//! The search for a game's pattern.

use boyi_core::{Budget, Fault, msg};
use boyi_discover::{Code, Values, Wanted};

use crate::fields::{Configured, Fields, word};
use crate::front::option;
use crate::input::Words;
use crate::text::render;
use crate::{Discovery, Domain, Error, GameOptions, Lang, Main};

/// The most lines of a table that a user has printed.
const MOST_LINES: usize = 2_000_000;

/// A language that a finding can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CodeLanguage {
    /// Python 3.
    Python,
    /// Standard C++11 or later.
    Cpp,
    /// Rust.
    Rust,
}

/// What [`discover`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct DiscoverRequest {
    game: String,
    domain: Domain,
    misere: bool,
    options: GameOptions,
    /// Whether `game` names a file of values.
    is_of_values: bool,
    features: Vec<String>,
    emit: Option<CodeLanguage>,
    main: Option<Main>,
    lookup: bool,
    /// Whether the JSON has the beginning of the table even beside a formula.
    opening: bool,
    dot: bool,
    comments: Lang,
}

impl DiscoverRequest {
    /// The pattern of `game` in normal play, on a domain that takes about a second.
    pub fn new(game: &str) -> Self {
        Self {
            game: game.to_owned(),
            domain: Domain::default(),
            misere: false,
            options: GameOptions::default(),
            is_of_values: false,
            features: Vec::new(),
            emit: None,
            main: None,
            lookup: false,
            opening: false,
            dot: false,
            comments: Lang::English,
        }
    }

    /// The pattern of a table in a file: on each line a position and its value, or `W` or `L`.
    pub fn values(file: &str) -> Self {
        Self { is_of_values: true, ..Self::new(file) }
    }

    /// Lets formulas use a Python expression over the parameters, whose value is a natural number.
    pub fn feature(mut self, expression: &str) -> Self {
        self.features.push(expression.to_owned());
        self
    }

    /// Makes the emitted file a program for a judge.
    pub fn main(self, main: Main) -> Self {
        Self { main: Some(main), ..self }
    }

    /// Whether the emitted file holds the whole table of a bounded domain, in place of a formula.
    pub fn lookup(self, lookup: bool) -> Self {
        Self { lookup, ..self }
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

    /// Asks for a source file, with comments in `comments`. Finding neither a formula nor an automaton is then an error.
    pub fn emit(self, language: CodeLanguage, comments: Lang) -> Self {
        Self { emit: Some(language), comments, ..self }
    }

    /// Whether to draw the automaton for Graphviz. Finding none is then an error.
    pub fn dot(self, dot: bool) -> Self {
        Self { dot, ..self }
    }

    #[doc(hidden)]
    pub fn comments_in(self, comments: Lang) -> Self {
        Self { comments, ..self }
    }
}

fn usage(cause: boyi_core::Message) -> Error {
    boyi_core::Error::input(cause).with_fault(Fault::Usage).into()
}

impl DiscoverRequest {
    fn wanted(&self) -> Result<Wanted, Error> {
        let language = self.emit.map(|language| match language {
            CodeLanguage::Python => boyi_discover::Language::Python,
            CodeLanguage::Cpp => boyi_discover::Language::Cpp,
            CodeLanguage::Rust => boyi_discover::Language::Rust,
        });
        if language.is_none() && (self.main.is_some() || self.lookup) {
            return Err(usage(msg!(
                "usage-missing",
                argument = option("emit", Some("python|cpp|rust"))
            )));
        }
        let code = language.map(|language| Code {
            language,
            lookup: self.lookup,
            program: self.main.clone().map(|it| it.0),
        });
        Ok(Wanted { features: self.features.clone(), code, dot: self.dot })
    }

    fn read_values(&self, budget: &Budget) -> Result<Values, Error> {
        if self.misere || !self.features.is_empty() {
            let other = option(if self.misere { "misere" } else { "feature" }, None);
            return Err(usage(msg!(
                "usage-conflict",
                argument = option("values", None),
                other = other
            )));
        }
        let input = self
            .options
            .input(&self.game)
            .ok_or_else(|| word("values", &self.game).error(msg!("values-not-given")))?;
        let (mut words, mut lines, mut memory) =
            (Words::new(input?, budget), Vec::new(), budget.empty_reservation());
        while let Some(line) = words.next_line()? {
            memory.grow(400 + 40 * line.text.len() as u64)?;
            lines.push(line);
            if lines.len() > MOST_LINES {
                return Err(
                    boyi_core::Error::limit(msg!("values-too-many", most = MOST_LINES)).into()
                );
            }
        }
        Ok(Values::read(&self.game, &lines, &self.domain.0, budget)?)
    }
}

impl Configured for DiscoverRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let languages = [
            ("python", CodeLanguage::Python),
            ("cpp", CodeLanguage::Cpp),
            ("rust", CodeLanguage::Rust),
        ];
        let values = fields.text("values")?;
        if values.is_some() && !self.game.is_empty() {
            return Err(usage(msg!(
                "usage-conflict",
                argument = option("values", None),
                other = "GAME"
            )));
        }
        Ok(Self {
            is_of_values: values.is_some(),
            game: values.map_or(self.game, str::to_owned),
            features: fields.texts("feature")?,
            main: Main::of(fields)?,
            lookup: fields.flag("lookup")?,
            opening: fields.flag("opening")?,
            domain: self.domain.with_fields(fields)?,
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            emit: fields.choice("emit", &languages)?,
            dot: fields.flag("dot")?,
            ..self
        })
    }
}

/// Tabulates a game, and searches a grammar of formulas for the simplest that describe it.
///
/// A formula is chosen on the smaller positions, and must hold on all the others. It is then given to
/// the prover, and tried on longer lists and larger numbers. Finding none is an answer.
///
/// ```
/// use boyi::{Budget, DiscoverRequest, GameOptions};
///
/// let rule = "def moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]";
/// let request = DiscoverRequest::new("rule.py").options(GameOptions::default().file("rule.py", rule));
/// let lose_if = boyi::discover(&request, &Budget::default())?.lose_if.expect("it has a period");
/// assert_eq!((lose_if.text.as_str(), lose_if.proved), ("n % 7 in (0, 2)", true));
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn discover(request: &DiscoverRequest, budget: &Budget) -> Result<Discovery, Error> {
    let (wanted, say) = (request.wanted()?, |message| render(&message, request.comments));
    let found = if request.is_of_values {
        boyi_discover::discover_values(request.read_values(budget)?, &wanted, budget, &say)?
    } else {
        let mut subject = super::subject(
            &request.game,
            &request.domain,
            request.misere,
            &request.options,
            budget,
        )?;
        boyi_discover::discover(&mut subject, &wanted, &say)?
    };
    Ok(Discovery::new(&request.game, found, request.opening))
}
