//! What a kind of puzzle supplies, so that the ladder, suppositions and pruning can work on it.

use super::{Fact, Method, Step, Technique};
use crate::base::{Halt, Meter};
use crate::model::{ClueId, Puzzle};

/// What came of trying a technique.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Progress {
    Stuck,
    Advanced,
    Contradiction,
}

/// Open facts of which at least one holds, such as the open cells of a line.
#[derive(Debug, Clone)]
pub(crate) struct Choice {
    /// Ticks, values or truths. One fact alone is a choice between it and its opposite.
    pub(crate) options: Vec<Fact>,
    /// Whether one of several options must hold. If not, they are merely open.
    pub(crate) exhaustive: bool,
}

/// A puzzle, with what is known of it so far.
pub(crate) trait Reasoner {
    /// A state to return to.
    type Checkpoint;

    /// The techniques below supposition, in the order in which to try them.
    fn ladder(&self) -> &'static [Technique];

    /// The marks that it started from.
    fn given(&self) -> Vec<Fact>;

    /// The clues in force.
    fn clues(&self) -> Vec<ClueId>;

    /// Applies one technique. With a log, it makes exactly one step and pushes it, citing enough
    /// but perhaps too much. Without one, it may make as many as it likes.
    fn apply(
        &mut self,
        technique: Technique,
        method: Method,
        log: Option<&mut Vec<Step>>,
        meter: &mut Meter,
    ) -> Result<Progress, Halt>;

    /// Whether nothing is open, and it is checked that no clue is broken. Returns `Advanced` for
    /// that, `Stuck` while anything is open, and `Contradiction`, with its step, for a broken clue.
    fn finish(&mut self, log: Option<&mut Vec<Step>>, meter: &mut Meter) -> Result<Progress, Halt>;

    /// Takes an open option of a [`Choice`], or its opposite, as known.
    fn assume(&mut self, fact: Fact);

    /// Whether such a fact is known to hold, or known not to.
    fn truth(&self, fact: Fact) -> Option<bool>;

    fn checkpoint(&self) -> Self::Checkpoint;

    fn restore(&mut self, checkpoint: &Self::Checkpoint);

    /// Runs `look` with no clues in force but these, as far as the reasoner can leave any out.
    /// `look` must take back all that it does.
    fn keeping<T>(&mut self, _: &[ClueId], look: impl FnOnce(&mut Self) -> T) -> T {
        look(self)
    }

    /// How many facts are known; it measures progress.
    fn known(&self) -> usize;

    /// Choices that cover everything open, those most worth supposing first.
    fn choices(&self) -> Vec<Choice>;

    /// Cites in `step` why one of an exhaustive choice's options must hold.
    fn cite_choice(&self, choice: &Choice, step: &mut Step);

    /// Whether the fact holds in every solution, by search. It is asked outside suppositions
    /// only, and for many facts, so keep the solutions that are found.
    fn follows(&mut self, fact: Fact, meter: &mut Meter) -> Result<bool, Halt>;

    /// Drops each clue and premise that the step's conclusions do not need. It may not depend on
    /// what is known now, and is never asked of a step with substeps.
    fn tighten(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt>;

    /// As [`Self::tighten`], for a step that a reader is told: what its working needs stays too.
    fn trim(&self, step: &mut Step, meter: &mut Meter) -> Result<(), Halt> {
        self.tighten(step, meter)
    }

    /// Whether a known fact is part of the answer, which the walk-through must reach.
    fn is_answer(&self, fact: Fact) -> bool;

    /// The open facts, as [`super::Explanation::open`] lists them.
    fn open(&self) -> Vec<Fact>;

    /// The grid that it works on, whose rows let ticks stand for crosses.
    fn grid(&self) -> Option<&Puzzle> {
        None
    }

    /// What each clue says by itself of the marks so far, as steps that are not yet made.
    fn readings(&mut self, _: Method, _: &mut Meter) -> Result<Vec<Step>, Halt> {
        Ok(Vec::new())
    }

    /// Each line that needs all its open cells, as a step that is not yet made. A walk-through
    /// chooses among these. With none listed it takes the first that the ladder finds.
    fn eliminations(&self, _: &mut Meter) -> Result<Vec<Step>, Halt> {
        Ok(Vec::new())
    }
}
