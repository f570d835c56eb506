//! Cram against the mex rule, and against published values.

use std::collections::HashMap;

use boyi_boards::cram::{Board, Domino, Mirror, Solver, strip_value};
use boyi_core::{Budget, Cpu, ErrorKind};

fn empty(rows: usize, columns: usize) -> Board {
    Board { columns, free: vec![true; rows * columns] }
}

fn solver(budget: &Budget) -> Solver {
    Solver::new(Cpu::from_environment().unwrap(), budget)
}

/// Each domino of a board, and the value that it leaves, by the definition alone.
fn naive_moves(board: &Board) -> Vec<(Domino, u32)> {
    fn value(rest: u64, clashes: &[u64], known: &mut HashMap<u64, u32>) -> u32 {
        if let Some(&value) = known.get(&rest) {
            return value;
        }
        let moves = clashes.iter().enumerate().filter(|(nth, _)| rest >> nth & 1 == 1);
        let reached =
            moves.fold(0u64, |all, (_, clash)| all | 1 << value(rest & !clash, clashes, known));
        *known.entry(rest).or_insert(reached.trailing_ones())
    }
    let dominoes: Vec<Domino> = (0..board.free.len())
        .flat_map(|cell| {
            let across = ((cell + 1) % board.columns > 0).then_some([cell, cell + 1]);
            across.into_iter().chain([[cell, cell + board.columns]])
        })
        .filter(|domino| domino.iter().all(|&cell| board.free.get(cell) == Some(&true)))
        .collect();
    let clash = |own: &Domino| {
        let meets = |nth: &usize| dominoes[*nth].iter().any(|cell| own.contains(cell));
        (0..dominoes.len()).filter(meets).map(|nth| 1u64 << nth).sum()
    };
    let (clashes, mut known): (Vec<u64>, _) =
        (dominoes.iter().map(clash).collect(), HashMap::new());
    let all = (1 << dominoes.len()) - 1;
    let values = clashes.iter().map(|clash| value(all & !clash, &clashes, &mut known));
    dominoes.iter().copied().zip(values).collect()
}

fn check(solver: &mut Solver, board: &Board) {
    let moves = naive_moves(board);
    let value = (0..).find(|&value| moves.iter().all(|it| it.1 != value)).unwrap();
    assert_eq!(solver.first_wins(board).unwrap(), Some(value != 0), "{board:?}");
    assert_eq!(solver.value(board).unwrap(), Some(value), "{board:?}");
    for target in [0, 1, 2, 3, 4, 5, 6, 64, 1 << 31] {
        let expected: Vec<_> = moves.iter().filter(|it| it.1 == target).map(|it| it.0).collect();
        let found = solver.moves_to(board, target, true).unwrap();
        assert_eq!((found.dominoes, found.is_complete), (expected, true), "{board:?} to {target}");
    }
}

/// Up to `cells` free cells, along a walk that drifts across the board and sometimes jumps.
fn random_board(rng: &mut fastrand::Rng, cells: usize) -> Board {
    let sizes = [(4, 4), (4, 6), (3, 12), (14, 2), (8, 8), (10, 10), (9, 13), (13, 9), (2, 60)];
    let (rows, columns) = sizes[rng.usize(..sizes.len())];
    let mut board = Board { columns, free: vec![false; rows * columns] };
    let (mut row, mut column, drift) = (0, 0, rng.u8(..4));
    for _ in 0..3 * cells {
        board.free[row * columns + column] = true;
        if board.free.iter().filter(|&&free| free).count() == cells {
            break;
        }
        let step = if rng.u8(..16) == 0 { 2 } else { 1 };
        let (at, end) = if rng.bool() { (&mut row, rows) } else { (&mut column, columns) };
        *at = if rng.u8(..2 + drift) == 0 {
            at.saturating_sub(step)
        } else {
            (*at + step).min(end - 1)
        };
    }
    board
}

#[test]
fn random_boards_agree_with_the_mex_rule_on_every_instruction_set() {
    let mut rng = fastrand::Rng::with_seed(1);
    for cpu in Cpu::available() {
        let mut solver = Solver::new(cpu, &Budget::default());
        for round in 0..150 {
            check(&mut solver, &random_board(&mut rng, 4 + round % 18));
        }
    }
}

#[test]
fn long_boards_agree_with_the_mex_rule_on_every_instruction_set() {
    let mut rng = fastrand::Rng::with_seed(4);
    for cpu in Cpu::available() {
        let mut solver = Solver::new(cpu, &Budget::default());
        for round in 0..60 {
            // A path from end to end with some cells beside it, so that it stays one long component.
            let (long, short) = (rng.usize(9..=17), rng.usize(2..=6));
            let mut board =
                Board { columns: [long, short][round % 2], free: vec![false; long * short] };
            let place = |along, across| [across * long + along, along * short + across][round % 2];
            let mut across = rng.usize(..short);
            for along in 0..long {
                board.free[place(along, across)] = true;
                let beside = (across + rng.usize(..3)).saturating_sub(1).min(short - 1);
                board.free[place(along, beside)] = true;
                across = if rng.bool() { beside } else { across };
            }
            check(&mut solver, &board);
        }
    }
}

#[test]
fn mirroring_agrees_with_the_mex_rule() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(2), solver(&Budget::default()));
    let mut seen = [0; 3];
    for round in 0..360 {
        let (rows, columns) = [(4, 4), (3, 5), (4, 5), (5, 4), (2, 10), (2, 11)][round % 6];
        let mut board = empty(rows, columns);
        for cell in (0..rows * columns).filter(|_| rng.u8(..7) == 0) {
            (board.free[cell], board.free[rows * columns - 1 - cell]) = (false, false);
        }
        seen[board.mirror().map_or(0, |mirror| 1 + usize::from(mirror == Mirror::Second))] += 1;
        check(&mut solver, &board);
    }
    assert!(seen.iter().all(|&count| count > 20), "{seen:?}");
}

#[test]
fn a_staircase_with_forks_in_a_large_square_agrees_with_the_mex_rule() {
    let mut board = Board { columns: 10, free: vec![false; 100] };
    for step in 0..9 {
        board.free[11 * step..][..2].fill(true);
    }
    for cell in [99, 10, 46, 87] {
        board.free[cell] = true;
        check(&mut solver(&Budget::default()), &board);
    }
}

#[test]
fn paths_keep_their_period() {
    let mut values = vec![0u32; 2];
    for cells in 2..600 {
        let rest = |before| 1u32 << (values[before] ^ values[cells - 2 - before]);
        values.push((0..cells - 1).map(rest).fold(0, |all, bit| all | bit).trailing_ones());
    }
    assert_eq!(Vec::from_iter((0..600).map(strip_value)), values);
}

/// From github.com/beling/impartial-games, which credits Schneider, Glop, Uiterwijk, Plick and Beling.
#[test]
fn published_values_hold_on_one_thread_and_two() {
    for threads in [1, 2] {
        for (rows, columns, value) in
            [(4, 5, 2), (4, 7, 3), (4, 9, 1), (5, 5, 0), (5, 6, 2), (5, 7, 1)]
        {
            let mut solver = solver(&Budget::default().with_threads(threads));
            assert_eq!(
                solver.value(&empty(rows, columns)).unwrap(),
                Some(value),
                "{rows}x{columns}"
            );
        }
    }
}

#[test]
fn threads_and_a_table_that_keeps_filling_change_no_answer() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut alone = solver(&Budget::default().with_threads(1));
    let mut cramped = solver(&Budget::default().with_threads(2).with_memory_limit_mib(1));
    for _ in 0..40 {
        let mut board = empty(5, 5);
        for _ in 0..rng.usize(1..3) {
            board.free[rng.usize(..25)] = false;
        }
        let target = rng.u32(..4);
        let answers = [&mut alone, &mut cramped].map(|solver| {
            (solver.value(&board).unwrap(), solver.moves_to(&board, target, true).unwrap())
        });
        assert_eq!(answers[0], answers[1]);
    }
}

#[test]
fn limits_end_the_search() {
    let mut cramped = solver(&Budget::default().with_memory_limit_mib(1));
    assert_eq!(cramped.value(&empty(5, 7)).unwrap_err().cause().key, "memory-limit");
    assert_eq!(cramped.value(&empty(5, 8)).unwrap(), None);
    assert_eq!(cramped.moves_to(&empty(5, 8), 0, true).unwrap().dominoes, [[19, 20]]);
    assert_eq!(cramped.value(&empty(4, 5)).unwrap(), Some(2));
    assert_eq!(solver(&Budget::default()).value(&empty(9, 9)).unwrap(), None);

    let budget = Budget::default();
    let error = std::thread::scope(|scope| {
        let search = scope.spawn(|| solver(&budget).value(&empty(5, 9)));
        while budget.progress().done < 10_000 && !search.is_finished() {
            std::thread::yield_now();
        }
        budget.cancel();
        search.join().unwrap().unwrap_err()
    });
    assert_eq!(error.kind(), ErrorKind::Interrupted);
}
