//! Expressions.

use std::rc::Rc;

use boyi_core::{Result, msg};
use dashu_int::IBig;
use ruff_python_ast::{self as ast, Expr as E};
use ruff_text_size::Ranged;

use super::folding::{folded, is_literal};
use super::names::{Attribute, required};
use super::reader::{Reader, name_of, span};
use super::scope::Meaning;
use crate::account::Shared;
use crate::fault::{Span, refused};
use crate::operator::{Comparison, Operator, Unary};
use crate::tree::{Definition, Expr, Formal, Kind, SPREAD, Statement, call};
use crate::value::{Hint, Value};

impl Reader<'_> {
    pub(super) fn or_none(&mut self, expr: Option<&E>, at: Span) -> Result<Expr> {
        expr.map_or(Ok(Kind::Constant(Value::None).at(at)), |expr| self.expression(expr))
    }

    fn all(&mut self, exprs: &[E]) -> Result<Vec<Expr>> {
        exprs.iter().map(|expr| self.expression(expr)).collect()
    }

    fn boxed<const N: usize>(
        &mut self,
        exprs: [Option<&E>; N],
        at: Span,
    ) -> Result<Box<[Expr; N]>> {
        let mut all = Box::new(std::array::from_fn(|_| Kind::Constant(Value::None).at(at)));
        for (slot, expr) in all.iter_mut().zip(exprs) {
            *slot = self.or_none(expr, at)?;
        }
        Ok(all)
    }

    pub(super) fn expression(&mut self, expr: &E) -> Result<Expr> {
        let at = span(expr);
        let kind = match expr {
            E::Name(e) => match self.meaning(&e.id) {
                Meaning::Module(_) => return self.refuse(&format!("… = {}", e.id), e),
                Meaning::Ambiguous => return self.refuse(&format!("import {0}; {0} = …", e.id), e),
                _ => Kind::Name(self.mention(&e.id)),
            },
            E::BinOp(e) => Kind::Binary(
                self.operator(e.op, e)?,
                self.boxed([Some(&e.left), Some(&e.right)], at)?,
            ),
            E::UnaryOp(e) => self.unary(e)?,
            E::BoolOp(e) => Kind::Logic(e.op == ast::BoolOp::Or, self.all(&e.values)?),
            E::Compare(e) => {
                let first = Box::new(self.expression(&e.left)?);
                Kind::Compare(
                    first,
                    e.ops.iter().map(comparison).zip(self.all(&e.comparators)?).collect(),
                )
            }
            E::If(e) => {
                Kind::Choice(self.boxed([Some(&e.test), Some(&e.body), Some(&e.orelse)], at)?)
            }
            E::Tuple(e) => Kind::Tuple(self.all(&e.elts)?),
            E::List(e) => Kind::List(self.all(&e.elts)?),
            E::Starred(e) => Kind::Starred(Box::new(self.expression(&e.value)?)),
            E::Call(e) => self.call(e)?,
            E::Subscript(e) => match &*e.slice {
                E::Slice(s) => Kind::Slice(self.boxed(
                    [Some(&e.value), s.lower.as_deref(), s.upper.as_deref(), s.step.as_deref()],
                    at,
                )?),
                index => Kind::Index(self.boxed([Some(&e.value), Some(index)], at)?),
            },
            _ => return self.sugar(expr),
        };
        Ok(kind.at(at))
    }

    /// Literals, and what is written in terms of other nodes.
    fn sugar(&mut self, expr: &E) -> Result<Expr> {
        let at = span(expr);
        let kind = match expr {
            E::NoneLiteral(_) => Kind::Constant(Value::None),
            E::EllipsisLiteral(_) => Kind::Constant(Hint::Ellipsis.into()),
            E::BooleanLiteral(e) => Kind::Constant(e.value.into()),
            E::StringLiteral(e) => return self.string(e.value.to_str(), e),
            E::NumberLiteral(ast::ExprNumberLiteral { value: ast::Number::Float(x), .. }) => {
                Kind::Constant(Value::float(*x)?)
            }
            E::NumberLiteral(e) => {
                let typed = &self.text[e.range()];
                let number =
                    IBig::from_str_with_radix_prefix(&typed.replace('_', "").to_lowercase());
                let number = number.ok().filter(|_| e.value.is_int());
                Kind::Constant(number.ok_or_else(|| self.locate(refused(typed), e))?.0.into())
            }
            E::FString(e) => return self.formatted(e, false),
            E::Set(e) => return self.set(e, false),
            E::Dict(e) => {
                let mut pairs = Vec::new();
                for item in &e.items {
                    let key = item.key.as_ref().map(|key| self.expression(key)).transpose()?;
                    let value = self.expression(&item.value)?;
                    pairs.push(match key {
                        Some(key) => Kind::Tuple(vec![key, value]).at(at),
                        None => {
                            Kind::Starred(Box::new(call("method_items", vec![value], at))).at(at)
                        }
                    });
                }
                return Ok(call("builtin_dict", vec![Kind::Tuple(pairs).at(at)], at));
            }
            E::Generator(e) => return self.generator(None, &e.elt, &e.generators, at),
            E::ListComp(e) => Kind::List(vec![
                Kind::Starred(Box::new(self.generator(None, &e.elt, &e.generators, at)?)).at(at),
            ]),
            E::SetComp(e) => {
                return Ok(call(
                    "builtin_set",
                    vec![self.generator(None, &e.elt, &e.generators, at)?],
                    at,
                ));
            }
            E::DictComp(e) => {
                return Ok(call(
                    "builtin_dict",
                    vec![self.generator(e.key.as_deref(), &e.value, &e.generators, at)?],
                    at,
                ));
            }
            E::Lambda(e) => {
                self.open_function("lambda", at, e.parameters.as_deref())?;
                let body = vec![Statement::Return(self.expression(&e.body)?)];
                Kind::Function(Rc::new(self.close(body)))
            }
            E::Named(e) => Kind::Walrus(
                self.bind_outside_comprehensions(e)?,
                Box::new(self.expression(&e.value)?),
            ),
            E::Attribute(e) => return self.attribute_as_value(e),
            E::Yield(_) | E::YieldFrom(_) => return self.refuse("… = yield", expr),
            _ => return self.refuse(&self.text[expr.range()], expr),
        };
        Ok(kind.at(at))
    }

    /// What a loop runs over.
    pub(super) fn iterable(&mut self, expr: &E) -> Result<Expr> {
        if let E::Set(e) = expr { self.set(e, true) } else { self.expression(expr) }
    }

    /// CPython compiles some sets of constants to a frozen set, which gives them another order.
    fn set(&mut self, e: &ast::ExprSet, is_only_iterated: bool) -> Result<Expr> {
        let (items, at) = (self.all(&e.elts)?, span(e));
        let may_freeze = (is_only_iterated || items.len() > 2) && e.elts.iter().all(is_literal);
        let constants: Option<Vec<_>> =
            if may_freeze { items.iter().map(folded).collect() } else { None };
        let Some(constants) = constants else {
            return Ok(call("builtin_set", vec![Kind::Tuple(items).at(at)], at));
        };
        // Its compiler builds that set twice.
        let first = Shared::of_keys(constants)?;
        let second = Shared::of_keys(first.get().keys().cloned())?;
        let frozen = Kind::Constant(Value::FrozenSet(second)).at(at);
        Ok(if is_only_iterated { frozen } else { call("builtin_set", vec![frozen], at) })
    }

    fn unary(&mut self, e: &ast::ExprUnaryOp) -> Result<Kind> {
        let operand = self.expression(&e.operand)?;
        let sign = match e.op {
            ast::UnaryOp::Not => return Ok(Kind::Not(Box::new(operand))),
            ast::UnaryOp::USub => Unary::Minus,
            ast::UnaryOp::UAdd => Unary::Plus,
            ast::UnaryOp::Invert => Unary::Invert,
        };
        if let Kind::Constant(number @ (Value::Int(_) | Value::Float(_))) = &operand.kind
            && let Ok(folded) = sign.apply(number)
        {
            return Ok(Kind::Constant(folded));
        }
        Ok(Kind::Unary(sign, Box::new(operand)))
    }

    pub(super) fn operator(&self, operator: ast::Operator, node: &impl Ranged) -> Result<Operator> {
        use ast::Operator as O;
        Ok(match operator {
            O::Add => Operator::Add,
            O::Sub => Operator::Sub,
            O::Mult => Operator::Mul,
            O::FloorDiv => Operator::FloorDiv,
            O::Mod => Operator::Mod,
            O::Pow => Operator::Pow,
            O::LShift => Operator::Shl,
            O::RShift => Operator::Shr,
            O::BitAnd => Operator::And,
            O::BitOr => Operator::Or,
            O::BitXor => Operator::Xor,
            O::Div => Operator::Div,
            O::MatMult => return self.refuse("@", node),
        })
    }

    /// Begins the scope of a `def` or a `lambda`.
    pub(super) fn open_function(
        &mut self,
        name: &str,
        span: Span,
        parameters: Option<&ast::Parameters>,
    ) -> Result<()> {
        let mut head = Definition { name: name.into(), span, ..Definition::default() };
        let formal = |parameter: &ast::Parameter, default| {
            let is_str = parameter.annotation.as_deref().is_some_and(|annotation| {
                self.text[annotation.range()].trim_matches(['"', '\'']) == "str"
            });
            Formal { name: parameter.name.as_str().into(), default, is_str }
        };
        if let Some(all) = parameters {
            head.keywords = all.kwarg.as_deref().map(|keywords| formal(keywords, None));
            if let Some((rest, keywords)) = all.vararg.as_ref().zip(all.kwarg.as_ref())
                && rest.name.as_str() == keywords.name.as_str()
            {
                return Err(self.invalid(msg!("syntax-parameter-twice"), &**keywords));
            }
            head.positional = all.posonlyargs.len() + all.args.len();
            head.nameless = all.posonlyargs.len();
            head.rest = all.vararg.as_deref().map(|rest| formal(rest, None));
            for named in all.iter_non_variadic_params() {
                if head
                    .formals
                    .iter()
                    .chain(&head.rest)
                    .chain(&head.keywords)
                    .any(|earlier| *earlier.name == *named.parameter.name.as_str())
                {
                    return Err(self.invalid(msg!("syntax-parameter-twice"), named));
                }
                head.formals.push(formal(&named.parameter, None));
            }
            for (formal, named) in head.formals.iter_mut().zip(all.iter_non_variadic_params()) {
                formal.default =
                    named.default.as_deref().map(|e| self.expression(e)).transpose()?;
            }
        }
        self.open(head, false);
        Ok(())
    }

    fn call(&mut self, e: &ast::ExprCall) -> Result<Kind> {
        let (mut arguments, mut owner) = (Vec::new(), None);
        let has_plain_first = e.arguments.args.first().is_some_and(|it| !it.is_starred_expr());
        let function = match &*e.func {
            E::Attribute(attribute) => match self.attribute(attribute)? {
                Attribute::Plain(function) => function,
                Attribute::Bound(method, receiver) => {
                    arguments.push(receiver);
                    method
                }
                Attribute::Unbound(method, own) if has_plain_first => {
                    owner = Some((own, attribute.attr.as_str()));
                    method
                }
                Attribute::Unbound(..) => self.attribute_as_value(attribute)?,
            },
            other => self.expression(other)?,
        };
        let prints = name_of(&e.func) == "print" && self.meaning("print") == Meaning::Unbound;
        for argument in &e.arguments.args {
            let value = if prints { self.message(argument)? } else { self.expression(argument)? };
            arguments.push(match owner.take() {
                Some((owner, method)) => required(value, owner, method),
                None => value,
            });
        }
        let mut keywords = Vec::new();
        for keyword in &e.arguments.keywords {
            let name = keyword.arg.as_ref().map_or(SPREAD, |name| name.as_str());
            let value = self.expression(&keyword.value)?;
            if !(prints && name == "file") {
                keywords.push((name.into(), value));
            }
        }
        Ok(Kind::Call(Box::new(function), arguments, keywords))
    }

    fn generator(
        &mut self,
        key: Option<&E>,
        item: &E,
        clauses: &[ast::Comprehension],
        at: Span,
    ) -> Result<Expr> {
        let Some(first) = clauses.first() else { return self.refuse("for", item) };
        let outermost = self.iterable(&first.iter)?;
        let formals = vec![Formal { name: "<iterable>".into(), default: None, is_str: false }];
        self.open(
            Definition {
                formals,
                positional: 1,
                is_generator: true,
                span: at,
                ..Definition::default()
            },
            true,
        );
        let mut item = self.expression(item)?;
        if let Some(key) = key {
            item = Kind::Tuple(vec![self.expression(key)?, item]).at(at);
        }
        let mut body = vec![Statement::Yield(item)];
        for (nth, clause) in clauses.iter().enumerate().rev() {
            if clause.is_async {
                return self.refuse("async", clause);
            }
            for test in clause.ifs.iter().rev() {
                body = vec![Statement::If(vec![(self.expression(test)?, body)], Vec::new())];
            }
            let iterable = match nth {
                0 => Kind::Name("<iterable>".into()).at(outermost.span),
                _ => self.iterable(&clause.iter)?,
            };
            body = vec![Statement::For {
                target: self.target(&clause.target)?,
                iterable,
                body,
                otherwise: Vec::new(),
            }];
        }
        Ok(Kind::Generator(Rc::new(self.close(body)), Box::new(outermost)).at(at))
    }
}

fn comparison(operator: &ast::CmpOp) -> Comparison {
    use ast::CmpOp as C;
    match operator {
        C::Eq => Comparison::Eq,
        C::NotEq => Comparison::Ne,
        C::Lt => Comparison::Lt,
        C::LtE => Comparison::Le,
        C::Gt => Comparison::Gt,
        C::GtE => Comparison::Ge,
        C::Is => Comparison::Is,
        C::IsNot => Comparison::IsNot,
        C::In => Comparison::In,
        C::NotIn => Comparison::NotIn,
    }
}
