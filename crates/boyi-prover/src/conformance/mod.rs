//! Holds the translation against the evaluator, and proved solutions against search.

mod programs;
mod solutions;
mod translations;
