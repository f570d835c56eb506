//! The features of a fixed count of numbers.

use super::lists;
use super::steps::{bodies, pairs_among, triangular_root};
use crate::descent::step_down;
use crate::expr::{Expr, List, Source};
use crate::folds::{Fold, View};
use crate::operators::Binary::*;
use crate::operators::Unary::*;
use crate::search::table::{Cost, Priced, number_cost};

const N: Expr = Expr::Var(0);

pub fn seeds(variables: &[Expr]) -> Vec<Priced> {
    let arity = variables.len();
    let mut seeds = if arity == 1 { of_one_number() } else { symmetric(variables) };
    if arity > 2 {
        seeds.extend(lists::in_order(&List::new(Source::Numbers)));
    }
    seeds.extend(beside_a_list(variables));
    if let [n, p, q] = variables {
        for (n, p, q) in [(n, p, q), (p, n, q), (q, n, p)] {
            let sum = p.with(Add, q.clone());
            seeds.extend([p, q].map(|part| n.with(Mod, sum.clone()).with(Div, part.clone()).at(6)));
            seeds.extend([n.with(Mod, sum.clone()).at(3), n.with(Sub, 1).with(Mod, sum).at(4)]);
        }
    }
    for n in variables.iter().take(3) {
        let surcharge = Cost::from(arity > 1);
        seeds.push(n.with(Mul, n.clone()).at(4 + surcharge));
        seeds.push(pairs_among(n).at(5 + surcharge));
        seeds.push(n.with(Mul, n.with(Add, 1)).with(Div, 2).at(5 + surcharge));
        seeds.push(triangular_root(n).at(5 + surcharge));
    }
    seeds
}

/// The features of each two of the numbers.
pub fn beside_a_list(variables: &[Expr]) -> Vec<Priced> {
    let mut seeds = Vec::new();
    for b in 0..variables.len().min(5) {
        for a in 0..b {
            seeds.extend(of_pairs(&variables[a], &variables[b], variables.len() as Cost - 2));
        }
    }
    seeds
}

/// ⌊n·α⌋ for α = (2 − r + √(r² + 4)) / 2, whose multiples and those of α + r share out the numbers.
fn beatty(n: &Expr, r: i64) -> Expr {
    match r {
        1 => n.with(Add, n.apply(TimesRoot(5))).with(Div, 2),
        2 => n.apply(TimesRoot(2)),
        _ => n
            .apply(TimesRoot(r * r + 4))
            .with(Sub, Expr::Const(r - 2).with(Mul, n.clone()))
            .with(Div, 2),
    }
}

fn of_one_number() -> Vec<Priced> {
    let next = N.with(Add, 1);
    let odd_part = N.with(Shift, N.apply(TrailingZeros));
    let mut seeds = vec![
        odd_part.at(4),
        N.with(Shift, N.apply(TrailingZeros).with(Add, 1)).at(6),
        N.with(Shift, next.apply(TrailingZeros).with(Add, 1)).at(6),
        N.apply(CountFactors).with(Sub, N.apply(TrailingZeros)).at(5),
    ];
    for r in 1..=3 {
        seeds.push(beatty(&N, r).at(5));
        seeds.push(beatty(&next, r).with(Sub, beatty(&N, r)).at(6));
    }
    seeds.push(Expr::Const(8).with(Mul, N).with(Add, 1).apply(IsSquare).apply(Int).at(5));
    seeds.push(triangular_root(&N.with(Sub, 1).with(Max, 0)).at(7));
    for (number, surcharge) in [(N, 0), (next, 1)] {
        seeds.extend(of_digits(&number).map(|seed| seed.expr.at(seed.cost + surcharge)));
    }
    seeds
}

fn of_digits(n: &Expr) -> impl Iterator<Item = Priced> {
    let mut seeds = Vec::new();
    for base in 2..=10 {
        let digits = List::new(Source::Digits(n.clone().into(), base));
        let cost = if matches!(base, 2 | 3 | 10) { 6 } else { 7 };
        seeds.extend([DigitSum(base), Valuation(base)].map(|op| n.apply(op).at(cost)));
        seeds.extend([Fold::Length, Fold::Max, Fold::Xor].map(|fold| digits.fold(fold).at(cost)));
        seeds.push(digits.through(&[View::Reversed]).fold(Fold::First).at(cost));
        seeds.push(digits.through(&[View::Runs]).fold(Fold::Length).at(cost + 1));
        for start in 0..2 {
            seeds.push(digits.through(&[View::EveryOther(start)]).fold(Fold::Sum).at(cost + 1));
        }
        for digit in [0, 1, base - 1] {
            let count = digits.count(&Expr::Item.with(Eq, digit));
            let place = digits.fold_of(Fold::Leading, &Expr::Item.with(Ne, digit).apply(Int));
            seeds.extend([count.clone().at(cost), place.clone().at(cost + 1)]);
            // Coin-turning games such as Turnips have values of this kind.
            seeds.push(count.with(Gt, 0).choose(place.apply(Odious), 0.into()).at(cost + 3));
        }
    }
    seeds.into_iter()
}

fn of_pairs(a: &Expr, b: &Expr, surcharge: Cost) -> Vec<Priced> {
    let (low, distance) = (a.with(Min, b.clone()), a.with(Sub, b.clone()).apply(Abs));
    let mut seeds = vec![distance.clone().at(3)];
    for (n, m) in [(a, b), (b, a)] {
        let next = m.with(Add, 1);
        seeds.extend([
            n.with(Mod, next.clone()).at(3),
            n.with(Sub, 1).with(Mod, next.clone()).at(4),
        ]);
        seeds.extend([n.with(Div, next).at(4), n.with(Shift, m.clone()).at(5)]);
        seeds.push(n.with(Add, m.clone()).with(Sub, 1).with(Div, m.clone()).at(5));
        seeds.push(n.with(IsFibonacciLike, m.clone()).apply(Int).at(7));
        for (base, cost) in [(m.clone(), 5), (m.with(Add, 1), 6)] {
            seeds.extend([ValuationIn, DigitSumIn].map(|op| n.with(op, base.clone()).at(cost)));
            seeds.push(n.with(IsPowerOf, base.clone()).apply(Int).at(cost));
            seeds.push(n.with(Add, 1).with(IsPowerOf, base).apply(Int).at(cost + 1));
        }
    }
    seeds.push(a.with(Mul, b.clone()).at(4));
    seeds.extend([-1, 1].map(|c| a.with(Add, c).with(Mul, b.with(Add, c)).at(6)));
    seeds.push(a.with(Mul, a.clone()).with(Add, b.with(Mul, b.clone())).at(7));
    for r in 1..=if surcharge == 0 { 8 } else { 1 } {
        seeds.push(beatty(&distance.with(Div, r), r).at(5 + Cost::from(r > 1)));
    }
    for r in 1..=2 {
        seeds.extend([&low, a, b].map(|n| beatty(n, r).at(5)));
    }
    seeds.into_iter().map(|seed| seed.expr.at(seed.cost + surcharge.min(1))).collect()
}

/// Terms that treat all the numbers alike.
fn symmetric(variables: &[Expr]) -> Vec<Priced> {
    let chain = |op, body: &Expr| {
        variables.iter().map(|v| body.of(v)).reduce(|all, next| all.with(op, next))
    };
    let mut seeds = Vec::new();
    for body in bodies() {
        for (op, cost) in [(Xor, 0), (Add, 0), (Max, 1), (Min, 1)] {
            let cost = 2 + body.cost + cost.min(body.cost);
            seeds.extend(chain(op, &body.expr).map(|expr| expr.at(cost)));
        }
        for op in [BitOr, BitAnd, Gcd] {
            seeds.extend(chain(op, &body.expr).map(|expr| expr.at(3 + body.cost)));
        }
    }
    seeds
}

/// A call that a formula may make of itself.
pub struct Call {
    pub arguments: Vec<Expr>,
    pub cost: Cost,
    /// Whether it shrinks so slowly that it has to be the last step, which a loop can take.
    pub is_slow: bool,
}

pub fn calls(arity: usize) -> Vec<Call> {
    let mut calls = Vec::new();
    let mut add = |arguments, cost, is_slow| calls.push(Call { arguments, cost, is_slow });
    if arity == 1 {
        for k in 2..=10 {
            let cost = 3 + number_cost(k);
            add(vec![N.with(Div, k)], cost, false);
            for c in [-1, 1] {
                add(vec![N.with(Div, k).with(Add, c)], cost + 1, false);
            }
            for c in [-1, 1] {
                add(vec![N.with(Add, c).with(Div, k)], cost + 1, false);
            }
            for c in [0, 1] {
                add(vec![N.with(Sub, N.with(Div, k)).with(Sub, c)], cost + 2, false);
            }
        }
    } else if arity > 1 {
        add((0..arity).map(|index| Expr::Var(index).with(Div, 2)).collect(), 5, false);
    }
    for (place, other) in if arity == 2 { vec![(0, 1), (1, 0)] } else { vec![] } {
        let (n, k) = (Expr::Var(place), Expr::Var(other));
        let at = |smaller: Expr| match place {
            0 => vec![smaller, k.clone()],
            _ => vec![k.clone(), smaller],
        };
        add(at(n.with(Div, 2)), 6, false);
        for (divisor, cost) in [(k.clone(), 6), (k.with(Add, 1), 7)] {
            add(at(n.with(Div, divisor.clone())), cost, false);
            add(at(step_down(&n, &divisor)), cost + 1, true);
        }
    }
    calls
}
