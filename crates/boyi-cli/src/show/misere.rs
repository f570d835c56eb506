//! Misère quotients, and genus symbols.

use std::io::{self, Write};

use boyi::{Quotient, Table};
use boyi_core::{Message, msg};

use super::blocks::{write_columns, write_paragraph};
use crate::output::Output;

/// The elements of more heaps than these are left to JSON.
const MOST_HEAPS: usize = 240;
const WIDTH: usize = 80;

fn write_heading(heading: Message, output: &mut Output) -> io::Result<()> {
    writeln!(output, "\n{}", output.say(heading))
}

/// Writes items with commas between them, and never breaks a line inside one.
fn write_list(items: impl Iterator<Item = String>, output: &mut Output) -> io::Result<()> {
    let mut line = String::new();
    for item in items {
        if !line.is_empty() && line.len() + item.len() + 5 > WIDTH {
            writeln!(output, "  {line},")?;
            line.clear();
        }
        line += if line.is_empty() { "" } else { ", " };
        line += &item;
    }
    writeln!(output, "  {}", if line.is_empty() { "–" } else { &line })
}

/// In rows that are as long as a short period, so that it shows in the columns.
fn write_elements(quotient: &Quotient, output: &mut Output) -> io::Result<()> {
    let period = quotient.period.as_ref().map(|it| (it.preperiod as usize, it.period as usize));
    let wanted = period.map_or(usize::MAX, |(start, length)| start + 2 * length);
    let listed = &quotient.heap_elements[..quotient.heap_elements.len().min(wanted)];
    let shown = &listed[..listed.len().min(MOST_HEAPS)];
    let widest = shown.iter().map(String::len).max().unwrap_or(0).max(3);
    let room = ((WIDTH - 6) / (widest + 2)).max(1);
    let across = match period {
        Some((_, length)) if length <= room.max(12) => length * (room.min(12) / length).max(1),
        _ if room >= 10 => 10,
        _ => room.min(5),
    };
    let offsets = (0..across.min(shown.len())).map(|offset| format!("+{offset}"));
    let mut rows = vec![Vec::from_iter(std::iter::once("n".to_owned()).chain(offsets))];
    for (nth, elements) in shown.chunks(across).enumerate() {
        rows.push([&[(nth * across).to_string()], elements].concat());
    }
    write_columns(&rows, output)?;
    if shown.len() < listed.len() {
        writeln!(output, "  {}", output.say(msg!("quotient-more-heaps")))?;
    }
    Ok(())
}

pub fn write_quotient(quotient: &Quotient, output: &mut Output) -> io::Result<()> {
    let (order, losing) = (quotient.order, quotient.losing.len());
    let headline = match &quotient.period {
        Some(_) => msg!("quotient-headline", order = order, losing = losing),
        None => {
            msg!("quotient-headline-partial", order = order, losing = losing, heap = quotient.heaps)
        }
    };
    writeln!(output, "{}", output.bold(&output.say(headline)))?;
    if let Some(period) = &quotient.period {
        writeln!(output, "{}", output.bold(&output.say(period.statement())))?;
    }
    write_paragraph("", &quotient.note.render(output.style.lang), output)?;
    write_heading(msg!("quotient-generators"), output)?;
    write_list(quotient.generators.iter().map(|it| format!("{} ({})", it.name, it.heap)), output)?;
    write_heading(msg!("quotient-relations"), output)?;
    write_list(quotient.relations.iter().map(|sides| sides.join(" = ")), output)?;
    write_heading(msg!("quotient-losing"), output)?;
    write_list(quotient.losing.iter().cloned(), output)?;
    write_heading(msg!("quotient-elements"), output)?;
    write_elements(quotient, output)?;
    write_heading(msg!("quotient-growth"), output)?;
    write_list(
        quotient.growth.iter().map(|it| format!("{}: {}/{}", it.heap, it.order, it.p_portion)),
        output,
    )
}

pub fn write_genera(table: &Table, output: &mut Output) -> io::Result<()> {
    let heading =
        [msg!("column-heap"), msg!("column-genus"), msg!("column-kind"), msg!("column-misere")];
    let mut rows = vec![Vec::from(heading.map(|it| output.say(it)))];
    let [tame, wild] = [msg!("genus-tame"), msg!("genus-wild")].map(|it| output.say(it));
    for (heap, genus) in table.genera().into_iter().flatten() {
        let kind = if genus.is_tame() { &tame } else { &wild };
        let outcome = if genus.misere_values()[0] == 0 { "L" } else { "W" };
        rows.push(vec![heap.to_string(), genus.to_string(), kind.clone(), outcome.to_owned()]);
    }
    write_columns(&rows, output)?;
    writeln!(output)?;
    write_paragraph("", &output.say(msg!("genus-legend")), output)
}
