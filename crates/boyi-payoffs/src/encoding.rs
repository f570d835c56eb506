//! Bytes to text: UTF-8, UTF-16, GBK or Windows-1252.

use std::borrow::Cow;

use boyi_core::{Budget, Error, Reservation, Result, msg};
use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text, and the memory that a converted copy of it takes.
pub fn decode<'a>(bytes: &'a [u8], budget: &Budget) -> Result<(Cow<'a, str>, Reservation)> {
    let (declared, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (Some(encoding), &bytes[mark..]),
        None => (unmarked_utf16(bytes), bytes),
    };
    let is_utf16 = declared == Some(UTF_16LE) || declared == Some(UTF_16BE);
    let mut memory = budget.empty_reservation();
    let text = match std::str::from_utf8(bytes) {
        Ok(text) if !is_utf16 => Some(Cow::Borrowed(text)),
        _ => {
            // No byte grows to more than three.
            memory.resize(3 * bytes.len() as u64)?;
            let strictly = |encoding: &'static Encoding| {
                encoding.decode_without_bom_handling_and_without_replacement(bytes)
            };
            match declared {
                Some(encoding) => strictly(encoding),
                None => strictly(GBK).or_else(|| strictly(WINDOWS_1252)),
            }
        }
    };
    text.filter(|text| !text.contains('\0')).map(|text| (text, memory)).ok_or_else(unknown_format)
}

/// In UTF-16, every digit and separator has a zero byte, and always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side| bytes.iter().take(4096).skip(side).step_by(2).filter(|&&b| b == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if odd > 2 * even { Some(UTF_16LE) } else { (even > 2 * odd).then_some(UTF_16BE) }
}

pub fn unknown_format() -> Error {
    Error::input(msg!("payoff-unknown-format")).with_hint(msg!("payoff-unknown-format-hint"))
}
