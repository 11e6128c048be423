//! Printed puzzles.

#![no_main]

use logigrid::english::{ReadOptions, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read(text, &ReadOptions::new().partial(text.len().is_multiple_of(2))) {
        Ok(reading) => {
            assert!(!reading.to_string().is_empty());
            logigrid_fuzz::exercise(&reading.puzzle, text.len() / 2);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
