//! Periods of Grundy sequences, and the theorems that prove them from finitely many values.

use boyi_core::{Budget, Message, Result, msg};
use dashu_int::UBig;

use crate::code::Code;
use crate::repeat::{Repeat, repeat_of_last};
use crate::store::{Store, with_cells};

/// G(n + `period`) = G(n) + `saltus` for every n ≥ `preperiod`, with the least such numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    /// The first heap of the periodic part.
    pub preperiod: u64,
    /// The length of the period.
    pub period: u64,
    /// What each period adds to the values.
    pub saltus: u64,
    /// The proof, or `None` if the period is only observed.
    pub proof: Option<Proof>,
}

impl Period {
    /// What the period rests on, as a sentence.
    pub fn grounds(&self) -> Message {
        match self.proof {
            Some(Proof::Formula) => msg!("proof-formula"),
            Some(Proof::Window) => msg!("proof-window"),
            Some(Proof::GuySmith) => msg!("proof-guy-smith"),
            Some(Proof::Automaton) => msg!("proof-automaton"),
            Some(Proof::Quotient) => msg!("proof-quotient"),
            None => msg!("proof-none"),
        }
    }

    /// The least heap that differs from `heap` by whole periods.
    pub fn least_like(&self, heap: &UBig) -> u64 {
        match u64::try_from(heap) {
            Ok(early) if early < self.preperiod => early,
            _ => self.preperiod + (heap - self.preperiod) % self.period,
        }
    }

    /// The period as an equation.
    pub fn equation(&self) -> String {
        let saltus = if self.saltus > 0 { format!(" + {}", self.saltus) } else { String::new() };
        format!("G(n + {}) = G(n){saltus},  n ≥ {}", self.period, self.preperiod)
    }
}

/// Why a period holds for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The values have a closed form.
    Formula,
    /// All that the next value depends on has repeated.
    Window,
    /// The bound of Guy and Smith is met.
    GuySmith,
    /// An automaton has checked the mex rule for all heaps at once.
    Automaton,
    /// The bound of the periodicity theorem for misère quotients is met.
    Quotient,
}

/// What a look at the values so far has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// No period.
    Nothing,
    /// A period will be proved at this many values, if it lasts.
    Hope(usize),
    /// A period, proved or observed.
    Period(Period),
}

/// Looks for a period without saltus, for a code whose moves take at most t and leave at most j heaps.
///
/// If G(n + p) = G(n) for e ≤ n < je + (j − 1)p + t, with e ≥ 1, it holds for all n ≥ e (Guy and
/// Smith, 1956, for j = 2). Beyond that bound the largest heap that a move leaves can give up or
/// take on p counters and keep its value, so n + p and n have options of the same values.
pub fn find_plain(store: &Store, code: &Code) -> Finding {
    const GLANCE: usize = 256;
    let (len, parts) = (store.len(), code.most_parts());
    let taken = usize::try_from(code.largest_amount()).unwrap_or(usize::MAX);
    let repeat = |window| with_cells!(&store.cells, values => repeat_of_last(values, window));
    let needed =
        |found: Repeat| (parts * (found.start.max(1) + found.period)).saturating_add(taken);
    // A provable period repeats this window, and by Fine and Wilf's lemma no smaller shift does.
    let window = if parts == 1 { taken.max(1) } else { len / 2 };
    let Some(glanced) = repeat(window.min(GLANCE)) else { return Finding::Nothing };
    let proved = |found: &Repeat| needed(*found) <= len;
    match Some(glanced).filter(proved).or_else(|| repeat(window).filter(proved)) {
        Some(Repeat { start, period }) => Finding::Period(Period {
            preperiod: start as u64,
            period: period as u64,
            saltus: 0,
            proof: Some(if parts == 1 { Proof::Window } else { Proof::GuySmith }),
        }),
        None => Finding::Hope(needed(glanced)),
    }
}

/// Looks for a period with a positive saltus that covers the later half of the values, at least.
pub fn observe_arithmetic(store: &Store, budget: &Budget) -> Result<Option<Period>> {
    let len = store.len();
    let mut memory = budget.empty_reservation();
    let mut steps = Vec::new();
    memory.allocate(&mut steps, len as u64)?;
    steps.extend((1..len).map(|heap| store.get(heap).wrapping_sub(store.get(heap - 1)) as u32));
    let Some(Repeat { start, period }) = repeat_of_last(&steps, len / 2) else { return Ok(None) };
    let saltus = store.get(start + period).saturating_sub(store.get(start));
    // The steps were compared modulo 2^32; the values themselves decide.
    let holds =
        (start..len - period).all(|heap| store.get(heap + period) == store.get(heap) + saltus);
    Ok((saltus > 0 && holds).then_some(Period {
        preperiod: start as u64,
        period: period as u64,
        saltus: saltus as u64,
        proof: None,
    }))
}

/// The period of a table that is not known to follow any rule: the least that covers its later
/// half, and has been seen four times.
pub fn observe_period(values: &[i64]) -> Option<Period> {
    let steps: Vec<u32> =
        values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]) as u32).collect();
    let Repeat { start, period } =
        (steps.len() >= 15).then(|| repeat_of_last(&steps, steps.len() / 2))??;
    let saltus = values[start + period] - values[start];
    let holds =
        (start..values.len() - period).all(|heap| values[heap + period] - values[heap] == saltus);
    let saltus =
        u64::try_from(saltus).ok().filter(|_| holds && start + 4 * period <= values.len())?;
    Some(Period { preperiod: start as u64, period: period as u64, saltus, proof: None })
}
