//! What the search for a pattern has found.

use std::io::{self, Write};

use boyi_core::{abridged, msg};
use serde::Serialize;
use serde_json::json;

use crate::games::period::PeriodJson;
use crate::games::table::TableJson;
use crate::json::{Report, Sealed, write_line};
use crate::{Lang, Period, Table, Text};

/// A description that holds on every position that was checked.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Finding {
    /// Python that [`check`](crate::check) accepts, or the name of a game.
    pub text: String,
    /// Whether it is proved for all larger positions too. If not, it is a conjecture.
    pub proved: bool,
    /// For a formula, how many of the smallest positions it was chosen on. The rest confirmed it.
    /// It is 0 where that has no meaning, and `None` for a list of all the lost positions within the ranges.
    pub fitted: Option<u64>,
    /// For a conjecture, the part of the scope on which it is proved, as Python.
    pub proved_where: Option<String>,
    /// Whether it rests on so few positions that it is only a guess.
    pub weak: bool,
}

/// What the conjectures have held on, beyond the table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Beyond {
    /// How many further positions were searched.
    pub searched: u64,
    /// At how many others, out of the reach of search, a formula agrees with its own values after one move.
    pub far: u64,
    /// All that in words.
    pub text: Text,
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
    pub witness: Vec<String>,
}

/// The report of [`discover`](crate::discover).
#[derive(Debug)]
#[non_exhaustive]
pub struct Discovery {
    /// When the player to move loses.
    pub lose_if: Option<Finding>,
    /// When neither player wins, in a game with draws or tied scores.
    pub draw_if: Option<Finding>,
    /// How many positions of the table are drawn or tied.
    pub draws: u64,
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
    /// What else the conjectures were checked on.
    pub beyond: Option<Beyond>,
    /// How the request was read, and what might do better.
    pub notes: Vec<Text>,
    /// The beginning of the table.
    pub table: Table,
    /// The source file, if one was asked for.
    pub code: Option<String>,
    /// The automaton for Graphviz, if that was asked for.
    pub dot: Option<String>,
    shows_table: bool,
}

impl Beyond {
    fn new(
        boyi_discover::Beyond { searched, far, largest, longest }: boyi_discover::Beyond,
    ) -> Option<Self> {
        let reach = match (largest, longest) {
            (_, 0) => msg!("reach-numbers", largest = largest.to_string()),
            (0, _) => msg!("reach-length", longest = longest),
            _ => msg!("reach-both", largest = largest.to_string(), longest = longest),
        };
        let text = match (searched, far) {
            (0, 0) => return None,
            (_, 0) => msg!("found-beyond", searched = searched, reach = reach),
            (0, _) => msg!("found-far", far = far, reach = reach),
            _ => msg!("found-beyond-and-far", searched = searched, far = far, reach = reach),
        };
        Some(Self { searched, far, text: Text::new(text) })
    }
}

impl Finding {
    fn json(&self) -> serde_json::Value {
        let mut json = json!({ "text": self.text, "status": if self.proved { "proved" } else { "conjecture" } });
        if self.weak {
            json["weak"] = true.into();
        }
        if let Some(part) = &self.proved_where {
            json["proved_where"] = part.as_str().into();
        }
        json
    }
}

impl Discovery {
    pub(super) fn new(game: &str, found: boyi_discover::Discovery, shows_table: bool) -> Self {
        let finding = |found: boyi_discover::Finding| Finding {
            text: found.text,
            proved: found.is_proved,
            fitted: found.fitted,
            proved_where: found.proved_where,
            weak: found.is_weak,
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
        let refuted = |it: boyi_discover::Refuted| Refuted { text: it.text, witness: it.witness };
        let is_tested = [&found.lose_if, &found.draw_if, &found.grundy, &found.score]
            .into_iter()
            .flatten()
            .any(|it| !it.is_proved);
        Self {
            beyond: Beyond::new(found.beyond).filter(|_| is_tested),
            notes: found.notes.into_iter().map(Text::new).collect(),
            draws: found.draws,
            draw_if: found.draw_if.map(finding),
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
            table: Table::over_domain(game, found.opening),
            code: found.code,
            dot: found.dot,
            shows_table,
        }
    }

    /// Whether a formula was found for the losing positions, the values or the scores.
    #[doc(hidden)]
    pub fn has_formula(&self) -> bool {
        self.lose_if.is_some()
            || self.draw_if.is_some()
            || self.grundy.is_some()
            || self.score.is_some()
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
            extent: String,
            #[serde(skip_serializing_if = "Option::is_none")]
            beyond: Option<serde_json::Value>,
            draws: u64,
            #[serde(skip_serializing_if = "Option::is_none")]
            draw_if: Option<serde_json::Value>,
            notes: Vec<String>,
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
        let table = (self.shows_table || !self.has_formula())
            .then_some(TableJson { table: &self.table, with_entries: true });
        let period = self.period.as_ref().map(Period::json);
        let automaton = |it: &Automaton| json!({ "numeration": it.numeration, "states": it.states, "status": "proved" });
        let refuted = |it: &Refuted| json!({ "text": it.text, "witness": it.witness });
        write_line(
            output,
            &Json {
                lose_if,
                grundy,
                known_as,
                automaton: self.automaton.as_ref().map(automaton),
                checked: self.checked,
                extent: self.extent.render(lang),
                beyond: self.beyond.as_ref().map(|it| json!({ "searched": it.searched, "far": it.far, "text": it.text.render(lang) })),
                draws: self.draws,
                draw_if: self.draw_if.as_ref().map(Finding::json),
                notes: self.notes.iter().map(|note| note.render(lang)).collect(),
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
