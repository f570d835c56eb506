//! A game as the misère theory sees it: heaps whose moves leave smaller heaps.

use boyi_core::{Budget, Error, Result, abridged, msg, widened};
use boyi_game::{FIRST_NUMBERED, Goal, Layout, Lister, Player, located};
use boyi_quotient::{HeapRules, Regularity};
use boyi_sequence::Code;
use dashu_int::UBig;

use crate::game::Game;
use crate::working::shown;

/// Whether a position is a sum of single numbers, and the last move decides.
pub(crate) fn is_heap_game(game: &dyn Game) -> bool {
    let shape = game.shape();
    let has_numbers = !shape.has_labels || game.source().is_some();
    shape.layout == Layout::Components(1) && shape.goal == Goal::LastMove && has_numbers
}

pub(crate) fn code_of(game: &mut dyn Game) -> Option<&Code> {
    game.heaps()?.take_and_break()
}

/// The heap that a component of such a game is. That of a rule file may be a string, say, and so none.
pub(crate) fn heap_of(game: &mut dyn Game, component: &UBig) -> Option<UBig> {
    if game.source().is_none() || *component < FIRST_NUMBERED.into() {
        return Some(component.clone());
    }
    game.subtraction()?.heap(&[u64::try_from(component).ok()?])
}

pub(super) fn regularity(game: &mut dyn Game) -> Result<Option<Regularity>> {
    if let Some(code) = code_of(game) {
        return Ok(Regularity::of_code(code));
    }
    let Some(tail) = game.subtraction().map(|it| it.tail()).transpose()?.flatten() else {
        return Ok(None);
    };
    let taken = tail.amounts.last().copied().unwrap_or(0);
    Ok(Some(Regularity { from: tail.from.max(taken), taken, parts: 1 }))
}

/// The moves of the heaps of a game, by its code if it has one.
pub(crate) fn rules_of<'a>(
    game: &'a mut dyn Game,
    budget: &Budget,
) -> Result<Box<dyn HeapRules + 'a>> {
    if !is_heap_game(game) {
        let error = Error::input(msg!("not-a-heap-game", game = abridged(&game.name())));
        return Err(error.with_hint(msg!("not-a-heap-game-hint")));
    }
    Ok(match code_of(game) {
        Some(code) => Box::new(code.clone()),
        None => Box::new(PlainRules { game, lister: Lister::new(budget) }),
    })
}

struct PlainRules<'a> {
    game: &'a dyn Game,
    lister: Lister,
}

impl HeapRules for PlainRules<'_> {
    fn for_each_move(&mut self, heap: usize, visit: &mut dyn FnMut(&[u64])) -> Result<usize> {
        let (game, heap) = (self.game, heap as u64);
        let work = || game.source().map_or(0, |source| source.work());
        let before = work();
        let listed =
            self.lister.list_raw((game, Layout::Components(1)), &[heap], Player::Left, usize::MAX);
        listed.map_err(|error| located(game, error, &[heap]))?;
        for after in self.lister.moves.iter() {
            if let Some(&part) = after.iter().find(|&&part| part >= heap) {
                let cause = msg!("heap-not-smaller", to = shown(game, &widened(&[part]), " "));
                return Err(located(game, Error::input(cause), &[heap]));
            }
            visit(after);
        }
        let own = usize::try_from(4 * (work() - before)).unwrap_or(usize::MAX / 2);
        Ok(own + 10 * self.lister.moves.len())
    }
}
