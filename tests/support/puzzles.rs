//! Puzzles from text.

use logigrid::Puzzle;

pub(crate) fn read(text: &str) -> Puzzle {
    logigrid::parse(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

pub(crate) fn example(name: &str) -> Puzzle {
    read(&super::data::example(name))
}

/// `a1, a2, …`.
pub(crate) fn names(prefix: &str, count: usize) -> String {
    (1..=count).map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(", ")
}
