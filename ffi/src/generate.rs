//! Generating puzzles.
