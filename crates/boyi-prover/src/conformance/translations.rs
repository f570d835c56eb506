//! At a position that meets no hazard, the translated moves are the evaluator's, and nothing fails.

use std::collections::BTreeSet;
use std::rc::Rc;

use boyi_automata::{Automaton, Builder, Decider, Effort};
use boyi_core::{Budget, ErrorKind, Origin, Result, Word};
use boyi_game::Play;
use boyi_logic::{Formula, Numeration, Var};
use boyi_script::{Atom, Ending, Moves, Script};
use dashu_int::{IBig, UBig};
use fastrand::Rng;

use super::programs::Writer;
use crate::problem::{Argument, Problem, Start};
use crate::slot::{Missing, Slot};
use crate::translation::Translation;

/// The evaluator lists a position's moves only if that takes fewer steps.
const PATIENCE: u64 = 100_000;
const MOST_MOVES: usize = 300;

type MoveSet = BTreeSet<Vec<Vec<UBig>>>;

struct Checker {
    translation: Translation,
    builder: Builder,
    is_unknown: Automaton,
    endings: Vec<Automaton>,
    guards: Vec<Automaton>,
}

fn problem(source: &str) -> Problem {
    let script = Script::load(source, "rule.py", &[], &Budget::default())
        .unwrap_or_else(|error| panic!("{error:?}\n{source}"));
    let argument = |it: &boyi_script::Parameter| Argument {
        name: it.name.clone(),
        start: Start::From(0),
        is_named: true,
    };
    let arguments = script.signature().parameters.iter().map(argument).collect();
    Problem {
        script: Rc::new(script.into()),
        play: Play::Normal,
        arguments,
        list: None,
        is_sum: false,
        filter: None,
    }
}

/// The slot of all integers from −8 on, or without a floor.
fn signed(has_floor: bool) -> Slot {
    let mut slot = Slot::NATURAL;
    for _ in 0..if has_floor { 2 } else { 9 } {
        slot.widen(&Missing::Number);
    }
    slot
}

impl Checker {
    fn new(source: &str, slot: &Slot, steps: u64) -> Result<Self> {
        let problem = problem(source);
        let translation = Translation::new(&problem, &vec![slot.clone(); problem.arguments.len()])?;
        let numeration =
            translation.traits().needs.members().first().copied().unwrap_or(Numeration::BINARY);
        let builder = Builder { numeration, effort: Effort::new(steps, &Budget::default()) };
        let mut decider = Decider::new(builder.clone());
        let unknown = translation
            .hazards
            .iter()
            .map(|it| &it.when)
            .chain(translation.escapes.iter().map(|it| &it.when));
        let is_unknown = decider.set(&Formula::any(unknown.cloned()))?;
        let endings =
            translation.endings.iter().map(|it| decider.set(it)).collect::<Result<_>>()?;
        let guards =
            translation.steps.iter().map(|it| decider.set(&it.guard)).collect::<Result<_>>()?;
        builder.effort.renew(u64::MAX);
        problem.script.borrow().limit_calls(Some(PATIENCE));
        Ok(Self { translation, builder, is_unknown, endings, guards })
    }

    /// The translated moves, unless they are too many.
    fn translated(&self, codes: &[UBig]) -> Option<MoveSet> {
        let (tracks, mut moves) = (&self.translation.tracks, MoveSet::new());
        for (step, guard) in self.translation.steps.iter().zip(&self.guards) {
            let sought: Vec<Var> =
                step.parts.concat().into_iter().filter(|it| !tracks.contains(it)).collect();
            let found =
                self.builder.members(&[(guard, 1)], (tracks, codes), &sought, MOST_MOVES).unwrap();
            if found.count > MOST_MOVES.into() {
                return None;
            }
            for numbers in found.listed {
                let (variables, numbers) =
                    ([&sought[..], tracks].concat(), [&numbers[..], codes].concat());
                let code =
                    |it: &Var| numbers[variables.iter().position(|own| own == it).unwrap()].clone();
                moves.insert(
                    step.parts.iter().map(|part| part.iter().map(code).collect()).collect(),
                );
            }
        }
        Some(moves)
    }

    fn evaluated(&self, position: &[Atom]) -> Result<(Option<Ending>, MoveSet)> {
        let (script, mut moves) = (&self.translation.problem.script, Moves::default());
        let ending = script.borrow_mut().result(position)?;
        if ending.is_none() {
            script.borrow_mut().general_moves(position, &mut moves)?;
        }
        let parts = |nth| {
            moves
                .get(nth)
                .1
                .map(|part| self.translation.codes(part).expect("no move escapes"))
                .collect()
        };
        Ok((ending, (0..moves.len()).map(parts).collect()))
    }

    /// Whether the position has been compared.
    fn compare(&self, numbers: &[IBig], source: &str) -> bool {
        let (translation, script) = (&self.translation, &self.translation.problem.script);
        let position: Vec<Atom> =
            numbers.iter().map(|it| script.borrow_mut().integer(it.clone()).unwrap()).collect();
        let Some(codes) = translation
            .codes(&position)
            .filter(|it| self.is_unknown.at(&translation.tracks, it) == 0)
        else {
            return false;
        };
        let Some(translated) = self.translated(&codes) else { return false };
        let evaluated = match self.evaluated(&position) {
            Err(error) if error.kind() == ErrorKind::Limit => return false,
            other => other
                .unwrap_or_else(|error| panic!("no hazard at {numbers:?} for {error:?}\n{source}")),
        };
        let ending = self.endings.iter().position(|it| it.at(&translation.tracks, &codes) != 0);
        let ending = ending.map(|nth| [Ending::Win, Ending::Lose, Ending::Draw][nth]);
        assert_eq!((ending, translated), evaluated, "at {numbers:?}\n{source}");
        true
    }

    /// Compares at all small positions and at random huge ones, and counts those that were compared.
    fn sweep(&self, source: &str, rng: &mut Rng) -> [usize; 2] {
        let count = self.translation.slots.len();
        let side: usize = [0, 60, 11, 6][count];
        let small = |cell: usize| {
            (0..count as u32)
                .map(|nth| IBig::from(cell / side.pow(nth) % side) - 2)
                .collect::<Vec<_>>()
        };
        let near =
            (0..side.pow(count as u32)).filter(|&cell| self.compare(&small(cell), source)).count();
        let mut huge = |_: &usize| {
            let base = IBig::from(rng.u128(..) >> rng.u32(12..90));
            let mut number = |_| {
                [&base + rng.u8(..9), rng.u8(..9).into(), rng.u64(..).into(), -&base]
                    [rng.usize(..7) % 4]
                    .clone()
            };
            self.compare(&Vec::from_iter((0..count).map(&mut number)), source)
        };
        [near, (0..24).filter(&mut huge).count()]
    }
}

#[test]
fn generated_rules_are_translated_exactly() {
    let seeds = std::env::var("BOYI_SEEDS").map_or(400, |seeds| seeds.parse().unwrap());
    let (mut near, mut far) = (0, 0);
    for seed in 0..seeds {
        let source = Writer::rule(seed);
        if let Ok(checker) = Checker::new(&source, &signed(seed % 4 > 0), 2_000_000) {
            let compared = checker.sweep(&source, &mut Rng::with_seed(seed));
            (near, far) = (near + compared[0] as u64, far + compared[1] as u64);
        }
    }
    assert!(near > 40 * seeds && far > 3 * seeds, "only {near} and {far} positions were compared");
}

#[test]
fn rules_as_people_write_them_are_translated_exactly() {
    let sources = include_str!("rules.txt").split("\n---\n");
    for source in sources {
        let checker = Checker::new(source, &signed(true), 100_000_000)
            .unwrap_or_else(|error| panic!("{error:?}\n{source}"));
        let [near, _] = checker.sweep(source, &mut Rng::with_seed(1));
        assert!(near > 45, "only {near} positions of\n{source}");
    }
}

#[test]
fn the_helpers_of_formulas_are_translated_exactly() {
    let formulas = [
        "xor(a, b, 5)",
        "popcount(a) % 3",
        "trailing_zeros(a) % 2",
        "trailing_zeros(a - b) > 2",
        "valuation(a, 9) == 1",
        "trailing_zeros(a) == trailing_zeros(b - 3)",
        "digit_sum(a, 3) % 4",
        "digit_sum(a - b) < 3",
        "is_power(a - b, 4)",
        "is_power(a, 3)",
        "is_fibonacci(a - b)",
        "zeckendorf(a)[0] if a else 0",
        "min(zeckendorf(a), default=7) > b",
        "len(zeckendorf(a)) % 2",
        "isqrt(5 * (a - b) ** 2)",
        "(a + isqrt(5 * a * a)) // 2",
        "isqrt(20 * a * a)",
        "(a - b).bit_length() <= a.bit_length()",
        "1 << a.bit_length()",
        "all(sum(x >> i & 1 for x in (a, b, 3)) % 3 == 0 for i in range(max(a, b).bit_length()))",
        "(2, 0, 1)[a % 3] + (a > b)",
    ];
    let (problem, mut rng) = (problem("def moves(a, b): return []"), Rng::with_seed(2));
    let (script, variables) =
        (&mut *problem.script.borrow_mut(), [Var::fresh(), Var::fresh(), Var::fresh()]);
    for text in formulas {
        let formula = script
            .formula(&Word::new(text, Origin::Argument(1)), &["a".into(), "b".into()], None, false)
            .unwrap();
        let translated =
            script.translate_number(formula, &[variables[0].into(), variables[1].into()]).unwrap();
        let is_unknown = Formula::any(translated.hazards.iter().map(|it| it.when.clone()));
        let graph = translated.value.equals(variables[2]).and(&!is_unknown);
        let numeration =
            graph.traits().needs.members().first().copied().unwrap_or(Numeration::BINARY);
        let graph =
            Decider::new(Builder { numeration, effort: Effort::new(u64::MAX, &Budget::default()) })
                .set(&graph)
                .unwrap();
        for round in 0..400 {
            let numbers = [0, 1].map(|_| UBig::from(rng.u128(..) >> [125, 121, 9][round % 3]));
            let position = numbers.clone().map(|it| script.integer(it.into()).unwrap());
            let value = script.evaluate(formula, &position).unwrap();
            let value = UBig::try_from(script.as_integer(value).unwrap()).unwrap();
            assert_eq!(
                graph.at(&variables, &[&numbers[..], &[value]].concat()),
                1,
                "{text} at {numbers:?}"
            );
        }
    }
}
