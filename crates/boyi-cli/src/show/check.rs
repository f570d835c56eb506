//! What `check` and `stress` have found.

use std::io::{self, Write};

use boyi::{Check, Counterexample, Evidence, Run, Winner};
use boyi_core::{Message, abridged, abridged_list, msg};

use super::blocks::{write_columns, write_paragraph};
use super::solution::{arrow, position};
use crate::output::Output;

/// Of a program's input and output, so many lines are shown.
const MOST_LINES: usize = 12;

fn says(claim: &str) -> Message {
    match claim {
        "win" => msg!("claim-won"),
        "lose" => msg!("claim-lost"),
        "draw" => msg!("claim-drawn"),
        number => msg!("verbatim", text = abridged(number)),
    }
}

fn write_lines(heading: Message, text: &str, output: &mut Output) -> io::Result<()> {
    if text.trim().is_empty() {
        return Ok(());
    }
    writeln!(output, "{}", output.say(heading))?;
    for line in text.lines().take(MOST_LINES) {
        // A program's escape codes must not reach the terminal.
        writeln!(
            output,
            "    {}",
            line.replace(|it: char| it.is_control() && it != '\t', "\u{fffd}")
        )?;
    }
    if text.lines().count() > MOST_LINES { writeln!(output, "    …") } else { Ok(()) }
}

fn write_run(run: &Run, output: &mut Output) -> io::Result<()> {
    write_paragraph("", &run.text.render(output.style.lang), output)?;
    write_lines(msg!("stress-input"), &run.input, output)?;
    write_lines(msg!("stress-expected"), &run.expected, output)?;
    write_lines(msg!("stress-output"), &run.output, output)?;
    write_lines(msg!("stress-errors"), &run.errors, output)
}

fn write_counterexample(found: &Counterexample, output: &mut Output) -> io::Result<()> {
    let lang = output.style.lang;
    let heading = msg!("check-fails", position = abridged_list(&found.words, " "));
    writeln!(output, "{}", output.bold(&output.say(heading)))?;
    match &found.run {
        Some(run) => write_run(run, output)?,
        None => {
            let claimed =
                if found.claimed == "win" { msg!("claim-not-lost") } else { says(&found.claimed) };
            let actual = says(&found.actual);
            writeln!(
                output,
                "{}",
                output.say(msg!("check-differs", claimed = claimed, actual = actual))
            )?;
        }
    }
    write_paragraph("", &found.reason.render(lang), output)?;
    let row = |it: &Evidence| {
        let worth = match (it.grundy, it.winner) {
            (Some(value), _) if found.actual.ends_with(|symbol: char| symbol.is_ascii_digit()) => {
                msg!("worth-value", value = value)
            }
            (_, Winner::First) => msg!("claim-won"),
            (_, Winner::Second) => msg!("claim-lost"),
            _ => msg!("claim-drawn"),
        };
        let to: Vec<&str> = it.to.iter().map(String::as_str).collect();
        vec![it.text.render(lang), arrow(&it.text, &position(&to), output), output.say(worth)]
    };
    write_columns(&Vec::from_iter(found.moves.iter().map(row)), output)
}

/// `caution` says what a test that has passed is worth.
fn write_report(report: &Check, caution: Message, output: &mut Output) -> io::Result<()> {
    let lang = output.style.lang;
    let (count, extent) = (report.checked, report.extent.render(lang));
    if let Some(found) = &report.counterexample {
        write_counterexample(found, output)?;
        write_paragraph("", &output.say(msg!("check-least", extent = extent)), output)?;
    } else {
        writeln!(
            output,
            "{}",
            output.bold(&output.say(msg!("check-holds", count = count, extent = extent)))
        )?;
        write_paragraph(
            "",
            &output.say(if report.weak { msg!("check-weak") } else { caution }),
            output,
        )?;
    }
    report.notes.iter().try_for_each(|note| write_paragraph("", &note.render(lang), output))
}

pub fn write(report: &Check, output: &mut Output) -> io::Result<()> {
    write_report(report, msg!("check-no-proof"), output)
}

pub fn write_stress(report: &Check, output: &mut Output) -> io::Result<()> {
    write_report(report, msg!("stress-no-proof"), output)
}
