//! Pictures and pages: the staircase grid, the chart of rows, tiles on cells, an explanation to
//! step through, and books for paper. Names and wordings stay text in all of them. Books need the
//! feature `english` too.
//!
//! ```
//! use logigrid::pictures::Grid;
//!
//! let puzzle = logigrid::parse("Name: Amy, Bo\nPet: cat, dog\n1. Amy is cat").unwrap();
//! let solution = puzzle.solve(&Default::default()).unwrap().solution.unwrap();
//! assert!(Grid::solved(&solution).with_chart().to_svg().unwrap().starts_with("<svg"));
//! ```

#![cfg_attr(not(feature = "english"), allow(dead_code, reason = "books use the rest"))]

mod board;
// A sheet proofreads its clues.
#[cfg(feature = "english")]
mod book;
mod caption;
mod chart;
mod figure;
mod grid;
mod markup;
mod plain;
mod staircase;
mod stepper;
mod tiles;
pub(crate) mod words;

#[cfg(feature = "english")]
pub use book::{Book, PageSize, Sheet};
pub use chart::Chart;
pub(crate) use figure::check_size;
pub use grid::Grid;
pub use markup::{clues_html, page, panel};
pub(crate) use markup::{document, is_authored, untold_categories};
pub use plain::{printable_lines, table};
pub use stepper::{explanation_html, explanation_page};
pub use tiles::Tiles;
#[cfg(feature = "languages")]
pub(crate) use words::MESSAGES;

pub use crate::printable;
use crate::{Basis, Error, Kind};

/// The most cells that one picture has.
pub const MAX_CELLS: usize = 100_000;

/// The puzzle as a page prints it. Only the English reader can tell that a gloss is not needed.
pub(crate) fn printed(puzzle: &impl Kind) -> crate::PrintedPuzzle {
    #[cfg(feature = "english")]
    return crate::english::printed(puzzle);
    #[cfg(not(feature = "english"))]
    puzzle.printed()
}

/// The empty picture of a puzzle of any kind: its [`Grid`] or its [`Tiles`].
pub fn puzzle_svg(puzzle: &impl Kind) -> Result<String, Error> {
    match puzzle.basis() {
        Basis::Grid(grid) => Grid::new(grid).to_svg(),
        Basis::Model(_) => Tiles::new(puzzle).to_svg(),
    }
}
