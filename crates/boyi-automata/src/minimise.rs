//! Merges the states that no word tells apart (Moore, 1956), and drops those that none reaches.

use std::hash::BuildHasher;

use boyi_core::Result;
use hashbrown::{DefaultHashBuilder, HashMap, HashTable};

use crate::automaton::States;
use crate::effort::Effort;

/// For each state its class, and the number of classes. Each round reads every row once.
fn classes(states: &States, effort: &Effort) -> Result<(Vec<u32>, usize)> {
    let (letters, hasher) = (states.letters, DefaultHashBuilder::default());
    let (mut by_output, mut class) = (HashMap::new(), Vec::new());
    for output in &states.outputs {
        let fresh = by_output.len() as u32;
        class.push(*by_output.entry(output).or_insert(fresh));
    }
    let _memory = effort.budget().reserve(4 * (states.next.len() + 4 * class.len()) as u64)?;
    // A signature is the class of a state, and that of the state after each letter.
    let (mut count, mut signatures, width) = (by_output.len(), Vec::new(), letters + 1);
    let mut index = HashTable::with_capacity(class.len());
    loop {
        effort.spend(states.next.len() / 5 + 5 * class.len())?;
        signatures.clear();
        index.clear();
        let mut finer = Vec::with_capacity(class.len());
        for (row, &own) in states.next.chunks(letters).zip(&class) {
            let fresh = index.len() as u32;
            signatures.push(own);
            signatures.extend(row.iter().map(|&next| class[next as usize]));
            let of = |number: u32| &signatures[number as usize * width..][..width];
            let hash = |&number: &u32| hasher.hash_one(of(number));
            let entry = index.entry(hash(&fresh), |&number| of(number) == of(fresh), hash);
            finer.push(*entry.or_insert(fresh).get());
            signatures.truncate(index.len() * width);
        }
        if index.len() == count {
            return Ok((class, count));
        }
        (class, count) = (finer, index.len());
    }
}

pub(crate) fn minimise(states: &States, effort: &Effort) -> Result<States> {
    let (letters, (class, count)) = (states.letters, classes(states, effort)?);
    let memory = effort.budget().reserve((count * (4 * letters + 8)) as u64)?;
    // Classes are numbered as a search from the start meets them, each with one of its states.
    let (mut numbers, mut members) = (vec![None; count], vec![0]);
    numbers[class[0] as usize] = Some(0);
    let (mut next, mut outputs) = (Vec::with_capacity(count * letters), Vec::new());
    let mut dead = None;
    while let Some(&member) = members.get(outputs.len()) {
        let own = outputs.len() as u32;
        for &after in &states.next[member * letters..][..letters] {
            next.push(*numbers[class[after as usize] as usize].get_or_insert_with(|| {
                members.push(after as usize);
                members.len() as u32 - 1
            }));
        }
        outputs.push(states.outputs[member]);
        if states.outputs[member] == 0 && next[next.len() - letters..].iter().all(|&it| it == own) {
            dead = Some(own);
        }
    }
    Ok(States { letters, next, outputs, dead, _memory: memory })
}
