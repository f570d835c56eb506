//! The beginning of a table, of a size that fits a screen.

use boyi_core::{Budget, Result};
use boyi_solver::{Region, Tabulation};

/// The most positions that are shown one to a line.
const MOST_LINES: usize = 120;

/// The smallest region that holds the positions.
fn hull(table: &Tabulation, positions: &[Vec<u64>]) -> Region {
    let mut boxes = table.region.boxes.clone();
    let longest = positions.iter().map(Vec::len).max().unwrap_or(0);
    boxes.retain(|ranges| ranges.len() <= longest);
    let singles = if table.parameters.is_listed() { 1 } else { table.parameters.names.len() };
    for (at, range) in boxes.iter_mut().flat_map(|ranges| ranges.iter_mut().enumerate()) {
        let numbers = || {
            positions.iter().flat_map(|it| if at < singles { &it[at..=at] } else { &it[singles..] })
        };
        *range = numbers().min().copied().unwrap_or(0)..=numbers().max().copied().unwrap_or(0);
    }
    Region { boxes }
}

pub(crate) fn opening(table: &Tabulation, budget: &Budget) -> Result<Tabulation> {
    let span = match table.region.widest().len() {
        0 | 1 => 99,
        2 => 15,
        3 => 4,
        4 => 2,
        _ => 1,
    };
    let mut region = table.region.clone();
    for range in region.boxes.iter_mut().flatten() {
        *range = *range.start()..=*range.end().min(&(range.start() + span));
    }
    let mut positions = Vec::from_iter(table.positions().filter(|it| region.index(it).is_some()));
    // Where a filter leaves little of that corner, or it is large, the smallest positions stand for it.
    if 4 * (positions.len() as u64) < region.size()
        || positions.len() > 256
        || !table.parameters.are_numbers()
    {
        positions = table.positions().collect();
        positions.sort_by_key(|position| table.parameters.size(position));
        positions.truncate(if table.parameters.is_listed() { MOST_LINES / 4 } else { MOST_LINES });
        region = hull(table, &positions);
    }
    let mut small = Tabulation::empty(table.parameters.clone(), region.clone(), budget)?;
    for position in positions {
        if let Some((index, entry)) = region.index(&position).zip(table.get(&position)) {
            small.set(index, entry);
        }
    }
    Ok(small)
}
