//! Decides which formulas the table is enough to support, and keeps the cheapest.

use boyi_core::{Budget, Result};

use super::polish::{polished, trickiness};
use super::table::{Cost, MOST_EXCEPTIONS, Priced, SampleTable};
use crate::expr::Expr;
use crate::operators::{Binary, Unary};

/// A formula that fails is run on, for so many rows at most, to find where else it does.
const FURTHER_ROWS: usize = 2048;

const TINY_TABLE: usize = 12;
/// A table has few of all lists, so a long formula may fit them without being true of rare kinds.
const DEAREST_FOR_LISTS: u64 = 26;

/// About how many bits it takes to write `targets` down: as symbols, or as runs if that is shorter.
fn information(targets: &[i64]) -> u64 {
    let targets = &targets[..targets.len().min(1 << 20)];
    let mut counts: hashbrown::HashMap<i64, u64> = hashbrown::HashMap::new();
    for &target in targets {
        *counts.entry(target).or_default() += 1;
    }
    let length = targets.len() as u128;
    // count · log2(length / count), where the fourth power keeps quarters of a bit.
    let bits =
        |count: u64| count * u64::from((length.pow(4) / u128::from(count).pow(4)).ilog2()) / 4;
    let changes = targets.windows(2).filter(|pair| pair[0] != pair[1]).count() as u64;
    let as_runs = if changes == 0 { 0 } else { bits(changes) + 2 * changes };
    let as_symbols =
        counts.values().map(|&count| bits(count)).sum::<u64>() + changes.min(length as u64 / 4) / 2;
    if 4 * changes < length as u64 { as_runs.min(as_symbols) } else { as_symbols }
}

/// Keeps the cheapest formula that holds on the whole table.
pub struct Judge<'a> {
    pub table: &'a SampleTable<'a>,
    pub budget: &'a Budget,
    pub best: Option<Priced>,
    /// Only cheaper formulas are of interest.
    pub bound: Cost,
    /// Fitted rows on which formulas failed.
    pub counterexamples: Vec<usize>,
    /// How many more formulas may fail on the other rows. Without an end to that, those rows would
    /// choose the formula, and no longer confirm it.
    chances: u32,
    /// How many more rows may be spent on formulas that fail.
    patience: usize,
    /// Whether the targets are numbers, and all 0 or 1.
    are_flags: bool,
}

impl<'a> Judge<'a> {
    pub fn new(table: &'a SampleTable<'a>, budget: &'a Budget) -> Self {
        // A formula must be much shorter than the table, and a long one must predict much.
        let (all, unseen) =
            (information(table.targets), information(&table.targets[table.fitted..]));
        // That a user's own feature decides the table is evidence already, and a tiny table gives only guesses.
        let credit = if table.has_features {
            4
        } else {
            2 * u64::from(table.arity() == 1 && table.targets.len() <= TINY_TABLE)
        };
        let most = if table.letters.is_some() { DEAREST_FOR_LISTS } else { 1 << 20 };
        let bound = (4 + credit + all / 3).min(15 + unseen).min(most) as Cost;
        let chances = 2 + unseen.min(200) as u32 / 8 + table.fitted.min(1000) as u32 / 50;
        Self {
            table,
            budget,
            best: None,
            bound,
            counterexamples: Vec::new(),
            chances,
            patience: 1 << 21,
            are_flags: !table.is_truth
                && table.targets.iter().all(|target| (0..=1).contains(target)),
        }
    }

    /// Tests a formula, which may be wrong on a few early rows, at a price.
    pub fn offer(&mut self, Priced { expr, mut cost }: Priced) -> Result<()> {
        let table = self.table;
        cost += trickiness(&expr, table.targets.len());
        // A function that squeezes a term into 0 and 1 is a condition in disguise.
        if self.are_flags && matches!(expr, Expr::Unary(op, _) if op != Unary::Int) {
            cost += 4;
        }
        if cost >= self.bound || self.chances == 0 || self.patience == 0 || expr.reach().is_none() {
            return Ok(());
        }
        if table.has_features && expr.recurs() {
            return Ok(());
        }
        let Some((expr, exceptions)) = self.mended(expr) else { return Ok(()) };
        cost += exceptions * table.exception_cost();
        if cost >= self.bound {
            return Ok(());
        }
        let Some(row) = self.first_fault(&expr)? else {
            // The plainest words may mean something else at 0.
            let plainest = polished(&expr, true);
            let holds = plainest == expr || self.first_fault(&plainest)?.is_none();
            self.best = Some(if holds { plainest } else { polished(&expr, false) }.at(cost));
            self.bound = cost;
            return Ok(());
        };
        self.patience = self.patience.saturating_sub(row);
        if row >= table.fitted {
            self.chances -= 1;
            return Ok(());
        }
        self.counterexamples.push(row);
        if table.letters.is_some() && self.counterexamples.len() < 64 {
            let further = (row + 1..table.fitted).rev().take(FURTHER_ROWS);
            self.counterexamples.extend(further.filter(|&row| !table.holds(&expr, row)).take(3));
        }
        Ok(())
    }

    fn first_fault(&self, expr: &Expr) -> Result<Option<usize>> {
        for row in 0..self.table.targets.len() {
            if row % 1024 == 0 {
                self.budget.check()?;
            }
            if !self.table.holds(expr, row) {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    /// The formula with the exceptions that it needs, and their number.
    fn mended(&self, expr: Expr) -> Option<(Expr, Cost)> {
        let table = self.table;
        let (mut mended, mut wrong) = (expr.clone(), Vec::new());
        // One at a time, because a recursion may need no more than its base.
        for row in 0..table.early {
            if !table.holds(&mended, row) {
                wrong.push(row);
                if wrong.len() > MOST_EXCEPTIONS {
                    return None;
                }
                mended = table.patched(expr.clone(), &wrong);
            }
        }
        // A recursion must also end below the samples and in their holes.
        let ends = |expr: &Expr, n: i64| expr.evaluate(&vec![n; table.arity()]).is_some();
        let divides_by_number = mended.any(&|part| {
            matches!(part, Expr::Binary(Binary::Div, _, by) if !matches!(**by, Expr::Const(_)))
        });
        let least = if divides_by_number { table.positions[0].iter().copied().max()? } else { 0 };
        if mended.recurs() && least == 0 && !ends(&mended, 0) {
            let sum = (0..table.arity())
                .fold(Expr::Const(0), |sum, index| sum.with(Binary::Add, Expr::Var(index)));
            mended = sum.with(Binary::Eq, 0).choose(Expr::Const(0), mended);
        }
        let is_total = !mended.recurs() || (least..200).all(|n| ends(&mended, n));
        is_total.then_some((mended, wrong.len() as Cost))
    }
}
