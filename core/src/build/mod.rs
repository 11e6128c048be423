//! Builds puzzles by calls. Whatever `.lg` text can say, these can.
//!
//! ```
//! use logigrid_core::{CategoryDraft, Draft, build};
//!
//! let rank = CategoryDraft::range("Rank", 1..=3);
//! let puzzle = Draft::new()
//!     .category(&rank)
//!     .category(CategoryDraft::new("Name", ["Amy", "Bo", "Cy"]))
//!     .clue("1", build::before(&rank, "Amy", "Bo"))
//!     .clue("2", rank.at("Cy").equals(rank.at("Bo") + 1))
//!     .build()?;
//! assert_eq!(puzzle.clues().len(), 2);
//! # Ok::<(), logigrid_core::Error>(())
//! ```

mod drafts;
mod functions;
mod named;
mod operators;
mod words;

use functions::exprs;
pub use functions::{
    all, any, call, count, list, max, measure, min, quantified, rule, sum, variable,
};
pub use named::{
    all_different, at_least, at_most, before, between, different, either_or, exactly, gap, if_then,
    neither_nor, next_to, offset, pairs, same,
};
