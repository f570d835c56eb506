//! Depth-first search. A position is looked at once to find its options, and once more to be valued.

use boyi_core::{Budget, Error, ErrorKind, Result, msg};

use super::kept::Kept;
use super::options::{Known, Options, Valuation};
use super::stack::Stack;
use super::store::Store;
use super::value::{Mark, Value, value_in};
use crate::lister::{Lister, located};
use crate::ruleset::Ruleset;
use crate::source::{LONGEST_PLAY, Underway, Watch, play_too_long};

/// Without a time limit, the search from one position ends after this many steps.
const MOST_STEPS: u64 = 2_000_000_000;
/// What a listing takes beside one step a move.
pub(super) const LISTING_STEPS: u64 = 4;

pub(super) fn most_steps(budget: &Budget) -> u64 {
    if budget.has_time_limit() { u64::MAX } else { MOST_STEPS }
}

pub(super) fn out_of_steps() -> Error {
    Error::limit(msg!("rule-search-limit", most = MOST_STEPS)).with_hint(msg!("search-limit-hint"))
}

type Cell<V> = <<V as Valuation>::Value as Value>::Cell;

/// The values of one game's components, as far as they have been found.
pub struct Evaluator<V: Valuation> {
    valuation: V,
    store: Store<Cell<V>>,
    stack: Stack,
    lister: Lister,
    kept: Kept,
    /// The position that was listed last.
    current: Vec<u64>,
    steps: u64,
    valued: u64,
    budget: Budget,
}

/// How a search has ended.
enum End<T> {
    Valued,
    /// It met a value that all positions on the way to it share.
    Spread(T),
    Cycle,
    OutOfSteps,
    Hopeless(Error),
}

/// That, and the value of its root if it has one.
type Ended<T> = (End<T>, Option<T>);

impl<V: Valuation> Evaluator<V> {
    /// An evaluator that knows nothing yet.
    pub fn new(valuation: V, budget: &Budget) -> Self {
        Self {
            valuation,
            store: Store::new(budget),
            stack: Stack::new(budget),
            lister: Lister::new(budget),
            kept: Kept::default(),
            current: Vec::new(),
            steps: 0,
            valued: 0,
            budget: budget.clone(),
        }
    }

    /// The steps so far, of which a move takes about one.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// How many positions have a value.
    pub fn valued(&self) -> u64 {
        self.valued
    }

    /// Keeps the positions up to `corner` in an array, if that takes at most `most` cells.
    pub fn expect(&mut self, corner: &[u64], most: u64) {
        self.store.expect(corner, most);
    }

    /// The value of a position, if all its components have been valued.
    pub fn known(&self, rules: &dyn Ruleset, position: &[u64]) -> Option<V::Value> {
        let mut sum = V::Value::NOTHING;
        for component in rules.shape().layout.components(position) {
            sum = sum.plus(value_in(self.store.get(&rules.key(component)))?);
        }
        Some(sum)
    }

    /// The value of a component. `None` if a cycle can be reached from it.
    pub fn evaluate(&mut self, rules: &dyn Ruleset, root: &[u64]) -> Result<Option<V::Value>> {
        let most = most_steps(&self.budget);
        let error = match self.run(rules, root, (most, most)) {
            Ok((End::OutOfSteps, _)) => out_of_steps(),
            Ok((End::Hopeless(error), _)) => return Err(error),
            Ok((_, value)) => return Ok(value),
            Err(error) => error,
        };
        Err(located(rules, error, &self.current))
    }

    /// Begins to [evaluate](Self::evaluate), and returns whether that has ended within so many steps.
    pub fn ends_within(&mut self, rules: &dyn Ruleset, root: &[u64], steps: u64) -> Result<bool> {
        match self.run(rules, root, (steps, most_steps(&self.budget))) {
            Ok((End::Hopeless(error), _)) => Err(error),
            Ok((end, _)) => Ok(!matches!(end, End::OutOfSteps)),
            Err(error) => Err(located(rules, error, &self.current)),
        }
    }

    /// A value that an answer can do without. `None` if it takes more than `most_steps`, or than
    /// the memory allows.
    pub fn attempt(
        &mut self,
        rules: &dyn Ruleset,
        root: &[u64],
        most_steps: u64,
    ) -> Result<Option<V::Value>> {
        match self.run(rules, root, (most_steps, most_steps)) {
            Ok((_, value)) => Ok(value),
            Err(error) if error.kind() == ErrorKind::Limit => {
                // The room that the search took is needed for the rest of the answer.
                (self.stack, self.lister) = (Stack::new(&self.budget), Lister::new(&self.budget));
                if self.valued == 0 {
                    self.store = Store::new(&self.budget);
                }
                self.budget.check().map(|()| None)
            }
            Err(error) => Err(located(rules, error, &self.current)),
        }
    }

    #[inline]
    fn run(
        &mut self,
        rules: &dyn Ruleset,
        root: &[u64],
        steps: (u64, u64),
    ) -> Result<Ended<V::Value>> {
        let root = rules.key(root);
        let end = self.search(rules, &root, steps);
        // The positions that were entered and not finished share the fate of the search.
        let fate = match end {
            Ok(End::Spread(value)) => value.to_cell(),
            Ok(End::Cycle) => Mark::Endless.cell(),
            _ => Mark::Unknown.cell(),
        };
        while let Some(top) = self.stack.top() {
            if self.store.get(top) == Mark::Open.cell() {
                self.store.set(top, fate)?;
            }
            self.stack.pop();
        }
        Ok((end?, value_in(self.store.get(&root))))
    }

    /// It stops after `most_steps`, and is hopeless if it would need far more than `limit`.
    #[inline]
    fn search(
        &mut self,
        rules: &dyn Ruleset,
        root: &[u64],
        (most_steps, limit): (u64, u64),
    ) -> Result<End<V::Value>> {
        let (shape, source) = (rules.shape(), rules.source());
        let last_step = self.steps.saturating_add(most_steps);
        let (mut depth, mut watch) = (0, None);
        self.stack.push(root)?;
        while let Some(top) = self.stack.top() {
            let cell = self.store.get(top);
            if cell == Mark::Endless.cell() {
                return Ok(End::Cycle);
            }
            if value_in::<V::Value>(cell).is_some() {
                self.stack.pop();
                continue;
            }
            self.current.clear();
            self.current.extend_from_slice(top);

            // Each move of a whole position copies and hashes all of it.
            let copied = if shape.layout.is_whole() { top.len() + shape.move_cost } else { 0 };
            let (move_steps, height) = (1 + copied as u64 / 4, self.stack.height());
            let steps_left = last_step.saturating_sub(self.steps);
            let most = if copied == 0 { steps_left } else { steps_left / move_steps };
            let was_open = cell == Mark::Open.cell();
            depth -= u64::from(was_open);
            let is_listed = was_open && self.kept.take(depth, &mut self.lister.moves);
            let mut options = Options {
                component: &self.current,
                lister: &mut self.lister,
                known: Known {
                    rules,
                    layout: shape.layout,
                    store: &self.store,
                    stack: &mut self.stack,
                    saw_cycle: false,
                },
                most: usize::try_from(most).unwrap_or(usize::MAX),
                listed: 0,
                is_listed,
            };
            let value = self.valuation.value(&mut options)?;
            let (listed, saw_cycle) = (options.listed, options.known.saw_cycle);
            self.count(LISTING_STEPS + move_steps * listed as u64, height > root.len() + 1)?;
            if self.steps > last_step {
                return Ok(End::OutOfSteps);
            }

            if saw_cycle || self.stack.height() > height {
                self.store.set(&self.current, Mark::Open.cell())?;
                if saw_cycle {
                    return Ok(End::Cycle);
                }
                if source.is_some() {
                    self.kept.put(depth, &mut self.lister.moves, &self.budget);
                }
                depth += 1;
                if depth > LONGEST_PLAY {
                    return Err(play_too_long());
                }
                self.stack.sort_above(height)?;
            } else {
                self.store.set(&self.current, value.to_cell())?;
                self.valued += 1;
                self.stack.pop();
                if value.spreads() {
                    return Ok(End::Spread(value));
                }
            }

            if let Some(source) = source.filter(|_| depth > 0)
                && let Some(round) =
                    watch.get_or_insert_with(|| Watch::new(source)).tick(source, listed)
                && let Err(error) = source.foresee(&Underway {
                    root,
                    current: &self.current,
                    depth,
                    is_known: &|it| value_in::<V::Value>(self.store.get(it)).is_some(),
                    most_moves: limit,
                    bytes_per_position: self.store.bytes_near(root),
                    round,
                })
            {
                return Ok(End::Hopeless(error));
            }
        }
        Ok(End::Valued)
    }

    /// Adds steps, and now and then looks at the budget. A caller that asks for one position after
    /// another reports its own progress, so only a search that has descended does.
    #[inline]
    fn count(&mut self, steps: u64, has_descended: bool) -> Result<()> {
        let is_due = self.steps >> 16 != (self.steps + steps) >> 16;
        self.steps += steps;
        match (is_due, has_descended) {
            (false, _) => Ok(()),
            (true, false) => self.budget.check(),
            (true, true) => self.budget.report(self.valued, None),
        }
    }
}
