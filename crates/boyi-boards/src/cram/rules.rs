//! Cram, as the engine sees it.

use boyi_core::Cpu;

use super::square;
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
            || match Rect::of_shape(shape) {
                Some(rect) => rect.options(options, is_settled),
                None => square::options(shape, options, is_settled),
            },
        );
    }

    fn most_value(&self, shape: u128) -> u32 {
        let cells = Rect::of_shape(shape).map(|rect| rect.cells.count_ones());
        cells.unwrap_or_else(|| square::core_of(shape).size()) / 2
    }
}
