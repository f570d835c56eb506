//! Merges the elements that no sum tells apart, as the states of an automaton are merged.

use boyi_core::Result;

use super::candidate::{Candidate, too_large};
use super::refinement::{EMPTY, Refinement};
use crate::effort::Effort;
use crate::monoid::{Element, Monoid};

const NONE: u32 = u32::MAX;

/// The classes of the states, numbered in the order of their first members.
struct Partition {
    classes: Vec<u32>,
    count: usize,
}

impl Partition {
    /// Splits each class by the classes that `action` takes its members to.
    fn split(&self, action: &[u32]) -> Self {
        let mut heads = vec![NONE; self.count];
        // For each new class, the class that its members go to, and the next new class from the same old one.
        let mut chain: Vec<(u32, u32)> = Vec::with_capacity(self.count);
        let mut classes = Vec::with_capacity(action.len());
        for (&class, &image) in self.classes.iter().zip(action) {
            let (goal, head) = (self.classes[image as usize], &mut heads[class as usize]);
            let mut at = *head;
            while at != NONE && chain[at as usize].0 != goal {
                at = chain[at as usize].1;
            }
            if at == NONE {
                at = chain.len() as u32;
                chain.push((goal, *head));
                *head = at;
            }
            classes.push(at);
        }
        Self { classes, count: chain.len() }
    }
}

/// The reduced monoid of a refinement whose states have been judged.
pub(super) fn reduce(fine: &Refinement, losing: &[bool], effort: &mut Effort) -> Result<Candidate> {
    let _memory = effort.budget.reserve(32 * losing.len() as u64)?;
    let classes = Vec::from_iter(losing.iter().map(|&is_losing| u32::from(is_losing)));
    let mut partition = Partition { classes, count: 1 + usize::from(losing.contains(&true)) };
    let mut generators = Vec::from_iter(fine.least[1..].iter().map(|&(heap, _)| heap));
    generators.dedup();
    // The actions commute, so classes that one of them respects stay so when the next splits them.
    for heap in generators {
        let action = Vec::from_iter(fine.states.iter().map(|&it| fine.number(fine.plus(it, heap))));
        loop {
            effort.add(8 * action.len())?;
            let finer = partition.split(&action);
            if finer.count == partition.count {
                break;
            }
            partition = finer;
        }
    }
    if partition.count > usize::from(Element::MAX) {
        return Err(too_large());
    }
    candidate_of(fine, losing, &partition, effort)
}

fn candidate_of(
    fine: &Refinement,
    losing: &[bool],
    partition: &Partition,
    effort: &mut Effort,
) -> Result<Candidate> {
    let class = |number: u32| partition.classes[number as usize] as Element;
    let (order, mut firsts) = (partition.count, Vec::new());
    for (number, &class) in partition.classes.iter().enumerate() {
        if class as usize == firsts.len() {
            firsts.push(number);
        }
    }
    let least =
        Vec::from_iter(firsts.iter().map(|&it| (fine.least[it].0, class(fine.least[it].1))));
    // A table that has outgrown the cache costs more for each cell, here and in what follows.
    effort.add(order.saturating_mul(order).saturating_mul(order / 1500))?;
    let (mut table, mut memory) = (Vec::new(), effort.budget.empty_reservation());
    memory.allocate(&mut table, order as u64 * order as u64)?;
    table.extend((0..order).map(|element| element as Element));
    // A row is that of the other heaps of its least position, times the largest.
    let mut times_heap = (usize::MAX, Vec::new());
    for &(heap, others) in &least[1..] {
        effort.add(order)?;
        if times_heap.0 != heap {
            let moved = |&first: &usize| class(fine.number(fine.plus(fine.states[first], heap)));
            times_heap = (heap, Vec::from_iter(firsts.iter().map(moved)));
        }
        let (start, end) = (usize::from(others) * order, table.len());
        table.extend_from_within(start..start + order);
        for product in &mut table[end..] {
            *product = times_heap.1[usize::from(*product)];
        }
    }
    let losing = Vec::from_iter(firsts.iter().map(|&first| losing[first]));
    let elements = (0..fine.heaps()).map(|heap| class(fine.number(fine.plus(EMPTY, heap))));
    Candidate::new(
        Monoid { table, losing, _memory: memory },
        elements.collect(),
        least,
        effort.budget,
    )
}
