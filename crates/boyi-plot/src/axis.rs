//! Ranges of numbers, and round numbers to mark on them.

/// Larger numbers are drawn at this one, so that differences and padding cannot overflow.
const LARGEST: f64 = 1e307;

/// A finite range that is long enough to divide by.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    pub low: f64,
    pub high: f64,
}

pub struct Tick {
    pub value: f64,
    pub label: String,
}

/// The least and the greatest of the finite `values`.
pub fn extremes(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    values
        .filter(|value| value.is_finite())
        .map(|value| value.clamp(-LARGEST, LARGEST))
        .map(|value| (value, value))
        .reduce(|(low, high), (value, _)| (low.min(value), high.max(value)))
}

impl Axis {
    /// A range that holds all finite `values`, with integers at its ends if `whole`.
    pub fn spanning(values: impl Iterator<Item = f64>, whole: bool) -> Axis {
        let (mut low, mut high) = extremes(values).unwrap_or((0.0, 1.0));
        if whole {
            (low, high) = (low.floor(), high.ceil());
        }
        let magnitude = low.abs().max(high.abs());
        // Below these lengths, ticks would differ only by rounding errors.
        if high - low <= (magnitude * 1e-12).max(1e-290) {
            let room = (magnitude / 10.0).max(1.0).floor();
            (low, high) = (low - room, high + room);
        }
        Axis { low, high }
    }

    pub fn length(self) -> f64 {
        self.high - self.low
    }

    /// Longer at each end by a `fraction` of its length.
    pub fn padded(self, fraction: f64) -> Axis {
        let room = self.length() * fraction;
        Axis { low: self.low - room, high: self.high + room }
    }

    /// Where `value` lies, from 0 at the low end to 1 at the high end.
    pub fn fraction(self, value: f64) -> f64 {
        (value.clamp(self.low, self.high) - self.low) / self.length()
    }

    /// The multiples of 1, 2 or 5 times a power of ten that cut the range into at most `parts`.
    pub fn ticks(self, parts: u8, whole: bool) -> Vec<Tick> {
        let shortest = (self.length() / f64::from(parts)).max(if whole { 1.0 } else { 0.0 });
        let power = shortest.log10().floor() as i32;
        let step_of = |(digit, power): (f64, i32)| digit * 10f64.powi(power);
        let (digit, power) = [(1.0, power), (2.0, power), (5.0, power)]
            .into_iter()
            .find(|&step| step_of(step) >= shortest * (1.0 - 1e-9))
            .unwrap_or((1.0, power + 1));
        let step = step_of((digit, power));
        // The slack keeps a tick that rounding puts just beyond an end.
        let first = (self.low / step - 1e-9).ceil() as i64;
        let last = (self.high / step + 1e-9).floor() as i64;
        (first..=last)
            .map(|multiple| multiple as f64 * step)
            .map(|value| Tick { value, label: self.label(value, power) })
            .collect()
    }

    /// `value` down to the digit for 10^`power`.
    fn label(self, value: f64, power: i32) -> String {
        let magnitude = self.low.abs().max(self.high.abs());
        let label = if value == 0.0 {
            "0".to_owned()
        } else if (1e-4..1e10).contains(&magnitude) {
            format!("{value:.*}", (-power).max(0) as usize)
        } else {
            format!("{value:.*e}", (magnitude.log10().floor() as i32 - power).max(0) as usize)
        };
        label.replace('-', "−")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(low: f64, high: f64, whole: bool) -> String {
        let ticks = Axis::spanning([low, high].into_iter(), whole).ticks(5, whole);
        ticks.into_iter().map(|tick| tick.label).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_numbers() {
        assert_eq!(labels(0.0, 1.0, false), "0 0.2 0.4 0.6 0.8 1.0");
        assert_eq!(labels(-7.0, 12.0, false), "−5 0 5 10");
        assert_eq!(labels(0.1, 0.3, false), "0.10 0.15 0.20 0.25 0.30");
        assert_eq!(labels(0.0, 3e300, false), "0 1e300 2e300 3e300");
    }

    #[test]
    fn whole_ticks_are_integers() {
        assert_eq!(labels(0.2, 0.4, true), "0 1");
        assert_eq!(labels(3.0, 3.0, true), "2 3 4");
    }

    #[test]
    fn every_range_has_a_few_distinct_ticks() {
        let ends =
            [0.0, 5e-324, 1e-280, -1.0, 1.0, 1.0 + 1e-11, 1e15, 1e15 + 1.0, f64::MAX, f64::MIN];
        for (a, b) in ends.iter().flat_map(|&a| ends.map(|b| (a, b))) {
            let ticks = Axis::spanning([a, b].into_iter(), false).ticks(5, false);
            assert!((2..=6).contains(&ticks.len()), "{a:e} to {b:e}");
            assert!(ticks.windows(2).all(|pair| pair[0].label != pair[1].label), "{a:e} to {b:e}");
        }
    }
}
