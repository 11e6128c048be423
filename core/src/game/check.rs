//! What a player can ask: whether the marks are right, which clues they break, and for a hint.

use std::collections::BTreeSet;

use super::Game;
use crate::base::{Error, FaultKind, Meter};
use crate::evaluate::Filling;
use crate::model::{ClueId, Mark, Options, Role, Scope};
use crate::reason::{CluePart, routine};
use crate::solve::find;
use crate::steps::{Method, Step};

impl Game {
    fn options(&self) -> Options {
        Options::from(self.limits.clone()).given(self.marks())
    }

    /// The first stage of a check: how many marks are wrong, and not which.
    pub fn check(&self) -> Result<usize, Error> {
        Ok(self.mistakes()?.len())
    }

    /// The second stage: the wrong marks, earliest first. Automatic marks are never among them,
    /// since they go with their cause. Where the puzzle has several solutions, a mark is wrong if
    /// none agrees with it and with the right marks before it.
    ///
    /// # Errors
    /// [`FaultKind::NoSolution`] if the puzzle has none.
    pub fn mistakes(&self) -> Result<Vec<Mark>, Error> {
        let (puzzle, meter) = (self.puzzle(), &mut Meter::start(&self.limits));
        let mut right = Scope::default();
        let mut solutions = find(puzzle, &right, &[], 2, meter)?;
        let is_unique = solutions.len() == 1;
        let Some(mut witness) = solutions.pop() else {
            let message = "the clues contradict each other, so no mark is right; explain the puzzle to see which";
            return Err(Error::invalid(FaultKind::NoSolution, message));
        };
        let mut wrong = Vec::new();
        for mark in self.position.entries().into_iter().map(|entry| entry.mark) {
            right.given.push(mark);
            if witness.agrees_with(mark) {
                continue;
            }
            let other = if is_unique { None } else { find(puzzle, &right, &[], 1, meter)?.pop() };
            match other {
                Some(other) => witness = other,
                None => wrong.extend(right.given.pop()),
            }
        }
        Ok(wrong)
    }

    /// Whether the grid is full and no mark is wrong.
    pub fn is_solved(&self) -> Result<bool, Error> {
        Ok(self.is_full() && self.check()? == 0)
    }

    /// The clues that the marks and their routine already break, found without any solution.
    pub fn broken_clues(&self) -> Result<Vec<ClueId>, Error> {
        let (puzzle, marks): (_, Vec<_>) = (self.puzzle(), self.marks().collect());
        let steps = routine(puzzle, &marks, Method::new(), &mut Meter::start(&self.limits))?;
        // The evaluator knows of speakers and callbacks, but sees only the cells of the rows.
        let mut filling = Filling::new(puzzle);
        for mark in steps.iter().flat_map(Step::marks).chain(marks) {
            if let Some(row) = puzzle.as_row(mark.a) {
                filling.set(row, mark.b, Some(mark.together))?;
            }
        }
        let evaluation = filling.evaluate(&self.limits.clone().into())?;
        let mut broken: BTreeSet<_> = evaluation.broken.into_iter().collect();
        let denied = self.clue_parts()?.into_iter().filter(|part| part.broken).map(|it| it.id.clue);
        broken.extend(denied.filter(|&clue| puzzle.clue(clue).role() == Role::Plain));
        Ok(broken.into_iter().collect())
    }

    /// The separate facts of each clue, and whether the marks have used them up.
    pub fn clue_parts(&self) -> Result<Vec<CluePart>, Error> {
        self.puzzle().clue_parts(&self.options())
    }

    /// The next step from the marks on the board, if anything more follows. Each step given counts
    /// as one hint, in however many strengths it is then worded.
    ///
    /// # Errors
    /// [`FaultKind::WrongMarks`] if a mark is wrong, and [`FaultKind::NoSolution`].
    pub fn hint(&mut self) -> Result<Option<Step>, Error> {
        let step = self.puzzle().hint(&self.options(), &Method::new().board(self.board()))?;
        self.record.hints = self.record.hints.saturating_add(step.is_some().into());
        Ok(step)
    }

    /// How many hints were given. Undo does not lower it.
    pub fn hints(&self) -> u64 {
        self.record.hints
    }
}
