//! Times products beside the usual contest method and the `nimber` crate, as rows of Markdown.

use std::hint::black_box;
use std::time::Instant;

use boyi_nimber::{BigNimber, Nimber16, Nimber64, invert_slice, multiply_slices};

/// Karatsuba's method over logarithm tables of the 16-bit field.
struct Baseline {
    powers: Box<[u16; 1 << 18]>,
    logarithms: Box<[u16; 1 << 16]>,
    /// The logarithms of 1, of the top bit, and of its square.
    top: [usize; 3],
}

impl Baseline {
    fn new() -> Self {
        let generator = (2..).map(Nimber16).find(|nimber| nimber.order() == Some(65535)).unwrap();
        let powers = std::iter::successors(Some(Nimber16(1)), |&power| Some(power * generator));
        let powers: Vec<u16> = powers.take(1 << 18).map(|power| power.0).collect();
        let mut logarithms = vec![0; 1 << 16];
        for exponent in 0..65535 {
            logarithms[usize::from(powers[usize::from(exponent)])] = exponent;
        }
        let top = [0, 1, 2].map(|times| times * usize::from(logarithms[1 << 15]) % 65535);
        Self { powers: powers.try_into().unwrap(), logarithms: logarithms.try_into().unwrap(), top }
    }

    /// ab times the top bit to the power `tops`.
    #[inline(always)]
    fn of_16(&self, a: u32, b: u32, tops: usize) -> u32 {
        let logarithm = |nimber: u32| usize::from(self.logarithms[usize::from(nimber as u16)]);
        if a as u16 == 0 || b as u16 == 0 {
            0
        } else {
            self.powers[(logarithm(a) + logarithm(b) + self.top[tops]) % (1 << 18)].into()
        }
    }

    #[inline(always)]
    fn of_32(&self, a: u64, b: u64) -> u64 {
        let (a, b) = (a as u32, b as u32);
        let lows = self.of_16(a, b, 0);
        u64::from(
            (self.of_16(a ^ a >> 16, b ^ b >> 16, 0) ^ lows) << 16
                | lows ^ self.of_16(a >> 16, b >> 16, 1),
        )
    }

    #[inline(always)]
    fn of_64(&self, a: u64, b: u64) -> u64 {
        let (lows, highs) = (self.of_32(a, b), self.of_32(a >> 32, b >> 32) as u32);
        let carried = self.of_16(highs ^ highs >> 16, 1, 1) << 16 | self.of_16(highs >> 16, 1, 2);
        (self.of_32(a ^ a >> 32, b ^ b >> 32) ^ lows) << 32 | lows ^ u64::from(carried)
    }
}

/// Runs both in turn, and prints the median time for one of `items`, with its spread.
fn compare(job: &str, name: &str, items: usize, rounds: usize, mut jobs: [&mut dyn FnMut(); 2]) {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (job, times) in jobs.iter_mut().zip(&mut times) {
            let start = Instant::now();
            job();
            times.push(start.elapsed());
        }
    }
    let [ours, theirs] = times.map(|mut times| {
        times.sort();
        [1, 2, 3]
            .map(|quarters| times[(rounds - 1) * quarters / 4].as_secs_f64() * 1e9 / items as f64)
    });
    let show = |[low, median, high]: [f64; 3]| {
        let (time, unit) = if median < 1e5 { (median, "ns") } else { (median / 1e6, "ms") };
        format!("{time:.2} {unit} ± {:.0}%", 50.0 * (high - low) / median)
    };
    let ratio = if theirs[1] >= ours[1] {
        format!("{:.1}× as fast", theirs[1] / ours[1])
    } else {
        format!("{:.2}× the time", ours[1] / theirs[1])
    };
    println!("| {job} | {} | {name} | {} | {ratio} |", show(ours), show(theirs));
}

fn each(results: &mut [u64], [first, second]: [&[u64]; 2], operation: impl Fn(u64, u64) -> u64) {
    for ((result, &a), &b) in black_box(results).iter_mut().zip(black_box(first)).zip(second) {
        *result = operation(a, b);
    }
}

fn main() {
    let (baseline, mut rng) = (Baseline::new(), fastrand::Rng::with_seed(25));
    let [first, second] = [(); 2].map(|()| (0..1 << 20).map(|_| rng.u64(1..)).collect::<Vec<_>>());
    let (mut ours, mut theirs) = (vec![0; 1 << 20], vec![0; 1 << 20]);
    let mut product = || multiply_slices(&first, &second, &mut ours).unwrap();
    let mut xor = || each(&mut theirs, [&first, &second], |a, b| a ^ b);
    compare("slice product, 2^20 values", "XOR", 1 << 20, 101, [&mut product, &mut xor]);

    let (a, b, ours, theirs) =
        (&first[..4096], &second[..4096], &mut ours[..4096], &mut theirs[..4096]);
    // So many that each side has its own tables in the cache, and the vector unit has woken up.
    const PASSES: usize = 512;
    let passes = |job: &mut dyn FnMut()| {
        for _ in 0..PASSES {
            job();
        }
    };
    let mut contest = || passes(&mut || each(theirs, [a, b], |a, b| baseline.of_64(a, b)));
    let mut product = || passes(&mut || multiply_slices(a, b, ours).unwrap());
    compare(
        "slice product, 4,096 values",
        "the baseline",
        PASSES * 4096,
        41,
        [&mut product, &mut contest],
    );
    let mut singles = vec![0; 4096];
    let mut single =
        || passes(&mut || each(&mut singles, [a, b], |a, b| (Nimber64(a) * Nimber64(b)).0));
    compare("single products", "the baseline", PASSES * 4096, 41, [&mut single, &mut contest]);
    let mut inverses = vec![0; 4096];
    let mut inverse = || passes(&mut || invert_slice(a, &mut inverses).unwrap());
    compare(
        "slice inverse, 4,096 values",
        "the slice product",
        PASSES * 4096,
        41,
        [&mut inverse, &mut product],
    );
    assert!(ours == theirs && singles == theirs);

    let big = [a, b].map(|words| BigNimber::from_words(words[..1024].to_vec()));
    let peer = [a, b].map(|words| nimber::FiniteNimber::from(&words[..1024]));
    let (mut ours, mut theirs) = Default::default();
    let (mut product, mut other) = (|| ours = &big[0] * &big[1], || theirs = &peer[0] * &peer[1]);
    compare("one product of 65,536 bits", "the `nimber` crate", 1, 5, [&mut product, &mut other]);
    assert_eq!(BigNimber::words(&ours), nimber::FiniteNimber::as_slice(&theirs));
}
