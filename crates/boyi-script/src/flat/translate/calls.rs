//! Translates calls: of the library, of the file's helpers, and of a rule from outside.

use std::rc::Rc;

use super::code::{Action, Entry, GIVE_UP, Operand, Sink, computed};
use super::translator::{Returns, Scope, Translator};
use crate::flat::run::{MOST_ARGUMENTS, Slot, Type, Word, function};
use crate::integer::definition;
use crate::tree::{Definition, Expr, Kind, Name};
use crate::value::Value;

const CHANGING: [&str; 9] =
    ["append", "extend", "insert", "pop", "remove", "sort", "reverse", "add", "discard"];

/// A function of the file, or a `lambda` that is called where it stands.
pub struct Helper {
    pub definition: Rc<Definition>,
    defaults: Vec<Value>,
    sees: Vec<(Name, Slot)>,
}

impl Helper {
    fn of(function: &Value) -> Option<Self> {
        let Value::Function(shared) = function else { return None };
        // A cache is there because computing again would be slow.
        let definition = definition(function).filter(|_| shared.get().cache.is_none())?;
        Some(Self { definition, defaults: shared.get().defaults.clone(), sees: Vec::new() })
    }
}

impl Translator<'_> {
    pub fn helper(&self, function: &Expr) -> Option<Helper> {
        match &function.kind {
            Kind::Name(name) => Helper::of(self.global(name)?),
            Kind::Function(definition) => {
                let has_defaults = definition.formals.iter().any(|it| it.default.is_some());
                (!has_defaults && definition.keywords.is_none()).then(|| Helper {
                    definition: Rc::clone(definition),
                    defaults: Vec::new(),
                    sees: self.scope.variables.clone(),
                })
            }
            _ => None,
        }
    }

    pub fn call(
        &mut self,
        callee: &Expr,
        arguments: &[Expr],
        keywords: &[(Name, Expr)],
    ) -> Option<Operand> {
        if let Some(helper) = self.helper(callee) {
            if helper.definition.is_generator || !keywords.is_empty() {
                return None;
            }
            let slot = self.fresh()?;
            let run = self.inline(helper, arguments, Returns::Value(slot), None)?;
            return Some(value_of_call(run, slot));
        }
        let name = self.library_name(callee)?;
        if name.strip_prefix("method_").is_some_and(|it| CHANGING.contains(&it)) {
            self.changes.set(true);
        }
        let Some(function) = function(&name, arguments.len()).filter(|_| keywords.is_empty())
        else {
            return self.consumer(&name, arguments, keywords);
        };
        let arguments = self.all(arguments)?;
        computed(move |heap| {
            let mut words = [Word::NONE; MOST_ARGUMENTS];
            for (word, argument) in words.iter_mut().zip(&arguments) {
                *word = argument.get(heap)?;
            }
            function(heap, words)
        })
    }

    /// A slot, and what `function` makes of the value in it.
    pub fn applied(&mut self, function: &Expr) -> Option<(Slot, Operand)> {
        let (name, slot) = (Name::from("<argument>"), self.fresh()?);
        self.scope.variables.push((name.clone(), slot));
        let value = self.call(function, &[Kind::Name(name).at(function.span)], &[]);
        self.scope.variables.pop();
        Some((slot, value?))
    }

    /// Gives each variable of a function a slot. The parameters come first.
    pub fn declare(&mut self, definition: &Definition) -> Option<Vec<(Name, Slot)>> {
        definition.locals.iter().map(|name| Some((name.clone(), self.fresh()?))).collect()
    }

    pub fn inline(
        &mut self,
        helper: Helper,
        arguments: &[Expr],
        returns: Returns,
        yields: Option<Rc<Sink>>,
    ) -> Option<Action> {
        let definition = Rc::clone(&helper.definition);
        let (count, mut values) = (definition.formals.len(), Vec::new());
        match definition.rest {
            Some(_) if count == definition.positional => {
                values.extend(self.all(arguments.get(..count)?)?);
                values.push(self.display(Type::Tuple, &arguments[count..])?);
            }
            None if arguments.len() <= definition.positional => {
                values.extend(self.all(arguments)?);
                for nth in arguments.len()..count {
                    let default = self.word_of(helper.defaults.get(nth)?)?;
                    values.push(Operand::Slot(self.constant(default)?));
                }
            }
            _ => return None,
        }
        let (parameters, body) = self.body(helper, values.len(), returns, yields)?;
        Some(Box::new(move |heap| {
            for (&slot, value) in parameters.iter().zip(&values) {
                *heap.slot(slot) = value.get(heap).ok_or(GIVE_UP)?;
            }
            body(heap)
        }))
    }

    /// The slots of the first `count` variables, and what runs the function once they are filled.
    fn body(
        &mut self,
        Helper { definition, sees, .. }: Helper,
        count: usize,
        returns: Returns,
        yields: Option<Rc<Sink>>,
    ) -> Option<(Vec<Slot>, Action)> {
        let (own, end) = (self.declare(&definition)?, self.exit());
        let mut parameters = Vec::from_iter(own.iter().map(|&(_, slot)| slot));
        let others = parameters.split_off(count);
        let (variables, returns) = ([sees, own].concat(), Some((end, returns)));
        let scope = Scope { variables, returns, yields, loops: Vec::new() };
        let body = self.within(scope, |it| it.block(&definition.body))?;
        let run: Action = Box::new(move |heap| {
            for &slot in &others {
                *heap.slot(slot) = Word::UNBOUND;
            }
            end.catch(body(heap))
        });
        Some((parameters, run))
    }

    /// `moves` if `gives_moves`, and otherwise `result`.
    pub fn entry(&mut self, function: &Value, gives_moves: bool) -> Option<Entry> {
        let helper = Helper::of(function)?;
        let definition = Rc::clone(&helper.definition);
        if definition.positional < definition.formals.len() {
            return None;
        }
        let (slot, moves) = (self.fresh()?, Rc::new(Sink::Moves(Rc::clone(&self.changes))));
        let (returns, yields) = match (gives_moves, definition.is_generator) {
            (true, true) => (Returns::Nothing, Some(moves)),
            (true, false) => (Returns::Moves(moves), None),
            (false, false) => (Returns::Value(slot), None),
            (false, true) => return None,
        };
        let has_rest = definition.rest.is_some();
        let count = definition.formals.len() + usize::from(has_rest);
        let (parameters, run) = self.body(helper, count, returns, yields)?;
        Some(Entry { parameters, has_rest, body: value_of_call(run, slot) })
    }
}

/// What a call leaves in `slot`, or `None` if it ends without a `return`.
fn value_of_call(run: Action, slot: Slot) -> Operand {
    Operand::Computed(Box::new(move |heap| {
        *heap.slot(slot) = Word::NONE;
        run(heap).ok().map(|()| *heap.slot(slot))
    }))
}
