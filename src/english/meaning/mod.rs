//! From the parses of a sentence to the readings that differ in meaning, or to why there is none.
//!
//! While parsing, `terminals` and `calls` hold each phrase against the puzzle. `readings` then
//! makes the choices that are left, and `statement` writes each result in the puzzle language.

mod blame;
mod calls;
mod choices;
mod comparisons;
mod links;
mod measures;
mod modifiers;
mod readings;
mod reference;
mod rows;
mod scales;
mod spacing;
mod speech;
mod statement;
mod terminals;
mod verbs;

pub(super) use blame::Refusal;
pub(super) use readings::{Context, Meaning, filling_for};
pub(super) use statement::{Said, all, not};
