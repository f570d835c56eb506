//! The features of a string. Its letters are counted and compared, and never computed with.

use super::lists::{alternate_sums, of_repeats};
use super::steps::bodies;
use crate::expr::Expr::{Item, Letter};
use crate::expr::List;
use crate::folds::Fold;
use crate::folds::View::*;
use crate::operators::Binary::*;
use crate::operators::Unary::{Abs, Int};
use crate::search::table::{Cost, Priced};

/// Of a longer alphabet, only so many letters have features of their own.
const MOST_LETTERS: usize = 4;

pub fn seeds(text: &List, alphabet: &[char]) -> Vec<Priced> {
    let mut seeds = vec![text.fold(Fold::Length).at(2)];
    let count = |letter: char| text.count(&Item.with(Eq, Letter(letter)));
    seeds.extend(alphabet.iter().map(|&letter| count(letter).at(2)));
    seeds.push(text.item(0).with(Eq, text.item(-1)).apply(Int).at(3));
    seeds.push(text.item(0).with(Lt, text.item(-1)).apply(Int).at(5));
    seeds.extend(of_repeats(text));
    let left = text.through(&[Cancelled]).fold(Fold::Length);
    seeds.extend([text.fold(Fold::Length).with(Sub, left.clone()).with(Div, 2).at(7), left.at(6)]);
    seeds.extend(of_lengths(&text.through(&[Runs]), 4));
    let alphabet = &alphabet[..alphabet.len().min(MOST_LETTERS)];
    for (nth, &letter) in alphabet.iter().enumerate() {
        seeds.extend(of_letter(text, letter));
        for &other in &alphabet[..nth] {
            seeds.push(count(other).with(Min, count(letter)).at(4));
            seeds.push(count(other).with(Sub, count(letter)).at(4));
            seeds.push(count(other).with(Sub, count(letter)).apply(Abs).at(5));
        }
        for &second in alphabet {
            seeds.push(text.fold(Fold::Occurrences([letter, second, ' '], 2)).at(3));
            for &third in alphabet {
                let cost = if letter == second && second == third { 3 } else { 5 };
                seeds.push(text.fold(Fold::Occurrences([letter, second, third], 3)).at(cost));
            }
        }
    }
    seeds
}

fn of_letter(text: &List, letter: char) -> Vec<Priced> {
    let is_letter = Item.with(Eq, Letter(letter));
    let mut seeds = Vec::new();
    for place in [0.into(), (-1).into(), text.fold(Fold::Length).with(Div, 2)] {
        let cost = if place.reads_a_list() { 5 } else { 3 };
        seeds.push(text.item(place).with(Eq, Letter(letter)).apply(Int).at(cost));
    }
    let [opening, closing] = [text.clone(), text.through(&[Reversed])]
        .map(|text| text.fold_of(Fold::Leading, &is_letter.apply(Int)));
    seeds.extend([Xor, Add].map(|op| opening.with(op, closing.clone()).at(6)));
    seeds.extend([opening.at(4), closing.at(4)]);
    seeds.extend([0, 1].map(|start| text.through(&[EveryOther(start)]).count(&is_letter).at(4)));
    let rest = text.through(&[Without(letter)]);
    let changes = rest.through(&[Runs]).fold(Fold::Length);
    let repeats = rest.fold(Fold::Length).with(Sub, changes.clone());
    seeds.extend([changes.at(6), repeats.with(Mod, 2).at(8), repeats.at(7)]);
    seeds.extend(of_lengths(&text.through(&[RunsOf(letter)]), 4));
    // The letter as coins on a strip, which may turn over or slide to either end.
    for (text, cost) in [(text.clone(), 5), (text.through(&[Reversed]), 6)] {
        let places = text.through(&[PlacesOf(letter)]);
        for fold in [Fold::Xor, Fold::Sum] {
            seeds
                .extend([Item, Item.with(Add, 1)].map(|body| places.fold_of(fold, &body).at(cost)));
        }
        seeds
            .push(places.through(&[Gaps(1), Reversed, EveryOther(0)]).fold(Fold::Xor).at(cost + 2));
    }
    seeds
}

/// The features of the lengths of runs, which are often independent heaps.
fn of_lengths(runs: &List, cost: Cost) -> Vec<Priced> {
    let mut seeds = vec![runs.fold(Fold::Length).at(cost)];
    for body in bodies().into_iter().filter(|body| body.cost <= 3) {
        for fold in [Fold::Xor, Fold::Sum, Fold::Max] {
            seeds.push(runs.fold_of(fold, &body.expr.of(&Item)).at(cost + body.cost));
        }
    }
    let longest_first = runs.through(&[Sorted, Reversed]);
    seeds.extend(alternate_sums(&longest_first).map(|sum| sum.at(cost + 3)));
    seeds.push(longest_first.through(&[EveryOther(1)]).fold(Fold::First).at(cost + 2));
    seeds
}
