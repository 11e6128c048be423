//! The core of Logigrid: the model, and all that works on it. It does no I/O.
//!
//! Most programs should depend on `logigrid`, which re-exports this crate and adds text and JSON.

#![forbid(unsafe_code)]

mod base;
pub mod build;
mod count;
mod diagnose;
mod evaluate;
mod game;
mod generate;
mod kind;
mod lower;
mod model;
mod network;
mod proof;
mod quick;
mod reason;
mod search;
mod shipped;
mod solve;
mod steps;
pub mod tiling;
pub mod variables;
mod wording;

pub use base::*;
pub use count::*;
pub use diagnose::*;
pub use evaluate::*;
pub use game::*;
pub use generate::*;
pub use kind::*;
pub use model::*;
pub use proof::*;
pub use reason::*;
pub use solve::*;
pub use steps::*;
pub use wording::*;
