//! A player's marks on any kind of puzzle, for the author of a puzzle app.
//!
//! A game is its puzzle and its list of moves. The marks that people made are a `position`, found
//! by playing the moves in order; the automatic ones are worked out afresh from those (`assist`),
//! which is why they go when their cause goes.

mod assist;
mod board;
mod check;
mod entry;
mod grid;
mod model;
mod moves;
mod play;
mod position;
mod record;
mod views;

pub use assist::Assistance;
pub use entry::{Author, Entry, Grounds};
pub use grid::ChartRow;
pub use moves::Move;
pub use play::Game;
pub use record::GameRecord;
pub use views::Progress;
