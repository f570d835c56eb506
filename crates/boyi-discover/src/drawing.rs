//! An automaton in the language of Graphviz.

use std::collections::BTreeMap;
use std::fmt::Write;

use boyi_core::{Error, Message, Result, abridged_list, msg};
use boyi_game::Outcome;
use boyi_prover::Machine;

/// Graphviz takes minutes to lay out more.
const MOST_STATES: usize = 500;

/// The digits of a letter, in the order of the numbers.
fn digits(letter: usize, radix: usize, numbers: usize) -> String {
    let digit = |place: u32| (letter / radix.pow(place) % radix).to_string();
    (0..numbers as u32).rev().map(digit).collect()
}

/// A state in which the mover loses has a double border. One from which the mover always wins is left
/// out with its arrows, unless it is the only one. `say` words the title.
pub(crate) fn draw(
    machine: Option<&Machine>,
    names: &[String],
    say: &dyn Fn(Message) -> String,
) -> Result<String> {
    let Some(machine @ Machine { rows, outcomes, base, .. }) = machine else {
        return Err(Error::limit(msg!("automaton-none")).with_hint(msg!("automaton-none-hint")));
    };
    let (numbers, numeration) = (names.len(), machine.numeration_in_words());
    let title =
        say(msg!("automaton-title", names = abridged_list(names, ", "), numeration = numeration));
    if rows.len() > MOST_STATES {
        return Err(Error::limit(msg!(
            "automaton-too-large",
            states = rows.len(),
            most = MOST_STATES
        )));
    }
    let is_sink = |state: usize| {
        state > 0
            && outcomes[state] == Outcome::Win
            && rows[state].iter().all(|&it| it as usize == state)
    };
    let title = title.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    let mut text = format!(
        "digraph automaton {{\n  rankdir=LR;\n  label=\"{title}\";\n  node [shape=circle];\n  start [shape=point];\n  start -> 0;\n"
    );
    for (state, row) in rows.iter().enumerate().filter(|it| !is_sink(it.0)) {
        let style = match outcomes[state] {
            Outcome::Win => "",
            Outcome::Loss => " [shape=doublecircle]",
            Outcome::Draw => " [shape=square]",
        };
        writeln!(text, "  {state}{style};").expect("a string takes any text");
        let mut arrows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
        for (letter, &next) in row.iter().enumerate().filter(|it| !is_sink(*it.1 as usize)) {
            arrows.entry(next).or_default().push(digits(
                letter,
                base.unwrap_or(2) as usize,
                numbers,
            ));
        }
        for (next, letters) in arrows {
            writeln!(text, "  {state} -> {next} [label=\"{}\"];", letters.join(", "))
                .expect("a string takes any text");
        }
    }
    Ok(text + "}\n")
}
