//! Clues and steps in words.
