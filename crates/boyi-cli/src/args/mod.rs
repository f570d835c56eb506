//! The commands and their options. They stay text here: each request reads its own from them.

mod games;
pub mod help;
mod matrix;
mod nimber;
mod patterns;
mod play;
mod tree;
mod value;

use boyi::wire::Fields;
use boyi::{Budget, Error};
use boyi_core::msg;
use clap::{ArgAction, Args, Parser, Subcommand};
use serde::Serialize;

pub use games::{Batch, Judge, Period, Quotient, Solve, Survey, Tabulate};
use help::{help, judge_formats};
pub use matrix::{Bet, Design, Matrix, MatrixGame, Simulate};
pub use nimber::Nimber;
pub use patterns::{Check, Discover, Prove, Stress};
pub use play::{Play, Serve};
pub use tree::Tree;
pub use value::Value;

#[derive(Parser)]
#[command(name = "boyi", bin_name = "boyi", version, about = help(msg!("help-boyi")), after_help = help(msg!("help-boyi-examples")))]
#[command(disable_help_flag = true, disable_version_flag = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[arg(long, global = true, help = help(msg!("help-json")))]
    json: bool,
    #[arg(long, global = true, value_parser = ["en", "zh"], value_name = "en|zh", hide_possible_values = true, help = help(msg!("help-lang")))]
    lang: Option<String>,
    #[command(flatten)]
    pub limits: Limits,
    #[arg(short, long, global = true, action = ArgAction::Help, help = help(msg!("help-help")))]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, help = help(msg!("help-version")))]
    version: Option<bool>,
}

#[derive(Args, Clone, Default, Serialize)]
pub struct Limits {
    #[arg(long, global = true, value_name = "N", help = help(msg!("help-threads")))]
    threads: Option<String>,
    #[arg(long, global = true, value_name = "SECONDS", help = help(msg!("help-time-limit")))]
    time_limit: Option<String>,
    #[arg(long, global = true, value_name = "MIB", help = help(msg!("help-memory-limit")))]
    memory_limit: Option<String>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = help(msg!("help-solve")), after_help = help(msg!("help-solve-examples")))]
    Solve(Solve),
    #[command(about = help(msg!("help-table")), after_help = help(msg!("help-table-examples")))]
    Table(Tabulate),
    #[command(about = help(msg!("help-period")))]
    Period(Period),
    #[command(about = help(msg!("help-quotient")), after_help = help(msg!("help-quotient-examples")))]
    Quotient(Quotient),
    #[command(about = help(msg!("help-survey")), after_help = help(msg!("help-survey-examples")))]
    Survey(Survey),
    #[command(about = help(msg!("help-discover")), after_help = help(msg!("help-discover-examples")))]
    Discover(Discover),
    #[command(about = help(msg!("help-check")), after_help = help(msg!("help-check-examples")))]
    Check(Check),
    #[command(about = help(msg!("help-prove")), after_help = help(msg!("help-prove-examples")))]
    Prove(Prove),
    #[command(about = help(msg!("help-stress")), after_help = help(msg!("help-stress-examples")))]
    Stress(Stress),
    #[command(about = help(msg!("help-play")))]
    Play(Play),
    #[command(about = help(msg!("help-serve")))]
    Serve(Serve),
    #[command(about = help(msg!("help-batch")))]
    Batch(Batch),
    #[command(about = help(msg!("help-judge")), after_help = judge_formats())]
    Judge(Judge),
    #[command(about = help(msg!("help-matrix")), after_help = help(msg!("help-matrix-examples")))]
    Matrix(Matrix),
    #[command(subcommand, about = help(msg!("help-bet")), after_help = help(msg!("help-bet-examples")))]
    Bet(Bet),
    #[command(about = help(msg!("help-tree")), after_help = help(msg!("help-tree-examples")))]
    Tree(Tree),
    #[command(about = help(msg!("help-nimber")), after_help = help(msg!("help-nimber-examples")))]
    Nimber(Nimber),
    #[command(about = help(msg!("help-value")), after_help = help(msg!("help-value-examples")))]
    Value(Value),
    #[command(about = help(msg!("help-games")))]
    Games,
    #[command(about = help(msg!("help-completions")))]
    Completions(Completions),
}

impl Command {
    /// Whether an interrupted run has work to save.
    pub fn saves(&self) -> bool {
        matches!(
            self,
            Self::Table(Tabulate { checkpoint: Some(_), .. })
                | Self::Period(Period { checkpoint: Some(_), .. })
        )
    }
}

#[derive(Args)]
pub struct Completions {
    #[arg(hide_possible_values = true, ignore_case = true, help = help(msg!("help-shell")))]
    pub shell: clap_complete::Shell,
}

impl Limits {
    /// `budget`, with the limits that were given in place of its own.
    pub fn applied_to(&self, mut budget: Budget) -> Result<Budget, Error> {
        let fields = Fields::of(self);
        if let Some(threads) = fields.count("threads")? {
            budget = budget.with_threads(usize::try_from(threads).unwrap_or(usize::MAX));
        }
        if let Some(mebibytes) = fields.count("memory_limit")? {
            budget = budget.with_memory_limit_mib(mebibytes);
        }
        if let Some(limit) = fields.seconds("time_limit")? {
            budget = budget.with_time_limit(limit);
        }
        Ok(budget)
    }
}
