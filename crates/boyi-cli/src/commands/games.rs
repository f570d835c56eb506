//! The commands for games of moves.

use std::io::Write;
use std::path::Path;

use boyi::wire::{Configured, Fields, usual_words};
use boyi::{
    BatchRequest, Budget, Domain, Error, PeriodRequest, Position, QuotientRequest, SolveRequest,
    TableRequest, Winner,
};
use boyi_core::{Origin, Word, msg};

use crate::args;
use crate::files::{PlotFile, answered_input, open};
use crate::output::Output;
use crate::show;

pub fn solve(arguments: &args::Solve, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let plot = PlotFile::new(arguments.plot.as_deref(), budget)?;
    let solution = boyi::solve(&solve_request(arguments, budget)?, budget)?;
    plot.save_thermograph(
        solution.standing.as_ref().and_then(|it| it.value.as_ref()),
        output.style.lang,
    )?;
    output.report(&solution, show::solution::write)
}

/// The file that a word of a position stands for.
pub fn path_in(word: &str) -> Option<&str> {
    word.strip_prefix('@').or((word == "-").then_some("-")).filter(|path| !path.is_empty())
}

fn solve_request(arguments: &args::Solve, budget: &Budget) -> Result<SolveRequest, Error> {
    let (words, literal) =
        arguments.words.split_at(arguments.words.len().saturating_sub(arguments.literal));
    let mut parts = Vec::new();
    for mut words in words.split(|word| word == "+" || word == "＋") {
        let game = words.first().filter(|word| !parts.is_empty() && path_in(word).is_none());
        words = &words[usize::from(game.is_some())..];
        let mut position = Position::default();
        for word in words {
            match path_in(word) {
                Some(path) => position.read(open(Some(Path::new(path)))?, budget)?,
                None => position.push(word),
            }
        }
        parts.push((game, position));
    }
    let (_, last) = parts.last_mut().expect("a split has a piece");
    for word in literal {
        last.push(word);
    }
    let mut request = SolveRequest::new(&arguments.game, parts.remove(0).1);
    for (game, position) in parts {
        request = match game {
            Some(word) => request.plus_typed(word, position),
            None => request.plus_same(position),
        };
    }
    request.with_fields(&Fields::of(arguments))
}

pub fn period(arguments: &args::Period, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let mut request = PeriodRequest::new(&arguments.game).with_fields(&Fields::of(arguments))?;
    if let Some(path) = &arguments.checkpoint {
        request = request.checkpoint(path);
    }
    output.report(&boyi::period(&request, budget)?, show::table::write_period_report)
}

pub fn quotient(
    arguments: &args::Quotient,
    budget: &Budget,
    output: &mut Output,
) -> Result<(), Error> {
    let request = QuotientRequest::new(&arguments.game).with_fields(&Fields::of(arguments))?;
    output.report(&boyi::quotient(&request, budget)?, show::misere::write_quotient)
}

pub fn judge(arguments: &args::Judge, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    boyi::judge(
        &arguments.problem,
        answered_input(arguments.file.as_deref(), output)?,
        output,
        budget,
    )
}

pub fn check_not_both_csv_and_json(csv: bool, output: &Output) -> Result<(), Error> {
    let conflict =
        || boyi_core::Error::input(msg!("usage-conflict", argument = "--csv", other = "--json"));
    if csv && output.style.json { Err(conflict().into()) } else { Ok(()) }
}

pub fn table(
    arguments: &args::Tabulate,
    budget: &Budget,
    output: &mut Output,
) -> Result<(), Error> {
    check_not_both_csv_and_json(arguments.csv, output)?;
    let mut request = TableRequest::over(&arguments.game, Domain::default())
        .totals(output.style.json || arguments.plot.is_some())
        .with_fields(&Fields::of(arguments))?;
    if let Some(path) = &arguments.checkpoint {
        request = request.checkpoint(path);
    }
    let plot = PlotFile::new(arguments.plot.as_deref(), budget)?;
    let table = boyi::table(&request, budget)?;
    if arguments.plot.is_some() && (table.dimensions() > 2 || !table.has_numbers()) {
        return Err(Word::new("", Origin::Setting("plot"))
            .error(msg!("plot-too-many-numbers"))
            .into());
    }
    plot.save(|format| table.plot(format, output.style.lang))?;
    output.report(&table, |table, output| match arguments {
        args::Tabulate { csv: true, .. } => show::csv::write(table, arguments.losing, output),
        args::Tabulate { losing: true, .. } => show::table::write_losing(table, output),
        _ => show::table::write(table, !arguments.summary, output),
    })
}

pub fn batch(arguments: &args::Batch, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    let [win, lose, draw] = Fields::of(arguments).verdicts()?.unwrap_or_else(usual_words);
    let request = BatchRequest::new(&arguments.game)
        .grundy(output.style.json)
        .with_fields(&Fields::of(arguments))?;
    boyi::batch(&request, answered_input(arguments.file.as_deref(), output)?, budget)?.try_for_each(
        |verdict| {
            output.report(&verdict?, |verdict, output| {
                // Standard output holds nothing but verdicts.
                for note in &verdict.notes {
                    let _ = writeln!(std::io::stderr(), "{}", note.render(output.style.lang));
                }
                let word = match verdict.winner {
                    Winner::First => &win,
                    Winner::Second => &lose,
                    _ => &draw,
                };
                writeln!(output, "{word}")
            })
        },
    )
}
