//! The calculator for the values of partizan games.

use std::io::{self, Write};

use boyi_core::{Budget, Cell, Origin, Word, msg};
use boyi_game::Player::{Left, Right};
use boyi_values::{LONGEST_TEXT, Reading, Statement, Value, Values};
use serde_json::json;

use super::side::OutcomeClass;
use super::value::GameValue;
use crate::fields::{Configured, Fields};
use crate::input::expressions;
use crate::json::{Report, Sealed, write_line};
use crate::{Block, Error, Input, Lang, Natural, Text};

/// The most terms or options that the working shows.
const MOST_SHOWN: usize = 32;

/// What [`value`] is asked.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ValueRequest {
    expression: Word,
    explain: bool,
    options: bool,
}

impl ValueRequest {
    /// An expression such as `{3|1} + ^*`, or a comparison such as `^^ > *`.
    pub fn new(expression: &str) -> Self {
        Self::of(Word::new(expression, Origin::Argument(1)))
    }

    fn of(expression: Word) -> Self {
        Self { expression, explain: false, options: false }
    }

    /// A request for each line of `input` that is neither blank nor a `#` comment. The first error is the last item.
    pub fn lines<'a>(
        input: Input<'a>,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Self, Error>> + use<'a> {
        expressions(input, budget).map(|line| line.map(Self::of))
    }

    /// Whether to show the working.
    pub fn explain(self, explain: bool) -> Self {
        Self { explain, ..self }
    }

    /// Whether to list the options of the canonical form.
    pub fn options(self, options: bool) -> Self {
        Self { options, ..self }
    }
}

impl Configured for ValueRequest {
    fn with_fields(self, fields: &Fields) -> Result<Self, Error> {
        Ok(self.explain(fields.flag("explain")?).options(fields.flag("options")?))
    }
}

/// The report of [`value`]: a value, or the truth of a comparison.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Evaluation {
    /// The value, which always has its text. `None` for a comparison, like the next three.
    pub value: Option<GameValue>,
    /// Who wins the game.
    pub outcome: Option<OutcomeClass>,
    /// The height of the tree of its canonical form.
    pub birthday: Option<Natural>,
    /// About how many ups it is worth, if it is all-small.
    pub atomic_weight: Option<String>,
    /// Left's options and Right's, if they were asked for.
    pub options: Option<[Vec<String>; 2]>,
    /// Whether a comparison is true.
    pub holds: Option<bool>,
    /// The working, if it was asked for.
    pub explanation: Vec<Block>,
    /// How the expression was read, where that is not obvious.
    pub notes: Vec<Text>,
}

fn of_game(values: &mut Values, game: Value, with_options: bool) -> boyi_core::Result<Evaluation> {
    let text = values.text(game, LONGEST_TEXT)?;
    let facts = boyi_values::Facts { text: Some(text), ..values.facts(game, 0)? };
    let weight = values.atomic_weight(game)?;
    let mut options = None;
    if with_options {
        let (left, right) = (values.options(game, Left)?, values.options(game, Right)?);
        options = Some([values.texts(&left, LONGEST_TEXT)?, values.texts(&right, LONGEST_TEXT)?]);
    }
    Ok(Evaluation {
        value: Some(GameValue::new(facts)),
        outcome: Some(OutcomeClass::new(values.class(game)?)),
        birthday: Some(Natural(values.birthday(game)?)),
        atomic_weight: weight.map(|weight| values.text(weight, LONGEST_TEXT)).transpose()?,
        options,
        ..Evaluation::default()
    })
}

fn working(values: &mut Values, reading: &Reading) -> boyi_core::Result<Vec<boyi_core::Block>> {
    use boyi_core::Block::{Table, Text};
    let game = match reading.statement {
        Statement::Game(game) => game,
        Statement::Comparison { sides: [a, b], class, .. } => {
            let (a, b) = (values.brief(a)?, values.brief(b)?);
            return Ok(vec![Text(msg!(
                "explain-comparison",
                a = a,
                b = b,
                sign = class.sign(),
                who = class.who_wins()
            ))]);
        }
    };
    let mut blocks = Vec::new();
    match &reading.options {
        Some(options) if options[0].len() + options[1].len() <= MOST_SHOWN => {
            let unnamed = |side: &Vec<Value>| side.iter().map(|&option| (None, option)).collect();
            blocks = values.simplification(&options.each_ref().map(unnamed))?;
        }
        _ if (2..=MOST_SHOWN).contains(&reading.terms.len()) => {
            let mut rows =
                vec![Vec::from([msg!("heading-term"), msg!("heading-so-far")].map(Cell::Text))];
            let mut total = Value::ZERO;
            for &term in &reading.terms {
                total = values.sum(total, term)?;
                rows.push(vec![values.brief(term)?.into(), values.brief(total)?.into()]);
            }
            blocks.push(Table(rows));
        }
        _ => {}
    }
    blocks.extend(values.canonical_options(game)?);
    blocks.push(Text(msg!("explain-signs")));
    Ok(blocks)
}

/// Finds the canonical form of an expression over short partizan games, or decides a comparison.
///
/// ```
/// use boyi::{Budget, ValueRequest};
///
/// let sum = boyi::value(&ValueRequest::new("{3|1} + {2|-2}"), &Budget::default())?.value.expect("it is a game");
/// assert_eq!(sum.text.as_deref(), Some("{5|3||+-1}"));
/// assert_eq!((sum.mean, sum.temperature), (2.into(), 2.into()));
/// assert_eq!(boyi::value(&ValueRequest::new("^ <> *"), &Budget::default())?.holds, Some(true));
/// # Ok::<(), boyi::Error>(())
/// ```
pub fn value(request: &ValueRequest, budget: &Budget) -> Result<Evaluation, Error> {
    let mut values = Values::new(budget);
    values.effort.allow_by_default(Values::EXPRESSION_STEPS);
    let reading = values.read(&request.expression)?;
    values.effort.allow_by_default(Values::EXPRESSION_STEPS);
    let mut evaluation = match reading.statement {
        Statement::Game(game) => of_game(&mut values, game, request.options)?,
        Statement::Comparison { holds, .. } => {
            Evaluation { holds: Some(holds), ..Evaluation::default() }
        }
    };
    if request.explain {
        evaluation.explanation =
            working(&mut values, &reading)?.into_iter().map(Block::new).collect();
    }
    evaluation.notes = reading.notes.into_iter().map(Text::new).collect();
    Ok(evaluation)
}

impl Sealed for Evaluation {}

impl Report for Evaluation {
    fn write_json(&self, output: &mut dyn Write, lang: Lang) -> io::Result<()> {
        let mut object = json!({ "holds": self.holds });
        if let Some(birthday) = &self.birthday {
            let mut value = GameValue::json(self.value.as_ref());
            let mut take = |name| value.remove(name);
            let is_exact = |day: &u64| *day <= boyi_solver::LARGEST_INDEX;
            let birthday = birthday
                .to_u64()
                .filter(is_exact)
                .map_or_else(|| json!(birthday.to_string()), |day| json!(day));
            object = json!({
                "value": take("value"),
                "outcome": self.outcome.map(OutcomeClass::as_str),
                "temperature": take("temperature"),
                "mean": take("mean"),
                "stops": take("stops"),
                "birthday": birthday,
                "atomic_weight": self.atomic_weight,
                "thermograph": take("thermograph"),
            });
        }
        if let Some([left, right]) = &self.options {
            object["options"] = json!({ "left": left, "right": right });
        }
        if !self.explanation.is_empty() {
            object["explanation"] = self.explanation.iter().map(|block| block.json(lang)).collect();
        }
        if !self.notes.is_empty() {
            object["notes"] = self.notes.iter().map(|note| note.render(lang)).collect();
        }
        write_line(output, &object)
    }
}
