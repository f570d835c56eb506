//! The functions that boyi supplies, by their names, as far as they can be followed.

use std::rc::Rc;

use boyi_logic::{Numeration, Statistic, Term, Var};
use dashu_int::IBig;
use dashu_int::ops::SquareRoot;

use super::calls::Keywords;
use super::constants::constant;
use super::iterables::MOST_SORTED;
use super::sym::{Container, Count, Item, Range, Sequence, Special, Sym};
use super::walker::{Step, Walker};
use crate::fault::Span;
use crate::operator::{Comparison, Operator};
use crate::value::Value;

impl Walker<'_> {
    pub(super) fn library(
        &mut self,
        name: &str,
        given: &[Sym],
        named: &Keywords,
        at: Span,
    ) -> Step<Sym> {
        let keyword = match &named[..] {
            [] => None,
            [(keyword, value)] => Some((&**keyword, value)),
            _ => return self.beyond(at),
        };
        let is_of_numbers = ["math_", "helper_", "method_bit_", "builtin_pow"]
            .iter()
            .any(|it| name.starts_with(it));
        let constants: Option<Vec<Value>> =
            given.iter().map(|it| it.as_constant().map(Value::from)).collect();
        if let Some(mut constants) = constants.filter(|_| is_of_numbers && keyword.is_none()) {
            let result = self.supplied(name).map(|it| self.world.machine.call(&it, &mut constants));
            return match result.map(|it| self.computed(it, at)).transpose()?.as_ref().map(constant)
            {
                None | Some(Sym::Unknown) => self.beyond(at),
                Some(value) => Ok(value),
            };
        }
        match (name, given, keyword) {
            ("native_raise", ..) => self.raise(at),
            ("builtin_print", _, None) => Ok(Sym::NONE),
            ("builtin_min" | "builtin_max", [_], Some(("default", _)))
            | ("builtin_min" | "builtin_max", [_, ..], None) => {
                self.extreme(name == "builtin_min", given, keyword.map(|it| it.1), at)
            }
            ("builtin_sorted", [iterable], None | Some(("reverse", _))) => {
                self.sorted(iterable, keyword.map(|it| it.1), at)
            }
            ("builtin_enumerate", [iterable], Some(("start", start))) => {
                self.numbered(iterable, start, at)
            }
            ("itertools_product", [iterable], Some(("repeat", times))) => {
                match times.as_constant().and_then(|it| usize::try_from(it).ok()) {
                    Some(times @ ..=MOST_SORTED) if !iterable.may_be(Container::Stream) => {
                        self.product(&vec![iterable.clone(); times], at)
                    }
                    _ => self.beyond(at),
                }
            }
            (_, _, Some(_)) => self.beyond(at),
            _ => self.of_iterables(name, given, at),
        }
    }

    fn of_iterables(&mut self, name: &str, given: &[Sym], at: Span) -> Step<Sym> {
        let container = match name {
            "builtin_tuple" => Container::Tuple,
            "builtin_list" => Container::List,
            _ => Container::Set,
        };
        Ok(match (name, given) {
            ("builtin_tuple" | "builtin_list" | "builtin_set", []) => {
                Sym::of_items(container, Vec::new())
            }
            ("builtin_tuple" | "builtin_list", [iterable]) => {
                Sym::of_items(container, self.items(iterable, at)?)
            }
            ("builtin_set", [iterable]) => {
                let items = self.items(iterable, at)?;
                Sym::of_items(container, self.members(&items, at)?)
            }
            ("method_copy", [Sym::Sequence(it)]) if it.container == Container::List => {
                Sym::of_items(it.container, it.items.to_vec())
            }
            ("method_items", [Sym::Dict(pairs)]) => {
                let pair = |(key, value): &(Sym, Sym)| {
                    Sym::of_values(Container::Tuple, [key.clone(), value.clone()])
                };
                Sym::of_values(Container::Stream, pairs.iter().map(pair))
            }
            ("builtin_dict", [pairs @ Sym::Sequence(_)]) => self.dict(pairs, at)?,
            ("boyi_parts", _) => {
                let parts = given.iter().map(|it| self.kept(it.clone(), at).map(Item::plain));
                Sym::Parts(Sequence::new(Container::Tuple, parts.collect::<Step<_>>()?))
            }
            ("builtin_range", [_] | [_, _] | [_, _, _]) => self.range(given, at)?,
            ("builtin_len", [sized]) => self.length(sized, at)?,
            ("builtin_any", [iterable]) => {
                self.some_item(iterable, at, &mut |walker, it| walker.truth(it, at))?.into()
            }
            ("builtin_all", [iterable]) => (!self
                .some_item(iterable, at, &mut |walker, it| Ok(!walker.truth(it, at)?))?)
            .into(),
            ("builtin_sum", [iterable]) => {
                self.sum(iterable, at, &mut |_, value| Ok(value.clone()))?
            }
            ("method_count", [Sym::Sequence(it), wanted])
                if matches!(it.container, Container::Tuple | Container::List) =>
            {
                self.sum(&given[0], at, &mut |walker, it| {
                    Ok(walker.compare(Comparison::Eq, it, wanted, at)?.into())
                })?
            }
            ("helper_xor", [iterable @ (Sym::Sequence(_) | Sym::Range(_))]) => {
                let values = self.values(iterable, at)?;
                self.fold(Operator::Xor, &values, at)?
            }
            ("helper_xor", _) => self.fold(Operator::Xor, given, at)?,
            ("builtin_enumerate", [iterable]) => {
                self.numbered(iterable, &Term::default().into(), at)?
            }
            ("builtin_enumerate", [iterable, start]) => self.numbered(iterable, start, at)?,
            ("builtin_zip", [_, ..]) => {
                let columns =
                    given.iter().map(|it| self.values(it, at)).collect::<Step<Vec<_>>>()?;
                let length = columns.iter().map(Vec::len).min().unwrap_or(0);
                let row = |nth: usize| {
                    Sym::of_values(Container::Tuple, columns.iter().map(|it| it[nth].clone()))
                };
                Sym::of_values(Container::Stream, (0..length).map(row))
            }
            ("builtin_reversed", [it @ (Sym::Sequence(_) | Sym::Range(_))])
                if !it.may_be(Container::Set) && !it.may_be(Container::Stream) =>
            {
                Sym::of_items(Container::Stream, self.items(it, at)?.into_iter().rev().collect())
            }
            ("builtin_map" | "builtin_filter", [function, iterable]) => {
                self.mapped(function, iterable, name == "builtin_filter", at)?
            }
            ("itertools_chain", _) => {
                let lists = given.iter().map(|it| self.items(it, at)).collect::<Step<Vec<_>>>()?;
                Sym::of_items(Container::Stream, lists.concat())
            }
            ("itertools_product", _) => self.product(given, at)?,
            (
                "itertools_combinations"
                | "itertools_combinations_with_replacement"
                | "itertools_permutations",
                [pool, sizes @ ..],
            ) => self.selections(name, pool, sizes, at)?,
            ("functools_reduce", [function, iterable, start @ ..]) if start.len() < 2 => {
                let mut values = start.iter().cloned().chain(self.values(iterable, at)?);
                let Some(first) = values.next() else { return self.raise(at) };
                values.try_fold(first, |total, value| {
                    let total = self.nested(|walker| {
                        walker.apply(function, vec![total, value], Vec::new(), at)
                    })?;
                    self.checked(total)
                })?
            }
            ("operator_xor", [a, b]) => self.binary(Operator::Xor, a, b, at)?,
            ("operator_add", [a, b]) => self.binary(Operator::Add, a, b, at)?,
            _ => self.of_numbers(name, given, at)?,
        })
    }

    fn of_numbers(&mut self, name: &str, given: &[Sym], at: Span) -> Step<Sym> {
        let ([first] | [first, _]) = given else { return self.beyond(at) };
        match (name, &given[1..]) {
            ("builtin_bool", []) => return Ok(self.truth(first, at)?.into()),
            ("math_isqrt", []) => return self.root(first, at),
            ("builtin_pow", [exponent]) => return self.binary(Operator::Pow, first, exponent, at),
            ("builtin_divmod", [divisor]) => {
                let quotient = self.binary(Operator::FloorDiv, first, divisor, at)?;
                let remainder = self.binary(Operator::Mod, first, divisor, at)?;
                return Ok(Sym::of_values(Container::Tuple, [quotient, remainder]));
            }
            _ => {}
        }
        let Some(number) = first.as_term() else { return self.beyond(at) };
        let base = given.get(1).map(|it| {
            it.as_constant().and_then(|base| Numeration::root_of(u64::try_from(base).ok()?))
        });
        let count = |(numeration, nth), what| {
            Special::Count(Count { numeration, what, nth, of: number.clone(), plus: 0, base: None })
        };
        let special = match (name, base) {
            ("builtin_int", None) => return Ok(number.into()),
            ("builtin_abs", None) => return Ok(number.abs().into()),
            ("helper_is_power", Some(Some((numeration, nth)))) => {
                return Ok(number.is_weight(numeration, nth).into());
            }
            ("helper_is_fibonacci", None) => {
                return Ok(number
                    .equals(0)
                    .or(&number.is_weight(Numeration::Zeckendorf, 1))
                    .into());
            }
            ("helper_zeckendorf", None) => Special::Zeckendorf(number),
            ("helper_popcount" | "method_bit_count", None) => {
                count((Numeration::BINARY, 1), Statistic::Sum)
            }
            ("helper_digit_sum", None) => count((Numeration::Base(10), 1), Statistic::Sum),
            ("helper_digit_sum", Some(Some(base @ (_, 1)))) => count(base, Statistic::Sum),
            ("helper_trailing_zeros", None) => {
                count((Numeration::BINARY, 1), Statistic::TrailingZeros)
            }
            ("helper_valuation", Some(Some(base))) => count(base, Statistic::TrailingZeros),
            ("method_bit_length", None) => {
                let power = Var::fresh();
                let is_above = Term::from(power)
                    .is_weight(Numeration::BINARY, 1)
                    .and(&number.abs().below(power));
                Special::Count(
                    Count::exponent(2, &Term::least_with(power, &is_above), 0)
                        .expect("2 is a base"),
                )
            }
            _ => return self.beyond(at),
        };
        Ok(self.special(special, at))
    }

    /// `isqrt(5 * n * n)`, or with a square times 5.
    fn root(&mut self, square: &Sym, at: Span) -> Step<Sym> {
        let Some(Special::Product(factor, a, b)) = square.as_special() else {
            return self.beyond(at);
        };
        // In `5 * n * n` the constant has gone into the first number.
        let ratio = a
            .summands()
            .first()
            .zip(b.summands().first())
            .map(|(ours, theirs)| &ours.1 / &theirs.1);
        let ratio = ratio.unwrap_or(IBig::ONE);
        let factor = factor * &ratio;
        let multiple = IBig::from((&factor / IBig::from(5)).max(IBig::ONE).sqrt());
        if factor != multiple.pow(2) * 5 {
            return self.beyond(at);
        }
        let error = self.error_at(at, boyi_core::msg!("prove-beyond", code = "isqrt"));
        self.note(&!a.equals(b.times(ratio)), error, false);
        Ok(b.times(multiple).times_root_of_five().into())
    }

    fn range(&mut self, given: &[Sym], at: Span) -> Step<Sym> {
        let (start, stop) = match given {
            [stop] => (Term::default(), stop),
            _ => (self.number(&given[0], at)?, &given[1]),
        };
        let stop =
            if stop.as_count().is_some() { stop.clone() } else { self.number(stop, at)?.into() };
        match given.get(2).map_or(Some(IBig::ONE), Sym::as_constant) {
            Some(step) if step.is_zero() => self.raise(at),
            Some(step) => Ok(Sym::Range(Rc::new(Range { start, stop, step }))),
            None => self.beyond(at),
        }
    }
}
