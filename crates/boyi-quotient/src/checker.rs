//! Decides whether a monoid, with an element for each heap, is the quotient of those heaps.
//!
//! Its verdicts are the true ones just if no move leads from a losing sum to a losing one, and every
//! other sum that has a move has one to a losing sum. Whether a move in a heap wins depends only on the
//! class of the other heaps, its *context*, so both are questions about finitely many classes.

use std::collections::{BTreeMap, HashSet};

use boyi_core::Result;

use crate::bits::Bits;
use crate::effort::Effort;
use crate::monoid::{Element, IDENTITY, Monoid};
use crate::rules::HeapRules;

/// Why a monoid is not the quotient.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    /// The table is not that of a commutative monoid which the heaps generate.
    NoMonoid,
    /// No sum tells two of its elements apart.
    NotReduced,
    LosingMovesToLosing,
    WinningHasNoMove,
}

pub(crate) fn flaw(
    monoid: &Monoid,
    elements: &[Element],
    rules: &mut dyn HeapRules,
    effort: &mut Effort,
) -> Result<Option<Flaw>> {
    if !is_generated_monoid(monoid, elements, effort)? {
        return Ok(Some(Flaw::NoMonoid));
    }
    let order = monoid.order();
    let _memory = effort.budget.reserve((order * order / 2) as u64)?;
    let losing_with = Vec::from_iter(monoid.elements().map(|x| monoid.losing_with(x)));
    if HashSet::<&Bits>::from_iter(&losing_with).len() < order {
        return Ok(Some(Flaw::NotReduced));
    }
    // For each element, the contexts in which some heap of it has moves, and none that wins.
    let mut helpless = BTreeMap::new();
    for (heap, &element) in elements.iter().enumerate() {
        let mut options = Bits::empty(order);
        let work = rules.for_each_move(heap, &mut |after| {
            options.insert(monoid.product_of(after, elements).into());
        })?;
        let mut contexts = Bits::of(order, |_| true);
        for option in options.iter() {
            if losing_with[option].least_shared(&losing_with[usize::from(element)]).is_some() {
                return Ok(Some(Flaw::LosingMovesToLosing));
            }
            contexts.remove_all(&losing_with[option]);
        }
        effort.add(work + order)?;
        if !options.is_empty() {
            helpless.entry(element).or_insert_with(|| Bits::empty(order)).add_all(&contexts);
        } else if element != IDENTITY {
            return Ok(Some(Flaw::WinningHasNoMove));
        }
    }
    let is_wrong = monoid.is_losing(IDENTITY) || has_helpless_sum(monoid, &helpless, effort)?;
    Ok(is_wrong.then_some(Flaw::WinningHasNoMove))
}

/// If the generators associate with all pairs, so do all their products (Light's test).
fn is_generated_monoid(monoid: &Monoid, elements: &[Element], effort: &mut Effort) -> Result<bool> {
    let commutes = |x| (0..x).all(|y| monoid.times(x, y) == monoid.times(y, x));
    if !monoid.elements().all(|x| monoid.times(IDENTITY, x) == x && commutes(x)) {
        return Ok(false);
    }
    let (mut generated, mut is_generated) = (vec![IDENTITY], Bits::of(monoid.order(), |x| x == 0));
    for &generator in elements {
        if is_generated.has(generator.into()) {
            continue;
        }
        let times_generator = monoid.row(generator);
        for x in monoid.elements() {
            effort.add(monoid.order())?;
            let (row, moved) = (monoid.row(x), monoid.row(times_generator[usize::from(x)]));
            if !times_generator.iter().map(|&gy| &row[usize::from(gy)]).eq(moved) {
                return Ok(false);
            }
        }
        let mut next = 0;
        while let Some(&x) = generated.get(next) {
            let product = monoid.times(x, generator);
            if is_generated.insert(product.into()) {
                generated.push(product);
            }
            next += 1;
        }
    }
    Ok(generated.len() == monoid.order())
}

/// Whether some sum that is said to win has moves, and none that wins.
///
/// Such a sum is built heap by heap. A pair (x, z) says that the heaps so far have the class x, and no
/// winning move if the heaps to come have the class z. The sum is complete when z is the identity.
fn has_helpless_sum(
    monoid: &Monoid,
    helpless: &BTreeMap<Element, Bits>,
    effort: &mut Effort,
) -> Result<bool> {
    let (order, mut memory) = (monoid.order(), effort.budget.empty_reservation());
    // For each z, the ways to write it as a heap's element times a rest.
    let mut factors = vec![Vec::new(); order];
    memory.grow((32 * order * helpless.len()) as u64)?;
    for (&element, contexts) in helpless {
        for rest in monoid.elements() {
            factors[usize::from(monoid.times(element, rest))].push((element, contexts, rest));
        }
    }
    let winning = monoid.elements().filter(|&z| !monoid.is_losing(z));
    let mut pending = Vec::from_iter(winning.map(|z| (IDENTITY, z)));
    let mut seen = Bits::empty(order * order);
    while let Some((x, z)) = pending.pop() {
        let (row, factors) = (monoid.row(x), &factors[usize::from(z)]);
        effort.add(10 + 2 * factors.len())?;
        for &(element, contexts, rest) in factors {
            if !contexts.has(row[usize::from(rest)].into()) {
                continue;
            }
            if rest == IDENTITY {
                return Ok(true);
            }
            let more = row[usize::from(element)];
            if seen.insert(usize::from(more) * order + usize::from(rest)) {
                memory.make_room(&mut pending, 1)?;
                pending.push((more, rest));
            }
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use boyi_core::Budget;
    use boyi_sequence::{Code, Take};

    use super::*;
    use crate::search::Search;

    /// The quotient of the first heaps of Kayles, as a table that can be spoilt.
    fn kayles(to: u64) -> (Monoid, Vec<Element>, Code) {
        let takes = [1, 2].map(|amount| Take { amount, digit: 7 }).into();
        let (mut code, budget) = (Code { takes, unequal: false }, Budget::default());
        let mut search = Search::new(None, &budget).unwrap();
        search.advance(&mut code, to, u64::MAX, &budget).unwrap();
        let quotient = search.verify(&mut code, &budget).unwrap();
        let Monoid { table, losing, .. } = quotient.monoid();
        let (table, losing, _memory) = (table.clone(), losing.clone(), budget.empty_reservation());
        (Monoid { table, losing, _memory }, quotient.elements().to_vec(), code)
    }

    fn flaw_of(monoid: &Monoid, elements: &[Element], code: &mut Code) -> Option<Flaw> {
        flaw(monoid, elements, code, &mut Effort::new(u64::MAX, &Budget::default())).unwrap()
    }

    #[test]
    fn every_change_of_one_entry_is_a_flaw() {
        let (mut monoid, mut elements, mut code) = kayles(60);
        assert_eq!(flaw_of(&monoid, &elements, &mut code), None);
        let mut seen = Vec::new();
        for heap in 0..elements.len() {
            let right = elements[heap];
            for wrong in monoid.elements().filter(|&it| it != right) {
                elements[heap] = wrong;
                seen.push(flaw_of(&monoid, &elements, &mut code).expect("the element is wrong"));
            }
            elements[heap] = right;
        }
        for element in 0..monoid.order() {
            monoid.losing[element] ^= true;
            seen.push(flaw_of(&monoid, &elements, &mut code).expect("the verdict is wrong"));
            monoid.losing[element] ^= true;
        }
        let order = monoid.order();
        for (x, y) in (0..order).flat_map(|x| (0..=x).map(move |y| (x, y))) {
            let right = monoid.table[x * order + y];
            for product in [(right + 1) % order as Element, right] {
                (monoid.table[x * order + y], monoid.table[y * order + x]) = (product, product);
                assert_eq!(flaw_of(&monoid, &elements, &mut code).is_none(), product == right);
            }
        }
        for kind in [Flaw::NoMonoid, Flaw::LosingMovesToLosing, Flaw::WinningHasNoMove] {
            assert!(seen.contains(&kind), "{kind:?}");
        }
    }

    #[test]
    fn a_heap_that_needs_a_larger_monoid_fits_no_element() {
        // Heaps 25 and 27 go wrong only in sums of several heaps.
        for heap in [5, 9, 12, 25, 27] {
            let (monoid, elements, mut code) = kayles(heap - 1);
            for element in monoid.elements() {
                let extended = [&elements[..], &[element]].concat();
                assert!(flaw_of(&monoid, &extended, &mut code).is_some(), "{heap} as {element}");
            }
        }
    }

    #[test]
    fn right_verdicts_in_too_large_a_monoid_are_a_flaw() {
        // Heaps of 1, counted modulo 4 where 2 would do.
        let table = (0..16).map(|cell| (cell / 4 + cell % 4) % 4).collect();
        let (losing, _memory) =
            (vec![false, true, false, true], Budget::default().empty_reservation());
        let flaw = flaw_of(&Monoid { table, losing, _memory }, &[0, 1], &mut kayles(1).2);
        assert_eq!(flaw, Some(Flaw::NotReduced));
    }
}
