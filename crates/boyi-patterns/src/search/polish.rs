//! What a reader finds plain: rewrites into it, and a price on tricks.

use super::table::Cost;
use crate::analysis::INPUT;
use crate::expr::{Expr, List, Source};
use crate::folds::{Fold, View};
use crate::operators::Binary::{self, *};
use crate::operators::Unary;

/// On a smaller table, a trick fits by chance too easily.
const SMALL_TABLE: usize = 64;

/// What a formula costs beyond its length, for arithmetic on bits and digits. One such idea can be
/// the point of a game. Several together, or one on a few positions, are likelier a coincidence.
pub fn trickiness(expr: &Expr, positions: usize) -> Cost {
    let ideas: [fn(&Expr) -> bool; 5] = [
        |part| matches!(part, Expr::Binary(Xor, ..)),
        |part| matches!(part, Expr::Binary(BitAnd | BitOr, ..)),
        |part| matches!(part, Expr::Unary(Unary::Popcount | Unary::DigitSum(_), _)),
        |part| matches!(part, Expr::Unary(Unary::BitLength, _)),
        |part| matches!(part, Expr::Unary(op, _) if op.factors()),
    ];
    let count = ideas.iter().filter(|idea| expr.any(idea)).count() as Cost;
    let by_ideas =
        if positions < SMALL_TABLE { 2 * count * count } else { count.saturating_sub(1) };
    by_ideas + oddities(expr)
}

/// The only number of the position that a term depends on.
fn only_number(expr: &Expr) -> Option<usize> {
    let mut read = (0..8).filter(|&index| expr.any(&|part| *part == Expr::Var(index)));
    read.next().filter(|_| read.next().is_none() && !expr.reads_a_list())
}

/// The price of steps that happen to give the right numbers, and explain nothing.
fn oddities(expr: &Expr) -> Cost {
    let is_alternate = |part: &Expr| matches!(part, Expr::Fold(_, list, _) if matches!(list.views.last(), Some(View::EveryOther(_))));
    let is_of_digits = |op| {
        matches!(op, Unary::Popcount | Unary::TrailingZeros | Unary::DigitSum(_) | Unary::BitLength)
    };
    let is_shifted = |part: &Expr| matches!(part, Expr::Binary(Add | Sub, _, by) if matches!(**by, Expr::Const(_)));
    let own = match expr {
        Expr::Binary(Mod | Xor | Gcd, a, b)
            if only_number(a).is_some() && only_number(a) == only_number(b) =>
        {
            3
        }
        Expr::Binary(Eq | Ne, a, b) if is_alternate(a) && is_alternate(b) => 2,
        Expr::Unary(outer, inner)
            if is_of_digits(*outer)
                && matches!(**inner, Expr::Unary(op, _) if is_of_digits(op)) =>
        {
            4
        }
        Expr::Binary(Xor, a, b) if a.reads_a_list() && [a, b].iter().any(|it| is_shifted(it)) => 4,
        Expr::Binary(Lt | Le | Gt | Ge, a, b) if [a, b].iter().any(|it| is_parity(it)) => 3,
        _ => 0,
    };
    own + expr.children().into_iter().map(oddities).sum::<Cost>()
}

/// A fold as a person would write it.
fn plain_fold(fold: Fold, list: &List, body: &Expr, is_bold: bool) -> Option<Expr> {
    let sum = |body: &Expr| polished(&list.fold_of(Fold::Sum, body), is_bold);
    match (fold, body, &list.views[..]) {
        (Fold::Xor, Expr::Binary(Mod, item, two), _) if **two == Expr::Const(2) => {
            Some(sum(item).with(Mod, 2))
        }
        (Fold::Xor, Expr::Unary(Unary::Int, _), _) => Some(sum(body).with(Mod, 2)),
        (Fold::Sum, _, []) if is_bold && *body == Expr::Item.with(Gt, 0).apply(Unary::Int) => {
            Some(list.fold(Fold::Length))
        }
        (
            Fold::Sum,
            Expr::Item,
            [View::Gaps(width @ 0..=1)] | [View::Gaps(width @ 0..=1), View::Reversed],
        ) if is_bold => {
            let whole = List::new(list.source.clone());
            let tokens = Expr::Const(*width).with(Mul, whole.fold(Fold::Length));
            Some(whole.fold(Fold::Max).with(Sub, tokens).with(Add, *width))
        }
        (Fold::First, _, [View::Sorted, View::Reversed, View::EveryOther(1)])
            if is_bold && matches!(list.source, Source::Given(_)) =>
        {
            Some(List::new(list.source.clone()).through(&[View::Sorted]).item(-2))
        }
        _ => None,
    }
}

/// The term and the residue of `term % 2 == residue`.
fn parity(test: &Expr) -> Option<(&Expr, i64)> {
    let Expr::Binary(Eq, term, residue) = test else { return None };
    match (&**term, &**residue) {
        (Expr::Binary(Mod, term, two), &Expr::Const(residue)) if **two == Expr::Const(2) => {
            Some((term, residue))
        }
        _ => None,
    }
}

/// The same function, with its conditions as a person would write them. If `is_bold`, it may differ
/// where a number is small.
pub fn polished(expr: &Expr, is_bold: bool) -> Expr {
    let expr = expr.mapped(&|part| polished(part, is_bold));
    if let Expr::Fold(fold, list, body) = &expr {
        return plain_fold(*fold, list, body, is_bold).unwrap_or(expr);
    }
    let Expr::Binary(op, a, b) = &expr else { return expr };
    if let (Add, Expr::Unary(Unary::Negate, less)) = (op, &**a) {
        return b.with(Sub, (**less).clone());
    }
    if let (Eq, Some((a, r)), Some((b, s))) = (op, parity(a), parity(b)) {
        return a.with(Add, b.clone()).with(Mod, 2).with(Eq, r ^ s);
    }
    if let (Mod, Expr::Binary(Min, x, y), true) = (op, &**b, is_bold)
        && (x == a || y == a)
    {
        return a.with(Mod, (**if x == a { y } else { x }).clone());
    }
    let (op, is_negated) = match op {
        Ne => (Eq, true),
        Gt => (Le, true),
        Ge => (Lt, true),
        _ => (*op, false),
    };
    let plainer = match (op, &**a, &**b) {
        (Le, Expr::Unary(Unary::TrailingZeros, n), &Expr::Const(c @ 0..8)) if is_bold => {
            Some(n.with(Mod, 2 << c).with(Eq, 0).negated())
        }
        (Eq, Expr::Unary(Unary::TrailingZeros, n), Expr::Const(0)) if is_bold => {
            Some(n.with(Mod, 2).with(Eq, 1))
        }
        (Le, Expr::Unary(Unary::Int, test), Expr::Const(0)) => Some(test.negated()),
        (Le, sum, Expr::Const(1)) if parities(sum).is_some() => {
            equality(sum, 2, is_bold).map(|test| test.negated())
        }
        (Le, Expr::Binary(Sub, x, y), Expr::Const(0)) => Some(x.with(Le, (**y).clone())),
        (Eq, term, &Expr::Const(c)) => equality(term, c, is_bold),
        _ => about_itself(op, a, b).or_else(|| about_itself(mirrored(op)?, b, a)),
    };
    match plainer {
        Some(test) if is_negated => test.negated(),
        Some(test) => test,
        None => expr,
    }
}

fn mirrored(op: Binary) -> Option<Binary> {
    match op {
        Eq => Some(Eq),
        Lt => Some(Gt),
        Le => Some(Ge),
        _ => None,
    }
}

fn is_natural(expr: &Expr) -> bool {
    expr.range(INPUT).is_some_and(|range| range.0 >= 0)
}

/// A plainer way to compare `n` with a term that is made of it, as in `n == n % m`.
fn about_itself(op: Binary, n: &Expr, term: &Expr) -> Option<Expr> {
    let Expr::Binary(inner, a, b) = term else { return None };
    let other = match (**a == *n, inner) {
        (true, _) => (**b).clone(),
        (false, Min | Max) if **b == *n => (**a).clone(),
        _ => return None,
    };
    let plain = match (inner, op) {
        (Mod, _) if !is_natural(n) || !is_natural(&other) => return None,
        (Mod, Eq | Le) | (Max, Lt) => Lt,
        (Mod, Gt) | (Max, Eq | Ge) => Ge,
        (Min, Eq | Le) => Le,
        (Min, Gt) => Gt,
        _ => return None,
    };
    Some(n.with(plain, other))
}

fn is_parity(term: &Expr) -> bool {
    matches!(term, Expr::Binary(Mod, _, two) if **two == Expr::Const(2))
}

/// The terms of `a % 2 + b % 2`.
fn parities(sum: &Expr) -> Option<(&Expr, &Expr)> {
    match sum {
        Expr::Binary(Add, a, b) if is_parity(a) && is_parity(b) => Some((a, b)),
        _ => None,
    }
}

/// A plainer way to say `term == c`.
fn equality(term: &Expr, c: i64, is_bold: bool) -> Option<Expr> {
    match (term, c) {
        // Nim sums of three or more read better as they are.
        (Expr::Binary(Xor, a, b), 0) if !matches!(**a, Expr::Binary(Xor, ..)) => {
            Some(a.with(Eq, (**b).clone()))
        }
        (Expr::Binary(Sub, a, b), 0) => Some(a.with(Eq, (**b).clone())),
        (Expr::Binary(Div, a, b), 0) if is_natural(a) && is_natural(b) => {
            Some(a.with(Lt, (**b).clone()))
        }
        (Expr::Fold(Fold::PlaceOfLeast, list, _), 0) => {
            Some(list.fold(Fold::First).with(Eq, list.fold(Fold::Min)))
        }
        (Expr::Fold(Fold::PlaceOfGreatest, list, _), 0) => {
            Some(list.fold(Fold::First).with(Eq, list.fold(Fold::Max)))
        }
        (Expr::Unary(Unary::Int, test), 0) => Some(test.negated()),
        (Expr::Unary(Unary::Int, test), 1) => Some((**test).clone()),
        (Expr::Unary(Unary::TrailingZeros, n), 1..8) => Some(n.with(Mod, 2 << c).with(Eq, 1 << c)),
        (Expr::If(test, then, rest), _) => {
            let branch = |part: &Expr| match part {
                Expr::Const(value) => Expr::Truth(*value == c),
                _ => polished(&part.with(Eq, c), is_bold),
            };
            Some(test.choose(branch(then), branch(rest)))
        }
        (_, 0 | 2) => parities(term)
            .map(|(a, b)| a.with(Eq, c / 2).choose(b.with(Eq, c / 2), Expr::Truth(false))),
        _ => None,
    }
}
