//! The plain evaluator: what a statement comes to on a grid, full or partial.
//!
//! It reads the model directly and shares nothing with the engine, so each can check the other.
//! While a grid breaks no category's bounds, a further mark never takes an answer back.

mod candidates;
mod evaluator;
mod filling;
mod grid;
mod interval;
mod links;
mod numbers;
mod statements;

pub(crate) use evaluator::Evaluator;
pub(crate) use filling::settle_truths;
pub use filling::{Evaluation, Filling};
pub(crate) use grid::Grid;
pub(crate) use interval::Interval;
