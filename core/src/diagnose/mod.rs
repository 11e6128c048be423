//! What is wrong with a puzzle, and what would mend it.
