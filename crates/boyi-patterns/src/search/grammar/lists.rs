//! The features of a list of numbers.

use super::steps::{bodies, pairs_among};
use crate::expr::Expr::{self, Item, Rank};
use crate::expr::List;
use crate::folds::Fold;
use crate::folds::View::{self, *};
use crate::operators::Binary::*;
use crate::operators::Unary::{Abs, Int, Negate};
use crate::search::table::{Cost, Priced};

const JOINS: [Fold; 4] = [Fold::Xor, Fold::Sum, Fold::Max, Fold::Min];

/// `variables` are the numbers beside the list.
pub fn seeds(list: &List, variables: &[Expr]) -> Vec<Priced> {
    let mut seeds = Vec::new();
    for body in bodies() {
        for (fold, cost) in JOINS.into_iter().zip([0, 0, 1, 1]) {
            let cost = 2 + body.cost + cost.min(body.cost);
            seeds.push(list.fold_of(fold, &body.expr.of(&Item)).at(cost));
        }
    }
    seeds.extend([list.fold(Fold::Length).at(2), list.fold(Fold::Gcd).at(3)]);
    seeds.extend([list.fold(Fold::First).at(3), list.through(&[Reversed]).fold(Fold::First).at(3)]);
    seeds.extend(in_order(list));
    seeds.extend(of_single_items(list));
    seeds.extend(of_counts(list));
    seeds.extend(against_ranks(list));
    for body in with_numbers(variables) {
        seeds.extend(JOINS.map(|fold| list.fold_of(fold, &body.expr).at(2 + body.cost)));
    }
    for k in variables.iter().take(3) {
        seeds.push(list.item(k.with(Sub, 1)).at(4));
        seeds.push(list.through(&[Sorted]).item(k.with(Sub, 1)).at(5));
    }
    seeds
}

/// The features of Nim's relatives that depend on the order of the numbers.
pub fn in_order(list: &List) -> Vec<Priced> {
    let mut seeds = vec![list.fold(Fold::CountLeast).at(4), list.fold(Fold::CountGreatest).at(4)];
    seeds.extend((3..=6).map(|m| list.fold(Fold::UnevenColumns(m)).at(5)));
    seeds.push(list.through(&[Sorted, EveryOther(1)]).fold(Fold::First).at(4));
    seeds.push(list.through(&[Sorted, Reversed, EveryOther(1)]).fold(Fold::First).at(4));
    let orders: [(&[View], Cost); 8] = [
        (&[], 3),
        (&[Reversed], 4),
        (&[Sorted], 5),
        (&[Sorted, Reversed], 5),
        (&[Gaps(0), Reversed], 5),
        (&[Gaps(1), Reversed], 5),
        (&[Gaps(0)], 5),
        (&[Gaps(1)], 5),
    ];
    // Tokens on a strip whose first square is 1.
    for order in [&[Gaps(0), Reversed][..], &[Gaps(0)]] {
        let rooms = list.through(order).through(&[EveryOther(0)]);
        seeds.push(rooms.fold_of(Fold::Xor, &Item.with(Sub, 1)).at(6));
    }
    for (order, cost) in orders {
        for alternate in [&[EveryOther(0)][..], &[EveryOther(1)], &[]] {
            let list = list.through(order).through(alternate);
            for join in [Fold::Xor, Fold::Sum] {
                // A sum of gaps is nearly always something else that is easier to read.
                let cost =
                    cost + 2 * Cost::from(join == Fold::Sum && matches!(order, [Gaps(_), ..]));
                seeds.push(list.fold(join).at(cost));
                seeds.extend((2..=5).map(|m| list.fold_of(join, &Item.with(Mod, m)).at(cost + 2)));
            }
        }
    }
    seeds
}

/// What two players get who take turns at the first item.
pub fn alternate_sums(list: &List) -> [Expr; 3] {
    let [even, odd] = [0, 1].map(|start| list.through(&[EveryOther(start)]).fold(Fold::Sum));
    [even.with(Sub, odd.clone()), even, odd]
}

fn of_single_items(list: &List) -> Vec<Priced> {
    let length = list.fold(Fold::Length);
    let half = length.with(Div, 2);
    let mut seeds = Vec::new();
    for (list, cost) in [(list.clone(), 4), (list.through(&[Sorted]), 5)] {
        seeds.extend([1, -2].map(|place| list.item(place).at(cost)));
        seeds.push(list.item(half.clone()).at(cost));
        seeds.push(list.item(length.with(Sub, 1).with(Div, 2)).at(cost + 1));
        // The two middle items, or the neighbours of the one. A list of one has only itself.
        let (left, right) = (list.item(half.with(Sub, 1)), list.item(half.apply(Negate)));
        for (inner, outer) in [(Max, Min), (Min, Max)] {
            let around = left.with(inner, right.clone());
            seeds.push(list.item(half.clone()).with(outer, around.clone()).at(cost + 5));
            seeds.push(around.at(cost + 3));
        }
    }
    let (first, last) = (list.item(0), list.item(-1));
    seeds.extend([Min, Max].map(|op| first.with(op, last.clone()).at(5)));
    seeds.push(list.fold(Fold::Max).with(Sub, list.fold(Fold::Min)).at(4));
    for (list, cost) in [(list.clone(), 5), (list.through(&[Reversed]), 6)] {
        seeds.extend(
            [Fold::PlaceOfLeast, Fold::PlaceOfGreatest].map(|fold| list.fold(fold).at(cost)),
        );
    }
    for start in 0..2 {
        let list = list.through(&[EveryOther(start)]);
        seeds.extend([Fold::Min, Fold::Max].map(|fold| list.fold(fold).at(5)));
    }
    for (order, cost) in [(&[][..], 5), (&[Sorted, Reversed], 5), (&[Sorted], 7)] {
        let [lead, ..] = alternate_sums(&list.through(order));
        seeds.extend([lead.apply(Abs).at(cost + 1), lead.at(cost)]);
    }
    // Two players take the largest item in turn, and each scores only those of one parity.
    for (start, parity) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let taken = list.through(&[Sorted, Reversed, EveryOther(start)]);
        let counts = Item.with(Mod, 2).with(Eq, parity).apply(Int);
        seeds.push(taken.fold_of(Fold::Sum, &Item.with(Mul, counts)).at(8));
    }
    seeds
}

/// The features of how often items repeat, anywhere or in a row.
pub fn of_repeats(list: &List) -> Vec<Priced> {
    let mut seeds = vec![list.fold(Fold::Inversions).at(5), list.fold(Fold::Mismatches).at(5)];
    for (view, cost) in [(Multiplicities, 4), (Runs, 5)] {
        let counts = list.through(&[view]);
        seeds.extend([Fold::Length, Fold::Max].map(|fold| counts.fold(fold).at(cost)));
        seeds
            .extend([Fold::Min, Fold::Xor, Fold::First].map(|fold| counts.fold(fold).at(cost + 1)));
        seeds.push(counts.through(&[Reversed]).fold(Fold::First).at(cost + 1));
        seeds.push(counts.fold_of(Fold::Sum, &Item.with(Mod, 2)).at(cost + 1));
        seeds.push(counts.fold_of(Fold::Sum, &Item.with(Div, 2)).at(cost + 2));
        seeds.push(counts.count(&Item.with(Eq, 1)).at(cost + 2));
        seeds.push(list.fold(Fold::Length).with(Sub, counts.fold(Fold::Length)).at(cost + 1));
    }
    seeds
}

fn of_counts(list: &List) -> Vec<Priced> {
    let mut seeds = of_repeats(list);
    seeds.extend([list.fold(Fold::Mex).at(4), list.fold_of(Fold::Mex, &Item.with(Sub, 1)).at(5)]);
    for modulus in 3..=4 {
        let count = |residue| list.count(&Item.with(Mod, modulus).with(Eq, residue));
        seeds.extend((0..modulus).map(|residue| count(residue).at(5)));
        seeds.push(count(1).with(Min, count(modulus - 1)).at(7));
        seeds.push(count(1).with(Sub, count(modulus - 1)).apply(Abs).at(7));
    }
    seeds.push(list.through(&[Cancelled]).fold(Fold::Length).at(6));
    let orders: [(&[View], Cost); 6] = [
        (&[], 4),
        (&[AllButLast], 5),
        (&[Reversed], 5),
        (&[Reversed, AllButLast], 6),
        (&[Gaps(0)], 6),
        (&[Multiplicities, Reversed], 7),
    ];
    let tests =
        [Item.with(Eq, 1), Item.with(Eq, 0), Item.with(Le, 1), Item.with(Mod, 2).with(Eq, 0)];
    for (order, cost) in orders {
        for (test, surcharge) in tests.iter().zip([0, 0, 1, 1]) {
            let leading = list.through(order).fold_of(Fold::Leading, &test.apply(Int));
            seeds.push(leading.at(cost + surcharge));
        }
    }
    for (order, cost) in [(&[Differences][..], 5), (&[Sorted, Differences], 6)] {
        let steps = list.through(order);
        seeds.extend([Fold::Min, Fold::Max, Fold::Gcd].map(|fold| steps.fold(fold).at(cost)));
        seeds.extend([Gt, Lt].map(|op| steps.count(&Item.with(op, 0)).at(cost + 1)));
        seeds.push(steps.count(&Item.with(Eq, 1)).at(cost + 1));
        seeds.push(steps.fold_of(Fold::Sum, &Item.apply(Abs)).at(cost + 1));
    }
    seeds.push(list.fold(Fold::Max).with(Div, list.fold(Fold::Gcd)).at(6));
    seeds
}

fn against_ranks(list: &List) -> Vec<Priced> {
    let mut seeds = Vec::new();
    let falling = list.through(&[Sorted, Reversed]);
    for (list, cost) in [(list.clone(), 5), (list.through(&[Sorted]), 6), (falling.clone(), 7)] {
        for rank in [Rank, Rank.with(Add, 1)] {
            let excess = Item.with(Sub, rank.clone());
            seeds.extend([Fold::Min, Fold::Max].map(|fold| list.fold_of(fold, &excess).at(cost)));
            let is_in_place = Item.with(Eq, rank.clone());
            seeds.push(list.count(&is_in_place).at(cost + 1));
            seeds.push(list.fold_of(Fold::Leading, &is_in_place.apply(Int)).at(cost + 1));
            seeds.push(list.fold_of(Fold::Sum, &Item.with(Mul, rank.clone())).at(cost + 1));
            seeds.push(list.fold_of(Fold::Xor, &Item.with(Mod, 2).with(Mul, rank)).at(cost + 2));
        }
    }
    let pairs = pairs_among(&list.fold(Fold::Length));
    seeds.extend([list.fold(Fold::Sum).with(Sub, pairs.clone()).at(5), pairs.at(5)]);
    // The largest square in the diagram of a partition, and how far its corner is from the two edges.
    let side = list.fold(Fold::Durfee);
    seeds.push(falling.item(side.with(Sub, 1)).with(Sub, side.clone()).at(7));
    seeds.push(list.count(&Item.with(Ge, side.clone())).with(Sub, side.clone()).at(7));
    seeds.push(side.at(6));
    seeds
}

/// What the numbers beside the list may do to each item.
fn with_numbers(variables: &[Expr]) -> Vec<Priced> {
    let (mut bodies, variables) = (Vec::new(), &variables[..variables.len().min(3)]);
    for (nth, k) in variables.iter().enumerate() {
        let with = |op| Item.with(op, k.clone());
        bodies.extend([with(Mod).at(1), with(Div).at(2), with(Min).at(3), with(Gcd).at(4)]);
        bodies.extend([Eq, Lt, Le].map(|op| with(op).apply(Int).at(2)));
        bodies.extend([Mod, Div].map(|op| Item.with(op, k.with(Add, 1)).at(2)));
        bodies.push(Item.with(Sub, 1).with(Div, k.clone()).at(3));
        bodies.push(with(Mod).with(Eq, 0).apply(Int).at(3));
        bodies.push(with(Div).with(Mod, 2).at(4));
        for other in &variables[..nth] {
            let residue = Item.with(Mod, other.with(Add, k.clone()));
            for part in [other, k] {
                bodies.extend([Div, Mod].map(|op| residue.with(op, part.clone()).at(4)));
            }
            bodies.push(residue.at(3));
        }
    }
    bodies
}
