//! Wythoff's game: of two heaps, take from one, or the same number from both.
//!
//! The losing positions are (⌊kφ⌋, ⌊kφ⌋ + k) for k ≥ 0, in either order (Wythoff, 1907).

mod pairs;
mod values;

use boyi_core::{Block, Budget, Cell, ErrorKind, Found, Message, Result, Word, msg, widened};
use boyi_game::{Listing, Moves, Picture, Play, Player, Ruleset, Shape};
use boyi_solver::{
    Basis, Game, Grundy, Ruling, Tables, Tabulation, Tame, Theorem, endgame_moves_by_list, number,
    offers,
};
use dashu_int::UBig;

use crate::common::heaps::{difference, read_pair};
use crate::spec::Spec;
use pairs::{losing_options, pair_with_difference, partner};
use values::Values;

pub use pairs::{loses_in_words, losing_pair};

/// `solve` tabulates values when the table has at most this many cells: about half a second.
const MOST_CELLS: usize = 4097 * 4097;

/// The game is tame, and only these positions are fickle: three of value 0 and three of value 1.
/// Both sets take up the same rows, columns and diagonals, so a later position that can reach one of
/// them can reach the other.
const FICKLE: [([u64; 2], bool); 6] = [
    ([0, 0], false),
    ([1, 2], false),
    ([2, 1], false),
    ([0, 1], true),
    ([1, 0], true),
    ([2, 2], true),
];

#[derive(Default)]
struct Wythoff {
    values: Option<Values>,
}

pub(crate) fn open(_: &Spec) -> Result<Box<dyn Game>> {
    Ok(Box::<Wythoff>::default())
}

fn loses(heaps: &[UBig], play: Play) -> bool {
    pair_with_difference(&difference(heaps), play).0 == *(&heaps[0]).min(&heaps[1])
}

fn with_rays(mut table: Tabulation) -> Tabulation {
    use std::f64::consts::GOLDEN_RATIO;
    table.rays = &[("b = φa", GOLDEN_RATIO), ("a = φb", 1.0 / GOLDEN_RATIO)];
    table
}

impl Wythoff {
    /// A table that holds `heaps`, with the heaps as indices, if one is in reach.
    fn table_for(
        &mut self,
        heaps: &[UBig],
        budget: &Budget,
    ) -> Result<Option<(&Values, usize, usize)>> {
        let (Ok(a), Ok(b)) = (u32::try_from(&heaps[0]), u32::try_from(&heaps[1])) else {
            return Ok(None);
        };
        let (a, b) = (a as usize, b as usize);
        if self.values.as_ref().is_none_or(|values| values.get(a, b).is_none()) {
            let needed = (a.min(b) + 1, a.max(b) + 1);
            let old = self.values.as_ref().map_or((0, 0), Values::size);
            // Doubling keeps a batch of rising positions from paying for a table each.
            let grown =
                |old: usize, needed: usize| if needed > old { needed.max(2 * old) } else { old };
            let columns = grown(old.1, needed.1);
            let doubled = (grown(old.0, needed.0).min(columns), columns);
            let square = (MOST_CELLS.isqrt(), MOST_CELLS.isqrt());
            let fits = |&(rows, columns): &(usize, usize)| {
                rows.saturating_mul(columns) <= MOST_CELLS && columns >= needed.1
            };
            let Some((rows, columns)) = [doubled, square, needed].into_iter().find(fits) else {
                return Ok(None);
            };
            self.values = None;
            match Values::compute(rows, columns, budget) {
                Ok(values) => self.values = Some(values),
                // The winner does not need the table, so too little memory for it is no failure.
                Err(error) if error.kind() == ErrorKind::Limit => budget.check()?,
                Err(error) => return Err(error),
            }
        }
        Ok(self.values.as_ref().map(|values| (values, a, b)))
    }
}

impl Ruleset for Wythoff {
    fn name(&self) -> String {
        "wythoff".to_owned()
    }

    fn shape(&self) -> Shape {
        Shape { picture: Picture::Queen, ..Shape::PAIR }
    }

    fn moves(&self, heaps: &[u64], _: Player, out: &mut Moves) -> Listing {
        let (a, b) = (heaps[0], heaps[1]);
        (1..=a).try_for_each(|taken| out.push(&[a - taken, b]))?;
        (1..=b).try_for_each(|taken| out.push(&[a, b - taken]))?;
        (1..=a.min(b)).try_for_each(|taken| out.push(&[a - taken, b - taken]))
    }

    fn read(&self, words: &[Word], budget: &Budget) -> Result<Vec<UBig>> {
        read_pair("wythoff", words, budget)
    }

    fn describe(&self, _: usize, from: &[UBig], after: &[UBig]) -> Message {
        match (&from[0] - &after[0], &from[1] - &after[1]) {
            (taken, none) if none.is_zero() => msg!("move-take", taken = taken, heap = 1u64),
            (none, taken) if none.is_zero() => msg!("move-take", taken = taken, heap = 2u64),
            (taken, _) => msg!("move-take-both", taken = taken),
        }
    }
}

/// The rules as a rule file, where the amounts taken from both heaps may differ by less than `tolerance`.
pub(super) fn program(tolerance: &UBig) -> String {
    let lines = [
        "def moves(a, b):",
        "    yield from ((left, b) for left in range(a))",
        "    yield from ((a, left) for left in range(b))",
        "    for k in range(1, a + 1):",
        &format!(
            "        for l in range(max(k + 1 - {tolerance}, 1), min(k + {tolerance}, b + 1)):"
        ),
        "            yield a - k, b - l",
    ];
    lines.join("\n")
}

impl Game for Wythoff {
    offers!(theorem: Theorem, grundy: Grundy, tame: Tame, tables: Tables);

    fn program(&self) -> Option<String> {
        Some(program(&UBig::ONE))
    }

    fn explain(&mut self, heaps: &[UBig], play: Play) -> Vec<Block> {
        let k = difference(heaps);
        let (smaller, larger) = losing_pair(&k);
        let mut blocks = vec![
            Block::Text(msg!("explain-wythoff")),
            Block::Formula(format!(
                "k = |{} − {}| = {}",
                number(&heaps[0]),
                number(&heaps[1]),
                number(&k)
            )),
            Block::Formula(format!("a_k = ⌊kφ⌋ = ⌊(k + √(5k²)) / 2⌋ = {}", number(&smaller))),
            Block::Formula(format!("b_k = a_k + k = {}", number(&larger))),
        ];
        if play == Play::Misere {
            blocks.push(Block::Text(msg!("explain-wythoff-misere")));
        }
        let row = |keep: Message, [a, b]: [&UBig; 2]| {
            let verdict = match (*a <= heaps[0] && *b <= heaps[1], *a == heaps[0] && *b == heaps[1])
            {
                (_, true) => msg!("wythoff-here"),
                (true, _) => msg!("wythoff-reachable"),
                _ => msg!("wythoff-unreachable"),
            };
            vec![
                keep.into(),
                Cell::Plain(format!("({}, {})", number(a), number(b))),
                verdict.into(),
            ]
        };
        let (smaller, larger) = pair_with_difference(&k, play);
        blocks.push(Block::Text(msg!("explain-wythoff-moves")));
        blocks.push(Block::Table(vec![
            vec![msg!("wythoff-keep").into(), msg!("wythoff-losing-pair").into(), Cell::plain("")],
            row(msg!("heading-heap-number", heap = 1u64), [&heaps[0], &partner(&heaps[0], play)]),
            row(msg!("heading-heap-number", heap = 2u64), [&partner(&heaps[1], play), &heaps[1]]),
            row(
                msg!("wythoff-difference"),
                if heaps[0] <= heaps[1] { [&smaller, &larger] } else { [&larger, &smaller] },
            ),
        ]));
        blocks
    }
}

impl Theorem for Wythoff {
    fn ruling(&mut self, heaps: &[UBig], play: Play, _: &Budget) -> Result<Option<Ruling>> {
        let k = difference(heaps);
        let (a, b) = pair_with_difference(&k, play);
        let first_wins = a != *(&heaps[0]).min(&heaps[1]);
        let reason = match first_wins {
            true => msg!("reason-wythoff-wins", k = k, a = a, b = b),
            false => msg!("reason-wythoff-loses", k = k, a = a, b = b),
        };
        Ok(Some(Ruling { first_wins, reason }))
    }

    fn winning_moves(
        &mut self,
        heaps: &[UBig],
        play: Play,
        found: &mut Found,
        _: &Budget,
    ) -> Result<()> {
        losing_options(heaps, play).into_iter().try_for_each(|after| found.add(|| after.into()))
    }
}

impl Grundy for Wythoff {
    fn value(&mut self, heaps: &[UBig], budget: &Budget) -> Result<Option<UBig>> {
        if heaps.contains(&UBig::ZERO) {
            return Ok(Some(difference(heaps)));
        }
        if loses(heaps, Play::Normal) {
            return Ok(Some(UBig::ZERO));
        }
        Ok(self
            .table_for(heaps, budget)?
            .and_then(|(values, a, b)| values.get(a, b))
            .map(UBig::from))
    }

    fn moves_to(
        &mut self,
        heaps: &[UBig],
        target: &UBig,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        if target.is_zero() {
            return self.winning_moves(heaps, Play::Normal, found, budget);
        }
        if heaps.contains(&UBig::ZERO) {
            let after = || heaps.iter().map(|heap| heap.min(target).clone()).collect();
            return if *target < difference(heaps) { found.add(after) } else { Ok(()) };
        }
        let Some((values, a, b)) = self.table_for(heaps, budget)? else {
            found.lose_count();
            return Ok(());
        };
        let first = (1..=a).map(|taken| [a - taken, b]);
        let second = (1..=b).map(|taken| [a, b - taken]);
        let both = (1..=a.min(b)).map(|taken| [a - taken, b - taken]);
        let target = u32::try_from(target).ok();
        let mut options =
            first.chain(second).chain(both).filter(|&[a, b]| values.get(a, b) == target);
        options.try_for_each(|after| found.add(|| after.map(UBig::from).into()))
    }

    fn why(&mut self, heaps: &[UBig], value: &UBig) -> Message {
        msg!("why-pair-value", a = &heaps[0], b = &heaps[1], value = value)
    }

    fn basis(&mut self, heaps: &[UBig]) -> Basis {
        let tabulated = |a, b| {
            self.values
                .as_ref()
                .is_some_and(|values| values.get(a, b).is_some_and(|value| value > 0))
        };
        match (usize::try_from(&heaps[0]), usize::try_from(&heaps[1])) {
            (Ok(a @ 1..), Ok(b @ 1..)) if tabulated(a, b) => Basis::Search,
            _ => Basis::Theorem,
        }
    }
}

impl Tame for Wythoff {
    fn is_like_nim(&self) -> bool {
        false
    }

    fn is_firm(&mut self, heaps: &[UBig], _: &Budget) -> Result<Option<bool>> {
        Ok(Some(FICKLE.iter().all(|(fickle, _)| fickle.map(UBig::from) != heaps)))
    }

    fn endgame_moves(
        &mut self,
        heaps: &[UBig],
        odd: bool,
        found: &mut Found,
        budget: &Budget,
    ) -> Result<()> {
        let is_option = |(after, _): &(Vec<UBig>, bool)| {
            let on_line = after[0] == heaps[0]
                || after[1] == heaps[1]
                || &after[0] + &heaps[1] == &after[1] + &heaps[0];
            on_line && after[0] <= heaps[0] && after[1] <= heaps[1] && after != heaps
        };
        let fickle =
            FICKLE.map(|(after, is_one)| (widened(&after), is_one)).into_iter().filter(is_option);
        endgame_moves_by_list(self, heaps, odd, fickle.collect(), found, budget)
    }
}

impl Tables for Wythoff {
    fn table(
        &mut self,
        to: u64,
        play: Play,
        only_losing: bool,
        budget: &Budget,
    ) -> Result<Option<Tabulation>> {
        if play == Play::Normal && !only_losing {
            let side = usize::try_from(to + 1).unwrap_or(usize::MAX / 4);
            let values = Values::compute(side, side, budget)?;
            let value =
                move |a: u64, b: u64| values.get(a as usize, b as usize).map_or(0, u64::from);
            return Ok(Some(with_rays(Tabulation::of_pairs(to, value))));
        }
        Tabulation::of_partners(to, |heap| partner(heap, play), budget).map(with_rays).map(Some)
    }
}
