//! Wythoff's game with a tolerance R: take from one heap, or k and l from both with |k − l| < R.
//!
//! The losing positions are (⌊nα⌋, ⌊nα⌋ + nR), where α = (2 − R + √(R² + 4)) / 2 (Fraenkel, 1982).

use std::collections::BTreeSet;

use boyi_core::{Block, Budget, Found, Message, Result, Word, msg};
use boyi_game::{Listing, Moves, Picture, Play, Player, Ruleset, Shape};
use boyi_solver::{Game, Ruling, Tables, Tabulation, Theorem, number, offers};
use dashu_int::ops::{SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};

use crate::common::heaps::{describe_takes, difference, read_pair};
use crate::spec::Spec;

/// R, which is at least 2.
struct Fraenkel(UBig);

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    let tolerance = spec.amount(spec.parameter.clone())?;
    if tolerance.is_one() { super::wythoff::open(spec) } else { Ok(Box::new(Fraenkel(tolerance))) }
}

impl Fraenkel {
    /// ⌊n√(R² + 4)⌋. Flooring the root first changes no later floor.
    fn root(&self, n: &UBig) -> UBig {
        (n.sqr() * (self.0.sqr() + 4u8)).sqrt()
    }

    fn pair(&self, n: &UBig) -> [UBig; 2] {
        let smaller = (self.root(n) + n * 2u8 - n * &self.0) >> 1;
        let larger = &smaller + n * &self.0;
        [smaller, larger]
    }

    /// The one heap that loses together with `heap`.
    fn partner(&self, heap: &UBig) -> UBig {
        // The smaller heaps up to x number ⌊(x + 1)/α⌋, and 1/α = (R − 2 + √(R² + 4)) / 2R.
        let next = heap + 1u8;
        let count = (self.root(&next) + next * (&self.0 - 2u8)) / (&self.0 * 2u8);
        let [smaller, larger] = self.pair(&count);
        if smaller == *heap { larger } else { self.pair(&(heap - count))[0].clone() }
    }
}

impl Ruleset for Fraenkel {
    fn name(&self) -> String {
        format!("wythoff:{}", self.0)
    }

    fn shape(&self) -> Shape {
        Shape { picture: Picture::LinkedHeaps, ..Shape::PAIR }
    }

    fn moves(&self, heaps: &[u64], _: Player, out: &mut Moves) -> Listing {
        let (a, b, slack) = (heaps[0], heaps[1], u64::try_from(&self.0).unwrap_or(u64::MAX) - 1);
        (1..=a).try_for_each(|taken| out.push(&[a - taken, b]))?;
        (1..=b).try_for_each(|taken| out.push(&[a, b - taken]))?;
        (1..=a.min(b.saturating_add(slack))).try_for_each(|k| {
            (k.saturating_sub(slack).max(1)..=k.saturating_add(slack).min(b))
                .try_for_each(|l| out.push(&[a - k, b - l]))
        })
    }

    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        read_pair(&self.name(), words, budget)
    }

    fn describe(&self, _: usize, from: &[UBig], to: &[UBig]) -> Message {
        describe_takes(from, to)
    }
}

impl Game for Fraenkel {
    offers!(theorem: Theorem, tables: Tables);

    fn program(&self) -> Option<String> {
        Some(super::wythoff::program(&self.0))
    }

    fn explain(&mut self, heaps: &[UBig], _: Play) -> Vec<Block> {
        let show = |[a, b]: [UBig; 2]| format!("({}, {})", number(&a), number(&b));
        let first: Vec<String> = (0..5u8).map(|n| show(self.pair(&n.into()))).collect();
        let own = [
            [heaps[0].clone(), self.partner(&heaps[0])],
            [self.partner(&heaps[1]), heaps[1].clone()],
        ];
        vec![
            Block::Text(msg!("fraenkel-theorem")),
            Block::Formula(first.join(", ") + ", …"),
            Block::Text(msg!("explain-partners")),
            Block::Formula(own.map(show).join(", ")),
        ]
    }
}

impl Theorem for Fraenkel {
    fn ruling(&mut self, heaps: &[UBig], play: Play, _: &Budget) -> Result<Option<Ruling>> {
        if play == Play::Misere {
            return Ok(None);
        }
        let partner = self.partner(&heaps[0]);
        let first_wins = partner != heaps[1];
        let reason = match first_wins {
            true => msg!("reason-partner-wins", heap = &heaps[0], partner = partner),
            false => msg!("reason-partner-loses", heap = &heaps[0], partner = partner),
        };
        Ok(Some(Ruling { first_wins, reason }))
    }

    fn winning_moves(
        &mut self,
        heaps: &[UBig],
        _: Play,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        let (a, b) = (&heaps[0], &heaps[1]);
        let mut lost = BTreeSet::from([[self.partner(b), b.clone()], [a.clone(), self.partner(a)]]);
        // Taking from both changes the difference by less than R, so only two pairs are near enough.
        let below = difference(heaps) / &self.0;
        for [smaller, larger] in [self.pair(&(&below + 1u8)), self.pair(&below)] {
            let to = if a <= b { [smaller, larger] } else { [larger, smaller] };
            let change = IBig::from(a + &to[1]) - (b + &to[0]);
            if change.unsigned_abs() < self.0 {
                lost.insert(to);
            }
        }
        let is_reachable = |to: &[UBig; 2]| to[0] <= *a && to[1] <= *b && to != heaps;
        lost.into_iter().filter(is_reachable).try_for_each(|to| found.add(|| to.into()))
    }
}

impl Tables for Fraenkel {
    fn table(
        &mut self,
        to: u64,
        play: Play,
        only_losing: bool,
        budget: &Budget,
    ) -> Result<Option<Tabulation>> {
        if play == Play::Misere || !only_losing {
            return Ok(None);
        }
        Tabulation::of_partners(to, |heap| self.partner(heap), budget).map(Some)
    }
}
