//! What makes a term of one or two others.

use crate::expr::Expr;
use crate::operators::Binary::{self, *};
use crate::operators::Unary::{self, *};
use crate::search::table::{Cost, Priced, number_cost};

const N: Expr = Expr::Var(0);

/// The operators that join two terms, their cost, and whether the order matters.
pub const JOINS: [(Binary, Cost, bool); 10] = [
    (Add, 1, false),
    (Sub, 1, true),
    (Xor, 1, false),
    (Min, 1, false),
    (Max, 1, false),
    (Mod, 1, true),
    (Div, 2, true),
    (BitAnd, 2, false),
    (BitOr, 2, false),
    (Gcd, 2, false),
];

/// The tests of one term.
pub const TESTS: [(Unary, Cost); 7] = [
    (IsPower(2), 2),
    (IsPrime, 3),
    (IsSquare, 3),
    (IsFibonacci, 3),
    (IsPower(3), 3),
    (IsPower(4), 3),
    (IsPower(5), 4),
];

/// The functions that make one term of another.
pub fn steps() -> Vec<Priced> {
    let mut steps = vec![N.with(Add, 2).at(2), N.with(Sub, 2).at(2)];
    steps.extend((2..=12).map(|m| N.with(Mod, m).at(1 + number_cost(m) + Cost::from(m > 5))));
    steps.extend((2..=5).map(|k| N.with(Div, k).at(1 + number_cost(k))));
    steps.extend((2..=4).map(|k| Expr::Const(k).with(Mul, N).at(1 + number_cost(k))));
    let functions = [
        (Abs, 1),
        (Popcount, 2),
        (BitLength, 2),
        (TrailingZeros, 2),
        (LowestBit, 3),
        (Isqrt, 3),
        (CountFactors, 3),
        (CountPrimes, 4),
        (CountDivisors, 4),
        (XorExponents, 4),
        (LeastPrime, 4),
        (LeastFibonacci, 4),
        (Valuation(3), 4),
        (Valuation(5), 5),
        (DigitSum(10), 4),
        (DigitSum(3), 4),
        (Odious, 5),
    ];
    steps.extend(functions.map(|(op, cost)| N.apply(op).at(cost)));
    steps.push(triangular_root(&N).at(5));
    steps.extend([N.with(Add, 1).at(1), N.with(Sub, 1).at(1)]);
    steps
}

/// The largest k with 1 + 2 + … + k ≤ n.
pub fn triangular_root(n: &Expr) -> Expr {
    Expr::Const(8).with(Mul, n.clone()).with(Add, 1).apply(Isqrt).with(Sub, 1).with(Div, 2)
}

/// 0 + 1 + … + (n − 1).
pub fn pairs_among(n: &Expr) -> Expr {
    n.with(Mul, n.with(Sub, 1)).with(Div, 2)
}

/// What may be done to each number before they are joined.
pub fn bodies() -> Vec<Priced> {
    let mut bodies = vec![N.at(0)];
    bodies.extend(steps());
    bodies.extend((0..=2).map(|c| N.with(Eq, c).apply(Int).at(2)));
    bodies.extend((0..=1).map(|c| N.with(Gt, c).apply(Int).at(2)));
    bodies.extend([N.with(Mod, 2).with(Eq, 0).apply(Int).at(3), N.with(Add, 1).with(Div, 2).at(3)]);
    bodies.push(N.with(Add, 1).apply(TrailingZeros).at(3));
    bodies
}
