//! Quotients and genera, held against naive search and against published results.

use std::collections::HashMap;

use boyi_core::Budget;
use boyi_quotient::{
    Element, GenusSymbol, HeapForms, IDENTITY, Presentation, Quotient, Regularity, Search,
};
use boyi_sequence::{Code, Take};

/// `!` makes the heaps of a split unequal.
fn code(text: &str) -> Code {
    let digits = text.chars().filter_map(|symbol| symbol.to_digit(16));
    let takes = (0..).zip(digits).map(|(amount, digit)| Take { amount, digit: digit as u8 });
    Code { takes: takes.filter(|take| take.digit > 0).collect(), unequal: text.contains('!') }
}

fn random_code(random: &mut fastrand::Rng) -> String {
    let radix = [4, 8, 8, 8, 16][random.usize(..5)];
    let digits: String = (0..random.usize(1..5)).map(|_| random.digit(radix)).collect();
    format!("{}.{digits}", if random.u8(..8) == 0 { 4 } else { 0 })
}

fn searched(text: &str, has_theorem: bool, to: u64, steps: u64) -> (Search, Quotient) {
    let (mut code, budget) = (code(text), Budget::default());
    let regularity = Regularity::of_code(&code).filter(|_| has_theorem);
    let mut search = Search::new(regularity, &budget).unwrap();
    search.advance(&mut code, to, steps, &budget).unwrap();
    let quotient = search.verify(&mut code, &budget).unwrap();
    (search, quotient)
}

/// Heaps of a code, and Nim heaps of 2 or 1.
type Position = (Vec<u64>, [u32; 2]);

/// The mex rule over whole positions, with 1 where there is no move.
fn misere_value(code: &Code, position: &Position, known: &mut HashMap<Position, u32>) -> u32 {
    if let Some(&value) = known.get(position) {
        return value;
    }
    let ((heaps, [twos, ones]), mut options) = (position, Vec::new());
    for at in 0..heaps.len() {
        let _ = code.for_each_move(heaps[at], |after| {
            let mut next = [&heaps[..at], after, &heaps[at + 1..]].concat();
            next.retain(|&heap| heap > 0);
            next.sort_unstable();
            options.push((next, [*twos, *ones]));
            Ok::<(), ()>(())
        });
    }
    if *twos > 0 {
        options.extend([0, 1].map(|left| (heaps.clone(), [twos - 1, ones + left])));
    }
    if *ones > 0 {
        options.push((heaps.clone(), [*twos, ones - 1]));
    }
    let values = Vec::from_iter(options.iter().map(|option| misere_value(code, option, known)));
    let mex = (0..).find(|value| !values.contains(value)).unwrap();
    *known.entry(position.clone()).or_insert(if options.is_empty() { 1 } else { mex })
}

fn class(quotient: &Quotient, heaps: &[u64]) -> Element {
    let times = |product, &heap| quotient.monoid().times(product, quotient.element(heap).unwrap());
    heaps.iter().fold(IDENTITY, times)
}

#[test]
fn random_sums_have_the_winners_of_naive_search() {
    let (mut random, mut wild) = (fastrand::Rng::with_seed(21), 0);
    for round in 0..80 {
        let text = if round == 0 { "4!.0".to_owned() } else { random_code(&mut random) };
        let ((_, quotient), mut known) = (searched(&text, true, 24, 20_000_000), HashMap::new());
        let monoid = quotient.monoid();
        wild += usize::from(monoid.elements().filter(|&it| monoid.is_losing(it)).count() > 2);
        let largest = if quotient.period().is_some() { 24 } else { quotient.last_heap() };
        for _ in 0..40 {
            let (mut heaps, mut left) = (Vec::new(), 24);
            while left > 0 && random.u8(..6) > 0 {
                heaps.push(random.u64(1..=left.min(largest)));
                left -= heaps[heaps.len() - 1];
            }
            let is_lost = misere_value(&code(&text), &(heaps.clone(), [0, 0]), &mut known) == 0;
            assert_eq!(monoid.is_losing(class(&quotient, &heaps)), is_lost, "{text} {heaps:?}");
        }
    }
    assert!(wild > 10, "{wild}");
}

/// From Siegel's MisereSolver, in CGSuite 2.2.
#[test]
fn published_quotients_grow_as_they_should() {
    let solved = [
        ("0.77", [71, 12, 168], "1:2/1 2:6/2 5:12/3 9:18/6 12:24/8 25:32/9 27:40/9"),
        ("0.123", [5, 5, 23], "1:2/1 3:6/2 8:12/3 9:20/5"),
        (
            "0.15",
            [66, 10, 154],
            "1:2/1 6:6/2 14:8/2 18:16/4 20:20/5 23:30/8 27:36/9 29:40/11 30:42/12",
        ),
        ("0.1323", [7, 6, 30], "1:2/1 4:6/2 10:12/3 12:46/12"),
        ("4.56", [11, 4, 32], "1:2/1 3:6/2 6:8/2"),
        ("0.644", [3256, 442, 7399], "26:56/6 27:76/7 62:108/7 333:172/7"),
        ("0.4107", [66, 24, 184], "51:474/54 53:480/55 56:488/57 61:506/58"),
    ];
    let growth = |search: &Search| {
        let steps =
            search.growth().iter().map(|it| format!("{}:{}/{}", it.heap, it.order, it.losing));
        Vec::from_iter(steps).join(" ")
    };
    for (text, numbers, ending) in solved {
        let (search, quotient) = searched(text, true, u64::MAX, u64::MAX);
        let period = quotient.period().unwrap();
        assert_eq!([period.preperiod, period.period, quotient.last_heap()], numbers, "{text}");
        assert!(growth(&search).ends_with(ending), "{text}: {}", growth(&search));
    }
    let partial = [
        ("0.07", 33, "14:24/5 25:144/23 27:176/28 30:360/65 31:520/89 32:552/93 33:638/109"),
        ("0.57", 40, "35:94/23 37:108/24 39:122/30"),
        ("4!.0", 21, "3:2/1 5:6/2 13:12/3 18:24/5 20:48/7"),
    ];
    for (text, to, ending) in partial {
        let (search, quotient) = searched(text, true, to, u64::MAX);
        assert_eq!((quotient.last_heap(), quotient.period()), (to, None));
        assert!(growth(&search).ends_with(ending), "{text}: {}", growth(&search));
    }
}

#[test]
fn a_proved_period_holds_far_beyond_its_bound_and_is_not_claimed_before_it() {
    let (mut random, mut proved, mut with_three_heaps) = (fastrand::Rng::with_seed(22), 0, 0);
    for _ in 0..400 {
        let text = random_code(&mut random);
        let (_, quotient) = searched(&text, true, 100, 2_000_000);
        if quotient.period().is_none() {
            continue;
        }
        proved += 1;
        with_three_heaps += usize::from(code(&text).most_parts() == 3);
        let (bound, far) = (quotient.last_heap(), 3 * quotient.last_heap());
        let (_, longer) = searched(&text, false, far, u64::MAX);
        assert_eq!(longer.monoid().order(), quotient.monoid().order(), "{text}");
        assert!((0..=far).all(|heap| longer.element(heap) == quotient.element(heap)), "{text}");
        assert_eq!(searched(&text, true, bound - 1, u64::MAX).1.period(), None, "{text}");
    }
    assert!(proved > 100 && with_three_heaps > 3, "{proved} {with_three_heaps}");
}

#[test]
fn a_search_that_is_often_paused_finds_the_same() {
    let (mut code, budget) = (code("0.15"), Budget::default());
    let (mut search, mut pauses) = (Search::new(Regularity::of_code(&code), &budget).unwrap(), 0);
    while !search.covers(u64::MAX) {
        pauses += 1;
        search.advance(&mut code, u64::MAX, search.steps() + 500 * pauses, &budget).unwrap();
        search.verify(&mut code, &budget).unwrap();
    }
    assert!(pauses > 20);
    let whole = searched("0.15", true, u64::MAX, u64::MAX).1;
    assert_eq!(search.verify(&mut code, &budget).unwrap().elements(), whole.elements());
}

/// The exponents of a word of single letters.
fn exponents(word: &str) -> [usize; 26] {
    let mut powers = [0; 26];
    for (at, letter) in word.match_indices(char::is_alphabetic) {
        let exponent = word[at + 1..].split(char::is_alphabetic).next().unwrap();
        powers[usize::from(letter.as_bytes()[0] - b'a')] =
            exponent.get(1..).map_or(1, |it| it.parse().unwrap());
    }
    powers
}

#[test]
fn the_relations_rewrite_every_word_to_the_name_of_its_element() {
    let mut random = fastrand::Rng::with_seed(23);
    for (text, to) in [("0.77", 200), ("0.123", 30), ("0.07", 27), ("0.1323", 40)] {
        let (_, quotient) = searched(text, true, to, u64::MAX);
        let presentation = Presentation::new(&quotient);
        let heaps = Vec::from_iter(presentation.generators().map(|(_, heap)| heap));
        let relations = presentation.relations(quotient.monoid());
        let rules =
            Vec::from_iter(relations.iter().map(|sides| sides.each_ref().map(|it| exponents(it))));
        for _ in 0..300 {
            let factors =
                Vec::from_iter((0..random.usize(..9)).map(|_| random.usize(..heaps.len())));
            let mut word = [0; 26];
            factors.iter().for_each(|&nth| word[nth] += 1);
            while let Some([from, to]) =
                rules.iter().find(|[from, _]| (0..26).all(|nth| from[nth] <= word[nth]))
            {
                word = std::array::from_fn(|nth| word[nth] - from[nth] + to[nth]);
            }
            let element = class(&quotient, &Vec::from_iter(factors.iter().map(|&nth| heaps[nth])));
            assert_eq!(word, exponents(&presentation.name(element)), "{text} {factors:?}");
        }
    }
}

fn genera(text: &str, to: usize) -> Vec<GenusSymbol> {
    let (mut code, budget) = (code(text), Budget::default());
    let mut forms = HeapForms::new(&budget);
    let genus = |heap| forms.genus(heap, &mut code, u64::MAX, &budget).unwrap().unwrap().clone();
    (0..=to).map(genus).collect()
}

/// From CGSuite 2.2, which marks the tame ones by a short symbol.
#[test]
fn the_genera_of_kayles_are_the_published_ones() {
    let genera = genera("0.77", 33);
    let tame = Vec::from_iter((0..=33).filter(|&heap| genera[heap].is_tame));
    assert_eq!(tame, [0, 1, 2, 3, 4, 6, 7, 8, 10, 13, 14]);
    let known =
        [(0, "0^120"), (5, "4^146"), (7, "2^20"), (20, "1^031"), (25, "1^731"), (33, "8^(10,8)")];
    for (heap, symbol) in known {
        assert_eq!(genera[heap].to_string(), symbol);
    }
}

#[test]
fn genera_are_those_of_naive_search_and_tame_heaps_add_up_as_in_nim() {
    let (mut random, mut wild) = (fastrand::Rng::with_seed(24), 0);
    for _ in 0..40 {
        let text = random_code(&mut random);
        let (genera, code, mut known) = (genera(&text, 13), code(&text), HashMap::new());
        for (heap, genus) in (0..).zip(&genera) {
            let mut values = genus.misere.clone();
            values.extend_from_within(values.len() - 2..);
            for (twos, value) in (0..).zip(values) {
                assert_eq!(
                    misere_value(&code, &(vec![heap], [twos, 0]), &mut known),
                    value,
                    "{text} {heap}"
                );
            }
            wild += usize::from(!genus.is_tame);
        }
        let tame = Vec::from_iter((0..).zip(&genera).filter(|(_, genus)| genus.is_tame));
        for _ in 0..20 {
            let [(first, a), (second, b)] = [(); 2].map(|()| tame[random.usize(..tame.len())]);
            let is_firm = a.normal == a.misere[0] || b.normal == b.misere[0];
            let value = misere_value(&code, &(vec![first, second], [0, 0]), &mut known);
            assert_eq!(value, a.normal ^ b.normal ^ u32::from(!is_firm), "{text} {first} {second}");
        }
    }
    assert!(wild > 20, "{wild}");
}

/// In 0.33B3 a heap that has moves shares the identity with heap 0.
#[test]
fn the_checker_accepts_what_the_search_finds() {
    let mut random = fastrand::Rng::with_seed(25);
    let rounds = std::env::var("BOYI_SEEDS").map_or(300, |it| it.parse().unwrap());
    for text in
        std::iter::once("0.33B3".to_owned()).chain((0..rounds).map(|_| random_code(&mut random)))
    {
        let (search, quotient) = searched(&text, true, 150, 4_000_000);
        let orders = Vec::from_iter(search.growth().iter().map(|it| it.order));
        assert!(orders.is_sorted_by(|a, b| a < b), "{text}: {orders:?}");
        assert_eq!(orders.last().unwrap_or(&1), &quotient.monoid().order());
    }
}
