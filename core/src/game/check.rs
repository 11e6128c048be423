//! What a player can ask: whether the marks are right, which clues they break, and for a hint.

use super::Game;
use super::entry::own_marks;
use crate::base::{Error, Meter};
use crate::kind::{Kind, no_mark_is_right};
use crate::model::ClueId;
use crate::reason::CluePart;
use crate::steps::{Method, Step};

impl<K: Kind> Game<K> {
    /// The first stage of a check: how many marks are wrong, and not which.
    pub fn check(&self) -> Result<usize, Error> {
        Ok(self.mistakes()?.len())
    }

    /// The second stage: the wrong marks, earliest first. Automatic marks are never among them,
    /// since they go with their cause. Where the puzzle has several solutions, a mark is wrong if
    /// none agrees with it and with the right marks before it.
    ///
    /// # Errors
    /// [`crate::FaultKind::NoSolution`] if the puzzle has none.
    pub fn mistakes(&self) -> Result<Vec<K::Mark>, Error> {
        let (puzzle, meter) = (&self.field.puzzle, &mut Meter::start(&self.limits));
        let mut right = self.field.options(Vec::new(), &self.limits);
        let mut solutions = puzzle.find(&right, 2, meter)?;
        let is_unique = solutions.len() == 1;
        let mut witness = solutions.pop().ok_or_else(no_mark_is_right)?;
        let mut wrong = Vec::new();
        for mark in self.position.entries().into_iter().map(|entry| entry.mark) {
            right.given.push(mark);
            if witness.agrees_with(mark) {
                continue;
            }
            let other = if is_unique { None } else { puzzle.find(&right, 1, meter)?.pop() };
            match other {
                Some(other) => witness = other,
                None => wrong.extend(right.given.pop()),
            }
        }
        Ok(own_marks(&wrong))
    }

    /// Whether the grid is full and no mark is wrong.
    pub fn is_solved(&self) -> Result<bool, Error> {
        Ok(self.is_full() && self.check()? == 0)
    }

    /// The clues that the marks and their routine already break, found without any solution.
    pub fn broken_clues(&self) -> Result<Vec<ClueId>, Error> {
        self.field.cells().broken_clues(&self.facts(), &self.limits)
    }

    /// The separate facts of each clue, and whether the marks have used them up.
    pub fn clue_parts(&self) -> Result<Vec<CluePart>, Error> {
        self.field.cells().clue_parts(&self.facts(), &self.limits)
    }

    /// The next step from the marks on the board, if anything more follows. Each step given counts
    /// as one hint, in however many strengths it is then worded.
    ///
    /// # Errors
    /// [`crate::FaultKind::WrongMarks`] if a mark is wrong, and [`crate::FaultKind::NoSolution`].
    pub fn hint(&mut self) -> Result<Option<Step>, Error> {
        let options = self.field.options(self.facts(), &self.limits);
        let step = self.field.puzzle.hint(&options, &Method::new().board(self.board()))?;
        self.record.hints = self.record.hints.saturating_add(step.is_some().into());
        Ok(step)
    }

    /// How many hints were given. Undo does not lower it.
    pub fn hints(&self) -> u64 {
        self.record.hints
    }
}
