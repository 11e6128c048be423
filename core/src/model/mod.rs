//! The immutable model of a grid puzzle.
//!
//! An author fills in a [`Draft`] of [`Expr`] trees, by name. Building it checks everything and
//! gives a [`Puzzle`], which keeps the draft and, beside each clue, its meaning as a `formula`.

pub mod caps;
mod category;
mod clue;
pub(crate) mod comparison;
mod cycle;
mod draft;
mod elaborate;
mod expr;
pub(crate) mod formula;
mod ids;
pub(crate) mod inflection;
pub(crate) mod lookup;
mod options;
pub(crate) mod phrase;
mod puzzle;
pub(crate) mod quantity;
pub(crate) mod question;
mod recognise;
mod shape;
mod solution;
pub(crate) mod walk;

pub(crate) use category::Numbering;
pub use category::{Category, Item};
pub use clue::{Clue, Role};
pub use draft::{
    Bounds, CategoryDraft, ClueDraft, ClueHead, Definition, Direction, Draft, ItemDraft, ListDraft,
};
pub use expr::{Binder, Comparator, Expr, ExprKind, Op, Quantifier};
pub use ids::{CategoryId, ClueId, ItemId, Mark};
pub(crate) use options::Scope;
pub use options::{CallOptions, Options};
pub use phrase::Phrase;
pub use puzzle::Puzzle;
pub use question::{ChoiceDraft, Modality, QuestionDraft};
pub use shape::{ClueType, Shape};
pub use solution::Solution;
