//! The options of the commands for games of moves.

use std::path::PathBuf;

use boyi_core::msg;
use clap::Args;
use serde::Serialize;

use super::help::help;
use super::patterns::{Domain, Reading};

#[derive(Args, Serialize)]
pub struct Solve {
    #[arg(help = help(msg!("help-game")))]
    pub game: String,
    #[arg(value_name = "POSITION", help = help(msg!("help-position")))]
    #[serde(skip)]
    pub words: Vec<String>,
    #[arg(long, help = help(msg!("help-misere")))]
    misere: bool,
    #[arg(long, value_name = "N", help = help(msg!("help-moves")))]
    moves: Option<String>,
    #[arg(long, help = help(msg!("help-explain")))]
    pub explain: bool,
    #[arg(long, value_name = "N", help = help(msg!("help-limit")))]
    limit: Option<String>,
    #[arg(long, conflicts_with = "explain", help = help(msg!("help-dot")))]
    dot: bool,
    #[arg(long, help = help(msg!("help-outcome")))]
    outcome: bool,
    #[arg(long, conflicts_with_all = ["outcome", "misere"], help = help(msg!("help-insist")))]
    value: bool,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["outcome", "misere"], help = help(msg!("help-plot-thermograph")))]
    #[serde(skip)]
    pub plot: Option<PathBuf>,
    #[command(flatten)]
    #[serde(flatten)]
    reading: Reading,
    /// How many of the last words came after `--`.
    #[arg(skip)]
    pub literal: usize,
}

#[derive(Args, Serialize)]
pub struct Tabulate {
    #[arg(help = help(msg!("help-game")))]
    pub game: String,
    #[command(flatten)]
    #[serde(flatten)]
    domain: Domain,
    #[arg(long, help = help(msg!("help-misere")))]
    misere: bool,
    #[arg(long, conflicts_with_all = ["losing", "csv"], help = help(msg!("help-summary")))]
    pub summary: bool,
    #[arg(long, help = help(msg!("help-losing")))]
    pub losing: bool,
    #[arg(long, conflicts_with_all = ["losing", "summary"], help = help(msg!("help-genus")))]
    genus: bool,
    #[arg(long, help = help(msg!("help-csv")))]
    pub csv: bool,
    #[arg(long, value_name = "FILE", help = help(msg!("help-plot-table")))]
    #[serde(skip)]
    pub plot: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help(msg!("help-checkpoint")))]
    #[serde(skip)]
    pub checkpoint: Option<PathBuf>,
    #[command(flatten)]
    #[serde(flatten)]
    reading: Reading,
}

#[derive(Args, Serialize)]
pub struct Period {
    #[arg(help = help(msg!("help-game")))]
    pub game: String,
    #[arg(long, value_name = "N", help = help(msg!("help-limit")))]
    limit: Option<String>,
    #[arg(long, value_name = "FILE", help = help(msg!("help-checkpoint")))]
    #[serde(skip)]
    pub checkpoint: Option<PathBuf>,
    #[command(flatten)]
    #[serde(flatten)]
    reading: Reading,
}

#[derive(Args, Serialize)]
pub struct Quotient {
    #[arg(help = help(msg!("help-game")))]
    pub game: String,
    #[arg(long, value_name = "N", help = help(msg!("help-quotient-to")))]
    to: Option<String>,
    #[arg(long, value_name = "NAME=VALUE", help = help(msg!("help-set")))]
    set: Vec<String>,
    /// It goes without saying, and does no harm.
    #[arg(long, hide = true)]
    #[serde(skip)]
    misere: bool,
}

#[derive(Args, Serialize)]
pub struct Survey {
    #[arg(required = true, value_name = "GAME", help = help(msg!("help-family")))]
    pub games: Vec<String>,
    #[arg(long, value_name = "N", help = help(msg!("help-survey-limit")))]
    limit: Option<String>,
    #[arg(long, help = help(msg!("help-survey-misere")))]
    pub misere: bool,
    #[arg(long, alias = "checkpoint", value_name = "FILE", help = help(msg!("help-output")))]
    #[serde(skip)]
    pub output: Option<PathBuf>,
    #[arg(long, help = help(msg!("help-csv")))]
    pub csv: bool,
}

#[derive(Args, Serialize)]
pub struct Batch {
    #[arg(help = help(msg!("help-game")))]
    pub game: String,
    #[arg(help = help(msg!("help-file")))]
    #[serde(skip)]
    pub file: Option<PathBuf>,
    #[arg(long, help = help(msg!("help-cases")))]
    cases: bool,
    #[arg(long, help = help(msg!("help-counted")))]
    counted: bool,
    #[arg(long, value_name = "WIN,LOSE", allow_hyphen_values = true, help = help(msg!("help-say")))]
    pub say: Option<String>,
    #[arg(long, help = help(msg!("help-misere")))]
    misere: bool,
    #[arg(long, value_name = "N", help = help(msg!("help-limit")))]
    limit: Option<String>,
    #[command(flatten)]
    #[serde(flatten)]
    reading: Reading,
}

#[derive(Args)]
pub struct Judge {
    #[arg(help = help(msg!("help-problem")))]
    pub problem: String,
    #[arg(help = help(msg!("help-file")))]
    pub file: Option<PathBuf>,
}
