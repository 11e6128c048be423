//! Explanations, grades and hints.

#[path = "../support/mod.rs"]
mod support;

mod audit;
mod soundness;
