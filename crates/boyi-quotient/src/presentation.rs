//! A quotient by generators and relations.

use crate::bits::Bits;
use crate::monoid::{Element, IDENTITY, Monoid};
use crate::quotient::Quotient;

/// Generators as their numbers, rising, each as often as it is a factor.
type Word = Vec<usize>;

/// The generators of a quotient, and a name for each element.
///
/// An element's name is its least word, where a word with fewer of the last generator comes first. Replacing the left
/// side of a relation by the right one, as long as one is there, turns every word into the name of its element.
pub struct Presentation {
    /// The heap of each generator.
    heaps: Vec<usize>,
    generators: Vec<Element>,
    words: Vec<Word>,
}

/// The elements that `generators` reach, each with the last generator of its least word and the element before that.
fn reached(monoid: &Monoid, generators: &[Element]) -> Vec<(Element, usize, Element)> {
    let mut found = vec![(IDENTITY, 0, IDENTITY)];
    let mut seen = Bits::of(monoid.order(), |element| element == 0);
    for (nth, &generator) in generators.iter().enumerate() {
        let mut next = 0;
        while let Some(&(before, ..)) = found.get(next) {
            let product = monoid.times(generator, before);
            if seen.insert(product.into()) {
                found.push((product, nth, before));
            }
            next += 1;
        }
    }
    found
}

/// a to z, then a1 to z1, and so on.
fn letter(generator: usize) -> String {
    let symbol = char::from(b'a' + (generator % 26) as u8);
    if generator < 26 { symbol.into() } else { format!("{symbol}{}", generator / 26) }
}

fn spelled(word: &[usize]) -> String {
    if word.is_empty() {
        return "1".to_owned();
    }
    let power = |run: &[usize]| match run.len() {
        1 => letter(run[0]),
        exponent => format!("{}^{exponent}", letter(run[0])),
    };
    word.chunk_by(|a, b| a == b).map(power).collect()
}

impl Presentation {
    /// Takes as generators the first heaps that are needed. None of them is a product of the others.
    pub fn new(quotient: &Quotient) -> Self {
        let (monoid, mut heaps, mut generators) = (quotient.monoid(), Vec::new(), Vec::new());
        let mut is_reached = Bits::of(monoid.order(), |element| element == 0);
        for (heap, &element) in quotient.elements().iter().enumerate() {
            if !is_reached.has(element.into()) {
                heaps.push(heap);
                generators.push(element);
                for (product, ..) in reached(monoid, &generators) {
                    is_reached.insert(product.into());
                }
            }
        }
        for nth in (0..generators.len()).rev() {
            let others = [&generators[..nth], &generators[nth + 1..]].concat();
            if reached(monoid, &others).len() == monoid.order() {
                generators = others;
                heaps.remove(nth);
            }
        }
        let mut words = vec![Word::new(); monoid.order()];
        for &(element, generator, before) in &reached(monoid, &generators)[1..] {
            words[usize::from(element)] = [&words[usize::from(before)][..], &[generator]].concat();
        }
        Self { heaps, generators, words }
    }

    /// The name of each generator, and the least heap that has it.
    pub fn generators(&self) -> impl Iterator<Item = (String, u64)> {
        self.heaps.iter().enumerate().map(|(nth, &heap)| (letter(nth), heap as u64))
    }

    /// The name of an element, such as `ab^2`.
    pub fn name(&self, element: Element) -> String {
        spelled(&self.words[usize::from(element)])
    }

    /// The names of the losing elements.
    pub fn losing(&self, monoid: &Monoid) -> Vec<String> {
        monoid.elements().filter(|&it| monoid.is_losing(it)).map(|it| self.name(it)).collect()
    }

    /// Each word that is no name, though all its parts are, with the name that it equals.
    pub fn relations(&self, monoid: &Monoid) -> Vec<[String; 2]> {
        let value = |word: &[usize]| {
            word.iter().fold(IDENTITY, |product, &nth| monoid.times(product, self.generators[nth]))
        };
        let is_name = |word: &[usize]| self.words[usize::from(value(word))] == word;
        let mut sides = Vec::new();
        for name in &self.words {
            for generator in name.last().copied().unwrap_or(0)..self.generators.len() {
                let word = [&name[..], &[generator]].concat();
                let part = |at: usize| [&word[..at], &word[at + 1..]].concat();
                if !is_name(&word) && (0..name.len()).all(|at| is_name(&part(at))) {
                    sides.push(word);
                }
            }
        }
        sides.sort_by(|a, b| a.iter().rev().cmp(b.iter().rev()));
        sides.iter().map(|word| [spelled(word), self.name(value(word))]).collect()
    }
}
