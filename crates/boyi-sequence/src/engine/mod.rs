//! The generators of Grundy values for take-and-break codes, by how many heaps a move leaves.

mod anchors;
mod direct;
mod kernels;
mod one_heap;
mod partners;
mod planes;
mod relay;
mod sieve;
mod space;
mod sparse;
#[cfg(test)]
mod tests;
mod three_heaps;
mod two_heaps;

use boyi_core::Cpu;

use crate::code::Code;
use crate::generator::Generator;
pub(crate) use one_heap::OneHeap;

/// The best generator for `code`.
pub(crate) fn generator(code: &Code, cpu: Cpu) -> Box<dyn Generator> {
    match code.most_parts() {
        1 => Box::new(OneHeap::new(code)),
        2 => Box::new(two_heaps::TwoHeaps::new(code, cpu)),
        _ => Box::new(three_heaps::ThreeHeaps::new(code)),
    }
}
