//! Runs a user's program on one input, without a shell, and within a time.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use boyi_core::{Budget, msg};
use boyi_discover::{Failure, Ran};

use crate::Error;

/// A program that prints more is stopped.
const MOST_BYTES: u64 = 1 << 20;
/// How often the budget is looked at.
const PAUSE: Duration = Duration::from_millis(20);

/// Stops the program on every way out.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Gives what a pipe has brought once it is closed. With `drains`, it is read on past the limit, so that the program can go on.
fn gathered(mut pipe: impl Read + Send + 'static, drains: bool) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = pipe.by_ref().take(MOST_BYTES).read_to_end(&mut bytes);
        if drains {
            let _ = io::copy(&mut pipe, &mut io::sink());
        }
        let _ = sender.send(bytes);
    });
    receiver
}

fn failure_of(status: ExitStatus) -> Option<Failure> {
    (!status.success()).then(|| Failure::Crash(status.to_string()))
}

/// `command` is the program and its arguments.
pub(super) fn run(
    command: &[OsString],
    input: &str,
    timeout: Duration,
    budget: &Budget,
) -> Result<Ran, Error> {
    let (program, arguments) = command
        .split_first()
        .ok_or_else(|| boyi_core::Error::input(msg!("usage-missing", argument = "PROGRAM")))?;
    let name = program.to_string_lossy();
    let failed = |error: io::Error| match Error::running(&name, &error) {
        error if std::path::Path::new(program).is_file() && !name.contains(['/', '\\']) => {
            error.into_details().with_hint(msg!("did-you-mean", name = format!("./{name}"))).into()
        }
        error => error,
    };
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let (mut child, start) = (Running(command.spawn().map_err(failed)?), Instant::now());
    let piped = "it was piped";
    let (mut stdin, input) = (child.0.stdin.take().expect(piped), input.to_owned());
    // A program may end without reading all of it.
    thread::spawn(move || stdin.write_all(input.as_bytes()));
    let (outputs, errors) = (
        gathered(child.0.stdout.take().expect(piped), false),
        gathered(child.0.stderr.take().expect(piped), true),
    );
    let mut output = None;
    let failure = loop {
        budget.check()?;
        match &output {
            None => output = outputs.recv_timeout(PAUSE).ok(),
            Some(_) => thread::sleep((start.elapsed() / 16).min(PAUSE)),
        }
        if output.as_ref().is_some_and(|bytes| bytes.len() as u64 == MOST_BYTES) {
            break Some(Failure::Stray);
        }
        if let Some(status) = child.0.try_wait().map_err(failed)?.filter(|_| output.is_some()) {
            break failure_of(status);
        }
        if start.elapsed() > timeout {
            break Some(Failure::Hang);
        }
    };
    drop(child);
    // An interrupt reaches the program too, which is no fault of its own.
    budget.check()?;
    let text =
        |bytes: Option<Vec<u8>>| String::from_utf8_lossy(&bytes.unwrap_or_default()).into_owned();
    let output = output.or_else(|| outputs.recv_timeout(5 * PAUSE).ok());
    Ok(Ran { output: text(output), errors: text(errors.recv_timeout(5 * PAUSE).ok()), failure })
}
