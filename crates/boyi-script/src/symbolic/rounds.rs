//! One round of a loop that stands for all, with a variable for its number.
//!
//! A variable that the loop changes is either a counter, whose value follows from that number, or
//! unknown. A trial round guesses the counters, and every real round checks the guess.

use boyi_core::{abridged, msg};
use boyi_logic::{Formula, Numeration, Term, Var};
use dashu_int::IBig;

use super::sym::{Container, Count, Range, Sequence, Special, Sym};
use super::walker::{State, Step, Walker, going_on};
use super::writes::Writes;
use crate::fault::Span;
use crate::tree::{Expr, Statement};

pub enum Head<'a> {
    While(&'a Expr),
    For(&'a Expr, &'a Range),
}

/// The ways to leave a loop, other than by `return`.
pub struct Ways {
    pub end: Option<State>,
    pub breaks: Vec<State>,
}

enum Counter {
    /// It has this value whenever a round begins.
    Stays(Sym),
    /// It starts there, and each round adds that.
    Adds(Term, IBig),
    /// It starts there, and each round multiplies it by that.
    Multiplies(IBig, u64),
}

struct Plan<'a> {
    head: &'a Head<'a>,
    body: &'a [Statement],
    at: Span,
    /// With a base, the rounds are numbered by its powers, and otherwise from 0 up.
    base: Option<u64>,
    counters: Vec<(usize, Counter)>,
    start: State,
}

/// The ways to leave a loop in one round.
struct Round {
    ways: Ways,
    returns: Vec<(Formula, Sym)>,
}

/// A list that a loop appends to: its slot, what it held before, and its collector.
pub type Grown = (usize, Sequence, usize);

/// Counters, each with the slot of its variable.
type Counters = Vec<(usize, Counter)>;

impl Plan<'_> {
    fn is_round(&self, number: &Term) -> Formula {
        match self.base.and_then(Numeration::root_of) {
            Some((numeration, nth)) => number.is_weight(numeration, nth),
            None => true.into(),
        }
    }

    /// Where a round is the last.
    fn stops(&self, round: &Round) -> Formula {
        let states = round.ways.end.iter().chain(&round.ways.breaks);
        let paths = states.map(|it| Formula::all(it.path[self.start.path.len()..].iter().cloned()));
        Formula::any(paths.chain(round.returns.iter().map(|it| it.0.clone())))
    }
}

impl Walker<'_> {
    /// Makes the variables that a loop changes unknown. A list that it only appends to collects its items.
    pub(super) fn forget_writes(&mut self, writes: &Writes) -> Vec<Grown> {
        let (definition, mut grown) = (self.frame().definition.clone(), Vec::new());
        for (slot, name) in definition.locals.iter().enumerate() {
            let only_grows = !writes.assigned.contains(name) && !definition.captured.contains(name);
            self.frame().variables[slot] = match self.frame().variables[slot].clone() {
                // The loop may make other references to it.
                value if !writes.includes(name) => value.shared(),
                value @ Sym::Growing(..) if only_grows => value,
                Sym::Sequence(it)
                    if only_grows && it.is_owned && it.container != Container::Tuple =>
                {
                    let (collector, container) = (self.begin_collecting(), it.container);
                    grown.push((slot, it, collector));
                    Sym::Growing(collector, container)
                }
                _ => Sym::Unknown,
            };
        }
        grown
    }

    /// Gives the lists that a loop has appended to their items.
    pub(super) fn finish_growing(&mut self, grown: &[Grown], states: &mut [&mut State]) {
        for (slot, before, collector) in grown {
            let items = [&before.items[..], &self.collectors[*collector].items].concat();
            let list = Sym::of_items(before.container, items);
            for state in states.iter_mut() {
                state.variables[*slot] = list.clone();
            }
        }
    }

    /// The counters, and the base that a variable is an exponent of, as one round suggests them.
    fn guess_counters(
        &mut self,
        head: &Head,
        body: &[Statement],
        writes: &Writes,
    ) -> Step<(Counters, Option<u64>)> {
        let (before, definition, mark) =
            (self.state(), self.frame().definition.clone(), self.mark());
        let mut tried = Vec::new();
        self.forget_writes(writes);
        for (slot, value) in before.variables.iter().enumerate() {
            let stand_in = match value {
                _ if !writes.includes(&definition.locals[slot]) => continue,
                Sym::Number(_) => Term::from(Var::fresh()).into(),
                Sym::Truth(_) | Sym::Label(_) => value.clone(),
                _ => continue,
            };
            self.frame().variables[slot] = stand_in.clone();
            tried.push((slot, stand_in));
        }
        let outer_trial = self.trial.replace(None);
        let mut try_round = || {
            match head {
                _ if tried.is_empty() => return Ok(()),
                Head::While(test) => self.test(test).map(drop)?,
                Head::For(target, _) => self.assign(target, Term::from(Var::fresh()).into())?,
            }
            self.round(body, &mut Vec::new())
        };
        let ends = going_on(try_round())?.is_some();
        let (after, mut counters) = (self.state(), Vec::new());
        let base = std::mem::replace(&mut self.trial, outer_trial).flatten();
        for (slot, stand_in) in tried.into_iter().filter(|_| ends) {
            let (first, next) = (&before.variables[slot], &after.variables[slot]);
            if next.is_same(&stand_in) {
                counters.push((slot, Counter::Stays(first.clone())));
            } else if let (Sym::Number(first), Sym::Number(old), Sym::Number(next)) =
                (first, &stand_in, next)
            {
                let factor = next
                    .summands()
                    .first()
                    .map(|it| it.1.clone())
                    .filter(|it| old.times(it.clone()) == *next);
                let factor = factor
                    .and_then(|it| u64::try_from(it).ok())
                    .filter(|&it| Numeration::root_of(it).is_some());
                if let Some(step) = (next - old).as_constant() {
                    counters.push((slot, Counter::Adds(first.clone(), step.clone())));
                } else if let Some((first, factor)) = first.as_constant().zip(factor) {
                    counters.push((slot, Counter::Multiplies(first.clone(), factor)));
                }
            }
        }
        self.forget_since(&mark);
        self.restore(before);
        Ok((counters, base))
    }

    /// A number that starts at `first` and grows by `step`, in the round of that number and so many more.
    fn counted(
        &mut self,
        plan: &Plan,
        (first, step): (&Term, &IBig),
        number: &Term,
        more: i64,
    ) -> Sym {
        let Some(base) = plan.base else {
            return (first + (number + more).times(step.clone())).into();
        };
        let first = first
            .as_constant()
            .and_then(|first| i8::try_from(first).ok())
            .filter(|_| step.is_one());
        match first.and_then(|first| Count::exponent(base, number, i64::from(first) + more)) {
            Some(exponent) => self.special(Special::Count(exponent), plan.at),
            None => Sym::Unknown,
        }
    }

    fn counter_value(&mut self, plan: &Plan, counter: &Counter, number: &Term, more: i64) -> Sym {
        match counter {
            Counter::Stays(value) => value.clone(),
            Counter::Adds(first, step) => self.counted(plan, (first, step), number, more),
            Counter::Multiplies(first, factor) if plan.base == Some(*factor) => {
                number.times(first * IBig::from(*factor).pow(more as usize)).into()
            }
            Counter::Multiplies(..) => Sym::Unknown,
        }
    }

    /// Notes a hazard wherever a counter is not what the next round takes it to be.
    fn check_counters(&mut self, plan: &Plan, number: &Term) {
        for (slot, counter) in &plan.counters {
            let (expected, actual) = (
                self.counter_value(plan, counter, number, 1),
                self.frame().variables[*slot].clone(),
            );
            let holds = match (&expected, &actual) {
                (Sym::Number(expected), Sym::Number(actual)) => expected.equals(actual),
                _ => (matches!(expected, Sym::Unknown) || expected.is_same(&actual)).into(),
            };
            let name = abridged(&self.frame().definition.locals[*slot]);
            let error = self.error_at(plan.at, msg!("prove-carried", name = name));
            self.note(&!holds, error, false);
        }
    }

    /// Whether the round of that number is run, and what a `for` loop gives its target then.
    fn begin_round(&mut self, plan: &Plan, number: &Term) -> Step<(Formula, Sym)> {
        for (slot, counter) in &plan.counters {
            self.frame().variables[*slot] = self.counter_value(plan, counter, number, 0);
        }
        match plan.head {
            Head::While(test) => Ok((self.test(test)?, Sym::NONE)),
            Head::For(_, range) => {
                let value = self.counted(plan, (&range.start, &range.step), number, 0);
                let (low, high) = if range.step > IBig::ZERO {
                    (&value, &range.stop)
                } else {
                    (&range.stop, &value)
                };
                Ok((!self.at_most(high, low, plan.at)?, value))
            }
        }
    }

    /// The round of that number, for the positions that pass `is_reached`.
    fn one_round(&mut self, plan: &Plan, number: &Term, is_reached: &Formula) -> Step<Round> {
        self.restore(plan.start.clone());
        let (mut ways, returns) =
            (Ways { end: None, breaks: Vec::new() }, self.frame().returns.len());
        let mut run = || {
            self.assume(is_reached)?;
            let (goes_on, value) = self.begin_round(plan, number)?;
            let before = self.state();
            ways.end = going_on(self.assume(&!&goes_on))?.map(|()| self.state());
            self.restore(before);
            self.assume(&goes_on)?;
            if let Head::For(target, _) = plan.head {
                self.assign(target, value)?;
            }
            self.round(plan.body, &mut ways.breaks)?;
            self.check_counters(plan, number);
            Ok(())
        };
        going_on(run())?;
        Ok(Round { ways, returns: self.frame().returns.split_off(returns) })
    }

    /// The same, but without its hazards and its items.
    fn silent_round(&mut self, plan: &Plan, number: &Term, is_reached: &Formula) -> Step<Round> {
        let mark = self.mark();
        let round = self.one_round(plan, number, is_reached)?;
        self.forget_since(&mark);
        Ok(round)
    }

    pub(super) fn all_rounds(
        &mut self,
        head: &Head,
        body: &[Statement],
        writes: &Writes,
        at: Span,
    ) -> Step<Ways> {
        let (counters, raised) = self.guess_counters(head, body, writes)?;
        let factor = counters.iter().find_map(|it| {
            if let Counter::Multiplies(_, factor) = it.1 { Some(factor) } else { None }
        });
        let base = match head {
            Head::For(_, range) => range.stop.as_count().and_then(|count| count.base),
            Head::While(_) => factor.or(raised).filter(|&base| Numeration::root_of(base).is_some()),
        };
        let grown = self.forget_writes(writes);
        let plan = Plan { head, body, at, base, counters, start: self.state() };

        let (earlier, number) = (Var::fresh(), Var::fresh());
        let is_plain = matches!(head, Head::For(..)) && !writes.may_leave;
        let needs_last = !is_plain || !plan.counters.is_empty();
        let mut stops = Formula::from(false);
        if needs_last {
            let round =
                self.silent_round(&plan, &earlier.into(), &plan.is_round(&earlier.into()))?;
            stops = plan.stops(&round);
        }
        let mut is_reached = plan.is_round(&number.into());
        // A range that has ended stays so, and its own test says so in every later round.
        if !is_plain {
            let has_stopped =
                Formula::exists(&[earlier], stops.and(&Term::from(earlier).below(number)));
            is_reached = is_reached.and(&!has_stopped);
        }
        self.rounds.push(number);
        let every_round = self.one_round(&plan, &number.into(), &is_reached);
        self.rounds.pop();
        every_round?;
        self.restore(plan.start.clone());
        if let Head::While(_) = head {
            let error = self.error_at(at, msg!("prove-endless-loop"));
            self.note(&!Formula::exists(&[earlier], stops.clone()), error, false);
        }

        let mut ways = Ways { end: Some(plan.start.clone()), breaks: Vec::new() };
        if needs_last {
            let last =
                self.silent_round(&plan, &Term::least_with(earlier, &stops), &true.into())?;
            self.frame().returns.extend(last.returns);
            ways = last.ways;
        }
        self.finish_growing(
            &grown,
            &mut Vec::from_iter(ways.end.iter_mut().chain(&mut ways.breaks)),
        );
        Ok(ways)
    }
}
