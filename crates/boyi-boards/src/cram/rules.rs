//! Cram, as the engine sees it.

use boyi_core::Cpu;

use super::batch;
use super::form::{Frame, core_of};
use super::oblong::Oblong;
use super::square::Square;
use super::wide::Rect;
use crate::engine::{Options, Rules};

/// The rules of Cram, with the instructions that they may use.
pub(super) struct Dominoes(pub Cpu);

impl Dominoes {
    fn in_frame<F: Frame>(
        &self,
        shape: u128,
        options: &mut Options,
        is_settled: impl FnMut(&mut Options) -> bool,
    ) {
        self.0.vectorised(
            #[inline(always)]
            || batch::options::<F>(core_of(shape), options, is_settled),
        );
    }
}

impl Rules for Dominoes {
    fn options(
        &self,
        shape: u128,
        options: &mut Options,
        is_settled: impl FnMut(&mut Options) -> bool,
    ) {
        if let Some(rect) = Rect::of_shape(shape) {
            self.0.vectorised(
                #[inline(always)]
                || rect.options(options, is_settled),
            );
        } else if Oblong::<4>::is_frame_of(shape) {
            self.in_frame::<Oblong<4>>(shape, options, is_settled);
        } else if Oblong::<5>::is_frame_of(shape) {
            self.in_frame::<Oblong<5>>(shape, options, is_settled);
        } else {
            self.in_frame::<Square>(shape, options, is_settled);
        }
    }

    fn most_value(&self, shape: u128) -> u32 {
        let cells = Rect::of_shape(shape).map(|rect| rect.cells.count_ones());
        cells.unwrap_or_else(|| core_of(shape).size()) / 2
    }
}
