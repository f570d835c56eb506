//! Counts and lists the splits of one huge heap that have a given value, when there is a saltus.
//! Each is a path through the automaton.

use boyi_core::{Budget, Reservation, Result};
use dashu_int::UBig;
use dashu_int::ops::BitTest;
use hashbrown::HashMap;

use crate::automaton::State;
use crate::classes::SplitClass;

/// A class, and the periods that each of its heaps takes.
type Split = (SplitClass, [UBig; 3]);

/// For each state of a layer, the states of the layer before that lead to it, each with its guess.
type Sources = Vec<Vec<(usize, u8)>>;

/// The lists of states that the automaton can be in after some bits. The same few recur, however many bits there are.
struct Layers {
    states: Vec<Vec<State>>,
    numbers: HashMap<Vec<State>, usize>,
    /// The ways into a layer, each with the number of that layer.
    steps: Vec<(Sources, usize)>,
    /// The step from a layer on the bits of the periods and of the value.
    known: HashMap<(usize, bool, bool), u32>,
    memory: Reservation,
}

impl Layers {
    fn add_step(&mut self, arrivals: impl Iterator<Item = (State, (usize, u8))>) -> Result<u32> {
        let (mut states, mut sources, mut places) = (Vec::new(), Sources::new(), HashMap::new());
        for (state, source) in arrivals {
            let at = *places.entry(state).or_insert(states.len());
            if at == states.len() {
                states.push(state);
                sources.push(Vec::new());
            }
            sources[at].push(source);
            self.memory.grow(128)?;
        }
        let layer = *self.numbers.entry(states.clone()).or_insert(self.states.len());
        if layer == self.states.len() {
            self.states.push(states);
        }
        self.steps.push((sources, layer));
        Ok(self.steps.len() as u32 - 1)
    }

    fn step(
        &mut self,
        layer: usize,
        saltus: u64,
        period_bit: bool,
        value_bit: bool,
    ) -> Result<u32> {
        if let Some(&step) = self.known.get(&(layer, period_bit, value_bit)) {
            return Ok(step);
        }
        let mut arrivals = Vec::new();
        for (at, state) in self.states[layer].iter().enumerate() {
            arrivals.extend(
                state.steps(saltus, period_bit, value_bit).map(|(guess, next)| (next, (at, guess))),
            );
        }
        let step = self.add_step(arrivals.into_iter())?;
        self.known.insert((layer, period_bit, value_bit), step);
        Ok(step)
    }
}

/// The number of paths into `ends`. It goes backwards, so that states that lead to none of them cost nothing.
fn count_paths(history: &[&Sources], ends: &[usize], budget: &Budget) -> Result<UBig> {
    let mut meter = budget.meter();
    let mut paths = vec![UBig::ZERO; history[history.len() - 1].len()];
    for &end in ends {
        paths[end] = UBig::ONE;
    }
    for pair in history.windows(2).rev() {
        let mut earlier = vec![UBig::ZERO; pair[0].len()];
        for (count, sources) in paths.iter().zip(pair[1]).filter(|(count, _)| !count.is_zero()) {
            meter.add(sources.len() as u64 * (10 + count.bit_len() as u64 / 64))?;
            for &(source, _) in sources {
                earlier[source] += count;
            }
        }
        paths = earlier;
    }
    Ok(paths.iter().zip(history[0]).map(|(count, starts)| count * starts.len()).sum())
}

/// The number of accepted paths, and the first `wanted` of them.
pub(super) fn accepted_paths(
    starts: &[(SplitClass, State)],
    saltus: u64,
    (periods, value): (&UBig, &UBig),
    wanted: usize,
    budget: &Budget,
) -> Result<(UBig, Vec<Split>)> {
    // Values and saltus are below 2^32, so 40 more zeros empty every carry.
    let bits = periods.bit_len().max(value.bit_len()) + 40;
    let (mut meter, mut memory) = (budget.meter(), budget.reserve(64 * bits as u64)?);
    let mut layers = Layers {
        states: Vec::new(),
        numbers: HashMap::new(),
        steps: Vec::new(),
        known: HashMap::new(),
        memory: budget.empty_reservation(),
    };
    let first =
        layers.add_step(starts.iter().enumerate().map(|(at, &(_, state))| (state, (at, 0))))?;
    let (mut steps, mut layer) = (vec![first], 0);
    for bit in 0..bits {
        meter.add(10 * layers.states[layer].len() as u64 + 10)?;
        let step = layers.step(layer, saltus, periods.bit(bit), value.bit(bit))?;
        layer = layers.steps[step as usize].1;
        steps.push(step);
    }
    let history = Vec::from_iter(steps.into_iter().map(|step| &layers.steps[step as usize].0));
    let last = &layers.states[layer];
    let ends = Vec::from_iter((0..last.len()).filter(|&at| last[at].is_complete()));
    let count = count_paths(&history, &ends, budget)?;

    // Every walk backwards reaches a start, so each costs only its length.
    let mut listed = Vec::new();
    let mut open: Vec<_> = ends.into_iter().rev().map(|at| (history.len(), at, 0)).collect();
    let mut guesses = vec![0u8; history.len() + 1];
    while listed.len() < wanted {
        let Some((depth, at, guess)) = open.pop() else { break };
        meter.add(10)?;
        guesses[depth] = guess;
        if depth > 0 {
            open.extend(
                history[depth - 1][at]
                    .iter()
                    .rev()
                    .map(|&(source, guess)| (depth - 1, source, guess)),
            );
            continue;
        }
        let mut taken = [UBig::ZERO; 3];
        for (bit, guess) in guesses[1..].iter().enumerate().rev() {
            for heap in (0..3).filter(|heap| guess >> heap & 1 == 1) {
                taken[heap].set_bit(bit);
            }
        }
        memory.grow(guesses.len() as u64 + 200)?;
        listed.push((starts[at].0, taken));
    }
    Ok((count, listed))
}
