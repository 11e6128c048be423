//! The reasoner for a model of variables.
//!
//! Every count, and each variable's own "exactly one value", is a *line* of a `worksheet`. Most
//! techniques argue about lines alone, so they serve sudoku and exact covers alike.

mod clue_check;
mod lines;
mod progress;
mod reasoner;
mod sets;
mod techniques;
mod tighten;
mod worksheet;

pub(crate) use reasoner::ModelReasoner;
pub use sets::{HallSet, HallSides};
pub use techniques::Techniques;
pub use worksheet::{Line, Worksheet};
