//! The ways to decide a sum, in the order in which they are tried.

mod cycles;
mod endless;
mod judged;
mod leads;
mod method;
mod misere_sums;
mod partizan;
mod pruning;
mod quotient;
mod search;
mod theorem;
mod values;

pub(crate) use leads::judged_moves;
pub(crate) use method::{Method, Question};
pub(crate) use values::grundy_value;

/// How many of the methods, the last ones, may search whole sums.
pub(crate) const SEARCHING: usize = 2;

/// Each method answers or passes, and may rely on those before it having passed. The last never passes.
pub(crate) static METHODS: [&dyn Method; 9] = [
    // Left and Right have different moves somewhere.
    &partizan::ByPartizanTheory,
    // One component of a rule, if the winner or the score is all that is needed.
    &pruning::ByPruning,
    // One component of a searched game that has no Grundy value: scores, results, turns, misère play.
    &leads::ByLeads,
    // Play can go on for ever: retrograde analysis, or values with ∞.
    &cycles::ByCycles,
    // One component, whose game has a theorem for its winner.
    &theorem::ByTheorem,
    // Misère play in heaps of one game, for which it has been solved.
    &misere_sums::ByMisereSolution,
    // Grundy values: all of normal play, and misère play where every component is tame.
    &values::ByValues,
    // Misère play in heaps of one game: its quotient, unless search is quicker.
    &quotient::ByQuotient,
    // What is left of misère play.
    &search::BySearch,
];
