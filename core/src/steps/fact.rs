//! What a step uses and concludes.

use crate::base::{Error, FaultKind};
use crate::model::{ClueId, Mark};

/// Something that is known of every solution, or supposed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// A tick or a cross, with its items in listed order.
    Mark(Mark),
    /// A variable has a value, or does not.
    Value {
        /// The variable's index.
        variable: usize,
        /// The value's index among the variable's values.
        value: usize,
        /// Whether it has it.
        holds: bool,
    },
    /// A testimony or a doubtful clue is true, or false.
    Truth {
        /// The clue.
        clue: ClueId,
        /// Its truth value.
        holds: bool,
    },
    /// A count lies within bounds, as in "there are three thieves".
    Count {
        /// What is counted.
        tally: Tally,
        /// The least that it can be.
        min: u32,
        /// The most that it can be.
        max: u32,
    },
    /// Two ticks are both right or both wrong (alike), or exactly one is right (unlike).
    Tie {
        /// One tick, such as "Ann is a knight".
        a: Mark,
        /// The other.
        b: Mark,
        /// Whether they stand or fall together.
        alike: bool,
    },
}

impl Fact {
    /// The mark, if it is one.
    #[inline]
    pub fn as_mark(self) -> Option<Mark> {
        match self {
            Self::Mark(mark) => Some(mark),
            _ => None,
        }
    }

    /// The opposite fact. Bounds on a count have none.
    pub fn negated(self) -> Option<Self> {
        Some(match self {
            Self::Mark(mark) => Self::Mark(mark.negated()),
            Self::Value { variable, value, holds } => {
                Self::Value { variable, value, holds: !holds }
            }
            Self::Truth { clue, holds } => Self::Truth { clue, holds: !holds },
            Self::Tie { a, b, alike } => Self::Tie { a, b, alike: !alike },
            Self::Count { .. } => return None,
        })
    }

    /// Whether it is a tick rather than a cross, or a truth rather than a lie.
    pub fn holds(self) -> Option<bool> {
        match self {
            Self::Mark(Mark { together: holds, .. })
            | Self::Value { holds, .. }
            | Self::Truth { holds, .. } => Some(holds),
            Self::Count { .. } | Self::Tie { .. } => None,
        }
    }

    /// Whether a player would write it in a cell: it is a mark, of a grid or of a model.
    pub(crate) fn is_entry(self) -> bool {
        matches!(self, Self::Mark(_) | Self::Value { .. })
    }
}

impl From<Mark> for Fact {
    #[inline]
    fn from(mark: Mark) -> Self {
        Self::Mark(Mark::new(mark.a, mark.b, mark.together))
    }
}

impl TryFrom<Fact> for Mark {
    type Error = Error;

    fn try_from(fact: Fact) -> Result<Self, Error> {
        let message = "this is not a mark of a grid; give a tick or a cross between two items";
        fact.as_mark().ok_or_else(|| Error::invalid(FaultKind::Argument, message))
    }
}

/// A count of marks that clues speak of. [`crate::Puzzle::tally_marks`] lists the marks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tally {
    /// The first clue that has the count.
    pub(crate) clue: ClueId,
    /// Which of that clue's counts it is.
    pub(crate) index: u32,
}

/// One of the separate facts that a clue holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PartId {
    /// The clue.
    pub clue: ClueId,
    /// The part's index in the clue, from 0.
    pub index: usize,
}
