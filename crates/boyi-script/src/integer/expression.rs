//! Translates expressions for the integer tier: integers into registers, truths into branches.

use std::rc::Rc;

use super::instruction::{Function, Instruction, Outcomes, Register};
use super::translator::{Returns, Scope, Translator};
use crate::fault::Source;
use crate::library;
use crate::operator::{Comparison, Operator};
use crate::tree::{Definition, Expr, Kind};
use crate::value::Value;

const DEEPEST_INLINING: usize = 3;

/// The source of a function that sees only its own variables and global ones.
pub fn definition(function: &Value) -> Option<Rc<Definition>> {
    let Value::Function(function) = function else { return None };
    let function = function.get();
    let code = function.code.as_ref().filter(|_| function.cells.is_empty())?;
    let is_plain =
        matches!(*code.source, Source::File { .. }) && code.definition.keywords.is_none();
    is_plain.then(|| Rc::clone(&code.definition))
}

impl Translator<'_> {
    /// The value of `expr`, if it is fixed once the top level has run.
    pub fn global(&self, expr: &Expr) -> Option<Value> {
        match &expr.kind {
            Kind::Constant(value) => Some(value.clone()),
            Kind::Library(name) => library::native(name).map(Value::Native),
            Kind::Name(name) if !self.scope.locals.contains(name) => match self.globals.get(name) {
                Some(&slot) => Some(self.values[slot].clone()),
                None => library::native(&format!("builtin_{name}")).map(Value::Native),
            },
            _ => None,
        }
    }

    /// The full name of the library's function that `expr` calls, and the arguments.
    pub fn library_call<'e>(&self, expr: &'e Expr) -> Option<(String, &'e [Expr])> {
        let Kind::Call(function, arguments, keywords) = &expr.kind else { return None };
        let name = match (&function.kind, self.global(function)) {
            (Kind::Library(name), _) => name.to_string(),
            (_, Some(Value::Native(native))) => native.name.to_owned(),
            (Kind::Name(name), None) if !self.scope.locals.contains(name) => {
                format!("builtin_{name}")
            }
            _ => return None,
        };
        keywords.is_empty().then_some((name, arguments))
    }

    /// The function of the file that `expr` calls, and the arguments.
    pub fn helper_call<'e>(&self, expr: &'e Expr) -> Option<(Value, &'e [Expr])> {
        let Kind::Call(function, arguments, keywords) = &expr.kind else { return None };
        let helper = self.global(function).filter(|value| matches!(value, Value::Function(_)))?;
        keywords.is_empty().then_some((helper, arguments))
    }

    pub fn integers(&mut self, exprs: &[Expr]) -> Option<Vec<Register>> {
        exprs.iter().map(|expr| self.integer(expr)).collect()
    }

    pub fn integer(&mut self, expr: &Expr) -> Option<Register> {
        match &expr.kind {
            _ if let Some(Value::Int(n)) = self.global(expr) => self.constant(n),
            Kind::Name(name) => self.scope.known.get(name).copied(),
            Kind::Binary(operator, operands) => {
                let (a, b) = (self.integer(&operands[0])?, self.integer(&operands[1])?);
                self.compute(Function::Operator(*operator), a, b)
            }
            Kind::Unary(sign, operand) => {
                let (first, operator) = sign.as_binary();
                let (a, b) = (self.constant(first)?, self.integer(operand)?);
                self.compute(Function::Operator(operator), a, b)
            }
            Kind::Choice(operands) => {
                let to = self.fresh()?;
                self.choose(operands, |it, chosen| {
                    it.integer(chosen).and_then(|value| it.assign(to, value))
                })?;
                Some(to)
            }
            Kind::Index(operands) => self.index(operands, false),
            _ if let Some((helper, arguments)) = self.helper_call(expr) => {
                let to = self.fresh()?;
                self.inline(&helper, arguments, Returns::Integer(to)).map(|()| to)
            }
            _ => {
                let (name, arguments) = self.library_call(expr)?;
                self.library_function(&name, arguments)
            }
        }
    }

    fn library_function(&mut self, name: &str, arguments: &[Expr]) -> Option<Register> {
        let function = match (name, arguments) {
            ("builtin_sum", [terms]) => {
                let (total, zero) = (self.fresh()?, self.constant(0)?);
                self.assign(total, zero)?;
                return self.comprehension(terms, Returns::Sum(total)).map(|()| total);
            }
            ("builtin_len" | "builtin_min" | "builtin_max", [all]) => {
                let all = self.global(all).and_then(|_| self.iterable(all))?;
                let all = self.fixed_values(&all)?.into_iter();
                return self.constant(match name {
                    "builtin_len" => all.len() as i64,
                    "builtin_min" => all.min()?,
                    _ => all.max()?,
                });
            }
            ("builtin_abs", [n]) => {
                let (zero, n) = (self.constant(0)?, self.integer(n)?);
                let negated = self.compute(Function::Operator(Operator::Sub), zero, n)?;
                return self.compute(Function::Max, n, negated);
            }
            ("builtin_min", _) => Function::Min,
            ("builtin_max", _) => Function::Max,
            ("math_gcd", _) => Function::Gcd,
            ("math_isqrt", [_]) => Function::Isqrt,
            ("method_bit_length", [_]) => Function::BitLength,
            ("method_bit_count", [_]) => Function::BitCount,
            _ => return None,
        };
        match self.integers(arguments)?[..] {
            [] => None,
            [only] => self.compute(function, only, only),
            [first, ref others @ ..] => {
                others.iter().try_fold(first, |all, &next| self.compute(function, all, next))
            }
        }
    }

    /// `yes if test else no`, where `take` uses the chosen one.
    pub fn choose(
        &mut self,
        [test, yes, no]: &[Expr; 3],
        take: impl Fn(&mut Self, &Expr) -> Option<()>,
    ) -> Option<()> {
        let (skip, end) = (self.label(), self.label());
        self.branch(test, false, skip)?;
        take(self, yes)?;
        self.jump(end)?;
        self.place(skip);
        take(self, no)?;
        self.place(end);
        Some(())
    }

    pub fn inline(&mut self, function: &Value, arguments: &[Expr], returns: Returns) -> Option<()> {
        let Value::Function(closure) = function else { return None };
        let (helper, closure) = (definition(function)?, closure.get());
        // A cache is there because computing again would be slow.
        if closure.cache.is_some()
            || helper.rest.is_some()
            || helper.is_generator && !matches!(returns, Returns::SomeMoves)
            || arguments.len() > helper.positional
            || self.depth == DEEPEST_INLINING
        {
            return None;
        }
        let mut arguments = self.integers(arguments)?;
        for default in closure.defaults.get(arguments.len()..)? {
            let Value::Int(n) = default else { return None };
            arguments.push(self.constant(*n)?);
        }
        let inner =
            Scope { locals: helper.locals.clone(), returns, end: self.label(), ..Scope::default() };
        let outer = std::mem::replace(&mut self.scope, inner);
        for (formal, argument) in helper.formals.iter().zip(arguments) {
            self.home(&formal.name).and_then(|home| self.assign(home, argument))?;
        }
        self.depth += 1;
        self.body(&helper)?;
        self.depth -= 1;
        self.scope = outer;
        Some(())
    }

    /// Runs a generator expression, whose items go where `returns` says.
    pub fn comprehension(&mut self, expr: &Expr, returns: Returns) -> Option<()> {
        let Kind::Generator(definition, outermost) = &expr.kind else { return None };
        let mut inner = Scope {
            locals: [&definition.locals[..], &self.scope.locals].concat(),
            known: self.scope.known.clone(),
            tuples: self.scope.tuples.clone(),
            sequences: self.scope.sequences.clone(),
            returns,
            ..Scope::default()
        };
        for own in &definition.locals {
            inner.known.remove(own);
            inner.tuples.remove(own);
            inner.sequences.remove(own);
        }
        inner.sequences.insert(definition.formals[0].name.clone(), self.iterable(outermost)?);
        let outer = std::mem::replace(&mut self.scope, inner);
        self.block(&definition.body, true)?;
        self.scope = outer;
        Some(())
    }

    /// Jumps to `label` if the truth of `test` is `truth`.
    pub fn branch(&mut self, test: &Expr, truth: bool, label: usize) -> Option<()> {
        let past = self.label();
        match &test.kind {
            _ if let Some(fixed @ (Value::True | Value::False)) = self.global(test) => {
                if fixed.is_true() == truth {
                    self.jump(label)?;
                }
            }
            Kind::Not(inner) => self.branch(inner, !truth, label)?,
            Kind::Logic(stop, operands) => {
                let (last, others) = operands.split_last()?;
                for operand in others {
                    self.branch(operand, *stop, if *stop == truth { label } else { past })?;
                }
                self.branch(last, truth, label)?;
            }
            Kind::Compare(first, links)
                if let [(test @ (Comparison::In | Comparison::NotIn), all)] = &links[..] =>
            {
                let (item, all) = (self.integer(first)?, self.iterable(all)?);
                let found = if (*test == Comparison::In) == truth { label } else { past };
                self.search(item, all, found)?;
                if found == past {
                    self.jump(label)?;
                }
            }
            Kind::Compare(first, links) => {
                let mut previous = self.integer(first)?;
                for (nth, (comparison, operand)) in links.iter().enumerate() {
                    let outcomes = Outcomes::of(*comparison)?;
                    let (next, is_last) = (self.integer(operand)?, nth + 1 == links.len());
                    let to = if is_last || !truth { label } else { past };
                    let taken = outcomes.when(is_last && truth);
                    self.emit(Instruction::Branch(taken, previous, next, to))?;
                    previous = next;
                }
            }
            _ if let Some((helper, arguments)) = self.helper_call(test) => {
                self.inline(&helper, arguments, Returns::Truth(truth, label))?;
            }
            _ if let Some((name, [items])) = self.library_call(test)
                && matches!(&*name, "builtin_any" | "builtin_all") =>
            {
                let decisive = name == "builtin_any";
                let decided = if decisive == truth { label } else { past };
                self.comprehension(items, Returns::Truth(decisive, decided))?;
                if decided == past {
                    self.jump(label)?;
                }
            }
            _ => {
                let value = match &test.kind {
                    Kind::Index(operands) => self.index(operands, true)?,
                    _ => self.integer(test)?,
                };
                let zero = self.constant(0)?;
                self.emit(Instruction::Branch(Outcomes::UNEQUAL.when(truth), value, zero, label))?;
            }
        }
        self.place(past);
        Some(())
    }
}
