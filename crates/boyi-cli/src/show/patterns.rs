//! What `discover` and `prove` have found.

use std::io::{self, Write};

use boyi::{Discovery, Finding, Proof};
use boyi_core::{Message, abridged_list, msg};

use super::blocks::{self, write_paragraph};
use crate::output::Output;

/// Words a finding, given its text and its status.
type Line = fn(String, Message) -> Message;

pub fn write_discovery(found: &Discovery, output: &mut Output) -> io::Result<()> {
    if let Some(text) = found.code.as_ref().or(found.dot.as_ref()) {
        return output.write_all(text.as_bytes());
    }
    let lang = output.style.lang;
    let lines: [(&Option<Finding>, Line); 5] = [
        (
            &found.lose_if,
            match found.lose_if.as_ref().is_some_and(|it| it.text == "False") {
                true => |_, status| msg!("found-never-loses", status = status),
                false => |text, status| msg!("found-lose-if", text = text, status = status),
            },
        ),
        (
            &found.draw_if,
            match found.draw_if.as_ref().is_some_and(|it| it.text == "True") {
                true => |_, status| msg!("found-always-draws", status = status),
                false => |text, status| msg!("found-draw-if", text = text, status = status),
            },
        ),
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
            None if finding.weak => msg!("status-guess"),
            None if finding.fitted.is_none() && found.known_as.as_ref() != Some(finding) => {
                msg!("status-listed")
            }
            None => msg!("status-conjecture"),
        };
        writeln!(output, "{}", output.say(line(output.bold(&finding.text), status)))?;
    }
    if found.draws > 0 && found.draw_if.is_none() {
        write_paragraph(
            "",
            &output.say(msg!("found-draws", draws = found.draws, count = found.checked)),
            output,
        )?;
    }
    let formulas =
        || [&found.lose_if, &found.draw_if, &found.grundy, &found.score].into_iter().flatten();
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
        Some(_) if found.beyond.is_some() => msg!("found-true-of", count = count, extent = extent),
        Some(fitted @ 1..) => {
            msg!("found-confirmed", fitted = fitted, count = count, extent = extent)
        }
        _ => msg!("found-checked", count = count, extent = extent),
    };
    write_paragraph("", &output.say(checked), output)?;
    if let Some(beyond) = &found.beyond {
        write_paragraph("", &beyond.text.render(lang), output)?;
    }
    if formulas().any(|finding| finding.weak) {
        write_paragraph("", &output.say(msg!("found-weak")), output)?;
    }
    for note in &found.notes {
        write_paragraph("", &note.render(lang), output)?;
    }
    if let Some(period) = &found.period {
        writeln!(output, "{}", output.say(period.statement()))?;
    }
    let hides_draws = found.draws > 0 && found.draw_if.is_none() && found.score.is_none();
    if !found.has_formula() || hides_draws {
        writeln!(output, "\n{}\n", output.say(msg!("found-table")))?;
        super::table::write_entries(&found.table, output)?;
    }
    Ok(())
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
