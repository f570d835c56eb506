//! The command's text as a string, for the Python binding.

use boyi::wire::Answer;
use boyi::{Lang, Markup, Table};

use crate::output::Output;

/// A longer table shows only its totals.
const MOST_ENTRIES: u64 = 1024;

/// What the command prints for an answer. It is empty for those that Python does not ask for.
pub fn text_of(answer: &Answer, lang: Lang) -> String {
    Output::capture(lang, |output| write(answer, output))
}

/// The same, as LaTeX or Markdown.
pub fn document_of(answer: &Answer, markup: Markup, lang: Lang) -> String {
    Output::document(lang, markup, |output| write(answer, output))
}

fn write(answer: &Answer, output: &mut Output) -> std::io::Result<()> {
    match answer {
        Answer::Solution(report) => super::solution::write(report, output),
        Answer::Table(table) => write_table(table, output),
        Answer::Period(report) => super::table::write_period_report(report, output),
        Answer::Quotient(report) => super::misere::write_quotient(report, output),
        Answer::Discovery(report) => super::patterns::write_discovery(report, output),
        Answer::Check(report) => super::check::write(report, output),
        Answer::Stress(report) => super::check::write_stress(report, output),
        Answer::Proof(report) => super::patterns::write_proof(report, output),
        Answer::Evaluation(report) => super::partizan::write_evaluation(report, output),
        Answer::Matrix(report) => super::matrix::write(report, output),
        Answer::Tree(report) => super::tree::write(report, output),
        Answer::Audit(report) => super::bets::write_audit(report, output),
        Answer::Simulation(report) => super::bets::write_simulation(report, output),
        _ => Ok(()),
    }
}

/// What the command prints for a table, less the entries if they are many.
pub fn text_of_table(table: &Table, lang: Lang) -> String {
    Output::capture(lang, |output| write_table(table, output))
}

fn write_table(table: &Table, output: &mut Output) -> std::io::Result<()> {
    super::table::write(table, table.lists_entries() && table.entry_count() <= MOST_ENTRIES, output)
}
