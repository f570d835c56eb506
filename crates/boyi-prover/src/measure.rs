//! Proves that play ends, by quantities that moves lower in the order of a dictionary.
//!
//! Suppose that a play goes on for ever, and a quantity never rises and cannot fall below some floor.
//! Then from some move on it stays the same. So only the moves that keep it are still to be ruled out.

use boyi_automata::{Automaton, Builder, Decider};
use boyi_core::Result;
use boyi_logic::{Formula, Term, Var};
use dashu_int::{IBig, UBig};

use crate::translation::{Step, Translation};

/// A function of the numbers on the tracks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Quantity {
    /// Each is added, subtracted or left out.
    Signed(Vec<i64>),
    Largest,
    Spread,
    Sizes,
}

/// A quantity that has served, and the least value that it has before a move that was still open.
#[derive(Clone)]
pub(crate) struct Measure {
    pub quantity: Quantity,
    pub floor: IBig,
}

/// The moves that are still open, each to one of its parts.
type Edges = Vec<(Automaton, Vec<Var>)>;

impl Quantity {
    /// Those that are tried, the plainest first.
    fn all(tracks: usize) -> Vec<Self> {
        let signed = |sign: &dyn Fn(usize) -> i64| Self::Signed((0..tracks).map(sign).collect());
        let mut all = vec![signed(&|_| 1)];
        all.extend((0..tracks).map(|own| signed(&|it| (it == own).into())));
        for cut in 1..tracks {
            all.extend([signed(&|it| (it >= cut).into()), signed(&|it| (it < cut).into())]);
        }
        if tracks > 1 {
            all.extend([Self::Largest, Self::Spread]);
        }
        all.extend([signed(&|_| -1), Self::Sizes]);
        for low in 0..tracks {
            all.push(signed(&|it| -i64::from(it == low)));
            for high in (0..tracks).filter(|&high| high != low) {
                all.push(signed(&|it| i64::from(it == high) - i64::from(it == low)));
            }
        }
        all
    }

    /// Its value where the tracks have these codes.
    pub fn term(&self, translation: &Translation, codes: &[Var]) -> Term {
        let number = |(&argument, &code): (&usize, &Var)| {
            translation.slots[argument].value(&code.into()).number
        };
        let numbers: Vec<Term> = translation.tracked.iter().zip(codes).map(number).collect();
        let fold = |join: fn(&Term, &Term) -> Term| {
            numbers.iter().cloned().reduce(|a, b| join(&a, &b)).unwrap_or_default()
        };
        match self {
            Self::Signed(signs) => numbers
                .iter()
                .zip(signs)
                .fold(Term::default(), |sum, (it, &sign)| sum + it.times(sign)),
            Self::Largest => fold(Term::max),
            Self::Spread => fold(Term::max) - fold(Term::min),
            Self::Sizes => numbers.iter().fold(Term::default(), |sum, it| sum + it.abs()),
        }
    }

    /// As Python.
    pub fn text(&self, names: &[&str]) -> String {
        let list = names.join(", ");
        match self {
            Self::Signed(signs) => {
                let with = |wanted| {
                    names.iter().zip(signs).filter(move |it| *it.1 == wanted).map(|it| *it.0)
                };
                let subtracted: String = with(-1).map(|name| format!(" - {name}")).collect();
                match Vec::from_iter(with(1)).join(" + ") {
                    added if added.is_empty() => subtracted.replacen(" - ", "-", 1),
                    added => added + &subtracted,
                }
            }
            Self::Largest => format!("max({list})"),
            Self::Spread => format!("max({list}) - min({list})"),
            Self::Sizes => {
                Vec::from_iter(names.iter().map(|name| format!("abs({name})"))).join(" + ")
            }
        }
    }
}

struct Ranker<'a> {
    translation: &'a Translation,
    builder: &'a Builder,
    decider: &'a mut Decider,
}

impl Ranker<'_> {
    /// The edges that keep a quantity, if none raises it and some lower it.
    fn keeping(&mut self, quantity: &Quantity, edges: &Edges) -> Result<Option<Edges>> {
        let before = quantity.term(self.translation, &self.translation.tracks);
        let (mut kept, mut has_fallen) = (Edges::new(), false);
        for (edge, target) in edges {
            let after = quantity.term(self.translation, target);
            if !self.builder.and(edge, &self.decider.set(&before.below(&after))?)?.is_empty() {
                return Ok(None);
            }
            let falls = self.decider.set(&after.below(&before))?;
            has_fallen |= !self.builder.and(edge, &falls)?.is_empty();
            kept.push((self.builder.without(edge, &falls)?, target.clone()));
        }
        kept.retain(|(edge, _)| !edge.is_empty());
        Ok(has_fallen.then_some(kept))
    }

    /// A number that the quantity is not below where an edge begins.
    fn floor(&mut self, quantity: &Quantity, edges: &Edges) -> Result<Option<IBig>> {
        let value = quantity.term(self.translation, &self.translation.tracks);
        if let Some(least) = value.least() {
            return Ok(Some(least));
        }
        let (depth, mut deepest) = (Var::fresh(), UBig::ZERO);
        let is_depth = self.decider.set(&(value + depth).equals(0))?;
        for (edge, _) in edges {
            let Some(own) = self.builder.bound(&self.builder.and(edge, &is_depth)?, depth)? else {
                return Ok(None);
            };
            deepest = deepest.max(own);
        }
        Ok(Some(-IBig::from(deepest)))
    }

    fn next_measure(&mut self, edges: &Edges) -> Result<Option<(Measure, Edges)>> {
        for quantity in Quantity::all(self.translation.tracks.len()) {
            if let Some(kept) = self.keeping(&quantity, edges)?
                && let Some(floor) = self.floor(&quantity, edges)?
            {
                return Ok(Some((Measure { quantity, floor }, kept)));
            }
        }
        Ok(None)
    }
}

/// The measures by which every part of every move is lower. If none are found, some moves that they leave open.
pub(crate) fn find(
    translation: &Translation,
    steps: &[Step<Automaton>],
    (builder, decider): (&Builder, &mut Decider),
) -> Result<std::result::Result<Vec<Measure>, Automaton>> {
    let (mut ranker, mut measures, mut edges) =
        (Ranker { translation, builder, decider }, Vec::new(), Edges::new());
    for step in steps {
        edges.extend(step.parts.iter().map(|part| (step.guard.clone(), part.clone())));
    }
    while let Some((open, _)) = edges.first() {
        let Some((measure, kept)) = ranker.next_measure(&edges)? else {
            return Ok(Err(open.clone()));
        };
        measures.push(measure);
        edges = kept;
    }
    Ok(Ok(measures))
}

/// Where a position with the codes `after` is lower than that on the tracks, as each part of a move is.
pub(crate) fn falls(measures: &[Measure], translation: &Translation, after: &[Var]) -> Formula {
    let mut falls = Formula::from(false);
    for Measure { quantity, .. } in measures.iter().rev() {
        let (before, after) =
            (quantity.term(translation, &translation.tracks), quantity.term(translation, after));
        falls = after.below(&before).or(&after.equals(&before).and(&falls));
    }
    falls
}
