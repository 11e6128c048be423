//! Exact counts of any size, and what stands on them: odds and samples.
//!
//! The counter is a #SAT search with component caching (Bacchus, Dalmao and Pitassi; Sang and
//! others), and sees only a network. What no clue mentions is taken out as `unconstrained`. The
//! `counter` branches in the `order` that keeps sub-problems few, splits what is left into
//! `components`, and looks each up in a `cache` under its `residual` constraints. For odds and
//! samples it records its search as a `circuit` in decision-DNNF, from which `marginals` are read
//! as Darwiche does. `problem` puts these together.

mod cache;
mod circuit;
mod components;
mod counter;
mod counts;
mod marginals;
mod natural;
mod odds;
mod order;
mod pool;
mod portfolio;
mod problem;
mod residual;
mod samples;
mod share;
mod unconstrained;

pub use natural::Natural;
pub use odds::Odds;
pub(crate) use problem::{Sampler, marginals, solutions};
pub use samples::Samples;
pub use share::Share;

use crate::base::{Error, FaultKind};

/// The refusal of a call that needs a solution.
pub(crate) fn no_solution() -> Error {
    Error::invalid(
        FaultKind::NoSolution,
        "the clues and marks in force contradict each other, so there is no solution; \
         `diagnose` shows which",
    )
}
