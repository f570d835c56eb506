//! Holds a user's own program against the rule: on small positions first, and then on random ones.

use boyi_core::{Result, abridged, msg};
use boyi_game::Outcome;
use boyi_patterns::{Cases, Meaning};
use boyi_script::{Atom, Formula, Script};
use boyi_solver::{Entry, Kind, Tabulation};
use dashu_int::IBig;
use fastrand::Rng;

use crate::check::{Checked, Counterexample, check_kind};
use crate::domain::setting;
use crate::far::smaller;
use crate::growth::{Appetite, DEFAULT_WORK};
use crate::subject::Subject;
use crate::tables::by_size;

/// How many positions are tried by default, if each takes a run of its own.
const DEFAULT_RUNS: u64 = 1000;
const LARGEST_BATCH: usize = 256;
/// The search for a smaller input that fails too takes at most this many runs, of which few may hang.
const MOST_SHRINKING: u32 = 600;
const HANG_COST: u32 = 200;

/// How one run of a program has ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Ran {
    /// What it has printed.
    pub output: String,
    /// The end of what it has written to standard error.
    pub errors: String,
    /// Why it did not end well, if it did not.
    pub failure: Option<Failure>,
}

/// A way to fail.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// It gives another answer.
    Wrong,
    /// It prints something that is no answer, or more than the answer.
    Stray,
    /// It prints too little.
    Silent,
    /// It ends with this status or signal.
    Crash(String),
    /// It does not end.
    Hang,
}

/// Runs a program on an input.
pub type Runner<'a> = &'a mut dyn FnMut(&str) -> Result<Ran>;

/// How a program is spoken to.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    /// Python that gives the input of one position.
    pub input: Option<String>,
    /// How many positions one run takes.
    pub cases: Cases,
    /// The numbers that it prints, in place of verdicts.
    pub expects: Option<Meaning>,
    /// The verdicts for a win, a loss and a draw.
    pub words: [String; 3],
    /// The most positions to try.
    pub count: Option<u64>,
}

/// A run that has failed.
#[derive(Clone, Debug, PartialEq)]
pub struct Failed {
    /// How.
    pub failure: Failure,
    /// Its standard input.
    pub input: String,
    /// What it should have printed.
    pub expected: String,
    /// What it did.
    pub ran: Ran,
    /// How many positions came before the one that failed. It fails only after them.
    pub earlier: usize,
}

type Case = (Vec<u64>, Entry);

struct Examiner<'a> {
    subject: &'a mut Subject,
    trial: &'a Trial,
    input: Option<Formula>,
    run: Runner<'a>,
}

/// A value as a program reads it: a string as it is, and the items of a tuple between spaces.
fn flattened(script: &Script, atom: Atom) -> String {
    match (script.as_str(atom), script.as_sequence(atom)) {
        (Some(text), _) => text.to_owned(),
        (_, Some(items)) => {
            let text = Vec::from_iter(items.iter().map(|&it| flattened(script, it))).join(" ");
            text.replace(" \n", "\n").replace("\n ", "\n")
        }
        _ => script.repr(atom),
    }
}

impl Examiner<'_> {
    fn input_of(&mut self, position: &[u64]) -> Result<String> {
        let values = match self.input {
            Some(formula) => vec![self.subject.evaluate(formula, position)?],
            None => self.subject.values(position)?,
        };
        let script = self.subject.script();
        let text = Vec::from_iter(values.iter().map(|&it| flattened(&script, it))).join(" ");
        Ok(if text.ends_with('\n') { text } else { text + "\n" })
    }

    fn answer(&self, entry: Entry) -> String {
        match (self.trial.expects, entry.outcome()) {
            (Some(_), _) => entry.number.to_string(),
            (None, Outcome::Win) => self.trial.words[0].clone(),
            (None, Outcome::Loss) => self.trial.words[1].clone(),
            (None, Outcome::Draw) => self.trial.words[2].clone(),
        }
    }

    /// What the last line of an output claims: a number, or 0, 1 and 2 for a win, a loss and a draw.
    fn claim(&self, output: &str) -> Option<IBig> {
        let line = output.trim().lines().last()?.trim();
        match self.trial.expects {
            Some(_) => line.parse().ok(),
            None => self
                .trial
                .words
                .iter()
                .position(|it| it.split_whitespace().eq(line.split_whitespace()))
                .map(IBig::from),
        }
    }

    fn examine(&mut self, cases: &[Case]) -> Result<Option<Failed>> {
        let mut input = if self.trial.cases == Cases::Counted {
            format!("{}\n", cases.len())
        } else {
            String::new()
        };
        let mut expected = String::new();
        for (position, entry) in cases {
            input += &self.input_of(position)?;
            expected += &(self.answer(*entry) + "\n");
        }
        let ran = (self.run)(&input)?;
        let lines = ran.output.lines().filter(|line| !line.trim().is_empty()).count();
        let failure = match &ran.failure {
            Some(failure) => failure.clone(),
            None if ran.output.split_whitespace().eq(expected.split_whitespace()) => {
                return Ok(None);
            }
            None if lines < cases.len() => Failure::Silent,
            None if lines == cases.len() && self.claim(&ran.output).is_some() => Failure::Wrong,
            None => Failure::Stray,
        };
        Ok(Some(Failed { failure, input, expected, ran, earlier: cases.len() - 1 }))
    }

    /// The first case of a batch that fails: alone if one does, and otherwise after as few others as can be found.
    fn first_failure(&mut self, cases: &[Case], whole: Failed) -> Result<(Case, Failed)> {
        let (mut passing, mut failing, mut failed) = (0, cases.len(), whole);
        while failing - passing > 1 {
            let middle = passing.midpoint(failing);
            match self.examine(&cases[..middle])? {
                Some(shorter) => (failing, failed) = (middle, shorter),
                None => passing = middle,
            }
        }
        for first in (0..failing).rev().take(2).filter(|&first| first > 0) {
            if let Some(shorter) = self.examine(&cases[first..failing])? {
                failed = shorter;
                break;
            }
        }
        Ok((cases[failing - 1].clone(), failed))
    }

    /// A smaller case that fails alone: the least of the table's that are `untried`, if they are few, and else one by steps.
    fn shrunk(
        &mut self,
        (mut case, mut failed): (Case, Failed),
        untried: &[Case],
        kind: Kind,
    ) -> Result<(Case, Failed)> {
        let cost = if failed.failure == Failure::Hang { HANG_COST } else { 1 };
        let mut runs = 0;
        'smaller: while runs < MOST_SHRINKING && self.subject.listed.is_none() {
            for position in smaller(self.subject, &case.0) {
                let is_wanted = self.subject.has(&position) && runs < MOST_SHRINKING;
                let entry = if is_wanted {
                    self.subject.within(DEFAULT_WORK / 10, |it| it.entry_at(&position))?
                } else {
                    None
                };
                let Some(entry) = entry.filter(|it| kind == Kind::Outcomes || it.kind == kind)
                else {
                    continue;
                };
                runs += 1;
                if let Some(also) = self.examine(&[(position.clone(), entry)])? {
                    (case, failed, runs) = ((position, entry), also, runs + cost);
                    continue 'smaller;
                }
            }
            break;
        }
        let size = self.subject.parameters.size(&case.0);
        let below =
            untried.iter().take_while(|it| self.subject.parameters.size(&it.0) < size).count();
        for smaller in untried[..below].iter().take(MOST_SHRINKING as usize) {
            if let Some(also) = self.examine(std::slice::from_ref(smaller))? {
                return Ok((smaller.clone(), also));
            }
        }
        Ok((case, failed))
    }

    fn batches(&mut self, cases: &[Case], tried: &mut u64) -> Result<Option<(Case, Failed)>> {
        let (mut rest, mut size) = (cases, 1);
        while let Some(batch) = rest.split_off(..size.min(rest.len())).filter(|it| !it.is_empty()) {
            self.subject.budget.report(*tried, None)?;
            *tried += batch.len() as u64;
            if let Some(failed) = self.examine(batch)? {
                return self.first_failure(batch, failed).map(Some);
            }
            size = if self.trial.cases == Cases::One { 1 } else { (2 * size).min(LARGEST_BATCH) };
        }
        Ok(None)
    }

    /// The cases after the small ones: some of the table's, and some from beyond it where the domain goes on.
    fn random_cases(
        &mut self,
        table: &Tabulation,
        untried: &[Case],
        count: usize,
    ) -> Result<Vec<Case>> {
        let Subject { domain, parameters, .. } = &*self.subject;
        let (domain, parameters) = (domain.clone(), parameters.clone());
        let is_whole = domain.is_bounded(&parameters) && self.subject.notes.is_empty();
        let mut beyond = if is_whole { Vec::new() } else { self.subject.outskirts(table)? };
        // The program need not take more than the problem promises.
        let longest = domain
            .lengths
            .as_ref()
            .map_or(usize::MAX, |it| it.end().saturating_add(parameters.names.len()));
        beyond.retain(|(position, _)| {
            let mut named = position.iter().zip(parameters.name_of_each());
            position.len() <= longest
                && named.all(|(&number, name)| domain.end(name).is_none_or(|end| number <= end))
        });
        let (mut rng, mut cases) = (Rng::with_seed(3), untried.to_vec());
        rng.shuffle(&mut beyond);
        rng.shuffle(&mut cases);
        cases.truncate(count - beyond.len().min(count / 2));
        cases.extend(beyond.into_iter().take(count - cases.len()));
        cases.sort_by_key(|case| parameters.size(&case.0));
        Ok(cases)
    }
}

/// The verdict, and the run that shows it if the program has failed.
pub fn stress(
    subject: &mut Subject,
    trial: &Trial,
    run: Runner,
) -> Result<(Checked, Option<Failed>)> {
    let input =
        trial.input.as_ref().map(|text| subject.formula("input", text, false)).transpose()?;
    subject.only_winners = trial.expects.is_none();
    let table = subject.ample_table(Appetite::STRESS)?;
    let (kind, name) = match trial.expects {
        Some(Meaning::Grundy) => (Kind::Values, "grundy"),
        Some(Meaning::Score) => (Kind::Scores, "score"),
        None => (Kind::Outcomes, "winner"),
    };
    check_kind(&setting("expect", name), kind, table.kind())?;
    let order = by_size(&table, &mut subject.budget.empty_reservation())?;
    let all = Vec::from_iter(
        order.iter().filter_map(|&index| Some((table.region.position(index), table.at(index)?))),
    );
    let count =
        trial.count.unwrap_or(if trial.cases == Cases::One { DEFAULT_RUNS } else { u64::MAX });
    let count = usize::try_from(count).unwrap_or(usize::MAX);
    let (small, untried) = all.split_at(count.div_ceil(2).min(all.len()));
    let (mut examiner, mut tried) = (Examiner { subject, trial, input, run }, 0);
    let (mut found, mut extent) =
        (examiner.batches(small, &mut tried)?, examiner.subject.extent(&table));
    if found.is_none() {
        let cases = examiner.random_cases(&table, untried, count - small.len())?;
        if let Some((last, _)) = cases.last().filter(|it| table.region.index(&it.0).is_none()) {
            extent += &format!(" … ({})", abridged(&examiner.subject.shown(last)));
        }
        found = match examiner.batches(&cases, &mut tried)? {
            Some(found) if found.1.earlier == 0 => Some(examiner.shrunk(found, untried, kind)?),
            found => found,
        };
    }
    let Some(((position, actual), failed)) = found else {
        return Ok((Checked::new(subject, None, tried, extent), None));
    };
    let claimed = examiner.claim(&failed.ran.output).filter(|_| failed.failure == Failure::Wrong);
    if failed.failure == Failure::Stray
        && kind == Kind::Outcomes
        && failed.ran.output.trim().lines().count() == 1
    {
        subject.notes.push(msg!("stress-say-hint"));
    }
    let counterexample = Counterexample::new(subject, position, (kind, claimed), actual)?;
    Ok((Checked::new(subject, Some(counterexample), tried, extent), Some(failed)))
}
