//! Translates the tree for the general tier.

use std::collections::HashMap;
use std::rc::Rc;

use boyi_core::Result;

use crate::code::{Code, Op, Variable};
use crate::fault::{Source, Span, refused};
use crate::library;
use crate::tree::{Definition, Expr, Kind, Name, Statement, call, is_starred};
use crate::value::Value;

/// The slots of global variables.
pub type Globals = HashMap<Name, usize>;

/// What code can see besides its own variables.
pub struct Context<'a> {
    pub source: Rc<Source>,
    pub globals: &'a Globals,
    pub library: &'a Globals,
    /// The parts of the library that need no import.
    pub open_modules: &'a [&'a str],
}

impl Context<'_> {
    /// Compiles a top level, whose variables are global.
    pub fn module(&self, definition: Definition) -> Result<Rc<Code>> {
        self.function(&Rc::new(Definition { locals: Vec::new(), ..definition }), &[])
    }

    pub fn function(&self, definition: &Rc<Definition>, inherited: &[Name]) -> Result<Rc<Code>> {
        let locals = &definition.locals;
        let is_captured = |slot: &usize| definition.captured.contains(&locals[*slot]);
        let cells = (0..locals.len()).filter(is_captured).collect();
        let code = Code {
            definition: Rc::clone(definition),
            source: Rc::clone(&self.source),
            ops: Vec::new(),
            spans: Vec::new(),
            cells,
        };
        let slots = [locals, inherited].concat();
        let mut compiler = Compiler { context: self, code, slots, loops: Vec::new() };
        compiler.block(&definition.body)?;
        compiler.emit(Op::Constant(Value::None), definition.span);
        compiler.emit(Op::Return, definition.span);
        Ok(Rc::new(compiler.code))
    }
}

struct Loop {
    head: usize,
    has_iterator: bool,
    breaks: Vec<usize>,
    span: Span,
}

struct Compiler<'a> {
    context: &'a Context<'a>,
    code: Code,
    slots: Vec<Name>,
    loops: Vec<Loop>,
}

impl Compiler<'_> {
    fn emit(&mut self, op: Op, span: Span) -> usize {
        self.code.ops.push(op);
        self.code.spans.push(span);
        self.code.ops.len() - 1
    }

    /// Points the jump at `from` to the next instruction.
    fn land(&mut self, from: usize) {
        let here = self.code.ops.len();
        if let Op::Jump(to) | Op::JumpIf(_, to) | Op::Next(to) = &mut self.code.ops[from] {
            *to = here;
        }
    }

    fn land_all(&mut self, jumps: Vec<usize>) {
        for from in jumps {
            self.land(from);
        }
    }

    fn variable(&self, name: &Name) -> Option<Variable> {
        let is_cell =
            |slot| slot >= self.code.definition.locals.len() || self.code.cells.contains(&slot);
        match self.slots.iter().position(|slot| slot == name) {
            Some(slot) if is_cell(slot) => Some(Variable::Cell(slot)),
            Some(slot) => Some(Variable::Local(slot)),
            None => self.context.globals.get(name).map(|&slot| Variable::Global(slot)),
        }
    }

    fn supplied(&self, name: &str) -> Option<Op> {
        let written = self
            .context
            .library
            .get(name)
            .map(|&slot| Op::Load(Variable::Global(slot), name.into()));
        let deferred = || library::deferred(name).map(|_| Op::Deferred(name.into(), None.into()));
        let native = library::native(name).map(|native| Op::Constant(Value::Native(native)));
        native.or(written).or_else(deferred)
    }

    fn unknown(&self, name: &str, span: Span) -> boyi_core::Error {
        let own = self.slots.iter().chain(self.context.globals.keys()).map(|name| &**name);
        // The reader's hidden variables are no advice.
        let own = own.filter(|name| !name.starts_with('<'));
        self.code.source.locate(library::unknown_name(name, own, self.context.open_modules), span)
    }

    fn load(&self, name: &Name, span: Span) -> Result<Op> {
        let supplied = || match *self.code.source {
            Source::Library => {
                self.supplied(&format!("builtin_{name}")).or_else(|| self.supplied(name))
            }
            _ => self
                .context
                .open_modules
                .iter()
                .find_map(|module| self.supplied(&format!("{module}_{name}"))),
        };
        let own = self.variable(name).map(|variable| Op::Load(variable, name.clone()));
        own.or_else(supplied).ok_or_else(|| self.unknown(name, span))
    }

    fn block(&mut self, statements: &[Statement]) -> Result<()> {
        statements.iter().try_for_each(|statement| self.statement(statement))
    }

    fn then(&mut self, operands: &[Expr], op: Op, span: Span) -> Result<usize> {
        operands.iter().try_for_each(|operand| self.expression(operand))?;
        Ok(self.emit(op, span))
    }

    fn after(&mut self, operand: &Expr, op: Op) -> Result<usize> {
        self.then(std::slice::from_ref(operand), op, operand.span)
    }

    /// Calls a function of the library on the top `count` values, which stay below its value.
    fn call_on_copies(&mut self, name: &str, count: usize, span: Span) -> Result<()> {
        self.expression(&Kind::Library(name.into()).at(span))?;
        for _ in 0..count {
            self.emit(Op::Copy(count), span);
        }
        self.emit(Op::Call(count), span);
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        match statement {
            Statement::Evaluate(value) => _ = self.after(value, Op::Pop)?,
            Statement::Return(value) => _ = self.after(value, Op::Return)?,
            Statement::Yield(value) => _ = self.after(value, Op::Yield)?,
            Statement::Assign(targets, value) => {
                self.expression(value)?;
                for (nth, target) in targets.iter().enumerate() {
                    if nth + 1 < targets.len() {
                        self.emit(Op::Copy(0), value.span);
                    }
                    self.store(target)?;
                }
            }
            Statement::Update(target, operator, value) => {
                let span = Span { start: target.span.start, end: value.span.end };
                if let Kind::Index(operands) = &target.kind {
                    self.then(&**operands, Op::Copy(1), span)?;
                    self.emit(Op::Copy(1), span);
                    self.emit(Op::GetItem, target.span);
                    self.then(std::slice::from_ref(value), Op::InPlace(*operator), span)?;
                    self.emit(Op::Bury(2), span);
                    self.emit(Op::SetItem, span);
                } else if let Kind::Slice(operands) = &target.kind {
                    operands.iter().try_for_each(|operand| self.expression(operand))?;
                    self.call_on_copies("native_slice", 4, target.span)?;
                    self.then(std::slice::from_ref(value), Op::InPlace(*operator), span)?;
                    self.call_on_copies("native_set_slice", 5, span)?;
                    for _ in 0..6 {
                        self.emit(Op::Pop, span);
                    }
                } else {
                    self.expression(target)?;
                    self.then(std::slice::from_ref(value), Op::InPlace(*operator), span)?;
                    self.store(target)?;
                }
            }
            Statement::Delete(target) => self.delete(target)?,
            Statement::If(arms, otherwise) => {
                let mut ends = Vec::new();
                for (test, body) in arms {
                    let skip = self.after(test, Op::JumpIf(false, 0))?;
                    self.block(body)?;
                    ends.push(self.emit(Op::Jump(0), test.span));
                    self.land(skip);
                }
                self.block(otherwise)?;
                self.land_all(ends);
            }
            Statement::While { test, body, otherwise } => {
                let head = self.code.ops.len();
                let exit = self.after(test, Op::JumpIf(false, 0))?;
                self.repeat(
                    Loop { head, has_iterator: false, breaks: Vec::new(), span: test.span },
                    exit,
                    body,
                    otherwise,
                )?;
            }
            Statement::For { target, iterable, body, otherwise } => {
                self.after(iterable, Op::Iterate)?;
                let head = self.emit(Op::Next(0), iterable.span);
                self.store(target)?;
                self.repeat(
                    Loop { head, has_iterator: true, breaks: Vec::new(), span: iterable.span },
                    head,
                    body,
                    otherwise,
                )?;
            }
            Statement::Break | Statement::Continue => {
                let Some(mut inner) = self.loops.pop() else { return Ok(()) };
                if matches!(statement, Statement::Continue) {
                    self.emit(Op::Jump(inner.head), inner.span);
                } else {
                    if inner.has_iterator {
                        self.emit(Op::Pop, inner.span);
                    }
                    inner.breaks.push(self.emit(Op::Jump(0), inner.span));
                }
                self.loops.push(inner);
            }
        }
        Ok(())
    }

    fn repeat(
        &mut self,
        inner: Loop,
        exit: usize,
        body: &[Statement],
        otherwise: &[Statement],
    ) -> Result<()> {
        let (head, span) = (inner.head, inner.span);
        self.loops.push(inner);
        self.block(body)?;
        self.emit(Op::Jump(head), span);
        let breaks = self.loops.pop().map(|inner| inner.breaks).unwrap_or_default();
        self.land(exit);
        self.block(otherwise)?;
        self.land_all(breaks);
        Ok(())
    }

    fn delete(&mut self, target: &Expr) -> Result<()> {
        let removal = match &target.kind {
            Kind::Tuple(targets) => {
                return targets.iter().try_for_each(|target| self.delete(target));
            }
            Kind::Index(operands) => call("native_delete", operands.to_vec(), target.span),
            Kind::Slice(operands) => call("native_set_slice", operands.to_vec(), target.span),
            _ => {
                self.after(target, Op::Pop)?;
                self.emit(Op::Constant(Value::Unbound), target.span);
                return self.store(target);
            }
        };
        self.after(&removal, Op::Pop).map(drop)
    }

    /// Pops the top value into `target`.
    fn store(&mut self, target: &Expr) -> Result<()> {
        let span = target.span;
        match &target.kind {
            Kind::Name(name) => {
                let variable = self.variable(name).ok_or_else(|| self.unknown(name, span))?;
                if matches!(variable, Variable::Global(_)) && !self.code.definition.name.is_empty()
                {
                    return Err(self.code.source.locate(refused("global"), span));
                }
                self.emit(Op::Store(variable), span);
            }
            Kind::Index(operands) => _ = self.then(&**operands, Op::SetItem, span)?,
            Kind::Slice(operands) => {
                self.expression(&Kind::Library("native_set_slice".into()).at(span))?;
                self.then(&**operands, Op::Copy(5), span)?;
                for op in [Op::Call(5), Op::Pop, Op::Pop] {
                    self.emit(op, span);
                }
            }
            Kind::Tuple(targets) => {
                self.emit(Op::Unpack(targets.len(), targets.iter().position(is_starred)), span);
                for target in targets {
                    self.store(if let Kind::Starred(inner) = &target.kind {
                        inner
                    } else {
                        target
                    })?;
                }
            }
            _ => return Err(self.code.source.locate(refused("*"), span)),
        }
        Ok(())
    }

    fn list(&mut self, items: &[Expr], span: Span) -> Result<usize> {
        let (plain, others) =
            items.split_at(items.iter().position(is_starred).unwrap_or(items.len()));
        self.then(plain, Op::List(plain.len()), span)?;
        self.extend(others)
    }

    /// Adds the items of a display to the list or set on top.
    fn extend(&mut self, items: &[Expr]) -> Result<usize> {
        for item in items {
            match &item.kind {
                Kind::Starred(inner) => self.expression(inner)?,
                _ => _ = self.after(item, Op::List(1))?,
            }
            self.emit(Op::Extend, item.span);
        }
        Ok(self.code.ops.len() - 1)
    }

    fn closure(&mut self, definition: &Rc<Definition>, span: Span) -> Result<usize> {
        for formal in &definition.formals {
            self.expression(
                formal.default.as_ref().unwrap_or(&Kind::Constant(Value::Unbound).at(span)),
            )?;
        }
        let slots = self.slots.iter().cloned().enumerate();
        let (cells, names): (Vec<_>, Vec<_>) =
            slots.filter(|(_, name)| definition.free.contains(name)).unzip();
        let code = self.context.function(definition, &names)?;
        Ok(self.emit(Op::Function(code, cells), span))
    }

    fn expression(&mut self, expr: &Expr) -> Result<()> {
        let span = expr.span;
        let mut ends = Vec::new();
        match &expr.kind {
            Kind::Constant(value) => self.emit(Op::Constant(value.clone()), span),
            Kind::Name(name) => self.emit(self.load(name, span)?, span),
            Kind::Library(name) => {
                self.emit(self.supplied(name).ok_or_else(|| self.unknown(name, span))?, span)
            }
            Kind::Tuple(items) if items.iter().any(is_starred) => {
                return self.expression(&call(
                    "builtin_tuple",
                    vec![Kind::List(items.clone()).at(span)],
                    span,
                ));
            }
            Kind::Tuple(items) => self.then(items, Op::Tuple(items.len()), span)?,
            Kind::List(items) => self.list(items, span)?,
            Kind::Starred(_) => return Err(self.code.source.locate(refused("*"), span)),
            Kind::Binary(operator, operands) => {
                self.then(&**operands, Op::Binary(*operator), span)?
            }
            Kind::Unary(sign, operand) => {
                self.then(std::slice::from_ref(&**operand), Op::Unary(*sign), span)?
            }
            Kind::Not(operand) => self.after(operand, Op::Not)?,
            Kind::Index(operands) => self.then(&**operands, Op::GetItem, span)?,
            Kind::Slice(operands) => {
                self.expression(&Kind::Library("native_slice".into()).at(span))?;
                self.then(&**operands, Op::Call(4), span)?
            }
            Kind::Function(definition) => self.closure(definition, span)?,
            Kind::Generator(definition, outermost) => {
                self.closure(definition, span)?;
                self.after(outermost, Op::Iterate)?;
                self.emit(Op::Call(1), span)
            }
            Kind::Walrus(name, value) => {
                self.after(value, Op::Copy(0))?;
                return self.store(&Kind::Name(name.clone()).at(span));
            }
            // As in `{*a, b}`. The order of the set depends on how each part is added.
            Kind::Call(function, arguments, _)
                if matches!(&function.kind, Kind::Library(name) if &**name == "builtin_set")
                    && let [Expr { kind: Kind::Tuple(items), .. }] = &arguments[..]
                    && items.iter().any(is_starred) =>
            {
                self.expression(&call("builtin_set", Vec::new(), span))?;
                self.extend(items)?
            }
            Kind::Call(function, arguments, keywords) => {
                self.expression(function)?;
                if keywords.is_empty() && !arguments.iter().any(is_starred) {
                    self.then(arguments, Op::Call(arguments.len()), span)?
                } else {
                    self.list(arguments, span)?;
                    keywords.iter().try_for_each(|(_, value)| self.expression(value))?;
                    self.emit(
                        Op::CallWith(keywords.iter().map(|(name, _)| name.clone()).collect()),
                        span,
                    )
                }
            }
            Kind::Choice(operands) => {
                let [test, yes, no] = &**operands;
                let skip = self.after(test, Op::JumpIf(false, 0))?;
                ends.push(self.after(yes, Op::Jump(0))?);
                self.land(skip);
                self.expression(no).map(|()| skip)?
            }
            Kind::Logic(stop, operands) => {
                let Some((last, others)) = operands.split_last() else { return Ok(()) };
                for operand in others {
                    self.after(operand, Op::Copy(0))?;
                    ends.push(self.emit(Op::JumpIf(*stop, 0), span));
                    self.emit(Op::Pop, span);
                }
                self.expression(last).map(|()| 0)?
            }
            Kind::Compare(first, links) => {
                let Some(((comparison, last), others)) = links.split_last() else { return Ok(()) };
                self.expression(first)?;
                let mut failures = Vec::new();
                for (comparison, operand) in others {
                    self.after(operand, Op::Copy(0))?;
                    self.emit(Op::Bury(2), span);
                    self.emit(Op::Compare(*comparison), span);
                    failures.push(self.emit(Op::JumpIf(false, 0), span));
                }
                let compared =
                    self.then(std::slice::from_ref(last), Op::Compare(*comparison), span)?;
                if !failures.is_empty() {
                    ends.push(self.emit(Op::Jump(0), span));
                    self.land_all(failures);
                    self.emit(Op::Pop, span);
                    self.emit(Op::Constant(Value::False), span);
                }
                compared
            }
        };
        self.land_all(ends);
        Ok(())
    }
}
