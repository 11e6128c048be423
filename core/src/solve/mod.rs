//! Solving a grid puzzle.
