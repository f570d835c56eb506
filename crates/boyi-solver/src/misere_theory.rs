//! What misère theory says of the heaps of a game: their quotient, and their genus symbols.

use boyi_core::{Error, Result, msg};
use boyi_quotient::{GenusSymbol, HeapForms};

use crate::quotient_study::{QuotientFindings, rules_of};
use crate::solver::Solver;

/// Without a time limit, the search of sums ends after this many steps: some seconds.
const DEFAULT_STEPS: u64 = 2_000_000_000;
/// What a symbol takes here, and in a report.
const SYMBOL_BYTES: u64 = 160;

impl Solver {
    /// The misère quotient of a game of heaps up to `to`, or as far as the budget allows.
    pub fn quotient(&mut self, game: usize, to: u64) -> Result<QuotientFindings> {
        let budget = self.0.budget.clone();
        QuotientFindings::seek(self.game_mut(game), to, &budget)
    }

    /// The genus of each heap from 0 to `to`.
    pub fn genera(&mut self, game: usize, to: u64) -> Result<Vec<GenusSymbol>> {
        let (budget, game) = (&self.0.budget.clone(), self.game_mut(game));
        rules_of(game, budget)?;
        let _memory = budget.reserve(to.saturating_add(1).saturating_mul(SYMBOL_BYTES))?;
        let mut genera = Vec::new();
        // Heaps that a theorem or a period shows to be tame need no search.
        while let Some(tame) = game.tame().filter(|_| genera.len() as u64 <= to) {
            let heap = [genera.len().into()];
            budget.check()?;
            let Some(is_firm) = tame.is_firm(&heap, budget)? else { break };
            let Some(value) = tame.value(&heap, budget)?.and_then(|it| it.try_into().ok()) else {
                break;
            };
            genera.push(GenusSymbol::of_tame(value, is_firm));
        }
        let (mut forms, mut rules) = (HeapForms::new(budget), rules_of(game, budget)?);
        let most_steps = if budget.has_time_limit() { u64::MAX } else { DEFAULT_STEPS };
        for heap in genera.len() as u64..=to {
            budget.report(heap, Some(to))?;
            let Some(genus) = forms.genus(heap as usize, rules.as_mut(), most_steps, budget)?
            else {
                let hint = msg!("genus-limit-hint", last = heap.saturating_sub(1).to_string());
                return Err(Error::limit(msg!("genus-limit", heap = heap)).with_hint(hint));
            };
            genera.push(genus.clone());
        }
        Ok(genera)
    }
}
