//! What a call starts from, and how long it may take.

use super::{ClueId, Mark, Puzzle};
use crate::base::{Error, Limits, Meter};

/// The options that all calls on a puzzle share. The default is the whole puzzle, without limits.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub(crate) given: Vec<Mark>,
    pub(crate) clues: Option<Vec<ClueId>>,
    pub(crate) limits: Limits,
}

impl Options {
    /// The whole puzzle, without limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from these marks.
    #[must_use]
    pub fn given(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.given = marks.into_iter().collect();
        self
    }

    /// Keeps only these clues. A testimony or doubtful clue that is left out still has a truth
    /// value that counts, but no longer one tied to its statement.
    #[must_use]
    pub fn clues(mut self, clues: impl IntoIterator<Item = ClueId>) -> Self {
        self.clues = Some(clues.into_iter().collect());
        self
    }

    /// Bounds the call.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }

    /// Checks the options against a puzzle, and starts the clock.
    #[inline]
    pub(crate) fn start(&self, puzzle: &Puzzle) -> Result<(Scope, Meter), Error> {
        self.given.iter().try_for_each(|&mark| puzzle.check_mark(mark))?;
        let kept = self.clues.as_deref().map(|clues| puzzle.clue_set(clues)).transpose()?;
        Ok((Scope { given: self.given.clone(), kept }, Meter::start(&self.limits)))
    }
}

impl From<Limits> for Options {
    fn from(limits: Limits) -> Self {
        Self::new().limits(limits)
    }
}

/// The marks and clues in force, known to belong to the puzzle.
#[derive(Debug, Clone, Default)]
pub(crate) struct Scope {
    pub(crate) given: Vec<Mark>,
    /// For each clue, whether it is kept; `None` keeps all.
    pub(crate) kept: Option<Vec<bool>>,
}

impl Scope {
    #[inline]
    pub(crate) fn keeps(&self, clue: ClueId) -> bool {
        self.kept.as_ref().is_none_or(|kept| kept[clue.index()])
    }
}
