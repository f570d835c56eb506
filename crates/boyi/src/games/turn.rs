//! One turn of a game that is being played: every move, what it leads to, and an opponent's choice.

use std::io::{self, Write};

use boyi_core::{Budget, msg};
use boyi_discover::Opened;
use boyi_game::{Outcome, Picture};
use boyi_solver::Verdict;
use dashu_int::ops::BitTest;
use serde::Serialize;

use super::opener::Opener;
use super::opponent::{self, Judgement, MOST_MOVES};
use crate::fields::{Configured, Fields, bad_value, text_of, word};
use crate::json::{Report, Sealed, Stream, write_line};
use crate::{Block, Error, GameOptions, Lang, Position, Side, Standing, Text, Winner};

/// The most numbers in all that the moves of a position leave.
const MOST_NUMBERS: usize = 2_000_000;
/// What a listed move costs with its description, and each word of the position after it.
const MOVE_BYTES: usize = 800;
const WORD_BYTES: usize = 64;

/// What [`turn`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TurnRequest {
    game: String,
    position: Position,
    misere: bool,
    options: GameOptions,
    lead: i64,
    /// In how many of a hundred turns the opponent moves at random.
    mistakes: u8,
    seed: u64,
    is_brief: bool,
}

impl TurnRequest {
    /// A position of `game` in normal play, with a perfect opponent.
    pub fn new(game: &str, position: impl Into<Position>) -> Self {
        Self {
            game: game.to_owned(),
            position: position.into(),
            misere: false,
            options: GameOptions::default(),
            lead: 0,
            mistakes: 0,
            seed: 0,
            is_brief: false,
        }
    }

    /// How files that the game names are read.
    pub fn options(self, options: GameOptions) -> Self {
        Self { options, ..self }
    }

    /// The seed of the opponent's mistakes. The same seed gives the same choice.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Asks only for what play needs: no move gets a winner, and a theorem spares every search that it can.
    pub fn brief(self, is_brief: bool) -> Self {
        Self { is_brief, ..self }
    }

    /// The same game so many moves later, when the mover has that lead so far.
    pub fn later(&self, moves: usize, position: Position, lead: i64) -> Self {
        let mut later =
            Self { position, lead, seed: self.seed.wrapping_add(moves as u64), ..self.clone() };
        if moves % 2 == 1 {
            later.options.first = Side::new(self.options.first.player().opponent());
        }
        later
    }
}

impl Configured for TurnRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        let mistakes = match u8::try_from(fields.size("mistakes")?.unwrap_or(0)) {
            Ok(percent) if percent <= 100 || fields.is_lenient() => percent,
            _ => return Err(word("mistakes", "").error(msg!("option-not-percent")).into()),
        };
        let lead = match fields.get("lead").map(text_of) {
            Some(lead) => lead.parse().map_err(|_| bad_value("lead", &lead, "0, 1, -1, …"))?,
            None => self.lead,
        };
        let seed = fields.size("seed")?.unwrap_or(self.seed);
        Ok(Self {
            options: self.options.with_fields(fields)?,
            misere: fields.flag("misere")?,
            lead,
            mistakes,
            seed,
            is_brief: self.is_brief || fields.flag("brief")?,
            ..self
        })
    }
}

/// The report of [`turn`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// The game's name.
    pub game: String,
    /// How it is drawn.
    pub picture: Picture,
    /// The position, in the words that moves use.
    pub position: Vec<String>,
    /// Who wins from here with best play. With no move left, who has won.
    pub winner: Winner,
    /// In a partizan game, whose turn it is, and the value.
    pub standing: Option<Standing>,
    /// Why, in a line.
    pub reason: Text,
    /// The working.
    pub explanation: Vec<Block>,
    /// Every legal move.
    pub moves: Vec<Choice>,
    /// The best of them. In a lost position, the one after which the fewest replies in a hundred win.
    pub best: Option<usize>,
    /// The one that the opponent would make.
    pub reply: Option<usize>,
}

/// A legal move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The move in words.
    pub text: Text,
    /// The position after it.
    pub to: Vec<String>,
    /// The first word of the heap or other component that it is made in.
    pub at: usize,
    /// The row and the column of each cell of a partizan board that it touches, in the order of play.
    pub cells: Vec<[usize; 2]>,
    /// Who then wins with best play. The first player is the one who makes the move.
    /// A brief turn leaves it out.
    pub winner: Option<Winner>,
    /// What it scores, in a game with scores.
    pub points: Option<i64>,
}

/// Lists every move of a position with its outcome, and chooses one as an opponent would.
///
/// Unless it is brief, it solves the position after each move, of which there may be 20,000.
///
/// ```
/// use boyi::wire::{TurnRequest, turn};
///
/// let turn = turn(&TurnRequest::new("bash:3", [6]), &boyi::Budget::default())?;
/// assert_eq!(turn.moves.len(), 3);
/// assert_eq!(turn.moves[turn.reply.expect("a move is left")].to, ["4"]);
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn turn(request: &TurnRequest, budget: &Budget) -> Result<Turn, Error> {
    let opener = Opener::new(&request.options, request.misere, None, budget);
    let Opened { mut solver, game, .. } = opener.only(&request.game)?;
    let opening = boyi_core::Word::new(&request.game, boyi_core::Origin::Argument(1));
    let part = super::solve::read_part(&solver, game, &opening, &request.position, 1)?;
    let parts = std::slice::from_ref(&part);
    // Every move writes the position out, so every four bits beyond a machine word count as a number.
    let digits = part.position.iter().map(|number| number.bit_len().saturating_sub(64) / 4);
    let size = part.position.len() + digits.sum::<usize>();
    let most = MOST_MOVES.min(MOST_NUMBERS / size.max(1));
    let (found, true) = solver.legal_moves(parts, most)? else {
        let error = boyi_core::Error::limit(msg!("play-too-many-moves", most = most));
        return Err(error.with_hint(msg!("play-too-many-moves-hint")).into());
    };
    let mut memory = budget.reserve((MOVE_BYTES * found.len()) as u64)?;
    let mover = solver.first();
    let Judgement { outcome, score, reason, working, best, standing } =
        opponent::judge(&mut solver, &part, &found, request.is_brief, budget)?;
    let leads = solver.leads(parts)?;
    let with_lead = |lead: i64| Outcome::of_lead(i128::from(lead) + i128::from(request.lead));
    let mut moves = Vec::new();
    for (nth, found) in found.iter().enumerate() {
        let after = found.applied_to(&part);
        let (mut winner, mut points) = (None, None);
        if !request.is_brief || !leads.is_empty() {
            let Verdict { outcome, score: theirs } =
                solver.verdict(std::slice::from_ref(&after))?;
            let lead = leads.get(nth).copied();
            winner = Some(Winner::new(lead.map_or(outcome.reversed(), with_lead)));
            points = lead.zip(theirs).map(|(lead, theirs)| lead + theirs);
        }
        let rules = solver.game(game);
        let to = rules.write(&after.position);
        memory.grow(to.iter().map(|word| (WORD_BYTES + word.len()) as u64).sum())?;
        moves.push(Choice {
            text: Text::new(found.text.clone()),
            to,
            at: if found.replaced.start == 0 {
                0
            } else {
                rules.write(&part.position[..found.replaced.start]).len()
            },
            cells: rules.cells(&part.position[found.replaced.clone()], &found.after),
            winner,
            points,
        });
    }
    let outcome = score.map_or(outcome, with_lead);
    let best = (0..leads.len()).rev().max_by_key(|&nth| leads[nth]).or(best);
    let mut random = fastrand::Rng::with_seed(request.seed);
    let reply =
        if random.u8(..100) < request.mistakes { random.choice(0..moves.len()) } else { best };
    Ok(Turn {
        game: solver.game(game).name(),
        picture: solver.game(game).shape().picture,
        position: solver.game(game).write(&part.position),
        winner: Winner::new(outcome),
        standing: standing.map(|it| Standing::new(it, mover)),
        reason: Text::new(reason),
        explanation: working.into_iter().map(Block::new).collect(),
        moves,
        best,
        reply,
    })
}

#[derive(Serialize)]
struct TurnJson<'a, M> {
    game: &'a str,
    picture: &'static str,
    position: &'a [String],
    winner: &'static str,
    #[serde(flatten)]
    standing: serde_json::Map<String, serde_json::Value>,
    reason: String,
    moves: M,
    best: Option<usize>,
    reply: Option<usize>,
    explanation: Vec<serde_json::Value>,
}

#[derive(Serialize)]
struct ChoiceJson<'a> {
    text: String,
    to: &'a [String],
    at: usize,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    cells: &'a [[usize; 2]],
    winner: Option<&'static str>,
    points: Option<String>,
}

impl Sealed for Turn {}

impl Report for Turn {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let moves = || {
            self.moves.iter().map(|it| ChoiceJson {
                text: it.text.render(lang),
                to: &it.to,
                at: it.at,
                cells: &it.cells,
                winner: it.winner.map(Winner::as_str),
                points: it.points.map(|points| points.to_string()),
            })
        };
        let json = TurnJson {
            game: &self.game,
            picture: self.picture.name(),
            position: &self.position,
            winner: self.winner.as_str(),
            standing: self.standing.as_ref().map(Standing::json).unwrap_or_default(),
            reason: self.reason.render(lang),
            moves: Stream(moves),
            best: self.best,
            reply: self.reply,
            explanation: self.explanation.iter().map(|block| block.json(lang)).collect(),
        };
        write_line(output, &json)
    }
}
