//! A table as an array of numbers, for the Python binding.

use boyi_core::Result;
use serde_json::json;

use super::json::TableJson;
use super::{Listing, Table};

#[doc(hidden)]
impl Table {
    /// Whether the entries were asked for, and not only the totals or the losing positions.
    pub fn lists_entries(&self) -> bool {
        self.listing == Listing::Entries
    }

    fn shape(&self) -> Vec<u64> {
        let length = |range: std::ops::RangeInclusive<u64>| {
            if range.is_empty() { 0 } else { (range.end() - range.start()).saturating_add(1) }
        };
        match self.ranges() {
            Some(ranges) => ranges.into_iter().map(length).collect(),
            None => vec![self.positions().count() as u64],
        }
    }

    /// The number of entries, with those that the domain leaves out.
    pub fn entry_count(&self) -> u64 {
        self.shape().into_iter().fold(1, u64::saturating_mul)
    }

    /// The number of positions that the [`outline`](Self::outline) spells out.
    pub fn listed_positions(&self) -> u64 {
        match self.listing {
            Listing::Losing => self.losing_count(),
            Listing::Entries if self.ranges().is_none() => self.entry_count(),
            _ => self.genera.len() as u64,
        }
    }

    /// The report's JSON, in which the name and the shape of the entries stand in their place.
    pub fn outline(&self) -> String {
        let mut outline = json!(TableJson { table: self, with_entries: false });
        outline["entries"] = json!(self.lists_entries().then(|| self.name_of_entries()));
        outline["shape"] = json!(self.shape());
        let starts = self.ranges().map(|all| Vec::from_iter(all.iter().map(|it| *it.start())));
        outline["start"] = json!(starts);
        outline.to_string()
    }

    /// Visits each entry, the last parameter running fastest. An outcome is −1, 0 or 1 for the mover.
    pub fn visit_entries(&self, mut visit: impl FnMut(Option<i64>) -> Result<()>) -> Result<()> {
        let mut visit = |position: &[u64]| visit(self.entry(position).map(|entry| entry.number));
        let Some(ranges) = self.ranges() else {
            return self.positions().try_for_each(|position| visit(&position));
        };
        let mut position = Vec::from_iter(ranges.iter().map(|range| *range.start()));
        for _ in 0..self.entry_count() {
            visit(&position)?;
            for (number, range) in position.iter_mut().zip(&ranges).rev() {
                if *number < *range.end() {
                    *number += 1;
                    break;
                }
                *number = *range.start();
            }
        }
        Ok(())
    }
}
