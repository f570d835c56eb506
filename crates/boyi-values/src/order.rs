//! Comparison: G ≥ H unless Right wins G − H by moving first.

use boyi_core::{Message, Result, msg};
use boyi_game::Player::{self, Left, Right};
use dashu_int::UBig;

use crate::store::{Value, Values};

/// The table of comparisons grows to this many slots, and then forgets old ones.
const MOST_SLOTS: usize = 1 << 23;

/// Who wins a game, whoever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Left: the game is positive.
    Left,
    /// Right: it is negative.
    Right,
    /// The player who starts: it is confused with 0.
    Next,
    /// The other player: it is 0.
    Previous,
}

impl Class {
    /// The class, given whether Left wins by starting, and whether Right does.
    pub fn of_starts(left_wins: bool, right_wins: bool) -> Self {
        match (left_wins, right_wins) {
            (true, false) => Self::Left,
            (false, true) => Self::Right,
            (true, true) => Self::Next,
            (false, false) => Self::Previous,
        }
    }

    /// The sign between the game and 0.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Left => ">",
            Self::Right => "<",
            Self::Next => "<>",
            Self::Previous => "=",
        }
    }

    /// Who wins, in words.
    pub fn who_wins(self) -> Message {
        match self {
            Self::Left => msg!("class-one-side", player = Left.name()),
            Self::Right => msg!("class-one-side", player = Right.name()),
            Self::Next => msg!("class-next"),
            Self::Previous => msg!("class-previous"),
        }
    }
}

/// The slot of a pair. The hash is fixed, so that the count of steps is the same on every run.
#[inline]
fn slot(pair: u64, slots: usize) -> usize {
    (pair.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 36) as usize & (slots - 1)
}

impl Values {
    /// Whether `a` ≥ `b`.
    #[inline]
    pub fn at_least(&mut self, a: Value, b: Value) -> Result<bool> {
        let ([a_left, a_right], [b_left, b_right]) = (self.node(a).rough, self.node(b).rough);
        if a == b || a_right > b_left {
            return Ok(true);
        }
        if a_left < b_left || a_right < b_right {
            return Ok(false);
        }
        self.at_least_by_options(a, b)
    }

    /// Whether `a` is at least as good as `b` for that player.
    #[inline]
    pub fn favours(&mut self, player: Player, a: Value, b: Value) -> Result<bool> {
        if player == Left { self.at_least(a, b) } else { self.at_least(b, a) }
    }

    /// Who wins `a` − `b`.
    pub fn compare(&mut self, a: Value, b: Value) -> Result<Class> {
        Ok(Class::of_starts(!self.at_least(b, a)?, !self.at_least(a, b)?))
    }

    /// Who wins a game.
    pub fn class(&mut self, game: Value) -> Result<Class> {
        self.compare(game, Value::ZERO)
    }

    fn at_least_by_options(&mut self, a: Value, b: Value) -> Result<bool> {
        if let (Some(a), Some(b)) = (self.simple(a), self.simple(b)) {
            return Ok(a.is_at_least(b));
        }
        let pair = u64::from(a.0) << 32 | u64::from(b.0);
        let stored = self.comparisons.0[slot(pair, self.comparisons.0.len())];
        if stored >> 1 == pair {
            return Ok(stored & 1 == 1);
        }
        let holds = self.nested(|values| {
            let (a, b) = (values.with_near_star(a, b)?, values.with_near_star(b, a)?);
            Ok(!values.has_option_as_good(a, Right, b)?
                && !values.has_option_as_good(b, Left, a)?)
        })?;
        self.remember(pair << 1 | u64::from(holds));
        Ok(holds)
    }

    /// Whether `by` can move in `game` to something as good for them as `other`. One of the two is no number.
    #[inline]
    fn has_option_as_good(&mut self, game: Value, by: Player, other: Value) -> Result<bool> {
        // Nobody needs to move in a number while something else is left.
        if self.is_number(game) {
            return Ok(false);
        }
        let span = self.span(game, by)?;
        self.effort.spend(2 + span.len())?;
        for at in span {
            if self.favours(by, self.pool[at], other)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// All nimbers that `other` does not hold compare with it alike, so a small one stands for a large one.
    #[inline]
    fn with_near_star(&mut self, game: Value, other: Value) -> Result<Value> {
        let remote = self.node(other).largest_star.saturating_add(1);
        if self.node(game).largest_star <= remote.saturating_add(1) {
            return Ok(game);
        }
        match self.simple(game) {
            Some(simple) if simple.ups == 0 && simple.star > UBig::from(remote) => {
                self.of_simple(simple.with(0, remote))
            }
            _ => Ok(game),
        }
    }

    fn remember(&mut self, comparison: u64) {
        let (slots, stored) = &mut self.comparisons;
        *stored += 1;
        let is_crowded = *stored > slots.len() / 2 && slots.len() < MOST_SLOTS;
        // Without room to grow, it only forgets sooner.
        if is_crowded && self.memory.grow(8 * slots.len() as u64).is_ok() {
            let mut larger = vec![0; 2 * slots.len()];
            for &old in slots.iter().filter(|&&old| old != 0) {
                larger[slot(old >> 1, 2 * slots.len())] = old;
            }
            *slots = larger;
        }
        let at = slot(comparison >> 1, slots.len());
        slots[at] = comparison;
    }
}
