//! Counts, odds, samples, questions and diagnoses.

mod against_enumeration;
mod diagnoses;
mod known_counts;
mod numbers;
mod puzzles;
mod questions;
mod sampling;
#[path = "../support/mod.rs"]
mod support;
