//! The plain evaluator: what a statement comes to on a grid, full or partial.
//!
//! It reads the model directly and shares nothing with the engine, so each can check the other.

mod evaluator;
mod grid;
mod interval;
mod links;
mod numbers;

pub(crate) use evaluator::Evaluator;
pub(crate) use grid::Grid;
pub(crate) use interval::Interval;
