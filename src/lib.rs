//! Solve, count, explain, prove and generate logic puzzles.

#![forbid(unsafe_code)]

mod certificates;
pub mod english;
mod input;
mod json;
mod output;
pub mod pictures;
mod records;
mod saved_game;
mod text;
mod tiling_text;

pub use input::*;
pub use json::*;
pub use logigrid_core::*;
pub use output::*;
pub use records::*;
pub use saved_game::{game_from_json, game_to_json};
pub use text::*;
pub use tiling_text::*;
