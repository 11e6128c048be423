//! The reasoner for a model of variables.
//!
//! Every count, and each variable's own "exactly one value", is a *line* of a `sheet`. Most
//! techniques argue about lines alone, so they serve sudoku and exact covers alike.

mod calls;
mod clue_check;
mod front;
mod lines;
mod sets;
pub(crate) mod sheet;
mod tighten;

pub(crate) use front::Techniques;
pub(crate) use sets::Sides;
