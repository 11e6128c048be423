//! Solving, enumerating, optimising and scoring.

mod known_answers;
#[path = "../support/mod.rs"]
mod support;
