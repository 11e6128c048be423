//! Printed puzzles, and replies to one.

#![no_main]

use std::sync::LazyLock;

use logigrid::english::{ReadOptions, read};
use logigrid::reply::judge;
use logigrid::{Puzzle, parse};

static AGENTS: LazyLock<Puzzle> =
    LazyLock::new(|| parse(include_str!("../../examples/puzzles/agents.lg")).unwrap());

libfuzzer_sys::fuzz_target!(|text: &str| {
    match read(text, &ReadOptions::new().partial(text.len().is_multiple_of(2))) {
        Ok(reading) => {
            assert!(!reading.to_string().is_empty());
            logigrid_fuzz::exercise(&reading.puzzle, 0);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
    judge(&AGENTS, text, &Default::default()).unwrap();
});
