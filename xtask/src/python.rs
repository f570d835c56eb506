//! Tests the Python package, in a virtual environment of its own.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::jobs::{Result, root, run, target};

pub struct Environment(PathBuf);

impl Environment {
    /// Makes the environment, unless it is there.
    pub fn at(folder: &Path) -> Result<Self> {
        Self::of(Path::new(if cfg!(windows) { "python" } else { "python3" }), folder)
    }

    fn of(python: &Path, folder: &Path) -> Result<Self> {
        let environment = Self(folder.join(if cfg!(windows) { "Scripts" } else { "bin" }));
        if !environment.program("pip").exists() {
            run(Command::new(python).args(["-m", "venv"]).arg(folder))?;
        }
        Ok(environment)
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.0.join(name).with_extension(std::env::consts::EXE_EXTENSION)
    }

    /// One of its programs, which finds the others first.
    pub fn command(&self, name: &str, arguments: &[&str]) -> Result<Command> {
        let path = std::env::var_os("PATH").unwrap_or_default();
        let folders = [self.0.clone()].into_iter().chain(std::env::split_paths(&path));
        let mut command = Command::new(self.program(name));
        command.current_dir(root()).args(arguments).env("PATH", std::env::join_paths(folders)?);
        command.env("PIP_DISABLE_PIP_VERSION_CHECK", "1").env("PIP_QUIET", "1");
        if name == "pip" {
            command.arg("--constraint").arg(root().join("python/constraints.txt"));
        }
        Ok(command)
    }
}

fn build_options(profile: &str) -> (&'static str, String) {
    ("MATURIN_PEP517_ARGS", format!("--locked --strip --profile {profile}"))
}

/// The environment in which the package is built with `profile` and installed from `source`.
pub fn installed(profile: &str, source: &str) -> Result<Environment> {
    let environment = Environment::at(&target().join("python").join(profile))?;
    run(&mut environment.command("pip", &["install", "maturin"])?)?;
    run(environment
        .command("pip", &["install", "--no-build-isolation", source])?
        .envs([build_options(profile)]))?;
    Ok(environment)
}

/// Tests under the default Python, and under each that `BOYI_TEST_PYTHONS` lists as `PATH` would.
pub fn test() -> Result {
    let environment = installed("dev", ".[test]")?;
    run(&mut environment.command("pytest", &["--quiet"])?)?;
    let Some(others) = std::env::var_os("BOYI_TEST_PYTHONS").filter(|list| !list.is_empty()) else {
        return Ok(());
    };
    // One wheel serves every version, and this build finds the last one done.
    let folder = tempfile::tempdir()?;
    let mut build =
        environment.command("pip", &["wheel", "--no-build-isolation", "--no-deps", "."])?;
    run(build.arg("--wheel-dir").arg(folder.path()).envs([build_options("dev")]))?;
    let wheel = folder.path().read_dir()?.next().ok_or("no wheel was built")??.path();
    for (nth, python) in std::env::split_paths(&others).enumerate() {
        println!("Testing under {}", python.display());
        let other = Environment::of(&python, &folder.path().join(nth.to_string()))?;
        run(&mut other.command("pip", &["install", &format!("{}[test]", wheel.display())])?)?;
        run(&mut other.command("pytest", &["--quiet"])?)?;
    }
    Ok(())
}
