//! Moore's Nim: take any numbers from at least one and at most K heaps.
//!
//! The mover loses exactly when every binary column of the heaps adds up to a multiple of K + 1
//! (Moore, 1910). Misère play differs only where no heap is above 1: there the mover loses when the
//! 1s leave the remainder 1. No formula gives the Grundy values.

use boyi_core::{Block, Budget, Cell, Found, Message, Result, Word, msg};
use boyi_game::{Listing, Moves, Play, Player, Ruleset, Shape, Stop};
use boyi_solver::{Game, Ruling, SHOWN, Theorem, offers};
use dashu_int::UBig;
use dashu_int::ops::BitTest;

use crate::common::heaps::{describe_takes, read_list};
use crate::spec::Spec;

/// Winning moves are counted by trying every move, if that takes at most this many steps.
const MOST_STEPS: usize = 20_000_000;

struct Moore {
    k: UBig,
    /// K, or a number that no position has as many heaps as.
    most: usize,
}

pub(crate) fn open(spec: &Spec) -> Result<Box<dyn Game>> {
    let k = spec.amount(spec.parameter.clone())?;
    if k.is_one() {
        return super::nim::open(spec);
    }
    let most = usize::try_from(&k).unwrap_or(usize::MAX).min(usize::MAX - 1);
    Ok(Box::new(Moore { k, most }))
}

fn columns(heaps: &[UBig]) -> std::ops::Range<usize> {
    0..heaps.iter().map(UBig::bit_len).max().unwrap_or(0)
}

fn ones(heaps: &[UBig], column: usize) -> usize {
    heaps.iter().filter(|heap| heap.bit(column)).count()
}

impl Moore {
    /// One winning move, column by column from the top. A heap that has lost a higher bit can take any lower ones.
    fn construct(&self, heaps: &[UBig], budget: &Budget) -> Result<Vec<UBig>> {
        let (mut after, mut lowered, mut meter) =
            (heaps.to_vec(), Vec::<usize>::new(), budget.meter());
        for column in columns(heaps).rev() {
            meter.add(heaps.len() as u64)?;
            for &heap in lowered.iter() {
                after[heap].clear_bit(column);
            }
            let excess = ones(&after, column) % (self.most + 1);
            let missing = (self.most + 1 - excess) % (self.most + 1);
            if missing <= lowered.len() {
                for &heap in lowered[..missing].iter() {
                    after[heap].set_bit(column);
                }
            } else {
                // Then lowered + excess ≤ K.
                let more: Vec<usize> =
                    (0..after.len()).filter(|&heap| after[heap].bit(column)).take(excess).collect();
                for &heap in more.iter() {
                    after[heap].clear_bit(column);
                }
                lowered.extend(more);
            }
        }
        Ok(after)
    }

    /// One winning move of misère play, where at most K heaps are above 1: it leaves only 1s.
    fn construct_endgame(&self, heaps: &[UBig]) -> Vec<UBig> {
        let mut after: Vec<UBig> = heaps.iter().map(|heap| heap.min(&UBig::ONE).clone()).collect();
        let excess = (ones(&after, 0) - 1) % (self.most + 1);
        // The large heaps change anyway, so they are the first to be emptied.
        let mut order: Vec<usize> = (0..heaps.len()).filter(|&heap| after[heap].is_one()).collect();
        order.sort_by_key(|&heap| heaps[heap].is_one());
        for &heap in order[..excess].iter() {
            after[heap] = UBig::ZERO;
        }
        after
    }

    /// The plain rules. It counts down like an odometer, past the readings at which too many heaps have changed.
    fn for_each_move(&self, heaps: &[u64], mut visit: impl FnMut(&[u64]) -> Listing) -> Listing {
        let (mut after, mut changed) = (heaps.to_vec(), 0);
        'turning: loop {
            for (heap, &full) in after.iter_mut().zip(heaps) {
                changed -= usize::from(*heap < full);
                if *heap > 0 && changed < self.most {
                    *heap -= 1;
                    changed += 1;
                    visit(&after)?;
                    continue 'turning;
                }
                *heap = full;
            }
            return Ok(());
        }
    }

    /// Adds every winning move, if the moves are few enough to try.
    fn enumerate(&self, heaps: &[UBig], play: Play, found: &mut Found) -> Result<bool> {
        let small = |heap| u16::try_from(heap).ok().map(u64::from);
        let Some(small) = heaps.iter().map(small).collect::<Option<Vec<u64>>>() else {
            return Ok(false);
        };
        if self.move_count(&small).saturating_mul(small.len()) > MOST_STEPS {
            return Ok(false);
        }
        let bits = columns(heaps);
        let listing = self.for_each_move(&small, |after| {
            let is_balanced = |column| {
                after.iter().filter(|&heap| heap >> column & 1 == 1).count() % (self.most + 1) == 0
            };
            let loses = if play == Play::Misere && after.iter().all(|&heap| heap <= 1) {
                after.iter().sum::<u64>() as usize % (self.most + 1) == 1
            } else {
                bits.clone().all(is_balanced)
            };
            if loses { Ok(found.add_small(after)?) } else { Ok(()) }
        });
        if let Err(Stop::Failed(error)) = listing { Err(error) } else { Ok(true) }
    }

    /// The number of moves, or one that is at least `MOST_STEPS`.
    fn move_count(&self, heaps: &[u64]) -> usize {
        // Changing more heaps than this gives more than 2^32 moves already.
        const MOST_CHANGED: usize = 32;
        // The ways to change exactly 0, 1, 2, … of the heaps so far.
        let mut ways = vec![0usize; self.most.min(MOST_CHANGED) + 1];
        ways[0] = 1;
        for &heap in heaps {
            for changed in (1..ways.len()).rev() {
                ways[changed] =
                    ways[changed].saturating_add(ways[changed - 1].saturating_mul(heap as usize));
            }
        }
        ways[1..].iter().fold(0, |count, &more| count.saturating_add(more))
    }

    fn ruling_by_columns(&self, heaps: &[UBig], budget: &Budget) -> Result<Ruling> {
        let (modulus, mut meter) = (&self.k + 1u8, budget.meter());
        for column in columns(heaps).rev() {
            meter.add(heaps.len() as u64)?;
            let count = ones(heaps, column);
            if !count.is_multiple_of(self.most + 1) {
                return Ok(Ruling {
                    first_wins: true,
                    reason: msg!(
                        "reason-moore-wins",
                        column = column,
                        sum = count,
                        modulus = modulus
                    ),
                });
            }
        }
        Ok(Ruling { first_wins: false, reason: msg!("reason-moore-loses", modulus = modulus) })
    }
}

impl Ruleset for Moore {
    fn name(&self) -> String {
        format!("moore:{}", self.k)
    }

    fn shape(&self) -> Shape {
        Shape::LIST
    }

    fn moves(&self, heaps: &[u64], _: Player, out: &mut Moves) -> Listing {
        self.for_each_move(heaps, |after| out.push(after))
    }

    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        read_list(&self.name(), words, budget)
    }

    fn describe(&self, _: usize, from: &[UBig], to: &[UBig]) -> Message {
        describe_takes(from, to)
    }
}

impl Game for Moore {
    offers!(theorem: Theorem);

    fn program(&self) -> Option<String> {
        let lines = [
            "from itertools import combinations, product",
            "def moves(*heaps):",
            &format!("    for count in range(1, min({}, len(heaps)) + 1):", self.k),
            "        for chosen in combinations(range(len(heaps)), count):",
            "            yield from product(*[range(it) if i in chosen else [it] for i, it in enumerate(heaps)])",
        ];
        Some(lines.join("\n"))
    }

    fn explain(&mut self, heaps: &[UBig], play: Play) -> Vec<Block> {
        let shown = || columns(heaps).rev().take(SHOWN);
        let row = |name: Cell, digit: &dyn Fn(usize) -> String| {
            [name].into_iter().chain(shown().map(|column| Cell::Plain(digit(column)))).collect()
        };
        let mut rows = vec![row(Cell::plain(""), &|column| format!("2^{column}"))];
        for (nth, heap) in heaps.iter().enumerate().take(SHOWN) {
            rows.push(row(msg!("heading-heap-number", heap = nth + 1).into(), &|column| {
                u8::from(heap.bit(column)).to_string()
            }));
        }
        if heaps.len() > SHOWN {
            rows.push(vec![msg!("and-more", count = heaps.len() - SHOWN).into()]);
        }
        rows.push(row(Cell::plain("Σ"), &|column| ones(heaps, column).to_string()));
        let modulus = &self.k + 1u8;
        let mut blocks = vec![
            Block::Text(msg!("explain-moore", most = &self.k, modulus = &modulus)),
            Block::Table(rows),
        ];
        if play == Play::Misere {
            blocks.push(Block::Text(msg!("explain-moore-misere", modulus = modulus)));
        }
        blocks
    }
}

impl Theorem for Moore {
    fn ruling(&mut self, heaps: &[UBig], play: Play, budget: &Budget) -> Result<Option<Ruling>> {
        if play == Play::Normal || columns(heaps).len() > 1 {
            return self.ruling_by_columns(heaps, budget).map(Some);
        }
        let (count, modulus) = (ones(heaps, 0), &self.k + 1u8);
        let rest = count % (self.most + 1);
        let reason = msg!("reason-moore-ones", count = count, modulus = modulus, rest = rest);
        Ok(Some(Ruling { first_wins: rest != 1, reason }))
    }

    /// All of them if they can be tried, or else one.
    fn winning_moves(
        &mut self,
        heaps: &[UBig],
        play: Play,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        if self.enumerate(heaps, play, found)? {
            return Ok(());
        }
        let large = heaps.iter().filter(|&heap| *heap > UBig::ONE).count();
        let after = match play {
            Play::Misere if large <= self.most => self.construct_endgame(heaps),
            _ => self.construct(heaps, budget)?,
        };
        found.lose_count();
        if after == heaps { Ok(()) } else { found.add(|| after) }
    }
}

#[test]
fn the_constructed_move_is_one_of_the_winning_moves() {
    let mut rng = fastrand::Rng::with_seed(26);
    for _ in 0..500 {
        let most = rng.usize(2..5);
        let (game, heaps) = (
            Moore { k: most.into(), most },
            (0..rng.usize(1..6))
                .map(|_| (rng.u8(..12) >> rng.u8(..3)).into())
                .collect::<Vec<UBig>>(),
        );
        let large = heaps.iter().filter(|&heap| *heap > UBig::ONE).count();
        let play =
            if (1..=most).contains(&large) && rng.bool() { Play::Misere } else { Play::Normal };
        let after = match play {
            Play::Normal => game.construct(&heaps, &Budget::default()).unwrap(),
            Play::Misere => game.construct_endgame(&heaps),
        };
        let mut all = Found::new(usize::MAX, &Budget::default());
        assert!(game.enumerate(&heaps, play, &mut all).unwrap());
        let is_right =
            if all.listed.is_empty() { after == heaps } else { all.listed.contains(&after) };
        assert!(is_right, "{most} {heaps:?}");
    }
}
