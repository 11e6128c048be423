//! What a player can ask: whether the marks are right, which clues they break, and for a hint.

use super::board::signed;
use super::entry::{own_mark, own_marks};
use super::{Game, Move};
use crate::base::{Error, FaultKind, Meter};
use crate::kind::{Kind, no_mark_is_right};
use crate::model::ClueId;
use crate::reason::CluePart;
use crate::steps::{Fact, Method, Step};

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

    /// The next step from the marks on the board, if anything more follows. A step counts as one
    /// hint, however often it is asked for and in however many strengths it is worded.
    ///
    /// # Errors
    /// [`crate::FaultKind::WrongMarks`] if a mark is wrong, and [`crate::FaultKind::NoSolution`].
    pub fn hint(&mut self) -> Result<Option<Step>, Error> {
        let options = self.field.options(self.facts(), &self.limits);
        let step = self.field.puzzle.hint(&options, &Method::new().board(self.board()))?;
        step.iter().for_each(|step| self.count_hint(&step.conclusions));
        Ok(step)
    }

    /// Marks the cell of this mark as the solution has it, in place of any wrong mark, and returns
    /// whether that is a tick. It counts as a hint.
    ///
    /// # Errors
    /// [`FaultKind::Ambiguous`] if solutions that have the locked marks differ there, and
    /// [`FaultKind::NoSolution`].
    pub fn reveal(&mut self, mark: K::Mark) -> Result<bool, Error> {
        let tick = self.field.mark(signed(mark.into(), true))?;
        self.position.unlocked(&self.field, tick)?;
        let (meter, mut possible) = (&mut Meter::start(&self.limits), Vec::new());
        for fact in [tick].into_iter().chain(tick.negated()) {
            let locked = self.record.locked.iter().map(|&mark| mark.into());
            let options = self.field.options(locked.chain([fact]).collect(), &self.limits);
            possible.extend(self.field.puzzle.find(&options, 1, meter)?.pop().map(|_| fact));
        }
        let right = match possible[..] {
            [right] => right,
            [] => return Err(no_mark_is_right()),
            _ => {
                let message = "the puzzle has solutions with a tick in this cell and with a cross; reveal another, or add a clue";
                return Err(Error::invalid(FaultKind::Ambiguous, message));
            }
        };
        self.play(Move::Reveal(own_mark(right).unwrap_or(mark)))?;
        self.count_hint(&[right]);
        Ok(right == tick)
    }

    fn count_hint(&mut self, told: &[Fact]) {
        let mut new: Vec<K::Mark> = own_marks(told);
        new.retain(|mark| !self.record.hinted.contains(mark));
        self.record.hints = self.record.hints.saturating_add((!new.is_empty()).into());
        self.record.hinted.extend(new);
    }

    /// How many different hints were given and cells revealed. Undo and restart do not lower it.
    pub fn hints(&self) -> u64 {
        self.record.hints
    }
}
