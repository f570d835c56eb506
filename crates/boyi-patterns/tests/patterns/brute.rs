//! Tables of games, by brute force.

use std::collections::HashMap;

use boyi_core::Budget;
use boyi_patterns::{
    Formula, Hint, ListParameter, Parameters, Samples, find_condition, find_values,
};

pub type Moves<'a> = &'a dyn Fn(&[i64]) -> Vec<Vec<i64>>;

/// Every position with each number in its range.
pub fn grid(ranges: &[(&str, i64, i64)]) -> Samples {
    let mut positions = vec![vec![]];
    for &(_, low, high) in ranges {
        let longer = |start: Vec<i64>| (low..=high).map(move |n| [&start[..], &[n]].concat());
        positions = positions.into_iter().flat_map(longer).collect();
    }
    positions.sort_by_key(|position| position.iter().sum::<i64>());
    let names = ranges.iter().map(|range| range.0.to_owned()).collect();
    Samples::halved(Parameters { names, list: None }, positions)
}

/// Every list of one to four heaps.
pub fn lists(low: i64, high: i64) -> Samples {
    let mut positions: Vec<_> =
        (1..=4).flat_map(|length| grid(&vec![("h", low, high); length]).positions).collect();
    positions.sort_by_key(|position| position.iter().sum::<i64>());
    let list = ListParameter { name: "heaps".to_owned(), ..ListParameter::default() };
    Samples::halved(Parameters { names: Vec::new(), list: Some(list) }, positions)
}

/// Every string of the letters up to that length.
pub fn strings(letters: &str, longest: usize) -> Samples {
    let letters: Vec<char> = letters.chars().collect();
    let spelled = |places: Vec<i64>| places.iter().map(|&at| letters[at as usize] as i64).collect();
    let of_length = |length| grid(&vec![("c", 0, letters.len() as i64 - 1); length]).positions;
    let positions = (1..=longest).flat_map(of_length).map(spelled).collect();
    let list = ListParameter { name: "s".to_owned(), letters, may_be_empty: false };
    Samples::halved(Parameters { names: Vec::new(), list: Some(list) }, positions)
}

/// The samples that pass a test.
pub fn only(samples: Samples, test: impl Fn(&[i64]) -> bool) -> Samples {
    let positions = samples.positions.into_iter().filter(|position| test(position)).collect();
    Samples::halved(samples.parameters, positions)
}

pub fn mex(values: impl IntoIterator<Item = i64>) -> i64 {
    let mut values: Vec<i64> = values.into_iter().collect();
    values.sort_unstable();
    values.into_iter().fold(0, |least, value| least + i64::from(value == least))
}

/// Grundy values, where a position without moves has the value `end`.
pub fn values(samples: &Samples, end: i64, moves: Moves) -> Vec<i64> {
    fn value(position: &[i64], end: i64, moves: Moves, known: &mut HashMap<Vec<i64>, i64>) -> i64 {
        if let Some(&value) = known.get(position) {
            return value;
        }
        let next = moves(position);
        let value = if next.is_empty() {
            end
        } else {
            mex(next.iter().map(|next| value(next, end, moves, known)))
        };
        known.insert(position.to_vec(), value);
        value
    }
    let mut known = HashMap::new();
    samples.positions.iter().map(|position| value(position, end, moves, &mut known)).collect()
}

/// The values of heaps `low..=high`, where `options` gives those that a heap can move to.
pub fn heap(
    low: i64,
    high: i64,
    options: impl Fn(usize, &[i64]) -> Vec<i64>,
) -> (Samples, Vec<i64>) {
    let mut values = vec![0; low as usize];
    for n in low..=high {
        values.push(mex(options(n as usize, &values)));
    }
    (grid(&[("n", low, high)]), values.split_off(low as usize))
}

/// One heap, from which `k` may be taken if `allowed(n, k)`.
pub fn taking(low: i64, high: i64, allowed: impl Fn(usize, usize) -> bool) -> (Samples, Vec<i64>) {
    heap(low, high, |n, g| {
        (1..=n - low as usize).filter(|&k| allowed(n, k)).map(|k| g[n - k]).collect()
    })
}

/// An octal or hexadecimal game.
pub fn coded(digits: &[u8], high: i64) -> (Samples, Vec<i64>) {
    heap(0, high, |n, g| {
        let mut options = Vec::new();
        for (&digit, take) in digits.iter().zip(1..=n) {
            let rest = n - take;
            let leaves_at_most_one_heap = if rest == 0 { 1 } else { 2 };
            if digit & leaves_at_most_one_heap != 0 {
                options.push(g[rest]);
            }
            for a in 1..=rest / 2 {
                if digit & 4 != 0 {
                    options.push(g[a] ^ g[rest - a]);
                }
                let thirds = (a..=(rest - a) / 2).take_while(|_| digit & 8 != 0);
                options.extend(thirds.map(|b| g[a] ^ g[b] ^ g[rest - a - b]));
            }
        }
        options
    })
}

/// The formulas for the losing positions and for the values, each checked against the table.
pub fn discover(samples: &Samples, values: &[i64]) -> [Option<Formula>; 2] {
    let (budget, loses): (_, Vec<_>) =
        (Budget::default(), values.iter().map(|&value| i64::from(value == 0)).collect());
    let grundy = find_values(samples, values, &budget).unwrap().map(|found| found.formula);
    let losing = find_condition(samples, &loses, grundy.as_ref().map(Hint::Zero), &budget)
        .unwrap()
        .map(|found| found.formula);
    for (position, &value) in samples.positions.iter().zip(values) {
        assert!(grundy.iter().all(|formula| formula.evaluate(position) == Some(value.into())));
        assert!(
            losing.iter().all(|formula| formula.evaluate(position) == Some((value == 0).into()))
        );
    }
    [losing, grundy]
}
