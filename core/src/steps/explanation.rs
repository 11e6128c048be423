//! A whole explanation, in its two views.

use super::account::{Account, Setting, Tighten};
use super::{Fact, Grade, Naming, Origin, Step, Style};
use crate::base::Halt;
use crate::model::{ClueId, Puzzle};

/// Where an explanation ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The one solution is reached.
    Solved,
    /// All that follows is found, and several solutions remain.
    Open,
    /// The last step is a contradiction: there is no solution.
    Contradiction,
    /// More follows, but not by the techniques allowed.
    Stuck,
}

impl Ending {
    /// Its stable name, as Python and JSON spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Open => "open",
            Self::Contradiction => "contradiction",
            Self::Stuck => "stuck",
        }
    }
}

/// How a person would solve a puzzle.
#[derive(Debug, Clone)]
pub struct Explanation<P = Puzzle> {
    pub(super) puzzle: P,
    pub(super) given: Vec<Fact>,
    pub(super) steps: Vec<Step>,
    pub(super) walkthrough: Vec<Step>,
    pub(super) grade: Grade,
    pub(super) ending: Ending,
    pub(super) open: Vec<Fact>,
    pub(super) style: Style,
    /// Whether some steps of the log may cite more than they need.
    pub(super) is_loose: bool,
}

impl Explanation<()> {
    pub(crate) fn stamped(mut self, origin: &Origin) -> Self {
        self.steps.iter_mut().chain(&mut self.walkthrough).for_each(|step| origin.stamp(step));
        self
    }
}

impl<P> Explanation<P> {
    /// Joins it to its puzzle.
    pub(crate) fn of<Q>(self, puzzle: Q) -> Explanation<Q> {
        let Self { given, steps, walkthrough, grade, ending, open, style, is_loose, .. } = self;
        Explanation { puzzle, given, steps, walkthrough, grade, ending, open, style, is_loose }
    }

    /// The puzzle that it explains.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// The facts that it started from.
    pub fn given(&self) -> &[Fact] {
        &self.given
    }

    /// The full log: every mark in order, with its reason.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps that a reader is told. Each rests on plain clues and on what earlier ones said.
    pub fn walkthrough(&self) -> &[Step] {
        &self.walkthrough
    }

    /// How hard it was.
    pub fn grade(&self) -> &Grade {
        &self.grade
    }

    /// Where it ends.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// What stays open: each tick against the rows, value or truth that is neither made nor
    /// ruled out. Empty after a contradiction.
    pub fn open(&self) -> &[Fact] {
        &self.open
    }

    /// The clues behind the contradiction, in listed order; none if there is no contradiction.
    pub fn conflict(&self) -> Vec<ClueId> {
        let steps = self.walkthrough.iter().filter(|_| self.ending == Ending::Contradiction);
        let mut clues: Vec<_> = steps.flat_map(|step| &step.clues).copied().collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    /// The account of a fact or its opposite, whichever was made; no steps if neither was.
    pub(crate) fn account_of(
        &self,
        fact: Fact,
        (grid, names): (Option<&Puzzle>, Naming),
        tighten: Tighten<'_>,
    ) -> Result<Vec<Step>, Halt> {
        let asked: Vec<_> = [fact].into_iter().chain(fact.negated()).collect();
        let makes = |step: &Step| asked.iter().any(|fact| step.conclusions.contains(fact));
        let end = self.steps.iter().position(makes).map_or(0, |last| last + 1);
        let setting = Setting::new(grid, names, self.style);
        Account::of_log(setting, (&self.given, &self.steps[..end]), &asked)
            .loose(self.is_loose)
            .steps(&asked, tighten)
    }
}
