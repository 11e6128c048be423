//! Certificates: the checker accepts no claim that the counter contradicts.

#![no_main]

use std::sync::LazyLock;

use logigrid::certificate::Claim;
use logigrid::{Certificate, Json, Options, Puzzle, Verdict, parse};

/// Each puzzle with its number of solutions. A clue less leaves the same choices, and more of them.
static PUZZLES: LazyLock<Vec<(Puzzle, Options, u64)>> = LazyLock::new(|| {
    let texts = [
        include_str!("../../tests/proof/samples/pets.lg"),
        include_str!("../../examples/puzzles/birthdays.lg"),
        include_str!("../../examples/puzzles/two-islanders.lg"),
    ];
    let mut all = Vec::new();
    for puzzle in texts.map(|text| parse(text).unwrap()) {
        let but_one = puzzle.clues().map(|clue| clue.id()).skip(1);
        for options in [Options::new(), Options::new().clues(but_one)] {
            let count = puzzle.count(&options).unwrap().to_u64().unwrap();
            all.push((puzzle.clone(), options, count));
        }
    }
    all
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(certificate) = Certificate::from_json(text) else { return };
    assert_eq!(Certificate::from_json(&certificate.to_json().unwrap()).unwrap(), certificate);
    for (puzzle, options, count) in PUZZLES.iter() {
        if let Ok(Verdict::Checked) = puzzle.check(&certificate, options) {
            match certificate.claim {
                Claim::None => assert_eq!(*count, 0),
                Claim::Unique => assert_eq!(*count, 1),
                Claim::All => assert_eq!(*count, certificate.solutions.len() as u64),
                _ => assert!(*count > 0),
            }
        }
    }
});
