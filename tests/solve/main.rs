//! Solving, enumerating, optimising and scoring.

mod against_brute_force;
mod fast_paths;
mod known_answers;
mod large;
mod limits;
mod scoring;
#[path = "../support/mod.rs"]
mod support;

use logigrid::{Options, Puzzle, Solution};

fn all_solutions(puzzle: &Puzzle, options: &Options) -> Vec<Solution> {
    puzzle.solutions(options).unwrap().map(Result::unwrap).collect()
}

/// A small seeded source of numbers.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }
}

/// A runner that makes the same cases every time.
fn runner(cases: u32) -> proptest::test_runner::TestRunner {
    use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
    let cases = std::env::var("LOGIGRID_CASES").map_or(cases, |cases| cases.parse().unwrap());
    let config =
        Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}
