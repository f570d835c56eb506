//! Looks for the simplest description of a game, and proves it if it can.

use boyi_core::{Error, Message, Result, abridged_list, msg};
use boyi_game::Outcome;
use boyi_patterns::{Language, Samples};
use boyi_prover::Machine;
use boyi_sequence::Period;
use boyi_solver::{Entry, Kind, Tabulation};

use crate::code::{self, Sources};
use crate::evidence::Evidence;
use crate::findings::{Finding, Findings, Found, Refuted};
use crate::subject::Subject;
use crate::tables::by_size;
use crate::{drawing, known};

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

/// The table's positions from the smallest, and their entries.
struct Sampled {
    samples: Samples,
    entries: Vec<Entry>,
}

impl Sampled {
    fn new(table: &Tabulation, order: &[u64]) -> Self {
        let signed = |&index: &u64| {
            table.region.position(index).into_iter().map(|number| number as i64).collect()
        };
        let (names, is_list) = (table.names(), table.parameters.list.is_some());
        let samples = Samples { names, is_list, positions: order.iter().map(signed).collect() };
        Self { samples, entries: order.iter().filter_map(|&index| table.at(index)).collect() }
    }

    fn evidence(&self, target: impl Fn(Entry) -> i64) -> Evidence {
        Evidence {
            samples: self.samples.clone(),
            targets: self.entries.iter().copied().map(target).collect(),
        }
    }
}

/// The losing condition, and the formula for the values or the scores.
fn formulas(
    findings: &mut Findings,
    sampled: &Sampled,
    kind: Kind,
    budget: &boyi_core::Budget,
) -> Result<[Found; 2]> {
    let numbers = sampled.evidence(|entry| entry.number);
    let found = if kind == Kind::Outcomes { None } else { numbers.numbers(budget)? };
    let numbered = match kind {
        Kind::Values => findings.settle(
            boyi_prover::Kind::Values,
            found,
            (numbers, &|it| it.numbers(budget)),
        )?,
        _ => found.map(|found| (Finding::conjecture(&found), found.formula)),
    };
    let values = numbered.as_ref().filter(|_| kind == Kind::Values).map(|found| &found.1);
    let losses = sampled.evidence(|entry| (entry.outcome() == Outcome::Loss).into());
    let found = losses.truths(values, budget)?;
    let losing = findings.settle(
        boyi_prover::Kind::Outcomes,
        found,
        (losses, &|it| it.truths(values, budget)),
    )?;
    Ok([losing, numbered])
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
    let (table, budget) = (subject.ample_table()?, subject.budget.clone());
    let mut memory = budget.reserve(
        table.region.size().saturating_mul(140 + 16 * table.region.widest().len() as u64),
    )?;
    let order = by_size(&table, &mut memory)?;
    let (sampled, checked, extent) =
        (Sampled::new(&table, &order), order.len() as u64, extent(&table));

    let period = subject.proved_period()?;
    let mut findings = Findings::new(subject, period)?;
    let [losing, numbered] = formulas(&mut findings, &sampled, table.kind(), &budget)?;
    let (values, score) =
        if table.kind() == Kind::Values { (numbered, None) } else { (None, numbered) };
    let has_draws = sampled.entries.iter().any(|entry| entry.outcome() == Outcome::Draw);
    let machine = findings
        .machine(wanted.dot || has_draws || !losing.as_ref().is_some_and(|it| it.0.is_proved))?;
    let Findings { refuted, scope, .. } = findings;

    let (game, mut code) = (subject.solver.game(subject.game).name(), None);
    if let Some(language) = wanted.code {
        // With draws, whoever does not lose has not yet won.
        let unwon = sampled.evidence(|entry| (entry.outcome() != Outcome::Win).into());
        let with_draws =
            if has_draws && machine.is_none() { unwon.truths(None, &budget)? } else { None };
        let not_winning = if has_draws {
            with_draws.as_ref().map(|it| &it.formula)
        } else {
            losing.as_ref().map(|it| &it.1)
        };
        let proved = scope
            .clone()
            .map_or(msg!("code-proved-by-period"), |scope| msg!("code-proved", scope = scope));
        let status = match !has_draws && losing.iter().chain(&values).all(|found| found.0.is_proved)
        {
            true => proved.clone(),
            false => msg!("code-conjecture", count = checked, extent = extent.as_str()),
        };
        let comments = |status| {
            let filter = subject
                .domain
                .filter
                .iter()
                .map(|filter| msg!("code-where", filter = filter.as_str()));
            [msg!("code-about", game = game.as_str()), status]
                .into_iter()
                .chain(filter)
                .map(say)
                .collect()
        };
        let (values, machine) =
            (values.as_ref().map(|it| &it.1), machine.as_ref().map(|it| (it, proved)));
        code = Some(code::write(
            language,
            Sources { samples: &sampled.samples, not_winning, values, status, machine },
            &comments,
        )?);
    }
    let draw = || {
        let machine = machine.as_ref().ok_or_else(|| {
            Error::limit(msg!("automaton-none")).with_hint(msg!("automaton-none-hint"))
        })?;
        let names = &sampled.samples.names;
        let title = msg!(
            "automaton-title",
            names = abridged_list(names, ", "),
            numeration = machine.numeration_in_words()
        );
        drawing::draw(machine, names.len(), &say(title))
    };
    let dot = wanted.dot.then(draw).transpose()?;
    // Where the pattern of the table is known to break, a game with the same table is no likely match.
    let is_broken = losing.is_none() && machine.is_none() && !refuted.is_empty();
    let known_as =
        known::find(subject, &table, &order)?.filter(|(_, is_proved)| *is_proved || !is_broken);
    let known_as = known_as.map(|(text, is_proved)| Finding {
        text,
        is_proved,
        proved_where: None,
        fitted: None,
    });
    let [lose_if, grundy, score] = [losing, values, score].map(|found| found.map(|it| it.0));
    let opening = opening(subject, &table)?;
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
