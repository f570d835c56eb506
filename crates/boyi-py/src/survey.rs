//! Surveys. Their rows pass as lines of JSON, so that any executor can carry them.

use std::path::Path;

use boyi::wire::{self, Record};
use boyi::{Budget, Error, Lang, SurveyRequest};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::running::{exception, unwind};

/// Calls `keep` with each row.
pub fn run(
    games: &[String],
    (limit, misere): (Option<u64>, bool),
    keep: &Py<PyAny>,
    budget: &Budget,
) -> Result<(), Error> {
    let mut request = SurveyRequest::new(games).misere(misere);
    if let Some(limit) = limit {
        request = request.limit(limit);
    }
    let report = |row: &boyi::SurveyRow| {
        let kept = Python::attach(|py| keep.call1(py, (row.record().json(),)).map(drop));
        Ok(kept.map_err(unwind)?)
    };
    boyi::survey(&request, budget, report).map(drop)
}

#[pyclass(module = "boyi._native")]
pub struct SurveyFile {
    /// `None` once it is closed, which frees its lock.
    file: Option<wire::SurveyFile>,
    lang: Lang,
}

impl SurveyFile {
    /// The file, and those of its rows that need not be computed again.
    pub fn open(
        path: &Path,
        (limit, misere): (Option<u64>, bool),
        lang: Lang,
        budget: &Budget,
    ) -> Result<(Self, Vec<String>), Error> {
        let mut finished = Vec::new();
        let file = wire::SurveyFile::open(path, (false, misere), budget, |record| {
            if record.reaches(limit) {
                finished.push(record.json());
            }
        })?;
        Ok((Self { file: Some(file), lang }, finished))
    }
}

#[pymethods]
impl SurveyFile {
    fn append(&mut self, line: &str) -> PyResult<()> {
        let (Some(file), Some(record)) = (&mut self.file, Record::from_json(line)) else {
            return Err(PyValueError::new_err("the row is malformed, or its file is closed"));
        };
        file.append(&record).map_err(|error| exception(&error, self.lang))
    }

    fn close(&mut self) -> PyResult<()> {
        let closed = self.file.take().map_or(Ok(()), wire::SurveyFile::close);
        closed.map_err(|error| exception(&error, self.lang))
    }
}
