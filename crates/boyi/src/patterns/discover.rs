//! The search for a game's pattern.

use std::io::{self, Write};

use boyi_core::{Budget, abridged, msg};
use serde::Serialize;
use serde_json::json;

use crate::fields::{Configured, Fields};
use crate::games::period::PeriodJson;
use crate::games::table::TableJson;
use crate::json::{Report, Sealed, write_line};
use crate::text::render;
use crate::{Domain, Error, GameOptions, Lang, Natural, Period, Table, Text};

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
    emit: Option<CodeLanguage>,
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
            emit: None,
            dot: false,
            comments: Lang::English,
        }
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

impl Configured for DiscoverRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let languages = [
            ("python", CodeLanguage::Python),
            ("cpp", CodeLanguage::Cpp),
            ("rust", CodeLanguage::Rust),
        ];
        Ok(Self {
            domain: self.domain.with_fields(fields)?,
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            emit: fields.choice("emit", &languages)?,
            dot: fields.flag("dot")?,
            ..self
        })
    }
}

/// A description that holds on every position that was checked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// Python that [`check`](crate::check) accepts, or the name of a game.
    pub text: String,
    /// Whether it is proved for all larger positions too. If not, it is a conjecture.
    pub proved: bool,
    /// For a formula, how many of the smallest positions it was chosen on. The rest confirmed it.
    pub fitted: Option<u64>,
    /// For a conjecture, the part of the scope on which it is proved, as Python.
    pub proved_where: Option<String>,
}

/// An automaton that reads the digits of a position and says who wins. It is proved for the whole scope.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Automaton {
    /// How it writes numbers: `binary`, `base 3` and so on, or `zeckendorf`.
    pub numeration: String,
    /// How many states it has.
    pub states: u64,
    /// All that in a line.
    pub text: Text,
}

/// A formula that holds on the table, but not on the whole scope.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Refuted {
    /// The formula.
    pub text: String,
    /// A position at which, or at an option of which, it is wrong.
    pub witness: Vec<Natural>,
}

/// The report of [`discover`].
#[derive(Debug)]
#[non_exhaustive]
pub struct Discovery {
    /// When the player to move loses.
    pub lose_if: Option<Finding>,
    /// The Grundy value.
    pub grundy: Option<Finding>,
    /// In a game with scores, the mover's best lead.
    pub score: Option<Finding>,
    /// A built-in game with the same table.
    pub known_as: Option<Finding>,
    /// A proved automaton for who wins.
    pub automaton: Option<Automaton>,
    /// The formulas that were found and then refuted.
    pub refuted: Vec<Refuted>,
    /// The positions that a proof is about, in a game that the prover can read.
    pub scope: Option<Text>,
    /// The proved period, if the game has one.
    pub period: Option<Period>,
    /// How many positions were checked.
    pub checked: u64,
    /// Which positions those are.
    pub extent: Text,
    /// The beginning of the table.
    pub table: Table,
    /// The source file, if one was asked for.
    pub code: Option<String>,
    /// The automaton for Graphviz, if that was asked for.
    pub dot: Option<String>,
}

/// Tabulates a game, and searches a grammar of formulas for the simplest that describe it.
///
/// A formula is chosen on the smaller positions, and must hold on all the others. It is then given to
/// the prover. Finding none is an answer.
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
    let mut subject =
        super::subject(&request.game, &request.domain, request.misere, &request.options, budget)?;
    let language = request.emit.map(|language| match language {
        CodeLanguage::Python => boyi_discover::Language::Python,
        CodeLanguage::Cpp => boyi_discover::Language::Cpp,
        CodeLanguage::Rust => boyi_discover::Language::Rust,
    });
    let (lang, wanted) =
        (request.comments, boyi_discover::Wanted { code: language, dot: request.dot });
    let found = boyi_discover::discover(&mut subject, wanted, &|message| render(&message, lang))?;
    let finding = |found: boyi_discover::Finding| Finding {
        text: found.text,
        proved: found.is_proved,
        fitted: found.fitted,
        proved_where: found.proved_where,
    };
    let automaton = |machine: boyi_discover::Machine| {
        let states = machine.rows.len() as u64;
        let text = Text::new(msg!(
            "found-automaton",
            states = states,
            numeration = machine.numeration_in_words()
        ));
        Automaton { numeration: machine.numeration, states, text }
    };
    let refuted = |it: boyi_discover::Refuted| Refuted {
        text: it.text,
        witness: it.witness.into_iter().map(Natural).collect(),
    };
    Ok(Discovery {
        lose_if: found.lose_if.map(finding),
        grundy: found.grundy.map(finding),
        score: found.score.map(finding),
        known_as: found.known_as.map(finding),
        automaton: found.machine.map(automaton),
        refuted: found.refuted.into_iter().map(refuted).collect(),
        scope: found.scope.map(Text::new),
        period: found.period.map(Period::new),
        checked: found.checked,
        extent: Text::new(msg!("verbatim", text = abridged(&found.extent))),
        table: Table::over_domain(&request.game, found.opening),
        code: found.code,
        dot: found.dot,
    })
}

impl Finding {
    fn json(&self) -> serde_json::Value {
        let mut json = json!({ "text": self.text, "status": if self.proved { "proved" } else { "conjecture" } });
        if let Some(part) = &self.proved_where {
            json["proved_where"] = part.as_str().into();
        }
        json
    }
}

impl Discovery {
    /// Whether a formula was found for the losing positions, the values or the scores.
    #[doc(hidden)]
    pub fn has_formula(&self) -> bool {
        self.lose_if.is_some() || self.grundy.is_some() || self.score.is_some()
    }
}

impl Sealed for Discovery {}

impl Report for Discovery {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            lose_if: Option<serde_json::Value>,
            grundy: Option<serde_json::Value>,
            known_as: Option<serde_json::Value>,
            automaton: Option<serde_json::Value>,
            checked: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            scope: Option<String>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            refuted: Vec<serde_json::Value>,
            #[serde(skip_serializing_if = "Option::is_none")]
            score: Option<serde_json::Value>,
            #[serde(skip_serializing_if = "Option::is_none")]
            period: Option<PeriodJson>,
            #[serde(skip_serializing_if = "Option::is_none")]
            table: Option<TableJson<'a>>,
            #[serde(skip_serializing_if = "Option::is_none")]
            code: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            dot: Option<&'a str>,
        }
        let [lose_if, grundy, known_as, score] =
            [&self.lose_if, &self.grundy, &self.known_as, &self.score]
                .map(|it| it.as_ref().map(Finding::json));
        let table =
            (!self.has_formula()).then_some(TableJson { table: &self.table, with_entries: true });
        let period = self.period.as_ref().map(Period::json);
        let automaton = |it: &Automaton| json!({ "numeration": it.numeration, "states": it.states, "status": "proved" });
        let refuted = |it: &Refuted| json!({ "text": it.text, "witness": Vec::from_iter(it.witness.iter().map(Natural::to_string)) });
        write_line(
            output,
            &Json {
                lose_if,
                grundy,
                known_as,
                automaton: self.automaton.as_ref().map(automaton),
                checked: self.checked,
                scope: self.scope.as_ref().map(|scope| scope.render(lang)),
                refuted: self.refuted.iter().map(refuted).collect(),
                score,
                period,
                table,
                code: self.code.as_deref(),
                dot: self.dot.as_deref(),
            },
        )
    }
}
