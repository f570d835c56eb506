//! An exact solver for two-player games: who wins, by which move, and why.
//!
//! Each job is a function from a request and a [`Budget`] to a report. Games and positions are
//! written as for the `boyi` command.
//!
//! ```
//! use boyi::{Budget, Lang, SolveRequest, Winner};
//!
//! let solution = boyi::solve(&SolveRequest::new("nim", [3, 4, 5]), &Budget::default())?;
//! assert_eq!(solution.winner, Winner::First);
//! assert_eq!(solution.moves[0].to(), ["1", "4", "5"]);
//! assert_eq!(solution.moves[0].text.render(Lang::English), "take 2 from heap 1");
//! # Ok::<(), boyi::Error>(())
//! ```

mod error;
mod explanation;
mod fields;
mod fraction;
mod front;
mod games;
mod input;
mod json;
mod judge;
mod locked;
mod markup;
mod matrix;
mod natural;
mod nimber;
mod partizan;
mod patterns;
mod plot;
mod survey;
mod text;
mod trees;
#[doc(hidden)]
pub mod wire;

pub use boyi_core::{Budget, ErrorKind, Progress};
pub use error::Error;
pub use explanation::Block;
pub use fraction::Fraction;
pub use games::batch::{BatchRequest, Verdict, batch};
pub use games::catalogue::{GameInfo, games, wythoff_pair};
pub use games::options::GameOptions;
pub use games::period::{Period, PeriodReport, PeriodRequest, period};
pub use games::position::Position;
pub use games::quotient::{Generator, Quotient, QuotientRequest, QuotientSize, quotient};
pub use games::solution::{Basis, Move, Solution, Winner};
pub use games::solve::{SolveRequest, solve};
pub use games::table::{Genus, Summary, Table, TableRequest, table};
pub use input::Input;
pub use json::Report;
pub use judge::{judge, judge_problems};
pub use markup::Markup;
pub use matrix::audit::{BetAudit, audit_bet};
pub use matrix::design::{Bet, DesignRequest, design_bets};
pub use matrix::options::PayoffOptions;
pub use matrix::payoffs::{Payoffs, Player};
pub use matrix::simulate::{SimulateRequest, Simulation, simulate_bet};
pub use matrix::solution::{Component, Correlated, Equilibrium, MatrixSolution, MixReview};
pub use matrix::solve::{MatrixRequest, matrix};
pub use natural::Natural;
pub use nimber::table::NimberTable;
pub use nimber::{Calculation, NimberRequest, nimber};
pub use partizan::calculator::{Evaluation, ValueRequest, value};
pub use partizan::side::{OutcomeClass, Side};
pub use partizan::standing::Standing;
pub use partizan::value::GameValue;
pub use patterns::check::{Check, CheckRequest, Counterexample, Evidence, Run, RunFailure, check};
pub use patterns::discover::{CodeLanguage, DiscoverRequest, discover};
pub use patterns::discovery::{Automaton, Beyond, Discovery, Finding, Refuted};
pub use patterns::domain::Domain;
pub use patterns::program::{Cases, Expected, Main};
pub use patterns::prove::{Proof, ProveRequest, Witness, prove};
pub use patterns::stress::{StressRequest, stress};
pub use plot::PlotFormat;
pub use survey::{RareValues, SurveyRequest, SurveyRow, SurveyedQuotient, survey};
pub use text::{Lang, Text};
pub use trees::solution::{SetStrategy, StrategyReview, TreeEquilibrium, TreeSolution};
pub use trees::solve::{TreeRequest, tree};
pub use trees::source::GameTree;
