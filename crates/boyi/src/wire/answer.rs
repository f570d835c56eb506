//! The report of any request.

use std::io::{self, Write};

use boyi_core::{Budget, msg};

use crate::games::turn::Turn;
use crate::{
    Bet, BetAudit, Calculation, Check, Discovery, Error, Evaluation, GameInfo, Lang,
    MatrixSolution, NimberTable, Payoffs, PeriodReport, PlotFormat, Proof, Quotient, Report,
    Simulation, Solution, Table, TreeSolution,
};

/// The report of any request.
#[allow(missing_docs, clippy::large_enum_variant)]
pub enum Answer {
    Solution(Solution),
    Turn(Turn),
    Table(Table),
    Period(PeriodReport),
    Quotient(Quotient),
    Discovery(Discovery),
    Check(Check),
    Stress(Check),
    Proof(Proof),
    Games(Vec<GameInfo>),
    Calculation(Calculation),
    NimberTable(NimberTable),
    Evaluation(Evaluation),
    Matrix(MatrixSolution),
    Tree(TreeSolution),
    Payoffs(Payoffs),
    Audit(BetAudit),
    Bets(Vec<Bet>),
    Simulation(Simulation),
    /// The names of the games of a family.
    Family(Vec<String>),
    /// The working, as LaTeX or Markdown.
    Document(String),
}

/// Takes bytes until there are too many, or the budget has ended.
struct Bounded<'a> {
    bytes: Vec<u8>,
    most: usize,
    budget: &'a Budget,
}

impl Write for Bounded<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let length = self.bytes.len() + bytes.len();
        if length > self.most || (length > self.bytes.capacity() && self.budget.check().is_err()) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Answer {
    /// What the command prints with `--json`, in at most `most` bytes.
    pub fn json(&self, lang: Lang, most: usize, budget: &Budget) -> Result<Vec<u8>, Error> {
        let mut output = Bounded { bytes: Vec::new(), most, budget };
        let written = match self {
            Self::Solution(report) => report.write_json(&mut output, lang),
            Self::Turn(report) => report.write_json(&mut output, lang),
            Self::Table(report) => report.write_json(&mut output, lang),
            Self::Period(report) => report.write_json(&mut output, lang),
            Self::Quotient(report) => report.write_json(&mut output, lang),
            Self::Discovery(report) => report.write_json(&mut output, lang),
            Self::Check(report) | Self::Stress(report) => report.write_json(&mut output, lang),
            Self::Proof(report) => report.write_json(&mut output, lang),
            Self::Games(report) => report.write_json(&mut output, lang),
            Self::Calculation(report) => report.write_json(&mut output, lang),
            Self::NimberTable(report) => report.write_json(&mut output, lang),
            Self::Evaluation(report) => report.write_json(&mut output, lang),
            Self::Matrix(report) => report.write_json(&mut output, lang),
            Self::Tree(report) => report.write_json(&mut output, lang),
            Self::Payoffs(payoffs) => payoffs.write_cells(&mut output, lang),
            Self::Audit(report) => report.write_json(&mut output, lang),
            Self::Bets(report) => report.write_json(&mut output, lang),
            Self::Simulation(report) => report.write_json(&mut output, lang),
            Self::Family(names) => {
                crate::json::write_line(&mut output, &serde_json::json!({ "games": names }))
            }
            Self::Document(text) => {
                crate::json::write_line(&mut output, &serde_json::json!({ "text": text }))
            }
        };
        if written.is_err() {
            budget.check()?;
            return Err(boyi_core::Error::limit(msg!("answer-too-long", most = most >> 20)).into());
        }
        Ok(output.bytes)
    }

    /// The table that the report is, or holds.
    pub fn table(&self) -> Option<&Table> {
        match self {
            Self::Table(table) | Self::Discovery(Discovery { table, .. }) => Some(table),
            _ => None,
        }
    }

    /// The report's picture, if it has one.
    pub fn plot(&self, format: PlotFormat, lang: Lang) -> Option<Vec<u8>> {
        Some(match self {
            Self::Matrix(report) => report.plot(format, lang),
            Self::Evaluation(report) => report.value.as_ref()?.plot(format, lang),
            Self::Solution(report) => report.standing.as_ref()?.value.as_ref()?.plot(format, lang),
            Self::Tree(report) => report.plot(format, lang).ok()?,
            Self::Audit(report) => report.plot(format, lang),
            Self::Simulation(report) => report.plot(format, lang),
            _ => self
                .table()
                .filter(|table| table.dimensions() <= 2 && table.has_numbers())?
                .plot(format, lang),
        })
    }
}
