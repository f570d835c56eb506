//! The instruction sets that kernels may use.

use crate::{Origin, Result, Word, msg};

/// A level of instructions that this processor is known to have.
///
/// Only detection makes one, so a kernel that holds it may run the level's instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    vectors: Vectors,
    gfni: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Vectors {
    None,
    Avx2,
    Avx512,
}

const LEVELS: [(&str, Cpu); 5] = [
    ("scalar", Cpu::SCALAR),
    ("avx2", Cpu { vectors: Vectors::Avx2, gfni: false }),
    ("avx2gfni", Cpu { vectors: Vectors::Avx2, gfni: true }),
    ("avx512bw", Cpu { vectors: Vectors::Avx512, gfni: false }),
    ("avx512", Cpu { vectors: Vectors::Avx512, gfni: true }),
];

impl Cpu {
    /// Portable code only.
    pub const SCALAR: Self = Self { vectors: Vectors::None, gfni: false };

    /// The best level of this processor, capped by the variable `BOYI_CPU`.
    pub fn from_environment() -> Result<Self> {
        let cap = std::env::var_os("BOYI_CPU").unwrap_or_default();
        let cap = cap.to_string_lossy();
        if cap.is_empty() {
            return Ok(detect());
        }
        match LEVELS.iter().find(|(name, _)| name.eq_ignore_ascii_case(&cap)) {
            Some(&(_, level)) => Ok(detect().capped(level)),
            None => Err(Word::new(cap, Origin::Variable("BOYI_CPU")).error(msg!("cpu-unknown"))),
        }
    }

    /// Every level that this processor has, for tests that compare kernels.
    pub fn available() -> impl Iterator<Item = Self> {
        LEVELS.into_iter().map(|(_, level)| level).filter(|&level| detect().capped(level) == level)
    }

    fn capped(self, cap: Self) -> Self {
        Self { vectors: self.vectors.min(cap.vectors), gfni: self.gfni && cap.gfni }
    }

    /// Whether AVX2, BMI2 and carry-less multiplication may be used.
    #[inline]
    pub fn has_avx2(self) -> bool {
        self.vectors >= Vectors::Avx2
    }

    /// Whether AVX-512 F, BW and VL may be used.
    pub fn has_avx512(self) -> bool {
        self.vectors >= Vectors::Avx512
    }

    /// Whether GFNI may be used, on the vectors of this level.
    pub fn has_gfni(self) -> bool {
        self.gfni
    }
}

fn detect() -> Cpu {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi2") && has!("pclmulqdq") {
            let is_wide = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
            let vectors = if is_wide { Vectors::Avx512 } else { Vectors::Avx2 };
            return Cpu { vectors, gfni: has!("gfni") };
        }
    }
    Cpu::SCALAR
}
