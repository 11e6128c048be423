//! Clues in words.
