//! The values of partizan games.

use std::io::{self, Write};

use boyi::{Evaluation, GameValue, OutcomeClass, Standing, Table, Winner};
use boyi_core::{Message, msg};

use super::blocks;
use crate::output::Output;

fn line(message: Message, output: &mut Output) -> io::Result<()> {
    writeln!(output, "{}", output.say(message))
}

/// Writes the value or the truth of the comparison, and nothing else.
pub fn write_briefly(evaluation: &Evaluation, output: &mut Output) -> io::Result<()> {
    match &evaluation.value {
        Some(value) => writeln!(output, "{}", value.text.as_deref().unwrap_or_default()),
        None if evaluation.holds == Some(true) => line(msg!("comparison-holds"), output),
        None => line(msg!("comparison-fails"), output),
    }
}

fn write_heat(value: &GameValue, output: &mut Output) -> io::Result<()> {
    let [left, right] = value.stops.each_ref().map(ToString::to_string);
    let (mean, temperature) = (value.mean.to_string(), value.temperature.to_string());
    line(
        msg!("line-heat", mean = mean, temperature = temperature, left = left, right = right),
        output,
    )
}

pub fn write_evaluation(evaluation: &Evaluation, output: &mut Output) -> io::Result<()> {
    write_briefly(evaluation, output)?;
    if let Evaluation {
        value: Some(value), outcome: Some(outcome), birthday: Some(birthday), ..
    } = evaluation
    {
        line(msg!("line-class", class = outcome.as_str(), who = outcome.who_wins()), output)?;
        write_heat(value, output)?;
        line(msg!("line-birthday", day = birthday.to_string()), output)?;
    }
    if let Some(weight) = &evaluation.atomic_weight {
        line(msg!("line-atomic-weight", weight = weight.as_str()), output)?;
    }
    for note in &evaluation.notes {
        blocks::write_paragraph("", &note.render(output.style.lang), output)?;
    }
    blocks::write(&evaluation.explanation, output)
}

/// Who wins, by name.
pub fn verdict(standing: &Standing, winner: Winner) -> Message {
    let (first, second) =
        (standing.first.player().name(), standing.first.player().opponent().name());
    match winner {
        Winner::First => msg!("side-wins-first", first = first),
        Winner::Second => msg!("side-wins-second", first = first, second = second),
        _ => msg!("side-draws", first = first),
    }
}

/// Writes the value of a position, if it has one.
pub fn write_value(standing: &Standing, output: &mut Output) -> io::Result<()> {
    let Some(value) = &standing.value else { return Ok(()) };
    if let Some(text) = &value.text {
        line(msg!("line-value", value = text.as_str()), output)?;
    }
    write_heat(value, output)
}

/// The outcome class and the value of a position of a table. `D` has a draw, and `?` is out of reach.
pub fn cells<'a>(table: &'a Table, position: &[u64]) -> [&'a str; 2] {
    let standing = table.standing(position);
    let value = standing.and_then(|it| it.value.as_ref()?.text.as_deref());
    [standing.and_then(|it| it.outcome).map_or("D", OutcomeClass::as_str), value.unwrap_or("?")]
}

/// Writes one position a line, since values are long.
pub fn write_table(table: &Table, output: &mut Output) -> io::Result<()> {
    let has_values =
        table.positions().any(|it| table.standing(&it).is_some_and(|it| it.value.is_some()));
    let heading = [
        table.written_names().join(" "),
        output.say(msg!("heading-class")),
        output.say(msg!("heading-worth")),
    ];
    let mut rows = vec![heading.to_vec()];
    for position in table.positions() {
        let [class, value] = cells(table, &position);
        rows.push(vec![table.words(&position).join(" "), class.to_owned(), value.to_owned()]);
    }
    let label = rows.iter().map(|row| textwrap::core::display_width(&row[0])).max().unwrap_or(0);
    let class = textwrap::core::display_width(&rows[0][1]);
    for row in &rows {
        let padded = |cell: &str, width: usize| {
            cell.to_owned() + &" ".repeat(width - textwrap::core::display_width(cell))
        };
        let text = format!(
            "{} │ {}  {}",
            padded(&row[0], label),
            padded(&row[1], class),
            if has_values { &row[2] } else { "" }
        );
        writeln!(output, "{}", text.trim_end())?;
    }
    writeln!(output)?;
    blocks::write_paragraph("", &output.say(msg!("line-classes")), output)
}
