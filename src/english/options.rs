//! The caller's say in how a text is read.

use super::words::token::Token;
use crate::{Error, FaultKind, Limits};

/// Each convention's name, and its two values. Where one is stricter, it comes first.
pub(super) const CONVENTIONS: &[(&str, [&str; 2])] = &[
    ("either_or", ["exclusive", "inclusive"]),
    ("side_by_side", ["different", "free"]),
    ("left_of", ["directly", "somewhere"]),
    ("highest", ["first", "last"]),
];

/// How to read. By default, a clue that is not understood or has two readings is an error.
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    pub(super) partial: bool,
    pub(super) guess: bool,
    pub(super) conventions: Conventions,
    pub(super) limits: Limits,
}

impl ReadOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same with the time running from now.
    pub(super) fn started(&self) -> Self {
        Self { limits: self.limits.started(), ..self.clone() }
    }

    /// Leaves out the clues that are not understood, and lists them in [`super::Reading::unread`].
    #[must_use]
    pub fn partial(mut self, partial: bool) -> Self {
        self.partial = partial;
        self
    }

    /// Where clues have several readings, takes those that give the puzzle one solution, if only
    /// one such choice exists. The read-back reports it.
    #[must_use]
    pub fn guess(mut self, guess: bool) -> Self {
        self.guess = guess;
        self
    }

    /// Sets a convention, whatever the text suggests.
    ///
    /// - `either_or` is `exclusive` or `inclusive`: whether "either… or" rules out both.
    /// - `side_by_side` is `different` or `free`: the rows of "neither A nor B" and of "A and B".
    /// - `left_of` is `directly` or `somewhere`: what "left of" means with neither word.
    /// - `highest` is `first` or `last`: which of the ranks is the highest.
    pub fn convention(mut self, name: &str, value: &str) -> Result<Self, Error> {
        let refuse = |message: String| Error::invalid(FaultKind::Argument, message);
        let index = CONVENTIONS.iter().position(|(known, _)| *known == name).ok_or_else(|| {
            let names = CONVENTIONS.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
            refuse(format!("there is no convention {name:?}; use one of {names}"))
        })?;
        let [first, second] = CONVENTIONS[index].1;
        if value != first && value != second {
            return Err(refuse(format!(
                "`{name}` cannot be {value:?}; give \"{first}\" or \"{second}\""
            )));
        }
        let Conventions { is_exclusive, sets_apart, left_is_direct, first_is_highest, .. } =
            &mut self.conventions;
        *[is_exclusive, sets_apart, left_is_direct, first_is_highest][index] = Some(value == first);
        Ok(self)
    }

    /// Bounds the call.
    #[must_use]
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = limits;
        self
    }
}

/// The conventions that the caller or the text has set.
#[derive(Debug, Clone, Default)]
pub(super) struct Conventions {
    pub(super) is_exclusive: Option<bool>,
    pub(super) sets_apart: Option<bool>,
    pub(super) left_is_direct: Option<bool>,
    pub(super) first_is_highest: Option<bool>,
    /// The words of the sentences that number floors, shelves or the like from the top.
    pub(super) downwards: Vec<Token>,
    /// Whether the row is numbered from right to left.
    pub(super) runs_leftwards: bool,
    /// Whether the least or the most wins, if the text says, and of what if not of the score.
    pub(super) least_wins: Option<(bool, Option<Token>)>,
    /// Whether it speaks of golf, where that need not be said.
    pub(super) has_golf: bool,
    /// Whether some clue says "directly", so that one which does not means "somewhere".
    pub(super) marks_direct: bool,
    /// Whether some clue says "somewhere" or "on the left of", so that one which does not means "directly".
    pub(super) marks_loose: bool,
}
