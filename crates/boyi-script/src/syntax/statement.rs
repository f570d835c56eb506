//! Statements.

use std::rc::Rc;

use boyi_core::{Error, Result, msg};
use ruff_python_ast::{self as ast, Expr as E, Stmt as S};
use ruff_text_size::Ranged;

use super::folding::folded;
use super::reader::{Reader, name_of, span};
use super::scope::Meaning;
use crate::fault::Span;
use crate::tree::{Expr, Kind, Statement, call};
use crate::value::{Hint, Value};

impl Reader<'_> {
    pub(super) fn block(&mut self, statements: &[S]) -> Result<Vec<Statement>> {
        let mut out = Vec::new();
        statements.iter().try_for_each(|statement| self.statement(statement, &mut out))?;
        Ok(out)
    }

    fn loop_body(&mut self, statements: &[S]) -> Result<Vec<Statement>> {
        self.scope.loops += 1;
        let body = self.block(statements)?;
        self.scope.loops -= 1;
        Ok(body)
    }

    fn statement(&mut self, statement: &S, out: &mut Vec<Statement>) -> Result<()> {
        let at = span(statement);
        let lowered = match statement {
            S::Pass(_) => return Ok(()),
            S::TypeAlias(s) => {
                let alias = Hint::Derived("typing.TypeAliasType".to_owned());
                Statement::Assign(vec![self.target(&s.name)?], Kind::Constant(alias.into()).at(at))
            }
            S::Expr(s)
                if s.value.is_string_literal_expr() || s.value.is_ellipsis_literal_expr() =>
            {
                return Ok(());
            }
            S::Expr(s) => self.effect(&s.value)?,
            S::Assign(s) => return self.assign(&s.targets, &s.value, out),
            S::AnnAssign(s) => {
                if s.simple && !self.outer.is_empty() {
                    self.bind(name_of(&s.target));
                }
                let target = std::slice::from_ref(&*s.target);
                return s.value.as_ref().map_or(Ok(()), |value| self.assign(target, value, out));
            }
            S::AugAssign(s) => Statement::Update(
                self.target(&s.target)?,
                self.operator(s.op, s)?,
                self.expression(&s.value)?,
            ),
            S::Delete(s) => {
                for target in &s.targets {
                    out.push(Statement::Delete(self.target(target)?));
                }
                return Ok(());
            }
            S::If(s) => self.branches(s)?,
            S::While(s) => Statement::While {
                test: self.expression(&s.test)?,
                body: self.loop_body(&s.body)?,
                otherwise: self.block(&s.orelse)?,
            },
            S::For(s) if !s.is_async => Statement::For {
                target: self.target(&s.target)?,
                iterable: self.iterable(&s.iter)?,
                body: self.loop_body(&s.body)?,
                otherwise: self.block(&s.orelse)?,
            },
            S::Break(_) | S::Continue(_) if self.scope.loops == 0 => {
                return Err(self.invalid(msg!("syntax-outside-loop"), statement));
            }
            S::Break(_) => Statement::Break,
            S::Continue(_) => Statement::Continue,
            S::Return(_) | S::Nonlocal(_) if self.outer.is_empty() => {
                return Err(self.invalid(msg!("syntax-outside-function"), statement));
            }
            S::Return(s) => Statement::Return(self.or_none(s.value.as_deref(), at)?),
            S::Nonlocal(s) => {
                if self.outer.len() < 2 {
                    return Err(self.invalid(msg!("syntax-outside-inner"), statement));
                }
                return s.names.iter().try_for_each(|name| self.declare_nonlocal(name));
            }
            // It reads the input of a judge, and only the ignored `__main__` block calls it.
            S::FunctionDef(s)
                if self.outer.is_empty()
                    && s.name.as_str() == "main"
                    && self.has_main_block
                    && s.decorator_list.is_empty() =>
            {
                return Ok(());
            }
            S::FunctionDef(s) if !s.is_async => self.function(s)?,
            S::Assert(s) => {
                let failed = Kind::Not(Box::new(self.expression(&s.test)?)).at(at);
                Statement::If(
                    vec![(failed, vec![self.raise("AssertionError", s.msg.as_deref(), at)?])],
                    Vec::new(),
                )
            }
            S::Raise(s) => match s.exc.as_deref() {
                Some(E::Name(name)) => self.raise(&name.id, None, at)?,
                Some(E::Call(e)) if e.func.is_name_expr() => {
                    self.raise(name_of(&e.func), e.arguments.args.first(), at)?
                }
                _ => self.raise("RuntimeError", None, at)?,
            },
            S::Global(s) => return s.names.iter().try_for_each(|name| self.declare_global(name)),
            S::Match(s) => return self.cases(s, out),
            S::Import(s) => return self.import(s),
            S::ImportFrom(s) => return self.import_from(s, out),
            S::ClassDef(s) => return self.refuse("class", &s.name),
            _ => {
                let keyword =
                    self.text[statement.range()].split(|c: char| !c.is_alphabetic()).next();
                return self
                    .refuse(keyword.filter(|word| !word.is_empty()).unwrap_or("async"), statement);
            }
        };
        out.push(lowered);
        Ok(())
    }

    /// An expression whose value is not used.
    fn effect(&mut self, expr: &E) -> Result<Statement> {
        let at = span(expr);
        let lowered = match expr {
            E::Yield(e) => Statement::Yield(self.or_none(e.value.as_deref(), at)?),
            E::YieldFrom(e) => {
                let item = Kind::Name(self.bind("<item>")).at(at);
                let body = vec![Statement::Yield(item.clone())];
                Statement::For {
                    target: item,
                    iterable: self.expression(&e.value)?,
                    body,
                    otherwise: Vec::new(),
                }
            }
            _ => return self.expression(expr).map(Statement::Evaluate),
        };
        if self.outer.is_empty() {
            return Err(self.invalid(msg!("syntax-outside-function"), expr));
        }
        self.scope.definition.is_generator = true;
        Ok(lowered)
    }

    fn branches(&mut self, s: &ast::StmtIf) -> Result<Statement> {
        let test = self.text[s.test.range()].replace([' ', '(', ')'], "").replace('\'', "\"");
        let mut arms = Vec::new();
        let is_main = matches!(&*test, "__name__==\"__main__\"" | "\"__main__\"==__name__");
        let guard = if is_main { "__name__" } else { test.split('.').next().unwrap_or("") };
        if is_main || matches!(&*test, "TYPE_CHECKING" | "typing.TYPE_CHECKING") {
            // The block is not read. That is right unless the file itself makes the test true.
            if self.meaning(guard) == Meaning::Variable {
                let (at, name) = (span(&*s.test), Value::str(format!("{guard} = …")));
                let refusal = call("native_refuse", vec![Kind::Constant(name).at(at)], at);
                arms.push((self.expression(&s.test)?, vec![Statement::Evaluate(refusal)]));
            }
        } else {
            arms.push((self.expression(&s.test)?, self.block(&s.body)?));
        }
        let mut otherwise = Vec::new();
        for clause in &s.elif_else_clauses {
            match &clause.test {
                Some(test) => arms.push((self.expression(test)?, self.block(&clause.body)?)),
                None => otherwise = self.block(&clause.body)?,
            }
        }
        Ok(Statement::If(arms, otherwise))
    }

    fn function(&mut self, s: &ast::StmtFunctionDef) -> Result<Statement> {
        let at = span(&s.name);
        self.open_function(s.name.as_str(), at, Some(&s.parameters))?;
        let body = self.block(&s.body)?;
        let mut function = Kind::Function(Rc::new(self.close(body))).at(at);
        if s.decorator_list.len() > 16 {
            return Err(self.locate(Error::limit(msg!("script-nested-source")), s));
        }
        for decorator in s.decorator_list.iter().rev() {
            let wrap = Box::new(self.expression(&decorator.expression)?);
            function = Kind::Call(wrap, vec![function], Vec::new()).at(span(decorator));
        }
        Ok(Statement::Assign(vec![Kind::Name(self.bind(s.name.as_str())).at(at)], function))
    }

    fn raise(&mut self, kind: &str, detail: Option<&E>, at: Span) -> Result<Statement> {
        let arguments = vec![
            Kind::Constant(Value::str(kind)).at(at),
            match detail {
                Some(detail) => self.message(detail)?,
                None => Kind::Constant(Value::None).at(at),
            },
        ];
        Ok(Statement::Evaluate(call("native_raise", arguments, at)))
    }

    fn assign(&mut self, targets: &[E], value: &E, out: &mut Vec<Statement>) -> Result<()> {
        let targets = targets.iter().map(|e| self.target(e)).collect::<Result<Vec<_>>>()?;
        let mut overrides = Vec::new();
        if self.outer.is_empty() {
            for target in &targets {
                self.note_constants(target, &mut overrides);
            }
        }
        let value = self.expression(value)?;
        // A setting such as `0.5` is a string, except in the place of a float.
        if matches!(folded(&value), Some(Value::Float(_)))
            && let [Statement::Assign(_, setting)] = &mut overrides[..]
            && let Kind::Constant(Value::Str(text)) = &setting.kind
            && let Some(number) = text.clone().get().parse().ok().and_then(|x| Value::float(x).ok())
        {
            setting.kind = Kind::Constant(number);
        }
        let is_replaced =
            matches!(&targets[..], [Expr { kind: Kind::Name(_), .. }]) && !overrides.is_empty();
        if !is_replaced {
            out.push(Statement::Assign(targets, value));
        }
        out.extend(overrides);
        Ok(())
    }

    fn note_constants(&mut self, target: &Expr, overrides: &mut Vec<Statement>) {
        match &target.kind {
            Kind::Name(name) => {
                if !self.constants.iter().any(|known| **known == **name) {
                    self.constants.push(name.to_string());
                }
                if let Some((_, value)) = self.settings.iter().rfind(|setting| *setting.0 == **name)
                {
                    overrides.push(Statement::Assign(vec![target.clone()], value.clone()));
                }
            }
            Kind::Tuple(items) => {
                for item in items {
                    self.note_constants(item, overrides);
                }
            }
            Kind::Starred(inner) => self.note_constants(inner, overrides),
            _ => {}
        }
    }

    pub(super) fn target(&mut self, target: &E) -> Result<Expr> {
        let kind = match target {
            E::Name(name) => Kind::Name(self.bind(&name.id)),
            E::Tuple(ast::ExprTuple { elts, .. }) | E::List(ast::ExprList { elts, .. }) => {
                if elts.iter().filter(|item| item.is_starred_expr()).count() > 1 {
                    return Err(self.invalid(msg!("syntax-starred"), target));
                }
                Kind::Tuple(elts.iter().map(|item| self.target(item)).collect::<Result<_>>()?)
            }
            E::Starred(e) => Kind::Starred(Box::new(self.target(&e.value)?)),
            E::Subscript(_) => return self.expression(target),
            _ => return self.refuse(&format!("{} = …", &self.text[target.range()]), target),
        };
        Ok(kind.at(span(target)))
    }
}
