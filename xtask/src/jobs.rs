//! What all jobs need: the folders of the workspace, running programs, and being chosen by name.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace").to_owned()
}

pub fn target() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| root().join("target"), |folder| root().join(folder))
}

/// Cargo, in the workspace.
pub fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root()).args(arguments);
    command
}

fn succeeded(command: &Command, status: ExitStatus) -> Result {
    if status.success() { Ok(()) } else { Err(format!("{command:?} ended with {status}").into()) }
}

pub fn run(command: &mut Command) -> Result {
    let status = command.status().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    succeeded(command, status)
}

/// Runs a program of tests, and kills it when the deadline has passed.
pub fn run_within(deadline: Duration, command: &mut Command) -> Result {
    let mut child = command.spawn().map_err(|error| format!("cannot run {command:?}: {error}"))?;
    let start = Instant::now();
    while start.elapsed() < deadline {
        if let Some(status) = child.try_wait()? {
            return succeeded(command, status);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().and_then(|()| child.wait())?;
    Err(format!("{command:?} was stopped after {deadline:?}").into())
}

/// The jobs with `filter` in their names, of which there must be one.
pub fn matching<'a, T>(jobs: &'a [(&str, T)], filter: &str) -> Result<Vec<&'a (&'a str, T)>> {
    let chosen: Vec<_> = jobs.iter().filter(|(name, _)| name.contains(filter)).collect();
    if chosen.is_empty() {
        Err(format!("no job has `{filter}` in its name").into())
    } else {
        Ok(chosen)
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_stopped_at_its_deadline() {
    let stopped = run_within(Duration::from_millis(50), Command::new("sleep").arg("600"));
    assert!(stopped.unwrap_err().to_string().contains("was stopped"));
    assert!(run_within(Duration::from_secs(600), &mut Command::new("true")).is_ok());
}
