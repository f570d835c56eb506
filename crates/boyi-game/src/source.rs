//! Rules that a user has written may be wrong, or may never end. What a search asks of them.

use boyi_core::{Error, Result, msg};

/// The most moves that one play may last.
pub const LONGEST_PLAY: u64 = 20_000_000;

/// A program numbers the values that are no small integers from here up, as it meets them.
pub const FIRST_NUMBERED: u64 = 1 << 62;

/// The error for a play of more than [`LONGEST_PLAY`] moves.
pub fn play_too_long() -> Error {
    Error::limit(msg!("rule-play-too-long", most = LONGEST_PLAY))
        .with_hint(msg!("rule-play-too-long-hint"))
}

/// The program behind a game's rules.
pub trait Source {
    /// Adds the call and the line to an error that arose at `component`.
    fn locate(&self, error: Error, component: &[u64]) -> Error;

    /// The program's work so far, in units of about four nanoseconds. It is the same on every machine.
    fn work(&self) -> u64;

    /// Fails if a search that has been going on for a while has no hope of ending within its limits.
    /// The error names its own place.
    fn foresee(&self, search: &Underway) -> Result<()>;
}

/// A search that is going on.
pub struct Underway<'a> {
    /// Where it began.
    pub root: &'a [u64],
    /// Where it is.
    pub current: &'a [u64],
    /// The moves between the two.
    pub depth: u64,
    /// Whether it is done with a component.
    pub is_known: &'a dyn Fn(&[u64]) -> bool,
    /// The most moves that it may look at.
    pub most_moves: u64,
    /// The least memory that it takes for one more position.
    pub bytes_per_position: u64,
    /// How often it has asked before.
    pub round: u32,
}

/// Tells a search when to ask for foresight: after about a quarter of a second, and then each time
/// that its work has doubled.
pub(crate) struct Watch {
    listings: u64,
    /// Stored positions and listed moves, in the program's units.
    work: u64,
    /// The program's work when the search began.
    before: u64,
    due: u64,
    rounds: u32,
}

impl Watch {
    const FIRST_DUE: u64 = 1 << 26;
    const LISTING_WORK: u64 = 200;
    /// Below this, the program is not even asked for its work each time.
    const FEW_MOVES: usize = 1000;

    #[inline]
    pub fn new(source: &dyn Source) -> Self {
        Self { listings: 0, work: 0, before: source.work(), due: Self::FIRST_DUE, rounds: 0 }
    }

    /// Counts one listing. If foresight is due, returns how often it has been before.
    #[inline]
    pub fn tick(&mut self, source: &dyn Source, moves: usize) -> Option<u32> {
        self.listings += 1;
        self.work += Self::LISTING_WORK + 2 * moves as u64;
        if moves < Self::FEW_MOVES && self.listings > 16 && !self.listings.is_multiple_of(16) {
            return None;
        }
        let work = self.work + source.work() - self.before;
        if work < self.due {
            return None;
        }
        self.due = 2 * work;
        self.rounds += 1;
        Some(self.rounds - 1)
    }
}
