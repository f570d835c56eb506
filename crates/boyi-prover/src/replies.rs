//! Looks for a short way to say which move wins. What it says is checked on the whole scope.

use boyi_automata::Automaton;
use boyi_core::{Origin, Result, Word};
use boyi_logic::{Formula, Numeration, Term};
use boyi_script::Translated;

use crate::arena::Arena;
use crate::induction::LOST;
use crate::solution::Solution;

const LARGEST_MODULUS: i64 = 32;
/// The most lines of a strategy, and the most amounts that are tried.
const MOST_REPLIES: usize = 8;
const LARGEST_AMOUNT: i64 = 40;

/// A move that gives one argument the value of an expression.
pub(crate) struct Reply {
    pub name: String,
    pub value: String,
    /// Where to make it, as Python. If there is no condition, it is whichever reply is legal and wins.
    pub condition: Option<String>,
}

struct Search<'a> {
    arena: &'a Arena,
    /// The names of the named arguments.
    names: Vec<String>,
    /// For each track of a named argument: its name, its number after a move, and the winning
    /// moves that change no other named argument.
    changes: Vec<(String, Term, Automaton)>,
    /// The won positions of the scope that have a move.
    won: Automaton,
}

impl<'a> Search<'a> {
    fn new(solution: &'a Solution) -> Result<Self> {
        let (arena, mut changes) = (&*solution.arena, Vec::<(String, Term, Automaton)>::new());
        let (builder, translation) = (&arena.builder, &arena.translation);
        let arguments = &translation.problem.arguments;
        let (lost, mut won) =
            (builder.map(&solution.outcomes()?, |it| it & LOST)?, builder.constant(0)?);
        for step in &arena.steps {
            let [part] = &step.parts[..] else { continue };
            let winning =
                builder.and(&step.guard, &builder.rename(&lost, &translation.tracks, part)?)?;
            won = builder.or(&won, &arena.over_tracks(&winning, &[])?)?;
            let is_changed = |&it: &usize| {
                part[it] != translation.tracks[it] && arguments[translation.tracked[it]].is_named
            };
            if let [track] = Vec::from_iter((0..part.len()).filter(is_changed))[..] {
                let argument = translation.tracked[track];
                let after = translation.slots[argument].value(&part[track].into()).number;
                match changes.iter_mut().find(|it| it.1 == after) {
                    Some(known) => known.2 = builder.or(&known.2, &winning)?,
                    None => changes.push((arguments[argument].name.clone(), after, winning)),
                }
            }
        }
        if translation.splits() {
            won = builder.not(&lost)?;
        }
        let names = arguments.iter().filter(|it| it.is_named).map(|it| it.name.clone()).collect();
        Ok(Self { arena, names, changes, won: builder.and(&won, &arena.scope)? })
    }

    /// The won positions from which a change to the value of an expression wins.
    fn covered(&self, change: usize, expression: &str) -> Result<Automaton> {
        let (Arena { builder, translation, .. }, (_, after, winning)) =
            (self.arena, &self.changes[change]);
        let Translated { value, hazards } = {
            let script = &mut *translation.problem.script.borrow_mut();
            let formula = script.formula(
                &Word::new(expression, Origin::Argument(1)),
                &self.names,
                None,
                false,
            )?;
            script.translate_number(formula, &translation.named())?
        };
        let is_defined = !Formula::any(hazards.into_iter().map(|hazard| hazard.when));
        let moves =
            builder.and(winning, &self.arena.set(&value.equals(after).and(&is_defined))?)?;
        builder.and(&self.arena.over_tracks(&moves, &[])?, &self.won)
    }

    /// What one argument might become, in terms of itself.
    fn roundings(&self, name: &str) -> Vec<String> {
        let mut all = vec!["0".to_owned(), "1".to_owned()];
        match self.arena.builder.numeration {
            Numeration::Zeckendorf => return vec![format!("{name} - zeckendorf({name})[0]")],
            Numeration::BINARY => all.extend([
                format!("{name} & ({name} - 1)"),
                format!("(1 << {name}.bit_length()) // 2 - 1"),
            ]),
            Numeration::Base(_) => {}
        }
        for modulus in 2..=LARGEST_MODULUS {
            all.push(format!("{name} - {name} % {modulus}"));
            all.push(format!("{name} - ({name} - 1) % {modulus}"));
        }
        all
    }

    /// What it might become in terms of the others.
    fn balances(&self, name: &str) -> Vec<String> {
        let others: Vec<&str> =
            self.names.iter().map(String::as_str).filter(|&it| it != name).collect();
        let mut all = Vec::new();
        for other in &others {
            all.extend([(*other).to_owned(), format!("{other} + 1"), format!("{other} - 1")]);
        }
        if !others.is_empty() && self.arena.builder.numeration == Numeration::BINARY {
            all.extend([others.join(" ^ "), others.join(" ^ ") + " ^ 1"]);
        }
        all
    }

    /// A few replies of which one always wins.
    fn by_expressions(&self) -> Result<Option<Vec<Reply>>> {
        let (builder, mut useful) = (&self.arena.builder, Vec::new());
        for (change, (name, ..)) in self.changes.iter().enumerate() {
            let own = if self.changes.len() == 1 {
                self.roundings(name)
            } else {
                vec!["0".to_owned(), "1".to_owned()]
            };
            for value in [self.balances(name), own].concat() {
                let (covered, name) = (self.covered(change, &value)?, name.clone());
                if builder.without(&self.won, &covered)?.is_empty() {
                    return Ok(Some(vec![Reply { name, value, condition: None }]));
                }
                useful.push((Reply { name, value, condition: None }, covered));
            }
        }
        // Each reply that the others make needless is dropped, from the last to the first.
        for nth in (0..useful.len()).rev().filter(|_| self.changes.len() > 1) {
            let mut left = useful[nth].1.clone();
            for (_, other) in useful[..nth].iter().chain(&useful[nth + 1..]) {
                if !left.is_empty() {
                    left = builder.without(&left, other)?;
                }
            }
            if left.is_empty() {
                useful.remove(nth);
            }
        }
        if useful.len() > MOST_REPLIES {
            return Ok(None);
        }
        let left =
            useful.iter().try_fold(self.won.clone(), |left, it| builder.without(&left, &it.1))?;
        Ok(left.is_empty().then(|| useful.into_iter().map(|it| it.0).collect()))
    }

    /// For one number, an amount to take for each of its remainders.
    fn by_remainders(&self) -> Result<Option<Vec<Reply>>> {
        let ([name], [_], [number]) =
            (&self.names[..], &self.changes[..], &self.arena.translation.named()[..])
        else {
            return Ok(None);
        };
        let (builder, mut amounts) = (&self.arena.builder, Vec::new());
        for value in (1..=LARGEST_AMOUNT).map(|amount| format!("{name} - {amount}")) {
            amounts.push((self.covered(0, &value)?, value));
        }
        amounts.retain(|it| !it.0.is_empty());
        'moduli: for modulus in 2..=LARGEST_MODULUS {
            let mut remainders = vec![Vec::new(); amounts.len()];
            'remainders: for remainder in 0..modulus {
                let is_it: Formula = number.remainder(modulus).equals(remainder);
                let class = builder.and(&self.won, &self.arena.set(&is_it)?)?;
                if class.is_empty() {
                    continue;
                }
                for (nth, (covered, _)) in amounts.iter().enumerate() {
                    if builder.without(&class, covered)?.is_empty() {
                        remainders[nth].push(remainder.to_string());
                        continue 'remainders;
                    }
                }
                continue 'moduli;
            }
            let mut replies = Vec::new();
            for ((_, value), remainders) in amounts.into_iter().zip(remainders) {
                let condition = match &remainders[..] {
                    [] => continue,
                    [only] => format!("{name} % {modulus} == {only}"),
                    all => format!("{name} % {modulus} in ({})", all.join(", ")),
                };
                replies.push(Reply { name: name.clone(), value, condition: Some(condition) });
            }
            return Ok((replies.len() <= MOST_REPLIES).then_some(replies));
        }
        Ok(None)
    }
}

/// A strategy that wins from every won position of the scope, if a short one is found.
pub(crate) fn find(solution: &Solution) -> Result<Option<Vec<Reply>>> {
    let search = Search::new(solution)?;
    if search.won.is_empty() {
        return Ok(None);
    }
    match search.by_expressions()? {
        None => search.by_remainders(),
        found => Ok(found),
    }
}
