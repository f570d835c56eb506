//! Chooses the integers in which emitted C++ and Rust compute.

use crate::analysis::{Bounds, INPUT, Range};
use crate::expr::{Expr, List, Source};
use crate::folds::Fold;
use crate::operators::{Binary, Unary};

/// The range of a `long long`.
pub const SIGNED: Range = (i64::MIN as i128, i64::MAX as i128);

/// 64 bits serve a file of functions if they are exact this far, which is nearly every `long long`.
const LEAST_REACH: i128 = 9_000_000_000_000_000_000;
/// They serve a program for a judge, and a loop, if they reach as far as problems go.
const CONTEST_REACH: i128 = 1_000_000_000_000_000_000;
/// The same for a formula that multiplies its parameters.
const FACTOR_REACH: i128 = 2_000_000_000;

/// A type of integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Integers {
    Unsigned,
    Signed,
    /// Of 128 bits, which hold every step of every formula.
    Wide,
}

/// Integers, and the range of input on which no step leaves them.
#[derive(Clone, Copy, Debug)]
pub struct Arithmetic {
    pub integers: Integers,
    pub input: Range,
}

impl Arithmetic {
    /// Unsigned integers, on all input.
    pub const PLAIN: Self = Self { integers: Integers::Unsigned, input: INPUT };

    pub fn wide(exprs: &[&Expr]) -> Self {
        let reach = exprs.iter().filter_map(|expr| expr.reach()).min();
        Self { integers: Integers::Wide, input: reach.unwrap_or(INPUT) }
    }

    /// The narrowest that serves all of `exprs` in C++.
    pub fn of(exprs: &[&Expr], is_program: bool) -> Self {
        let wide = Self::wide(exprs);
        let least = match is_program || exprs.iter().any(|expr| expr.descent().is_some()) {
            _ if wide.input != INPUT => FACTOR_REACH,
            true => CONTEST_REACH,
            false => LEAST_REACH,
        };
        let mut kinds = [(Integers::Unsigned, INPUT), (Integers::Signed, SIGNED)];
        if is_program {
            kinds.reverse();
        }
        for (integers, held) in kinds {
            let serves = |most| {
                let bounds = Self { integers, input: (0, most) }.bounds();
                exprs.iter().all(|expr| stays_within(expr, bounds, held))
            };
            if !serves(least) {
                continue;
            }
            // Ranges only grow with the input.
            let (mut served, mut beyond) = (least, held.1 + 1);
            while beyond - served > 1 {
                let middle = served.midpoint(beyond);
                if serves(middle) {
                    served = middle;
                } else {
                    beyond = middle;
                }
            }
            return Self { integers, input: (0, served) };
        }
        wide
    }

    /// In 64 bits, a call of `grundy` gives a `long long`, and a sum is checked as it grows.
    pub fn bounds(self) -> Bounds {
        match self.integers {
            Integers::Wide => Bounds::of(self.input),
            _ => Bounds { calls: SIGNED, checks_sums: true, ..Bounds::of(self.input) },
        }
    }
}

/// Whether every step of `expr` lies in `held`.
pub fn stays_within(expr: &Expr, bounds: Bounds, held: Range) -> bool {
    let is_held = |(low, high): Range| held.0 <= low && high <= held.1;
    let list_stays = |list: &List| {
        let number_stays = match &list.source {
            Source::Digits(number, _) => stays_within(number, bounds, held),
            _ => true,
        };
        number_stays && bounds.stages(list).into_iter().all(is_held)
    };
    let inner_steps_stay = match expr {
        Expr::Fold(_, list, body) => {
            return list_stays(list)
                && stays_within(body, bounds.inside(list), held)
                && expr.range_within(bounds).is_some_and(is_held);
        }
        Expr::At(list, place) if matches!(**place, Expr::Const(_)) => return list_stays(list),
        Expr::At(list, _) => list_stays(list),
        Expr::In(_, members) => members.iter().all(|&member| i128::from(member) >= held.0),
        // The remainders of `times_root` stay below 8k times its argument.
        Expr::Unary(Unary::TimesRoot(k), a) => a
            .range_within(bounds)
            .is_some_and(|(low, high)| 8 * i128::from(*k) * (high.max(-low) + 1) <= held.1),
        // The term that passes n is at most this many times the one before.
        Expr::InRecurrence(a, terms) => {
            let growth: i128 = terms.factors.iter().map(|&factor| i128::from(factor).abs()).sum();
            let is_natural = terms.factors.iter().chain(&terms.start).all(|&it| it >= 0);
            (is_natural || held.0 < 0)
                && a.range_within(bounds).is_some_and(|it| growth * it.1 <= held.1)
        }
        _ => true,
    };
    inner_steps_stay
        && expr.range_within(bounds).is_some_and(is_held)
        && expr.children().iter().all(|child| stays_within(child, bounds, held))
}

/// The same function, with the factors of a product and the items of a sum reduced before their remainder is taken.
pub fn reduced(expr: &Expr) -> Expr {
    let is_large = |part: &Expr| match part {
        Expr::Binary(Binary::Mul, a, b) => ![a, b].iter().any(|it| matches!(***it, Expr::Const(_))),
        Expr::Fold(Fold::Sum, ..) => part.range(INPUT).is_none_or(|range| range.1 > INPUT.1),
        _ => false,
    };
    if let Expr::Binary(Binary::Mod, a, modulus) = expr
        && let Expr::Const(modulus @ 2..) = **modulus
        && a.any(&is_large)
    {
        return congruent(a, modulus).with(Binary::Mod, modulus);
    }
    expr.mapped(&reduced)
}

fn congruent(expr: &Expr, modulus: i64) -> Expr {
    match expr {
        Expr::Binary(Binary::Add | Binary::Sub | Binary::Mul, ..)
        | Expr::Unary(Unary::Negate, _) => expr.mapped(&|part| congruent(part, modulus)),
        Expr::Fold(Fold::Sum, list, body) => list.fold_of(Fold::Sum, &congruent(body, modulus)),
        _ if expr.range(INPUT).is_some_and(|(low, high)| low.abs().max(high) <= 1 << 26) => {
            expr.clone()
        }
        _ => reduced(expr).with(Binary::Mod, modulus),
    }
}
