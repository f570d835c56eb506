//! Cuts a scope that is beyond the method into cases that may not be: each length of a list, or each
//! value of the arguments that no move changes.

use boyi_automata::{Builder, Decider, Effort};
use boyi_core::{Result, abridged};
use boyi_logic::{Formula, Numeration, Term, Var};
use boyi_script::Atom;
use dashu_int::IBig;

use crate::problem::{Problem, Start};
use crate::translation::admitted;

/// Lists are tried up to this length, or to the second where the filter admits no longer ones.
const USUAL_LENGTH: usize = 5;
const LONGEST: usize = 12;
/// One, two or three settings are tried up to these values.
const USUAL_VALUES: [u64; 3] = [20, 8, 4];
/// If the filter leaves at most this many cases, all are tried.
const MOST_CASES: u64 = 1000;

/// Cases whose proof covers a part of the scope that can be named.
pub(crate) struct Stage {
    pub cases: Vec<Problem>,
    /// What this stage and those before it cover, as Python.
    pub covered: String,
}

pub(crate) struct Stages {
    pub stages: Vec<Stage>,
    /// Whether all of them together cover the scope.
    pub is_whole: bool,
}

/// Variables for the named arguments of a problem, and where the filter may admit them.
fn filtered(problem: &Problem, has_more: bool) -> Result<(Vec<Var>, Formula)> {
    let variables: Vec<Var> = problem.arguments.iter().map(|_| Var::fresh()).collect();
    let (mut named, mut tests) = (Vec::new(), Vec::new());
    for (argument, &variable) in problem.arguments.iter().zip(&variables).filter(|it| it.0.is_named)
    {
        named.push(Term::from(variable));
        if let Start::From(least) = argument.start {
            tests.push(Term::from(variable).at_least(IBig::from(least)));
        }
    }
    let [_, possibly] = admitted(problem, &named, has_more)?;
    Ok((variables, Formula::all(tests).and(&possibly)))
}

fn builder_for(formula: &Formula, effort: &Effort) -> Builder {
    let numeration =
        formula.traits().needs.members().first().copied().unwrap_or(Numeration::BINARY);
    Builder { numeration, effort: effort.clone() }
}

/// The length beyond which the filter admits no list, if there is one in reach.
fn longest_admitted(problem: &Problem, shortest: usize, effort: &Effort) -> Result<Option<usize>> {
    for length in (shortest..=LONGEST).filter(|_| problem.filter.is_some()) {
        let (variables, is_longer) = filtered(&problem.of_length(length), true)?;
        let is_longer = Formula::exists(&variables, is_longer);
        if Decider::new(builder_for(&is_longer, effort)).set(&is_longer)?.is_empty() {
            return Ok(Some(length));
        }
    }
    Ok(None)
}

fn by_lengths(problem: &Problem, (name, shortest): (&str, usize), effort: &Effort) -> Stages {
    let longest = longest_admitted(problem, shortest, effort).unwrap_or(None);
    let stage = |length: usize| Stage {
        cases: vec![problem.of_length(length)],
        covered: format!("len({}) <= {length}", abridged(name)),
    };
    let last = longest.unwrap_or(USUAL_LENGTH.max(shortest)).min(LONGEST);
    Stages { stages: (shortest..=last).map(stage).collect(), is_whole: longest.is_some() }
}

/// The largest value that the filter admits for each setting, if it bounds them all.
fn largest_admitted(
    problem: &Problem,
    settings: &[usize],
    effort: &Effort,
) -> Result<Option<Vec<u64>>> {
    let (variables, is_admitted) = filtered(problem, false)?;
    let builder = builder_for(&is_admitted, effort);
    let (set, mut all) = (Decider::new(builder.clone()).set(&is_admitted)?, Vec::new());
    for &setting in settings {
        let largest =
            builder.bound(&set, variables[setting])?.and_then(|it| u32::try_from(it).ok());
        let Some(largest) = largest else { return Ok(None) };
        all.push(largest.into());
    }
    Ok(Some(all))
}

fn by_settings(problem: &Problem, effort: &Effort) -> Stages {
    let (settings, none) = (problem.settings(), Stages { stages: Vec::new(), is_whole: false });
    let Some(&usual) = USUAL_VALUES.get(settings.len().wrapping_sub(1)) else { return none };
    let least = |&setting: &usize| match problem.arguments[setting].start {
        Start::From(least) => least,
        Start::At(_) => unreachable!("a setting varies"),
    };
    let lows: Vec<u64> = settings.iter().map(least).collect();
    if lows.iter().any(|&low| low > u32::MAX.into()) {
        return none;
    }
    let count = |highs: &Vec<u64>| {
        lows.iter()
            .zip(highs)
            .fold(1u64, |count, (low, high)| count.saturating_mul((high + 1).saturating_sub(*low)))
    };
    let bounded = largest_admitted(problem, &settings, effort)
        .unwrap_or(None)
        .filter(|it| count(it) <= MOST_CASES);
    let highs = bounded.clone().unwrap_or_else(|| lows.iter().map(|&low| low.max(usual)).collect());
    let mut cases = vec![(0, problem.clone())];
    for ((&setting, &low), &high) in settings.iter().zip(&lows).zip(&highs) {
        let mut pinned = Vec::new();
        for (largest, case) in &cases {
            for value in low..=high {
                let mut case = case.clone();
                case.arguments[setting].start = Start::At(Atom(value as i64));
                pinned.push((value.max(*largest), case));
            }
        }
        cases = pinned;
    }
    cases.sort_by_key(|case| case.0);
    let stage = |cases: &[(u64, Problem)]| {
        let bound = |(&setting, &high): (&usize, &u64)| {
            format!("{} <= {}", abridged(&problem.arguments[setting].name), high.min(cases[0].0))
        };
        let bounds: Vec<String> = settings.iter().zip(&highs).map(bound).collect();
        Stage {
            cases: cases.iter().map(|it| it.1.clone()).collect(),
            covered: bounds.join(" and "),
        }
    };
    Stages {
        stages: cases.chunk_by(|a, b| a.0 == b.0).map(stage).collect(),
        is_whole: bounded.is_some(),
    }
}

pub(crate) fn stages(problem: &Problem, effort: &Effort) -> Stages {
    match &problem.list {
        Some(list) => by_lengths(problem, (&list.name, list.shortest), effort),
        None => by_settings(problem, effort),
    }
}
