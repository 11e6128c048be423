//! The techniques of grid puzzles.
