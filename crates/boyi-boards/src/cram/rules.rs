//! Cram, as the engine sees it.

use boyi_core::Cpu;

use super::batch;
use super::form::{Frame, core_of};
use super::grid::Core;
use super::oblong::Oblong;
use super::square::Square;
use super::wide::Rect;
use crate::engine::{Options, Rules};

/// The rules of Cram, with the instructions that they may use.
pub(super) struct Dominoes(pub Cpu);

impl Dominoes {
    fn in_frame<F: Frame>(
        &self,
        core: Core<u64>,
        options: &mut Options,
        is_settled: impl FnMut(&mut Options) -> bool,
    ) {
        self.0.vectorised(
            #[inline(always)]
            || batch::options::<F>(core, options, is_settled),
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
        } else if let Some(core) = Oblong::<4>::core_of(shape) {
            self.in_frame::<Oblong<4>>(core, options, is_settled);
        } else if let Some(core) = Oblong::<5>::core_of(shape) {
            self.in_frame::<Oblong<5>>(core, options, is_settled);
        } else {
            self.in_frame::<Square>(core_of(shape), options, is_settled);
        }
    }

    fn most_value(&self, shape: u128) -> u32 {
        if let Some(rect) = Rect::of_shape(shape) {
            return rect.cells.count_ones() / 2;
        }
        let long = Oblong::<4>::core_of(shape).or(Oblong::<5>::core_of(shape));
        long.unwrap_or(core_of(shape)).size() / 2
    }
}
