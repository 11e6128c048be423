//! Explanations, grades and hints.

#[path = "../support/mod.rs"]
mod support;

mod audit;
mod calls;
mod grades;
mod groups;
mod order;
mod reader;
mod soundness;
mod techniques;

use logigrid::{Explanation, Mark, Method, Options, Puzzle, parse};
use support::dice::cases;
use support::puzzles::example;

fn explain(puzzle: &Puzzle) -> Explanation {
    puzzle.explain(&Options::new(), &Method::new()).unwrap()
}

/// A mark written as `Ann + cat` or `Ann - House[1]`.
fn mark(puzzle: &Puzzle, text: &str) -> Mark {
    let item = |name| puzzle.find_item(name);
    let words: Vec<_> = text.split(' ').collect();
    Mark::new(item(words[0]).unwrap(), item(words[2]).unwrap(), words[1] == "+")
}

/// Some puzzles from all over a corpus set.
fn sample(set: &str, usual: u64) -> Vec<Puzzle> {
    let records = support::data::corpus(set);
    let picked = records.iter().step_by((records.len() / cases(usual) as usize).max(1));
    picked.map(|record| parse(record["puzzle"].as_str().unwrap()).unwrap()).collect()
}

fn random_puzzles(usual: u64) -> impl Iterator<Item = Puzzle> {
    (0..cases(usual)).map(support::random_puzzle::random_puzzle)
}
