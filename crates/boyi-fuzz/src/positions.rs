//! Built-in games: their names, their positions and their graph files.

use boyi::{
    BatchRequest, GameOptions, PeriodRequest, Position, QuotientRequest, SolveRequest, TableRequest,
};

use crate::oracles::{budget, first_line, piped, reported, solved, worded};

/// Files for the examples of the catalogue.
fn options() -> GameOptions {
    (GameOptions::default().without_disk())
        .file(
            "examples/maze.txt",
            "start hall\nstart yard\nhall yard\nyard pond\npond yard\npond gate",
        )
        .file(
            "examples/house.txt",
            "left wall\nright wall\nright roof\nwall roof\nroof pole\npole flag",
        )
        .file("examples/flower.txt", "ground stem green\nstem head r\nhead ground blue\nhead head")
        .file("examples/take_1_3_4.py", "def moves(n): return [n - k for k in (1, 3, 4) if k <= n]")
}

/// A game's name, and on the next line a position.
pub fn games(input: &[u8]) {
    let (game, position) = first_line(input);
    let (position, options) = (String::from_utf8_lossy(position), options());
    solved(&game, &position, false, &options);
    let table = TableRequest::new(&game, 6).options(options.clone());
    let _ = reported(boyi::table(&table, &budget()));
    if input.len().is_multiple_of(2) {
        solved(&game, &position, true, &options);
        let _ = reported(boyi::table(&table.genus(true), &budget()));
        let quotient = QuotientRequest::new(&game).to(12).options(options.clone());
        let _ = reported(boyi::quotient(&quotient, &budget()));
    }
    let period = PeriodRequest::new(&game).limit(64).options(options);
    let _ = reported(boyi::period(&period, &budget()));
}

/// The start of one of the catalogue's example games, and on the next lines a position.
/// The position is typed, read from a file in any encoding, and read as a batch.
pub fn positions(input: &[u8]) {
    let (start, bytes) = first_line(input);
    let mut games = boyi::games().into_iter().filter_map(|game| game.example.split(' ').next());
    let Some(game) = games.find(|game| game.starts_with(start.trim_end_matches('!'))) else {
        return;
    };
    let (misere, options) = (start.ends_with('!'), options());
    solved(game, &String::from_utf8_lossy(bytes), misere, &options);

    let mut position = Position::default();
    if worded(position.read(piped(bytes), &budget())).is_ok() {
        let sum = SolveRequest::new(game, position).plus("nim", [1]).misere(misere);
        let _ = reported(boyi::solve(&sum.options(options.clone()), &budget()));
    }
    let batch = BatchRequest::new(game).cases(bytes.len() % 3 == 1).counted(bytes.len() % 2 == 1);
    if let Ok(verdicts) = worded(boyi::batch(&batch.options(options), piped(bytes), &budget())) {
        for verdict in verdicts {
            drop(worded(verdict));
        }
    }
}

/// A position, and on the next lines a graph file.
pub fn graphs(input: &[u8]) {
    let (position, file) = first_line(input);
    let options = GameOptions::default().without_disk().file("g", &String::from_utf8_lossy(file));
    let options = match input.len() % 4 {
        0 => options.header(true),
        1 => options.header(false),
        _ => options,
    };
    for game in ["graph:g", "hackenbush:g", "geography:g", "hackenbush-rgb:g", "snort:g", "col:g"] {
        solved(game, &position, input.len().is_multiple_of(5), &options);
    }
}
