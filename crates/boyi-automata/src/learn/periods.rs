//! Guesses that a function repeats along each of its numbers, which a small box shows.

use boyi_core::Result;
use boyi_logic::Var;

use super::grid::Grid;
use crate::automaton::Automaton;
use crate::builder::Builder;
use crate::effort::Effort;

/// The numbers from `start` on repeat with the `period`.
#[derive(Clone, Copy)]
struct Lasso {
    start: usize,
    period: usize,
}

impl Lasso {
    fn class(self, number: usize) -> usize {
        if number < self.start { number } else { self.start + (number - self.start) % self.period }
    }
}

/// The shortest lasso along one number that the grid shows at least twice over.
fn lasso(grid: &Grid, nth: usize, effort: &Effort) -> Result<Option<Lasso>> {
    let side = grid.sides[nth];
    if grid.is_whole[nth] {
        return Ok(Some(Lasso { start: side, period: 1 }));
    }
    let stride: usize = grid.sides[nth + 1..].iter().product();
    let agree = |low: usize, high: usize| {
        grid.values.chunks(side * stride).all(|block| {
            let pairs = block[low * stride..][..stride].iter().zip(&block[high * stride..]);
            pairs.into_iter().all(|(&a, &b)| a == b || a == 0 || b == 0)
        })
    };
    let mut best: Option<Lasso> = None;
    for period in 1..=side / 2 {
        if best.is_some_and(|best| period >= best.start + best.period) {
            break;
        }
        let mut start = side - period;
        while start > 0 && agree(start - 1, start - 1 + period) {
            start -= 1;
        }
        effort.spend((side - period - start + 1) * (1 + grid.values.len() / side / 12))?;
        let is_shorter = best.is_none_or(|best| start + period < best.start + best.period);
        if is_shorter && start + 2 * period <= side && 4 * start <= 3 * side {
            best = Some(Lasso { start, period });
        }
    }
    Ok(best)
}

/// An automaton that has the values of the grid, and repeats them. The numeration has to have a base.
pub fn by_periods(grid: &Grid, tracks: &[Var], builder: &Builder) -> Result<Option<Automaton>> {
    let lassos = (0..tracks.len()).map(|nth| lasso(grid, nth, &builder.effort));
    let Some(lassos) = lassos.collect::<Result<Option<Vec<Lasso>>>>()? else { return Ok(None) };
    let classes: Vec<usize> = lassos.iter().map(|it| it.start + it.period).collect();
    let class_of = |numbers: &[usize]| {
        let each = numbers.iter().zip(&lassos).zip(&classes);
        each.fold(0, |cell, ((&number, lasso), count)| cell * count + lasso.class(number))
    };
    let (mut outputs, mut numbers) = (vec![0; classes.iter().product()], Vec::new());
    builder.effort.spend(grid.values.len())?;
    for (cell, &value) in grid.values.iter().enumerate().filter(|(_, value)| **value != 0) {
        Grid::numbers(&grid.sides, cell, &mut numbers);
        let output = &mut outputs[class_of(&numbers)];
        if *output != 0 && *output != value {
            return Ok(None);
        }
        *output = value;
    }
    let next = |&class: &usize, letter: usize| {
        Grid::numbers(&classes, class, &mut numbers);
        for (track, number) in numbers.iter_mut().enumerate() {
            *number = *number * builder.numeration.radix() + builder.digit(letter, track);
        }
        Ok(Some(class_of(&numbers)))
    };
    builder.explore(tracks.to_vec(), 0, next, |&class| outputs[class]).map(Some)
}
