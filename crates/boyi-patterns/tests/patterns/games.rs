//! The games that the search is tried on.

use boyi_patterns::Samples;

use crate::brute::{Moves, coded, grid, heap, lists, mex, only, strings, taking, values};

pub type Game = (&'static str, (Samples, Vec<i64>));

fn play(samples: Samples, moves: Moves) -> (Samples, Vec<i64>) {
    let values = values(&samples, 0, moves);
    (samples, values)
}

/// Only the outcomes of a game: 0 where the mover loses.
fn outcomes(samples: Samples, is_misere: bool, moves: Moves) -> (Samples, Vec<i64>) {
    let values =
        values(&samples, is_misere.into(), moves).iter().map(|&value| value.min(1)).collect();
    (samples, values)
}

fn is_prime(n: usize) -> bool {
    n > 1 && (2..=n.isqrt()).all(|d| !n.is_multiple_of(d))
}

fn are_coprime(a: usize, b: usize) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}

fn dividing(allowed: impl Fn(usize) -> bool) -> (Samples, Vec<i64>) {
    heap(1, 3000, |n, g| (2..=n).filter(|&d| n % d == 0 && allowed(d)).map(|d| g[n / d]).collect())
}

fn pairs(low: i64, high: i64) -> Samples {
    grid(&[("a", low, high), ("b", low, high)])
}

fn steps(steps: &[(i64, i64)]) -> (Samples, Vec<i64>) {
    play(pairs(0, 60), &|p| {
        steps.iter().map(|s| vec![p[0] - s.0, p[1] - s.1]).filter(|q| q[0].min(q[1]) >= 0).collect()
    })
}

fn wythoff(r: i64) -> (Samples, Vec<i64>) {
    play(pairs(0, 60), &|p| {
        let taken = (0..=p[0]).flat_map(|k| (0..=p[1]).map(move |l| (k, l)));
        taken
            .filter(|&(k, l)| k + l > 0 && (k * l == 0 || (k - l).abs() < r))
            .map(|(k, l)| vec![p[0] - k, p[1] - l])
            .collect()
    })
}

/// A heap and a fixed parameter, which decides what may be taken.
fn with_parameter(low: i64, amounts: impl Fn(i64) -> Vec<i64>) -> (Samples, Vec<i64>) {
    play(grid(&[("n", 0, 80), ("k", low, 80)]), &|p| {
        amounts(p[1]).iter().filter(|&&t| t <= p[0]).map(|t| vec![p[0] - t, p[1]]).collect()
    })
}

fn from_one(p: &[i64], most: i64) -> Vec<Vec<i64>> {
    let less = |i: usize, k: i64| [&p[..i], &[p[i] - k], &p[i + 1..]].concat();
    (0..p.len()).flat_map(|i| (1..=p[i].min(most)).map(move |k| less(i, k))).collect()
}

fn formula(samples: Samples, value: impl Fn(&[i64]) -> i64) -> (Samples, Vec<i64>) {
    let values = samples.positions.iter().map(|position| value(position)).collect();
    (samples, values)
}

pub fn of_one_heap() -> Vec<Game> {
    let n = |low, high| grid(&[("n", low, high)]);
    let not_again = values(&grid(&[("n", 0, 1000), ("last", 0, 0)]), 0, &|p| {
        (1..=p[0].min(5)).filter(|&k| k != p[1]).map(|k| vec![p[0] - k, k]).collect()
    });
    let mut random = fastrand::Rng::with_seed(1);
    vec![
        ("take 1, 3 or 4", taking(0, 1000, |_, k| [1, 3, 4].contains(&k))),
        ("take 1, 3 or 4, to 19", taking(0, 19, |_, k| [1, 3, 4].contains(&k))),
        ("take 2, 4 or 7", taking(0, 1000, |_, k| [2, 4, 7].contains(&k))),
        ("all but 2 or 3", taking(0, 1000, |_, k| ![2, 3].contains(&k))),
        ("take a power of two", taking(0, 1000, |_, k| k.is_power_of_two())),
        ("take at most half", taking(0, 2000, |n, k| 2 * k <= n)),
        ("take at most a third", taking(0, 2000, |n, k| 3 * k <= n)),
        ("take a proper divisor", taking(1, 2000, |n, k| n % k == 0)),
        ("take a divisor but 1", taking(1, 3000, |n, k| k > 1 && n % k == 0)),
        ("take a coprime", taking(0, 1000, are_coprime)),
        ("not the same again", (n(0, 1000), not_again)),
        ("kayles", coded(&[7, 7], 1000)),
        ("dawson", coded(&[1, 3, 7], 1000)),
        ("0.3F", coded(&[3, 15], 200)),
        (
            "lasker",
            heap(0, 1000, |n, g| {
                (0..n).map(|k| g[k]).chain((1..n).map(|k| g[k] ^ g[n - k])).collect()
            }),
        ),
        ("misere bash", outcomes(n(0, 1000), true, &|p| from_one(p, 4))),
        (
            "halve or decrement",
            heap(0, 3000, |n, g| if n == 0 { vec![] } else { vec![g[n - 1], g[n / 2]] }),
        ),
        ("divide", dividing(|_| true)),
        (
            "divide by a prime power",
            dividing(|d| (2..=d).filter(|&p| d % p == 0 && is_prime(p)).count() == 1),
        ),
        (
            "divide by an odd number or decrement",
            heap(1, 3000, |n, g| {
                (3..=n)
                    .step_by(2)
                    .filter(|d| n % d == 0)
                    .map(|d| g[n / d])
                    .chain((n > 1).then(|| g[n - 1]))
                    .collect()
            }),
        ),
        (
            "multiply up to n",
            outcomes(n(1, 10_000), false, &|p| {
                (2..=9).filter(|_| p[0] > 1).map(|k| vec![(p[0] + k - 1) / k]).collect()
            }),
        ),
        ("score", formula(n(0, 1000), |p| (-p[0]).div_euclid(2))),
        ("take a square", taking(0, 10_000, |_, k| k.isqrt().pow(2) == k)),
        ("take a prime", taking(0, 2000, |_, k| is_prime(k))),
        ("grundy", heap(0, 3000, |n, g| (1..n.div_ceil(2)).map(|k| g[k] ^ g[n - k]).collect())),
        ("officers", coded(&[6], 3000)),
        ("random", (n(0, 1000), (0..=1000).map(|_| random.i64(0..3)).collect())),
    ]
}

pub fn of_several_numbers() -> Vec<Game> {
    let both = |p: &[i64], moves: &dyn Fn(i64, i64) -> Vec<Vec<i64>>| {
        [moves(p[0], p[1]), moves(p[1], p[0])].concat()
    };
    let limited = |factor: i64| {
        play(grid(&[("n", 0, 70), ("most", 1, 70)]), &|p| {
            (1..=p[0].min(p[1])).map(|k| vec![p[0] - k, factor * k]).collect()
        })
    };
    let between = grid(&[("n", 0, 40), ("p", 1, 12), ("q", 1, 12)]);
    let between = only(between, |p| p[1] <= p[2]);
    vec![
        ("take 1 to k", with_parameter(1, |k| (1..=k).collect())),
        ("take 1, 2 or k", with_parameter(3, |k| vec![1, 2, k])),
        ("take a power of k", with_parameter(2, |k| (0..7).map(|e| k.pow(e)).collect())),
        (
            "take p to q",
            play(between, &|p| {
                (p[1]..=p[2].min(p[0])).map(|k| vec![p[0] - k, p[1], p[2]]).collect()
            }),
        ),
        ("fibonacci nim", limited(2)),
        ("no more than before", limited(1)),
        ("wythoff", wythoff(1)),
        ("wythoff 3", wythoff(3)),
        (
            "euclid",
            play(pairs(1, 80), &|p| {
                both(p, &|a, b| {
                    (1..=if b == 0 { 0 } else { a / b }).map(|k| vec![a - k * b, b]).collect()
                })
            }),
        ),
        (
            "never equal",
            play(pairs(0, 60), &|p| {
                both(p, &|a, b| (0..a).filter(|&k| a > b && k != b).map(|k| vec![k, b]).collect())
            }),
        ),
        ("king", steps(&[(1, 0), (0, 1), (1, 1)])),
        ("knight", steps(&[(2, 1), (1, 2)])),
        (
            "empty and split",
            play(pairs(1, 60), &|p| both(p, &|a, _| (1..a).map(|k| vec![k, a - k]).collect())),
        ),
        (
            "take two, give one",
            play(pairs(0, 60), &|p| {
                both(p, &|a, b| (1..=a / 2).map(|k| vec![a - 2 * k, b + k]).collect())
            }),
        ),
        ("chocolate", formula(pairs(1, 60), |p| (p[0] * p[1] - 1) % 2)),
        (
            "three heaps",
            play(grid(&[("a", 0, 15), ("b", 0, 15), ("c", 0, 15)]), &|p| from_one(p, 99)),
        ),
    ]
}

pub fn of_lists() -> Vec<Game> {
    let down = |p: &[i64]| {
        let lower = |mut q: Vec<i64>| {
            if let Some(i) = (1..p.len()).find(|&i| q[i] != p[i]) {
                q[i - 1] += p[i] - q[i];
            }
            q
        };
        from_one(p, 99).into_iter().map(lower).collect()
    };
    let subsets = |p: &[i64]| {
        let less =
            |set: i64| p.iter().zip(0..).map(|(h, i)| h - (set >> i & 1)).collect::<Vec<_>>();
        (1..1 << p.len()).map(less).filter(|q| q.iter().all(|&h| h >= 0)).collect()
    };
    let rising = only(lists(0, 14), |p| p.is_sorted_by(|a, b| a < b));
    vec![
        ("nim", play(lists(0, 7), &|p| from_one(p, 99))),
        ("misere nim", outcomes(lists(0, 7), true, &|p| from_one(p, 99))),
        ("bash", play(lists(0, 8), &|p| from_one(p, 3))),
        (
            "moore",
            outcomes(lists(0, 6), false, &|p| {
                from_one(p, 99)
                    .into_iter()
                    .flat_map(|q| [from_one(&q, 99), vec![q]].concat())
                    .collect()
            }),
        ),
        ("staircase", play(lists(0, 5), &down)),
        ("one from any subset", play(lists(0, 7), &subsets)),
        ("take one", play(lists(0, 7), &|p| from_one(p, 1))),
        (
            "silver dollars",
            play(rising, &|p| {
                from_one(p, 99).into_iter().filter(|q| q.is_sorted_by(|a, b| a < b)).collect()
            }),
        ),
    ]
}

pub fn of_other_kinds() -> Vec<Game> {
    let n = |low, high| grid(&[("n", low, high)]);
    let digits =
        |n: usize| n.to_string().bytes().map(|digit| usize::from(digit - b'0')).collect::<Vec<_>>();
    let even = only(n(0, 2000), |p| p[0] % 2 == 0);
    let triples = grid(&[("a", 0, 14), ("b", 0, 14), ("c", 0, 14)]);
    vec![
        ("take a digit", taking(0, 2000, |n, k| digits(n).contains(&k))),
        ("take a palindrome", taking(0, 1000, |_, k| digits(k).iter().eq(digits(k).iter().rev()))),
        (
            "take a prime power",
            taking(0, 400, |_, k| (2..=k).filter(|&p| k % p == 0 && is_prime(p)).count() <= 1),
        ),
        ("take any divisor", taking(0, 2000, |n, k| n % k == 0)),
        ("take a non-divisor", taking(1, 2000, |n, k| n % k != 0)),
        ("take at least half", taking(0, 2000, |n, k| 2 * k >= n)),
        ("take less than half", taking(1, 2000, |n, k| 2 * k < n)),
        ("take at most the root", taking(0, 2000, |n, k| k * k <= n)),
        ("clear a bit", taking(0, 2000, |n, k| k.is_power_of_two() && n & k != 0)),
        (
            "divide by 2 to 6",
            heap(0, 5000, |n, g| (2..=6).filter(|_| n > 0).map(|d| g[n / d]).collect()),
        ),
        (
            "even heaps only",
            play(even, &|p| {
                [2, 6, 8].iter().filter(|&&k| k <= p[0]).map(|k| vec![p[0] - k]).collect()
            }),
        ),
        (
            "four knight moves",
            play(pairs(0, 50), &|p| {
                let next =
                    [(2, -1), (2, 1), (1, 2), (-1, 2)].iter().map(|s| vec![p[0] - s.0, p[1] - s.1]);
                next.filter(|q| q[0].min(q[1]) >= 0).collect()
            }),
        ),
        ("two and one", steps(&[(2, 1), (1, 2), (1, 1)])),
        ("take 1 or k", with_parameter(1, |k| vec![1, k])),
        (
            "misere take 1 to k",
            outcomes(grid(&[("n", 0, 60), ("k", 1, 60)]), true, &|p| {
                (1..=p[0].min(p[1])).map(|t| vec![p[0] - t, p[1]]).collect()
            }),
        ),
        (
            "one from two of three",
            play(triples, &|p| {
                let next = [[1, 1, 0], [1, 0, 1], [0, 1, 1]]
                    .iter()
                    .map(|s| vec![p[0] - s[0], p[1] - s[1], p[2] - s[2]]);
                next.filter(|q| q.iter().all(|&h| h >= 0)).collect()
            }),
        ),
        (
            "from the largest heap",
            outcomes(lists(1, 6), false, &|p| {
                from_one(p, 99)
                    .into_iter()
                    .filter(|q| (0..p.len()).all(|i| q[i] == p[i] || p.iter().max() == Some(&p[i])))
                    .collect()
            }),
        ),
        (
            "take a power of two from a heap",
            play(lists(0, 8), &|p| {
                from_one(p, 99)
                    .into_iter()
                    .filter(|q| (p.iter().sum::<i64>() - q.iter().sum::<i64>()).count_ones() == 1)
                    .collect()
            }),
        ),
    ]
}

/// Tables that call for the features which no game above does.
pub fn of_formulas() -> Vec<Game> {
    let of = |value: &dyn Fn(i64) -> i64| formula(grid(&[("n", 1, 1000)]), |p| value(p[0]));
    let divisors = |n: i64| (1..=n).filter(move |d| n % d == 0);
    let fibonacci = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610, 987];
    let gcd = |p: &[i64]| divisors(p[0]).rfind(|d| p.iter().all(|n| n % d == 0)).unwrap();
    vec![
        ("fibonacci numbers", of(&|n| (!fibonacci.contains(&n)).into())),
        ("squares", of(&|n| divisors(n).count() as i64 % 2)),
        ("primes", of(&|n| (!is_prime(n as usize)).into())),
        ("divisors", of(&|n| divisors(n).count() as i64)),
        ("distinct primes", of(&|n| divisors(n).filter(|&d| is_prime(d as usize)).count() as i64)),
        ("least prime", of(&|n| divisors(n).nth(1).unwrap_or(0))),
        ("digits", of(&|n| n % 10 + n / 10 % 10 + n / 100 % 10 + n / 1000)),
        ("threes", of(&|n| (1..7).filter(|&k| n % 3i64.pow(k) == 0).count() as i64)),
        ("josephus", of(&|n| 2 * (n - (1 << n.ilog2())) + 1)),
        ("signed residue", formula(pairs(0, 40), |p| (p[0] - p[1]).rem_euclid(3))),
        ("signed half", formula(pairs(0, 40), |p| (p[0] - p[1]).div_euclid(2))),
        ("common divisor", formula(pairs(1, 40), gcd)),
        ("common divisor of a list", formula(lists(1, 6), gcd)),
        ("ends of a list", formula(lists(0, 5), |p| p[0] - p[p.len() - 1] + p.len() as i64)),
        (
            "median",
            formula(grid(&[("a", 0, 11), ("b", 0, 11), ("c", 0, 11)]), |p| {
                p[0].min(p[1]).max(p[0].max(p[1]).min(p[2]))
            }),
        ),
    ]
}

/// Tables that call for the order of a list, the letters of a string, or a law with a parameter.
pub fn of_orders_and_laws() -> Vec<Game> {
    let list = |value: &dyn Fn(&[i64]) -> i64| formula(lists(0, 6), value);
    let text = |value: &dyn Fn(&[i64]) -> i64| formula(strings("'b", 10), value);
    let count =
        |p: &[i64], test: &dyn Fn(usize) -> bool| (0..p.len()).filter(|&i| test(i)).count() as i64;
    let sorted = |p: &[i64]| {
        let mut sorted = p.to_vec();
        sorted.sort_unstable();
        sorted
    };
    let (least, most) = (|p: &[i64]| sorted(p)[0], |p: &[i64]| sorted(p)[p.len() - 1]);
    let of = |value: &dyn Fn(i64) -> i64| formula(grid(&[("n", 1, 3000)]), |p| value(p[0]));
    let pell = [1, 2, 5, 12, 29, 70, 169, 408, 985, 2378];
    let mut beside = grid(&[("k", 1, 5), ("a", 0, 7), ("b", 0, 7), ("c", 0, 7)]);
    beside.parameters.names.truncate(1);
    beside.parameters.list = lists(0, 0).parameters.list;
    vec![
        ("mex", list(&|p| mex(p.iter().copied()))),
        ("first is least", list(&|p| (p[0] != least(p)).into())),
        ("place of the greatest", list(&|p| p.iter().position(|&h| h == most(p)).unwrap() as i64)),
        ("distinct heaps", list(&|p| count(p, &|i| !p[..i].contains(&p[i])))),
        ("inversions", list(&|p| (0..p.len()).map(|j| count(&p[..j], &|i| p[i] > p[j])).sum())),
        ("no majority", list(&|p| (2 * most(p) > p.iter().sum()).into())),
        ("middle", list(&|p| p[p.len() / 2])),
        ("above their ranks", list(&|p| count(p, &|i| sorted(p)[p.len() - 1 - i] > i as i64))),
        (
            "leading ones",
            formula(lists(1, 6), |p| p.iter().take_while(|&&h| h == 1).count() as i64),
        ),
        ("rarer letter", text(&|p| count(p, &|i| p[i] == 98).min(count(p, &|i| p[i] != 98)))),
        ("runs", text(&|p| count(p, &|i| i == 0 || p[i] != p[i - 1]))),
        ("triples", text(&|p| count(p, &|i| p[i..].starts_with(&[98; 3])))),
        ("mirror", text(&|p| count(&p[..p.len() / 2], &|i| p[i] != p[p.len() - 1 - i]))),
        (
            "bash beside its limit",
            formula(beside, |p| p[1..].iter().fold(0, |x, h| x ^ (h % (p[0] + 1)))),
        ),
        ("pell", of(&|n| (!pell.contains(&n)).into())),
        ("triangular root", of(&|n| (1..).take_while(|k| k * (k + 1) / 2 <= n).count() as i64)),
        ("product", formula(pairs(1, 40), |p| p[0] * p[1] - 1)),
        (
            "take up to a kth",
            play(grid(&[("n", 1, 120), ("k", 1, 120)]), &|p| {
                (1..=p[0] / p[1]).map(|taken| vec![p[0] - taken, p[1]]).collect()
            }),
        ),
    ]
}
