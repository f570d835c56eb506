//! What a reader finds plain: rewrites into it, and a price on tricks.

use super::table::Cost;
use crate::analysis::INPUT;
use crate::expr::Expr;
use crate::folds::Fold;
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
    if positions < SMALL_TABLE { 2 * count * count } else { count.saturating_sub(1) }
}

/// The same function, with its conditions as a person would write them. If `is_bold`, it may differ
/// where a number is small.
pub fn polished(expr: &Expr, is_bold: bool) -> Expr {
    let expr = expr.mapped(&|part| polished(part, is_bold));
    let Expr::Binary(op, a, b) = &expr else { return expr };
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

/// The terms of `a % 2 + b % 2`.
fn parities(sum: &Expr) -> Option<(&Expr, &Expr)> {
    let is_parity =
        |term: &Expr| matches!(term, Expr::Binary(Mod, _, two) if **two == Expr::Const(2));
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
