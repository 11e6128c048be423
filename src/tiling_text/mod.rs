//! Dominosa grids as people type and save them.

mod grid;

pub use grid::{parse_dominosa, parse_number_grid};
