//! A language model's reply, to a grid and to questions.

#![no_main]

use std::sync::LazyLock;

use logigrid::reply::judge;
use logigrid::{Limits, Puzzle, parse};

const GRID: &str =
    "Name: Ivo, Jun, Kai\nPet: cat, dog, eel\nAge: 7..9\n1. Ivo is cat\n2. Jun is dog
3. Age(Ivo) < Age(Jun) < Age(Kai)\n";
const QUESTIONS: [&str; 3] = [
    "",
    "ask: Name(eel)\nask: Age(dog) + 1\nask: Kai is cat",
    "ask:\n(A) must(Kai is eel)\n(B) could(Jun is cat)",
];

static PUZZLES: LazyLock<[Puzzle; 3]> =
    LazyLock::new(|| QUESTIONS.map(|questions| parse(&[GRID, questions].concat()).unwrap()));

libfuzzer_sys::fuzz_target!(|reply: &str| {
    let verdict = judge(&PUZZLES[reply.len() % PUZZLES.len()], reply, &Limits::new()).unwrap();
    assert!((0.0..=1.0).contains(&verdict.credit));
    assert_eq!(verdict.right, verdict.credit == 1.0);
    assert!(verdict.readable || verdict.credit == 0.0);
    assert!(verdict.claims.iter().all(|claim| reply.get(claim.span.clone()).is_some()));
});
