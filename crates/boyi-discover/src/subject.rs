//! A game, built in or from a rule file, as something to tabulate.

use std::cell::RefMut;
use std::rc::Rc;

use boyi_core::{Budget, Error, Origin, Result, Word, abridged, abridged_list, msg, widened};
use boyi_game::{Layout, Shape};
use boyi_rules::{SharedScript, push_component};
use boyi_script::{Atom, Formula, Parameter, Script};
use boyi_sequence::Period;
use boyi_solver::{Entry, Kind, Parameters, Part, Solver};

use crate::domain::Domain;

/// A solver with one game.
pub struct Opened {
    /// The solver.
    pub solver: Solver,
    /// The game's number in it.
    pub game: usize,
    /// The game's rule file, if it has one.
    pub script: Option<SharedScript>,
}

/// An open game and a domain.
pub struct Subject {
    pub(crate) solver: Solver,
    pub(crate) game: usize,
    pub(crate) shape: Shape,
    pub(crate) budget: Budget,
    pub(crate) domain: Domain,
    pub(crate) parameters: Parameters,
    /// Runs the formulas: the rule file, or for a built-in game an empty one, once that is needed.
    pub(crate) script: Option<SharedScript>,
    /// How a position of the domain becomes the arguments of a rule file.
    pub(crate) call: Option<Call>,
}

pub(crate) enum Call {
    /// Each number is an independent heap.
    EachHeap,
    /// The numbers go to these places among the defaults, and any others follow.
    Once { defaults: Vec<Atom>, places: Vec<usize> },
}

fn atoms(position: &[u64]) -> impl Iterator<Item = Atom> {
    position.iter().map(|&number| Atom(number as i64))
}

/// The names of a built-in game's single numbers, or else that of its list.
fn built_in_parameters(
    solver: &mut Solver,
    game: usize,
    domain: &Domain,
) -> (Vec<String>, Option<String>) {
    let rules = solver.game_mut(game);
    let layout = rules.shape().layout;
    let is_list = layout.is_whole() && rules.heaps().is_none();
    match layout.width() {
        1 if is_list || domain.lengths.is_some() => (Vec::new(), Some("heaps".to_owned())),
        width => (Parameters::of_heaps(width).names, None),
    }
}

/// The same for a rule file, and how it is called.
fn rule_parameters(
    script: &Script,
    domain: &Domain,
) -> Result<(Vec<String>, Option<String>, Call)> {
    let signature = script.signature();
    let is_varied = |(nth, it): &(usize, &Parameter)| {
        it.default.is_none()
            || domain.range_of(&it.name).is_some()
            || (*nth == 0 && signature.rest.is_none())
    };
    let varied: Vec<_> = signature.parameters.iter().enumerate().filter(is_varied).collect();
    let is_number = |it: &Parameter| {
        !it.is_str && it.default.is_none_or(|atom| script.as_integer(atom).is_some())
    };
    if let Some(text) =
        varied.iter().map(|(_, it)| *it).chain(&signature.rest).find(|it| !is_number(it))
    {
        let error = Error::input(msg!("domain-not-numbers", name = abridged(&text.name)));
        return Err(error.at(signature.place.clone()).with_hint(msg!("no-table-of-labels-hint")));
    }
    if signature.parameters.len() == 1 && signature.rest.is_none() && domain.lengths.is_some() {
        return Ok((Vec::new(), Some("heaps".to_owned()), Call::EachHeap));
    }
    let defaults = signature.parameters.iter().map(|it| it.default.unwrap_or(Atom(0))).collect();
    let (places, names) = varied.iter().map(|(nth, it)| (*nth, it.name.clone())).unzip();
    Ok((
        names,
        signature.rest.as_ref().map(|rest| rest.name.clone()),
        Call::Once { defaults, places },
    ))
}

impl Subject {
    /// Whether the game's own table is of no use for `domain`.
    pub fn is_needed(opened: &Opened, domain: &Domain) -> bool {
        let shape = opened.solver.game(opened.game).shape();
        !domain.is_plain() || (shape.has_labels && !shape.layout.is_whole())
    }

    /// Chooses the parameters that `domain` varies.
    pub fn new(
        Opened { mut solver, game, script }: Opened,
        domain: &Domain,
        budget: &Budget,
    ) -> Result<Self> {
        let (names, list, call) = match &script {
            Some(script) => {
                let (names, list, call) = rule_parameters(&script.borrow(), domain)?;
                (names, list, Some(call))
            }
            None => {
                let (names, list) = built_in_parameters(&mut solver, game, domain);
                (names, list, None)
            }
        };
        if list.is_none() && domain.lengths.is_some() {
            let cause = msg!("domain-no-list", game = abridged(&solver.game(game).name()));
            return Err(Word::new("", Origin::Setting("length")).error(cause));
        }
        let list = list.map(|name| (name, domain.lengths.clone().unwrap_or(1..=4)));
        let (parameters, shape) = (Parameters { names, list }, solver.game(game).shape());
        domain.check(&parameters)?;
        let (budget, domain) = (budget.clone(), domain.clone());
        Ok(Self { solver, game, shape, budget, domain, parameters, script, call })
    }

    pub(crate) fn is_rule(&self) -> bool {
        self.call.is_some()
    }

    /// Whether the game is a rule file of one parameter.
    pub(crate) fn is_rule_of_heaps(&self) -> bool {
        self.is_rule() && self.shape.layout == Layout::Components(1)
    }

    /// Whether each position is one component, which the solver searches.
    pub(crate) fn is_searched_alone(&self) -> bool {
        matches!(self.call, Some(Call::Once { .. })) && self.solver.searches_alone(self.game)
    }

    pub(crate) fn script(&mut self) -> RefMut<'_, Script> {
        self.script.get_or_insert_with(|| Rc::new(Script::empty(&self.budget).into())).borrow_mut()
    }

    /// Compiles the value of `option` as Python over the parameters.
    pub(crate) fn formula(
        &mut self,
        option: &'static str,
        text: &str,
        recursive: bool,
    ) -> Result<Formula> {
        let Parameters { names, list } = self.parameters.clone();
        let rest = list.as_ref().map(|(name, _)| name.as_str());
        self.script().formula(&Word::new(text, Origin::Setting(option)), &names, rest, recursive)
    }

    pub(crate) fn evaluate(&mut self, formula: Formula, position: &[u64]) -> Result<Atom> {
        self.script().evaluate(formula, &Vec::from_iter(atoms(position))).map_err(|error| {
            let cause = msg!(
                "formula-failed-at",
                cause = error.cause().clone(),
                position = abridged_list(position, ", ")
            );
            error.with_cause(cause)
        })
    }

    /// A position of the domain as the numbers of a rule's position.
    #[inline]
    pub(crate) fn rule_position(&self, position: &[u64], numbers: &mut Vec<u64>) {
        numbers.clear();
        let Some(Call::Once { defaults, places }) = &self.call else {
            return numbers.extend_from_slice(position);
        };
        if self.shape.layout == Layout::Counted {
            let mut arguments = defaults.clone();
            arguments.extend(atoms(&position[places.len()..]));
            push_component(Layout::Counted, &arguments, numbers);
        } else {
            push_component(self.shape.layout, defaults, numbers);
        }
        let first = numbers.len() + places.len() - position.len() - defaults.len();
        for (place, &number) in places.iter().zip(position) {
            numbers[first + place] = number;
        }
    }

    /// The position as the solver takes it.
    pub(crate) fn part(&mut self, position: &[u64]) -> Result<Part> {
        if self.is_rule() {
            let mut numbers = Vec::new();
            self.rule_position(position, &mut numbers);
            return Ok(Part { game: self.game, position: widened(&numbers) });
        }
        let word = |number: &u64| Word::new(number.to_string(), Origin::Argument(1));
        self.solver.read(self.game, &Vec::from_iter(position.iter().map(word)))
    }

    pub(crate) fn entry_of(&mut self, parts: &[Part]) -> Result<Entry> {
        let verdict = self.solver.verdict(parts)?;
        let value = self.solver.grundy(parts)?.and_then(|value| i64::try_from(value).ok());
        Ok(match (verdict.score, value) {
            (Some(number), _) => Entry { kind: Kind::Scores, number },
            (_, Some(number)) => Entry { kind: Kind::Values, number },
            _ => Entry::of_outcome(verdict.outcome),
        })
    }

    /// Whether a position of the domain is one number.
    pub(crate) fn has_one_number(&self) -> bool {
        self.parameters.names.len() == 1 && self.parameters.list.is_none()
    }

    /// The proved period of the entries of one heap, if there is one.
    pub(crate) fn proved_period(&mut self) -> Result<Option<Period>> {
        if self.has_one_number() { self.solver.proved_period(self.game) } else { Ok(None) }
    }
}
