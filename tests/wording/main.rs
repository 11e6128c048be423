//! Puzzles, clues and steps in words.

#[path = "../support/mod.rs"]
mod support;

mod citations;
mod clues;
mod languages;
mod lexicon;
mod phrases;
mod printed;
mod properties;
mod steps;

use logigrid::English;
use support::puzzles::read;

/// Checks the English of each statement. `cases` has a line `statement => English` for each.
fn assert_reads(frame: &str, cases: &str) {
    let puzzle = read(frame);
    let english = English::new(&puzzle);
    let mut wrong = String::new();
    for case in cases.lines().map(str::trim).filter(|line| !line.is_empty()) {
        let (statement, expected) = case.split_once(" => ").unwrap();
        let words = english.expr(&logigrid::parse_expr(statement).unwrap()).unwrap().to_string();
        if words != expected {
            wrong += &format!("{statement} => {words}\n");
        }
    }
    assert!(wrong.is_empty(), "these read otherwise:\n{wrong}");
}
