//! Exact counts of any size, and what stands on them: odds, samples and answers to questions.
//!
//! The counter sees only a network. `loose` takes out what no clue mentions. `counter` branches in
//! the `order` that keeps sub-problems few, splits what is left into independent `parts`, and looks
//! each up in a `cache` under a key of what really remains (`remainder`). For odds and samples it
//! records its search as a `circuit`. `problem` puts these together.

mod cache;
mod circuit;
mod counter;
mod counts;
mod loose;
mod natural;
mod odds;
mod order;
mod parts;
mod pool;
mod problem;
mod questions;
mod race;
mod reasoning;
mod remainder;
mod samples;
mod share;
mod weighing;

pub use natural::Natural;
pub use odds::Odds;
pub(crate) use problem::{Sampler, marginals, solutions};
pub use questions::{Frequency, Possibility, Reply};
pub use reasoning::Reasoning;
pub use samples::Samples;
pub use share::Share;

use crate::base::{Error, FaultKind};

/// The refusal of a call that needs a solution.
fn no_solution() -> Error {
    Error::invalid(
        FaultKind::NoSolution,
        "the clues and marks in force contradict each other, so there is no solution; \
         `diagnose` shows which",
    )
}
