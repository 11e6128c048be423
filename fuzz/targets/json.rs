//! Puzzles as JSON.

#![no_main]

use logigrid::{Json, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &str| match Puzzle::from_json(text) {
    Ok(puzzle) => logigrid_fuzz::exercise(&puzzle, text.len()),
    Err(error) => assert!(!error.to_string().is_empty()),
});
