//! Calls of the user's own functions.

use std::rc::Rc;

use super::sym::{Callee, Container, Sym};
use super::walker::{Frame, Halt, Step, Walker, going_on};
use crate::fault::Span;
use crate::tree::{Expr, Kind, Name, SPREAD};

/// The functions of the library that keep no reference to a list that they are given.
const BORROWING: [&str; 9] = [
    "builtin_len",
    "builtin_tuple",
    "builtin_list",
    "builtin_sorted",
    "builtin_sum",
    "builtin_min",
    "builtin_max",
    "method_copy",
    "method_count",
];

pub type Keywords = Vec<(Name, Sym)>;

impl Walker<'_> {
    pub(super) fn call(
        &mut self,
        function: &Expr,
        arguments: &[Expr],
        keywords: &[(Name, Expr)],
        at: Span,
    ) -> Step<Sym> {
        let function = self.evaluate(function)?;
        let borrows = matches!(&function, Sym::Library(name) if BORROWING.contains(&&**name));
        let mut given = Vec::new();
        for argument in arguments {
            match &argument.kind {
                Kind::Starred(inner) => {
                    let iterable = self.borrow(inner)?;
                    given.extend(self.values(&iterable, argument.span)?);
                }
                _ if borrows => given.push(self.borrow(argument)?),
                _ => given.push(self.evaluate(argument)?),
            }
        }
        let mut named = Keywords::new();
        for (name, value) in keywords {
            if &**name == SPREAD {
                return self.beyond(at);
            }
            named.push((name.clone(), self.evaluate(value)?));
        }
        self.apply(&function, given, named, at)
    }

    pub(super) fn apply(
        &mut self,
        function: &Sym,
        given: Vec<Sym>,
        named: Keywords,
        at: Span,
    ) -> Step<Sym> {
        match function {
            Sym::Library(name) => self.library(name, &given, &named, at),
            Sym::Function(callee) => {
                let arguments = self.bind(callee, given, named, at)?;
                let value = self.run(callee, arguments, at)?;
                // From a cache, an iterator comes back spent and a list as another call has left it.
                if callee.is_cached { self.kept(value.shared(), at) } else { Ok(value) }
            }
            _ => self.beyond(at),
        }
    }

    /// One value for each parameter, and then a tuple of the rest.
    fn bind(
        &mut self,
        callee: &Callee,
        mut given: Vec<Sym>,
        named: Keywords,
        at: Span,
    ) -> Step<Vec<Sym>> {
        for value in given.iter().chain(named.iter().map(|it| &it.1)) {
            if value.may_be(Container::Stream) || callee.is_cached && !value.is_hashable() {
                return self.beyond(at);
            }
        }
        let definition = &callee.definition;
        if definition.keywords.is_some() {
            return self.beyond(at);
        }
        let rest = given.split_off(given.len().min(definition.positional));
        given.resize(definition.formals.len(), Sym::Unbound);
        for (name, value) in named {
            match definition.formals.iter().position(|formal| formal.name == name) {
                Some(nth) if nth >= definition.nameless && matches!(given[nth], Sym::Unbound) => {
                    given[nth] = value
                }
                _ => return self.raise(at),
            }
        }
        for (value, default) in given.iter_mut().zip(&callee.defaults) {
            if matches!(value, Sym::Unbound) {
                *value = default.clone();
            }
        }
        if given.iter().any(|it| matches!(it, Sym::Unbound))
            || definition.rest.is_none() && !rest.is_empty()
        {
            return self.raise(at);
        }
        if definition.rest.is_some() {
            given.push(Sym::of_values(Container::Tuple, rest));
        }
        Ok(given)
    }

    /// Begins a call, whose first variables are `arguments`.
    pub(super) fn enter(&mut self, callee: &Callee, arguments: Vec<Sym>) {
        let mut variables: Vec<Sym> = arguments.into_iter().map(Sym::shared).collect();
        variables.resize(callee.definition.locals.len(), Sym::Unbound);
        let yields = self.begin_collecting();
        self.steps += 1;
        self.frames.push(Frame {
            serial: self.steps,
            definition: callee.definition.clone(),
            source: callee.source.clone(),
            outer: callee.outer,
            variables,
            path_start: self.path.len(),
            returns: Vec::new(),
            loops: Vec::new(),
            yields,
        });
    }

    /// What a function returns, or all that it yields.
    pub(super) fn run(&mut self, callee: &Callee, arguments: Vec<Sym>, at: Span) -> Step<Sym> {
        let definition = &callee.definition;
        let is_under_way =
            self.frames[1..].iter().any(|frame| Rc::ptr_eq(&frame.definition, definition));
        if is_under_way && arguments.iter().any(|it| it.as_constant().is_none()) {
            return self.beyond(at);
        }
        // A call either comes back or meets a hazard, so the path after it is the one before.
        let path = self.path.clone();
        self.enter(callee, arguments);
        let falls_off = going_on(self.block(&definition.body));
        let Frame { mut returns, yields, .. } = self.frames.pop().expect("it was just entered");
        let collector = self.collectors.split_off(yields).swap_remove(0);
        self.path = path;
        let last = falls_off?.map(|()| Sym::NONE);
        if definition.is_generator {
            return Ok(Sym::of_items(Container::Stream, collector.items));
        }
        let mut value = last.or_else(|| returns.pop().map(|it| it.1)).ok_or(Halt::Ended)?;
        for (when, returned) in returns.iter().rev() {
            value = self.checked(Sym::merge(when, returned, &value))?;
        }
        Ok(value)
    }
}
