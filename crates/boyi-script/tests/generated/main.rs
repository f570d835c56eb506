//! Runs generated programs in all tiers and under CPython. They must agree, or be refused by name.

use std::collections::BTreeMap;
use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use boyi_core::{Budget, Error, ErrorKind, Result};
use boyi_script::{Atom, Moves, Script};

const REFUSALS: [&str; 3] = ["script-refused", "script-identity", "script-cached-iterator"];

/// How the names of the library begin.
const MODULES: &str =
    "builtin method math itertools functools operator typing collections bisect copy heapq sys";

/// How many calls ended in each way.
type Counts = BTreeMap<&'static str, u32>;

/// The moves as `generator.py` writes them.
fn shown(script: &Script, moves: &Moves) -> String {
    let word = |&atom: &Atom| script.as_str(atom).map_or_else(|| script.repr(atom), str::to_owned);
    let mut all = Vec::new();
    for nth in 0..moves.len() {
        let (points, left) = moves.get(nth);
        let mut words = vec![points.to_string()];
        words.extend(left.flatten().map(word));
        all.push(words.join(" "));
    }
    format!("moves {}", all.join("; "))
}

fn outcome(script: &mut Script, position: &[Atom], is_general: bool) -> Result<String> {
    let mut moves = Moves::default();
    if is_general {
        script.general_moves(position, &mut moves)?;
    } else {
        script.moves(position, &mut moves)?;
    }
    Ok(shown(script, &moves))
}

fn sorted(moves: &str) -> Vec<&str> {
    let mut all: Vec<_> = moves.split_once(' ').unwrap_or_default().1.split("; ").collect();
    all.sort_unstable();
    all
}

/// What kind of agreement there is, if any.
fn verdict(ours: &Result<String>, theirs: &str) -> Option<&'static str> {
    match ours {
        Ok(ours) if ours == theirs || theirs == "value" => Some("same"),
        Ok(ours) if theirs.starts_with("unordered") && sorted(ours) == sorted(theirs) => {
            Some("same")
        }
        Ok(_) => None,
        Err(error) if REFUSALS.contains(&error.cause().key) => Some("refused"),
        Err(error) if error.kind() == ErrorKind::Limit => Some("limit"),
        Err(_) => (theirs == "error").then_some("error"),
    }
}

/// Whether an error has a name such as `functools_partial`, which no user has written.
fn shows_inner_name(error: &Error) -> bool {
    let shown = format!("{:?} {:?}", error.cause().args, error.hint());
    let mut modules = MODULES.split(' ').chain(["native", "keywords"]);
    modules.any(|module| shown.contains(&format!("\"{module}_")))
}

/// A report for each difference.
fn compare(record: &str, counts: &mut Counts) -> Vec<String> {
    let parts: Vec<_> = record.split('\x01').collect();
    let [seed, source, calls @ ..] = &parts[..] else { panic!("{record}") };
    let (mut reports, mut listings) = (Vec::new(), BTreeMap::new());
    for is_general in [true, false] {
        let mut script =
            Script::load(source, "rule.py", &[], &Budget::default().with_memory_limit_mib(64));
        let is_of_integers = script.as_ref().is_ok_and(Script::has_integer_tier);
        for call in calls {
            let [n, m, theirs] = call.splitn(3, ' ').collect::<Vec<_>>()[..] else {
                panic!("{call}")
            };
            if theirs == "skip" {
                continue;
            }
            let position = [n, m].map(|word| Atom(word.parse().unwrap()));
            let loaded = script.as_mut().map_err(|error| error.clone());
            let ours = loaded.and_then(|script| outcome(script, &position, is_general));
            let tier = match &script {
                _ if is_of_integers => "integer",
                Ok(script) if script.general_calls() == 0 => "flat",
                _ => "handed back",
            };
            let is_sound = match &ours {
                Ok(_) if is_of_integers => true,
                // The flat tier follows the general one even in an order that CPython leaves open.
                Ok(moves) => listings.entry(call).or_insert_with(|| moves.clone()) == moves,
                Err(error) => !shows_inner_name(error),
            };
            match verdict(&ours, theirs).filter(|_| is_sound) {
                Some(kind) => *counts.entry(if is_general { kind } else { tier }).or_default() += 1,
                None => reports.push(format!(
                    "seed {seed}, moves({n}, {m}), general tier: {is_general}\n{source}\
                    CPython: {theirs}\nboyi:    {}\n",
                    ours.unwrap_or_else(|error| format!("{:?}", error.cause()))
                )),
            }
        }
    }
    reports
}

fn run(first_seed: u64, count: u64, counts: &mut Counts) {
    let mut python = Command::new("python3");
    python.args([
        "-B",
        "tests/generated/generator.py",
        &first_seed.to_string(),
        &count.to_string(),
    ]);
    let output = python.env("PYTHONHASHSEED", "0").output().expect("python3");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let records = String::from_utf8(output.stdout).unwrap();
    let mut reports = Vec::new();
    for record in records.split_terminator('\0') {
        reports.extend(compare(record, counts));
    }
    reports.sort_by_key(String::len);
    assert!(
        reports.is_empty(),
        "{} differ\n{}",
        reports.len(),
        reports[..reports.len().min(12)].join("\n")
    );
}

#[test]
fn generated_programs_run_as_in_cpython() {
    let mut counts = Counts::new();
    run(0, 3800, &mut counts);
    // Agreement would be cheap if most programs failed or were refused.
    let is_telling = counts["same"] > 1000
        && counts["integer"] > 300
        && counts["flat"] > 700
        && counts["refused"] < 260;
    println!("{counts:?}");
    assert!(is_telling, "{counts:?}");
}

#[test]
#[ignore = "`cargo xtask fuzz cpython` runs it"]
fn fresh_programs_run_as_in_cpython() {
    const AT_ONCE: u64 = 2000;
    let (began, mut counts) = (Instant::now(), Counts::new());
    let fresh = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() * 1_000_000;
    let mut seed = std::env::var("BOYI_SEED").map_or(fresh, |seed| seed.parse().unwrap());
    while began.elapsed() < Duration::from_secs(180) {
        println!("BOYI_SEED={seed}");
        run(seed, AT_ONCE, &mut counts);
        seed += AT_ONCE;
    }
    println!("{counts:?}");
}

#[test]
fn the_grammar_names_every_function_of_the_library() {
    let words: Vec<_> =
        include_str!("grammar.txt").split(|it: char| !it.is_alphanumeric() && it != '_').collect();
    let mut missing = Vec::new();
    for folder in ["src/library", "src/natives"] {
        for file in std::fs::read_dir(folder).unwrap() {
            let source = std::fs::read_to_string(file.unwrap().path()).unwrap_or_default();
            for word in source.split(|it: char| !it.is_alphanumeric() && it != '_') {
                if let Some((module, name)) = word.split_once('_')
                    && MODULES.split(' ').any(|known| known == module)
                    && !words.contains(&name)
                    && !words.contains(&word)
                {
                    missing.push(word.to_owned());
                }
            }
        }
    }
    // CPython has had these only since 3.12.
    missing.retain(|name| name != "typing_override" && name != "itertools_batched");
    assert!(missing.is_empty(), "{missing:?}");
}
