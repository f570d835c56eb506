//! Searches whole stakes for bets that are fair under coin tosses and lost under best play.
//!
//! Bets are built row by row. A further row can only help the row player, so a start that is not
//! already as bad for that player as the bets found so far is dropped.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use boyi_core::{Budget, Error, Meter, Result, msg};
use dashu_int::ops::{BitTest, Gcd};
use hashbrown::HashMap;

use crate::matrix::Matrix;
use crate::polytope::Tableau;

/// The most choices of a player.
pub const MOST_CHOICES: usize = 6;
/// The most rows that stakes may make, and the most bets that rows may make, relabellings apart.
const MOST_ROWS: u128 = 5_000_000;
const MOST_BETS: u128 = 200_000_000_000;
/// Without a time limit, the search ends after this many steps: some twenty seconds.
const MOST_STEPS: u64 = 4_000_000_000;

/// A value of a game, with a positive denominator.
#[derive(Clone, Copy)]
struct Value(i64, i64);

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        (i128::from(self.0) * i128::from(other.1)).cmp(&(i128::from(other.0) * i128::from(self.1)))
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Value {}

struct Search<'a> {
    size: [usize; 2],
    stake: i64,
    count: usize,
    /// A bound on the bits of a minor.
    bits: usize,
    /// The rows with a win and a loss, falling, and their numbers by their sums.
    rows: &'a Matrix<i64>,
    by_sum: &'a HashMap<i64, Vec<usize>>,
    /// The best bets so far: by value, then by total stakes.
    best: BTreeSet<(Value, i64, Vec<i64>)>,
    meter: Meter<'a>,
    budget: &'a Budget,
}

/// The `count` bets of `size` with the largest edge for the column player, with stakes up to `stake`.
pub fn design(
    size: [usize; 2],
    stake: u64,
    count: usize,
    budget: &Budget,
) -> Result<Vec<Matrix<i64>>> {
    let [height, width] = size.map(|choices| choices as u32);
    let choices = 2 * u128::from(stake);
    let relabellings = (1..=height).chain(1..=width).map(u128::from).product::<u128>();
    // The sum fixes the last stake.
    let is_too_large = choices.saturating_pow(width) > MOST_ROWS
        || choices.saturating_pow(height * width - 1) / relabellings > MOST_BETS;
    if is_too_large {
        return Err(Error::limit(msg!("design-too-large")).with_hint(msg!("design-too-large-hint")));
    }
    let (stake, all) = (stake as i64, choices.pow(width) as i64);
    let _memory = budget
        .reserve(all as u64 * (8 * u64::from(width) + 16) + 200 * (count as u64).min(1 << 40))?;
    let (mut entries, mut by_sum) = (Vec::new(), HashMap::<i64, Vec<usize>>::new());
    for number in (0..all).rev() {
        let digit = |place: u32| number / (2 * stake).pow(place) % (2 * stake) - stake;
        let row: Vec<i64> =
            (0..width).rev().map(|place| digit(place) + i64::from(digit(place) >= 0)).collect();
        if is_mixed(row.iter()) {
            by_sum.entry(row.iter().sum()).or_default().push(entries.len() / size[1]);
            entries.extend(row);
        }
    }
    let rows = Matrix::new(entries.len() / size[1], size[1], entries);
    // Hadamard's bound. A minor with the border of ones is at most as large as its size times one without.
    let order = height.min(width);
    let bits = (((2 * stake as u128 + 1).pow(2) * u128::from(order)).pow(order)
        * u128::from(order + 1).pow(2))
    .bit_len()
    .div_ceil(2);
    let mut search = Search {
        size,
        stake,
        count,
        bits,
        rows: &rows,
        by_sum: &by_sum,
        best: BTreeSet::new(),
        meter: budget.meter(),
        budget,
    };
    search.extend(&mut Vec::new(), 0)?;
    Ok(search.best.into_iter().map(|(.., stakes)| Matrix::new(size[0], size[1], stakes)).collect())
}

fn is_mixed<'a>(stakes: impl Iterator<Item = &'a i64>) -> bool {
    stakes.fold(0, |signs, &stake| signs | if stake > 0 { 1 } else { 2 }) == 3
}

impl Search<'_> {
    /// Tries every next row from number `first` on. Rows and columns are kept in falling order.
    fn extend(&mut self, stakes: &mut Vec<i64>, first: usize) -> Result<()> {
        let (rows, [height, width]) = (self.rows, self.size);
        let (done, sum) = (stakes.len() / width, stakes.iter().sum::<i64>());
        let rows_after = (height - done - 1) as i64;
        let candidates: Box<dyn Iterator<Item = usize>> = match rows_after {
            0 => Box::new(
                self.by_sum
                    .get(&-sum)
                    .into_iter()
                    .flat_map(|all| &all[all.partition_point(|&row| row < first)..])
                    .copied(),
            ),
            _ => Box::new(first..rows.rows()),
        };
        let tied: Vec<usize> = (1..width)
            .filter(|&at| stakes.chunks(width).all(|row| row[at - 1] == row[at]))
            .collect();
        for number in candidates {
            self.step(2)?;
            let row = rows.row(number);
            let can_balance = (sum + row.iter().sum::<i64>()).abs()
                <= rows_after * (self.stake * (width as i64 - 1) - 1);
            if !can_balance || tied.iter().any(|&at| row[at - 1] < row[at]) {
                continue;
            }
            stakes.extend_from_slice(row);
            if (rows_after > 0 || (0..width).all(|at| is_mixed(stakes[at..].iter().step_by(width))))
                && let Some(value) = self.promising_value(stakes)?
            {
                if rows_after > 0 {
                    self.extend(stakes, number)?
                } else {
                    self.offer(value, stakes)
                }
            }
            stakes.truncate(done * width);
            if done == 0 {
                self.budget.report(number as u64, Some(rows.rows() as u64))?;
            }
        }
        Ok(())
    }

    fn step(&mut self, steps: u64) -> Result<()> {
        self.meter.add(steps)?;
        if self.meter.steps() > MOST_STEPS && !self.budget.has_time_limit() {
            return Err(Error::limit(msg!("design-limit")).with_hint(msg!("search-limit-hint")));
        }
        Ok(())
    }

    /// The value of the rows so far, if it is negative and no worse than the last of the best.
    fn promising_value(&mut self, stakes: &[i64]) -> Result<Option<Value>> {
        self.step(20 + 10 * stakes.len() as u64)?;
        let (width, shift) = (self.size[1], self.stake + 1);
        let positive = Matrix::new(
            stakes.len() / width,
            width,
            stakes.iter().map(|stake| stake + shift).collect(),
        );
        let solved = Tableau::origin(&positive, self.bits)
            .and_then(|mut tableau| tableau.maximise().map(|()| tableau));
        let too_large =
            || Error::limit(msg!("design-too-large")).with_hint(msg!("design-too-large-hint"));
        let (sum, determinant) = solved.ok_or_else(too_large)?.coordinate_sum();
        let value = Value(determinant - shift * sum, sum);
        let has_room = self.best.len() < self.count
            || self.best.last().is_some_and(|(last, ..)| value <= *last);
        Ok((value.0 < 0 && has_room).then_some(value))
    }

    fn offer(&mut self, value: Value, stakes: &[i64]) {
        let bet = Matrix::new(self.size[0], self.size[1], stakes.to_vec());
        let divisor = stakes.iter().map(|stake| stake.unsigned_abs()).reduce(|a, b| a.gcd(b));
        if divisor == Some(1)
            && bet.saddle_point().is_none()
            && is_largest_relabelling(&bet, &mut Vec::new())
        {
            self.best.insert((
                value,
                stakes.iter().map(|stake| stake.abs()).sum(),
                stakes.to_vec(),
            ));
            if self.best.len() > self.count {
                self.best.pop_last();
            }
        }
    }
}

/// Whether no order of the columns that starts with `order` makes the bet larger, with its rows sorted.
fn is_largest_relabelling(bet: &Matrix<i64>, order: &mut Vec<usize>) -> bool {
    if order.len() == bet.columns() {
        let mut rows: Vec<Vec<i64>> = (0..bet.rows())
            .map(|row| order.iter().map(|&column| bet[(row, column)]).collect())
            .collect();
        rows.sort_unstable_by(|a, b| b.cmp(a));
        return rows.concat()[..] <= *bet.entries();
    }
    (0..bet.columns()).all(|column| {
        order.contains(&column) || {
            order.push(column);
            let is_largest = is_largest_relabelling(bet, order);
            order.pop();
            is_largest
        }
    })
}
