//! What the games of single heaps share whose values come from a [`Sequence`].

use std::collections::BTreeSet;

use boyi_core::{Block, Budget, Cell, Found, Message, Result, abridged_list, msg};
use boyi_game::{Listing, Moves, Picture, Play, Player, Ruleset, Shape};
use boyi_sequence::{Code, Sequence};
use boyi_solver::{Basis, Game, Grundy, Heaps, MisereSums, SHOWN, Tame, number, offers};
use dashu_int::UBig;
use dashu_int::ops::DivRem;

use super::genera::HeapGenera;
use crate::spec::Spec;

/// The rule of a game whose components are single heaps.
pub(crate) trait HeapRule: 'static {
    /// The plain rules: visits what each move leaves of `heap`.
    fn for_each_move(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Listing) -> Listing;

    /// Finds the moves from `heap`, which `sequence` covers, to the value `target`.
    fn moves_to(
        &self,
        sequence: &Sequence,
        heap: &UBig,
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()>;

    /// The same rules as a rule file.
    fn program(&self) -> String;

    /// Whether a move only ever takes an amount from some set, finite or not.
    fn only_subtracts(&self) -> bool;

    fn code(&self) -> Option<&Code> {
        None
    }
}

pub(crate) struct Tabulated<R> {
    name: String,
    rule: R,
    sequence: Sequence,
    limit: Option<u64>,
    genera: Option<HeapGenera>,
    pub picture: Picture,
    /// The solution of misère play, where one is known.
    pub misere_sums: Option<fn(&mut Self) -> &mut dyn MisereSums>,
}

impl<R: HeapRule> Tabulated<R> {
    pub fn new(name: String, rule: R, sequence: Sequence, spec: &Spec) -> Self {
        let (limit, picture) = (spec.heap_limit, Picture::Heaps);
        Self { name, rule, sequence, limit, genera: None, picture, misere_sums: None }
    }
}

impl Tabulated<Code> {
    pub fn of_code(name: String, code: Code, spec: &Spec) -> Self {
        let sequence = Sequence::of_code(&code, spec.cpu, spec.budget);
        Self::new(name, code, sequence, spec)
    }
}

impl<R: HeapRule> Ruleset for Tabulated<R> {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn shape(&self) -> Shape {
        Shape { picture: self.picture, ..Shape::HEAPS }
    }

    fn moves(&self, heap: &[u64], _: Player, out: &mut Moves) -> Listing {
        self.rule.for_each_move(heap[0], &mut |after| out.push(after))
    }

    fn amounts(&self, heap: &UBig, most: usize) -> Option<Vec<u64>> {
        let code = self.rule.code().filter(|code| code.most_parts() == 1)?;
        let mut amounts = Vec::new();
        for take in &code.takes {
            let amount = UBig::from(take.amount);
            if amount <= *heap && take.leaves(usize::from(amount < *heap)) {
                amounts.push(take.amount);
            }
        }
        (amounts.len() <= most).then_some(amounts)
    }
}

impl<R: HeapRule> Game for Tabulated<R> {
    offers!(grundy: Grundy, tame: Tame, heaps: Heaps);

    fn program(&self) -> Option<String> {
        Some(self.rule.program())
    }

    fn misere_sums(&mut self) -> Option<&mut dyn MisereSums> {
        self.misere_sums.map(|solution| solution(self))
    }

    fn explain(&mut self, heaps: &[UBig], _: Play) -> Vec<Block> {
        explain_sequence(&self.sequence, heaps, &self.rule)
    }
}

impl<R: HeapRule> Grundy for Tabulated<R> {
    fn value(&mut self, heap: &[UBig], budget: &Budget) -> Result<Option<UBig>> {
        self.sequence.reach(&heap[0], self.limit, budget)?;
        Ok(Some(self.sequence.big_value(&heap[0])))
    }

    fn moves_to(
        &mut self,
        heap: &[UBig],
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        self.rule.moves_to(&self.sequence, &heap[0], target, found, budget)
    }

    fn why(&mut self, heap: &[UBig], value: &UBig) -> Message {
        let (Some(period), Basis::Period) = (self.sequence.proved_period(), self.basis(heap))
        else {
            return msg!("why-value", heap = &heap[0], value = value);
        };
        let (start, length, heap) = (period.preperiod, period.period, &heap[0]);
        match period.saltus {
            0 => msg!("why-period", period = length, start = start, heap = heap, value = value),
            saltus => msg!(
                "why-saltus",
                period = length,
                saltus = saltus,
                start = start,
                heap = heap,
                value = value
            ),
        }
    }

    fn basis(&mut self, heap: &[UBig]) -> Basis {
        match self.sequence.proved_period() {
            Some(_) if heap[0] >= self.sequence.computed().into() => Basis::Period,
            _ => Basis::Search,
        }
    }
}

impl<R: HeapRule> Tame for Tabulated<R> {
    /// In a subtraction game, a heap of value 0 that has a move has one to value 1. That is what the
    /// rule for misère Nim needs.
    fn is_like_nim(&self) -> bool {
        self.rule.only_subtracts()
    }

    fn is_firm(&mut self, heap: &[UBig], budget: &Budget) -> Result<Option<bool>> {
        let Some(code) = self.rule.code().filter(|code| !code.only_subtracts()) else {
            return Ok(self.value(heap, budget)?.map(|value| value > UBig::ONE));
        };
        let genera = self.genera.get_or_insert_with(|| HeapGenera::new(code, budget));
        genera.is_firm(&heap[0], self.limit, budget)
    }

    fn endgame_moves(
        &mut self,
        heap: &[UBig],
        odd: bool,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        match &self.genera {
            Some(genera) => genera.endgame_moves(&heap[0], odd, found, budget),
            None => self.moves_to(heap, &u8::from(!odd).into(), found, budget),
        }
    }
}

impl<R: HeapRule> Heaps for Tabulated<R> {
    fn sequence(&mut self) -> &mut Sequence {
        &mut self.sequence
    }

    fn code(&self) -> Option<String> {
        self.rule.code().filter(|code| !code.unequal && !self.name.contains(':')).map(Code::digits)
    }

    fn take_and_break(&self) -> Option<&Code> {
        self.rule.code()
    }
}

impl HeapRule for Code {
    fn for_each_move(&self, heap: u64, visit: &mut dyn FnMut(&[u64]) -> Listing) -> Listing {
        Code::for_each_move(self, heap, visit)
    }

    fn program(&self) -> String {
        // For each number of heaps that may be left, the moves that leave `rest` counters in them.
        let gap = u8::from(self.unequal);
        let ways = [
            "[0] if rest == 0 else []".to_owned(),
            "[rest] if rest > 0 else []".to_owned(),
            format!("(parts(a, rest - a) for a in range(1, (rest - {gap}) // 2 + 1))"),
            format!(
                "(parts(a, b, rest - a - b) for a in range(1, rest) \
                 for b in range(a + {gap}, (rest - a - {gap}) // 2 + 1))"
            ),
        ];
        let mut text = "from boyi import parts\ndef moves(n):\n    yield from []\n".to_owned();
        for (left, way) in ways.iter().enumerate() {
            let takes = self.takes.iter().filter(|take| take.leaves(left));
            let amounts = Vec::from_iter(takes.map(|take| take.amount));
            if !amounts.is_empty() {
                text += &format!(
                    "    for k in {amounts:?}:\n        rest = n - k\n        yield from {way}\n"
                );
            }
        }
        text
    }

    fn moves_to(
        &self,
        sequence: &Sequence,
        heap: &UBig,
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        let mut meter = budget.meter();
        for take in self.takes.iter().take_while(|take| *heap >= take.amount.into()) {
            meter.add(20)?;
            let rest = heap - take.amount;
            if take.leaves(usize::from(!rest.is_zero())) && sequence.big_value(&rest) == *target {
                found.add(|| vec![rest.clone()])?;
            }
            for parts in (2..=3).filter(|&parts| take.leaves(parts)) {
                sequence.find_splits(&rest, (parts, self.unequal), target, found, budget)?;
            }
        }
        Ok(())
    }

    fn only_subtracts(&self) -> bool {
        self.takes.iter().all(|take| take.digit == 3)
    }

    fn code(&self) -> Option<&Code> {
        Some(self)
    }
}

/// How the values of `heaps`, which `sequence` covers, come about.
fn explain_sequence(sequence: &Sequence, heaps: &[UBig], rule: &dyn HeapRule) -> Vec<Block> {
    const SMALL: u64 = 200;
    let first_heaps = 0..sequence.computed().min(SHOWN as u64);
    let row = |name: &str, of: &dyn Fn(u64) -> u64| {
        std::iter::once(Cell::plain(name))
            .chain(first_heaps.clone().map(|heap| Cell::plain(of(heap))))
            .collect()
    };
    let table = vec![row("n", &|heap| heap), row("G(n)", &|heap| sequence.value(heap))];
    let mut blocks = vec![Block::Text(msg!("explain-mex")), Block::Table(table)];
    let is_tabulated = |heap: &UBig| *heap < sequence.computed().into();
    let period = sequence.proved_period().filter(|_| !heaps.iter().all(is_tabulated));
    if let Some(period) = period {
        blocks.extend([Block::Text(period.grounds()), Block::Formula(period.equation())]);
    }
    for heap in heaps.iter().take(SHOWN).collect::<BTreeSet<_>>() {
        let mut formula = format!("G({})", number(heap));
        match (u64::try_from(heap), period) {
            (_, Some(period)) if !is_tabulated(heap) => {
                let (rounds, offset) = (heap - period.preperiod).div_rem(period.period);
                let (least, rounds) = (period.preperiod + offset, number(&rounds));
                formula += &format!(" = G({least} + {rounds} × {}) = G({least})", period.period);
                if period.saltus > 0 {
                    formula += &format!(" + {rounds} × {}", period.saltus);
                }
            }
            (Ok(heap @ ..=SMALL), _) => {
                let mut values = BTreeSet::new();
                let _ = rule.for_each_move(heap, &mut |after| {
                    values.insert(after.iter().fold(0, |sum, &heap| sum ^ sequence.value(heap)));
                    Ok(())
                });
                formula += &format!(" = mex{{{}}}", abridged_list(&Vec::from_iter(values), ", "));
            }
            _ => {}
        }
        blocks.push(Block::Formula(format!("{formula} = {}", number(&sequence.big_value(heap)))));
    }
    blocks
}
