//! Checkpoints and surveys, also when a run is killed or the disk fills.

use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use serde_json::Value;

use crate::{Outcome, answer, command, finish, json};

fn run_in(folder: &Path, words: &str) -> Outcome {
    finish(command(words).current_dir(folder), b"")
}

/// The number of heaps in the head of a checkpoint.
fn saved(file: &Path) -> u64 {
    std::fs::read(file)
        .unwrap_or_default()
        .get(28..36)
        .map_or(0, |bytes| u64::from_le_bytes(bytes.try_into().unwrap()))
}

/// Starts a run with no end in sight, and waits until it has saved more than `heaps`.
fn start(folder: &Path, heaps: u64) -> Child {
    let mut child = command("table 0.6 --to 2e8 --summary --checkpoint run")
        .current_dir(folder)
        .spawn()
        .unwrap();
    while saved(&folder.join("run")) <= heaps {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(20));
    }
    child
}

/// The checkpoint serves a run that goes a little beyond it, with the answer of one that has none.
fn assert_resumes(folder: &Path) {
    let words = format!("table 0.6 --to {} --summary", saved(&folder.join("run")) + 5000);
    assert_eq!(run_in(folder, &format!("{words} --checkpoint run")).stdout, answer(&words, ""));
}

#[test]
fn a_run_that_is_extended_gives_the_answer_of_a_fresh_one() {
    for (game, to) in [
        ("0.6", 40_000),
        ("0.007", 7000),
        ("grundy", 3000),
        ("0.9", 300),
        ("allbut:5,900", 1500),
        ("sub:7,1000,1700", 3000),
        ("0.156", 20_000),
        ("nim", 50),
    ] {
        let folder = tempfile::tempdir().unwrap();
        for words in [
            format!("table {game} --to {}", to / 3),
            format!("table {game} --to {to}"),
            format!("table {game} --to {}", to / 2),
            format!("period {game} --limit {}", to + 99),
        ] {
            let outcome = run_in(folder.path(), &format!("{words} --json --checkpoint run"));
            assert!(
                outcome.stdout == answer(&format!("{words} --json"), ""),
                "{words}: {}",
                outcome.stderr
            );
        }
    }
}

#[test]
fn a_killed_run_keeps_its_work_and_shares_its_file_with_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let (file, mut rng) = (folder.path().join("run"), fastrand::Rng::with_seed(83));
    for _ in 0..2 {
        let mut child = start(folder.path(), saved(&file));
        let (heaps, second) = (saved(&file), run_in(folder.path(), "period 0.6 --checkpoint run"));
        assert!(second.status == 4 && second.stderr.contains("another run"), "{}", second.stderr);
        std::thread::sleep(Duration::from_millis(rng.u64(..200)));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(saved(&file) >= heaps);
    }
    // A kill in the middle of a save leaves bytes that the head does not count.
    std::fs::write(&file, [std::fs::read(&file).unwrap(), vec![7; 9999]].concat()).unwrap();
    assert_resumes(folder.path());
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run");
    // On a busy machine a short pause may bring no new heaps, and then there is nothing to save.
    let saves_more = |pause| {
        let mut child = start(folder.path(), saved(&file));
        let heaps = saved(&file);
        std::thread::sleep(Duration::from_millis(pause));
        Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(130));
        saved(&file) > heaps
    };
    assert!([100, 300, 900, 2700].into_iter().any(saves_more));
    assert_resumes(folder.path());
}

/// A limit on the size of files makes a write stop halfway, as a full disk does.
#[cfg(unix)]
fn with_little_room(folder: &Path, words: &str) -> Option<i32> {
    let script = format!("trap '' XFSZ; ulimit -f 8; exec \"$0\" {words} >/dev/null 2>&1");
    Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_boyi")])
        .current_dir(folder)
        .status()
        .unwrap()
        .code()
}

#[cfg(unix)]
#[test]
fn a_full_disk_loses_no_earlier_work() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "table 0.6 --to 2000 --checkpoint run");
    assert_eq!(with_little_room(folder.path(), "table 0.6 --to 50000 --checkpoint run"), Some(4));
    assert_eq!(saved(&folder.path().join("run")), 2001);
    assert_resumes(folder.path());
    let survey = "survey '0.1??' '0.2??' --limit 100 --output rows";
    assert_eq!(with_little_room(folder.path(), survey), Some(4));
    assert_eq!(run_in(folder.path(), &survey.replace('\'', "")).status, 0);
    assert_eq!(rows(&std::fs::read_to_string(folder.path().join("rows")).unwrap()).len(), 128);
}

#[test]
fn a_damaged_or_foreign_checkpoint_is_refused_by_name_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old.run");
    run_in(folder.path(), "period kayles --limit 20 --checkpoint old.run");
    let whole = std::fs::read(&file).unwrap();
    assert_eq!(run_in(folder.path(), "period 0.770 --limit 20 --checkpoint old.run").status, 0);
    let flipped = (0..whole.len()).map(|at| {
        ("kayles", [&whole[..at], &[whole[at] ^ 1 << (at % 8)], &whole[at + 1..]].concat())
    });
    let cut = (1..whole.len()).step_by(3).map(|length| ("kayles", whole[..length].to_vec()));
    for (game, bytes) in
        flipped.chain(cut).chain([("0.6", whole.clone()), ("kayles", b"my notes".to_vec())])
    {
        std::fs::write(&file, &bytes).unwrap();
        let outcome = run_in(folder.path(), &format!("period {game} --checkpoint old.run"));
        assert!(
            outcome.status == 2 && outcome.stderr.contains("old.run"),
            "{bytes:?}: {}",
            outcome.stderr
        );
        assert_eq!(std::fs::read(&file).unwrap(), bytes);
    }
}

/// The rows, by their games.
fn rows(lines: &str) -> Vec<Value> {
    let mut rows: Vec<Value> =
        lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    rows.sort_by_key(|row| row["game"].to_string());
    rows
}

#[test]
fn a_survey_agrees_with_period_and_with_published_counts() {
    let found = rows(&answer("survey 0.?? 0.77 --limit 1000 --json", ""));
    assert_eq!(
        found,
        rows(&answer(
            "survey - --limit 1000 --json --threads 1",
            "\u{feff}# two digits\r\n0.??\r\n"
        ))
    );
    assert_eq!(found.len(), 64);
    for row in &found {
        assert_eq!(
            row["period"],
            json(&format!("period {} --limit 1000", row["game"].as_str().unwrap()))["period"]
        );
    }
    // From github.com/tczajka/octal-games.
    let officers = &rows(&answer("survey 0.6 --json", ""))[0]["rare"];
    assert_eq!(
        (&officers["mask"], &officers["count"], &officers["last"]),
        (&0x1ee.into(), &1584.into(), &20627.into())
    );
}

#[test]
fn a_survey_resumes_from_its_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["rows.jsonl", "rows.csv"] {
        let file = folder.path().join(name);
        let added = |words: &str| {
            let outcome = run_in(
                folder.path(),
                &format!("survey {words} --output {name} --json --threads 1"),
            );
            assert_eq!(outcome.status, 0, "{}", outcome.stderr);
            rows(&outcome.stdout)
                .iter()
                .map(|row| row["game"].as_str().unwrap().to_owned())
                .collect::<Vec<_>>()
        };
        assert_eq!(added("sub:1,3,4 0.6 0.77 --limit 500").len(), 3);
        let whole = std::fs::read_to_string(&file).unwrap();
        for length in (whole.find("0.6").unwrap()..whole.len() - 1).step_by(7) {
            std::fs::write(&file, &whole[..length]).unwrap();
            assert_eq!(added("sub:1,3,4 0.6 0.77 --limit 500").last().unwrap(), "0.77");
            assert_eq!(std::fs::read_to_string(&file).unwrap(), whole);
        }
        // As an editor saves it.
        std::fs::write(&file, format!("\u{feff}{}", whole.trim_end().replace('\n', "\r\n")))
            .unwrap();
        assert_eq!(added("sub:1,3,4 0.6 0.77 0.07 --limit 600"), ["0.07", "0.6"]);
        assert!(added("sub:1,3,4 0.6 0.77 0.07 --limit 600").is_empty());
        // As an old Mac or a spreadsheet saves it.
        let resaved =
            whole.replace(',', ";").replace("sub:1;3;4", "sub:1,3,4").replace("true", "TRUE");
        let resaved = if name.ends_with("csv") { resaved + ";;;\n" } else { whole.clone() };
        std::fs::write(&file, resaved.replace('\n', "\r")).unwrap();
        assert_eq!(added("sub:1,3,4 0.6 0.77 sub:2,5 --limit 500"), ["sub:2,5"]);
        assert!(added("sub:1,3,4 0.6 0.77 sub:2,5 --limit 500").is_empty());
        for notes in [
            "my notes".to_owned(),
            whole.clone() + "my notes",
            whole.trim_end().to_owned() + " checked",
        ] {
            std::fs::write(&file, &notes).unwrap();
            assert_eq!(run_in(folder.path(), &format!("survey 0.6 --output {name}")).status, 2);
            assert_eq!(std::fs::read_to_string(&file).unwrap(), notes);
        }
    }
}
