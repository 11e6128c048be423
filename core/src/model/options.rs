//! What a call starts from, and how long it may take.

use super::{ClueId, Mark, Puzzle};
use crate::base::{Error, Limits, Meter};

/// What all calls share: marks to start from, the clues to keep, and limits. The default is the
/// whole puzzle, without limits. `M` is the mark of the kind of puzzle.
#[derive(Debug, Clone)]
pub struct CallOptions<M> {
    pub(crate) given: Vec<M>,
    pub(crate) clues: Option<Vec<ClueId>>,
    pub(crate) limits: Limits,
}

/// The options of a call on a grid.
pub type Options = CallOptions<Mark>;

impl<M> CallOptions<M> {
    /// The whole puzzle, without limits.
    pub fn new() -> Self {
        Limits::new().into()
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

    /// The same options, with each mark in another form.
    pub(crate) fn convert<N>(
        &self,
        convert: impl FnMut(&M) -> Result<N, Error>,
    ) -> Result<CallOptions<N>, Error> {
        let given = self.given.iter().map(convert).collect::<Result<_, _>>()?;
        Ok(CallOptions { given, clues: self.clues.clone(), limits: self.limits.clone() })
    }
}

impl Options {
    /// Starts from these marks.
    #[must_use]
    pub fn given(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.given = marks.into_iter().collect();
        self
    }

    /// Checks the options against a puzzle, and starts the clock.
    #[inline]
    pub(crate) fn start(&self, puzzle: &Puzzle) -> Result<(Scope, Meter), Error> {
        Ok((self.scope(puzzle)?, Meter::start(&self.limits)))
    }

    #[inline]
    pub(crate) fn scope(&self, puzzle: &Puzzle) -> Result<Scope, Error> {
        self.given.iter().try_for_each(|&mark| puzzle.check_mark(mark))?;
        let kept = self.clues.as_deref().map(|clues| puzzle.clue_set(clues)).transpose()?;
        Ok(Scope { given: self.given.clone(), kept })
    }
}

impl<M> Default for CallOptions<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M> From<Limits> for CallOptions<M> {
    fn from(limits: Limits) -> Self {
        Self { given: Vec::new(), clues: None, limits }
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
