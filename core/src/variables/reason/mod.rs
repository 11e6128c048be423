//! The reasoner for a model of variables.
//!
//! Every count, and each variable's own "exactly one value", is a *line* of a `worksheet`. Most
//! techniques argue about lines alone, so they serve sudoku and exact covers alike.

mod clue_check;
mod front;
mod lines;
mod progress;
mod sets;
mod techniques;
mod tighten;
mod worksheet;

pub(crate) use front::Reasoner;
pub use sets::{HallSet, HallSides};
pub use techniques::Techniques;
pub use worksheet::{Line, Worksheet};
