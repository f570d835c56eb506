//! Closed pipes, full disks and Ctrl-C.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use crate::command;

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for words in
        ["table kayles --to 1e9", "table nim --to 1e9 --json", "completions zsh", "games", "--help"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(words).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{words}");
    }
}

#[test]
fn a_full_disk_is_reported() {
    for words in ["solve nim 3", "table nim --to 1e6 --csv"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = command(words).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(4), "{words}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("the disk is full"));
    }
}

#[test]
fn ctrl_c_ends_both_work_and_waiting() {
    for next_line in ["900000000\n", ""] {
        let mut child = command("batch 0.6 --json --limit 1e9").spawn().unwrap();
        let (mut stdin, mut lines) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        // The first answer shows that the command has set itself up.
        stdin.write_all(b"5\n").unwrap();
        lines.next().unwrap().unwrap();
        stdin.write_all(next_line.as_bytes()).unwrap();
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -INT {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(lines.next().unwrap().unwrap().contains(r#""kind":"interrupted""#));
        assert_eq!(child.wait().unwrap().code(), Some(130));
    }
}
