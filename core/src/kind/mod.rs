//! One face for every kind of puzzle.
//!
//! A kind is a grid, or stands on a model of variables. [`Kind`] has the calls that they share,
//! written once over those two. A new kind implements [`ModelKind`], and gets them all.

mod any;
mod face;
mod marks;
mod model_kind;
mod reasoning;
mod typed;

pub use any::{AnyModel, AnyOdds, AnyOptions, AnyPuzzle, AnySolution, Assignment};
pub use face::{Basis, Kind};
pub use marks::{MarkSide, NamedMark};
pub use model_kind::{Cell, Diagram, ModelKind, Tile};
pub(crate) use reasoning::no_mark_is_right;
pub(crate) use typed::reasoning_calls;
