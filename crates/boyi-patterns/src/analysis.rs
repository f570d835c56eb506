//! What an expression's structure shows for every input: its range and its period.

use crate::expr::{Expr, List, Source};
use crate::folds::{Fold, View};
use crate::operators::{Binary, LARGEST, Unary};
use crate::runtime::{bit_length, gcd};

/// The least and the greatest value that a number may take.
pub type Range = (i128, i128);

/// The range of a parameter.
pub const INPUT: Range = (0, u64::MAX as i128);

/// The range of a parameter in a formula that multiplies parameters.
const FACTORS: Range = (0, 1 << 32);

/// Lists of up to this many items leave room for any later step.
const LONGEST_LIST: i128 = 1 << 26;

/// The ranges of what an expression reads.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub input: Range,
    /// The item of the fold that is being read.
    pub item: Range,
    /// The formula's calls of itself.
    pub calls: Range,
    /// Whether the code makes sure that a sum of large numbers stays in the range of its items.
    pub checks_sums: bool,
}

impl Bounds {
    pub fn of(input: Range) -> Self {
        // A call at most multiplies the value by as much as it divides the position.
        Self { input, item: input, calls: (-1 << 90, 1 << 90), checks_sums: false }
    }

    /// Whether a sum of items in that range is one that the code checks.
    pub fn is_checked(self, (low, high): Range) -> bool {
        self.checks_sums && low >= 0 && high >= self.input.1 / LONGEST_LIST
    }

    /// The ranges of the items of a list, before its views and after each.
    pub fn stages(self, list: &List) -> Vec<Range> {
        let mut range = match list.source {
            Source::Digits(_, base) => (0, i128::from(base) - 1),
            _ => self.input,
        };
        let mut stages = vec![range];
        for view in &list.views {
            range = match view {
                View::Gaps(width) => (range.0.min(-i128::from(*width)), range.1),
                View::Differences => (range.0 - range.1, range.1 - range.0),
                View::Runs | View::RunsOf(_) | View::Multiplicities | View::PlacesOf(_) => {
                    (0, LONGEST_LIST)
                }
                _ => range,
            };
            stages.push(range);
        }
        stages
    }

    /// The bounds in the body of a fold over the list.
    pub fn inside(self, list: &List) -> Self {
        Self { item: self.stages(list)[list.views.len()], ..self }
    }
}

/// A range that holds every bitwise combination of numbers in the given one.
fn bitwise((low, high): Range) -> Range {
    let top = 1 << bit_length(low.abs().max(high.abs()));
    (if low < 0 { -top } else { 0 }, top - 1)
}

fn binary_range(op: Binary, a: Range, b: Range) -> Range {
    use Binary::*;
    let size = |range: Range| range.0.abs().max(range.1.abs());
    match op {
        Add => (a.0 + b.0, a.1 + b.1),
        Sub => (a.0 - b.1, a.1 - b.0),
        Mul if a.0 >= 0 && b.0 >= 0 => (a.0.saturating_mul(b.0), a.1.saturating_mul(b.1)),
        Mul => (-size(a).saturating_mul(size(b)), size(a).saturating_mul(size(b))),
        Div if b.0 >= 0 => (a.0.min(0).div_euclid(b.0.max(1)), a.1.max(0) / b.0.max(1)),
        Div => (-size(a), size(a)),
        Mod => ((b.0 + 1).min(0), (b.1 - 1).max(0)),
        Shift => (a.0.min(0), a.1.max(0)),
        Xor | BitAnd | BitOr => bitwise((a.0.min(b.0), a.1.max(b.1))),
        Min => (a.0.min(b.0), a.1.min(b.1)),
        Max => (a.0.max(b.0), a.1.max(b.1)),
        Gcd => (0, size(a).max(size(b))),
        ValuationIn => (0, 128),
        DigitSumIn => (0, size(a)),
        _ => (0, 1),
    }
}

impl Expr {
    /// Its range, given that of the variables. `None` if a step might overflow.
    pub fn range(&self, input: Range) -> Option<Range> {
        self.range_within(Bounds::of(input))
    }

    /// The widest range of input on which no step overflows, unless that is too narrow to be of use.
    pub fn reach(&self) -> Option<Range> {
        [INPUT, FACTORS].into_iter().find(|&input| self.range(input).is_some())
    }

    pub fn range_within(&self, bounds: Bounds) -> Option<Range> {
        let range_of = |part: &Self| part.range_within(bounds);
        if let Self::Fold(_, list, _) | Self::At(list, _) = self
            && let Source::Digits(number, _) = &list.source
        {
            range_of(number)?;
        }
        let range = match self {
            Self::Const(number) => ((*number).into(), (*number).into()),
            Self::Truth(_) => (0, 1),
            Self::Letter(_) => (0, u32::from(char::MAX).into()),
            Self::Var(_) => bounds.input,
            Self::Item => bounds.item,
            Self::Rank => (0, LONGEST_LIST),
            Self::Unary(op, a) => {
                let (low, high) = range_of(a)?;
                let size = low.abs().max(high.abs());
                match op {
                    _ if op.factors() && high > 1 << 64 => return None,
                    _ if op.is_truth() => (0, 1),
                    Unary::Negate => (-high, -low),
                    Unary::TimesRoot(k) => (0, size * i128::from(k.isqrt() + 1)),
                    Unary::Popcount | Unary::BitLength | Unary::TrailingZeros => (0, 128),
                    Unary::Odious => (0, 2 * size + 1),
                    Unary::Isqrt => (0, size.isqrt()),
                    _ => (0, size),
                }
            }
            Self::Binary(op, a, b) => binary_range(*op, range_of(a)?, range_of(b)?),
            Self::In(a, _) | Self::InRecurrence(a, _) => range_of(a).map(|_| (0, 1))?,
            Self::LookUp(table, a) => {
                range_of(a)?;
                ((*table.iter().min()?).into(), (*table.iter().max()?).into())
            }
            Self::If(test, then, rest) => {
                range_of(test)?;
                let (a, b) = (range_of(then)?, range_of(rest)?);
                (a.0.min(b.0), a.1.max(b.1))
            }
            Self::Fold(fold, list, body) => {
                let (low, high) = body.range_within(bounds.inside(list))?;
                match fold {
                    Fold::Sum if bounds.is_checked((low, high)) => (0, high.max(bounds.input.1)),
                    Fold::Sum => (low.min(0) * LONGEST_LIST, high.max(0) * LONGEST_LIST),
                    Fold::Xor | Fold::Gcd => bitwise((low, high)),
                    Fold::First | Fold::Min | Fold::Max => (low.min(0), high.max(0)),
                    Fold::Inversions => (0, LONGEST_LIST * LONGEST_LIST),
                    _ => (0, LONGEST_LIST),
                }
            }
            Self::At(list, place) => range_of(place).map(|_| bounds.inside(list).item)?,
            Self::Recur(_) => bounds.calls,
        };
        (-LARGEST <= range.0 && range.1 <= LARGEST).then_some(range)
    }

    /// `(start, period, step)` such that f(n + period) = f(n) + step for every n ≥ start.
    pub fn progression(&self) -> Option<(i128, i128, i128)> {
        if self.reads_a_list() {
            return None;
        }
        let constant =
            |part: &Self| if let Self::Const(c) = part { Some(i128::from(*c)) } else { None };
        if let Self::If(test, then, rest) = self
            && let Some((settled, 1, 0)) = test.progression()
        {
            let branch = if test.evaluate(&[settled])? != 0 { then } else { rest };
            return branch
                .progression()
                .map(|(start, period, step)| (start.max(settled), period, step));
        }
        let parts: Vec<_> =
            self.children().iter().map(|part| part.progression()).collect::<Option<_>>()?;
        let start = parts.iter().map(|part| part.0).max().unwrap_or(0);
        let period =
            parts.iter().try_fold(1i128, |all, part| all.checked_mul(part.1 / gcd(all, part.1)))?;
        let steps: Vec<_> =
            parts.iter().map(|part| part.2.checked_mul(period / part.1)).collect::<Option<_>>()?;
        let result = match (self, &steps[..]) {
            (Self::Var(0), _) => (0, 1, 1),
            (Self::Var(_) | Self::Recur(_), _) => return None,
            _ if steps.iter().all(|&step| step == 0) => (start, period, 0),
            (Self::In(a, members), _) if **a == Self::Var(0) => {
                (i128::from(*members.iter().max()?).max(-1) + 1, 1, 0)
            }
            (Self::Binary(Binary::Add, ..), &[a, b]) => (start, period, a.checked_add(b)?),
            (Self::Binary(Binary::Sub, ..), &[a, b]) => (start, period, a.checked_sub(b)?),
            (Self::Binary(Binary::Mul, a, _), &[_, b]) => {
                (start, period, constant(a)?.checked_mul(b)?)
            }
            (Self::Binary(op @ (Binary::Mod | Binary::Div), _, b), &[step, _]) => {
                let divisor = constant(b).filter(|&divisor| divisor > 0)?;
                let common = gcd(step, divisor);
                let step = if *op == Binary::Mod { 0 } else { step / common };
                (start, period.checked_mul(divisor / common)?, step)
            }
            (Self::Binary(op, a, b), _) if **a == Self::Var(0) => match op {
                Binary::Lt | Binary::Ge | Binary::Min => (constant(b)?.max(0), 1, 0),
                _ => op.opposite().and((constant(b)?.max(-1) + 1, 1, 0).into())?,
            },
            _ => return None,
        };
        (result.1 <= LARGEST && result.2.unsigned_abs() <= LARGEST as u128).then_some(result)
    }
}
