//! Tuples, lists, sets, ranges and dicts.

use std::rc::Rc;

use boyi_logic::{Formula, Numeration, Term, Var};
use dashu_int::IBig;
use dashu_int::ops::DivEuclid;

use super::sym::{Container, Item, Range, Special, Sym};
use super::walker::{Step, Walker};
use crate::cursor;
use crate::fault::Span;
use crate::operator::{Comparison, Operator};
use crate::sequence::get_slice;
use crate::value::Value;

/// A range of constants with at most this many numbers is taken one number at a time.
pub const MOST_UNROLLED: usize = 64;

impl Range {
    pub fn nth(&self, nth: &Term) -> Term {
        &self.start + nth.times(self.step.clone())
    }

    /// Whether a number has not yet reached `stop`.
    pub fn goes_on(&self, number: &Term, stop: &Term) -> Formula {
        if self.step > IBig::ZERO { number.below(stop) } else { stop.below(number) }
    }

    /// Its numbers one by one, each where it is there, if its form shows them to be at most so many.
    pub fn listed(&self, most: usize) -> Option<Vec<Rc<Item>>> {
        let stop = self.stop.as_term()?;
        let sign = self.step.signum();
        let span = (&stop - &self.start).times(sign.clone()).most()?;
        let size = &self.step * sign;
        let length =
            usize::try_from((span + &size - IBig::ONE).div_euclid(size).max(IBig::ZERO)).ok()?;
        let item = |nth: usize| {
            let number = self.nth(&(nth as i64).into());
            Rc::new(Item {
                rounds: Vec::new(),
                when: self.goes_on(&number, &stop),
                value: number.into(),
            })
        };
        (length <= most).then(|| (0..length).map(item).collect())
    }

    /// The same, if it is known how many there are.
    pub fn unrolled(&self) -> Option<Vec<Rc<Item>>> {
        (self.stop.as_term()? - &self.start).as_constant()?;
        self.listed(MOST_UNROLLED)
    }
}

/// The value at a place that is known to be among `values`, whose first has the place `first`.
fn value_at(values: &[Sym], first: usize, place: &Term) -> Sym {
    if let [only] = values {
        return only.clone();
    }
    let (low, high) = values.split_at(values.len() / 2);
    let is_low = place.below((first + low.len()) as i64);
    match is_low.as_constant() {
        Some(true) => value_at(low, first, place),
        Some(false) => value_at(high, first + low.len(), place),
        None => Sym::merge(
            &is_low,
            &value_at(low, first, place),
            &value_at(high, first + low.len(), place),
        ),
    }
}

impl Walker<'_> {
    pub(super) fn items(&mut self, iterable: &Sym, at: Span) -> Step<Vec<Rc<Item>>> {
        let stream = self.cases(iterable, &mut |walker, iterable| {
            let items = match iterable {
                Sym::Sequence(sequence) => sequence.items.to_vec(),
                Sym::Dict(pairs) => pairs.iter().map(|pair| Item::plain(pair.0.clone())).collect(),
                Sym::Range(range) => match range.unrolled() {
                    Some(items) => items,
                    None => {
                        let round = Var::fresh();
                        let number = range.nth(&round.into());
                        let when = range.goes_on(&number, &walker.number(&range.stop, at)?);
                        vec![Rc::new(Item { rounds: vec![round], when, value: number.into() })]
                    }
                },
                Sym::Number(_) | Sym::Truth(_) | Sym::Label(None) => return walker.raise(at),
                _ => return walker.beyond_with(&[iterable], at),
            };
            Ok(Sym::of_items(Container::Stream, items))
        })?;
        let Sym::Sequence(stream) = stream else { unreachable!("streams merge into a stream") };
        self.spend(stream.items.len())?;
        // Inside a loop over the same items, one variable would stand for the rounds of both.
        if stream
            .items
            .iter()
            .flat_map(|item| &item.rounds)
            .any(|round| self.rounds.contains(round))
        {
            return self.beyond(at);
        }
        Ok(stream.items.to_vec())
    }

    /// The values of an iterable of which it is known how many there are and in which order.
    pub(super) fn values(&mut self, iterable: &Sym, at: Span) -> Step<Vec<Sym>> {
        let items = self.items(iterable, at)?;
        if items.iter().any(|item| !item.is_plain()) {
            return self.beyond(at);
        }
        Ok(items.iter().map(|item| item.value.clone()).collect())
    }

    /// Whether some item passes a test.
    pub(super) fn some_item(
        &mut self,
        iterable: &Sym,
        at: Span,
        test: &mut dyn FnMut(&mut Self, &Sym) -> Step<Formula>,
    ) -> Step<Formula> {
        let mut ways = Vec::new();
        for item in self.items(iterable, at)? {
            if let Some(passes) = self.for_item(&item, |walker| test(walker, &item.value))? {
                ways.push(Formula::exists(&item.rounds, item.when.and(&passes)));
            }
        }
        Ok(Formula::any(ways))
    }

    pub(super) fn contains(&mut self, container: &Sym, wanted: &Sym, at: Span) -> Step<Formula> {
        let is_hashed = container.may_be(Container::Set) || matches!(container, Sym::Dict(_));
        if is_hashed && !wanted.is_hashable() {
            return self.beyond_with(&[wanted], at);
        }
        self.some_item(container, at, &mut |walker, value| {
            walker.compare(Comparison::Eq, value, wanted, at)
        })
    }

    /// The values of a tuple or a list, and which of the two it is.
    fn ordered(&mut self, sequence: &Sym, at: Span) -> Step<(Container, Vec<Sym>)> {
        match sequence {
            Sym::Sequence(it) if matches!(it.container, Container::Tuple | Container::List) => {
                Ok((it.container, self.values(sequence, at)?))
            }
            _ => self.beyond_with(&[sequence], at),
        }
    }

    /// An index as a place from 0 up.
    pub(super) fn place(&mut self, index: &Sym, length: usize, at: Span) -> Step<Term> {
        let (index, length) = (self.number(index, at)?, length as i64);
        self.require(
            &Formula::all([(length > 0).into(), index.at_least(-length), index.below(length)]),
            at,
        )?;
        Ok(Term::choice(&index.at_least(0), &index, &index + length))
    }

    pub(super) fn index(&mut self, container: &Sym, index: &Sym, at: Span) -> Step<Sym> {
        if let Sym::Dict(pairs) = container {
            let is_there = self.contains(container, index, at)?;
            self.require(&is_there, at)?;
            let mut found = pairs[0].1.clone();
            for (key, value) in &pairs[1..] {
                let is_it = self.compare(Comparison::Eq, key, index, at)?;
                found = self.checked(Sym::merge(&is_it, value, &found))?;
            }
            return Ok(found);
        }
        if let Some(Special::Zeckendorf(number)) = container.as_special()
            && index.as_constant() == Some(IBig::ZERO)
        {
            self.require(&number.at_least(1), at)?;
            return Ok(number.lowest_weight(Numeration::Zeckendorf).into());
        }
        let (_, values) = self.ordered(container, at)?;
        let place = self.place(index, values.len(), at)?;
        Ok(value_at(&values, 0, &place))
    }

    pub(super) fn slice(&mut self, sequence: &Sym, bounds: &[Sym; 3], at: Span) -> Step<Sym> {
        let constant = |bound: &Sym| match bound {
            Sym::Label(None) => Some(Value::None),
            _ => bound.as_constant().map(Value::from),
        };
        let [Some(start), Some(stop), Some(step)] = bounds.each_ref().map(constant) else {
            return self.beyond(at);
        };
        if let (Some(Special::Zeckendorf(number)), Value::None, Value::Int(1), Value::None) =
            (sequence.as_special(), &start, &stop, &step)
        {
            let least = Item::plain(number.lowest_weight(Numeration::Zeckendorf).into());
            return Ok(Sym::of_items(Container::List, vec![least.only_if(&number.at_least(1))]));
        }
        let (container, values) = self.ordered(sequence, at)?;
        let places = Value::tuple((0..values.len() as i64).map(Value::Int).collect());
        let places = get_slice(&places, [&start, &stop, &step]).and_then(|it| cursor::items(&it));
        let places = self.computed(places, at)?;
        Ok(Sym::of_values(
            container,
            places.iter().filter_map(|it| Some(values[it.small()? as usize].clone())),
        ))
    }

    /// `+` of two tuples or two lists, and `*` by a constant.
    pub(super) fn of_sequences(
        &mut self,
        operator: Operator,
        a: &Sym,
        b: &Sym,
        at: Span,
    ) -> Step<Sym> {
        let is_ordered = |container| matches!(container, Container::Tuple | Container::List);
        match (operator, a, b) {
            (Operator::Add, Sym::Sequence(a), Sym::Sequence(b))
                if a.container == b.container && is_ordered(a.container) =>
            {
                Ok(Sym::of_items(a.container, [&a.items[..], &b.items[..]].concat()))
            }
            (Operator::Mul, Sym::Sequence(it), times)
            | (Operator::Mul, times, Sym::Sequence(it))
                if is_ordered(it.container) =>
            {
                match times.as_constant().and_then(|times| usize::try_from(times).ok()) {
                    Some(times @ ..=MOST_UNROLLED) => {
                        Ok(Sym::of_items(it.container, vec![&it.items[..]; times].concat()))
                    }
                    _ => self.beyond(at),
                }
            }
            _ => self.beyond(at),
        }
    }
}
