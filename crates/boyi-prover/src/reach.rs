//! Sees quickly whether a position is too far for a search, so that a proof is tried first.
//!
//! It decides no answer: a search that fails is followed by a proof, and the other way round.

use std::collections::HashSet;

use boyi_core::Budget;
use boyi_game::{Lister, Ruleset};
use boyi_rules::RuleFile;
use boyi_script::Atom;
use dashu_int::ops::UnsignedAbs;

/// A search of more moves than this would pass its default limit several times over.
const FAR: u64 = 1 << 33;
/// So would the memory of more positions than this.
const MOST_POSITIONS: u64 = 1 << 30;
/// A look at what can follow gives up after this many steps of ten nanoseconds.
const PATIENCE: u64 = 2_000_000;
const STEPS_PER_MOVE: u64 = 20;

/// The number of positions whose numbers are no larger than these.
pub(crate) fn volume(rule: &RuleFile, arguments: &[Atom]) -> u64 {
    let script = rule.script().borrow();
    let side = |&atom: &Atom| match atom.small() {
        Some(number) => number.unsigned_abs() + 1,
        None => {
            script.as_integer(atom).map_or(1, |it| it.unsigned_abs().try_into().unwrap_or(u64::MAX))
        }
    };
    arguments.iter().map(side).fold(1, u64::saturating_mul)
}

fn has_much_below(rule: &RuleFile, root: &[u64], volume: u64, budget: &Budget) -> bool {
    let (mut lister, layout) = (Lister::new(budget), rule.shape().layout);
    let (mut seen, mut open) = (HashSet::new(), vec![root.to_vec()]);
    let (work_before, mut moves) = (rule.script().borrow().work(), 0);
    while let Some(component) = open.pop() {
        if lister.list_raw((rule, layout), &component, boyi_game::Player::Left, usize::MAX).is_err()
        {
            return true;
        }
        let count = lister.moves.len() as u64;
        // With a time limit the user has chosen to wait for whatever fits the memory.
        let is_near = volume < MOST_POSITIONS
            && (budget.has_time_limit() || volume.saturating_mul(count) < FAR);
        if moves == 0 && is_near {
            return false;
        }
        moves += count;
        if STEPS_PER_MOVE * moves + (rule.script().borrow().work() - work_before) / 2 > PATIENCE {
            return true;
        }
        for part in lister.moves.iter().flat_map(|after| layout.components(after)) {
            if seen.insert(part.to_vec()) {
                open.push(part.to_vec());
            }
        }
    }
    false
}

/// Whether a component of that [`volume`] seems to be beyond the reach of search.
pub(crate) fn is_far(rule: &RuleFile, component: &[u64], volume: u64, budget: &Budget) -> bool {
    rule.script().borrow().limit_calls(Some(PATIENCE));
    let is_far = has_much_below(rule, component, volume, budget);
    rule.script().borrow().limit_calls(None);
    is_far
}
