//! Staircase Nim: move any number of counters down one step. From the lowest they leave the game.
//!
//! It is Nim on the steps 1, 3, 5, …: what is moved onto one of them can be moved on at once.

use boyi_core::{Block, Budget, Found, Message, Result, Word, abridged_list, msg};
use boyi_game::{Listing, Moves, Play, Player, Ruleset, Shape};
use boyi_solver::{Game, Grundy, offers};
use dashu_int::UBig;

use crate::common::heaps::read_list;
use crate::spec::Spec;

struct Staircase;

pub(crate) fn open(_: &Spec) -> Result<Box<dyn Game>> {
    Ok(Box::new(Staircase))
}

fn odd_steps(steps: &[UBig]) -> Vec<&UBig> {
    steps.iter().step_by(2).collect()
}

fn value(steps: &[UBig]) -> UBig {
    odd_steps(steps).into_iter().fold(UBig::ZERO, |total, step| total ^ step)
}

impl Ruleset for Staircase {
    fn name(&self) -> String {
        "staircase".to_owned()
    }

    fn shape(&self) -> Shape {
        Shape::LIST
    }

    fn moves(&self, steps: &[u64], _: Player, out: &mut Moves) -> Listing {
        for step in (0..steps.len()).filter(|&step| steps[step] > 0) {
            let mut after = steps.to_vec();
            while after[step] > 0 {
                after[step] -= 1;
                if step > 0 {
                    after[step - 1] += 1;
                }
                out.push(&after)?;
            }
        }
        Ok(())
    }

    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        read_list("staircase", words, budget)
    }

    fn describe(&self, _: usize, from: &[UBig], to: &[UBig]) -> Message {
        let step = from.iter().zip(to).position(|(from, to)| to < from).unwrap_or(0);
        msg!("move-down", moved = &from[step] - &to[step], step = step + 1)
    }
}

impl Game for Staircase {
    offers!(grundy: Grundy);

    fn program(&self) -> Option<String> {
        let lines = [
            "def moves(*steps):",
            "    for i, step in enumerate(steps):",
            "        for k in range(1, step + 1):",
            "            yield tuple(it - k * (j == i) + k * (j == i - 1) for j, it in enumerate(steps))",
        ];
        Some(lines.join("\n"))
    }

    fn explain(&mut self, steps: &[UBig], _: Play) -> Vec<Block> {
        let sum = format!(
            "{} = {}",
            abridged_list(&odd_steps(steps), " xor "),
            abridged_list(&[value(steps)], "")
        );
        vec![Block::Text(msg!("explain-staircase")), Block::Formula(sum)]
    }
}

impl Grundy for Staircase {
    fn value(&mut self, steps: &[UBig], _: &Budget) -> Result<Option<UBig>> {
        Ok(Some(value(steps)))
    }

    /// An odd step reaches its target by losing counters, or by getting them from the step above.
    fn moves_to(
        &mut self,
        steps: &[UBig],
        target: &UBig,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        let change = value(steps) ^ target;
        if change.is_zero() {
            return Ok(());
        }
        for odd in (0..steps.len()).step_by(2) {
            let wanted = &steps[odd] ^ &change;
            let (step, moved) = if wanted < steps[odd] {
                (odd, &steps[odd] - wanted)
            } else {
                (odd + 1, wanted - &steps[odd])
            };
            if steps.get(step).is_some_and(|counters| moved <= *counters) {
                found.add(|| {
                    let mut after = steps.to_vec();
                    after[step] -= &moved;
                    if step > 0 {
                        after[step - 1] += &moved;
                    }
                    after
                })?;
            }
        }
        Ok(())
    }

    fn why(&mut self, steps: &[UBig], value: &UBig) -> Message {
        msg!("why-staircase", terms = abridged_list(&odd_steps(steps), " xor "), total = value)
    }
}
