//! Counts, odds, samples, questions and diagnoses.

mod against_enumeration;
mod known_counts;
mod numbers;
mod puzzles;
mod sampling;
#[path = "../support/mod.rs"]
mod support;
