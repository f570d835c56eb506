//! The command that surveys a family of games.

use std::io::Write;
use std::path::Path;

use boyi::wire::{Configured, Fields, Record};
use boyi::{Budget, Error, SurveyRequest, SurveyRow};
use boyi_core::{Message, abridged, msg};

use super::games::{check_not_both_csv_and_json, path_in};
use crate::args;
use crate::files::open;
use crate::output::Output;

fn in_words(row: &SurveyRow) -> Message {
    let period = row
        .period
        .as_ref()
        .map_or_else(|| msg!("survey-no-period", heaps = row.heaps), boyi::Period::statement);
    if let Some(quotient) = &row.quotient {
        let extent = match &row.period {
            Some(_) => period,
            None if quotient.gave_up => msg!("survey-gave-up", heap = row.heaps),
            None => msg!("survey-partial", heap = row.heaps),
        };
        return msg!(
            "survey-quotient",
            game = abridged(&row.game),
            extent = extent,
            order = quotient.order,
            losing = quotient.p_portion
        );
    }
    let line = msg!(
        "survey-row",
        game = abridged(&row.game),
        period = period,
        max = row.max,
        heap = row.max_at
    );
    match &row.rare {
        Some(rare) => msg!("survey-rare", line = line, count = rare.count, last = rare.last),
        None => line,
    }
}

pub fn run(arguments: &args::Survey, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    check_not_both_csv_and_json(arguments.csv, output)?;
    let mut request = SurveyRequest::default();
    for word in &arguments.games {
        request = match path_in(word) {
            Some(path) => request.plus_list(open(Some(Path::new(path)))?, budget)?,
            None => request.plus(word),
        };
    }
    request = request.with_fields(&Fields::of(arguments))?;
    if let Some(path) = &arguments.output {
        request = request.file(path, arguments.csv);
    }
    let (mut heading, mut written) =
        (arguments.csv.then_some(Record::csv_heading(arguments.misere)), 0usize);
    let skipped = boyi::survey(&request, budget, |row| {
        written += 1;
        // A person whose rows go to a file watches the progress bar instead.
        if arguments.output.is_some() && !arguments.csv && !output.style.json {
            return Ok(());
        }
        output.report(row, |row, output| {
            if let Some(heading) = heading.take() {
                writeln!(output, "{heading}")?;
            }
            writeln!(
                output,
                "{}",
                if arguments.csv { row.record().csv(',') } else { output.say(in_words(row)) }
            )
        })?;
        output.flush().map_err(|error| Error::writing(&error))
    })?;
    let Some(path) = arguments.output.as_ref().filter(|_| !arguments.csv && !output.style.json)
    else {
        return Ok(());
    };
    let summary = msg!(
        "survey-summary",
        path = abridged(&path.to_string_lossy()),
        written = written,
        skipped = skipped
    );
    writeln!(output, "{}", output.say(summary)).map_err(|error| Error::writing(&error))
}
