//! The model: building by calls, clue types, numbers, and what statements mean.

#[path = "../support/mod.rs"]
mod support;

mod builder;
mod clue_types;
mod meaning;

fn read(text: &str) -> logigrid::Puzzle {
    logigrid::parse(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}
