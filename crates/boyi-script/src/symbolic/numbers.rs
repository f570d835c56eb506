//! Arithmetic. What is not linear is followed only in the forms that automata can read.

use std::rc::Rc;

use boyi_core::{ErrorKind, Result};
use boyi_logic::{Formula, Reduction, Statistic, Term, Var};
use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};

use super::sym::{Count, Special, Sym};
use super::walker::{Halt, Step, Walker};
use crate::fault::Span;
use crate::operator::Operator;

/// An operand with at most this many values is taken one value at a time.
const MOST_CASES: i64 = 16;
/// The largest constant that a count of digits is compared with, divided by or moved by.
const LARGEST_COUNT: i64 = 256;
/// The most bits of a factor.
const LONGEST_FACTOR: usize = 4096;

fn small(value: &Sym) -> Option<i64> {
    let number = i64::try_from(value.as_constant()?).ok()?;
    (-LARGEST_COUNT..=LARGEST_COUNT).contains(&number).then_some(number)
}

/// The values of a term, if its form shows them to be few.
fn few_values(term: &Term) -> Option<std::ops::RangeInclusive<i64>> {
    let (least, most) = (i64::try_from(term.least()?).ok()?, i64::try_from(term.most()?).ok()?);
    (most.checked_sub(least)? < MOST_CASES).then_some(least..=most)
}

impl Count {
    /// Whether it is just the number of zeros at the end.
    fn is_plain_zeros(&self) -> bool {
        (self.what, self.nth, self.plus) == (Statistic::TrailingZeros, 1, 0)
    }

    fn remainder(&self, modulus: i64) -> Term {
        let digits =
            self.of.count(self.numeration, self.what, Reduction::Modulo(modulus as u32 * self.nth));
        (digits.quotient(self.nth) + self.plus).remainder(modulus)
    }

    /// A term that compares with `bound` as the count does.
    fn clipped(&self, bound: i64) -> Term {
        let most = (bound - self.plus + 1).max(1) as u32 * self.nth;
        self.of.count(self.numeration, self.what, Reduction::AtMost(most)).quotient(self.nth)
            + self.plus
    }
}

impl Walker<'_> {
    pub(super) fn special(&mut self, special: Special, at: Span) -> Sym {
        Sym::Special(Rc::new(special), self.frame().source.clone(), at)
    }

    /// What the evaluator has computed from constants. An error of Python's is a hazard.
    pub(super) fn computed<T>(&mut self, result: Result<T>, at: Span) -> Step<T> {
        match result {
            Err(error) if error.kind() == ErrorKind::Input => self.raise(at),
            Err(error) => Err(Halt::Failed(self.frame().source.locate(error, at))),
            Ok(value) => Ok(value),
        }
    }

    pub(super) fn binary(&mut self, operator: Operator, a: &Sym, b: &Sym, at: Span) -> Step<Sym> {
        // No float is followed.
        if operator == Operator::Div {
            return self.beyond(at);
        }
        self.cases(a, &mut |walker, a| {
            walker.cases(b, &mut |walker, b| match (a, b, a.as_term().zip(b.as_term())) {
                (.., Some((a, b))) => walker.arithmetic(operator, &a, &b, at),
                (Sym::Sequence(_), ..) | (_, Sym::Sequence(_), _) => {
                    walker.of_sequences(operator, a, b, at)
                }
                (Sym::Label(None), ..) | (_, Sym::Label(None), _) => walker.raise(at),
                _ => walker.of_specials(operator, a, b, at),
            })
        })
    }

    fn arithmetic(&mut self, operator: Operator, a: &Term, b: &Term, at: Span) -> Step<Sym> {
        use Operator::*;
        let Some(constant) = b.as_constant() else { return self.with_variable(operator, a, b, at) };
        if operator == Pow && *constant < IBig::ZERO {
            return self.beyond(at);
        }
        if let Some(first) = a.as_constant() {
            return Ok(Term::from(self.computed(operator.on_integers(first, constant), at)?).into());
        }
        let bits = usize::try_from(constant).ok().filter(|&bits| bits < LONGEST_FACTOR);
        let number = match (operator, bits) {
            (Mul, _) => a.times(constant.clone()),
            (FloorDiv | Mod, Some(0)) => return self.raise(at),
            (FloorDiv, _) => a.quotient(constant.clone()),
            (Mod, _) => a.remainder(constant.clone()),
            (Shl | Shr, _) if *constant < IBig::ZERO => return self.raise(at),
            (Shl, Some(bits)) => a.times(IBig::ONE << bits),
            (Shr, Some(bits)) => a.quotient(IBig::ONE << bits),
            (Pow, Some(1)) => a.clone(),
            (Pow, Some(2)) => return self.with_variable(Mul, a, a, at),
            (Pow | Shl | Shr, _) => return self.beyond(at),
            _ => return self.with_variable(operator, a, b, at),
        };
        let is_huge =
            number.summands().iter().any(|it| (&it.1).unsigned_abs().bit_len() > LONGEST_FACTOR);
        if is_huge { self.beyond(at) } else { Ok(number.into()) }
    }

    /// An operation whose second operand need not be a constant.
    fn with_variable(&mut self, operator: Operator, a: &Term, b: &Term, at: Span) -> Step<Sym> {
        use Operator::*;
        match (operator, few_values(b)) {
            (Add, _) => Ok((a + b).into()),
            (Sub, _) => Ok((a - b).into()),
            (Xor, _) => Ok(a.xor(b).into()),
            (And, _) => Ok(a.bit_and(b).into()),
            (Or, _) => Ok(a.bit_or(b).into()),
            (Mul, _) if a.as_constant().is_some() => self.arithmetic(Mul, b, a, at),
            (_, Some(values)) => {
                self.by_values(b, values, &mut |walker, b| walker.arithmetic(operator, a, b, at))
            }
            (Mul, _) if few_values(a).is_some() => self.with_variable(Mul, b, a, at),
            (Mul, _) => Ok(self.special(Special::Product(IBig::ONE, a.clone(), b.clone()), at)),
            (Pow | Shl | Shr, _) if self.trial.is_some() => {
                let base = a.as_constant().and_then(|base| u64::try_from(base).ok());
                self.trial = Some(if operator == Pow { base } else { Some(2) });
                Ok(Term::from(Var::fresh()).into())
            }
            _ => self.beyond(at),
        }
    }

    /// Does `work` for each value that a term can have.
    fn by_values(
        &mut self,
        term: &Term,
        values: std::ops::RangeInclusive<i64>,
        work: &mut dyn FnMut(&mut Self, &Term) -> Step<Sym>,
    ) -> Step<Sym> {
        let (least, most) = values.into_inner();
        if least == most {
            return work(self, &least.into());
        }
        let (middle, path) = (least + (most - least) / 2, self.path.clone());
        let value = self.branch(&term.at_most(middle), &mut |walker, is_low| {
            walker.by_values(term, if is_low { least..=middle } else { middle + 1..=most }, work)
        })?;
        self.path = path;
        Ok(value)
    }

    /// `base ** count`, where the count is an exponent of that base.
    pub(super) fn power(&mut self, count: &Count, base: u64, at: Span) -> Step<Term> {
        let factor = IBig::from(base).pow(count.plus.unsigned_abs() as usize);
        if count.plus >= 0 {
            return Ok(count.of.times(factor));
        }
        self.require(&count.of.at_least(factor.clone()), at)?;
        Ok(count.of.quotient(factor))
    }

    fn of_specials(&mut self, operator: Operator, a: &Sym, b: &Sym, at: Span) -> Step<Sym> {
        use Operator::*;
        if matches!(operator, Add | Mul | And) && a.as_term().is_some() && b.as_special().is_some()
        {
            return self.of_specials(operator, b, a, at);
        }
        if let Some((count, number)) = b.as_count().zip(a.as_term()) {
            return match (operator, count.base) {
                (Pow, Some(base)) if number == IBig::from(base).into() => {
                    Ok(self.power(count, base, at)?.into())
                }
                (Shl, Some(2)) => {
                    let power = self.power(count, 2, at)?;
                    self.arithmetic(Mul, &power, &number, at)
                }
                (Shr, Some(2)) => {
                    let power = self.power(count, 2, at)?;
                    Ok(self.special(Special::Shifted(number, power), at))
                }
                _ => self.beyond(at),
            };
        }
        let special = match (a.as_special(), operator, small(b)) {
            (Some(Special::Product(own, x, y)), Mul, Some(factor)) => {
                Special::Product(own * factor, x.clone(), y.clone())
            }
            (Some(Special::Count(count)), Add | Sub, Some(step))
                if count.plus.abs() < LARGEST_COUNT =>
            {
                Special::Count(Count {
                    plus: count.plus + if operator == Add { step } else { -step },
                    ..count.clone()
                })
            }
            (Some(Special::Count(count)), Mod, Some(modulus @ 1..)) => {
                return Ok(count.remainder(modulus).into());
            }
            (Some(Special::Count(count)), And, Some(1)) => return Ok(count.remainder(2).into()),
            (Some(Special::Shifted(number, power)), And, Some(1))
            | (Some(Special::Shifted(number, power)), Mod, Some(2)) => {
                // Where the bit is set, to flip it makes the number smaller.
                return Ok(Term::choice(&number.xor(power).below(number), 1, 0).into());
            }
            _ => return self.beyond_with(&[a, b], at),
        };
        Ok(self.special(special, at))
    }

    /// `a <= b`, of values of one kind each.
    pub(super) fn at_most(&mut self, a: &Sym, b: &Sym, at: Span) -> Step<Formula> {
        if let Some((a, b)) = a.as_term().zip(b.as_term()) {
            return Ok(a.at_most(b));
        }
        Ok(match (a.as_special(), small(a), b.as_special(), small(b)) {
            (Some(Special::Count(count)), _, _, Some(bound)) => count.clipped(bound).at_most(bound),
            (_, Some(bound), Some(Special::Count(count)), _) => {
                count.clipped(bound).at_least(bound)
            }
            (Some(Special::Count(x)), _, Some(Special::Count(y)), _)
                if x.base.is_some() && x.base == y.base =>
            {
                let (base, least) = (x.base.unwrap_or(2), x.plus.min(y.plus));
                let scaled =
                    |it: &Count| it.of.times(IBig::from(base).pow((it.plus - least) as usize));
                scaled(x).at_most(scaled(y))
            }
            (Some(Special::Count(x)), _, Some(Special::Count(y)), _)
                if x.is_plain_zeros() && y.is_plain_zeros() && x.numeration == y.numeration =>
            {
                // The number 0 has no trailing zeros, like 1.
                let weight = |it: &Count| it.of.abs().lowest_weight(it.numeration).max(&1.into());
                weight(x).at_most(weight(y))
            }
            (Some(Special::Tally(is_positive)), _, _, Some(0)) => !is_positive,
            (_, Some(0), Some(Special::Tally(_)), _) => true.into(),
            (_, Some(1), Some(Special::Tally(is_positive)), _) => is_positive.clone(),
            _ if matches!(a, Sym::Label(None)) || matches!(b, Sym::Label(None)) => {
                return self.raise(at);
            }
            _ => return self.beyond_with(&[a, b], at),
        })
    }
}
