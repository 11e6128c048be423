//! One line of a game's log: a mark, who made it, and why.

use std::sync::Arc;

use crate::base::Error;
use crate::kind::Kind;
use crate::model::{ClueId, Mark};
use crate::steps::{Fact, Step, Technique};
use crate::wording::{HintStrength, Wording};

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
    /// The solution, when the player asked to see this cell.
    Revealed,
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
            Self::Revealed => "revealed",
        }
    }
}

/// Why a hint or the assistance made some marks.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grounds<M = Mark> {
    /// The kind of argument.
    pub technique: Technique,
    /// The clues that it used.
    pub clues: Vec<ClueId>,
    /// The marks that it used.
    pub premises: Vec<M>,
    /// The argument in words.
    pub text: String,
}

impl<M: Copy> Grounds<M> {
    /// Grounds from their parts, as for a hint in an app's own words.
    pub fn new(technique: Technique, clues: Vec<ClueId>, premises: Vec<M>, text: String) -> Self {
        Self { technique, clues, premises, text }
    }

    pub(super) fn of(puzzle: &impl Kind<Mark = M>, step: &Step) -> Result<Self, Error>
    where
        M: TryFrom<Fact>,
    {
        let text = puzzle.wording().hint(step, HintStrength::Step)?.to_string();
        Ok(Self::new(step.technique, step.clues.clone(), own_marks(&step.premises), text))
    }

    pub(super) fn convert<N: Copy>(&self, convert: impl Fn(M) -> Option<N>) -> Grounds<N> {
        let premises = self.premises.iter().copied().filter_map(convert).collect();
        Grounds::new(self.technique, self.clues.clone(), premises, self.text.clone())
    }
}

/// A fact as a kind's own mark, if it is one that a player writes down.
pub(super) fn own_mark<M: TryFrom<Fact>>(fact: Fact) -> Option<M> {
    M::try_from(fact).ok().filter(|_| fact.is_entry())
}

pub(super) fn own_marks<M: TryFrom<Fact>>(facts: &[Fact]) -> Vec<M> {
    facts.iter().copied().filter_map(own_mark).collect()
}

/// An automatic mark keeps its step, and is worded only if someone asks.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Cause {
    Choice,
    Hint(Arc<Grounds<Fact>>),
    Step(Arc<Step>),
}

/// A mark on the board. [`Game::grounds`](super::Game::grounds) says why it is there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry<M = Mark> {
    /// The tick or cross.
    pub mark: M,
    /// Who made it.
    pub author: Author,
    /// How many suppositions it is made under: 0 for a firm mark.
    pub depth: usize,
    pub(super) cause: Cause,
}
