//! A puzzle of any kind inside another document, such as a record or a saved game.

use logigrid_core::tiling::Dominosa;
use logigrid_core::{AnyPuzzle, Draft, Error, FaultKind, Kind, Puzzle};

use super::PuzzleJson;

/// The fields that hold it: `puzzle`, or `dominosa` with `dominoes` unless the set is full.
#[derive(Default)]
pub(crate) struct AnyPuzzleJson {
    pub(crate) puzzle: Option<PuzzleJson>,
    pub(crate) dominosa: Option<Vec<Vec<u32>>>,
    pub(crate) dominoes: Option<Vec<(u32, u32)>>,
}

impl AnyPuzzleJson {
    pub(crate) fn new(puzzle: &AnyPuzzle) -> Result<Self, Error> {
        Ok(match (puzzle, puzzle.downcast::<Dominosa>()) {
            (AnyPuzzle::Grid(grid), _) => {
                Self { puzzle: Some(PuzzleJson::new(grid)?), ..Self::default() }
            }
            (_, Some(own)) => Self {
                puzzle: None,
                dominosa: Some(own.rows().map(<[u32]>::to_vec).collect()),
                dominoes: (!own.has_full_set()).then(|| own.dominoes().to_vec()),
            },
            _ => {
                let message = "this kind of puzzle has no file form; store its model as JSON";
                return Err(Error::invalid(FaultKind::Unsupported, message));
            }
        })
    }

    pub(crate) fn build(
        self,
        build_grid: fn(Draft) -> Result<Puzzle, Error>,
    ) -> Result<AnyPuzzle, Error> {
        Ok(match (self.puzzle, self.dominosa, self.dominoes) {
            (Some(grid), None, None) => build_grid(grid.draft()?)?.to_any(),
            (None, Some(rows), None) => Dominosa::new(&rows)?.to_any(),
            (None, Some(rows), Some(set)) => Dominosa::with_dominoes(&rows, &set)?.to_any(),
            _ => {
                let message = "it must hold one puzzle; give it either `puzzle` or `dominosa`";
                return Err(Error::invalid(FaultKind::Syntax, message));
            }
        })
    }
}
