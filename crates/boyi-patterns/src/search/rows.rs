//! Tables of two numbers that fall into a few kinds of row, each with a formula of its own.

use std::collections::BTreeMap;

use boyi_core::Result;

use super::judge::Judge;
use super::sequence::Point;
use super::table::{Priced, SampleTable};
use crate::expr::Expr;
use crate::operators::Binary::{Eq, Min, Mod};

/// A number with a fixed range gets a formula for each value, if it has no more than this.
const MOST_ROWS: usize = 12;

/// The points of each kind of row, if the rows of one kind agree.
fn kinds(table: &SampleTable, kind: &Expr, along: usize) -> Option<Vec<(i64, Vec<Point>)>> {
    let mut kinds: BTreeMap<i64, BTreeMap<i64, i64>> = BTreeMap::new();
    for (position, &target) in table.positions[..table.fitted].iter().zip(table.targets) {
        let points = kinds.entry(kind.evaluate(position)?.try_into().ok()?).or_default();
        if *points.entry(position[along]).or_insert(target) != target || kinds.len() > MOST_ROWS {
            return None;
        }
    }
    let kinds = kinds.into_iter().map(|(kind, points)| (kind, Vec::from_iter(points)));
    Some(kinds.collect())
}

/// A formula of one number, as that of the number at `along`, while the other stays as it is.
fn placed(expr: &Expr, along: usize) -> Expr {
    match expr {
        Expr::Var(_) => Expr::Var(along),
        Expr::Recur(smaller) => {
            let mut arguments = vec![Expr::Var(0), Expr::Var(1)];
            arguments[along] = placed(&smaller[0], along);
            Expr::Recur(arguments)
        }
        _ => expr.mapped(&|part| placed(part, along)),
    }
}

/// Offers a choice between the kinds of row, for each of which `solve` finds a formula.
pub fn offer(
    judge: &mut Judge,
    solve: impl Fn(&Judge, &[Point]) -> Result<Option<Priced>>,
) -> Result<()> {
    let table = judge.table;
    for (along, across) in [(0, 1), (1, 0)] {
        let k = Expr::Var(across);
        let mut ways = Vec::from_iter((2..=4).map(|modulus| k.with(Mod, modulus)));
        ways.extend((1..=4).map(|most| k.with(Min, most)));
        if table.closed.contains(&across) {
            ways.insert(0, k);
        }
        let parted = |way: &Expr| Some((way.clone(), kinds(table, way, along)?));
        let Some((way, kinds)) = ways.iter().find_map(parted) else { continue };
        let mut formula: Option<Priced> = None;
        for (kind, points) in kinds.iter().rev() {
            let Some(own) = solve(judge, points)? else {
                formula = None;
                break;
            };
            let expr = placed(&own.expr, along);
            formula = Some(match formula {
                Some(rest) if rest.expr == expr => rest,
                Some(rest) => {
                    way.with(Eq, *kind).choose(expr, rest.expr).at(own.cost + rest.cost + 4)
                }
                None => expr.at(own.cost),
            });
        }
        if let Some(formula) = formula {
            judge.offer(formula)?;
        }
    }
    Ok(())
}
