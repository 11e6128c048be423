//! The reasoner for a model of variables.
//!
//! Every choice of at most one, and each variable's own "exactly one value", is a *line* of a
//! `worksheet`. A *count* has any bounds. The techniques argue about these, and know no kind.

mod arrangements;
mod clue_check;
mod combinations;
mod count_sets;
mod counts;
mod lines;
mod pieces;
mod progress;
mod reasoner;
mod sets;
mod techniques;
mod tighten;
mod worksheet;

pub(crate) use counts::surplus;
pub(crate) use reasoner::ModelReasoner;
pub use sets::{HallSet, HallSides};
pub(crate) use techniques::General;
pub use techniques::Techniques;
pub use worksheet::{Line, Worksheet};
