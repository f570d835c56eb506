//! Fibonacci Nim: take 1 to `most` counters; the next player may take up to twice what you took.
//! At first `most` is all but one.
//!
//! Write the heap as a sum of Fibonacci numbers that are not neighbours (Zeckendorf). The mover
//! loses exactly when the least of them is more than `most` (Whinihan, 1963).

use boyi_core::{Block, Budget, Found, Message, Result, Word, abridged, abridged_list, msg};
use boyi_game::{Listing, Moves, Picture, Play, Player, Ruleset, Shape};
use boyi_solver::{Game, Ruling, Theorem, number, offers};
use dashu_int::UBig;

use crate::common::heaps::read_list;
use crate::spec::Spec;

/// The Zeckendorf sum of a heap of this many digits takes seconds.
const MOST_DIGITS: usize = 100_000;

struct Fibonacci;

pub(crate) fn open(_: &Spec) -> Result<Box<dyn Game>> {
    Ok(Box::new(Fibonacci))
}

/// Visits each term of the Zeckendorf sum, falling, with the sum of the terms after it. Quadratic in the digits.
fn zeckendorf(
    heap: &UBig,
    budget: &Budget,
    mut visit: impl FnMut(&UBig, &UBig) -> Result<()>,
) -> Result<()> {
    let (mut term, mut next, mut rest, mut meter) =
        (UBig::ONE, UBig::from(2u8), heap.clone(), budget.meter());
    while next <= rest {
        meter.add(term.as_words().len() as u64)?;
        term += &next;
        std::mem::swap(&mut term, &mut next);
    }
    while !rest.is_zero() {
        meter.add(term.as_words().len() as u64)?;
        if term <= rest {
            rest -= &term;
            visit(&term, &rest)?;
        }
        next -= &term;
        std::mem::swap(&mut term, &mut next);
    }
    Ok(())
}

impl Ruleset for Fibonacci {
    fn name(&self) -> String {
        "fibonacci".to_owned()
    }

    fn shape(&self) -> Shape {
        Shape { picture: Picture::Words, ..Shape::PAIR }
    }

    fn moves(&self, position: &[u64], _: Player, out: &mut Moves) -> Listing {
        (1..=position[0].min(position[1]))
            .try_for_each(|taken| out.push(&[position[0] - taken, 2 * taken]))
    }

    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        let mut position = read_list("fibonacci", words, budget)?;
        if let Some(extra) = words.get(2) {
            return Err(extra
                .error(msg!("fibonacci-position"))
                .with_hint(msg!("for-example", example = "fibonacci 20 + 13")));
        }
        if position[0].as_words().len() > 1000 && position[0] >= UBig::from(10u8).pow(MOST_DIGITS) {
            let cause =
                msg!("number-too-long", text = abridged(&words[0].text), most = MOST_DIGITS);
            return Err(boyi_core::Error::limit(cause).at(words[0].place()));
        }
        if position.len() == 1 {
            position.push((&position[0]).max(&UBig::ONE) - 1u8);
        }
        Ok(position)
    }

    fn describe(&self, _: usize, from: &[UBig], to: &[UBig]) -> Message {
        msg!("move-take-only", taken = &from[0] - &to[0])
    }
}

impl Game for Fibonacci {
    offers!(theorem: Theorem);

    fn program(&self) -> Option<String> {
        Some(
            "def moves(n, most): return [(n - k, 2 * k) for k in range(1, min(n, most) + 1)]"
                .to_owned(),
        )
    }

    fn explain(&mut self, position: &[UBig], _: Play) -> Vec<Block> {
        const MOST_WORDS: usize = 64;
        let (heap, mut terms) = (&position[0], Vec::new());
        if heap.as_words().len() <= MOST_WORDS {
            let _ = zeckendorf(heap, &Budget::default(), |term, _| {
                terms.push(term.clone());
                Ok(())
            });
        }
        let mut blocks = vec![Block::Text(msg!("explain-fibonacci"))];
        if !terms.is_empty() {
            blocks.push(Block::Formula(format!(
                "{} = {}",
                number(heap),
                abridged_list(&terms, " + ")
            )));
        }
        blocks
    }
}

impl Theorem for Fibonacci {
    fn ruling(&mut self, position: &[UBig], play: Play, budget: &Budget) -> Result<Option<Ruling>> {
        if play == Play::Misere {
            return Ok(None);
        }
        let (heap, most, mut least) = (&position[0], &position[1], UBig::ZERO);
        zeckendorf(heap, budget, |term, rest| {
            if rest.is_zero() {
                least = term.clone();
            }
            Ok(())
        })?;
        let first_wins = !heap.is_zero() && least <= *most;
        let reason = match first_wins {
            true => msg!("reason-fibonacci-wins", heap = heap, least = least, most = most),
            false if heap.is_zero() => msg!("reason-nothing-left"),
            false => msg!("reason-fibonacci-loses", heap = heap, least = least, most = most),
        };
        Ok(Some(Ruling { first_wins, reason }))
    }

    /// A winning move takes the lowest terms, and the next term must be more than twice their sum.
    fn winning_moves(
        &mut self,
        position: &[UBig],
        _: Play,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        let (heap, most) = (&position[0], &position[1]);
        let mut offer = |taken: &UBig| {
            if !taken.is_zero() && taken <= most {
                found.add(|| vec![heap - taken, taken * 2u8])
            } else {
                Ok(())
            }
        };
        offer(heap)?;
        zeckendorf(heap, budget, |term, rest| if *term > rest * 2u8 { offer(rest) } else { Ok(()) })
    }
}
