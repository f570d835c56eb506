//! The colours, chosen to stay distinct under colour blindness.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub [u8; 3]);

const fn hex(rgb: u32) -> Colour {
    Colour([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8])
}

pub const WHITE: Colour = hex(0xffffff);
pub const INK: Colour = hex(0x1f2933);
pub const MUTED: Colour = hex(0x5a6672);
pub const RULE: Colour = hex(0x9aa5b1);
pub const CROWD: Colour = hex(0xc5ccd3);
pub const GRID: Colour = hex(0xe4e7eb);
pub const BAND: Colour = hex(0xfdf3d7);
pub const BAND_INK: Colour = hex(0x8a6100);
pub const ACCENT: Colour = hex(0xd55e00);
pub const BAR: Colour = hex(0x2a9d80);

/// Okabe and Ito's palette without its yellow, which is faint on white, and with an indigo.
pub const SERIES: [Colour; 7] = [
    hex(0x0072b2),
    hex(0xd55e00),
    hex(0x009e73),
    hex(0xcc79a7),
    hex(0xe69f00),
    hex(0x56b4e9),
    hex(0x332288),
];

/// From zero to the largest gain.
pub const BLUES: [Colour; 4] = [hex(0xf5f5f3), hex(0xa9cfe5), hex(0x4a94c6), hex(0x14528f)];
/// From zero to the largest loss.
pub const ORANGES: [Colour; 4] = [hex(0xf5f5f3), hex(0xf9c99b), hex(0xe5853a), hex(0xa8440a)];

impl Colour {
    /// The colour a `fraction` of the way along evenly spaced `stops`.
    pub fn along(stops: &[Colour; 4], fraction: f64) -> Colour {
        let position = fraction.clamp(0.0, 1.0) * 3.0;
        let index = (position as usize).min(2);
        Colour(std::array::from_fn(|channel| {
            let [from, to] = [index, index + 1].map(|stop| f64::from(stops[stop].0[channel]));
            (from + (to - from) * (position - index as f64)).round() as u8
        }))
    }

    /// The colour of text that is legible on this one.
    pub fn contrasting(self) -> Colour {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue < 130.0 { WHITE } else { INK }
    }
}
