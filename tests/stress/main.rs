//! Promises that every part keeps, tried on all the parts together.

mod agreement;
mod hosts;
mod stopping;
#[path = "../support/mod.rs"]
mod support;

use logigrid::{Limits, Puzzle};
use support::calls::Call;

/// What a call gives, or its error, as text that can be compared.
fn result(call: Call, puzzle: &Puzzle, limits: &Limits) -> String {
    format!("{:?}", call(puzzle, limits))
}
