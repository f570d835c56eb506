//! The values of a function on a box.

use boyi_core::Result;

use crate::automaton::Automaton;
use crate::effort::Effort;

/// The values at all numbers below the sides. The value 0 stands for none.
pub struct Grid {
    /// For each number, how many there are from 0 up.
    pub sides: Vec<usize>,
    /// For each number, whether the function has no value beyond its side.
    pub is_whole: Vec<bool>,
    /// In the order of a dictionary.
    pub values: Vec<i64>,
}

impl Grid {
    /// The numbers of a cell.
    pub fn numbers(sides: &[usize], mut cell: usize, numbers: &mut Vec<usize>) {
        numbers.resize(sides.len(), 0);
        for (number, side) in numbers.iter_mut().zip(sides).rev() {
            (cell, *number) = (cell / side, cell % side);
        }
    }

    /// The outputs of an automaton that has one track for each side.
    pub fn of(automaton: &Automaton, sides: &[usize], effort: &Effort) -> Result<Vec<i64>> {
        let (numeration, mut numbers) = (automaton.numeration(), Vec::new());
        let largest = sides.iter().max().map_or(0, |side| side - 1);
        let length = numeration.digits(&largest.into()).len();
        let mut words = vec![0u8; (largest + 1) * length];
        for (number, word) in words.chunks_mut(length.max(1)).enumerate() {
            let digits = numeration.digits(&number.into());
            word[length - digits.len()..].copy_from_slice(&digits);
        }
        let cells: usize = sides.iter().product();
        effort.spend(cells * length / 4)?;
        let mut values = Vec::with_capacity(cells);
        for cell in 0..cells {
            Self::numbers(sides, cell, &mut numbers);
            let mut state = 0;
            for place in 0..length {
                let digits =
                    numbers.iter().rev().map(|number| usize::from(words[number * length + place]));
                state = automaton.row(state)
                    [digits.fold(0, |letter, it| letter * numeration.radix() + it)];
            }
            values.push(automaton.output(state));
        }
        Ok(values)
    }
}
