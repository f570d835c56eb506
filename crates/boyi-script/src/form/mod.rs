//! A program as a tree and as instructions, over any type `V` of constants.
//!
//! The parameter lets a value be a function, which holds its code, whose constants are values.

pub mod code;
pub mod tree;
