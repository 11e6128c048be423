//! The second search, and the prover that writes its course down.
//!
//! It draws only the inferences that the checker can replay: a mark whose opposite makes the plain
//! evaluator call one rule broken. From each contradiction it learns a case to avoid, in the manner
//! of a clause-learning SAT solver, and the cases that it learns are the proof.

mod goals;
mod grids;
mod learn;
mod lists;
mod log;
mod nogoods;
mod order;
mod pieces;
mod propagate;
mod reads;
mod search;

pub(crate) use goals::{certify, certify_solution, enumerate};
pub(crate) use grids::find_independently;
pub(crate) use pieces::{Piece, Searchable};
