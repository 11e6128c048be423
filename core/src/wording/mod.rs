//! Puzzles, clues and steps in words.

mod sentence;

pub(crate) use sentence::say;
pub use sentence::{Piece, Sentence};
