//! Lets a proof stand in for search, where a position is beyond the reach of that.

use boyi_core::{ErrorKind, Result};
use boyi_game::{Goal, Play};
use dashu_int::UBig;

use crate::context::Context;
use crate::open_game::OpenGame;
use crate::sum::Component;

/// The searched games whose places proved ones have taken, each with its number.
type Replaced = Vec<(usize, OpenGame)>;

impl Context {
    /// Whether a game has a component that neither search nor a period seems to reach.
    fn has_far(&mut self, game: usize, own: &[&[UBig]]) -> Result<bool> {
        let open = &mut self.games[game];
        if let Some(Some(_)) = open.known.periods[self.play as usize] {
            return Ok(false);
        }
        let provable = open.game.provable().expect("it has offered that");
        Ok(own.iter().any(|component| provable.is_far(component))
            && open.searched().periodic(self.play)?.is_none())
    }

    /// Replaces each game that can prove a theory for its components. With `only_far`, the others stay.
    fn replace_by_proofs(
        &mut self,
        components: &[Component],
        only_far: bool,
        replaced: &mut Replaced,
    ) -> Result<()> {
        let is_sum = components.len() > 1;
        for game in 0..self.games.len() {
            let open = &mut self.games[game];
            let adds_up = self.play == Play::Normal && open.shape.goal == Goal::LastMove;
            if open.game.provable().is_none() || is_sum && !adds_up {
                continue;
            }
            let own: Vec<&[UBig]> =
                components.iter().filter(|it| it.game == game).map(|it| it.numbers).collect();
            if own.is_empty() || only_far && !self.has_far(game, &own)? {
                continue;
            }
            let open = &mut self.games[game];
            if !only_far {
                open.forget();
            }
            let provable = open.game.provable().expect("it has offered that");
            if let Some(proved) = provable.prove(&own, self.play, is_sum)? {
                replaced.push((
                    game,
                    std::mem::replace(open, OpenGame::new(proved, self.play, &self.budget)),
                ));
            }
        }
        Ok(())
    }

    /// Asks about a sum. Proofs are tried first where it seems far, and otherwise if a search meets a limit.
    pub fn with_proofs<T>(
        &mut self,
        components: &[Component],
        ask: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.games.iter_mut().all(|open| open.game.provable().is_none()) {
            return ask(self);
        }
        let mut replaced = Replaced::new();
        let mut answer = || {
            self.replace_by_proofs(components, true, &mut replaced)?;
            match ask(self) {
                Err(error) if error.kind() == ErrorKind::Limit && self.budget.check().is_ok() => {
                    let before = replaced.len();
                    self.replace_by_proofs(components, false, &mut replaced)?;
                    if replaced.len() == before { Err(error) } else { ask(self) }
                }
                answer => answer,
            }
        };
        let answer = answer();
        for (game, searched) in replaced {
            self.games[game] = searched;
        }
        answer
    }
}
