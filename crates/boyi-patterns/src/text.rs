//! Expressions as Python, with no more brackets than a person would write.

use crate::expr::{Expr, List, Source};
use crate::folds::{Fold, View};
use crate::operators::{Binary, Unary};
use crate::parameters::Parameters;

const CHOICE: u8 = 0;
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const BITS: u8 = 5;
const SUM: u8 = 6;
const PRODUCT: u8 = 7;
const SIGN: u8 = 8;
const ATOM: u8 = 9;

/// A string as Python writes it.
pub fn quoted(text: &str) -> String {
    let mut literal = String::from("'");
    for letter in text.chars() {
        match letter {
            '\'' | '\\' => literal.extend(['\\', letter]),
            _ if letter.is_control() => literal += &format!("\\u{:04x}", u32::from(letter)),
            _ => literal.push(letter),
        }
    }
    literal + "'"
}

fn tuple(numbers: &[i64]) -> String {
    format!("({}{})", joined(numbers), if numbers.len() == 1 { "," } else { "" })
}

pub fn joined(numbers: &[i64]) -> String {
    numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")
}

/// Writes expressions over some parameters.
pub struct Python<'a> {
    pub parameters: &'a Parameters,
    /// The name by which a formula calls itself.
    pub itself: &'a str,
}

impl Python<'_> {
    pub fn write(&self, expr: &Expr) -> String {
        self.within(expr, CHOICE)
    }

    fn within(&self, expr: &Expr, least: u8) -> String {
        let (text, binding) = self.part(expr);
        if binding < least { format!("({text})") } else { text }
    }

    fn part(&self, expr: &Expr) -> (String, u8) {
        match expr {
            Expr::Const(number) => (number.to_string(), if *number < 0 { SIGN } else { ATOM }),
            Expr::Truth(truth) => (if *truth { "True" } else { "False" }.to_owned(), ATOM),
            Expr::Var(index) => (self.parameters.name(*index).to_owned(), ATOM),
            Expr::Letter(letter) => (quoted(&letter.to_string()), ATOM),
            Expr::Item => (self.parameters.fresh(self.item_name()), ATOM),
            Expr::Rank => (self.parameters.fresh("i"), ATOM),
            Expr::InRecurrence(a, terms) => {
                let (start, factors) = (tuple(&terms.start), tuple(&terms.factors));
                (format!("in_recurrence({}, {start}, {factors})", self.write(a)), ATOM)
            }
            Expr::At(list, place) => (format!("{}[{}]", self.list(list), self.write(place)), ATOM),
            Expr::Unary(op, a) => self.unary(*op, a),
            Expr::Binary(op, a, b) => self.binary(*op, a, b),
            Expr::In(a, members) => {
                (format!("{} in ({})", self.within(a, BITS), joined(members)), COMPARISON)
            }
            Expr::LookUp(table, a) => (format!("({})[{}]", joined(table), self.write(a)), ATOM),
            Expr::If(test, then, rest) => {
                let (then, test) = (self.within(then, OR), self.within(test, OR));
                (format!("{then} if {test} else {}", self.write(rest)), CHOICE)
            }
            Expr::Fold(fold, list, body) => (self.fold(*fold, list, body), ATOM),
            Expr::Recur(arguments) => {
                let arguments: Vec<_> = arguments.iter().map(|part| self.write(part)).collect();
                (format!("{}({})", self.itself, arguments.join(", ")), ATOM)
            }
        }
    }

    fn unary(&self, op: Unary, argument: &Expr) -> (String, u8) {
        use Unary::*;
        let (n, tight) = (self.write(argument), self.within(argument, ATOM));
        let text = match op {
            Negate => return (format!("-{tight}"), SIGN),
            LowestBit => return (format!("{tight} & -{tight}"), COMPARISON),
            Not => {
                return match argument {
                    Expr::In(a, members) => (
                        format!("{} not in ({})", self.within(a, BITS), joined(members)),
                        COMPARISON,
                    ),
                    _ => (format!("not {tight}"), NOT),
                };
            }
            Abs => format!("abs({n})"),
            Int => format!("int({n})"),
            Isqrt => format!("isqrt({n})"),
            TimesRoot(k) => format!("isqrt({k} * {tight} ** 2)"),
            Popcount => format!("popcount({n})"),
            BitLength => format!("{tight}.bit_length()"),
            TrailingZeros => format!("trailing_zeros({n})"),
            Valuation(p) => format!("valuation({n}, {p})"),
            DigitSum(10) => format!("digit_sum({n})"),
            DigitSum(base) => format!("digit_sum({n}, {base})"),
            Odious => format!("odious({n})"),
            LeastFibonacci => format!("sum(zeckendorf({n})[:1])"),
            CountFactors => format!("len(prime_factors({n}))"),
            CountPrimes => format!("len(set(prime_factors({n})))"),
            CountDivisors => format!("len(divisors({n}))"),
            XorExponents => {
                let p = self.parameters.fresh("p");
                format!("xor(valuation({n}, {p}) for {p} in set(prime_factors({n})))")
            }
            LeastPrime => format!("sum(prime_factors({n})[:1])"),
            IsSquare => format!("is_square({n})"),
            IsPrime => format!("is_prime({n})"),
            IsFibonacci => format!("is_fibonacci({n})"),
            IsPower(base) => format!("is_power({n}, {base})"),
            InBand { base, low, high } => {
                let k = self.parameters.fresh("k");
                let times = |factor| {
                    if factor == 1 {
                        format!("{base} ** {k}")
                    } else {
                        format!("{factor} * {base} ** {k}")
                    }
                };
                let (low, high, n) = (times(low), times(high), self.within(argument, BITS));
                format!("any({low} < {n} <= {high} for {k} in range({tight}.bit_length()))")
            }
        };
        (text, ATOM)
    }

    fn binary(&self, op: Binary, a: &Expr, b: &Expr) -> (String, u8) {
        use Binary::*;
        let chained = matches!(a, Expr::Binary(inner, ..) if *inner == op);
        let (binding, left, right) = match op {
            ValuationIn | DigitSumIn | IsPowerOf | IsFibonacciLike => {
                return (format!("{}({}, {})", op.sign(), self.write(a), self.write(b)), ATOM);
            }
            Min | Max | Gcd => {
                let (name, a, b) = (op.sign(), self.write(a), self.write(b));
                let opened = a.strip_suffix(')').filter(|_| chained);
                return (
                    opened.map_or(format!("{name}({a}, {b})"), |a| format!("{a}, {b})")),
                    ATOM,
                );
            }
            Add | Sub => (SUM, SUM, PRODUCT),
            Mul | Div | Mod => (PRODUCT, PRODUCT, SIGN),
            // Few readers know how these bind against sums and each other.
            Shift | Xor | BitAnd | BitOr => (BITS, if chained { BITS } else { PRODUCT }, PRODUCT),
            And => (AND, AND, AND),
            Or => (OR, OR, OR),
            Eq | Ne | Lt | Le | Gt | Ge => (COMPARISON, BITS, BITS),
        };
        (format!("{} {} {}", self.within(a, left), op.sign(), self.within(b, right)), binding)
    }

    fn item_name(&self) -> &'static str {
        if self.parameters.has_letters() { "c" } else { "h" }
    }

    fn list(&self, List { source, views }: &List) -> String {
        let all = match source {
            Source::Given(_) => self.parameters.list_name().to_owned(),
            Source::Numbers => format!("({})", self.parameters.names.join(", ")),
            Source::Digits(number, base) => format!("digits({}, {base})", self.write(number)),
        };
        let (x, y) = (self.parameters.fresh("x"), self.parameters.fresh("y"));
        let quoted = |letter: &char| quoted(&letter.to_string());
        views.iter().fold(all, |list, view| match view {
            View::Sorted => format!("sorted({list})"),
            View::Reversed => format!("{list}[::-1]"),
            View::EveryOther(0) => format!("{list}[::2]"),
            View::EveryOther(start) => format!("{list}[{start}::2]"),
            View::AllButLast => format!("{list}[:-1]"),
            View::Differences => format!("differences({list})"),
            View::Runs => format!("runs({list})"),
            View::RunsOf(letter) => format!("runs({list}, {})", quoted(letter)),
            View::Multiplicities => format!("multiplicities({list})"),
            View::Without(letter) => format!("{list}.replace({}, '')", quoted(letter)),
            View::PlacesOf(letter) => {
                format!("[{x} for {x}, {y} in enumerate({list}) if {y} == {}]", quoted(letter))
            }
            View::Cancelled => format!("cancelled({list})"),
            View::Gaps(0) => format!("gaps({list})"),
            View::Gaps(width) => format!("gaps({list}, {width})"),
        })
    }

    fn may_be_empty(&self, list: &List) -> bool {
        match (&list.source, &self.parameters.list) {
            (Source::Given(_), Some(given)) => {
                given.may_be_empty || list.views.iter().any(|view| view.may_empty())
            }
            (Source::Numbers, _) => false,
            _ => true,
        }
    }

    /// The count of the items that pass a test, where Python or a helper has a word for it.
    fn count(&self, list: &str, test: &Expr) -> Option<String> {
        let Expr::Binary(op, item, other) = test else { return None };
        if **item != Expr::Item || other.any(&|part| *part == Expr::Rank) {
            return None;
        }
        match (op, &**other) {
            (Binary::Eq, Expr::Letter(_)) => Some(format!("{list}.count({})", self.write(other))),
            // Inside a generator it would be computed again for each item.
            (Binary::Ge, _) if other.reads_a_list() => {
                Some(format!("at_least({list}, {})", self.write(other)))
            }
            _ => None,
        }
    }

    fn fold(&self, fold: Fold, whole: &List, body: &Expr) -> String {
        let (list, h) = (self.list(whole), self.write(&Expr::Item));
        let each = match body.any(&|part| *part == Expr::Rank) {
            true => format!("for {}, {h} in enumerate({list})", self.write(&Expr::Rank)),
            false => format!("for {h} in {list}"),
        };
        let items = match body {
            Expr::Item => list.clone(),
            Expr::Unary(Unary::Int, test) if matches!(fold, Fold::Sum | Fold::Leading) => {
                if let (Fold::Sum, Some(count)) = (fold, self.count(&list, test)) {
                    return count;
                }
                format!("{} {each}", self.write(test))
            }
            _ => format!("{} {each}", self.write(body)),
        };
        let may_be_empty = self.may_be_empty(whole);
        let extreme = |name| match body {
            _ if !may_be_empty => format!("{name}({items})"),
            Expr::Item => format!("{name}({items}, default=0)"),
            _ => format!("{name}(({items}), default=0)"),
        };
        let place_of = |name| match may_be_empty {
            true => format!("[*{list}, 0].index({})", extreme(name)),
            false => format!("{list}.index({})", extreme(name)),
        };
        let before = |views: &[View]| self.list(&List { views: views.to_vec(), ..whole.clone() });
        match (fold, &whole.views[..]) {
            (Fold::Length, [rest @ .., View::Multiplicities]) => {
                format!("len(set({}))", before(rest))
            }
            (Fold::Length, _) => format!("len({list})"),
            (Fold::First, _) if may_be_empty => format!("sum({list}[:1])"),
            (Fold::First, [rest @ .., View::Reversed]) => format!("{}[-1]", before(rest)),
            (Fold::First, [rest @ .., View::EveryOther(start)]) => {
                format!("{}[{start}]", before(rest))
            }
            (Fold::First, _) => format!("{list}[0]"),
            (Fold::Sum, _) => format!("sum({items})"),
            (Fold::Xor, _) => format!("xor({items})"),
            (Fold::Gcd, _) => format!("gcd(*{list})"),
            (Fold::Min, _) => extreme("min"),
            (Fold::Max, _) => extreme("max"),
            (Fold::Mex, _) => format!("mex({items})"),
            (Fold::CountLeast, _) => format!("{list}.count({})", extreme("min")),
            (Fold::CountGreatest, _) => format!("{list}.count({})", extreme("max")),
            (Fold::PlaceOfLeast, _) => place_of("min"),
            (Fold::PlaceOfGreatest, _) => place_of("max"),
            (Fold::Leading, _) => format!("leading({items})"),
            (Fold::Inversions, _) => format!("inversions({list})"),
            (Fold::Mismatches, _) => format!("mismatches({list})"),
            (Fold::Durfee, _) => format!("durfee({list})"),
            (Fold::Occurrences(word, length), _) => {
                format!("occurrences({list}, {})", quoted(&String::from_iter(&word[..length])))
            }
            (Fold::UnevenColumns(modulus), _) => {
                let (i, top) = (self.parameters.fresh("i"), extreme("max"));
                format!(
                    "sum(sum({h} >> {i} & 1 for {h} in {list}) % {modulus} != 0 for {i} in range({top}.bit_length()))"
                )
            }
        }
    }
}
