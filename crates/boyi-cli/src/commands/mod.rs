//! Turns each command's arguments into a request, and shows its report.

mod calculator;
mod games;
mod matrix;
mod nimber;
mod patterns;
mod play;
mod survey;
mod tree;
mod value;

use std::io::Write;

use boyi::{Budget, Error};

use crate::args::{Bet, Cli, Command};
use crate::output::Output;
use crate::{show, usage};

pub fn run(cli: Cli, budget: &Budget, output: &mut Output) -> Result<(), Error> {
    match cli.command {
        Command::Solve(arguments) => games::solve(&arguments, budget, output),
        Command::Table(arguments) => games::table(&arguments, budget, output),
        Command::Period(arguments) => games::period(&arguments, budget, output),
        Command::Quotient(arguments) => games::quotient(&arguments, budget, output),
        Command::Discover(arguments) => patterns::discover(&arguments, budget, output),
        Command::Check(arguments) => patterns::check(&arguments, budget, output),
        Command::Prove(arguments) => patterns::prove(&arguments, budget, output),
        Command::Stress(arguments) => patterns::stress(&arguments, budget, output),
        Command::Play(arguments) => play::run(&arguments, budget, output),
        Command::Serve(arguments) => crate::serve::run(&arguments, &cli.limits, output),
        Command::Survey(arguments) => survey::run(&arguments, budget, output),
        Command::Batch(arguments) => games::batch(&arguments, budget, output),
        Command::Judge(arguments) => games::judge(&arguments, budget, output),
        Command::Matrix(arguments) => matrix::solve(&arguments, budget, output),
        Command::Bet(Bet::Audit { game, plot }) => {
            matrix::audit(&game, plot.as_deref(), budget, output)
        }
        Command::Bet(Bet::Design(arguments)) => matrix::design(&arguments, budget, output),
        Command::Bet(Bet::Simulate(arguments)) => matrix::simulate(&arguments, budget, output),
        Command::Tree(arguments) => tree::run(&arguments, budget, output),
        Command::Nimber(arguments) => nimber::run(&arguments, budget, output),
        Command::Value(arguments) => value::run(&arguments, budget, output),
        Command::Games => {
            output.report(&boyi::games(), |games, output| show::games::write(games, output))
        }
        Command::Completions(arguments) => {
            // The generator panics on a failed write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(
                arguments.shell,
                &mut usage::definition(Some(output.style.lang)),
                "boyi",
                &mut script,
            );
            output.write_all(&script).map_err(|error| Error::writing(&error))
        }
    }
}
