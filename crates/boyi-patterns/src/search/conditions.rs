//! Tests of one term and comparisons of two, each with the rows on which it holds.

use boyi_core::{Budget, Result};
use hashbrown::HashMap;

use super::grammar::TESTS;
use super::probe::{Probe, Rows};
use super::table::{Cost, number_cost};
use super::terms::{Remembered, Terms};
use crate::expr::Expr;
use crate::operators::{Binary, Unary};

/// Terms are compared with the numbers from 0 up to this one.
const CONSTANTS: usize = 16;

/// A condition, by the places of its terms.
#[derive(Clone, Copy)]
enum Shape {
    Test(Unary, usize),
    Against(Binary, usize, i64),
    Between(Binary, usize, usize),
    /// A term has this residue by that modulus.
    Residue(usize, i64, i64),
}

pub struct Condition {
    shape: Shape,
    pub cost: Cost,
    pub rows: Rows,
}

impl Condition {
    pub fn expr(&self, terms: &Terms) -> Expr {
        let term = |place: usize| terms.all[place].expr.clone();
        match self.shape {
            Shape::Test(op, a) => term(a).apply(op),
            Shape::Against(op, a, constant) => term(a).with(op, constant),
            Shape::Residue(a, residue, modulus) => {
                term(a).with(Binary::Mod, modulus).with(Binary::Eq, residue)
            }
            Shape::Between(op, a, b) => term(a).with(op, term(b)),
        }
    }
}

/// The cheapest condition for each way to part the probe in two, in rising order of cost.
pub fn conditions(
    probe: &Probe,
    terms: &Terms,
    bound: Cost,
    budget: &Budget,
) -> Result<Vec<Condition>> {
    let mut found: Vec<Condition> = Vec::new();
    let mut places: HashMap<Rows, usize> = HashMap::new();
    let mut add = |shape, cost, rows: Rows| {
        let side = if rows.0[0] & 1 == 0 { rows } else { rows ^ probe.all };
        if cost < bound && !side.is_empty() {
            let place = *places.entry(side).or_insert(found.len());
            if place == found.len() {
                found.push(Condition { shape, cost, rows });
            } else if cost < found[place].cost {
                found[place] = Condition { shape, cost, rows };
            }
        }
    };
    let mut meter = budget.meter();
    for (place, term) in terms.all.iter().enumerate() {
        meter.add(1 << 10)?;
        // The first set holds the negative values, and the last the large ones.
        let mut equal = [Rows::default(); CONSTANTS + 2];
        for (row, &value) in term.values.iter().enumerate() {
            equal[(value.clamp(-1, CONSTANTS as i32) + 1) as usize].insert(row);
        }
        let mut up_to = equal[0];
        for (constant, &rows) in (0..).zip(&equal[1..=if place < 500 { CONSTANTS } else { 3 }]) {
            let cost = term.cost + number_cost(constant) + Cost::from(constant > 1);
            up_to = up_to | rows;
            add(Shape::Against(Binary::Eq, place, constant), cost, rows);
            add(Shape::Against(Binary::Le, place, constant), cost, up_to);
        }
    }
    // Parity decides so many games that it is asked of every term, however dear.
    for (place, term) in terms.all.iter().enumerate() {
        let rows = Rows::of(term.values.iter().map(|value| value % 2 == 0));
        add(Shape::Residue(place, 0, 2), term.cost + 3, rows);
    }
    for &place in terms.seeds.iter().filter(|_| probe.table.letters.is_some()) {
        let term = &terms.all[place];
        for (modulus, residue) in [3, 4].into_iter().flat_map(|m| (0..m).map(move |r| (m, r))) {
            let rows =
                Rows::of(term.values.iter().map(|value| value.rem_euclid(modulus) == residue));
            add(Shape::Residue(place, residue.into(), modulus.into()), term.cost + 4, rows);
        }
    }
    for (op, price) in TESTS {
        let test = Expr::Var(0).apply(op);
        let mut test = Remembered::new(&test);
        for (place, term) in terms.all.iter().enumerate().take(terms.all.len() / 10 + 200) {
            meter.add(1 << 10)?;
            let rows = Rows::of(term.values.iter().map(|&value| test.at(value) == Some(1)));
            add(Shape::Test(op, place), term.cost + price, rows);
        }
    }
    for (a, b) in pairs(terms, bound) {
        meter.add(1 << 10)?;
        let (left, right) = (&terms.all[a], &terms.all[b]);
        let cost = left.cost + right.cost + 1;
        let equal = Rows::comparing(&left.values, &right.values, |a, b| a == b);
        let less = Rows::comparing(&left.values, &right.values, |a, b| a < b);
        add(Shape::Between(Binary::Eq, a, b), cost, equal);
        add(Shape::Between(Binary::Lt, a, b), cost, less);
        add(Shape::Between(Binary::Le, a, b), cost, less | equal);
    }
    found.sort_by_cached_key(|condition| condition.cost);
    Ok(found)
}

/// The pairs of terms to compare: the cheapest, and every seed with the cheapest seeds.
fn pairs(terms: &Terms, bound: Cost) -> impl Iterator<Item = (usize, usize)> {
    // Within a total, the pairs of the most unequal cost come last: there are most of them.
    let costs = (2..bound.min(14))
        .flat_map(|total| (1..=total / 2).rev().map(move |low| (low, total - low)));
    let cheapest = costs.flat_map(move |(low, high)| {
        terms.costing(high).flat_map(move |b| terms.costing(low).map(move |a| (a, b)))
    });
    let seeds = terms.seeds.iter().take(8).flat_map(|&a| terms.seeds.iter().map(move |&b| (a, b)));
    let is_rising = |(a, b): &(usize, usize)| a < b;
    cheapest.filter(is_rising).take(2 * terms.all.len() + 3000).chain(seeds.filter(is_rising))
}
