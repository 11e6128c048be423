//! Puzzles, clues and steps in words.

mod sentence;

pub use sentence::{Piece, Sentence};
pub(crate) use sentence::say;
