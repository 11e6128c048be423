//! Tells an author what is wrong with a puzzle, and what to change.
//!
//! Everything here asks the solver whether some clues, with some further statements, have a
//! solution. A clue is never deleted, only left out, as by [`crate::Options::clues`].

mod conflict;
mod diagnosis;
mod report;
mod review;
mod settled;
mod spare;
mod suggestions;

pub use conflict::Repair;
pub use diagnosis::Diagnosis;
pub use review::Review;
pub use suggestions::{Sticking, Suggestion};

use crate::base::{Halt, Meter};
use crate::model::formula::Statement;
use crate::model::{ClueId, Puzzle, Scope, Solution};
use crate::solve::find;

/// A puzzle under examination.
struct Case<'a> {
    puzzle: &'a Puzzle,
    scope: &'a Scope,
    meter: &'a mut Meter,
}

impl Case<'_> {
    /// The clues in force.
    fn clues(&self) -> Vec<ClueId> {
        self.puzzle.clues().map(|clue| clue.id()).filter(|&clue| self.scope.keeps(clue)).collect()
    }

    /// The same marks under just these clues.
    fn keeping(&self, clues: impl IntoIterator<Item = ClueId>) -> Scope {
        let mut kept = vec![false; self.puzzle.clues().len()];
        clues.into_iter().for_each(|clue| kept[clue.index()] = true);
        Scope { kept: Some(kept), ..self.scope.clone() }
    }

    /// Solutions under the clues in force, in which the statements are true too.
    fn find(&mut self, also: &[Statement], at_most: usize) -> Result<Vec<Solution>, Halt> {
        find(self.puzzle, self.scope, also, at_most, self.meter)
    }

    /// The same under other clues.
    fn find_under(
        &mut self,
        clues: impl IntoIterator<Item = ClueId>,
        also: &[Statement],
        at_most: usize,
    ) -> Result<Vec<Solution>, Halt> {
        self.meter.charge(self.puzzle.clues().len() / 16)?;
        find(self.puzzle, &self.keeping(clues), also, at_most, self.meter)
    }
}
