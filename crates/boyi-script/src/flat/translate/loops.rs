//! Translates what a loop runs over, into an action that hands each item to a sink.

use std::rc::Rc;

use super::code::{Action, Flow, GIVE_UP, Operand, Sink, sink};
use super::translator::{Returns, Scope, Translator};
use crate::flat::run::{Heap, Type, Word};
use crate::tree::{Definition, Expr, Kind, Statement};

const LAZY: [&str; 8] = [
    "builtin_range",
    "builtin_enumerate",
    "builtin_zip",
    "builtin_reversed",
    "builtin_map",
    "builtin_filter",
    "itertools_combinations",
    "itertools_product",
];

/// Visits the items of a value. A loop over a list sees what changes meanwhile.
#[inline(always)]
pub fn walk(heap: &mut Heap, all: Word, mut visit: impl FnMut(&mut Heap, Word) -> Flow) -> Flow {
    let (mut items, mut nth) = (heap.iterated(all).ok_or(GIVE_UP)?, 0);
    let may_change = all.kind() >= Type::List;
    while nth < items.len() {
        visit(heap, heap.words[items.start + nth])?;
        nth += 1;
        if may_change {
            let container = &heap.containers[all.start()];
            match container.order {
                None if all.kind() == Type::List => items = container.items.clone(),
                Some(order) if order.span() == items => {}
                _ => return Err(GIVE_UP),
            }
        }
    }
    Ok(())
}

fn sequences(heap: &mut Heap, operands: &[Operand]) -> Option<Vec<Word>> {
    operands.iter().map(|it| it.get(heap).filter(|&it| heap.sequence(it).is_some())).collect()
}

fn item_at(heap: &Heap, sequence: Word, nth: usize) -> Option<Word> {
    heap.words[heap.contents(sequence)].get(nth).copied()
}

/// Hands on the tuple of the words at these places.
fn take_row(heap: &mut Heap, places: &[usize], sink: &Sink) -> Flow {
    if let &[a, b] = places {
        return sink.take_pair(heap, [heap.words[a], heap.words[b]]);
    }
    let mark = heap.pending.len();
    heap.pending.extend(places.iter().map(|&at| heap.words[at]));
    let row = heap.collect(Type::Tuple, mark).ok_or(GIVE_UP)?;
    sink.take(heap, row)
}

impl Translator<'_> {
    /// Whether an iterable makes its items one by one, and is no value here.
    pub fn is_lazy(&self, all: &Expr) -> bool {
        match &all.kind {
            Kind::Generator(..) => true,
            Kind::Call(callee, ..) => match self.helper(callee) {
                Some(helper) => helper.definition.is_generator,
                None => self.library_name(callee).is_some_and(|name| LAZY.contains(&&*name)),
            },
            _ => false,
        }
    }

    pub fn each(&mut self, all: &Expr, sink: Rc<Sink>) -> Option<Action> {
        if self.is_lazy(all) {
            return self.node(|it| it.lazily(all, sink));
        }
        let all = self.value(all)?;
        Some(Box::new(move |heap| {
            let all = all.get(heap).ok_or(GIVE_UP)?;
            walk(heap, all, |heap, item| sink.take(heap, item))
        }))
    }

    /// For a sink that runs no code of the rule, and comes to the same end whatever the order of a set.
    pub fn each_in_any_order(&mut self, all: &Expr, sink: Rc<Sink>) -> Option<Action> {
        if self.is_lazy(all) {
            return self.each(all, sink);
        }
        let all = self.value(all)?;
        Some(Box::new(move |heap| {
            let mut items = all.get(heap).and_then(|all| heap.members(all)).ok_or(GIVE_UP)?;
            items.try_for_each(|at| sink.take(heap, heap.words[at]))
        }))
    }

    fn lazily(&mut self, all: &Expr, sink: Rc<Sink>) -> Option<Action> {
        let (callee, arguments) = match &all.kind {
            Kind::Generator(definition, outermost) => {
                return self.comprehension(definition, outermost, sink);
            }
            Kind::Call(callee, arguments, keywords) if keywords.is_empty() => (callee, arguments),
            _ => return None,
        };
        if let Some(helper) = self.helper(callee) {
            return self.inline(helper, arguments, Returns::Nothing, Some(sink));
        }
        match (&*self.library_name(callee)?, &arguments[..]) {
            ("builtin_range", bounds) => self.range(bounds, sink),
            ("builtin_enumerate", [all]) => self.enumerate(all, 0, sink),
            ("builtin_enumerate", [all, start]) => {
                let start = self.fixed(start).filter(|it| (0..1 << 32).contains(&it.0))?;
                self.enumerate(all, start.0, sink)
            }
            ("builtin_zip", [_, ..]) => self.zip(arguments, sink),
            ("builtin_reversed", [all]) => self.reversed(all, sink),
            ("builtin_map", [function, all]) => self.map(function, all, false, sink),
            ("builtin_filter", [function, all]) => self.map(function, all, true, sink),
            ("itertools_combinations", [all, size]) => self.combinations(all, size, sink),
            ("itertools_product", [_, ..]) => self.product(arguments, sink),
            _ => None,
        }
    }

    fn comprehension(
        &mut self,
        definition: &Definition,
        outermost: &Expr,
        sink: Rc<Sink>,
    ) -> Option<Action> {
        let [Statement::For { target, body, .. }] = &definition.body[..] else { return None };
        let own = self.declare(definition)?;
        let slots = Vec::from_iter(own.iter().skip(1).map(|&(_, slot)| slot));
        let variables = [self.scope.variables.clone(), own].concat();
        let (scope, end) =
            (Scope { variables, yields: Some(sink), ..Scope::default() }, self.exit());
        let round = self.within(scope, |it| it.round(target, body, end))?;
        let run = self.each(outermost, round)?;
        // The variables of a single clause are assigned before anything reads them.
        if !has_loop(body) && is_simple(target) {
            return Some(run);
        }
        Some(Box::new(move |heap| {
            for &slot in &slots {
                *heap.slot(slot) = Word::UNBOUND;
            }
            run(heap)
        }))
    }

    fn range(&mut self, bounds: &[Expr], sink: Rc<Sink>) -> Option<Action> {
        let mut bounds = self.all(bounds)?;
        if bounds.len() == 1 {
            bounds.insert(0, Operand::Slot(self.constant(Word(0))?));
        }
        if bounds.len() == 2 {
            bounds.push(Operand::Slot(self.constant(Word(1))?));
        }
        let [start, stop, step] = bounds.try_into().ok()?;
        Some(Box::new(move |heap| {
            let mut number = |it: &Operand| it.get(heap).and_then(Word::number).ok_or(GIVE_UP);
            let (mut next, stop, step) = (number(&start)?, number(&stop)?, number(&step)?);
            if step == 0 {
                return Err(GIVE_UP);
            }
            while if step > 0 { next < stop } else { next > stop } {
                sink.take(heap, Word(next))?;
                next += step;
            }
            Ok(())
        }))
    }

    fn enumerate(&mut self, all: &Expr, start: i64, outer: Rc<Sink>) -> Option<Action> {
        if !self.is_lazy(all) {
            let all = self.value(all)?;
            return Some(Box::new(move |heap| {
                let (all, mut number) = (all.get(heap).ok_or(GIVE_UP)?, start - 1);
                walk(heap, all, |heap, item| {
                    number += 1;
                    outer.take_pair(heap, [Word(number), item])
                })
            }));
        }
        let counter = self.fresh()?;
        let number = sink(move |heap, item| {
            heap.slot(counter).0 += 1;
            let number = *heap.slot(counter);
            outer.take_pair(heap, [number, item])
        });
        let run = self.each(all, number)?;
        Some(Box::new(move |heap| {
            *heap.slot(counter) = Word(start - 1);
            run(heap)
        }))
    }

    fn zip(&mut self, arguments: &[Expr], sink: Rc<Sink>) -> Option<Action> {
        let arguments = self.all(arguments)?;
        Some(Box::new(move |heap| {
            let all = sequences(heap, &arguments).ok_or(GIVE_UP)?;
            let mut places = vec![0; all.len()];
            for nth in 0.. {
                for (place, &sequence) in places.iter_mut().zip(&all) {
                    let Some(at) = heap.contents(sequence).nth(nth) else { return Ok(()) };
                    *place = at;
                }
                take_row(heap, &places, &sink)?;
            }
            Ok(())
        }))
    }

    fn reversed(&mut self, all: &Expr, sink: Rc<Sink>) -> Option<Action> {
        let all = self.value(all)?;
        Some(Box::new(move |heap| {
            let all = all.get(heap).ok_or(GIVE_UP)?;
            for nth in (0..heap.sequence(all).ok_or(GIVE_UP)?.len()).rev() {
                let Some(item) = item_at(heap, all, nth) else { break };
                sink.take(heap, item)?;
            }
            Ok(())
        }))
    }

    /// `map`, or `filter` if `filters`.
    fn map(
        &mut self,
        function: &Expr,
        all: &Expr,
        filters: bool,
        outer: Rc<Sink>,
    ) -> Option<Action> {
        let before = self.nodes;
        let (slot, image) = self.applied(function)?;
        let steps = self.nodes - before;
        let apply = sink(move |heap, item| {
            *heap.slot(slot) = item;
            match heap.spend(steps).and_then(|()| image.get(heap)).ok_or(GIVE_UP)? {
                image if !filters => outer.take(heap, image),
                image if heap.is_true(image) => outer.take(heap, item),
                _ => Ok(()),
            }
        });
        self.each(all, apply)
    }

    fn combinations(&mut self, all: &Expr, size: &Expr, sink: Rc<Sink>) -> Option<Action> {
        let size = self.fixed(size).filter(|size| (0..64).contains(&size.0))?.0 as usize;
        let all = self.gathered(Type::Tuple, all)?;
        Some(Box::new(move |heap| {
            let items = all.get(heap).ok_or(GIVE_UP)?.span();
            if size > items.len() {
                return Ok(());
            }
            let mut places = Vec::from_iter(items.clone().take(size));
            loop {
                take_row(heap, &places, &sink)?;
                let can_rise = |&nth: &usize| places[nth] + size - nth < items.end;
                let Some(first) = (0..size).rfind(can_rise) else { return Ok(()) };
                places[first] += 1;
                for nth in first + 1..size {
                    places[nth] = places[nth - 1] + 1;
                }
            }
        }))
    }

    fn product(&mut self, factors: &[Expr], sink: Rc<Sink>) -> Option<Action> {
        // CPython evaluates all of them before it reads the first.
        let factors = self.all(factors)?;
        Some(Box::new(move |heap| {
            let factors = sequences(heap, &factors).ok_or(GIVE_UP)?;
            let copy = |&it: &Word| heap.copy(Type::Tuple, heap.contents(it)).map(Word::span);
            let spans = factors.iter().map(copy).collect::<Option<Vec<_>>>().ok_or(GIVE_UP)?;
            if spans.iter().any(|span| span.is_empty()) {
                return Ok(());
            }
            let mut places = Vec::from_iter(spans.iter().map(|span| span.start));
            loop {
                take_row(heap, &places, &sink)?;
                let can_rise = |&nth: &usize| places[nth] + 1 < spans[nth].end;
                let Some(first) = (0..places.len()).rfind(can_rise) else { return Ok(()) };
                places[first] += 1;
                for nth in first + 1..places.len() {
                    places[nth] = spans[nth].start;
                }
            }
        }))
    }
}

/// Whether the clauses of a comprehension hold another `for`.
fn has_loop(body: &[Statement]) -> bool {
    match body {
        [Statement::If(arms, _)] => arms.iter().any(|(_, inner)| has_loop(inner)),
        _ => !matches!(body, [Statement::Yield(_)]),
    }
}

/// Whether a target is made of nothing but names.
fn is_simple(target: &Expr) -> bool {
    match &target.kind {
        Kind::Tuple(targets) => targets.iter().all(is_simple),
        kind => matches!(kind, Kind::Name(_)),
    }
}
