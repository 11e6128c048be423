//! What a game needs of a grid or a model, beyond the calls of every kind.

use std::collections::BTreeMap;
use std::fmt::Debug;

use super::Progress;
use crate::base::{Error, FaultKind, Limits, Meter};
use crate::kind::{AnyOptions, AnyPuzzle, Kind};
use crate::model::ClueId;
use crate::reason::CluePart;
use crate::steps::{Board, Fact, Method, Step};

/// What each marked cell shows. A cell goes by its tick.
pub(super) type Shown = BTreeMap<Fact, bool>;

pub(super) fn is_tick(mark: Fact) -> bool {
    mark.holds() == Some(true)
}

/// The tick or the cross in the cell of a mark.
pub(super) fn signed(mark: Fact, holds: bool) -> Fact {
    mark.negated().filter(|_| is_tick(mark) != holds).unwrap_or(mark)
}

pub(super) fn refused(message: impl Into<String>) -> Error {
    Error::invalid(FaultKind::Argument, message)
}

/// None of these consults a solution.
pub(super) trait Cells: Debug {
    /// Refuses a mark of the puzzle for which this board has no cell.
    fn check_cell(&self, mark: Fact) -> Result<(), Error>;

    /// The steps that need no thought, as far as the method allows. Marks that clash stop nothing.
    fn routine(
        &self,
        marks: &[Fact],
        method: Method,
        meter: &mut Meter,
    ) -> Result<Vec<Step>, Error>;

    fn clue_parts(&self, marks: &[Fact], limits: &Limits) -> Result<Vec<CluePart>, Error>;

    fn broken_clues(&self, marks: &[Fact], limits: &Limits) -> Result<Vec<ClueId>, Error>;

    fn progress(&self, shown: &Shown) -> Progress;
}

/// A puzzle, and the cells of it that a player has.
#[derive(Debug, Clone)]
pub(super) struct Playfield {
    pub(super) puzzle: AnyPuzzle,
    pub(super) board: Board,
}

impl Playfield {
    pub(super) fn cells(&self) -> Box<dyn Cells + '_> {
        match &self.puzzle {
            AnyPuzzle::Grid(puzzle) => Box::new(super::grid::Grids { puzzle, board: self.board }),
            AnyPuzzle::Model(kind) => Box::new(kind.model().clone()),
        }
    }

    /// The mark in the form that steps give it, if the board has its cell.
    pub(super) fn mark(&self, mark: impl Into<Fact>) -> Result<Fact, Error> {
        let mark = self.puzzle.basis().own_mark(mark.into())?;
        self.cells().check_cell(mark).map(|()| mark)
    }

    /// Options that start from these marks. A model's symmetries stay among its rules.
    pub(super) fn options(&self, marks: Vec<Fact>, limits: &Limits) -> AnyOptions {
        let options = AnyOptions::from(limits.clone()).given(marks);
        match &self.puzzle {
            AnyPuzzle::Grid(_) => options,
            AnyPuzzle::Model(kind) => options.clues(kind.model().clues()),
        }
    }

    pub(super) fn fault_at(&self, mark: Fact, fault: &str) -> Error {
        match self.puzzle.name_mark(mark) {
            Ok(named) => refused(format!("the cell of `{}` and `{}` {fault}", named.a, named.b)),
            Err(error) => error,
        }
    }
}
