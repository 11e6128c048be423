//! Solving, enumerating, optimising and scoring.

mod against_brute_force;
mod counting;
mod fast_paths;
mod known_answers;
mod large;
mod limits;
mod scoring;
#[path = "../support/mod.rs"]
mod support;

use logigrid::{Options, Puzzle, Solution};
use support::dice::{Dice, cases};

fn all_solutions(puzzle: &Puzzle, options: &Options) -> Vec<Solution> {
    puzzle.solutions(options).unwrap().map(Result::unwrap).collect()
}

/// A runner that makes the same cases every time.
fn runner(usual: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let cases = cases(usual.into()) as u32;
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
