//! Dominosa, as any program could write it: a test compiles this folder outside the crate.

mod generator;
mod kind;
mod parity;
mod puzzle;
mod set;
mod techniques;
mod tiles;
mod voice;

pub use generator::DominosaGenerator;
pub use puzzle::Dominosa;
pub use tiles::Tiling;
