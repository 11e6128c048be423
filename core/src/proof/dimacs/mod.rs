//! A puzzle as clauses for an outside SAT solver. It is written from the model, not the engine.

mod amounts;
mod binary;
mod circuit;
mod cnf;
mod grids;

pub(crate) use amounts::Amount;
pub(crate) use circuit::{Bit, Circuit};
pub use cnf::Cnf;
