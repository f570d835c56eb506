//! Turns positions into the numbers that formulas are made of, with the user's own features among them.

use boyi_core::{Result, abridged, msg};
use boyi_patterns::{ListParameter, Parameters};
use boyi_script::{Atom, Formula, Script};

use crate::binding::Call;
use crate::domain::setting;
use crate::subject::Subject;

const MOST_FEATURES: usize = 8;

/// Where the numbers of listed positions are among their values.
struct Picks {
    numbers: Vec<usize>,
    list: Option<Pick>,
}

#[derive(Clone, Copy)]
enum Pick {
    /// A tuple or a string.
    Whole(usize),
    /// All the values from this one on.
    Rest(usize),
}

pub(crate) struct Sampler {
    pub parameters: Parameters,
    /// The single numbers that were given an end of their own.
    pub closed: Vec<usize>,
    features: Vec<(String, Formula)>,
    picks: Option<Picks>,
}

/// An expression as an operand.
fn tight(text: &str) -> String {
    let (mut depth, mut is_tight) = (0, true);
    for letter in text.chars() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        is_tight &= depth > 0 || letter.is_alphanumeric() || "_.)]".contains(letter);
    }
    if is_tight { text.to_owned() } else { format!("({text})") }
}

fn natural(atom: &Atom) -> Option<i64> {
    atom.small().filter(|&number| number >= 0)
}

impl Pick {
    fn items(self, script: &Script, values: &[Atom]) -> Option<Vec<i64>> {
        match self {
            Self::Rest(first) => values[first..].iter().map(natural).collect(),
            Self::Whole(at) => match script.as_str(values[at]) {
                Some(text) => Some(text.chars().map(|letter| letter as i64).collect()),
                None => script.as_sequence(values[at])?.iter().map(natural).collect(),
            },
        }
    }
}

/// What formulas can read of listed positions: the natural numbers, and one list of them or one string.
fn of_listed(subject: &Subject, all: &[Vec<Atom>]) -> (Parameters, Picks) {
    let ((names, rest), script) =
        (subject.formals(), subject.script.as_ref().expect("it has listed them").borrow());
    let numbers = Vec::from_iter(
        (0..names.len()).filter(|&at| all.iter().all(|it| natural(&it[at]).is_some())),
    );
    let picks = names.iter().enumerate().map(|(at, name)| (Pick::Whole(at), name));
    let mut picks = picks.chain(rest.iter().map(|name| (Pick::Rest(names.len()), name)));
    let found = picks.find_map(|(pick, name)| {
        let lists: Vec<Vec<i64>> = all.iter().map(|it| pick.items(&script, it)).collect::<Option<_>>()?;
        let is_text = |values: &&Vec<Atom>| matches!(pick, Pick::Whole(at) if script.as_str(values[at]).is_some());
        let (texts, mut letters) = (all.iter().filter(is_text).count(), Vec::new());
        if texts == all.len() {
            letters.extend(lists.iter().flatten().filter_map(|&code| char::from_u32(code as u32)));
            letters.sort_unstable();
            letters.dedup();
        }
        let list = ListParameter { name: name.clone(), letters, may_be_empty: lists.iter().any(Vec::is_empty) };
        (texts == 0 || !list.letters.is_empty()).then_some((pick, list))
    });
    let (list, parameter) = found.unzip();
    let names = numbers.iter().map(|&at| names[at].clone()).collect();
    (Parameters { names, list: parameter }, Picks { numbers, list })
}

/// What formulas can read of the positions of a table.
pub(crate) fn of_table(parameters: &boyi_solver::Parameters) -> Parameters {
    let list = parameters.list.as_ref().map(|(name, lengths)| ListParameter {
        name: name.clone(),
        letters: parameters.letters().unwrap_or_default().to_vec(),
        may_be_empty: *lengths.start() == 0,
    });
    Parameters { names: parameters.names.clone(), list }
}

/// The numbers of a table's position, with each letter as its code.
pub(crate) fn numbers(parameters: &boyi_solver::Parameters, position: &[u64]) -> Vec<i64> {
    let mut numbers = Vec::from_iter(position.iter().map(|&number| number as i64));
    if let Some(letters) = parameters.letters() {
        for item in &mut numbers[parameters.names.len()..] {
            *item = letters[*item as usize] as i64;
        }
    }
    numbers
}

impl Sampler {
    pub fn new(subject: &mut Subject, features: &[String]) -> Result<Self> {
        let (mut parameters, picks) = match &subject.listed {
            Some(listed) => {
                let (parameters, picks) = of_listed(subject, &listed.values);
                (parameters, Some(picks))
            }
            None => (of_table(&subject.parameters), None),
        };
        let has_end = |&at: &usize| subject.domain.own_end(&parameters.names[at]).is_some();
        let closed = (0..parameters.names.len()).filter(has_end).collect();
        if features.len() > MOST_FEATURES {
            return Err(
                setting("feature", "").error(msg!("features-too-many", most = MOST_FEATURES))
            );
        }
        let mut compiled = Vec::new();
        for text in features.iter().map(|text| text.trim()) {
            compiled.push((text.to_owned(), subject.formula("feature", text, false)?));
            parameters.names.push(tight(text));
        }
        Ok(Self { parameters, closed, features: compiled, picks })
    }

    /// Whether a sample is the position itself.
    pub fn is_plain(&self) -> bool {
        self.features.is_empty() && self.picks.is_none()
    }

    /// The parameters for code. A sum of no heaps is a position too, whatever the table has.
    pub fn for_code(&self, subject: &Subject) -> Parameters {
        let mut parameters = self.parameters.clone();
        if let Some(list) = &mut parameters.list {
            list.may_be_empty |= !matches!(subject.call, Some(Call::Once { .. }));
        }
        parameters
    }

    pub fn sample(&self, subject: &mut Subject, position: &[u64]) -> Result<Vec<i64>> {
        let mut sample = match &self.picks {
            None => numbers(&subject.parameters, position),
            Some(picks) => {
                let values = subject.values(position)?;
                let items = picks.list.and_then(|list| list.items(&subject.script(), &values));
                picks
                    .numbers
                    .iter()
                    .map(|&at| values[at].0)
                    .chain(items.unwrap_or_default())
                    .collect()
            }
        };
        let first = self.parameters.names.len() - self.features.len();
        for (at, (text, feature)) in (first..).zip(&self.features) {
            let atom = subject.evaluate(*feature, position)?;
            let number = subject.script().as_integer(atom).and_then(|it| i64::try_from(it).ok());
            let Some(number @ 0..) = number else {
                let (position, value) =
                    (subject.shown(position), abridged(&subject.script().repr(atom)));
                let error = setting("feature", text).error(msg!(
                    "feature-not-natural",
                    value = value,
                    position = position
                ));
                return Err(error.with_hint(msg!("feature-not-natural-hint")));
            };
            sample.insert(at, number);
        }
        Ok(sample)
    }
}
