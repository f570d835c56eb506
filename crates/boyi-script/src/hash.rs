//! Python's `hash`. It decides the order of a set, so it gives the numbers of a 64-bit CPython,
//! except for strings and objects, whose numbers differ there from run to run.

use boyi_core::Result;
use dashu_int::IBig;
use dashu_int::ops::UnsignedAbs;

use crate::account::spend;
use crate::basics::bad_types;
use crate::float::split;
use crate::value::Value;

const MODULUS: u64 = (1 << 61) - 1;
const OF_NONE: u64 = 0xfca8_6420;
/// CPython keeps -1 for errors.
const RESERVED: u64 = u64::MAX;

impl Value {
    #[inline]
    pub fn hash(&self, depth: usize) -> Result<u64> {
        match self.small() {
            Some(n) => Ok(of_integer(n < 0, n.unsigned_abs() % MODULUS)),
            None => self.hash_of_object(depth),
        }
    }

    fn hash_of_object(&self, depth: usize) -> Result<u64> {
        self.visit(depth)?;
        Ok(match self {
            Self::Big(n) => {
                let n = n.get();
                of_integer(*n < IBig::ZERO, (&*n).unsigned_abs() % MODULUS)
            }
            Self::Float(x) => of_float(x.get()),
            Self::Str(text) => text.get().as_str().bytes().fold(2, |h, byte| mix(h, byte.into())),
            Self::Tuple(items) | Self::Scored(items) => of_tuple(&items.get(), depth)?,
            Self::Parts(items) => of_tuple(&[Self::Tuple(items.clone())], depth)?,
            Self::FrozenSet(set) => {
                spend(set.get().room())?;
                of_frozenset(set.get().hashes())
            }
            Self::List(_) | Self::Set(_) | Self::Dict(_) | Self::Deque(_) => {
                return Err(bad_types("hash", [self]));
            }
            Self::View(view) if view.get().is_like_a_set() => {
                return Err(bad_types("hash", [self]));
            }
            _ => OF_NONE,
        })
    }
}

fn of_integer(is_negative: bool, residue: u64) -> u64 {
    let hash = if is_negative { residue.wrapping_neg() } else { residue };
    if hash == RESERVED { RESERVED - 1 } else { hash }
}

/// Its value modulo 2^61 − 1, so a whole float has the hash of its integer.
fn of_float(x: f64) -> u64 {
    if x.is_infinite() {
        return of_integer(x < 0.0, 314_159);
    }
    let (mantissa, exponent) = split(x);
    let residue = (u128::from(mantissa) << exponent.rem_euclid(61)) % u128::from(MODULUS);
    of_integer(x < 0.0, residue as u64)
}

/// A round of xxHash for each item.
fn of_tuple(items: &[Value], depth: usize) -> Result<u64> {
    const START: u64 = 2_870_177_450_012_600_261;
    spend(items.len())?;
    let mut hash = START;
    for item in items {
        let own = item.hash(depth + 1)?.wrapping_mul(14_029_467_366_897_019_727);
        hash = hash.wrapping_add(own).rotate_left(31).wrapping_mul(11_400_714_785_074_694_791);
    }
    hash = hash.wrapping_add(items.len() as u64 ^ START ^ 3_527_539);
    Ok(if hash == RESERVED { 1_546_275_796 } else { hash })
}

fn of_frozenset(hashes: impl Iterator<Item = u64>) -> u64 {
    let (mut hash, mut count) = (0, 1u64);
    for own in hashes {
        hash ^= (own ^ 89_869_747 ^ (own << 16)).wrapping_mul(3_644_798_167);
        count += 1;
    }
    hash ^= count.wrapping_mul(1_927_868_237);
    hash ^= (hash >> 11) ^ (hash >> 25);
    hash = hash.wrapping_mul(69_069).wrapping_add(907_133_923);
    if hash == RESERVED { 590_923_713 } else { hash }
}

/// One round of a multiplicative hash.
#[inline]
pub fn mix(hash: u64, word: u64) -> u64 {
    let product = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    (product >> 64) as u64 ^ product as u64
}
