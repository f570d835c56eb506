//! Tests of the search on games solved by brute force, and of the code that it emits.

mod brute;
mod code;
mod cpp;
mod evidence;
mod games;
mod machines;
mod solved;
mod tools;
