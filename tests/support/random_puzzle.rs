//! Seeded random puzzles.
