//! Translates what a loop runs over, and the tables that the top level has built.

use std::rc::Rc;

use super::instruction::{Function, Instruction, Outcomes, Register, entry};
use super::program::Program;
use super::translator::{Item, Iterable, Translator, name_of};
use crate::cursor::{items, length};
use crate::library;
use crate::operator::Operator;
use crate::tree::{Expr, Kind};
use crate::value::Value;

/// A loop over more integers reads them from a table.
const MOST_UNROLLED: usize = 24;
const MOST_ENTRIES: usize = 1 << 24;
/// Every call looks at each list that might have changed.
const MOST_WATCHED: usize = 32;

fn exact(value: &Value) -> Option<i64> {
    if let Value::Int(n) = value { Some(*n) } else { None }
}

impl Translator<'_> {
    /// An integer or a tuple of them, which later assignments do not change.
    pub fn item(&mut self, expr: &Expr) -> Option<Item> {
        let mut kept = |expr| self.integer(expr).and_then(|value| self.copy(value));
        match &expr.kind {
            Kind::Tuple(all) => all.iter().map(kept).collect::<Option<_>>().map(Item::Tuple),
            _ => match kept(expr) {
                Some(value) => Some(Item::Integer(value)),
                None => self.scope.tuples.get(name_of(expr)?).cloned().map(Item::Tuple),
            },
        }
    }

    pub fn iterable(&mut self, expr: &Expr) -> Option<Iterable> {
        match &expr.kind {
            Kind::Name(name) if let Some(known) = self.scope.sequences.get(name) => {
                Some(known.clone())
            }
            Kind::Name(name) if let Some(all) = self.scope.tuples.get(name) => {
                Some(Iterable::Items(all.iter().copied().map(Item::Integer).collect()))
            }
            Kind::Tuple(all) | Kind::List(all) => {
                all.iter().map(|item| self.item(item)).collect::<Option<_>>().map(Iterable::Items)
            }
            Kind::Index(operands) => self.row(operands),
            Kind::Call(..) => match self.library_call(expr)? {
                (name, arguments) if name == "builtin_range" => self.range(arguments),
                (name, [inner]) => self.converted(&name, inner),
                _ => None,
            },
            _ => {
                let value = self.global(expr)?;
                if let Value::Range(range) = &value
                    && let range = *range.get()
                    && range.length > MOST_UNROLLED as i128
                {
                    let mut end = |nth| self.constant(range.nth(nth).try_into().ok()?);
                    let step = range.step.try_into().ok()?;
                    return Some(Iterable::Range(end(0)?, end(range.length)?, step));
                }
                let all = self.contents(&value)?;
                if let Some(all) = all.iter().map(exact).collect() {
                    return self.listed(all);
                }
                let row = |row: &Value| {
                    let Value::Tuple(row) = row else { return None };
                    let row: Option<_> =
                        row.get().iter().map(|n| self.constant(exact(n)?)).collect();
                    row.map(Item::Tuple)
                };
                all.iter().map(row).collect::<Option<_>>().map(Iterable::Items)
            }
        }
    }

    /// Such as `STEPS[turn]`. The rows are laid end to end in one table.
    fn row(&mut self, [rows, index]: &[Expr; 2]) -> Option<Iterable> {
        let rows = self.global(rows).filter(|rows| rows.as_set().is_none())?;
        let (index, mut all, mut bounds) = (self.integer(index)?, Vec::new(), vec![0]);
        for row in self.contents(&rows)? {
            for item in self.contents(&row)? {
                all.push(exact(&item)?);
            }
            if all.len() > MOST_ENTRIES || self.program.watched() > MOST_WATCHED {
                return None;
            }
            bounds.push(all.len() as i64);
        }
        let mut bound = |places: &[i64]| {
            let (table, to) = (self.table(places.to_vec())?, self.fresh()?);
            self.emit(Instruction::Load(to, table, index)).map(|()| to)
        };
        let (start, stop) = (bound(&bounds[..bounds.len() - 1])?, bound(&bounds[1..])?);
        Some(Iterable::Stretch(self.table(all)?, start, stop))
    }

    fn range(&mut self, arguments: &[Expr]) -> Option<Iterable> {
        let (start, stop, step) = match self.integers(arguments)?[..] {
            [stop] => (self.constant(0)?, stop, 1),
            [start, stop] => (start, stop, 1),
            [start, stop, step] => (start, stop, self.value_of(step).filter(|&step| step != 0)?),
            _ => return None,
        };
        Some(Iterable::Range(self.copy(start)?, self.copy(stop)?, step))
    }

    fn converted(&mut self, function: &str, inner: &Expr) -> Option<Iterable> {
        let is_range = self.library_call(inner).is_some_and(|(name, _)| name == "builtin_range");
        match (function.strip_prefix("builtin_")?, self.iterable(inner)?) {
            ("list" | "tuple", same) => Some(same),
            ("reversed", Iterable::Range(start, stop, step @ (1 | -1))) if is_range => {
                let by = self.constant(step)?;
                let mut back = |end| self.compute(Function::Operator(Operator::Sub), end, by);
                Some(Iterable::Range(back(stop)?, back(start)?, -step))
            }
            ("sorted", inner) => {
                let mut all = self.fixed_values(&inner)?;
                all.sort_unstable();
                self.listed(all)
            }
            ("set" | "frozenset", all) => {
                // The order of a set depends on the type that it is made from.
                let source = match self.global(inner) {
                    Some(value) => value,
                    None if matches!(inner.kind, Kind::Tuple(_) | Kind::List(_)) => {
                        Value::tuple(self.fixed_values(&all)?.into_iter().map(Value::Int).collect())
                    }
                    None => return None,
                };
                let set = library::native(function)?.call(&[source]).ok()?;
                self.listed(items(&set).ok()?.iter().map(exact).collect::<Option<_>>()?)
            }
            _ => None,
        }
    }

    /// The integers of `iterable`, if they are the same in every call.
    pub fn fixed_values(&self, iterable: &Iterable) -> Option<Vec<i64>> {
        let fixed = |item: &Item| match item {
            Item::Integer(register) => self.value_of(*register),
            Item::Tuple(_) => None,
        };
        match iterable {
            Iterable::Items(all) => all.iter().map(fixed).collect(),
            Iterable::Table(nth) => Some(self.program.tables[*nth as usize].clone()),
            Iterable::Range(..) | Iterable::Stretch(..) => None,
        }
    }

    /// The items of a global container. The program is stale once that changes.
    fn contents(&mut self, value: &Value) -> Option<Vec<Value>> {
        let Program { lists, sets, .. } = &mut self.program;
        match value {
            Value::List(list) if lists.iter().any(|known| known.0.is(list)) => {}
            Value::Set(set) if sets.iter().any(|known| known.0.is(set)) => {}
            Value::List(list) => lists.push((list.clone(), list.edits())),
            Value::Set(set) => sets.push((set.clone(), set.edits())),
            Value::Tuple(_) | Value::FrozenSet(_) | Value::Range(_) => {}
            _ => return None,
        }
        length(value).ok()?.filter(|&length| length <= MOST_ENTRIES as i128)?;
        items(value).ok()
    }

    fn listed(&mut self, all: Vec<i64>) -> Option<Iterable> {
        if all.len() > MOST_UNROLLED {
            return self.table(all).map(Iterable::Table);
        }
        let all = all.into_iter().map(|n| self.constant(n).map(Item::Integer));
        all.collect::<Option<_>>().map(Iterable::Items)
    }

    fn table(&mut self, all: Vec<i64>) -> Option<u8> {
        let tables = Rc::make_mut(&mut self.program.tables);
        let nth = tables.iter().position(|known| *known == all).unwrap_or(tables.len());
        if nth == tables.len() {
            tables.push(all);
        }
        let entries: usize = tables.iter().map(Vec::len).sum();
        u8::try_from(nth).ok().filter(|_| entries <= MOST_ENTRIES)
    }

    /// `sequence[index]`. A bool may stand for an integer only if just the truth matters.
    pub fn index(&mut self, [sequence, index]: &[Expr; 2], is_test: bool) -> Option<Register> {
        let index = self.integer(index)?;
        if let Some(row) = name_of(sequence).and_then(|name| self.scope.tuples.get(name)) {
            return entry(row, self.value_of(index)?);
        }
        let sequence = self.global(sequence).filter(|value| value.as_set().is_none())?;
        let read = if is_test { Value::small } else { exact };
        let all = self.contents(&sequence)?.iter().map(read).collect::<Option<_>>()?;
        let (table, to) = (self.table(all)?, self.fresh()?);
        self.emit(Instruction::Load(to, table, index)).map(|()| to)
    }

    /// Jumps to `found` if `item` is in `all`.
    pub fn search(&mut self, item: Register, all: Iterable, found: usize) -> Option<()> {
        match all {
            Iterable::Items(all) => all.into_iter().try_for_each(|other| {
                let Item::Integer(other) = other else { return None };
                self.emit(Instruction::Branch(Outcomes::EQUAL, item, other, found))
            }),
            Iterable::Range(start, stop, 1) => {
                let absent = self.label();
                self.emit(Instruction::Branch(Outcomes::LESS, item, start, absent))?;
                self.emit(Instruction::Branch(Outcomes::LESS, item, stop, found))?;
                self.place(absent);
                Some(())
            }
            _ => {
                let mut all = self.fixed_values(&all)?;
                all.sort_unstable();
                let (table, to, zero) = (self.table(all)?, self.fresh()?, self.constant(0)?);
                self.emit(Instruction::Find(to, table, item))?;
                self.emit(Instruction::Branch(Outcomes::UNEQUAL, to, zero, found))
            }
        }
    }
}
