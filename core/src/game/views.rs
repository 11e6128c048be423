//! What an app shows: cells, the log and progress. None consults the solution.

use super::board::{Shown, signed};
use super::entry::{Cause, own_mark};
use super::{Entry, Game, Grounds};
use crate::base::Error;
use crate::kind::Kind;
use crate::steps::Fact;

/// How far a player has got, rightly or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Progress {
    /// The cells of the board.
    pub cells: usize,
    /// Those with a tick.
    pub ticks: usize,
    /// Those with a cross.
    pub crosses: usize,
    /// Those with neither.
    pub blanks: usize,
    /// The places in the answer: one for each row in each other category, or for each variable.
    pub answers: usize,
    /// Those that the marks leave no choice in, without any deduction.
    pub answered: usize,
}

impl Progress {
    pub(super) fn new(shown: &Shown, cells: usize, [answered, answers]: [usize; 2]) -> Self {
        let ticks = shown.values().filter(|&&is_tick| is_tick).count();
        let (crosses, blanks) = (shown.len() - ticks, cells - shown.len());
        Self { cells, ticks, crosses, blanks, answers, answered }
    }
}

impl<K: Kind> Game<K> {
    /// What the cell of this mark shows: a tick (true), a cross (false) or nothing.
    pub fn shown(&self, mark: K::Mark) -> Result<Option<bool>, Error> {
        // The tick that a flag is false is the cross that it is true.
        let tick = self.field.mark(signed(mark.into(), true))?;
        let shown = self.log.shown.get(&signed(tick, true));
        Ok(shown.map(|&holds| Some(holds) == tick.holds()))
    }

    /// Every mark on the board in order, each automatic one after the marks that it rests on.
    pub fn log(&self) -> &[Entry<K::Mark>] {
        &self.log.entries
    }

    /// The marks of the log.
    pub fn marks(&self) -> impl ExactSizeIterator<Item = K::Mark> + '_ {
        self.log.entries.iter().map(|entry| entry.mark)
    }

    pub(super) fn facts(&self) -> Vec<Fact> {
        self.marks().map(Into::into).collect()
    }

    /// Why a hint or the assistance made an entry of the log. People need give no reason.
    pub fn grounds(&self, entry: &Entry<K::Mark>) -> Result<Option<Grounds<K::Mark>>, Error> {
        Ok(match &entry.cause {
            Cause::Choice => None,
            Cause::Hint(grounds) => Some(grounds.convert(own_mark)),
            Cause::Step(step) => Some(Grounds::of(self.puzzle(), step)?),
        })
    }

    /// Counts of the cells and of the places in the answer.
    pub fn progress(&self) -> Progress {
        self.field.cells().progress(&self.log.shown)
    }

    /// Whether every place in the answer is filled in, rightly or not.
    pub fn is_full(&self) -> bool {
        let progress = self.progress();
        progress.answered == progress.answers
    }
}
