//! Expressions as C++ or Rust.

use std::cell::{Cell, RefCell};

use crate::analysis::{Bounds, INPUT};
use crate::expr::Expr;
use crate::folds::Fold;
use crate::operators::{Binary, Unary};
use crate::parameters::Parameters;
use crate::text::joined;

/// Whether every step of `expr` stays within 64 unsigned bits, and needs no helper.
pub fn is_narrow(expr: &Expr, parameters: &Parameters) -> bool {
    !expr.any(&|part| match part {
        Expr::Unary(op, _) => !matches!(op, Unary::Not | Unary::Int),
        Expr::Binary(op, ..) if op.is_helper() || *op == Binary::Shift => true,
        Expr::Recur(_) | Expr::InRecurrence(..) => true,
        Expr::In(_, members) => members.iter().any(|&member| member < 0),
        Expr::Fold(..) | Expr::At(..) if part.needs_list_helper(parameters) => true,
        _ => part.range(INPUT).is_none_or(|(low, high)| low < 0 || high > INPUT.1),
    })
}

/// Writes expressions over some parameters, all of the type `number`.
pub struct Braces<'a> {
    pub is_rust: bool,
    pub parameters: &'a Parameters,
    /// The name of the function.
    pub itself: &'a str,
    pub number: &'a str,
    pub bounds: Cell<Bounds>,
    /// The statements that have to come before what has been written.
    pub lines: RefCell<Vec<String>>,
    /// The variables that those declare, each with what it holds.
    pub locals: RefCell<Vec<(Option<Expr>, String)>>,
    /// Whether a condition may skip what is being written.
    pub is_guarded: Cell<bool>,
}

impl<'a> Braces<'a> {
    pub fn new(
        is_rust: bool,
        parameters: &'a Parameters,
        [itself, number]: [&'a str; 2],
        bounds: Bounds,
    ) -> Self {
        let (lines, locals, is_guarded) = Default::default();
        Self {
            is_rust,
            parameters,
            itself,
            number,
            bounds: bounds.into(),
            lines,
            locals,
            is_guarded,
        }
    }

    /// The body of a function. `answer` gives a result the function's type.
    pub fn statements(&self, expr: &Expr, answer: &dyn Fn(&Expr) -> String) -> Vec<String> {
        let (mut cases, mut rest) = expr.cases();
        let push = |line: String| self.lines.borrow_mut().push(line);
        if let Some(descent) = expr.descent() {
            let (test, step) = (self.write(&descent.goes_on), self.write(descent.step));
            let step = format!("{} = {step};", self.parameters.name(descent.place));
            push(self.controlled("while", &test, &step));
            (cases, rest) = descent.end.cases();
        }
        for (test, then) in cases {
            let (test, then) = (self.write(test), self.guarded(|| answer(then)));
            push(self.controlled("if", &test, &format!("return {then};")));
        }
        let rest = answer(rest);
        push(if self.is_rust { rest } else { format!("return {rest};") });
        self.lines.take().iter().flat_map(|text| text.lines().map(str::to_owned)).collect()
    }

    /// A statement under `if`, `while` or `for`.
    pub fn controlled(&self, keyword: &str, head: &str, body: &str) -> String {
        let indented = body.replace('\n', "\n    ");
        match (self.is_rust, body.contains('\n')) {
            (true, _) => format!("{keyword} {head} {{\n    {indented}\n}}"),
            (false, true) => format!("{keyword} ({head}) {{\n    {indented}\n}}"),
            (false, false) => format!("{keyword} ({head}) {body}"),
        }
    }

    fn guarded(&self, write: impl FnOnce() -> String) -> String {
        let outer = self.is_guarded.replace(true);
        let text = write();
        self.is_guarded.set(outer);
        text
    }

    pub fn write(&self, expr: &Expr) -> String {
        self.part(expr).0
    }

    pub fn tight(&self, expr: &Expr) -> String {
        let (text, is_tight) = self.part(expr);
        if is_tight { text } else { format!("({text})") }
    }

    /// The text, and whether it can be an operand without brackets.
    fn part(&self, expr: &Expr) -> (String, bool) {
        match expr {
            Expr::Const(i64::MIN) if !self.is_rust => (format!("{} - 1", -i64::MAX), false),
            Expr::Const(number) => (number.to_string(), *number >= 0),
            Expr::Truth(truth) => (truth.to_string(), true),
            Expr::Var(index) => (self.parameters.name(*index).to_owned(), true),
            Expr::Letter(letter) if self.is_rust => {
                (format!("{letter:?} as {}", self.number), false)
            }
            Expr::Letter(letter) if letter.is_ascii_graphic() => (format!("{letter:?}"), true),
            Expr::Letter(letter) => (u32::from(*letter).to_string(), true),
            Expr::Item => (self.item_name(), true),
            Expr::Rank => (self.local_of(expr).unwrap_or_default(), true),
            Expr::InRecurrence(a, terms) => {
                let (open, close) = if self.is_rust { ("&[", "]") } else { ("{", "}") };
                let [start, factors] =
                    [&terms.start, &terms.factors].map(|it| format!("{open}{}{close}", joined(it)));
                (format!("boyi::in_recurrence({}, {start}, {factors})", self.write(a)), true)
            }
            Expr::At(list, place) => (self.item(list, place), true),
            Expr::Unary(op, a) => (self.unary(*op, a), *op != Unary::Negate),
            Expr::Binary(op, a, b) => self.binary(*op, a, b),
            Expr::In(a, members) if self.is_rust => (
                format!("matches!({}, {})", self.write(a), joined(members).replace(',', " |")),
                true,
            ),
            Expr::In(a, members) if members.len() <= 3 => {
                let each = members.iter().map(|&member| a.with(Binary::Eq, member));
                let any = each.fold(Expr::Truth(false), |any, test| any.with(Binary::Or, test));
                (self.write(&any), false)
            }
            Expr::In(a, members) => {
                (format!("boyi::is_in({}, {{{}}})", self.write(a), joined(members)), true)
            }
            Expr::LookUp(table, a) if self.is_rust => {
                (format!("[{}][{} as usize]", joined(table), self.tight(a)), true)
            }
            Expr::LookUp(table, a) => {
                let (number, length, a) = (self.number, table.len(), self.write(a));
                let array = format!("std::array<{number}, {length}>{{{{{}}}}}", joined(table));
                (format!("{array}[static_cast<std::size_t>({a})]"), true)
            }
            Expr::If(test, then, rest) if self.is_rust => {
                let test = self.write(test);
                let [then, rest] = [then, rest].map(|part| self.guarded(|| self.write(part)));
                (format!("if {test} {{ {then} }} else {{ {rest} }}"), false)
            }
            Expr::If(test, then, rest) => {
                let cast = if expr.is_truth() { "bool" } else { self.number };
                let test = self.tight(test);
                let [then, rest] = [then, rest].map(|part| self.guarded(|| self.tight(part)));
                (format!("static_cast<{cast}>({test} ? {then} : {rest})"), true)
            }
            Expr::Fold(fold, list, body) => (
                self.fold(*fold, list, body),
                !self.is_rust || *fold != Fold::Length || Self::is_named(list),
            ),
            Expr::Recur(arguments) => (self.call(arguments), true),
        }
    }

    fn call(&self, arguments: &[Expr]) -> String {
        let argument = |part| match self.is_rust {
            true => format!("{} as u64", self.tight(part)),
            false => format!("static_cast<unsigned long long>({})", self.write(part)),
        };
        let arguments = Vec::from_iter(arguments.iter().map(argument)).join(", ");
        let call = format!("{}({arguments})", self.itself);
        if self.is_rust { call } else { format!("static_cast<{}>({call})", self.number) }
    }

    fn unary(&self, op: Unary, argument: &Expr) -> String {
        use Unary::*;
        let n = self.write(argument);
        let (name, constants) = match op {
            Negate => return format!("-{}", self.tight(argument)),
            Not => return format!("!{}", self.tight(argument)),
            Int if self.is_rust => return format!("{}::from({n})", self.number),
            Int => return format!("static_cast<{}>({n})", self.number),
            Abs if self.is_rust => return format!("i128::abs({n})"),
            Abs => ("absolute", vec![]),
            Isqrt => ("isqrt", vec![]),
            TimesRoot(k) => ("times_root", vec![k]),
            Popcount => ("popcount", vec![]),
            BitLength => ("bit_length", vec![]),
            TrailingZeros => ("trailing_zeros", vec![]),
            LowestBit => ("lowest_bit", vec![]),
            Valuation(p) => ("valuation", vec![p]),
            DigitSum(base) => ("digit_sum", vec![base]),
            Odious => ("odious", vec![]),
            LeastFibonacci => ("least_fibonacci", vec![]),
            CountFactors => ("count_factors", vec![]),
            CountPrimes => ("count_primes", vec![]),
            CountDivisors => ("count_divisors", vec![]),
            XorExponents => ("xor_exponents", vec![]),
            LeastPrime => ("least_prime", vec![]),
            IsSquare => ("is_square", vec![]),
            IsPrime => ("is_prime", vec![]),
            IsFibonacci => ("is_fibonacci", vec![]),
            IsPower(base) => ("is_power", vec![base]),
            InBand { base, low, high } => ("in_band", vec![base, low, high]),
        };
        let comma = if constants.is_empty() { "" } else { ", " };
        format!("boyi::{name}({n}{comma}{})", joined(&constants))
    }

    fn binary(&self, op: Binary, a: &Expr, b: &Expr) -> (String, bool) {
        use Binary::*;
        let call = |name: &str| (format!("{name}({}, {})", self.write(a), self.write(b)), true);
        let is_natural =
            |part: &Expr| part.range_within(self.bounds.get()).is_some_and(|range| range.0 >= 0);
        let sign = match op {
            Min | Max if self.is_rust => return call(&format!("{}::{}", self.number, op.sign())),
            Min | Max => return call(&format!("std::{}<{}>", op.sign(), self.number)),
            _ if op.is_helper() => return call(&format!("boyi::{}", op.sign())),
            Shift => return call("boyi::shift_right"),
            Div if !is_natural(a) || !is_natural(b) => return call("boyi::floor_div"),
            Mod if !is_natural(a) || !is_natural(b) => return call("boyi::floor_mod"),
            Div => "/",
            And => "&&",
            Or => "||",
            _ => op.sign(),
        };
        // Only these go without brackets: the languages differ on the rest, and compilers warn.
        let rank = |op: Binary| match op {
            Mul | Div | Mod => Some(3),
            Add | Sub => Some(2),
            And | Or => Some(0),
            _ => op.opposite().map(|_| 1),
        };
        let operand = |part: &Expr, is_left: bool| match part {
            Expr::Binary(inner, ..)
                if rank(op).is_some() && rank(*inner) > rank(op)
                    || *inner == op && (rank(op) == Some(0) || is_left && rank(op) != Some(1)) =>
            {
                self.write(part)
            }
            _ if part.is_truth() && rank(op) == Some(1) && !self.is_rust => {
                format!("({})", self.write(part))
            }
            _ => self.tight(part),
        };
        let (left, write_right) = (operand(a, true), || operand(b, false));
        let right = if rank(op) == Some(0) { self.guarded(write_right) } else { write_right() };
        (format!("{left} {sign} {right}"), false)
    }
}
