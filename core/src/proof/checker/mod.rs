//! The checker. It rests on the model, its plain evaluator and the certificate type, and on
//! nothing else, so that no fault in an engine or a prover can vouch for itself.

mod board;
mod claims;
mod grids;
mod model;
mod replay;

pub(super) use board::{Board, Target};
pub(crate) use claims::check;
pub(super) use grids::{GridModel, GridRule};
pub(crate) use model::{Model, Objective, Symmetry, SymmetryKind};
