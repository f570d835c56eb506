//! Looks for the simplest description of a game, and proves it if it can.

use boyi_core::{Budget, Message, Result, abridged, msg};
use boyi_prover::Machine;
use boyi_sequence::Period;
use boyi_solver::{Kind, Tabulation};

use crate::code::{Code, Origin};
use crate::domain::extent;
use crate::evidence::{Evidence, Target};
use crate::findings::{Finding, Found, Refuted};
use crate::growth::Appetite;
use crate::opening::opening;
use crate::outskirts::Beyond;
use crate::sampled::{self, Sampler};
use crate::search::{Aim, FEWEST_CONVINCING, Sampled, Sought, seek};
use crate::subject::Subject;
use crate::values::Values;
use crate::{drawing, known};

/// What is wanted beside the findings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wanted {
    /// Python over the parameters, which formulas may use.
    pub features: Vec<String>,
    /// A source file.
    pub code: Option<Code>,
    /// The automaton, for Graphviz.
    pub dot: bool,
}

/// All that was found.
pub struct Discovery {
    /// When the mover loses.
    pub lose_if: Option<Finding>,
    /// When neither player wins, in a game that has such positions.
    pub draw_if: Option<Finding>,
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
    /// The number of positions in the table.
    pub checked: u64,
    /// How many of them are drawn or tied.
    pub draws: u64,
    /// The range of each parameter, as text.
    pub extent: String,
    /// What the conjectures have held on besides.
    pub beyond: Beyond,
    /// How the request was read, and what might do better.
    pub notes: Vec<Message>,
    /// The beginning of the table.
    pub opening: Tabulation,
    /// The source file, if one was asked for.
    pub code: Option<String>,
    /// The drawing, if one was asked for.
    pub dot: Option<String>,
}

type Say<'a> = &'a dyn Fn(Message) -> String;

impl Subject {
    /// Which positions a table has, as text.
    pub(crate) fn extent(&self, table: &Tabulation) -> String {
        self.domain
            .positions
            .as_deref()
            .map_or_else(|| extent(&self.parameters, &table.region), abridged)
    }
}

fn report(
    sought: Sought,
    origin: &Origin,
    wanted: &Wanted,
    budget: &Budget,
    say: Say,
) -> Result<Discovery> {
    let code = wanted.code.as_ref().map(|code| code.write(origin, &sought, say)).transpose()?;
    let Sought {
        losing,
        drawn,
        numbers,
        known,
        machine,
        refuted,
        scope,
        checked,
        draws,
        beyond,
        notes,
        ..
    } = sought;
    let dot = wanted
        .dot
        .then(|| drawing::draw(machine.as_ref(), &origin.table.names(), say))
        .transpose()?;
    // Where the pattern of the table is known to break, a game with the same table is no likely match.
    let is_broken = losing.is_none() && machine.is_none() && !refuted.is_empty();
    let known_as = known.filter(|known| known.is_proved || !is_broken).map(|known| {
        let is_weak = !known.is_proved && checked < FEWEST_CONVINCING;
        Finding {
            text: known.text,
            is_proved: known.is_proved,
            proved_where: None,
            fitted: None,
            is_weak,
        }
    });
    let [lose_if, draw_if, numbers] = [losing, drawn, numbers].map(|found| found.map(|it| it.0));
    let (score, grundy) =
        if origin.table.kind() == Kind::Scores { (numbers, None) } else { (None, numbers) };
    let (extent, opening, period) = (origin.extent.clone(), opening(origin.table, budget)?, None);
    Ok(Discovery {
        lose_if,
        draw_if,
        grundy,
        score,
        known_as,
        machine,
        refuted,
        scope,
        period,
        checked,
        draws,
        extent,
        beyond,
        notes,
        opening,
        code,
        dot,
    })
}

/// `say` words the comments of the code and the title of the drawing.
pub fn discover(subject: &mut Subject, wanted: &Wanted, say: Say) -> Result<Discovery> {
    let (sampler, mut early) = (Sampler::new(subject, &wanted.features)?, None);
    let aim = |only_proved| Aim { only_proved, needs_machine: wanted.dot };
    if let Some(code) = &wanted.code {
        code.check(subject, &sampler)?;
    }
    let table = match wanted.code.as_ref().is_some_and(|code| code.lookup) {
        true => subject.table()?,
        false => subject.ample_table_unless(Appetite::DISCOVER, |subject, table| {
            early = seek(subject, table, &sampler, aim(true))?;
            Ok(early.is_some())
        })?,
    };
    let mut sought = match early {
        Some(sought) => sought,
        None => seek(subject, &table, &sampler, aim(false))?
            .expect("it gives up only if it is asked to"),
    };
    sought.notes.splice(..0, subject.notes.drain(..));
    let lacks_values = table.kind() == Kind::Outcomes && sought.has_draws;
    if (lacks_values || sought.formulas().next().is_none()) && subject.stumbles_on_zero() {
        sought.notes.push(msg!("discover-from-one"));
    }
    let origin = Origin::of_subject(subject, &table, &sampler)?;
    let found = report(sought, &origin, wanted, &subject.budget, say)?;
    Ok(Discovery { period: subject.proved_period()?, ..found })
}

/// The same for a table that the user has printed, beyond which nothing is known.
pub fn discover_values(
    values: Values,
    wanted: &Wanted,
    budget: &Budget,
    say: Say,
) -> Result<Discovery> {
    let Values { name, table, rows, notes } = values;
    let parameters = sampled::of_table(&rows.parameters);
    let sample =
        |position: &[u64]| Ok(sampled::numbers(&rows.parameters, rows.numbers(&table, position)));
    let sampled = Sampled::new(&table, &parameters, sample, budget)?;
    let formula = |target, numbers| -> Result<Found> {
        let evidence = Evidence::new(&sampled.samples, &sampled.entries, target).ok();
        let found = evidence.map(|it| it.search(numbers, budget)).transpose()?.flatten();
        Ok(found.map(|found| (Finding::conjecture(&found), found.formula)))
    };
    let (kind, draws, checked) =
        (Target::numbers_of(table.kind()), sampled.draws(), sampled.order.len() as u64);
    let numbers = kind.map(|kind| formula(kind, None)).transpose()?.flatten();
    let hint = kind.zip(numbers.as_ref().map(|it| &it.1));
    let (losing, drawn) = (
        formula(Target::Lost, hint)?,
        if draws > 0 { formula(Target::Drawn, hint)? } else { None },
    );
    let (known, has_draws) = (known::find(None, &table, &sampled.order, budget)?, draws > 0);
    let mut sought = Sought {
        losing,
        drawn,
        numbers: numbers.clone(),
        known,
        checked,
        draws,
        has_draws,
        notes,
        ..Sought::default()
    };
    sought.weigh(checked);
    let origin = Origin::of_values(name, &table, parameters, extent(&rows.parameters, &rows.hull));
    report(sought, &origin, wanted, budget, say)
}
