//! Exact cover on the model of [`crate::variables`], and Dominosa on exact cover.
//!
//! ```
//! use logigrid_core::Status;
//! use logigrid_core::tiling::Dominosa;
//! use logigrid_core::variables::Options;
//!
//! let grid = [[1, 3, 0, 1, 2], [3, 2, 0, 1, 3], [3, 3, 0, 0, 1], [2, 2, 1, 2, 0]];
//! let puzzle = Dominosa::new(&grid)?;
//! assert_eq!(puzzle.placements().len(), 31);
//! assert_eq!(puzzle.solve(&Options::new())?.status, Status::Unique);
//! # Ok::<(), logigrid_core::Error>(())
//! ```

mod dominosa;
mod dominosa_calls;
mod exact_cover;

pub use crate::kind::{Cell, Tile};
pub use dominosa::{Dominosa, DominosaGenerator, Tiling};
pub use exact_cover::ExactCover;
