//! What a valuation sees of one position: its moves, and what is known of where they lead.

use boyi_core::Result;

use super::stack::Stack;
use super::store::Store;
use super::value::{Mark, Value, value_in};
use crate::lister::Lister;
use crate::moves::Moves;
use crate::outcome::Player;
use crate::ruleset::Ruleset;
use crate::shape::Layout;

/// A rule that values a position from its options, such as the mex.
pub trait Valuation {
    /// What it computes.
    type Value: Value;

    /// The value. If it looks up an option that is not known yet, what it returns is dropped, and
    /// it is asked again once that option is.
    fn value(&mut self, options: &mut Options<Self::Value>) -> Result<Self::Value>;
}

/// The position that is being valued.
pub struct Options<'a, V: Value> {
    pub(super) component: &'a [u64],
    pub(super) lister: &'a mut Lister,
    pub(super) known: Known<'a, V>,
    /// The most moves to list, and how many have been.
    pub(super) most: usize,
    pub(super) listed: usize,
    /// Whether the lister holds the moves already, as it may in a game where both players have the same.
    pub(super) is_listed: bool,
}

/// The values so far. Looking up a position that has none puts it on the search's stack.
pub struct Known<'a, V: Value> {
    pub(super) rules: &'a dyn Ruleset,
    pub(super) layout: Layout,
    pub(super) store: &'a Store<V::Cell>,
    pub(super) stack: &'a mut Stack,
    /// Whether an option closes a cycle or leads to one.
    pub(super) saw_cycle: bool,
}

impl<'a, V: Value> Options<'a, V> {
    /// The moves of a player, and the means to value them.
    #[inline]
    pub fn of(&mut self, by: Player) -> Result<(&Moves, &mut Known<'a, V>)> {
        let rules = (self.known.rules, self.known.layout);
        let is_all =
            self.is_listed || self.lister.list_raw(rules, self.component, by, self.most)?;
        self.listed += self.lister.moves.len() + usize::from(!is_all);
        Ok((&self.lister.moves, &mut self.known))
    }
}

impl<V: Value> Known<'_, V> {
    /// The value of what a move leaves, if all its components have one.
    #[inline]
    pub fn value(&mut self, after: &[u64]) -> Result<Option<V>> {
        let mut sum = Some(V::NOTHING);
        for component in self.layout.components(after) {
            let value = match self.layout {
                Layout::Whole(_) => self.look_up(&self.rules.key(component))?,
                _ => self.look_up(component)?,
            };
            sum = sum.zip(value).map(|(sum, value)| sum.plus(value));
        }
        Ok(sum)
    }

    #[inline(always)]
    fn look_up(&mut self, component: &[u64]) -> Result<Option<V>> {
        let cell = self.store.get(component);
        let value = value_in(cell);
        if cell == Mark::Unknown.cell() {
            self.stack.push(component)?;
        } else if value.is_none() {
            self.saw_cycle = true;
        }
        Ok(value)
    }

    /// The fast path: visits the cell of every move. A cell below [`MARKS`](crate::MARKS) says that
    /// the moves need [`Known::value`] after all.
    #[inline(always)]
    pub fn for_each_cell(&self, moves: &Moves, mut visit: impl FnMut(V::Cell)) {
        let (array, unknown) = (&self.store.array[..], Mark::Unknown.cell());
        match (moves.plain(), &self.store.sides[..]) {
            (Some((numbers, 1)), [_]) => {
                for &number in numbers {
                    visit(array.get(number as usize).copied().unwrap_or(unknown));
                }
            }
            (Some((numbers, 2)), &[rows, columns]) => {
                for &[a, b] in numbers.as_chunks().0 {
                    let is_inside = a < rows && b < columns;
                    visit(if is_inside { array[(a * columns + b) as usize] } else { unknown });
                }
            }
            (Some((numbers, width)), _) => {
                for option in numbers.chunks(width) {
                    visit(self.store.get(option));
                }
            }
            (None, [_]) if self.layout == Layout::Components(1) => {
                let ((heaps, ends), mut start) = (moves.uneven(), 0);
                for &end in ends {
                    visit(self.sum_in_array(&heaps[start..end]).map_or(unknown, V::to_cell));
                    start = end;
                }
            }
            (None, _) => visit(unknown),
        }
    }

    #[inline]
    fn sum_in_array(&self, heaps: &[u64]) -> Option<V> {
        let mut sum = V::NOTHING;
        for &heap in heaps {
            sum = sum.plus(value_in(*self.store.array.get(heap as usize)?)?);
        }
        Some(sum)
    }
}
