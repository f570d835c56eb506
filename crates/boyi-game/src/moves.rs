//! The list that a game writes its moves into.

use std::collections::HashSet;

use boyi_core::{Budget, Error, Reservation, Result};

use crate::outcome::Outcome;
use crate::shape::Layout;

/// Why a listing of moves has ended early.
#[derive(Debug)]
pub enum Stop {
    /// No more moves are wanted.
    Enough,
    /// The rules have failed, or the memory has run out.
    Failed(Error),
}

/// The result of listing moves. A game passes both kinds of [`Stop`] on with `?`.
pub type Listing = std::result::Result<(), Stop>;

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The moves from one component, each as the numbers that it leaves in that component's place.
pub struct Moves {
    numbers: Vec<u64>,
    /// The length of every move, or 0 if `ends` says where each ends.
    width: usize,
    ends: Vec<usize>,
    /// What the first moves score. The others score nothing.
    points: Vec<i64>,
    len: usize,
    most: usize,
    result: Option<Outcome>,
    may_repeat: bool,
    memory: Reservation,
}

/// What a game calls.
impl Moves {
    /// Adds a move.
    #[inline]
    pub fn push(&mut self, after: &[u64]) -> Listing {
        if self.len == self.most {
            return Err(Stop::Enough);
        }
        self.memory.make_room(&mut self.numbers, after.len())?;
        self.numbers.extend_from_slice(after);
        if self.width == 0 || after.len() != self.width {
            self.memory
                .make_room(&mut self.ends, if self.width == 0 { 1 } else { self.len + 1 })?;
            let width = std::mem::take(&mut self.width);
            self.ends.extend((self.ends.len() + 1..=self.len).map(|count| count * width));
            self.ends.push(self.numbers.len());
        }
        self.len += 1;
        Ok(())
    }

    /// Adds a move that scores `points` for the mover.
    #[inline]
    pub fn push_scored(&mut self, after: &[u64], points: i64) -> Listing {
        self.push(after)?;
        if points != 0 {
            let more = self.len - self.points.len();
            self.memory.make_room(&mut self.points, more)?;
            self.points.resize(self.len - 1, 0);
            self.points.push(points);
        }
        Ok(())
    }

    /// Lists all moves at once, as `count` components of the layout's fixed width, end to end.
    /// What `numbers` holds afterwards is of no use, but it keeps its capacity.
    #[inline]
    pub fn fill(&mut self, count: usize, numbers: &mut Vec<u64>) -> Listing {
        if self.numbers.capacity() < numbers.len() {
            self.memory.allocate(&mut self.numbers, numbers.capacity() as u64)?;
        }
        // Buffers of one size can change hands, and leave both accounts of memory right.
        if self.numbers.capacity() == numbers.capacity() {
            std::mem::swap(&mut self.numbers, numbers);
        } else {
            self.numbers.extend_from_slice(numbers);
        }
        self.len = count.min(self.most);
        self.numbers.truncate(self.len * self.width);
        if self.len < count { Err(Stop::Enough) } else { Ok(()) }
    }

    /// Lists all moves at once, as their numbers end to end, and where each move ends.
    pub fn fill_uneven(
        &mut self,
        numbers: impl ExactSizeIterator<Item = u64>,
        ends: impl ExactSizeIterator<Item = usize>,
    ) -> Listing {
        let count = ends.len();
        (self.width, self.len) = (0, count.min(self.most));
        self.memory.make_room(&mut self.numbers, numbers.len())?;
        self.memory.make_room(&mut self.ends, count)?;
        self.numbers.extend(numbers);
        self.ends.extend(ends);
        self.ends.truncate(self.len);
        if self.len < count { Err(Stop::Enough) } else { Ok(()) }
    }

    /// Says that the game has ended here, with this result for the player to move.
    pub fn end_with(&mut self, result: Outcome) {
        self.result = Some(result);
    }

    /// Says that this listing may hold a move more than once.
    pub fn allow_repeats(&mut self) {
        self.may_repeat = true;
    }
}

/// What a search calls.
impl Moves {
    pub(crate) fn new(budget: &Budget) -> Self {
        Self {
            numbers: Vec::new(),
            width: 0,
            ends: Vec::new(),
            points: Vec::new(),
            len: 0,
            most: 0,
            result: None,
            may_repeat: false,
            memory: budget.empty_reservation(),
        }
    }

    /// Empties the list, which will take at most `most` moves.
    #[inline]
    pub(crate) fn reset(&mut self, layout: Layout, most: usize) {
        self.numbers.clear();
        self.ends.clear();
        self.points.clear();
        self.width = if let Layout::Components(width) = layout { width } else { 0 };
        (self.len, self.most, self.result, self.may_repeat) = (0, most, None, false);
    }

    /// How many numbers it has room for.
    pub(crate) fn capacity(&self) -> usize {
        self.numbers.capacity().max(self.ends.capacity())
    }

    /// The number of moves.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// What a move leaves.
    #[inline(always)]
    pub fn get(&self, nth: usize) -> &[u64] {
        match (self.width, nth) {
            (0, 0) => &self.numbers[..self.ends[0]],
            (0, _) => &self.numbers[self.ends[nth - 1]..self.ends[nth]],
            (width, _) => &self.numbers[nth * width..][..width],
        }
    }

    /// What each move leaves.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &[u64]> {
        (0..self.len).map(|nth| self.get(nth))
    }

    /// What a move scores.
    #[inline]
    pub fn points(&self, nth: usize) -> i64 {
        self.points.get(nth).copied().unwrap_or(0)
    }

    /// The result, if the rules have declared one.
    pub fn result(&self) -> Option<Outcome> {
        self.result
    }

    /// The numbers of all moves and the width of each, if each leaves one component of that width.
    #[inline]
    pub(crate) fn plain(&self) -> Option<(&[u64], usize)> {
        (self.width > 0).then_some((&self.numbers, self.width))
    }

    /// The numbers of all moves and where each ends, if they are not plain.
    #[inline]
    pub(crate) fn uneven(&self) -> (&[u64], &[usize]) {
        (&self.numbers, &self.ends)
    }

    /// Keeps the first of the moves that score the same and leave the same components in any order.
    pub(crate) fn drop_repeats(&mut self, layout: Layout, budget: &Budget) -> Result<()> {
        const BYTES_PER_MOVE: u64 = 120;
        if !self.may_repeat || self.len < 2 {
            return Ok(());
        }
        let _memory = budget.reserve(BYTES_PER_MOVE * self.len as u64)?;
        let (mut distinct, mut seen) = (Self::new(budget), HashSet::new());
        distinct.reset(layout, self.len);
        for (nth, after) in self.iter().enumerate() {
            let mut components: Vec<&[u64]> = layout.components(after).collect();
            components.sort_unstable();
            if seen.insert((self.points(nth), components))
                && let Err(Stop::Failed(error)) = distinct.push_scored(after, self.points(nth))
            {
                return Err(error);
            }
        }
        *self = distinct;
        Ok(())
    }
}
