//! Machine code for the register machine, on x86-64 Linux.
//!
//! It does the common instructions on their common operands. At anything else, such as an overflow,
//! a full buffer or a `gcd`, it stops for the interpreter to do that one instruction. So the
//! interpreter alone says what a program means, and the two count the same steps.

mod assembler;
mod compiler;
#[allow(unsafe_code)]
mod executable;

pub use compiler::Listing;
pub use executable::Executable;
