//! The least position whose winner a candidate gets wrong. All positions without its last heap are right.
//!
//! It is the search of the checker, made to run through positions in their order.

use boyi_core::{Budget, Reservation, Result};

use super::candidate::Candidate;
use super::listed::Listed;
use super::position::Position;
use crate::bits::Bits;
use crate::effort::Effort;
use crate::monoid::{Element, IDENTITY, Monoid};

/// The contexts in which a heap has no winning move, though the whole is said to win.
struct Helpless {
    heap: usize,
    element: Element,
    contexts: Bits,
}

/// For each z, the elements whose product with a fixed one is z.
struct Cofactors {
    starts: Vec<u32>,
    rests: Vec<Element>,
}

impl Cofactors {
    fn new(monoid: &Monoid, factor: Element) -> Self {
        let (row, mut starts) = (monoid.row(factor), vec![0; monoid.order() + 1]);
        for &z in row {
            starts[usize::from(z)] += 1;
        }
        for z in 1..starts.len() {
            starts[z] += starts[z - 1];
        }
        let mut rests = vec![IDENTITY; row.len()];
        for (rest, &z) in row.iter().enumerate().rev() {
            starts[usize::from(z)] -= 1;
            rests[starts[usize::from(z)] as usize] = rest as Element;
        }
        Self { starts, rests }
    }

    #[inline]
    fn of(&self, z: Element) -> &[Element] {
        &self.rests[self.starts[usize::from(z)] as usize..self.starts[usize::from(z) + 1] as usize]
    }
}

/// Some heaps of the class `x`, which have no winning move if the heaps to come have the class `z`.
#[derive(Clone, Copy)]
struct Pair {
    x: Element,
    z: Element,
    /// The last of the heaps, and the pair of those before it.
    heap: u32,
    before: u32,
}

const NO_PAIR: u32 = u32::MAX;

/// Where the heaps of a candidate are helpless. A heap has only the contexts that no smaller one of its element has.
pub(super) struct Weaknesses {
    heaps: Vec<Helpless>,
    /// For each element that a heap has, all of its contexts so far.
    by_element: Vec<Option<(Bits, Cofactors)>>,
    /// The pairs of heaps that have been found right. A later heap that comes to one of them can be
    /// replaced by those heaps, so the search for its failure need not go on from there.
    seen: Bits,
    memory: Reservation,
}

impl Weaknesses {
    pub fn new(order: usize, budget: &Budget) -> Result<Self> {
        let memory = budget.reserve(order as u64 * (order as u64 / 8 + 100))?;
        let by_element = Vec::from_iter((0..order).map(|_| None));
        Ok(Self { heaps: Vec::new(), by_element, seen: Bits::empty(order * order), memory })
    }

    /// What a heap of this element would add, if it has a winning move in the contexts `won`.
    pub fn news(&self, candidate: &Candidate, element: Element, won: &Bits) -> Bits {
        let mut contexts = won.complement(candidate.monoid.order());
        contexts.remove_all(candidate.losing_with(element));
        if let Some((known, _)) = &self.by_element[usize::from(element)] {
            contexts.remove_all(known);
        }
        contexts
    }

    pub fn add(
        &mut self,
        monoid: &Monoid,
        heap: usize,
        element: Element,
        news: Bits,
    ) -> Result<()> {
        if news.is_empty() {
            return Ok(());
        }
        let entry = &mut self.by_element[usize::from(element)];
        self.memory.grow(100 + 8 * news.words() * if entry.is_none() { 50 } else { 1 })?;
        let fresh = || (Bits::empty(monoid.order()), Cofactors::new(monoid, element));
        entry.get_or_insert_with(fresh).0.add_all(&news);
        self.heaps.push(Helpless { heap, element, contexts: news });
        Ok(())
    }

    /// Takes back the last heap that had news.
    pub fn remove_last(&mut self) {
        let Helpless { element, contexts, .. } = self.heaps.pop().expect("one has been added");
        let (known, _) = self.by_element[usize::from(element)].as_mut().expect("it has the heap");
        known.remove_all(&contexts);
    }

    /// The least position with the heap `last` that is said to win, and has no winning move.
    pub fn least_helpless(
        &mut self,
        monoid: &Monoid,
        last: usize,
        effort: &mut Effort,
    ) -> Result<Option<Position>> {
        let mut pairs = Vec::new();
        let failure = self.walk(monoid, last, &mut pairs, effort);
        if !matches!(failure, Ok(None)) {
            for Pair { x, z, .. } in pairs {
                self.seen.remove(usize::from(x) * monoid.order() + usize::from(z));
            }
        }
        failure
    }

    fn walk(
        &mut self,
        monoid: &Monoid,
        last: usize,
        pairs: &mut Vec<Pair>,
        effort: &mut Effort,
    ) -> Result<Option<Position>> {
        let Some(first) = self.heaps.last().filter(|it| it.heap == last) else { return Ok(None) };
        let (order, seen, mut memory) =
            (monoid.order(), &mut self.seen, effort.budget.empty_reservation());
        for z in first.contexts.iter() {
            let (x, z) = (first.element, z as Element);
            if seen.insert(usize::from(x) * order + usize::from(z)) {
                pairs.push(Pair { x, z, heap: last as u32, before: NO_PAIR });
            }
            if z == IDENTITY {
                return Ok(Some(position_of_last(pairs)));
            }
        }
        // The list stays in the order of the positions, since each heap is added to all before the next is.
        for Helpless { heap, element, contexts } in &self.heaps {
            let (_, cofactors) = self.by_element[usize::from(*element)].as_ref().expect("it is in");
            let (times_heap, mut next) = (monoid.row(*element), 0);
            while let Some(&Pair { x, z, .. }) = pairs.get(next) {
                let rests = cofactors.of(z);
                effort.add(4 + 2 * rests.len())?;
                memory.make_room(pairs, rests.len())?;
                for &rest in rests {
                    let more = times_heap[usize::from(x)];
                    if contexts.has(monoid.times(x, rest).into())
                        && seen.insert(usize::from(more) * order + usize::from(rest))
                    {
                        pairs.push(Pair {
                            x: more,
                            z: rest,
                            heap: *heap as u32,
                            before: next as u32,
                        });
                        if rest == IDENTITY {
                            return Ok(Some(position_of_last(pairs)));
                        }
                    }
                }
                next += 1;
            }
        }
        Ok(None)
    }
}

fn position_of_last(pairs: &[Pair]) -> Position {
    let (mut position, mut at) = (Position::default(), pairs.len() as u32 - 1);
    while at != NO_PAIR {
        position.add(pairs[at as usize].heap as usize);
        at = pairs[at as usize].before;
    }
    position
}

/// The least failure, if there is one, and the weaknesses of the candidate.
pub(super) fn least_failure(
    candidate: &Candidate,
    listed: &Listed,
    effort: &mut Effort,
) -> Result<(Option<Position>, Weaknesses)> {
    let Candidate { monoid, elements, .. } = candidate;
    let (mut failures, mut weaknesses) =
        (Vec::new(), Weaknesses::new(monoid.order(), effort.budget)?);
    for (heap, &element) in elements.iter().enumerate() {
        let mut options = Bits::empty(monoid.order());
        for after in listed.moves(heap) {
            options.insert(monoid.product_of(after, elements).into());
        }
        effort.add(100 + 2 * listed.size(heap) + 4 * monoid.order())?;
        if options.is_empty() {
            continue;
        }
        let won = candidate.won_by(&options);
        // There the heap is said to lose, and yet has a winning move.
        if let Some(context) = won.least_shared(candidate.losing_with(element)) {
            let mut position = candidate.least_position(context as Element);
            position.add(heap);
            failures.push(position);
        }
        weaknesses.add(monoid, heap, element, weaknesses.news(candidate, element, &won))?;
    }
    failures.extend(weaknesses.least_helpless(monoid, elements.len() - 1, effort)?);
    Ok((failures.into_iter().min(), weaknesses))
}
