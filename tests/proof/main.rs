//! The plain evaluator, certificates, the second search and DIMACS.

#[path = "../support/mod.rs"]
mod support;
