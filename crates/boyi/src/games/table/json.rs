//! A table as JSON, written as it is read.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use boyi_solver::{Entry, Kind};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::{Listing, Table};
use crate::json::{Report, Sealed, Stream, write_line};
use crate::{Genus, Lang, OutcomeClass, Period, Winner};

pub(crate) struct TableJson<'a> {
    pub table: &'a Table,
    pub with_entries: bool,
}

impl Table {
    pub(super) fn name_of_entries(&self) -> &'static str {
        match self.kind() {
            Kind::Values => "values",
            Kind::Outcomes => "outcomes",
            Kind::Scores => "scores",
        }
    }
}

struct EntryJson(Option<Entry>);

impl Serialize for EntryJson {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            None => serializer.serialize_none(),
            Some(entry) if entry.kind == Kind::Outcomes => {
                serializer.serialize_char(Winner::new(entry.outcome()).letter())
            }
            Some(entry) if entry.kind == Kind::Scores => serializer.collect_str(&entry.number),
            Some(entry) => serializer.serialize_i64(entry.number),
        }
    }
}

/// The entries of the positions that begin with `start`, in an array for each further number.
struct Nested<'a> {
    table: &'a Table,
    start: Vec<u64>,
    ranges: &'a [RangeInclusive<u64>],
}

impl Serialize for Nested<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut position = [&self.start[..], &[0]].concat();
        let Some((range, ranges)) = self.ranges.split_first() else {
            return EntryJson(self.table.entry(&self.start)).serialize(serializer);
        };
        if ranges.is_empty() {
            return serializer.collect_seq(range.clone().map(|number| {
                position[self.start.len()] = number;
                EntryJson(self.table.entry(&position))
            }));
        }
        let inner = |number| Nested {
            table: self.table,
            start: [&self.start[..], &[number]].concat(),
            ranges,
        };
        serializer.collect_seq(range.clone().map(inner))
    }
}

impl Serialize for TableJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let table = self.table;
        let (ranges, summary, key) = (table.ranges(), table.summary(), table.name_of_entries());
        let position = |heaps: &[u64]| match heaps {
            _ if !table.has_numbers() => json!(table.words(heaps)),
            [heap] if ranges.is_some() => json!(heap),
            _ => json!(heaps),
        };
        let mut map = serializer.serialize_map(None)?;
        match (table.listing, &ranges) {
            (Listing::Entries, Some(_)) if !self.with_entries => {}
            (Listing::Entries, Some(ranges)) => {
                map.serialize_entry(key, &Nested { table, start: Vec::new(), ranges })?;
                if ranges.iter().any(|range| *range.start() > 0) {
                    map.serialize_entry(
                        "from",
                        &Stream(|| ranges.iter().map(RangeInclusive::start)),
                    )?;
                }
            }
            (Listing::Entries, None) => {
                map.serialize_entry(
                    "positions",
                    &Stream(|| table.positions().map(|it| position(&it))),
                )?;
                if self.with_entries {
                    let entries = || table.positions().map(|it| EntryJson(table.entry(&it)));
                    map.serialize_entry(key, &Stream(entries))?;
                }
            }
            (Listing::Losing, _) => map.serialize_entry(
                "losing",
                &Stream(|| table.losing().map(|heaps| position(&heaps))),
            )?,
            (Listing::Nothing, _) => {}
        }
        if table.has_standings() {
            let standings = || table.standings.values();
            if ranges.is_some() {
                map.serialize_entry(
                    "positions",
                    &Stream(|| table.positions().map(|it| position(&it))),
                )?;
            }
            map.serialize_entry(
                "classes",
                &Stream(|| standings().map(|it| it.outcome.map(OutcomeClass::as_str))),
            )?;
            map.serialize_entry(
                "values",
                &Stream(|| standings().map(|it| it.value.as_ref()?.text.as_ref())),
            )?;
        }
        if table.genera().is_some() {
            let entry = |(heap, genus): (u64, &Genus)| json!({ "heap": heap, "symbol": genus.to_string(), "tame": genus.is_tame(), "misere_values": genus.misere_values() });
            map.serialize_entry(
                "genera",
                &Stream(|| table.genera().into_iter().flatten().map(entry)),
            )?;
        }
        map.serialize_entry(
            "max",
            &summary.as_ref().map(|it| json!({ "heap": position(&it.max_at), "value": it.max })),
        )?;
        map.serialize_entry("zeros", &table.losing_count())?;
        map.serialize_entry("sum", &summary.map(|summary| summary.sum.to_string()))?;
        map.serialize_entry("period", &table.period().as_ref().map(Period::json))?;
        if table.listing == Listing::Entries {
            map.serialize_entry("parameters", &table.written_names())?;
        }
        map.end()
    }
}

impl Sealed for Table {}

impl Report for Table {
    fn write_json(&self, output: &mut dyn Write, _: Lang) -> io::Result<()> {
        write_line(output, &TableJson { table: self, with_entries: true })
    }
}
