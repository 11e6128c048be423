//! Writing a puzzle in Rust.
