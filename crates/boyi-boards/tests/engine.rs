//! The engine on a game that is not on a board, and whose values pass those that the table rules out.

use boyi_boards::{Engine, Options, Piece, Rules, Sum};
use boyi_core::Budget;

/// Lasker's Nim: take from a heap, or split it in two.
struct Lasker;

fn heap(size: u32) -> Piece {
    Piece { shape: size.into(), weight: size as i32 }
}

impl Rules for Lasker {
    fn options(
        &self,
        shape: u128,
        options: &mut Options,
        mut is_settled: impl FnMut(&mut Options) -> bool,
    ) {
        let size = shape as u32;
        let splits = (1..=size / 2).map(|part| vec![part, size - part]);
        for rest in (0..size).map(|kept| vec![kept]).chain(splits) {
            options.add(0, |pieces| {
                pieces.extend(rest.into_iter().map(heap));
                0
            });
            if is_settled(options) {
                return;
            }
        }
    }

    fn most_value(&self, shape: u128) -> u32 {
        shape as u32 + 1
    }
}

#[test]
fn laskers_nim_has_the_values_of_its_formula() {
    let formula =
        |size: u32| if size % 4 == 3 { size + 1 } else { size - u32::from(size.is_multiple_of(4)) };
    for size in 1..=32 {
        let sum = Sum { pieces: vec![heap(2), heap(size)], heap: 5 };
        let (mut engine, value) = (Engine::new(Lasker, &Budget::default()), formula(size) ^ 7);
        assert_eq!(engine.has_value(&sum, value ^ 1).unwrap(), Some(false));
        assert_eq!(engine.has_value(&sum, value).unwrap(), Some(true));
        assert_eq!(engine.value(&sum).unwrap(), Some(value));
    }
}
