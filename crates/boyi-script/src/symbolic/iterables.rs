//! The functions of the library that go through the items of an iterable.

use std::rc::Rc;

use boyi_logic::{Formula, Numeration, Statistic, Term};
use dashu_int::IBig;

use super::sym::{Container, Count, Item, Special, Sym};
use super::walker::{Step, Walker};
use crate::fault::Span;
use crate::operator::Operator;
use crate::value::Value;

/// The most numbers that are put in order.
pub const MOST_SORTED: usize = 8;
/// A dict does not count the nesting of its values, so that is kept low.
const DEEPEST_IN_DICT: u32 = 4;

impl Walker<'_> {
    /// `map`, or `filter`.
    pub(super) fn mapped(
        &mut self,
        function: &Sym,
        iterable: &Sym,
        is_filter: bool,
        at: Span,
    ) -> Step<Sym> {
        let collector = self.begin_collecting();
        for item in self.items(iterable, at)? {
            self.for_item(&item, |walker| {
                let mut value = walker
                    .nested(|it| it.apply(function, vec![item.value.clone()], Vec::new(), at))?;
                if is_filter {
                    let passes = walker.truth(&value, at)?;
                    walker.assume(&passes)?;
                    value = item.value.clone();
                }
                let value = walker.kept(value, at)?;
                walker.collect(collector, &Item::plain(value));
                Ok(())
            })?;
        }
        Ok(Sym::of_items(Container::Stream, std::mem::take(&mut self.collectors[collector].items)))
    }

    /// A dict whose keys are plainly different, and whose values are simple.
    pub(super) fn dict(&mut self, pairs: &Sym, at: Span) -> Step<Sym> {
        let mut all: Vec<(Sym, Sym)> = Vec::new();
        for pair in self.values(pairs, at)? {
            let [key, value] = &self.values(&pair, at)?[..] else { return self.beyond(at) };
            let is_there = self.contains(&Sym::Dict(Rc::new(all.clone())), key, at)?;
            if !is_there.is_false()
                || pair.depth() > DEEPEST_IN_DICT
                || matches!(value, Sym::Dict(_))
            {
                return self.beyond(at);
            }
            all.push((key.clone(), value.clone()));
        }
        Ok(Sym::Dict(Rc::new(all)))
    }

    /// Items as those of a set.
    pub(super) fn members(&mut self, items: &[Rc<Item>], at: Span) -> Step<Vec<Rc<Item>>> {
        if items.iter().any(|item| !item.value.is_hashable()) {
            return self.beyond(at);
        }
        Ok(items.iter().map(|item| item.unordered()).collect())
    }

    pub(super) fn length(&mut self, sized: &Sym, at: Span) -> Step<Sym> {
        match sized.as_special() {
            Some(Special::LongList(length)) => Ok(length.clone().into()),
            Some(Special::Zeckendorf(number)) => {
                let (numeration, of) = (Numeration::Zeckendorf, number.max(&Term::default()));
                let count =
                    Count { numeration, what: Statistic::Sum, nth: 1, of, plus: 0, base: None };
                Ok(self.special(Special::Count(count), at))
            }
            _ if sized.may_be(Container::Stream) => self.beyond(at),
            _ => self.sum(sized, at, &mut |_, _| Ok(Formula::from(true).into())),
        }
    }

    /// The sum of something of each item. Over any number of truths, it is known only whether that is 0.
    pub(super) fn sum(
        &mut self,
        iterable: &Sym,
        at: Span,
        of: &mut dyn FnMut(&mut Self, &Sym) -> Step<Sym>,
    ) -> Step<Sym> {
        let items = self.items(iterable, at)?;
        if items.iter().any(|item| !item.rounds.is_empty()) {
            let is_positive = self.some_item(
                &Sym::of_items(Container::Stream, items),
                at,
                &mut |walker, value| {
                    if let Sym::Truth(truth) = of(walker, value)? {
                        Ok(truth)
                    } else {
                        walker.beyond(at)
                    }
                },
            )?;
            return Ok(self.special(Special::Tally(is_positive), at));
        }
        let mut total = Term::default();
        for item in items {
            let number = self.for_item(&item, |walker| {
                of(walker, &item.value).and_then(|it| walker.number(&it, at))
            })?;
            self.spend(total.summands().len() / 8)?;
            total = total + Term::choice(&item.when, number.unwrap_or_default(), 0);
        }
        Ok(total.into())
    }

    pub(super) fn fold(&mut self, operator: Operator, values: &[Sym], at: Span) -> Step<Sym> {
        values.iter().try_fold(Term::default().into(), |total, value| {
            let total = self.binary(operator, &total, value, at)?;
            self.checked(total)
        })
    }

    pub(super) fn extreme(
        &mut self,
        is_min: bool,
        given: &[Sym],
        default: Option<&Sym>,
        at: Span,
    ) -> Step<Sym> {
        let items = match given {
            [only] => match only.as_special() {
                Some(Special::Zeckendorf(_)) if is_min => {
                    let least =
                        self.slice(only, &[Sym::NONE, Term::from(1).into(), Sym::NONE], at)?;
                    self.items(&least, at)?
                }
                _ => self.items(only, at)?,
            },
            _ => given.iter().cloned().map(Item::plain).collect(),
        };
        let (mut best, mut is_found) = (Term::default(), Formula::from(false));
        for item in items {
            if !item.rounds.is_empty() {
                return self.beyond(at);
            }
            let Some(number) = self.for_item(&item, |walker| walker.number(&item.value, at))?
            else {
                continue;
            };
            let better = if is_min { best.min(&number) } else { best.max(&number) };
            best = Term::choice(&item.when, Term::choice(&is_found, better, number), &best);
            is_found = is_found.or(&item.when);
            self.checked(best.clone().into())?;
        }
        let Some(default) = default else {
            return self.require(&is_found, at).map(|()| best.into());
        };
        let default = self.number(default, at)?;
        Ok(Term::choice(&is_found, best, default).into())
    }

    pub(super) fn sorted(&mut self, iterable: &Sym, reverse: Option<&Sym>, at: Span) -> Step<Sym> {
        let items = self.items(iterable, at)?;
        let Some(is_falling) = reverse.map_or(Some(IBig::ZERO), Sym::as_constant) else {
            return self.beyond(at);
        };
        if items.iter().any(|item| item.value.as_term().is_none()) {
            return self.beyond(at);
        }
        if items.len() > MOST_SORTED || items.iter().any(|item| !item.is_plain()) {
            return Ok(Sym::of_items(
                Container::List,
                items.iter().map(|item| item.unordered()).collect(),
            ));
        }
        let mut numbers: Vec<Term> = items.iter().filter_map(|item| item.value.as_term()).collect();
        for end in 1..numbers.len() {
            for high in (1..=end).rev() {
                let (a, b) = (&numbers[high - 1], &numbers[high]);
                (numbers[high - 1], numbers[high]) = (a.min(b), a.max(b));
            }
        }
        if !is_falling.is_zero() {
            numbers.reverse();
        }
        Ok(Sym::of_values(Container::List, numbers.into_iter().map(Sym::Number)))
    }

    pub(super) fn numbered(&mut self, iterable: &Sym, start: &Sym, at: Span) -> Step<Sym> {
        let (values, start) = (self.values(iterable, at)?, self.number(start, at)?);
        let pair = |(value, nth): (Sym, i64)| {
            Sym::of_values(Container::Tuple, [(&start + nth).into(), value])
        };
        Ok(Sym::of_values(Container::Stream, values.into_iter().zip(0..).map(pair)))
    }

    pub(super) fn product(&mut self, iterables: &[Sym], at: Span) -> Step<Sym> {
        let mut rows = vec![(Vec::new(), Formula::from(true), Vec::new())];
        for iterable in iterables {
            let (items, mut longer) = (self.items(iterable, at)?, Vec::new());
            self.spend(rows.len() * items.len() * iterables.len())?;
            for (rounds, when, values) in &rows {
                for item in &items {
                    if item.rounds.iter().any(|round| rounds.contains(round)) {
                        return self.beyond(at);
                    }
                    let values = [&values[..], std::slice::from_ref(&item.value)].concat();
                    longer.push((
                        [&rounds[..], &item.rounds].concat(),
                        when.and(&item.when),
                        values,
                    ));
                }
            }
            rows = longer;
        }
        let item = |(rounds, when, values)| {
            Rc::new(Item { rounds, when, value: Sym::of_values(Container::Tuple, values).shared() })
        };
        Ok(Sym::of_items(Container::Stream, rows.into_iter().map(item).collect()))
    }

    /// Combinations and permutations. The evaluator chooses the places.
    pub(super) fn selections(
        &mut self,
        name: &str,
        pool: &Sym,
        sizes: &[Sym],
        at: Span,
    ) -> Step<Sym> {
        let pool = self.values(pool, at)?;
        let size =
            |it: &Sym| it.as_constant().filter(|size| *size <= MOST_SORTED.into()).map(Value::from);
        let (Some(sizes), Some(function), ..=MOST_SORTED) =
            (sizes.iter().map(size).collect::<Option<Vec<_>>>(), self.supplied(name), pool.len())
        else {
            return self.beyond(at);
        };
        let places = Value::tuple((0..pool.len() as i64).map(Value::Int).collect());
        let (machine, mut rows) = (&mut *self.world.machine, Vec::new());
        let listed = machine.call(&function, &mut [vec![places], sizes].concat()).and_then(|all| {
            machine.each(&all, &mut |row, _| {
                let values = crate::cursor::items(row)?
                    .into_iter()
                    .filter_map(|it| Some(pool[it.small()? as usize].clone()));
                rows.push(Sym::of_values(Container::Tuple, values));
                Ok(())
            })
        });
        self.computed(listed, at)?;
        Ok(Sym::of_values(Container::Stream, rows))
    }
}
