//! Decides a sum from the Grundy values of its components, as Bouton's rules decide Nim.

use boyi_core::{Message, abridged_list, msg};
use dashu_int::UBig;

use crate::game::Play;

/// The values of all components of a sum.
pub(crate) struct NimSum {
    pub values: Vec<UBig>,
    pub total: UBig,
    /// How many values are 2 or more.
    large: usize,
    play: Play,
}

impl NimSum {
    /// For misère play, every game must be one for which the rule of misère Nim holds.
    pub fn new(values: Vec<UBig>, play: Play) -> Self {
        let total = values.iter().fold(UBig::ZERO, |total, value| total ^ value);
        let large = values.iter().filter(|&value| *value > UBig::ONE).count();
        Self { values, total, large, play }
    }

    /// Whether play is misère and down to values 0 and 1, where the normal rule is reversed.
    pub fn is_endgame(&self) -> bool {
        self.play == Play::Misere && self.large == 0
    }

    pub fn first_wins(&self) -> bool {
        self.total.is_zero() == self.is_endgame()
    }

    /// The one value that component `at` must take for the sum to be lost.
    pub fn target(&self, at: usize) -> UBig {
        let others = &self.total ^ &self.values[at];
        let others_large = self.large - usize::from(self.values[at] > UBig::ONE);
        if self.play == Play::Misere && others_large == 0 { others ^ 1u8 } else { others }
    }

    /// The reason for the winner, given a clause that states the total.
    pub fn reason(&self, fact: Message) -> Message {
        match (self.play, self.is_endgame(), self.total.is_zero()) {
            (Play::Normal, _, true) => msg!("reason-zero", fact = fact),
            (Play::Normal, _, false) => msg!("reason-nonzero", fact = fact),
            (_, true, true) => msg!("reason-misere-even", fact = fact),
            (_, true, false) => msg!("reason-misere-odd", fact = fact),
            (_, false, true) => msg!("reason-misere-zero", fact = fact),
            (_, false, false) => msg!("reason-misere-nonzero", fact = fact),
        }
    }

    /// A clause that states the total. `of_heaps` if the values are the heaps themselves.
    pub fn fact(&self, of_heaps: bool) -> Message {
        let terms = if self.values.is_empty() {
            "0".to_owned()
        } else {
            abridged_list(&self.values, " xor ")
        };
        match of_heaps {
            true => msg!("why-xor", terms = terms, total = &self.total),
            false => msg!("why-values-xor", terms = terms, total = &self.total),
        }
    }
}
