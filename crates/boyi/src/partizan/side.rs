//! The players of a partizan game, and which of them wins.

use boyi_core::Message;
use boyi_game::Player;
use boyi_values::Class;

/// A player of a partizan game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// She wins positive games.
    #[default]
    Left,
    /// He wins negative games.
    Right,
}

impl Side {
    pub(crate) fn new(player: Player) -> Self {
        if player == Player::Left { Self::Left } else { Self::Right }
    }

    #[doc(hidden)]
    pub fn player(self) -> Player {
        if self == Self::Left { Player::Left } else { Player::Right }
    }

    /// `left` or `right`, as in JSON.
    pub fn as_str(self) -> &'static str {
        if self == Self::Left { "left" } else { "right" }
    }
}

/// Who wins a partizan game, whoever starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OutcomeClass {
    /// Left.
    Left,
    /// Right.
    Right,
    /// The player who starts.
    Next,
    /// The other player.
    Previous,
}

impl OutcomeClass {
    pub(crate) fn new(class: Class) -> Self {
        match class {
            Class::Left => Self::Left,
            Class::Right => Self::Right,
            Class::Next => Self::Next,
            Class::Previous => Self::Previous,
        }
    }

    /// Who wins, in words.
    pub fn who_wins(self) -> Message {
        let wins = |side| self == side || self == Self::Next;
        Class::of_starts(wins(Self::Left), wins(Self::Right)).who_wins()
    }

    /// `L`, `R`, `N` or `P`, as in JSON.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Left => "L",
            Self::Right => "R",
            Self::Next => "N",
            Self::Previous => "P",
        }
    }
}
