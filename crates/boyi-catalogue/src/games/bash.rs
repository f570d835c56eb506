//! Bash's game: take 1 to M counters from one heap.
//!
//! The value of a heap is its remainder modulo M + 1: a move reaches every other remainder once.

use boyi_core::{Block, Budget, Found, Message, Result, msg};
use boyi_game::{Listing, Moves, Play, Player, Ruleset, Shape};
use boyi_sequence::{Code, Sequence};
use boyi_solver::{Game, Grundy, Heaps, SHOWN, Tame, number, offers};
use dashu_int::UBig;
use dashu_int::ops::DivRem;

use crate::spec::Spec;

/// With more amounts than this, no code is written out.
const LONGEST_CODE: u64 = 1000;

struct Bash {
    /// M + 1.
    modulus: UBig,
    sequence: Sequence,
    code: Option<Code>,
}

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    let modulus = spec.amount(spec.parameter.clone())? + 1u8;
    let sequence = Sequence::of_remainders(&modulus, spec.budget);
    let most = u64::try_from(&modulus - 1u8).ok().filter(|&most| most <= LONGEST_CODE);
    let code = most.map(|most| Code::of_subtraction(&Vec::from_iter(1..=most)));
    Ok(Box::new(Bash { modulus, sequence, code }))
}

impl Ruleset for Bash {
    fn name(&self) -> String {
        format!("bash:{}", &self.modulus - 1u8)
    }

    fn shape(&self) -> Shape {
        Shape::HEAPS
    }

    fn moves(&self, heap: &[u64], _: Player, out: &mut Moves) -> Listing {
        let most = u64::try_from(&self.modulus - 1u8).unwrap_or(u64::MAX);
        (1..=most.min(heap[0])).try_for_each(|taken| out.push(&[heap[0] - taken]))
    }

    fn amounts(&self, heap: &UBig, most: usize) -> Option<Vec<u64>> {
        let largest = u64::try_from(heap.min(&(&self.modulus - 1u8))).ok()?;
        (largest <= most as u64).then(|| Vec::from_iter(1..=largest))
    }
}

impl Game for Bash {
    offers!(grundy: Grundy, tame: Tame, heaps: Heaps);

    fn program(&self) -> Option<String> {
        Some(format!("def moves(n): return range(max(n + 1 - {}, 0), n)", self.modulus))
    }

    fn explain(&mut self, heaps: &[UBig], _: Play) -> Vec<Block> {
        let division = |heap: &UBig| {
            let (rounds, rest) = heap.div_rem(&self.modulus);
            Block::Formula(format!(
                "{} = {} × {} + {}",
                number(heap),
                number(&rounds),
                number(&self.modulus),
                number(&rest)
            ))
        };
        let text =
            Block::Text(msg!("explain-bash", most = &self.modulus - 1u8, modulus = &self.modulus));
        std::iter::once(text).chain(heaps.iter().take(SHOWN).map(division)).collect()
    }
}

impl Grundy for Bash {
    fn value(&mut self, heap: &[UBig], _: &Budget) -> Result<Option<UBig>> {
        Ok(Some(&heap[0] % &self.modulus))
    }

    fn moves_to(
        &mut self,
        heap: &[UBig],
        target: &UBig,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        if *target >= self.modulus || *target > heap[0] {
            return Ok(());
        }
        let taken = (&heap[0] - target) % &self.modulus;
        if taken.is_zero() { Ok(()) } else { found.add(|| vec![&heap[0] - taken]) }
    }

    fn why(&mut self, heap: &[UBig], value: &UBig) -> Message {
        msg!("why-bash", heap = &heap[0], modulus = &self.modulus, value = value)
    }
}

impl Tame for Bash {}

impl Heaps for Bash {
    fn sequence(&mut self) -> &mut Sequence {
        &mut self.sequence
    }

    fn take_and_break(&self) -> Option<&Code> {
        self.code.as_ref()
    }
}
