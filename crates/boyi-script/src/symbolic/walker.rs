//! The state of a translation: the conditions that lead to the current line, and the variables there.

use std::collections::HashMap;
use std::rc::Rc;

use boyi_core::{Budget, Error, Message, abridged, msg};
use boyi_logic::{Formula, Var};

use super::output::Hazard;
use super::sym::{Container, Item, Sym};
use crate::compile::Globals;
use crate::fault::{Source, Span};
use crate::machine::Machine;
use crate::tree::Definition;

/// A translation gives up after this many steps: a fraction of a second.
const MOST_STEPS: usize = 400_000;
/// The deepest nesting of values and formulas, and of the expressions and calls under way.
const DEEPEST_VALUE: u32 = 200;
const DEEPEST_SOURCE: usize = 120;

/// What a translation can see.
pub struct World<'a> {
    pub machine: &'a mut Machine,
    pub file_globals: &'a Globals,
    pub formula_globals: &'a Globals,
    pub budget: &'a Budget,
}

pub enum Halt {
    /// No position goes on from here: it has returned, left a loop, or met a hazard.
    Ended,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub type Step<T = ()> = Result<T, Halt>;

/// `None` if no position goes on.
pub fn going_on<T>(step: Step<T>) -> Step<Option<T>> {
    match step {
        Err(Halt::Ended) => Ok(None),
        other => other.map(Some),
    }
}

/// One way to reach a line.
#[derive(Clone)]
pub struct State {
    pub path: Vec<Formula>,
    pub variables: Vec<Sym>,
}

/// The ways out of one round of a loop.
#[derive(Default)]
pub struct Exits {
    pub breaks: Vec<State>,
    pub continues: Vec<State>,
}

/// A call in progress.
pub struct Frame {
    pub serial: usize,
    pub definition: Rc<Definition>,
    pub source: Rc<Source>,
    pub outer: Option<usize>,
    /// One for each of its locals.
    pub variables: Vec<Sym>,
    /// The length of the path when it began. The conditions of its `returns` start there.
    pub path_start: usize,
    pub returns: Vec<(Formula, Sym)>,
    pub loops: Vec<Exits>,
    /// The collector of what it yields.
    pub yields: usize,
}

/// Gathers items, each with the conditions and the loops that have been entered since it began.
pub struct Collector {
    path_start: usize,
    rounds_start: usize,
    pub items: Vec<Rc<Item>>,
}

/// How much had been noted at some moment.
pub struct Mark {
    hazards: usize,
    collected: Vec<usize>,
    returns: usize,
}

pub struct Walker<'a> {
    pub(super) world: World<'a>,
    /// All of these hold at the current line.
    pub(super) path: Vec<Formula>,
    /// The numbers of the rounds of the loops around it.
    pub(super) rounds: Vec<Var>,
    pub(super) frames: Vec<Frame>,
    pub(super) collectors: Vec<Collector>,
    pub(super) hazards: Vec<Hazard>,
    pub(super) constants: HashMap<usize, Sym>,
    /// Each variable that an inner function has read, as the serial number of its frame and its slot.
    pub(super) captured_reads: Vec<(usize, usize)>,
    /// While a loop is only tried out: the base that has been raised to a variable, if any.
    pub(super) trial: Option<Option<u64>>,
    /// Whether `G` in a formula is the formula itself.
    pub(super) is_recursive: bool,
    pub(super) steps: usize,
    nesting: usize,
}

impl<'a> Walker<'a> {
    pub fn new(world: World<'a>) -> Self {
        Self {
            world,
            path: Vec::new(),
            rounds: Vec::new(),
            frames: Vec::new(),
            collectors: Vec::new(),
            hazards: Vec::new(),
            constants: HashMap::new(),
            captured_reads: Vec::new(),
            trial: None,
            is_recursive: false,
            steps: 0,
            nesting: 0,
        }
    }

    pub(super) fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("a translation begins with a frame")
    }

    fn too_long(&mut self) -> Halt {
        let Frame { source, definition, .. } = self.frame();
        source.locate(Error::limit(msg!("prove-too-long")), definition.span).into()
    }

    pub(super) fn spend(&mut self, steps: usize) -> Step {
        let before = self.steps;
        self.steps += steps;
        if before >> 12 != self.steps >> 12 {
            self.world.budget.check()?;
        }
        if self.steps > MOST_STEPS { Err(self.too_long()) } else { Ok(()) }
    }

    /// Does `work` one level further into the source.
    pub(super) fn nested<T>(&mut self, work: impl FnOnce(&mut Self) -> Step<T>) -> Step<T> {
        self.spend(1)?;
        if self.nesting >= DEEPEST_SOURCE {
            return Err(self.too_long());
        }
        self.nesting += 1;
        let result = work(self);
        self.nesting -= 1;
        result
    }

    /// The value, unless it is nested too deeply.
    pub(super) fn checked(&mut self, value: Sym) -> Step<Sym> {
        if let Sym::Sequence(sequence) = &value {
            self.spend(sequence.items.len() / 8)?;
        }
        if value.depth() > DEEPEST_VALUE { Err(self.too_long()) } else { Ok(value) }
    }

    /// The conditions from some length of the path on.
    pub(super) fn since(&self, start: usize) -> Formula {
        Formula::all(self.path[start..].iter().cloned())
    }

    /// Notes a hazard for the positions that come here and pass `test`.
    pub(super) fn note(&mut self, test: &Formula, error: Error, raises: bool) {
        let when = Formula::exists(&self.rounds, Formula::all([self.since(0), test.clone()]));
        if !when.is_false() {
            self.hazards.push(Hazard { when, error, raises });
        }
    }

    pub(super) fn error_at(&mut self, at: Span, cause: Message) -> Error {
        self.frame().source.locate(Error::limit(cause), at)
    }

    /// Notes that Python raises an error unless `test` holds.
    pub(super) fn require(&mut self, test: &Formula, at: Span) -> Step {
        let error = self.error_at(at, msg!("prove-raises"));
        self.note(&!test, error, true);
        if test.is_false() { Err(Halt::Ended) } else { Ok(()) }
    }

    /// Notes that Python raises an error here.
    pub(super) fn raise<T>(&mut self, at: Span) -> Step<T> {
        self.require(&false.into(), at)?;
        Err(Halt::Ended)
    }

    /// Notes that what comes here is beyond the method, for that cause.
    pub(super) fn give_up<T>(&mut self, at: Span, cause: Message) -> Step<T> {
        let error = self.error_at(at, cause);
        self.note(&true.into(), error, false);
        Err(Halt::Ended)
    }

    /// Notes that the code at a place of some source is beyond the method.
    pub(super) fn beyond_in<T>(&mut self, source: &Source, at: Span) -> Step<T> {
        let code = source.place(at).map(|place| abridged(&place.text[place.span]));
        let error = Error::limit(msg!("prove-beyond", code = code.unwrap_or_default()));
        self.note(&true.into(), source.locate(error, at), false);
        Err(Halt::Ended)
    }

    /// Notes that the code at a place is beyond the method.
    pub(super) fn beyond<T>(&mut self, at: Span) -> Step<T> {
        let source = self.frame().source.clone();
        self.beyond_in(&source, at)
    }

    /// The same, but a special operand is blamed where it was made.
    pub(super) fn beyond_with<T>(&mut self, operands: &[&Sym], at: Span) -> Step<T> {
        match operands.iter().find(|it| it.as_special().is_some()) {
            Some(Sym::Special(_, source, made_at)) => self.beyond_in(source, *made_at),
            _ => self.beyond(at),
        }
    }

    /// A value that is to be kept in a variable or a container.
    pub(super) fn kept(&mut self, value: Sym, at: Span) -> Step<Sym> {
        if value.may_be(Container::Stream) { self.beyond(at) } else { Ok(value) }
    }

    pub(super) fn state(&mut self) -> State {
        self.steps += (self.path.len() + self.frame().variables.len()) / 8;
        State { path: self.path.clone(), variables: self.frame().variables.clone() }
    }

    pub(super) fn restore(&mut self, State { path, variables }: State) {
        self.path = path;
        self.frame().variables = variables;
    }

    pub(super) fn assume(&mut self, test: &Formula) -> Step {
        self.checked(test.clone().into())?;
        match test.as_constant() {
            Some(false) => return Err(Halt::Ended),
            Some(true) => {}
            None => self.path.push(test.clone()),
        }
        Ok(())
    }

    /// Goes on from whichever of the states a position has reached. It reaches at most one.
    pub(super) fn join(&mut self, mut states: Vec<State>) -> Step {
        let mut joined = states.pop().ok_or(Halt::Ended)?;
        while let Some(other) = states.pop() {
            let pairs = joined.path.iter().zip(&other.path);
            let common = pairs.take_while(|(a, b)| a.identity() == b.identity()).count();
            let is_joined = Formula::all(joined.path.split_off(common));
            let is_other = Formula::all(other.path[common..].iter().cloned());
            for (variable, others) in joined.variables.iter_mut().zip(&other.variables) {
                if !variable.is_same(others) {
                    *variable = self.checked(Sym::merge(&is_other, others, variable))?;
                }
            }
            self.path = joined.path;
            self.assume(&is_other.or(&is_joined))?;
            joined.path = std::mem::take(&mut self.path);
        }
        self.restore(joined);
        Ok(())
    }

    /// Does `work` for the positions that pass the test, and for the others, and joins the two.
    pub(super) fn branch(
        &mut self,
        test: &Formula,
        work: &mut dyn FnMut(&mut Self, bool) -> Step<Sym>,
    ) -> Step<Sym> {
        if let Some(truth) = test.as_constant() {
            return work(self, truth);
        }
        let (before, mut states, mut values) = (self.state(), Vec::new(), Vec::new());
        for (truth, condition) in [(true, test.clone()), (false, !test)] {
            self.restore(before.clone());
            self.assume(&condition)?;
            if let Some(value) = going_on(self.nested(|walker| work(walker, truth)))? {
                states.push(self.state());
                values.push(value);
            }
        }
        self.join(states)?;
        self.checked(Sym::merge(test, &values[0], &values[values.len() - 1]))
    }

    /// Does `work` for each kind of value that `value` may be.
    pub(super) fn cases(
        &mut self,
        value: &Sym,
        work: &mut dyn FnMut(&mut Self, &Sym) -> Step<Sym>,
    ) -> Step<Sym> {
        let Sym::Either(cases, _) = value else { return work(self, value) };
        let (test, a, b) = &**cases;
        // Only a hazard ends a case, so all other positions go on as they came.
        let path = self.path.clone();
        let result =
            self.branch(test, &mut |walker, truth| walker.cases(if truth { a } else { b }, work))?;
        self.path = path;
        Ok(result)
    }

    /// Does `work` for an item where it is there, in each of its rounds. The variables stay as they were.
    pub(super) fn for_item<T>(
        &mut self,
        item: &Item,
        work: impl FnOnce(&mut Self) -> Step<T>,
    ) -> Step<Option<T>> {
        let (before, rounds) = (self.state(), self.rounds.len());
        self.rounds.extend(&item.rounds);
        let result = self.assume(&item.when).and_then(|()| work(self));
        self.rounds.truncate(rounds);
        self.restore(before);
        going_on(result)
    }

    /// Returns the number of a new collector.
    pub(super) fn begin_collecting(&mut self) -> usize {
        let (path_start, rounds_start) = (self.path.len(), self.rounds.len());
        self.collectors.push(Collector { path_start, rounds_start, items: Vec::new() });
        self.collectors.len() - 1
    }

    pub(super) fn collect(&mut self, collector: usize, item: &Item) {
        let Collector { path_start, rounds_start, .. } = self.collectors[collector];
        let rounds = [&self.rounds[rounds_start..], &item.rounds].concat();
        let when = self.since(path_start).and(&item.when);
        self.collectors[collector].items.push(Rc::new(Item {
            rounds,
            when,
            value: item.value.clone(),
        }));
    }

    pub(super) fn mark(&mut self) -> Mark {
        let collected = self.collectors.iter().map(|it| it.items.len()).collect();
        Mark { hazards: self.hazards.len(), collected, returns: self.frame().returns.len() }
    }

    /// Whether something beyond the method has been met since the mark.
    pub(super) fn has_given_up(&self, mark: &Mark) -> bool {
        self.hazards[mark.hazards..].iter().any(|hazard| !hazard.raises)
    }

    /// Forgets the hazards, items and returns since the mark.
    pub(super) fn forget_since(&mut self, mark: &Mark) {
        self.hazards.truncate(mark.hazards);
        self.collectors.truncate(mark.collected.len());
        for (collector, &length) in self.collectors.iter_mut().zip(&mark.collected) {
            collector.items.truncate(length);
        }
        self.frame().returns.truncate(mark.returns);
    }
}
