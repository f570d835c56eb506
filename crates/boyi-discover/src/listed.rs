//! The positions that a user's own expression lists.

use std::collections::HashSet;

use boyi_core::{Error, Result, Word, abridged, msg};
use boyi_script::{Atom, Script};
use boyi_solver::{Parameters, Spelling};

use crate::binding::{Call, defaults};
use crate::domain::{Domain, setting};

const MOST_POSITIONS: usize = 1_000_000;

/// Positions from the smallest, each as the values of the parameters and then those of `rest`.
pub(crate) struct Listed {
    pub values: Vec<Vec<Atom>>,
    pub rest: Option<String>,
}

fn items(script: &mut Script, word: &Word, domain: &Domain) -> Result<Vec<Atom>> {
    if *domain
        != (Domain {
            filter: domain.filter.clone(),
            positions: domain.positions.clone(),
            ..Domain::default()
        })
    {
        return Err(word.error(msg!("positions-with-ranges")));
    }
    let formula = script.formula(word, &[], None, false)?;
    let too_many =
        || Error::limit(msg!("positions-too-many", most = MOST_POSITIONS)).at(word.place());
    let items = script.items_of(formula, MOST_POSITIONS)?.ok_or_else(too_many)?;
    if items.is_empty() { Err(word.error(msg!("domain-empty"))) } else { Ok(items) }
}

/// Whether each item has a value for every parameter, where it might also be one value for the first.
fn are_complete(script: &Script, items: &[Atom]) -> bool {
    let parameters = &script.signature().parameters;
    let is_sequence = |atom: Atom| script.as_sequence(atom).is_some();
    let is_complete = |values: &[Atom]| {
        let mut pairs = values.iter().zip(parameters);
        values.len() == parameters.len()
            && pairs.all(|(&value, it)| {
                it.default.is_none_or(|default| is_sequence(default) == is_sequence(value))
            })
    };
    parameters.len() > 1
        && items.iter().all(|&item| script.as_sequence(item).is_some_and(is_complete))
}

fn spread(script: &Script, item: Atom) -> Vec<Atom> {
    script.as_sequence(item).map_or(vec![item], <[Atom]>::to_vec)
}

impl Listed {
    fn new(
        script: &Script,
        mut values: Vec<Vec<Atom>>,
        names: Vec<String>,
        rest: Option<String>,
    ) -> (Parameters, Self) {
        let mut seen = HashSet::new();
        values.retain(|position| seen.insert(position.clone()));
        values.sort_by_cached_key(|position| {
            let mut measures = Vec::new();
            position.iter().for_each(|&atom| script.measure(atom, &mut measures));
            (measures.len(), measures.into_iter().sum::<dashu_int::IBig>())
        });
        let words = |position: &Vec<Atom>| position.iter().map(|&atom| script.repr(atom)).collect();
        let spelling = Spelling::Listed(values.iter().map(words).collect());
        let names = names.into_iter().chain(rest.clone()).collect();
        (Parameters { names, list: None, spelling }, Self { values, rest })
    }

    /// The positions of a built-in game whose components have `width` numbers.
    pub fn of_built_in(
        script: &mut Script,
        text: &str,
        domain: &Domain,
        width: usize,
    ) -> Result<(Parameters, Self)> {
        let items = items(script, &setting("positions", text), domain)?;
        let values = Vec::from_iter(items.iter().map(|&item| spread(script, item)));
        Ok(match values.iter().all(|position| position.len() == width) {
            true => Self::new(script, values, Parameters::of_heaps(width).names, None),
            false => Self::new(script, values, Vec::new(), Some("heaps".to_owned())),
        })
    }

    pub fn of_rule(
        script: &mut Script,
        text: &str,
        domain: &Domain,
    ) -> Result<(Parameters, Self, Call)> {
        let word = setting("positions", text);
        let (items, signature) = (items(script, &word, domain)?, script.signature());
        let all = 0..signature.parameters.len();
        let mut places =
            Vec::from_iter(all.clone().filter(|&it| signature.parameters[it].default.is_none()));
        let mut is_spread = places.len() > 1 || signature.rest.is_some();
        if signature.rest.is_none() {
            if are_complete(script, &items) {
                (places, is_spread) = (all.collect(), true);
            } else if places.is_empty() {
                places.push(0);
            }
        }
        let mut values = Vec::new();
        for &item in &items {
            let position = if is_spread { spread(script, item) } else { vec![item] };
            if position.len() < places.len()
                || position.len() > places.len() && signature.rest.is_none()
            {
                let value = abridged(&script.repr(item));
                return Err(word.error(msg!(
                    "positions-misshapen",
                    value = value,
                    count = places.len()
                )));
            }
            values.push(position);
        }
        let names = places.iter().map(|&place| signature.parameters[place].name.clone()).collect();
        let (parameters, listed) =
            Self::new(script, values, names, signature.rest.as_ref().map(|it| it.name.clone()));
        Ok((parameters, listed, Call::Once { defaults: defaults(script), places }))
    }
}
