//! Certificates, their checker and prover, the second search, and export to SAT solvers.

pub mod certificate;
mod checker;
mod dimacs;
mod prover;

pub use certificate::{Certificate, Verdict};
pub(crate) use checker::{Model, Objective, Symmetry, SymmetryKind, check};
pub use dimacs::Cnf;
pub(crate) use dimacs::{Amount, Bit, Circuit};
pub(crate) use prover::{
    Piece, Searchable, certify, certify_solution, enumerate, find_independently,
};
