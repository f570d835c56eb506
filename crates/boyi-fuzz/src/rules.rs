//! Rule files and formulas.

use boyi::{CheckRequest, Domain, ErrorKind, GameOptions, ProveRequest, SolveRequest};

use crate::oracles::{budget, reported};

/// A rule file, whose first line may be a comment with a position; or else a formula in `a` and `b`.
pub fn rules(input: &[u8]) {
    // A list that holds itself is never freed, and would count against later inputs on its thread.
    let outcome =
        std::thread::scope(|scope| scope.spawn(|| run(&String::from_utf8_lossy(input))).join());
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
}

fn run(source: &str) {
    if !source.contains("def moves") {
        let claim = CheckRequest::grundy("wythoff", source).domain(Domain::default().to(2));
        let _ = reported(boyi::check(&claim, &budget()));
        let _ = reported(boyi::prove(
            &ProveRequest::grundy("wythoff", source).domain(Domain::default().filter("b < 2")),
            &budget(),
        ));
        return;
    }
    hold_a_proof_against_the_table(source);
    let stated = source.lines().next().and_then(|line| line.strip_prefix("#:"));
    let solve = |source: &str| {
        let options = GameOptions::default().without_disk().file("rule.py", source);
        let request = SolveRequest::new("rule.py", stated.unwrap_or("5 4")).options(options);
        let solution = reported(boyi::solve(&request.moves(2), &budget()));
        solution.map(|solution| (solution.winner, solution.score))
    };
    let answer = solve(source);
    if answer.is_ok()
        && let Some(general) = slowed(source).map(|source| solve(&source))
    {
        assert!(general == answer || general == Err(ErrorKind::Limit), "the tiers differ");
    }
}

/// Whatever is proved of a rule holds on its first positions, where the rule then cannot fail.
fn hold_a_proof_against_the_table(source: &str) {
    let (options, domain) =
        (GameOptions::default().without_disk().file("rule.py", source), Domain::default().to(4));
    let Some((_, parameters)) = source.split_once("def moves(") else { return };
    let formula =
        format!("{} % 2 == 0", parameters.split([',', ')', ':', '=']).next().unwrap_or_default());
    let claim =
        ProveRequest::lose_if("rule.py", &formula).domain(domain.clone()).options(options.clone());
    if reported(boyi::prove(&claim.explain(true), &budget()))
        .is_ok_and(|proof| proof.witness.is_none())
    {
        let claim = CheckRequest::lose_if("rule.py", &formula).domain(domain).options(options);
        let found = reported(boyi::check(&claim, &budget())).map(|check| check.counterexample);
        assert!(matches!(found, Ok(None) | Err(ErrorKind::Limit)), "a false proof");
    }
}

/// The same rule, with a first statement that does nothing and that the integer tier cannot run.
fn slowed(source: &str) -> Option<String> {
    let start = source.find("\ndef moves(")? + 1;
    let (head, body) = source[start..].split_once('\n')?;
    let is_plain = head.ends_with("):") && !head.contains(['#', '\r']);
    let is_indented = body.strip_prefix("    ")?.starts_with(char::is_alphabetic);
    (is_plain && is_indented)
        .then(|| format!("{}{head}\n    ''.join('')\n{body}", &source[..start]))
}
