//! Looks for the simplest description of a game, and proves it if it can.

use boyi_core::{Error, Message, Result, msg};
use boyi_patterns::Language;
use boyi_prover::Machine;
use boyi_sequence::Period;
use boyi_solver::Tabulation;

use crate::findings::{Finding, Refuted};
use crate::search::{Sought, seek};
use crate::subject::Subject;
use crate::{code, drawing, known};

/// What is wanted beside the findings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// A source file in this language.
    pub code: Option<Language>,
    /// The automaton, for Graphviz.
    pub dot: bool,
}

/// All that was found.
pub struct Discovery {
    /// When the mover loses.
    pub lose_if: Option<Finding>,
    /// The Grundy value.
    pub grundy: Option<Finding>,
    /// The mover's best lead.
    pub score: Option<Finding>,
    /// A game of the catalogue with the same table.
    pub known_as: Option<Finding>,
    /// A proved automaton for who wins.
    pub machine: Option<Machine>,
    /// The formulas that hold on the table only.
    pub refuted: Vec<Refuted>,
    /// The positions that a proof by automata covers, if the game can have one.
    pub scope: Option<Message>,
    /// The proved period, if the game has one.
    pub period: Option<Period>,
    /// The number of positions.
    pub checked: u64,
    /// The range of each parameter, as text.
    pub extent: String,
    /// The beginning of the table.
    pub opening: Tabulation,
    /// The source file, if one was asked for.
    pub code: Option<String>,
    /// The drawing, if one was asked for.
    pub dot: Option<String>,
}

fn extent(table: &Tabulation) -> String {
    let ranges = table.names().into_iter().zip(table.region.widest());
    let mut pieces: Vec<String> =
        ranges.map(|(name, range)| format!("{name}={}..{}", range.start(), range.end())).collect();
    pieces.extend(
        table
            .parameters
            .list
            .iter()
            .map(|(name, lengths)| format!("len({name})={}..{}", lengths.start(), lengths.end())),
    );
    pieces.join(", ")
}

/// The beginning of a table, of a size that fits a screen.
fn opening(subject: &mut Subject, table: &Tabulation) -> Result<Tabulation> {
    let span = match table.region.widest().len() {
        0 | 1 => 99,
        2 => 15,
        3 => 4,
        4 => 2,
        _ => 1,
    };
    let mut region = table.region.clone();
    for range in region.boxes.iter_mut().flatten() {
        *range = *range.start()..=*range.end().min(&(range.start() + span));
    }
    let mut small = Tabulation::empty(table.parameters.clone(), region.clone(), &subject.budget)?;
    region.try_for_each(|index, position| {
        if let Some(entry) = table.get(position) {
            small.set(index, entry);
        }
        Ok(())
    })?;
    Ok(small)
}

/// `say` words the comments of the code and the title of the drawing.
pub fn discover(
    subject: &mut Subject,
    wanted: Wanted,
    say: &dyn Fn(Message) -> String,
) -> Result<Discovery> {
    if subject.parameters.list.is_some() && !subject.parameters.names.is_empty() {
        return Err(
            Error::input(msg!("discover-mixed-list")).with_hint(msg!("discover-mixed-list-hint"))
        );
    }
    let mut early = None;
    let table = subject.ample_table_unless(|subject, table| {
        early = seek(subject, table, true, wanted.dot)?;
        Ok(early.is_some())
    })?;
    let sought = match early {
        Some(sought) => sought,
        None => {
            seek(subject, &table, false, wanted.dot)?.expect("it gives up only if it is asked to")
        }
    };
    let (checked, extent) = (sought.sampled.order.len() as u64, extent(&table));
    let evidence = msg!("code-conjecture", count = checked, extent = extent.as_str());
    let code = wanted
        .code
        .map(|language| code::write(subject, &sought, (language, evidence), say))
        .transpose()?;
    let Sought { sampled, losing, values, score, machine, refuted, scope } = sought;
    let dot = wanted
        .dot
        .then(|| drawing::draw(machine.as_ref(), &sampled.samples.names, say))
        .transpose()?;

    // Where the pattern of the table is known to break, a game with the same table is no likely match.
    let is_broken = losing.is_none() && machine.is_none() && !refuted.is_empty();
    let known_as = known::find(subject, &table, &sampled.order)?
        .filter(|(_, is_proved)| *is_proved || !is_broken);
    let known_as = known_as.map(|(text, is_proved)| Finding {
        text,
        is_proved,
        proved_where: None,
        fitted: None,
    });
    let [lose_if, grundy, score] = [losing, values, score].map(|found| found.map(|it| it.0));
    let (period, opening) = (subject.proved_period()?, opening(subject, &table)?);
    Ok(Discovery {
        lose_if,
        grundy,
        score,
        known_as,
        machine,
        refuted,
        scope,
        period,
        checked,
        extent,
        opening,
        code,
        dot,
    })
}
