//! The genus of every heap of a take-and-break game.
//!
//! A heap's genus follows from those of its options, and that of a split from those of its heaps.
//! The proof of Guy and Smith uses no more than that, so it proves periods of genera too.

use boyi_core::{Budget, ErrorKind, Found, Result};
use boyi_game::Stop;
use boyi_game::Value;
use boyi_sequence::{Code, Finding, Generator, Sequence, Store, find_plain};
use boyi_solver::Genus;
use dashu_int::UBig;

/// The work of looking at one move, in processor cycles.
const MOVE_WORK: u64 = 100;

fn decode(number: u64) -> Genus {
    Genus::decode(number as u32)
}

struct ByDefinition(Code);

impl Generator for ByDefinition {
    fn extend(&mut self, store: &mut Store, len: usize, budget: &Budget) -> Result<u64> {
        let (mut meter, mut options) = (budget.meter(), Vec::new());
        // The last heap that had an option of each genus. It keeps the list of options short.
        let mut last_reached = Vec::new();
        for heap in store.len()..len {
            options.clear();
            let mut moves = 1;
            let _ = self.0.for_each_move(heap as u64, |after| {
                let genera = after.iter().map(|&heap| decode(store.get(heap as usize) as u64));
                let genus = genera.fold(Genus::NOTHING, Genus::plus);
                let number = genus.encode() as usize;
                last_reached.resize(last_reached.len().max(number + 1), None);
                if last_reached[number].replace(heap) != Some(heap) {
                    options.push(genus);
                }
                moves += 1;
                if genus.spreads() { Err(Stop::Enough) } else { Ok(()) }
            });
            meter.add(moves)?;
            store.push(Genus::of_options(&options).encode() as usize, budget)?;
        }
        Ok(meter.steps() * MOVE_WORK)
    }

    fn look(&mut self, store: &Store, _: &Budget) -> Result<Finding> {
        Ok(if self.proves_periods() { find_plain(store, &self.0) } else { Finding::Nothing })
    }

    fn proves_periods(&self) -> bool {
        !self.0.unequal
    }
}

pub(crate) struct HeapGenera {
    code: Code,
    sequence: Sequence,
}

impl HeapGenera {
    pub fn new(code: &Code, budget: &Budget) -> Self {
        let sequence = Sequence::new(Box::new(ByDefinition(code.clone())), budget);
        Self { code: code.clone(), sequence }
    }

    fn genus(&self, heap: &UBig) -> Genus {
        decode(u64::try_from(self.sequence.big_value(heap)).expect("the period has no saltus"))
    }

    /// Whether a heap is firm. `None` if it is wild or out of reach.
    pub fn is_firm(
        &mut self,
        heap: &UBig,
        limit: Option<u64>,
        budget: &Budget,
    ) -> Result<Option<bool>> {
        match self.sequence.reach(heap, limit, budget) {
            Err(error) if error.kind() == ErrorKind::Limit => budget.check().map(|()| None),
            reached => reached.map(|()| self.genus(heap).tame().map(|(_, is_firm)| is_firm)),
        }
    }

    /// [`Tame::endgame_moves`](boyi_solver::Tame::endgame_moves) of a heap that has been found tame.
    pub fn endgame_moves(
        &self,
        heap: &UBig,
        odd: bool,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        let wins = |heaps: &[u64]| {
            let genera = heaps.iter().map(|&heap| decode(self.sequence.value(heap)));
            genera.fold(Genus::NOTHING, Genus::plus).ends_game(odd)
        };
        self.code.find_moves_where(heap, self.sequence.proved_period(), wins, found, budget)
    }
}
