//! The model: building by calls, clue types, numbers, and what statements mean.

#[path = "../support/mod.rs"]
mod support;

mod builder;
mod clue_types;
mod meaning;

use support::puzzles::read;
