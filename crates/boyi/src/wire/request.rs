//! Requests as JSON, which the page and Python both send.

use std::ffi::OsString;
use std::path::PathBuf;

use boyi_core::{Budget, Origin, Word};
use serde::Deserialize;
use serde_json::Value;

use super::answer::Answer;
use crate::fields::{Configured, Fields, bad_value, malformed, text_of};
use crate::front::Front;
use crate::games::turn::{TurnRequest, turn};
use crate::{
    CheckRequest, DesignRequest, DiscoverRequest, Domain, Error, GameOptions, Input, Lang,
    MatrixRequest, NimberRequest, NimberTable, PayoffOptions, Payoffs, PeriodRequest, Position,
    ProveRequest, QuotientRequest, SimulateRequest, SolveRequest, StressRequest, TableRequest,
    TreeRequest, ValueRequest,
};

const COMMANDS: &str = "solve, play, table, period, quotient, family, discover, check, prove, games, nimber, value, matrix, payoffs, \
    bet audit, bet design, bet simulate, tree, markup";

/// Release 0.1.0 lets every command ignore these. Any other field must be one that its command reads.
const MAY_BE_IGNORED: &str = "game position plus files set header misere moves explain dot limit \
    from to range where length summary losing emit lose_if grundy score lead mistakes seed \
    expression table all row_mix column_mix size max_stake count rounds target";

/// What the program that passes a request on decides, and JSON cannot say.
#[derive(Default)]
pub struct Given {
    /// What the request's own files and settings are added to.
    pub options: GameOptions,
    /// The matrix, in place of the field `game`.
    pub payoffs: Option<Payoffs>,
    /// The checkpoint of a table or a period.
    pub checkpoint: Option<PathBuf>,
    /// The program that `stress` runs, and its arguments. No request can name one.
    pub command: Option<Vec<OsString>>,
}

/// A command with its arguments and options.
pub struct Request(Fields);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Summand {
    game: String,
    position: Vec<Value>,
}

fn position(words: &[Value]) -> Position {
    words.iter().map(text_of).collect()
}

impl Request {
    /// Reads a request from that front.
    pub fn parse(json: &[u8], front: &Front) -> Result<Self, Error> {
        let values = serde_json::from_slice(json).map_err(|error| malformed(&error.to_string()))?;
        let fields = Fields::new(values, matches!(front, Front::Page(_)));
        // Whoever passes the request on has acted on these.
        fields.choice("lang", &[("en", ()), ("zh", ())])?;
        fields.get("names");
        Ok(Self(fields))
    }

    /// Gives a request its options, after which no field may be unknown.
    fn read<T: Configured>(&self, request: T) -> Result<T, Error> {
        let request = request.with_fields(&self.0)?;
        self.check_all_read().map(|()| request)
    }

    fn check_all_read(&self) -> Result<(), Error> {
        match self.0.unread().find(|name| MAY_BE_IGNORED.split(' ').all(|known| known != *name)) {
            Some(name) => Err(malformed(&format!("unknown field `{name}`"))),
            None => Ok(()),
        }
    }

    /// Unless there are `cells`, `game` holds a literal or the text of a file, never a file's name.
    fn payoffs(&self, game: &str, given: &Given, budget: &Budget) -> Result<Payoffs, Error> {
        if let Some(payoffs) = &given.payoffs {
            return Ok(payoffs.clone());
        }
        if let Some(grid) = Payoffs::of_fields(&self.0, budget)? {
            return Ok(grid);
        }
        let (text, options) =
            (game.trim_matches(['\r', '\n']), PayoffOptions::default().with_fields(&self.0)?);
        if !text.contains(['\n', '\r', '\t'])
            && let Some(literal) =
                Payoffs::from_word(&Word::new(text, Origin::Argument(1)), &options, budget)
        {
            return literal;
        }
        Payoffs::read_with(Input::new(text.as_bytes(), "game"), &options, budget)
    }

    /// Does what the request asks. Emitted code has its comments in `lang`.
    pub fn answer(&self, given: &Given, lang: Lang, budget: &Budget) -> Result<Answer, Error> {
        let (fields, options) = (&self.0, given.options.clone());
        let game = fields.text("game")?.unwrap_or_default();
        let start = || fields.json::<Vec<Value>>("position").map(|words| position(&words));
        let payoffs = || self.payoffs(game, given, budget);
        Ok(match fields.text("command")?.unwrap_or_default() {
            "solve" => {
                let mut sum = SolveRequest::new(game, start()?).options(options);
                for part in fields.json::<Vec<Summand>>("plus")? {
                    sum = sum.plus(&part.game, position(&part.position));
                }
                Answer::Solution(crate::solve(&self.read(sum)?, budget)?)
            }
            "play" => Answer::Turn(turn(
                &self.read(TurnRequest::new(game, start()?).options(options))?,
                budget,
            )?),
            "table" => {
                let mut request =
                    self.read(TableRequest::over(game, Domain::default()).options(options))?;
                if let Some(path) = &given.checkpoint {
                    request = request.checkpoint(path);
                }
                Answer::Table(crate::table(&request, budget)?)
            }
            "period" => {
                let mut request = self.read(PeriodRequest::new(game).options(options))?;
                if let Some(path) = &given.checkpoint {
                    request = request.checkpoint(path);
                }
                Answer::Period(crate::period(&request, budget)?)
            }
            "quotient" => {
                let request = self.read(QuotientRequest::new(game).options(options))?;
                Answer::Quotient(crate::quotient(&request, budget)?)
            }
            "family" => {
                self.check_all_read()?;
                Answer::Family(crate::SurveyRequest::new(game.split_whitespace()).games(budget)?)
            }
            "discover" => {
                let request = DiscoverRequest::new(game).options(options).comments_in(lang);
                Answer::Discovery(crate::discover(&self.read(request)?, budget)?)
            }
            "check" => Answer::Check(crate::check(
                &self.read(CheckRequest::about(game).options(options))?,
                budget,
            )?),
            "stress" if given.command.is_some() => {
                let request =
                    StressRequest::new(game, given.command.iter().flatten()).options(options);
                Answer::Stress(crate::stress(&self.read(request)?, budget)?)
            }
            "prove" => Answer::Proof(crate::prove(
                &self.read(ProveRequest::about(game, lang).options(options))?,
                budget,
            )?),
            "games" => Answer::Games(self.check_all_read().map(|()| crate::games())?),
            "nimber" => match NimberTable::of_fields(fields)? {
                Some(table) => Answer::NimberTable(self.check_all_read().map(|()| table)?),
                None => {
                    let request =
                        NimberRequest::new(fields.text("expression")?.unwrap_or_default());
                    Answer::Calculation(crate::nimber(&self.read(request)?, budget)?)
                }
            },
            "value" => {
                let request = ValueRequest::new(fields.text("expression")?.unwrap_or_default());
                Answer::Evaluation(crate::value(&self.read(request)?, budget)?)
            }
            "matrix" => {
                Answer::Matrix(crate::matrix(&self.read(MatrixRequest::new(payoffs()?))?, budget)?)
            }
            "markup" => {
                let text = crate::Markup::of_fields(fields)?;
                self.check_all_read()?;
                Answer::Document(text)
            }
            "tree" => {
                let request =
                    TreeRequest::new(TreeRequest::game_of(game, options, fields, budget)?);
                Answer::Tree(crate::tree(&self.read(request)?, budget)?)
            }
            "payoffs" => {
                Answer::Payoffs(payoffs().and_then(|it| self.check_all_read().map(|()| it))?)
            }
            "bet audit" => {
                let payoffs = payoffs()?;
                self.check_all_read()?;
                Answer::Audit(crate::audit_bet(&payoffs, budget)?)
            }
            "bet design" => {
                Answer::Bets(crate::design_bets(&self.read(DesignRequest::default())?, budget)?)
            }
            "bet simulate" => Answer::Simulation(crate::simulate_bet(
                &self.read(SimulateRequest::new(payoffs()?, 0))?,
                budget,
            )?),
            other => return Err(bad_value("command", other, COMMANDS)),
        })
    }
}
