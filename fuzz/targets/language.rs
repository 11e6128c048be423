//! Language files.

#![no_main]

use logigrid::Kind;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match logigrid::parse_language(text) {
        Ok(language) => {
            let puzzle = logigrid::parse(include_str!("../../tests/wording/samples/de.lg"));
            let puzzle = puzzle.unwrap().in_language(&language);
            assert!(!puzzle.printed().to_string().is_empty());
            logigrid_fuzz::exercise(&puzzle, text.len());
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
