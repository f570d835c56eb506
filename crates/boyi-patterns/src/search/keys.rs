//! Targets that a few terms determine: tables by residues, sums of terms, and functions of one term.

use std::collections::BTreeMap;

use boyi_core::Result;

use super::judge::Judge;
use super::probe::Probe;
use super::sequence::{Point, look_up};
use super::table::SampleTable;
use super::terms::{Term, Terms};
use crate::analysis::INPUT;
use crate::operators::Binary::{Add, Mul, Sub, Xor};

/// A term that lies below a small `size` for every input, and so can index a table.
pub struct Key<'a> {
    pub term: &'a Term,
    pub size: usize,
}

pub fn keys(terms: &Terms) -> Vec<Key<'_>> {
    let keys = terms.all.iter().filter_map(|term| match term.expr.range(INPUT)? {
        (0, high @ 1..16) => Some(Key { term, size: high as usize + 1 }),
        _ => None,
    });
    // The range holds for natural input, but the argument of a function of a term may be negative.
    let fits = |key: &Key| key.term.values.iter().all(|&value| (value as usize) < key.size);
    keys.filter(fits).take(200).collect()
}

/// The table that holds these entries at these places, unless they clash. Other places hold 0.
pub fn tabulate(size: usize, cells: impl Iterator<Item = (usize, i64)>) -> Option<Vec<i64>> {
    let mut entries = vec![None; size];
    for (place, entry) in cells {
        if *entries.get_mut(place)?.get_or_insert(entry) != entry {
            return None;
        }
    }
    Some(entries.into_iter().map(|entry| entry.unwrap_or(0)).collect())
}

/// Offers tables that two keys index.
pub fn grids(judge: &mut Judge, probe: &Probe, keys: &[Key]) -> Result<()> {
    let late = probe.table.early..probe.targets.len();
    for (a, b) in (0..keys.len()).flat_map(|b| (0..b).map(move |a| (&keys[a], &keys[b]))) {
        let place = |row: usize| a.term.values[row] as usize * b.size + b.term.values[row] as usize;
        let cells = late.clone().map(|row| (place(row), probe.targets[row]));
        if 2 * a.size * b.size <= late.len()
            && let Some(entries) = tabulate(a.size * b.size, cells)
        {
            let index = a.term.expr.with(Mul, b.size as i64).with(Add, b.term.expr.clone());
            let grid = look_up(probe.table, &index, entries);
            judge.offer(grid.expr.at(grid.cost + a.term.cost + b.term.cost + 3))?;
        }
    }
    Ok(())
}

/// Offers a cheap term joined with whichever term or table makes up the difference.
pub fn differences(judge: &mut Judge, probe: &Probe, terms: &Terms, keys: &[Key]) -> Result<()> {
    let Ok(targets) = probe
        .targets
        .iter()
        .map(|&target| i32::try_from(target))
        .collect::<std::result::Result<Vec<_>, _>>()
    else {
        return Ok(());
    };
    for (place, term) in terms.all.iter().enumerate().take(3000) {
        judge.budget.check()?;
        for op in [Add, Sub, Xor] {
            let undo = |(&target, &value): (&i32, &i32)| match op {
                Add => target.wrapping_sub(value),
                Sub => value.wrapping_sub(target),
                _ => target ^ value,
            };
            let rest: Vec<i32> = targets.iter().zip(&term.values).map(undo).collect();
            if let Some(other) = terms.find(&rest) {
                judge
                    .offer(term.expr.with(op, other.expr.clone()).at(term.cost + other.cost + 1))?;
            }
            // Tables are costly to try, so only the cheapest terms and keys get one.
            if place >= 300 || op == Sub {
                continue;
            }
            for key in keys.iter().take(60) {
                let cells = key.term.values.iter().zip(&rest).skip(probe.table.early);
                if let Some(entries) =
                    tabulate(key.size, cells.map(|(&cell, &rest)| (cell as usize, rest.into())))
                {
                    let table = look_up(probe.table, &key.term.expr, entries);
                    judge.offer(
                        term.expr
                            .with(op, table.expr)
                            .at(term.cost + key.term.cost + table.cost + 1),
                    )?;
                }
            }
        }
    }
    Ok(())
}

/// The cheapest terms of which the target is a function, each with that function's points.
pub fn determining<'a>(probe: &Probe, terms: &'a Terms) -> Vec<(&'a Term, Vec<Point>)> {
    let table = probe.table;
    let mut seen = hashbrown::HashMap::new();
    let mut determines = |term: &&Term| {
        seen.clear();
        let mut cells = term.values.iter().zip(&probe.targets).skip(table.early);
        cells.all(|(&value, &target)| *seen.entry(value).or_insert(target) == target)
            && 2 * seen.len() < probe.targets.len()
    };
    let candidates = terms.all.iter().filter(|term| determines(term)).take(12);
    candidates.filter_map(|term| Some((term, points(table, term)?))).take(4).collect()
}

fn points(table: &SampleTable, term: &Term) -> Option<Vec<Point>> {
    let mut points = BTreeMap::new();
    for row in table.early..table.fitted {
        let value = i64::try_from(term.expr.evaluate(&table.positions[row])?).ok()?;
        if *points.entry(value).or_insert(table.targets[row]) != table.targets[row] {
            return None;
        }
    }
    Some(points.into_iter().collect())
}
