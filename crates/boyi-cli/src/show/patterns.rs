//! What `discover`, `check` and `prove` have found.

use std::io::{self, Write};

use boyi::{Check, Discovery, Finding, Proof, Winner};
use boyi_core::{Message, abridged_list, msg};

use super::blocks::{self, write_columns, write_paragraph};
use super::solution::{arrow, position};
use crate::output::Output;

/// Words a finding, given its text and its status.
type Line = fn(String, Message) -> Message;

pub fn write_discovery(found: &Discovery, output: &mut Output) -> io::Result<()> {
    if let Some(text) = found.code.as_ref().or(found.dot.as_ref()) {
        return output.write_all(text.as_bytes());
    }
    let lang = output.style.lang;
    let lines: [(&Option<Finding>, Line); 4] = [
        (&found.lose_if, |text, status| msg!("found-lose-if", text = text, status = status)),
        (&found.grundy, |text, status| msg!("found-grundy", text = text, status = status)),
        (&found.score, |text, status| msg!("found-score", text = text, status = status)),
        (&found.known_as, |text, status| msg!("found-known-as", text = text, status = status)),
    ];
    if !found.has_formula() {
        writeln!(output, "{}", output.bold(&output.say(msg!("found-nothing"))))?;
    }
    for (finding, line) in
        lines.into_iter().filter_map(|(finding, line)| Some((finding.as_ref()?, line)))
    {
        let status = match &finding.proved_where {
            _ if finding.proved => msg!("period-proved"),
            Some(part) => msg!("status-in-part", part = part.as_str()),
            None => msg!("status-conjecture"),
        };
        writeln!(output, "{}", output.say(line(output.bold(&finding.text), status)))?;
    }
    let formulas = || [&found.lose_if, &found.grundy, &found.score].into_iter().flatten();
    let is_settled = found.lose_if.as_ref().is_some_and(|finding| finding.proved);
    if let Some(automaton) = found.automaton.as_ref().filter(|_| !is_settled) {
        write_paragraph("", &automaton.text.render(lang), output)?;
    }
    let has_proof = found.automaton.is_some() || formulas().any(|finding| finding.proved);
    if let Some(scope) = found.scope.as_ref().filter(|_| has_proof && found.period.is_none()) {
        write_paragraph("", &output.say(msg!("found-scope", scope = scope.render(lang))), output)?;
    }
    for refuted in &found.refuted {
        let (text, position) = (refuted.text.as_str(), abridged_list(&refuted.witness, ", "));
        write_paragraph(
            "",
            &output.say(msg!("found-refuted", text = text, position = position)),
            output,
        )?;
    }
    let (count, extent) = (found.checked, found.extent.render(lang));
    let checked = match formulas().filter_map(|finding| finding.fitted).max() {
        Some(fitted) => msg!("found-confirmed", fitted = fitted, count = count, extent = extent),
        None => msg!("found-checked", count = count, extent = extent),
    };
    write_paragraph("", &output.say(checked), output)?;
    if let Some(period) = &found.period {
        writeln!(output, "{}", output.say(period.statement()))?;
    }
    if !found.has_formula() {
        writeln!(output, "\n{}\n", output.say(msg!("found-table")))?;
        super::table::write_entries(&found.table, output)?;
    }
    Ok(())
}

pub fn write_check(report: &Check, output: &mut Output) -> io::Result<()> {
    let lang = output.style.lang;
    let Some(found) = &report.counterexample else {
        writeln!(
            output,
            "{}",
            output.bold(&output.say(msg!("check-holds", count = report.checked)))
        )?;
        return write_paragraph("", &output.say(msg!("check-no-proof")), output);
    };
    let says = |claim: &str| match claim {
        "win" => msg!("claim-not-lost"),
        "lose" => msg!("claim-lost"),
        "draw" => msg!("claim-drawn"),
        number => msg!("verbatim", text = boyi_core::abridged(number)),
    };
    let actual = if found.actual == "win" { msg!("claim-won") } else { says(&found.actual) };
    let heading = msg!("check-fails", position = abridged_list(&found.position, " "));
    writeln!(output, "{}", output.bold(&output.say(heading)))?;
    writeln!(
        output,
        "{}",
        output.say(msg!("check-differs", claimed = says(&found.claimed), actual = actual))
    )?;
    write_paragraph("", &found.reason.render(lang), output)?;
    let row = |it: &boyi::Evidence| {
        let worth = match (it.grundy, it.winner) {
            (Some(value), _) if found.claimed.ends_with(|symbol: char| symbol.is_ascii_digit()) => {
                msg!("worth-value", value = value)
            }
            (_, Winner::First) => msg!("claim-won"),
            (_, Winner::Second) => msg!("claim-lost"),
            _ => msg!("claim-drawn"),
        };
        let to: Vec<&str> = it.to.iter().map(String::as_str).collect();
        vec![it.text.render(lang), arrow(&it.text, &position(&to), output), output.say(worth)]
    };
    let rows: Vec<_> = found.moves.iter().map(row).collect();
    write_columns(&rows, output)
}

pub fn write_proof(proof: &Proof, output: &mut Output) -> io::Result<()> {
    let lang = output.style.lang;
    if let Some(witness) = &proof.witness {
        let heading = msg!("prove-refuted", position = abridged_list(&witness.position, " "));
        writeln!(output, "{}", output.bold(&output.say(heading)))?;
        return write_paragraph("", &witness.reason.render(lang), output);
    }
    let heading = msg!("prove-proved", scope = proof.scope.render(lang));
    writeln!(output, "{}", output.bold(&output.say(heading)))?;
    blocks::write(&proof.explanation, output)
}
