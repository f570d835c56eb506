//! The file of a survey: a row for each game that has finished, from which a later run resumes.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use boyi_core::{Budget, Message, Origin, Word, msg};

use super::record::{Format, Record};
use crate::locked::{Locked, open_locked};
use crate::{Error, Input};

/// Rows reach the system at once, and the disk at least this often.
const INTERVAL: Duration = Duration::from_secs(1);

/// The locked file of a survey.
pub struct SurveyFile {
    file: Locked,
    name: String,
    format: Format,
    /// The end of the last whole row.
    end: u64,
    /// What has to be written before the next row.
    pending: String,
    synced: Instant,
}

fn refusal(name: &str, line: u64, cause: Message) -> Error {
    let place = Word::new("", Origin::File { name: Some(name.into()), line, column: 1 });
    place.error(cause).with_hint(msg!("file-untouched")).into()
}

impl SurveyFile {
    /// Visits the rows so far, whose format stays. A new file is CSV with `as_csv`, or by its name.
    /// It holds rows of normal play or of `misere` play, never both.
    pub fn open(
        path: &Path,
        (as_csv, misere): (bool, bool),
        budget: &Budget,
        mut visit: impl FnMut(Record),
    ) -> Result<Self, Error> {
        let (file, name) = (open_locked(path)?, path.to_string_lossy().into_owned());
        let (bytes, _) = Input::new(&*file, &name).read_all(budget)?;
        let is_csv = as_csv || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("csv"));
        let (mut format, mut end, mut is_ended) = (None, 0, true);
        let lines = bytes.chunk_by(|&a, &b| a != b'\n' && (a != b'\r' || b == b'\n'));
        for (number, raw) in (1..).zip(lines) {
            let text = String::from_utf8_lossy(raw);
            let (line, has_end) =
                (text.trim_start_matches('\u{feff}').trim(), text.ends_with(['\n', '\r']));
            if !line.trim_matches([',', ';']).is_empty() {
                let heading = Format::of_heading(line);
                let format = *format.get_or_insert(heading.unwrap_or(Format::Json));
                let record = format.read(line);
                let is_misere = match format {
                    Format::Csv { misere, .. } => Some(misere),
                    Format::Json => record.as_ref().map(|it| it.quotient.is_some()),
                };
                if is_misere.is_some_and(|it| it != misere) {
                    let cause =
                        if misere { msg!("survey-is-normal") } else { msg!("survey-is-misere") };
                    return Err(refusal(&name, number, cause));
                }
                match record {
                    Some(record) => visit(record),
                    None if heading.is_some() => {}
                    // A run was killed in the middle of its last row.
                    None if !has_end && format.is_cut_short(line) => break,
                    None => return Err(refusal(&name, number, msg!("survey-row-malformed"))),
                }
            }
            (end, is_ended) = (end + raw.len() as u64, has_end);
        }
        let mut pending = if is_ended { "" } else { "\n" }.to_owned();
        if is_csv && format.is_none() {
            pending += &format!("{}\n", Record::csv_heading(misere));
        }
        let format = format.unwrap_or(if is_csv {
            Format::Csv { separator: ',', misere }
        } else {
            Format::Json
        });
        Ok(Self { file, name, format, end, pending, synced: Instant::now() })
    }

    fn write(&mut self, row: &Record) -> io::Result<()> {
        let line = self.format.write(row);
        let bytes = format!("{}{line}\n", self.pending).into_bytes();
        self.file.set_len(self.end)?;
        self.file.seek(SeekFrom::Start(self.end))?;
        self.file.write_all(&bytes).inspect_err(|_| drop(self.file.set_len(self.end)))?;
        self.end += bytes.len() as u64;
        self.pending.clear();
        if self.synced.elapsed() >= INTERVAL { self.sync() } else { Ok(()) }
    }

    fn sync(&mut self) -> io::Result<()> {
        self.file.sync_data().map(|()| self.synced = Instant::now())
    }

    /// Adds a row. If that fails, the file ends with the row before.
    pub fn append(&mut self, row: &Record) -> Result<(), Error> {
        self.write(row).map_err(|error| Error::saving(&self.name, &error))
    }

    /// Waits until the rows are on the disk.
    pub fn close(mut self) -> Result<(), Error> {
        self.sync().map_err(|error| Error::saving(&self.name, &error))
    }
}
