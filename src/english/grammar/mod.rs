//! The grammar, which is data, and a parser that keeps every parse.

mod chart;
mod rules;
mod term;

pub(super) use chart::{Chart, Input};
pub(super) use rules::{GRAMMAR, Terminal};
pub(super) use term::{Alternative, Choice, Term};
