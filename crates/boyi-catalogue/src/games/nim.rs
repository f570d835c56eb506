//! Nim: take any number of counters from one heap.
//!
//! A heap is its own Grundy value, so the mover loses when the heaps XOR to 0 (Bouton, 1901).

use boyi_core::{Block, Budget, Found, Message, Result, msg};
use boyi_game::{Listing, Moves, Play, Player, Ruleset, Shape};
use boyi_sequence::Sequence;
use boyi_solver::{Game, Grundy, Heaps, Tame, offers};
use dashu_int::UBig;

use crate::spec::Spec;

struct Nim(Sequence);

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    Ok(Box::new(Nim(Sequence::of_formula(|heap| heap, Some((0, 1, 1)), spec.budget))))
}

impl Ruleset for Nim {
    fn name(&self) -> String {
        "nim".to_owned()
    }

    fn shape(&self) -> Shape {
        Shape::HEAPS
    }

    fn moves(&self, heap: &[u64], _: Player, out: &mut Moves) -> Listing {
        (0..heap[0]).rev().try_for_each(|after| out.push(&[after]))
    }
}

impl Game for Nim {
    offers!(grundy: Grundy, tame: Tame, heaps: Heaps);

    fn program(&self) -> Option<String> {
        Some("def moves(n): return range(n)".to_owned())
    }

    fn explain(&mut self, _: &[UBig], _: Play) -> Vec<Block> {
        vec![Block::Text(msg!("explain-nim"))]
    }
}

impl Grundy for Nim {
    fn value(&mut self, heap: &[UBig], _: &Budget) -> Result<Option<UBig>> {
        Ok(Some(heap[0].clone()))
    }

    fn moves_to(
        &mut self,
        heap: &[UBig],
        target: &UBig,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        if *target < heap[0] { found.add(|| vec![target.clone()]) } else { Ok(()) }
    }

    fn why(&mut self, _: &[UBig], value: &UBig) -> Message {
        msg!("why-nim", value = value)
    }
}

impl Tame for Nim {}

impl Heaps for Nim {
    fn sequence(&mut self) -> &mut Sequence {
        &mut self.0
    }
}
