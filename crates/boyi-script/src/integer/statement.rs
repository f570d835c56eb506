//! Translates the statements of a rule for the integer tier. `None` means that it is not covered.

use super::instruction::{Function, Instruction, Outcomes, Register};
use super::translator::{
    Collection, Item, Iterable, MOST_INSTRUCTIONS, Returns, Translator, name_of,
};
use crate::operator::Operator;
use crate::tree::{Definition, Expr, Kind, Statement};
use crate::value::Value;

impl Translator<'_> {
    /// The statements of a function, and its end.
    pub fn body(&mut self, definition: &Definition) -> Option<()> {
        let yields = definition.is_generator;
        for statement in &definition.body {
            if self.container(statement, yields).is_none() {
                self.statement(statement, yields)?;
            }
        }
        let may_end =
            matches!(self.scope.returns, Returns::Moves) && self.scope.collected.is_none();
        if !yields && !may_end {
            self.emit(Instruction::GiveUp)?;
        }
        self.place(self.scope.end);
        Some(())
    }

    /// An assignment of a container, outside all loops and branches.
    fn container(&mut self, statement: &Statement, yields: bool) -> Option<()> {
        let Statement::Assign(targets, value) = statement else { return None };
        let [target] = &targets[..] else { return None };
        let name = name_of(target).filter(|name| self.scope.is_vacant(name))?.clone();
        if let Some(is_set) = self.empty_collection(value) {
            let gives_moves = matches!(self.scope.returns, Returns::Moves | Returns::SomeMoves);
            if !gives_moves || yields || self.scope.collected.is_some() {
                return None;
            }
            self.scope.collected = Some(Collection { name, is_set, start: self.mark()? });
        } else {
            // An iterator serves only one loop.
            let is_lazy =
                self.library_call(value).is_some_and(|(name, _)| name == "builtin_reversed");
            let iterable = self.iterable(value).filter(|_| !is_lazy)?;
            self.scope.sequences.insert(name, iterable);
        }
        Some(())
    }

    /// Gives the variables of a loop their values for one round.
    fn bind(&mut self, target: &Expr, item: Item) -> Option<()> {
        if let (Kind::Tuple(targets), Item::Tuple(all)) = (&target.kind, &item) {
            if targets.len() != all.len() {
                return None;
            }
            let mut pairs = targets.iter().zip(all);
            return pairs.try_for_each(|(target, &one)| self.bind(target, Item::Integer(one)));
        }
        let name = name_of(target).filter(|name| self.scope.is_vacant(name))?.clone();
        match item {
            Item::Integer(one) => drop(self.scope.known.insert(name, one)),
            Item::Tuple(all) => drop(self.scope.tuples.insert(name, all)),
        }
        Some(())
    }

    /// The values that an assignment unpacks.
    fn unpacked(&mut self, value: &Expr) -> Option<Vec<Register>> {
        if let Some((name, pair @ [_, _])) = self.library_call(value)
            && name == "builtin_divmod"
        {
            let pair = self.integers(pair)?;
            let compute = |operator| self.compute(Function::Operator(operator), pair[0], pair[1]);
            return [Operator::FloorDiv, Operator::Mod].into_iter().map(compute).collect();
        }
        if let Item::Tuple(all) = self.item(value)? { Some(all) } else { None }
    }

    pub fn block(&mut self, statements: &[Statement], yields: bool) -> Option<()> {
        statements.iter().try_for_each(|statement| self.statement(statement, yields))
    }

    fn statement(&mut self, statement: &Statement, yields: bool) -> Option<()> {
        match statement {
            Statement::Assign(targets, value) => {
                let [target] = &targets[..] else { return None };
                let (targets, values) = match &target.kind {
                    Kind::Tuple(targets) => (&targets[..], self.unpacked(value)?),
                    _ => (std::slice::from_ref(target), vec![self.integer(value)?]),
                };
                if targets.len() != values.len() {
                    return None;
                }
                targets.iter().zip(values).try_for_each(|(target, value)| {
                    let home = self.home(name_of(target)?)?;
                    self.assign(home, value)
                })
            }
            Statement::Update(target, Operator::Add, more)
                if self.scope.is_container(name_of(target)?) =>
            {
                self.collect(target, "method_extend", more)
            }
            Statement::Update(target, operator, value) => {
                let (old, value) = (self.integer(target)?, self.integer(value)?);
                let home = self.home(name_of(target)?)?;
                self.compute_into(home, Function::Operator(*operator), old, value)
            }
            Statement::If(arms, otherwise) => {
                let (end, before, mut outcomes) =
                    (self.label(), self.scope.known.clone(), Vec::new());
                for (nth, (test, body)) in arms.iter().enumerate() {
                    let skip = self.label();
                    self.branch(test, false, skip)?;
                    self.block(body, yields)?;
                    if nth + 1 < arms.len() || !otherwise.is_empty() {
                        self.jump(end)?;
                    }
                    self.place(skip);
                    outcomes.push(std::mem::replace(&mut self.scope.known, before.clone()));
                }
                self.block(otherwise, yields)?;
                self.scope
                    .known
                    .retain(|name, _| outcomes.iter().all(|known| known.contains_key(name)));
                self.place(end);
                Some(())
            }
            Statement::While { test, body, otherwise } if otherwise.is_empty() => {
                self.repeat(None, |it, head, exit| {
                    it.branch(test, false, exit)?;
                    it.round((head, exit), |it| it.block(body, yields))
                })
            }
            // This is how `yield from` is written in the tree.
            Statement::For { target, iterable, .. }
                if name_of(target).is_some_and(|name| &**name == "<item>") =>
            {
                self.all_moves(iterable)
            }
            Statement::For { target, iterable, body, otherwise } if otherwise.is_empty() => {
                let iterable = self.iterable(iterable)?;
                self.each(iterable, &mut |it, item| {
                    it.bind(target, item)?;
                    it.block(body, yields)
                })
            }
            Statement::Continue => self.jump(self.scope.loops.last()?.0),
            Statement::Break => self.jump(self.scope.loops.last()?.1),
            Statement::Yield(item) if yields => match self.scope.returns {
                Returns::Moves | Returns::SomeMoves => self.one_move(item),
                Returns::Truth(truth, label) => self.branch(item, truth, label),
                Returns::Sum(total) => {
                    let term = self.integer(item)?;
                    self.emit(Instruction::Add(total, total, term))
                }
                Returns::Integer(_) => None,
            },
            Statement::Evaluate(call) => match self.library_call(call)? {
                (name, _) if name == "native_raise" => self.emit(Instruction::GiveUp),
                (method, [receiver, argument]) => self.collect(receiver, &method, argument),
                _ => None,
            },
            Statement::Return(value) => {
                let is_none = matches!(value.kind, Kind::Constant(Value::None));
                match (self.scope.returns, self.scope.collected.clone()) {
                    _ if yields && is_none => {}
                    _ if yields => return None,
                    (_, Some(collection)) => self.hand_over(&collection, value)?,
                    (Returns::Moves, _) if is_none => {}
                    (Returns::Moves | Returns::SomeMoves, _) => self.all_moves(value)?,
                    (Returns::Integer(to), _) => {
                        self.integer(value).and_then(|value| self.assign(to, value))?
                    }
                    (Returns::Truth(truth, label), _) => self.branch(value, truth, label)?,
                    (Returns::Sum(_), _) => return None,
                }
                self.jump(self.scope.end)
            }
            _ => None,
        }
    }

    /// One round of a loop. What it assigns first is not known afterwards.
    fn round(
        &mut self,
        labels: (usize, usize),
        body: impl FnOnce(&mut Self) -> Option<()>,
    ) -> Option<()> {
        let before = (self.scope.known.clone(), self.scope.tuples.clone());
        self.scope.loops.push(labels);
        body(self)?;
        self.scope.loops.pop();
        (self.scope.known, self.scope.tuples) = before;
        Some(())
    }

    fn repeat(
        &mut self,
        counter: Option<Register>,
        body: impl FnOnce(&mut Self, usize, usize) -> Option<()>,
    ) -> Option<()> {
        let (head, exit, nth) = (self.label(), self.label(), self.loops.len());
        self.loops.push((0..0, self.scope.known.values().copied().chain(counter).collect()));
        self.emit(Instruction::Hurry(nth))?;
        self.place(head);
        body(self, head, exit)?;
        self.jump(head)?;
        self.place(exit);
        self.loops[nth].0 = self.labels[head]..self.labels[exit];
        Some(())
    }

    pub fn each(
        &mut self,
        iterable: Iterable,
        body: &mut dyn FnMut(&mut Self, Item) -> Option<()>,
    ) -> Option<()> {
        match iterable {
            Iterable::Items(items) => {
                let exit = self.label();
                for item in items {
                    let next = self.label();
                    self.round((next, exit), |it| body(it, item))?;
                    self.place(next);
                }
                self.place(exit);
                (self.labels.len() < MOST_INSTRUCTIONS).then_some(())
            }
            Iterable::Table(table) => {
                let length = self.program.tables[table as usize].len() as i64;
                let all = Iterable::Stretch(table, self.constant(0)?, self.constant(length)?);
                self.each(all, body)
            }
            Iterable::Stretch(table, start, stop) => {
                self.each(Iterable::Range(start, stop, 1), &mut |it, place| {
                    let (Item::Integer(place), to) = (place, it.fresh()?) else { return None };
                    it.emit(Instruction::Load(to, table, place))?;
                    body(it, Item::Integer(to))
                })
            }
            Iterable::Range(start, stop, step) => {
                let (counter, next) = (self.fresh()?, self.label());
                self.assign(counter, start)?;
                self.repeat(Some(counter), |it, _, exit| {
                    let is_past = if step > 0 { Outcomes::AT_LEAST } else { Outcomes::AT_MOST };
                    it.emit(Instruction::Branch(is_past, counter, stop, exit))?;
                    it.round((next, exit), |it| body(it, Item::Integer(counter)))?;
                    it.place(next);
                    let step = it.constant(step)?;
                    it.compute_into(counter, Function::Operator(Operator::Add), counter, step)
                })
            }
        }
    }
}
