//! Solve, count, explain, prove and generate logic puzzles.
//!
//! The features `english`, `files`, `generation`, `pictures` and `threads` are all on by default.

#![forbid(unsafe_code)]

mod certificates;
#[cfg(feature = "english")]
pub mod english;
mod input;
mod json;
#[cfg(feature = "files")]
mod links;
#[cfg(all(feature = "files", not(target_os = "unknown")))]
mod output;
#[cfg(feature = "pictures")]
pub mod pictures;
#[cfg(feature = "generation")]
mod records;
mod saved_game;
mod text;
mod tiling_text;

pub use input::*;
pub use json::*;
pub use logigrid_core::*;
#[cfg(all(feature = "files", not(target_os = "unknown")))]
pub use output::*;
#[cfg(feature = "files")]
pub use records::*;
pub use saved_game::{game_from_json, game_to_json};
pub use text::*;
pub use tiling_text::*;
