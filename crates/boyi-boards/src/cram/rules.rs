//! Cram, as the engine sees it.

use boyi_core::Cpu;

use super::batch;
use super::form::core_of;
use super::oblong::Oblong;
use super::square::Square;
use super::wide::Rect;
use crate::engine::{Options, Rules};

/// The rules of Cram, with the instructions that they may use.
pub(super) struct Dominoes(pub Cpu);

impl Rules for Dominoes {
    fn options(
        &self,
        shape: u128,
        options: &mut Options,
        is_settled: impl FnMut(&mut Options) -> bool,
    ) {
        self.0.vectorised(
            #[inline(always)]
            || {
                if let Some(rect) = Rect::of_shape(shape) {
                    rect.options(options, is_settled);
                } else if let Some(core) = Oblong::core_of(shape) {
                    batch::options::<Oblong>(core, options, is_settled);
                } else {
                    batch::options::<Square>(core_of(shape), options, is_settled);
                }
            },
        );
    }

    fn most_value(&self, shape: u128) -> u32 {
        let cells = Rect::of_shape(shape).map(|rect| rect.cells.count_ones());
        cells.unwrap_or_else(|| Oblong::core_of(shape).unwrap_or(core_of(shape)).size()) / 2
    }
}
