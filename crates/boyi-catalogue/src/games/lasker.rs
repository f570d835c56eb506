//! Lasker's Nim: take any number from one heap, or split it in two without taking.
//!
//! A heap is its own value, except that 4k + 3 and 4k + 4 swap (Ferguson, "Game Theory", I.4.4).

use boyi_core::{Block, Budget, Found, Message, Result, msg};
use boyi_game::{Listing, Moves, Play, Player, Ruleset, Shape};
use boyi_sequence::{Sequence, for_each_split};
use boyi_solver::{Game, Grundy, Heaps, Tame, endgame_moves_by_list, offers};
use dashu_int::UBig;

use crate::spec::Spec;

struct Lasker(Sequence);

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    Ok(Box::new(Lasker(Sequence::of_formula(value, Some((1, 4, 4)), spec.budget))))
}

fn value(heap: usize) -> usize {
    match heap % 4 {
        3 => heap + 1,
        0 => heap.saturating_sub(1),
        _ => heap,
    }
}

impl Ruleset for Lasker {
    fn name(&self) -> String {
        "lasker".to_owned()
    }

    fn shape(&self) -> Shape {
        Shape::HEAPS
    }

    fn moves(&self, heap: &[u64], _: Player, out: &mut Moves) -> Listing {
        (0..heap[0]).rev().try_for_each(|after| out.push(&[after]))?;
        for_each_split(heap[0], 2, false, |after| out.push(after))
    }
}

impl Game for Lasker {
    offers!(grundy: Grundy, tame: Tame, heaps: Heaps);

    fn program(&self) -> Option<String> {
        let splits = "[parts(a, n - a) for a in range(1, n // 2 + 1)]";
        Some(format!("from boyi import parts\ndef moves(n): return [*range(n)] + {splits}"))
    }

    fn explain(&mut self, _: &[UBig], _: Play) -> Vec<Block> {
        vec![Block::Text(msg!("lasker-theorem"))]
    }
}

impl Grundy for Lasker {
    fn value(&mut self, heap: &[UBig], budget: &Budget) -> Result<Option<UBig>> {
        self.0.reach(&heap[0], None, budget)?;
        Ok(Some(self.0.big_value(&heap[0])))
    }

    fn moves_to(
        &mut self,
        heap: &[UBig],
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        for after in self.0.heaps_with_value(target, &heap[0]) {
            found.add(|| vec![after])?;
        }
        self.0.find_splits(&heap[0], (2, false), target, found, budget)
    }

    fn why(&mut self, heap: &[UBig], value: &UBig) -> Message {
        msg!("why-value", heap = &heap[0], value = value)
    }
}

impl Tame for Lasker {
    fn is_like_nim(&self) -> bool {
        false
    }

    /// A heap of 2 or more can become 0 or 1. So both mex rules see the same values, and it is firm.
    fn is_firm(&mut self, heap: &[UBig], _: &Budget) -> Result<Option<bool>> {
        Ok(Some(heap[0] > UBig::ONE))
    }

    fn endgame_moves(
        &mut self,
        heap: &[UBig],
        odd: bool,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        let mut fickle = vec![(vec![UBig::ZERO], false), (vec![UBig::ONE], true)];
        fickle.retain(|(after, _)| after[0] < heap[0]);
        if heap[0] == 2u8.into() {
            fickle.push((vec![UBig::ONE; 2], false));
        }
        endgame_moves_by_list(self, heap, odd, fickle, found, budget)
    }
}

impl Heaps for Lasker {
    fn sequence(&mut self) -> &mut Sequence {
        &mut self.0
    }
}
