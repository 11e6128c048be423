//! Checked clues.

use super::formula::{Body, Statement};
use super::{ClueDraft, ClueId, Expr, ItemId, Puzzle, Shape};
use crate::base::Name;

/// Whether a clue may be false, and on whose word it stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// It is true.
    Plain,
    /// It may be false.
    Doubtful,
    /// The row of this item says it.
    Testimony(ItemId),
}

#[derive(Debug, Clone)]
pub(super) struct CheckedClue {
    pub(super) label: Name,
    pub(super) role: Role,
    pub(super) body: Body,
}

/// A clue or testimony of a [`Puzzle`].
#[derive(Clone, Copy)]
pub struct Clue<'p> {
    pub(super) puzzle: &'p Puzzle,
    pub(super) id: ClueId,
    pub(super) checked: &'p CheckedClue,
}

impl<'p> Clue<'p> {
    /// Its id.
    #[inline]
    pub fn id(self) -> ClueId {
        self.id
    }

    /// Its label: `7`, `intro`, or `Aria#2` for a speaker's second testimony.
    pub fn label(self) -> &'p str {
        &self.checked.label
    }

    /// Whether it may be false.
    #[inline]
    pub fn role(self) -> Role {
        self.checked.role
    }

    /// The author's own words for it.
    pub fn wording(self) -> Option<&'p str> {
        self.draft().wording.as_deref()
    }

    /// Its statement, as the author wrote it.
    pub fn expr(self) -> &'p Expr {
        &self.draft().statement
    }

    /// Its type and items, which are the same however it was written.
    pub fn shape(self) -> Shape {
        self.statement().map_or_else(Shape::opaque, |statement| Shape::of(self.puzzle, statement))
    }

    #[inline]
    pub(crate) fn body(self) -> &'p Body {
        &self.checked.body
    }

    /// What it says, unless it is a callback.
    #[inline]
    pub(crate) fn statement(self) -> Option<&'p Statement> {
        match self.body() {
            Body::Statement(statement) => Some(statement),
            Body::Rule(..) => None,
        }
    }

    pub(crate) fn puzzle(self) -> &'p Puzzle {
        self.puzzle
    }

    fn draft(self) -> &'p ClueDraft {
        &self.puzzle.draft().clues[self.id.index()]
    }
}

impl std::fmt::Debug for Clue<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Clue").field(&self.label()).finish()
    }
}
