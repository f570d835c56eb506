//! Runs plain loops with wider instructions. The scalar twin of such a kernel is the same code.

use crate::Cpu;

impl Cpu {
    /// Calls `kernel`, compiled for this level. Only code that is inlined into it gains, so the
    /// closure and what it calls should be `#[inline(always)]`.
    ///
    /// Rust neither reorders nor fuses float operations, so the result is the same at every level.
    #[inline]
    pub fn vectorised<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        {
            #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi2")]
            fn avx512<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
            #[target_feature(enable = "avx2,bmi2")]
            fn avx2<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
            if self.has_avx2() {
                // SAFETY: a `Cpu` comes from detection, so the processor has its level's features.
                return unsafe { if self.has_avx512() { avx512(kernel) } else { avx2(kernel) } };
            }
        }
        kernel()
    }
}
