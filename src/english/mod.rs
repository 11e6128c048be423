//! Puzzles as they are printed.
