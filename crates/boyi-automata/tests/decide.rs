//! Holds the automata of random formulas against plain arithmetic, in several numerations.

use std::rc::Rc;

use boyi_automata::{Builder, Decider, Effort};
use boyi_core::Budget;
use boyi_logic::{Formula, Numeration, Reduction, Statistic, Term, Var};
use dashu_int::UBig;
use fastrand::Rng;

/// A variable that a quantifier binds runs up to this.
const BOUND: i64 = 5;

/// What a term or a formula is at the values of the variables, by arithmetic alone.
type Plain<T> = Rc<dyn Fn(&[i128]) -> T>;

struct Maker {
    rng: Rng,
    numeration: Numeration,
    variables: Vec<Var>,
}

fn floor_quotient(a: i128, b: i128) -> i128 {
    if b < 0 { (-a).div_euclid(-b) } else { a.div_euclid(b) }
}

fn digits(numeration: Numeration, number: i128) -> Vec<u8> {
    numeration.digits(&number.unsigned_abs().into())
}

impl Maker {
    fn term(&mut self, depth: u32) -> (Term, Plain<i128>) {
        if depth == 0 {
            let (nth, constant) = (self.rng.usize(..=self.variables.len()), self.rng.i64(-9..300));
            return match self.variables.get(nth) {
                Some(&variable) => (variable.into(), Rc::new(move |at| at[nth])),
                None => (constant.into(), Rc::new(move |_| constant.into())),
            };
        }
        let (other_depth, numeration) = (self.rng.u32(..depth), self.numeration);
        let ((a, x), (b, y)) = (self.term(depth - 1), self.term(other_depth));
        let small = [-3, -2, 2, 3, 4][self.rng.usize(..5)];
        let wide = i128::from(small);
        match self.rng.u8(..if numeration == Numeration::BINARY { 15 } else { 12 }) {
            0 => (a + b, Rc::new(move |at| x(at) + y(at))),
            1 | 2 => (a - b, Rc::new(move |at| x(at) - y(at))),
            3 => (a.times(small), Rc::new(move |at| x(at) * wide)),
            4 => (a.quotient(small), Rc::new(move |at| floor_quotient(x(at), wide))),
            5 => {
                (a.remainder(small), Rc::new(move |at| x(at) - wide * floor_quotient(x(at), wide)))
            }
            6 => (a.min(&b), Rc::new(move |at| x(at).min(y(at)))),
            7 => (a.max(&b), Rc::new(move |at| x(at).max(y(at)))),
            8 => (a.abs(), Rc::new(move |at| x(at).abs())),
            9 => {
                let (test, holds) = self.formula(depth - 1);
                (
                    Term::choice(&test, a, b),
                    Rc::new(move |at| if holds(at) { x(at) } else { y(at) }),
                )
            }
            10 => {
                let sum = move |at: &[i128]| {
                    digits(numeration, x(at)).into_iter().map(i128::from).sum::<i128>() % 3
                };
                (a.count(numeration, Statistic::Sum, Reduction::Modulo(3)), Rc::new(sum))
            }
            11 => {
                let lowest = move |at: &[i128]| {
                    let all = digits(numeration, x(at).max(0));
                    let Some(zeros) = all.iter().rev().position(|&digit| digit != 0) else {
                        return 0;
                    };
                    i128::try_from(numeration.number([vec![1], vec![0; zeros]].concat())).unwrap()
                };
                (a.lowest_weight(numeration), Rc::new(lowest))
            }
            12 => (a.xor(&b), Rc::new(move |at| x(at) ^ y(at))),
            13 => (a.bit_and(&b), Rc::new(move |at| x(at) & y(at))),
            _ => (a.bit_or(&b), Rc::new(move |at| x(at) | y(at))),
        }
    }

    /// A formula over one more variable, which is at most `BOUND`, and the least value of that which makes it true.
    fn bounded(&mut self, depth: u32) -> (Var, Formula, Plain<Option<i128>>) {
        let (variable, outer) = (Var::fresh(), self.variables.len());
        self.variables.push(variable);
        let (body, holds) = self.formula(depth);
        self.variables.pop();
        let least = move |at: &[i128]| {
            (0..=BOUND.into()).find(|&it| holds(&[&at[..outer], &[it]].concat()))
        };
        (variable, body.and(&Term::from(variable).at_most(BOUND)), Rc::new(least))
    }

    fn formula(&mut self, depth: u32) -> (Formula, Plain<bool>) {
        match if depth == 0 { self.rng.u8(..2) } else { self.rng.u8(..8) } {
            choice @ 0..=2 => {
                let ((a, x), (b, y)) = (self.term(depth), self.term(depth / 2));
                if choice == 0 {
                    (a.equals(b), Rc::new(move |at| x(at) == y(at)))
                } else {
                    (a.below(b), Rc::new(move |at| x(at) < y(at)))
                }
            }
            choice @ (3 | 4) => {
                let ((a, x), (b, y)) = (self.formula(depth - 1), self.formula(depth - 1));
                if choice == 3 {
                    (a.and(&!b), Rc::new(move |at| x(at) && !y(at)))
                } else {
                    (a.or(&b), Rc::new(move |at| x(at) || y(at)))
                }
            }
            5 | 6 => {
                let (variable, body, least) = self.bounded(depth - 1);
                (Formula::exists(&[variable], body), Rc::new(move |at| least(at).is_some()))
            }
            _ => {
                let (variable, body, least) = self.bounded(depth - 1);
                (
                    Term::least_with(variable, &body).below(2),
                    Rc::new(move |at| least(at).unwrap_or(0) < 2),
                )
            }
        }
    }
}

fn builder(numeration: Numeration) -> Builder {
    Builder { numeration, effort: Effort::new(3_000_000, &Budget::default()) }
}

#[test]
fn random_formulas_are_decided_as_arithmetic_says() {
    let (variables, mut varied) = ([Var::fresh(), Var::fresh()], 0);
    for seed in 0..900 {
        let numeration =
            [Numeration::BINARY, Numeration::Base(3), Numeration::Zeckendorf][seed as usize % 3];
        let mut maker =
            Maker { rng: Rng::with_seed(seed), numeration, variables: variables.to_vec() };
        let (formula, holds) = maker.formula(3);
        let Ok(set) = Decider::new(builder(numeration)).set(&formula) else { continue };
        varied += usize::from(set.size() > 3);
        for round in 0..120 {
            let a = maker.rng.u128(..1 << [3, 9, 100][round % 3]);
            let b = if round % 2 == 0 { a + maker.rng.u128(..4) } else { maker.rng.u128(..=2 * a) };
            let output = set.at(&variables, &[a.into(), b.into()]);
            assert_eq!(output == 1, holds(&[a as i128, b as i128]), "seed {seed} at {a}, {b}");
        }
        match set.example(&variables) {
            Some(numbers) => assert!(
                holds(&Vec::from_iter(numbers.iter().map(|it| i128::try_from(it).unwrap()))),
                "seed {seed}"
            ),
            None => assert!(set.is_empty()),
        }
    }
    assert!(varied > 300, "only {varied} automata are of any interest");
}

#[test]
fn the_root_of_five_is_exact() {
    let [number, root] = [Var::fresh(), Var::fresh()];
    let builder = builder(Numeration::Zeckendorf);
    let set = Decider::new(builder.clone())
        .set(&Term::from(number).times_root_of_five().equals(root))
        .unwrap();
    for size in (0..300).chain([102_334_155, 165_580_141, u64::MAX >> 3]) {
        let found = builder.members(&[(&set, 1)], (&[number], &[size.into()]), &[root], 2).unwrap();
        assert_eq!(found.listed, [[UBig::from((5 * u128::from(size).pow(2)).isqrt())]]);
    }
}

#[test]
fn members_are_counted_listed_and_bounded() {
    let [given, sought] = [Var::fresh(), Var::fresh()];
    let (huge, term) = (UBig::from(10u8).pow(40), Term::from(sought));
    for numeration in [Numeration::BINARY, Numeration::Base(5), Numeration::Zeckendorf] {
        let builder = builder(numeration);
        let mut decider = Decider::new(builder.clone());
        // The sought numbers are longer than the given one.
        let set = decider
            .set(&term.at_most(Term::from(given).times(9) + 70).and(&term.remainder(3).equals(1)))
            .unwrap();
        for number in [UBig::ZERO, 17u8.into(), huge.clone()] {
            let found = builder
                .members(&[(&set, 1)], (&[given], std::slice::from_ref(&number)), &[sought], 2)
                .unwrap();
            let largest = number * 9u8 + 70u8;
            assert_eq!(found.count, &largest / 3u8 + 1u8);
            assert_eq!(found.listed, [[largest.clone()], [largest - 3u8]]);
        }
        assert_eq!(builder.bound(&set, sought).unwrap(), None);
        let few = builder.and(&set, &decider.set(&Term::from(given).below(3)).unwrap()).unwrap();
        assert_eq!(builder.bound(&few, sought).unwrap(), Some(88u8.into()));
    }
}

#[test]
fn an_automaton_that_grows_too_large_is_given_up() {
    let number = Term::from(Var::fresh());
    let formula = Formula::all([1009, 1013, 1019].map(|prime| number.remainder(prime).equals(1)));
    let error = Decider::new(builder(Numeration::BINARY)).set(&formula).unwrap_err();
    assert_eq!(error.cause().key, "prove-too-large");
}
