//! The genus of a position G: its Grundy value, and the misère values of G, G + *2, G + *2 + *2 and so on.
//!
//! The misère value is found by the mex rule, with 1 for a position that has no move. It is 0 just where
//! the player to move loses. Sooner or later the values alternate for ever (Conway, 1976).

use std::fmt;

/// A genus, and whether the position is tame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenusSymbol {
    /// The Grundy value.
    pub normal: u32,
    /// The misère values, of which the last two alternate for ever.
    pub misere: Vec<u32>,
    /// Whether it behaves as a position of Nim, in every sum of tame positions.
    pub is_tame: bool,
}

pub(crate) fn mex(values: impl Iterator<Item = u32>) -> u32 {
    let mut reached: Vec<u32> = values.collect();
    reached.sort_unstable();
    reached.dedup();
    (0..).zip(&reached).take_while(|(wanted, value)| wanted == *value).count() as u32
}

impl GenusSymbol {
    /// That of a Nim position. It is *firm* if some heap has more than one counter.
    pub fn of_tame(normal: u32, is_firm: bool) -> Self {
        let misere =
            if is_firm { vec![normal, normal ^ 2] } else { vec![normal ^ 1, normal ^ 2, normal] };
        Self { normal, misere, is_tame: true }
    }

    /// The misère value with so many heaps of 2 added.
    fn with_twos(&self, twos: usize) -> u32 {
        let alternating = self.misere.len() - 2;
        self.misere[if twos < alternating { twos } else { alternating + (twos - alternating) % 2 }]
    }

    /// That of a position with these options, of which there is at least one. It is not yet marked as tame.
    pub(crate) fn of_options(options: &[&Self]) -> Self {
        let settled = options.iter().map(|it| it.misere.len()).max().unwrap_or(0);
        let mut misere: Vec<u32> = Vec::new();
        let repeats = |values: &[u32]| matches!(values, [.., a, _, b] if a == b);
        while misere.len() <= settled || !repeats(&misere) {
            // A move in one of the heaps of 2 leaves 0 or 1 of it.
            let in_twos = misere.last().into_iter().flat_map(|&value| [value, value ^ 1]);
            let value = mex(options.iter().map(|it| it.with_twos(misere.len())).chain(in_twos));
            misere.push(value);
        }
        while repeats(&misere) {
            misere.pop();
        }
        Self { normal: mex(options.iter().map(|it| it.normal)), misere, is_tame: false }
    }
}

/// As in Winning Ways, `4^146`, and with a value above 9 `8^(8,10)`.
impl fmt::Display for GenusSymbol {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let values = Vec::from_iter(self.misere.iter().map(u32::to_string));
        if self.misere.iter().all(|&value| value < 10) {
            write!(formatter, "{}^{}", self.normal, values.concat())
        } else {
            write!(formatter, "{}^({})", self.normal, values.join(","))
        }
    }
}
