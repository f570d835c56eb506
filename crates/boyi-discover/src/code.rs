//! Writes what has been found as a source file.

use boyi_core::{Error, Message, Result, abridged, msg};
use boyi_game::Outcome;
use boyi_patterns::{
    Answers, Arguments, Language, Lookup, Main, Meaning, OwnCode, Parameters, SourceFile,
};
use boyi_prover::Machine;
use boyi_solver::{Kind, Tabulation};

use crate::binding::Call;
use crate::domain::setting;
use crate::findings::Found;
use crate::reading::{self, Program};
use crate::sampled::Sampler;
use crate::search::Sought;
use crate::subject::Subject;

/// The most entries of a lookup table.
const MOST_ENTRIES: u64 = 1 << 21;

/// A source file that is asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Code {
    /// Its language.
    pub language: Language,
    /// Whether it holds the whole table, in place of a formula.
    pub lookup: bool,
    /// Its `main`, if it has one.
    pub program: Option<Program>,
}

/// What a file is about.
pub(crate) struct Origin<'a> {
    pub table: &'a Tabulation,
    pub extent: String,
    about: Vec<Message>,
    parameters: Parameters,
    arguments: Arguments,
}

impl Subject {
    fn arguments(&mut self, sampler: &Sampler) -> Result<Arguments> {
        let (names, rest) = self.formals();
        let mut arguments = Arguments {
            list_at: self.parameters.list_at(),
            is_starred: rest.is_some(),
            ..Arguments::default()
        };
        if matches!(self.call, Some(Call::Once { .. })) {
            let signature = self.script().signature().clone();
            let default = |name: &String| {
                signature.parameters.iter().find(|it| it.name == *name)?.default?.small()
            };
            arguments.defaults = sampler.parameters.names.iter().map(default).collect();
        }
        if !sampler.is_plain() {
            let mut all = names;
            let at = if self.listed.is_some() { all.len() } else { arguments.list_at };
            let mut passed = all.clone();
            if let Some(rest) = rest {
                for name in &mut passed[at..] {
                    *name = format!("{name}={name}");
                }
                all.insert(at, format!("*{rest}"));
                passed.insert(at, format!("*{rest}"));
            }
            let mut settings = Vec::new();
            for name in self.settings.clone() {
                let mut script = self.script();
                let formula = script.formula(&setting("set", &name), &[], None, false)?;
                let value = script.evaluate(formula, &[])?;
                settings.push((name, script.repr(value)));
            }
            let parameters = [all.join(", "), passed.join(", ")];
            arguments.own = Some(OwnCode { source: self.source.clone(), settings, parameters });
        }
        Ok(arguments)
    }
}

impl<'a> Origin<'a> {
    pub fn of_subject(
        subject: &mut Subject,
        table: &'a Tabulation,
        sampler: &Sampler,
    ) -> Result<Self> {
        let mut about = vec![msg!("code-about", game = subject.solver.game(subject.game).name())];
        about.extend(
            subject.domain.filter.iter().map(|filter| msg!("code-where", filter = filter.as_str())),
        );
        let (extent, parameters) = (subject.extent(table), sampler.for_code(subject));
        Ok(Self { table, extent, about, parameters, arguments: subject.arguments(sampler)? })
    }

    pub fn of_values(
        name: String,
        table: &'a Tabulation,
        parameters: Parameters,
        extent: String,
    ) -> Self {
        let is_starred = parameters.list.as_ref().is_some_and(|list| list.letters.is_empty());
        let arguments =
            Arguments { list_at: parameters.names.len(), is_starred, ..Arguments::default() };
        Self {
            table,
            extent,
            about: vec![msg!("code-about-values", file = name)],
            parameters,
            arguments,
        }
    }

    fn lookup(&self) -> Result<Lookup> {
        let table = self.table;
        let ranges = table
            .ranges()
            .ok_or_else(|| setting("lookup", "").error(msg!("lookup-needs-numbers")))?;
        let entry = |index| match table.at(index) {
            Some(entry) if entry.kind == Kind::Outcomes => [0, 2, 1][(entry.number + 1) as usize],
            entry => entry.map_or(0, |entry| entry.number),
        };
        let entries = (0..table.region.size()).map(entry).collect();
        Ok(Lookup { ranges: ranges.to_vec(), entries, meaning: meaning(table.kind()) })
    }
}

fn meaning(kind: Kind) -> Option<Meaning> {
    match kind {
        Kind::Values => Some(Meaning::Grundy),
        Kind::Scores => Some(Meaning::Score),
        Kind::Outcomes => None,
    }
}

fn formula(found: &Found) -> Option<&boyi_patterns::Formula> {
    found.as_ref().map(|it| &it.1)
}

impl Program {
    fn main(&self, origin: &Origin) -> Result<Main> {
        let (input, heaps_from) =
            reading::input(self, &origin.parameters, origin.arguments.list_at)?;
        Ok(Main {
            cases: self.cases,
            input,
            heaps_from,
            prints: self.prints,
            words: self.words.clone(),
        })
    }
}

impl Code {
    /// Refuses, before any search, what no finding could be written for.
    pub(crate) fn check(&self, subject: &mut Subject, sampler: &Sampler) -> Result<()> {
        if let Some(program) = &self.program {
            if !sampler.is_plain() {
                return Err(setting("main", "").error(msg!("main-with-features")));
            }
            reading::input(program, &sampler.parameters, subject.parameters.list_at())?;
        }
        if !self.lookup {
            return Ok(());
        }
        if !sampler.is_plain() || subject.parameters.list.is_some() {
            return Err(setting("lookup", "").error(msg!("lookup-needs-numbers")));
        }
        if subject.domain.is_bounded(&subject.parameters)
            && subject.domain.whole(&subject.parameters)?.size() > MOST_ENTRIES
        {
            return Err(Error::limit(msg!("lookup-too-large", most = MOST_ENTRIES)));
        }
        Ok(())
    }

    /// What the functions compute from, what that rests on, and which numbers it gives.
    fn answers<'a>(
        &self,
        origin: &Origin,
        sought: &'a Sought,
    ) -> Result<(Answers<'a>, Message, Option<Meaning>)> {
        let (count, extent, kind) =
            (sought.checked, origin.extent.as_str(), meaning(origin.table.kind()));
        if self.lookup {
            return Ok((
                Answers::Lookup(origin.lookup()?),
                msg!("code-lookup", extent = extent),
                kind,
            ));
        }
        let proved = sought
            .scope
            .clone()
            .map_or(msg!("code-proved-by-period"), |scope| msg!("code-proved", scope = scope));
        let (lost, drawn, numbers) =
            (formula(&sought.losing), formula(&sought.drawn), kind.zip(formula(&sought.numbers)));
        let has_draws = sought.has_draws
            || sought.machine.as_ref().is_some_and(|it| it.outcomes.contains(&Outcome::Draw));
        // With draws, whoever does not lose has not yet won.
        let tells_winner = lost.is_some()
            && (!has_draws
                || drawn.is_some() && (sought.machine.is_none() || self.program.is_some()));
        if numbers.is_some() || tells_winner {
            let findings = || {
                [&sought.losing, &sought.drawn, &sought.numbers]
                    .into_iter()
                    .flatten()
                    .map(|it| &it.0)
            };
            let status = match sought.beyond.searched {
                _ if findings().all(|it| it.is_proved) => proved,
                _ if findings().any(|it| it.is_weak) => {
                    msg!("code-guess", count = count, extent = extent)
                }
                0 => msg!("code-conjecture", count = count, extent = extent),
                more => msg!("code-conjecture-beyond", count = count, extent = extent, more = more),
            };
            return Ok((
                Answers::Formulas { lost, drawn, numbers },
                status,
                numbers.map(|it| it.0),
            ));
        }
        match &sought.machine {
            Some(Machine { base, rows, outcomes, .. })
                if !(has_draws && self.program.is_some()) && origin.arguments.own.is_none() =>
            {
                let wins = outcomes.iter().map(|&it| it == Outcome::Win).collect();
                Ok((
                    Answers::Machine(boyi_patterns::Machine { base: *base, rows, wins }),
                    proved,
                    None,
                ))
            }
            _ if lost.is_some() => Err(Error::limit(msg!("emit-draws-unknown"))
                .with_hint(msg!("discover-nothing-to-emit-hint"))),
            _ => Err(Error::limit(msg!("discover-nothing-to-emit"))
                .with_hint(msg!("discover-nothing-to-emit-hint"))),
        }
    }

    pub(crate) fn write(
        &self,
        origin: &Origin,
        sought: &Sought,
        say: &dyn Fn(Message) -> String,
    ) -> Result<String> {
        let (answers, status, numbers) = self.answers(origin, sought)?;
        let letters = origin.parameters.list.iter().flat_map(|list| &list.letters);
        if let Some(letter) =
            letters.copied().find(|it| !it.is_ascii()).filter(|_| self.language == Language::Cpp)
        {
            return Err(Error::limit(msg!(
                "emit-not-ascii",
                letter = abridged(&letter.to_string())
            )));
        }
        let needed = self
            .program
            .as_ref()
            .and_then(|it| if it.heaps { Some(Meaning::Grundy) } else { it.prints });
        if needed.is_some() && needed != numbers
            || self.program.as_ref().is_some_and(|it| it.heaps && it.prints == Some(Meaning::Score))
        {
            let cause = if needed == Some(Meaning::Grundy) && numbers != needed {
                msg!("main-no-grundy")
            } else {
                msg!("main-no-score")
            };
            return Err(Error::limit(cause).with_hint(msg!("discover-nothing-to-emit-hint")));
        }
        let main = self.program.as_ref().map(|program| program.main(origin)).transpose()?;
        let mut comments = origin.about.clone();
        comments.insert(1, status);
        let (language, parameters, arguments) =
            (self.language, &origin.parameters, origin.arguments.clone());
        Ok(SourceFile {
            language,
            parameters,
            arguments,
            answers,
            main,
            comments: comments.into_iter().map(say).collect(),
        }
        .write())
    }
}
