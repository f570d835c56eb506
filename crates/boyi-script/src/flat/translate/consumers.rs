//! Translates the functions of the library that take an iterable.

use std::cmp::Ordering;
use std::rc::Rc;

use super::code::{GIVE_UP, Operand, Sink, computed, sink};
use super::translator::Translator;
use crate::flat::run::{Heap, Slot, Type, Word};
use crate::operator::Operator;
use crate::tree::{Expr, Kind, Name, is_starred};

/// The keywords of `sorted`, `min` and `max`.
#[derive(Default)]
struct Keywords {
    key: Option<(Slot, Operand)>,
    is_reversed: bool,
    default: Option<Word>,
}

impl Keywords {
    #[inline]
    fn key_of(&self, heap: &mut Heap, item: Word) -> Option<Word> {
        let Some((slot, key)) = &self.key else { return Some(item) };
        *heap.slot(*slot) = item;
        key.get(heap)
    }

    fn sort(&self, heap: &mut Heap, list: Word) -> Option<()> {
        let items = heap.contents(list);
        if self.is_reversed {
            heap.words[items.clone()].reverse();
        }
        if self.key.is_some() {
            let mark = heap.pending.len();
            for at in items.clone() {
                let key = self.key_of(heap, heap.words[at])?;
                heap.pending.extend([key, heap.words[at]]);
            }
            let rows = heap.collect(Type::Tuple, mark)?.span();
            heap.sort(rows.clone(), 2)?;
            for (at, row) in items.clone().zip(rows.step_by(2)) {
                heap.words[at] = heap.words[row + 1];
            }
        } else {
            heap.sort(items.clone(), 1)?;
        }
        if self.is_reversed {
            heap.words[items].reverse();
        }
        Some(())
    }
}

impl Translator<'_> {
    pub fn consumer(
        &mut self,
        name: &str,
        arguments: &[Expr],
        keywords: &[(Name, Expr)],
    ) -> Option<Operand> {
        match (name, arguments) {
            ("builtin_sorted", [all]) => self.sorted(Type::List, all, keywords),
            ("builtin_min", _) => self.extreme(Ordering::Less, arguments, keywords),
            ("builtin_max", _) => self.extreme(Ordering::Greater, arguments, keywords),
            _ if !keywords.is_empty() => None,
            ("boyi_parts", _) => self.display(Type::Parts, arguments),
            ("builtin_tuple", []) => self.display(Type::Tuple, &[]),
            ("builtin_list", []) => self.display(Type::List, &[]),
            ("builtin_tuple", [all]) => self.gathered(Type::Tuple, all),
            ("builtin_list", [all]) => self.gathered(Type::List, all),
            ("builtin_set", [] | [_]) => self.set(Type::Set, arguments.first()),
            ("builtin_frozenset", [] | [_]) => self.set(Type::FrozenSet, arguments.first()),
            ("builtin_sum", [all]) => self.sum(all, Word(0)),
            ("builtin_sum", [all, start]) => self.fixed(start).and_then(|it| self.sum(all, it)),
            ("builtin_any", [all]) => self.search(all, true),
            ("builtin_all", [all]) => self.search(all, false),
            ("builtin_next", [all]) => self.first(all, None),
            ("builtin_next", [all, default]) => {
                self.fixed(default).and_then(|default| self.first(all, Some(default)))
            }
            ("method_join", [separator, all]) => {
                let (separator, all) = (self.value(separator)?, self.gathered(Type::Tuple, all)?);
                computed(move |heap| {
                    let (separator, all) = (separator.get(heap)?, all.get(heap)?);
                    heap.join(separator, all)
                })
            }
            ("method_extend", [list, all]) => self.extend(list, all),
            _ => None,
        }
    }

    /// A new tuple or list of the items of an iterable.
    pub fn gathered(&mut self, kind: Type, all: &Expr) -> Option<Operand> {
        if self.is_lazy(all) {
            let fill = self.each(all, Rc::new(Sink::Pending))?;
            return computed(move |heap| {
                let mark = heap.pending.len();
                fill(heap).ok()?;
                heap.collect(kind, mark)
            });
        }
        match &all.kind {
            Kind::List(items) => return self.display(kind, items),
            Kind::Call(callee, arguments, keywords)
                if let [inner] = &arguments[..]
                    && self.library_name(callee).is_some_and(|name| name == "builtin_sorted") =>
            {
                return self.node(|it| it.sorted(kind, inner, keywords));
            }
            _ => {}
        }
        let all = self.value(all)?;
        computed(move |heap| {
            let all = all.get(heap)?;
            let items = heap.iterated(all)?;
            if kind == Type::Tuple && !all.is(Type::List) {
                return Some(Word::new(kind, items.start, items.len()));
            }
            heap.copy(kind, items)
        })
    }

    fn keywords(&mut self, given: &[(Name, Expr)], allowed: [&str; 2]) -> Option<Keywords> {
        let mut keywords = Keywords::default();
        for (name, value) in given {
            match *allowed.iter().find(|it| **it == &**name)? {
                "key" => keywords.key = Some(self.applied(value)?),
                "reverse" => keywords.is_reversed = self.fixed(value)?.number()? != 0,
                _ => keywords.default = Some(self.fixed(value)?),
            }
        }
        Some(keywords)
    }

    /// A new tuple or list.
    fn sorted(&mut self, kind: Type, all: &Expr, keywords: &[(Name, Expr)]) -> Option<Operand> {
        let keywords = self.keywords(keywords, ["key", "reverse"])?;
        if keywords.key.is_some() || keywords.is_reversed || self.is_lazy(all) {
            let list = self.gathered(Type::List, all)?;
            return computed(move |heap| {
                let list = list.get(heap)?;
                keywords.sort(heap, list)?;
                let items = heap.contents(list);
                // Nothing else refers to the list, so a tuple can take over its words.
                Some(if kind == Type::List {
                    list
                } else {
                    Word::new(kind, items.start, items.len())
                })
            });
        }
        let all = self.value(all)?;
        computed(move |heap| {
            let all = all.get(heap)?;
            let (items, start) = (heap.members(all)?, heap.words.len());
            let sorted = heap.copy(kind, items)?;
            heap.sort(start..heap.words.len(), 1).map(|()| sorted)
        })
    }

    fn extreme(
        &mut self,
        wanted: Ordering,
        arguments: &[Expr],
        keywords: &[(Name, Expr)],
    ) -> Option<Operand> {
        if let ([_, _], []) = (arguments, keywords) {
            let [a, b] = self.operands(arguments)?;
            return computed(move |heap| {
                let (a, b) = (a.get(heap)?, b.get(heap)?);
                Some(if heap.order(b, a, 0)? == wanted { b } else { a })
            });
        }
        let keywords = self.keywords(keywords, ["key", "default"])?;
        let (default, needs_order) = (keywords.default, keywords.key.is_some());
        let (best, best_key) = (self.fresh()?, self.fresh()?);
        let keep = sink(move |heap, item| {
            let (key, known) = (keywords.key_of(heap, item).ok_or(GIVE_UP)?, *heap.slot(best_key));
            if known == Word::UNBOUND || heap.order(key, known, 0).ok_or(GIVE_UP)? == wanted {
                (*heap.slot(best), *heap.slot(best_key)) = (item, key);
            }
            Ok(())
        });
        let run = match arguments {
            [all] if needs_order => self.each(all, keep)?,
            [all] => self.each_in_any_order(all, keep)?,
            [first, ..] if default.is_none() && !arguments.iter().any(is_starred) => {
                self.each(&Kind::Tuple(arguments.to_vec()).at(first.span), keep)?
            }
            _ => return None,
        };
        computed(move |heap| {
            *heap.slot(best_key) = Word::UNBOUND;
            run(heap).ok()?;
            if *heap.slot(best_key) == Word::UNBOUND { default } else { Some(*heap.slot(best)) }
        })
    }

    fn set(&mut self, kind: Type, all: Option<&Expr>) -> Option<Operand> {
        let is_own = all.is_none_or(|all| self.is_lazy(all));
        let all = match all {
            None => self.display(Type::List, &[])?,
            // `{*a, b}` is built in steps of its own.
            Some(Expr { kind: Kind::Tuple(items), .. }) if items.iter().any(is_starred) => {
                return None;
            }
            Some(all) if is_own => self.gathered(Type::List, all)?,
            Some(all) => self.value(all)?,
        };
        computed(move |heap| {
            let all = all.get(heap)?;
            match all.kind() {
                Type::FrozenSet if kind == Type::FrozenSet => Some(all),
                Type::Set | Type::FrozenSet => heap.copy(kind, heap.contents(all)),
                _ if is_own => heap.set_of(kind, all),
                _ => {
                    let history = heap.copy(Type::List, heap.sequence(all)?)?;
                    heap.set_of(kind, history)
                }
            }
        })
    }

    fn sum(&mut self, all: &Expr, start: Word) -> Option<Operand> {
        let total = self.fresh().filter(|_| start.is_int())?;
        let add = sink(move |heap, term| {
            let sum = term.number().and_then(|term| Word::int(heap.slot(total).0 + term));
            *heap.slot(total) = sum.ok_or(GIVE_UP)?;
            Ok(())
        });
        let run = self.each_in_any_order(all, add)?;
        computed(move |heap| {
            *heap.slot(total) = start;
            run(heap).ok().map(|()| *heap.slot(total))
        })
    }

    /// `any` if the truth that decides it is true, and otherwise `all`.
    fn search(&mut self, all: &Expr, decisive: bool) -> Option<Operand> {
        let found = self.exit();
        let look =
            sink(move |heap, it| if heap.is_true(it) == decisive { Err(found) } else { Ok(()) });
        let run = self.each_in_any_order(all, look)?;
        computed(move |heap| match run(heap) {
            Ok(()) => Some(Word::bool(!decisive)),
            Err(exit) => (exit == found).then_some(Word::bool(decisive)),
        })
    }

    fn first(&mut self, all: &Expr, default: Option<Word>) -> Option<Operand> {
        if !matches!(all.kind, Kind::Generator(..)) {
            return None;
        }
        let (found, slot) = (self.exit(), self.fresh()?);
        let keep = sink(move |heap, item| {
            *heap.slot(slot) = item;
            Err(found)
        });
        let run = self.each(all, keep)?;
        computed(move |heap| match run(heap) {
            Ok(()) => default,
            Err(exit) => (exit == found).then(|| *heap.slot(slot)),
        })
    }

    fn extend(&mut self, list: &Expr, all: &Expr) -> Option<Operand> {
        let (list, slot) = (self.value(list)?, self.fresh()?);
        if !self.is_lazy(all) {
            let all = self.value(all)?;
            return computed(move |heap| {
                let (list, all) = (list.get(heap)?, all.get(heap)?);
                heap.own_list(list)?;
                heap.apply_in_place(Operator::Add, list, all).map(|_| Word::NONE)
            });
        }
        let append = sink(move |heap, item| {
            let list = *heap.slot(slot);
            heap.append(list, item).ok_or(GIVE_UP)
        });
        let run = self.each(all, append)?;
        computed(move |heap| {
            let list = list.get(heap)?;
            heap.own_list(list)?;
            *heap.slot(slot) = list;
            run(heap).ok().map(|()| Word::NONE)
        })
    }
}
