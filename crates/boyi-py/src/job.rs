//! The limits of one call from Python, and the questions that can be asked within them.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use boyi::wire::{Configured, Fields, Front, Given, Request};
use boyi::{Budget, Error, ErrorKind, GameOptions, Lang};
use boyi_core::Origin;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::callback::Callback;
use crate::payoffs::{self, Cell, Payoffs};
use crate::running::{Limits, run, watched};
use crate::survey::{self, SurveyFile};

#[pyclass(module = "boyi._native", frozen)]
pub struct Job(Limits);

#[derive(IntoPyObject)]
enum Asked {
    Answered(Answer),
    /// The name of a compiled function that failed, and has to be called back.
    Failed(String),
}

/// The file in which an error arose.
fn faulty_file(error: &Error) -> Option<&str> {
    match &error.details().place()?.origin {
        Origin::File { name, .. } => name.as_deref(),
        _ => None,
    }
}

impl Job {
    fn answer(&self, request: &str, given: &Given, budget: &Budget) -> Result<Answer, Error> {
        let answer = Request::parse(request.as_bytes(), &Front::Python)?.answer(
            given,
            self.0.lang,
            budget,
        )?;
        Ok(Answer::new(answer, &self.0))
    }
}

#[pymethods]
impl Job {
    #[new]
    fn new(
        lang: Option<&str>,
        time_limit: Option<f64>,
        memory_limit: Option<u64>,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let lang = match lang {
            None => Limits::default().lang,
            Some("en") => Lang::English,
            Some("zh") => Lang::Chinese,
            Some(_) => return Err(PyValueError::new_err("lang must be 'en' or 'zh'")),
        };
        if time_limit.is_some_and(|seconds| seconds.is_nan() || seconds <= 0.0) {
            return Err(PyValueError::new_err("time_limit must be a positive number of seconds"));
        }
        let time = time_limit.map(|it| Duration::try_from_secs_f64(it).unwrap_or(Duration::MAX));
        Ok(Self(Limits { lang, time, memory_mib: memory_limit, threads }))
    }

    /// Fails if so many bytes are beyond the memory limit.
    fn afford(&self, bytes: u64) -> PyResult<()> {
        watched(&self.0, |budget| Ok(budget.reserve(bytes).map(drop)?))
    }

    fn answer_game(
        &self,
        py: Python,
        request: &str,
        compiled: Vec<String>,
        callbacks: HashMap<String, Bound<PyAny>>,
        checkpoint: Option<PathBuf>,
        command: Option<Vec<OsString>>,
    ) -> PyResult<Asked> {
        let options = GameOptions::default().with_literal_words();
        let mut options =
            compiled.iter().fold(options, |options, name| options.function(name, None));
        for (name, callback) in &callbacks {
            options = options.function(name, Some(Arc::new(Callback::new(callback)?)));
        }
        let given = Given { options, checkpoint, command, payoffs: None };
        let functions = [&compiled[..], &Vec::from_iter(callbacks.keys().cloned())].concat();
        let ask = |budget: &Budget| {
            self.answer(request, &given, budget).map(Asked::Answered).or_else(|error| {
                match functions.iter().find(|name| faulty_file(&error) == Some(name)) {
                    Some(name) if compiled.contains(name) && error.kind() == ErrorKind::Input => {
                        Ok(Asked::Failed(name.clone()))
                    }
                    // The file was written from a function, and the user has never seen its lines.
                    Some(_) => Err(error.details().clone().without_place().into()),
                    None => Err(error),
                }
            })
        };
        // Other threads get the GIL while a callback runs. Taking it back for each could cost 5 ms.
        if callbacks.is_empty() { run(py, &self.0, ask) } else { watched(&self.0, ask) }
    }

    fn answer_matrix(
        &self,
        py: Python,
        request: &str,
        payoffs: Option<&Payoffs>,
    ) -> PyResult<Answer> {
        let given = Given { payoffs: payoffs.map(|it| it.0.clone()), ..Given::default() };
        run(py, &self.0, |budget| self.answer(request, &given, budget))
    }

    fn payoffs_of_text(
        &self,
        py: Python,
        text: PathBuf,
        is_file: bool,
        sheet: Option<&str>,
        labels: Option<&str>,
        pairs: Option<bool>,
    ) -> PyResult<Payoffs> {
        let read = |budget: &Budget| {
            let given = serde_json::json!({ "sheet": sheet, "labels": labels, "pairs": pairs });
            let options = boyi::PayoffOptions::default().with_fields(&Fields::of(&given))?;
            payoffs::of_text(&text, is_file, &options, budget)
        };
        run(py, &self.0, read).map(Payoffs)
    }

    fn payoffs_of_cells(
        &self,
        py: Python,
        cells: Vec<Vec<Cell>>,
        row_labels: Option<Vec<String>>,
        column_labels: Option<Vec<String>>,
    ) -> PyResult<Payoffs> {
        let read = run(py, &self.0, |budget| payoffs::of_cells(&cells, budget))?;
        Ok(Payoffs(read.with_labels([row_labels, column_labels])))
    }

    fn with_column_payoffs(&self, own: &Payoffs, other: &Payoffs) -> PyResult<Payoffs> {
        watched(&self.0, |_| own.0.clone().with_column_payoffs(other.0.clone())).map(Payoffs)
    }

    fn survey_games(&self, py: Python, families: Vec<String>) -> PyResult<Vec<String>> {
        run(py, &self.0, |budget| boyi::SurveyRequest::new(&families).games(budget))
    }

    fn survey(
        &self,
        py: Python,
        games: Vec<String>,
        limit: Option<u64>,
        misere: bool,
        keep: Py<PyAny>,
    ) -> PyResult<()> {
        run(py, &self.0, |budget| survey::run(&games, (limit, misere), &keep, budget))
    }

    fn open_survey(
        &self,
        py: Python,
        path: PathBuf,
        limit: Option<u64>,
        misere: bool,
    ) -> PyResult<(SurveyFile, Vec<String>)> {
        run(py, &self.0, |budget| SurveyFile::open(&path, (limit, misere), self.0.lang, budget))
    }
}
