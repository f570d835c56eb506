//! The command, run as a user runs it.

mod contest;
mod contract;
mod documents;
mod errors;
mod graphs;
mod limits;
mod matrix;
mod misere;
mod nimber;
mod outputs;
mod partizan;
mod play;
mod process;
mod proofs;
mod research;
mod rules;
mod serve;
mod streams;
mod stress;
mod trees;
mod values;

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

/// The command with these words, in an English locale.
fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boyi"));
    command.args(words.split_whitespace()).env("LC_ALL", "C").env_remove("LANGUAGE");
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that fails early does not read its input.
        scope.spawn(move || drop(stdin.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

fn run(words: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(words), input.as_ref())
}

/// The output of a command that must succeed.
fn answer(words: &str, input: impl AsRef<[u8]>) -> String {
    let outcome = run(words, input);
    assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""), "{words}");
    outcome.stdout
}

fn json(words: &str) -> serde_json::Value {
    serde_json::from_str(&answer(&format!("--json {words}"), "")).unwrap()
}

/// A folder with a rule file, in which commands are run.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new(rule: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.save("rule.py", rule);
        desk
    }

    fn save(&self, name: &str, text: &str) {
        std::fs::write(self.0.path().join(name), text).unwrap();
    }

    /// Runs `words`, and then `more`, each of which may have spaces.
    fn run(&self, words: &str, more: &[&str]) -> Outcome {
        finish(command(words).args(more).current_dir(self.0.path()), b"")
    }

    fn json(&self, words: &str, more: &[&str]) -> serde_json::Value {
        let outcome = self.run(&format!("--json {words}"), more);
        serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{}", outcome.stderr))
    }
}
