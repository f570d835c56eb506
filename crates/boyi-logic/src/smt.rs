//! Writes terms and formulas of linear arithmetic as SMT-LIB.

use std::collections::HashMap;

use dashu_int::IBig;

use crate::syntax::{Clause, Formula, Function, Summand, Term, Var};

/// The longest text of one term or formula. Shared parts are written out each time.
const LONGEST: usize = 1 << 22;

/// The names of variables. Its methods give `None` for what is not linear, or too long.
#[derive(Default)]
pub struct Smt {
    names: HashMap<Var, String>,
}

fn number(number: &IBig) -> String {
    if *number < IBig::ZERO { format!("(- {})", -number) } else { number.to_string() }
}

fn applied(operator: &str, operands: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let mut text = format!("({operator}");
    for operand in operands {
        text = text + " " + &operand?;
        if text.len() > LONGEST {
            return None;
        }
    }
    Some(text + ")")
}

impl Smt {
    /// Gives a variable its name. One that has none is called `k1`, `k2` and so on.
    pub fn call(&mut self, variable: Var, name: &str) {
        self.names.insert(variable, name.to_owned());
    }

    fn name(&mut self, variable: Var) -> String {
        let unnamed = self.names.values().filter(|name| name.starts_with('k')).count();
        self.names.entry(variable).or_insert_with(|| format!("k{}", unnamed + 1)).clone()
    }

    /// The text of a term.
    pub fn term(&mut self, term: &Term) -> Option<String> {
        let mut parts = Vec::new();
        for (summand, factor) in term.summands() {
            let text = match summand {
                Summand::Var(variable) => self.name(*variable),
                Summand::Node(node) => self.function(&node.function)?,
            };
            parts.push(if factor.is_one() {
                text
            } else {
                format!("(* {} {text})", number(factor))
            });
        }
        if parts.is_empty() || !term.constant().is_zero() {
            parts.push(number(term.constant()));
        }
        if parts.len() == 1 { parts.pop() } else { applied("+", parts.into_iter().map(Some)) }
    }

    fn function(&mut self, function: &Function) -> Option<String> {
        match function {
            Function::Choice(test, a, b) => {
                applied("ite", [self.formula(test), self.term(a), self.term(b)])
            }
            Function::Quotient(a, divisor) => applied("div", [self.term(a), Some(number(divisor))]),
            Function::Remainder(a, modulus) => {
                applied("mod", [self.term(a), Some(number(modulus))])
            }
            // Between small numbers, xor is a sum over their few bits.
            Function::Xor(a, b) if a.is_finite() && b.is_finite() => {
                let most = i64::try_from(a.most()?.max(b.most()?)).ok()?;
                let mut sum = Term::default();
                for weight in (0..31).map(|bit| 1i64 << bit).take_while(|&weight| weight <= most) {
                    let bit = (a.quotient(weight) + b.quotient(weight)).remainder(2);
                    sum = sum + bit.times(weight);
                }
                self.term(&sum)
            }
            _ => None,
        }
    }

    /// `term` against 0, with what is subtracted on the other side.
    fn comparison(&mut self, operator: &str, term: &Term) -> Option<String> {
        let mut subtracted = Term::from((-term.constant()).max(IBig::ZERO));
        for (summand, factor) in term.summands().iter().filter(|it| it.1 < IBig::ZERO) {
            subtracted = subtracted - Term::from(summand.clone()).times(factor.clone());
        }
        applied(operator, [self.term(&(term + &subtracted)), self.term(&subtracted)])
    }

    /// The text of a formula.
    pub fn formula(&mut self, formula: &Formula) -> Option<String> {
        match formula.clause() {
            Clause::Constant(truth) => Some(truth.to_string()),
            Clause::AtMostZero(term) => self.comparison("<=", term),
            Clause::Zero(term) => self.comparison("=", term),
            Clause::Not(inner) => applied("not", [self.formula(inner)]),
            Clause::All(parts) => applied("and", parts.iter().map(|part| self.formula(part))),
            Clause::Any(parts) => applied("or", parts.iter().map(|part| self.formula(part))),
            Clause::Exists(variables, body) => {
                let names: Vec<String> = variables.iter().map(|&it| self.name(it)).collect();
                let sorts: Vec<String> = names.iter().map(|name| format!("({name} Int)")).collect();
                let naturals = names.iter().map(|name| Some(format!("(<= 0 {name})")));
                let body = applied("and", naturals.chain([self.formula(body)]));
                applied("exists", [Some(format!("({})", sorts.join(" "))), body])
            }
        }
    }
}
