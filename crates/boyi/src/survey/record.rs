//! A row of a survey as files hold it: a line of JSON or of CSV.

use serde::{Deserialize, Serialize};

use crate::games::period::PeriodJson;

/// How the lines of a file are written.
#[derive(Clone, Copy)]
pub(super) enum Format {
    Json,
    Csv {
        /// What stands between two cells, which a spreadsheet may have changed.
        separator: char,
        misere: bool,
    },
}

impl Format {
    /// The format whose heading `line` is.
    pub fn of_heading(line: &str) -> Option<Self> {
        for separator in [',', ';', '\t'] {
            let names = line.trim_end_matches(separator).split(separator);
            let names = Vec::from_iter(names.map(|it| bare(it).to_lowercase())).join(",");
            if let Some(misere) =
                [false, true].into_iter().find(|&it| names == Record::csv_heading(it))
                && line.contains(separator)
            {
                return Some(Self::Csv { separator, misere });
            }
        }
        None
    }

    pub fn read(self, line: &str) -> Option<Record> {
        match self {
            Self::Json => Record::from_json(line),
            Self::Csv { separator, misere } => {
                Record::from_csv(line.trim_end_matches(separator), separator, misere)
            }
        }
    }

    pub fn write(self, row: &Record) -> String {
        match self {
            Self::Json => row.json(),
            Self::Csv { separator, .. } => row.csv(separator),
        }
    }

    /// Whether a line that is no row could be the beginning of one.
    pub fn is_cut_short(self, line: &str) -> bool {
        const OPENING: &str = "{\"game\":\"";
        let Self::Csv { separator, .. } = self else {
            let ends_early =
                serde_json::from_str::<Record>(line).is_err_and(|error| error.is_eof());
            return OPENING.starts_with(line) || (line.starts_with(OPENING) && ends_early);
        };
        let after_name = match line.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').map_or("", |(_, rest)| rest),
            None => line.trim_start_matches(|it: char| {
                it.is_ascii_alphanumeric() || ".:,-".contains(it) && it != separator
            }),
        };
        let is_piece = |cell: &str| {
            cell.bytes().all(|it| it.is_ascii_digit())
                || "true".starts_with(cell)
                || "false".starts_with(cell)
        };
        after_name.split(separator).all(is_piece)
    }
}

fn bare(cell: &str) -> &str {
    cell.trim().trim_matches('"').trim()
}

/// A row of a survey as it is stored.
#[derive(Deserialize, Serialize)]
pub struct Record {
    pub(super) game: String,
    pub(super) heaps: u64,
    pub(super) period: Option<PeriodJson>,
    pub(super) max: Max,
    pub(super) rare: Option<Rare>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) quotient: Option<SurveyedQuotient>,
}

/// The misère quotient of a game in a survey.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[non_exhaustive]
pub struct SurveyedQuotient {
    /// The number of its elements.
    pub order: u64,
    /// How many of them are losing.
    pub p_portion: u64,
    /// Whether the search ran out of work or memory before a period or the limit, as it does on an infinite quotient.
    pub gave_up: bool,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Max {
    pub heap: u64,
    pub value: u64,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Rare {
    pub mask: u64,
    pub alternates: bool,
    pub count: u64,
    pub last: u64,
}

impl Record {
    /// The first line of a survey in CSV. `proved` is last, so that a row that was cut short shows.
    pub fn csv_heading(misere: bool) -> &'static str {
        if misere {
            "game,heaps,preperiod,period,saltus,max,max_heap,order,p_portion,gave_up,proved"
        } else {
            "game,heaps,preperiod,period,saltus,max,max_heap,rare_mask,rare_alternates,rare_count,rare_last,proved"
        }
    }

    fn is_proved(&self) -> bool {
        self.period.as_ref().is_some_and(|period| period.proved)
    }

    /// Whether a survey to `limit`, or with no limit any survey, need not compute the game again.
    pub fn reaches(&self, limit: Option<u64>) -> bool {
        self.is_proved()
            || self.quotient.as_ref().is_some_and(|it| it.gave_up)
            || self.heaps >= limit.unwrap_or(0)
    }

    /// The line of JSON, without its end.
    pub fn json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// Reads a line of JSON.
    pub fn from_json(line: &str) -> Option<Self> {
        serde_json::from_str(line).ok()
    }

    /// The line of CSV. A name opens with a letter or a digit, so no cell is a formula.
    pub fn csv(&self, separator: char) -> String {
        let Self { game, heaps, period, max: Max { heap, value }, rare, quotient } = self;
        let quote = if game.contains(separator) { "\"" } else { "" };
        let period = period
            .as_ref()
            .map_or(",,".to_owned(), |it| format!("{},{},{}", it.preperiod, it.period, it.saltus));
        let own = match (quotient, rare) {
            (Some(it), _) => format!("{},{},{}", it.order, it.p_portion, it.gave_up),
            (_, Some(it)) => format!("{},{},{},{}", it.mask, it.alternates, it.count, it.last),
            _ => ",,,".to_owned(),
        };
        let cells = format!(",{heaps},{period},{value},{heap},{own},{}", self.is_proved());
        format!("{quote}{game}{quote}{}", cells.replace(',', &separator.to_string()))
    }

    /// Reads a line of CSV, also as a spreadsheet saves it.
    fn from_csv(line: &str, separator: char, misere: bool) -> Option<Self> {
        // Only the name can hold a separator, so the cells are counted from the right.
        let cells = line.rsplitn(Self::csv_heading(misere).split(',').count(), separator);
        let mut cells = cells.map(bare);
        let truth = |cell: &str| cell.to_lowercase().parse::<bool>().ok();
        let proved = truth(cells.next()?)?;
        let cells = Vec::from_iter(cells);
        let [ref own @ .., heap, value, saltus, period, preperiod, heaps, game] = cells[..] else {
            return None;
        };
        let number = |cell: &str| cell.parse::<u64>().ok();
        let period = match period {
            "" => None,
            _ => Some(PeriodJson {
                preperiod: number(preperiod)?,
                period: number(period)?,
                saltus: number(saltus)?,
                proved,
            }),
        };
        let (mut rare, mut quotient) = (None, None);
        match *own {
            [gave_up, p_portion, order] if misere => {
                let (order, p_portion) = (number(order)?, number(p_portion)?);
                quotient = Some(SurveyedQuotient { order, p_portion, gave_up: truth(gave_up)? });
            }
            [_, _, _, ""] => {}
            [last, count, alternates, mask] => {
                let (count, last) = (number(count)?, number(last)?);
                rare =
                    Some(Rare { mask: number(mask)?, alternates: truth(alternates)?, count, last });
            }
            _ => return None,
        }
        let max = Max { heap: number(heap)?, value: number(value)? };
        Some(Self { game: game.to_owned(), heaps: number(heaps)?, period, max, rare, quotient })
    }
}
