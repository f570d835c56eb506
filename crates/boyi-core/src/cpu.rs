//! The instruction sets that kernels may use.

use crate::{Origin, Result, Word, msg};

/// A level of instructions that this processor is known to have.
///
/// Only detection makes one, so a kernel that holds it may run the level's instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cpu(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Scalar,
    Avx2,
    Avx512,
    Gfni,
}

const NAMES: [(&str, Level); 4] = [
    ("scalar", Level::Scalar),
    ("avx2", Level::Avx2),
    ("avx512bw", Level::Avx512),
    ("avx512", Level::Gfni),
];

impl Cpu {
    /// Portable code only.
    pub const SCALAR: Self = Self(Level::Scalar);

    /// The best level of this processor, capped by the variable `BOYI_CPU`.
    pub fn from_environment() -> Result<Self> {
        let cap = std::env::var_os("BOYI_CPU").unwrap_or_default();
        let cap = cap.to_string_lossy();
        if cap.is_empty() {
            return Ok(Self(detect()));
        }
        match NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(&cap)) {
            Some(&(_, level)) => Ok(Self(level.min(detect()))),
            None => Err(Word::new(cap, Origin::Variable("BOYI_CPU")).error(msg!("cpu-unknown"))),
        }
    }

    /// Every level that this processor has, for tests that compare kernels.
    pub fn available() -> impl Iterator<Item = Self> {
        NAMES.into_iter().map(|(_, level)| Self(level)).filter(|cpu| cpu.0 <= detect())
    }

    /// Whether AVX2, BMI2 and carry-less multiplication may be used.
    #[inline]
    pub fn has_avx2(self) -> bool {
        self.0 >= Level::Avx2
    }

    /// Whether AVX-512 F, BW and VL may be used.
    pub fn has_avx512(self) -> bool {
        self.0 >= Level::Avx512
    }

    /// Whether GFNI may be used on vectors of AVX-512.
    pub fn has_gfni(self) -> bool {
        self.0 >= Level::Gfni
    }
}

fn detect() -> Level {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi2") && has!("pclmulqdq") {
            let wide = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
            return match (wide, has!("gfni")) {
                (true, true) => Level::Gfni,
                (true, false) => Level::Avx512,
                (false, _) => Level::Avx2,
            };
        }
    }
    Level::Scalar
}
