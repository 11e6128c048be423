//! One line of a game's log: a mark, who made it, and why.

use std::sync::Arc;

use crate::base::Error;
use crate::model::{ClueId, Mark, Puzzle};
use crate::steps::{Step, Technique};
use crate::wording::{English, HintStrength, Wording};

/// Who made a mark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Author {
    /// The game started with it, and it cannot be changed.
    Locked,
    /// The player.
    Player,
    /// The player, who only supposes it.
    Supposition,
    /// A hint that was applied.
    Hint,
    /// The assistance.
    Automatic,
}

impl Author {
    /// Its stable name, as Python and C spell it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Locked => "locked",
            Self::Player => "player",
            Self::Supposition => "supposition",
            Self::Hint => "hint",
            Self::Automatic => "automatic",
        }
    }
}

/// Why a hint or the assistance made some marks.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grounds {
    /// The kind of argument.
    pub technique: Technique,
    /// The clues that it used.
    pub clues: Vec<ClueId>,
    /// The marks that it used.
    pub premises: Vec<Mark>,
    /// The argument in words.
    pub text: String,
}

impl Grounds {
    /// Grounds from their parts, as for a hint in an app's own words.
    pub fn new(
        technique: Technique,
        clues: Vec<ClueId>,
        premises: Vec<Mark>,
        text: String,
    ) -> Self {
        Self { technique, clues, premises, text }
    }

    pub(super) fn of(puzzle: &Puzzle, step: &Step) -> Result<Self, Error> {
        let text = English::new(puzzle).hint(step, HintStrength::Step)?.to_string();
        Ok(Self::new(step.technique, step.clues.clone(), step.premise_marks().collect(), text))
    }
}

/// An automatic mark keeps its step, and is worded only if someone asks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Cause {
    Choice,
    Hint(Arc<Grounds>),
    Step(Arc<Step>),
}

/// A mark on the board. [`Game::grounds`](super::Game::grounds) says why it is there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// The tick or cross.
    pub mark: Mark,
    /// Who made it.
    pub author: Author,
    /// How many suppositions it is made under: 0 for a firm mark.
    pub depth: usize,
    pub(super) cause: Cause,
}
