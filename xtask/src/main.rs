//! The workspace's own commands: tests, linters, installs, fuzzers and benchmarks.

mod bench;
mod confirm;
mod fuzz;
mod imports;
mod installs;
mod jobs;
mod linear;
mod page;
mod python;
mod site;
mod toolchain;

use std::process::{Command, ExitCode};
use std::time::Duration;

use jobs::{Result, cargo, run, run_within};

const USAGE: &str = "usage: cargo xtask site | python | lint | cross | (test | page | installs | fuzz | bench | confirm) [FILTER]";

fn lint() -> Result {
    imports::check()?;
    run(&mut cargo(&["fmt", "--all", "--check"]))?;
    run(&mut cargo(&[
        "clippy",
        "--workspace",
        "--all-targets",
        "--locked",
        "--",
        "-D",
        "warnings",
    ]))?;
    run(cargo(&["doc", "--workspace", "--no-deps", "--locked"]).env("RUSTDOCFLAGS", "-D warnings"))
}

/// Cargo starts each program of tests through this, so that none waits for ever.
fn run_test_program(program: &str, arguments: &[String]) -> Result {
    run_within(Duration::from_secs(15 * 60), Command::new(program).args(arguments))
}

/// With a filter, only the tests in Rust that it names.
fn test(filter: &str) -> Result {
    // Cargo may replace this program while it runs, so the tests use a copy.
    let folder = tempfile::tempdir()?;
    let runner = folder.path().join("runner").with_extension(std::env::consts::EXE_EXTENSION);
    std::fs::copy(std::env::current_exe()?, &runner)?;
    let runner = format!("target.'cfg(all())'.runner=['{}','within']", runner.display());
    // With `boyi-py` among them, the build of the package can use most of what is built here.
    let arguments = ["test", "--workspace", "--locked", "--no-fail-fast"];
    let in_rust = run(cargo(&arguments).args(["--config", &runner, filter]));
    if filter.is_empty() {
        in_rust.and(python::test()).and(page::test("chromium-serve"))
    } else {
        in_rust
    }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (command, filter) = match &arguments[..] {
        [within, program, ..] if within == "within" => ("within", program.as_str()),
        [command] => (command.as_str(), ""),
        [command, filter] => (command.as_str(), filter.as_str()),
        _ => ("", ""),
    };
    let result = match (command, filter) {
        ("within", program) => run_test_program(program, &arguments[2..]),
        ("test", _) => test(filter),
        ("page", _) => page::test(filter),
        ("site", "") => site::build().map(drop),
        ("cross", "") => toolchain::check_other_systems(),
        ("python", "") => python::test(),
        ("lint", "") => lint(),
        ("installs", _) => installs::run_matching(filter),
        ("fuzz", _) => fuzz::run_matching(filter),
        ("bench", _) => bench::run_matching(filter),
        ("confirm", _) => confirm::run_matching(filter),
        _ => Err(USAGE.into()),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("{error}");
    ExitCode::FAILURE
}
