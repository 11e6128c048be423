//! What the web component asks, and what it is told. `web/protocol.js` has the same types.

use serde::{Deserialize, Serialize};

use super::cells::{Cells, MarkCode};
use crate::{ClueId, Error, Fact, Move};

#[derive(Debug, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub(super) enum Request {
    View,
    Undo,
    Redo,
    Check,
    Hint,
    Assist {
        assistance: String,
    },
    /// Whatever was found in storage, which may be anything.
    Resume {
        progress: serde_json::Value,
    },
    /// The same, from another tab that has moved since. It takes the place of the moves so far.
    Follow {
        progress: serde_json::Value,
    },
    #[serde(untagged)]
    Move(MoveData),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub(super) enum MoveData {
    Mark { clear: Vec<usize>, set: Vec<MarkCode> },
    Suppose { mark: MarkCode },
    TakeBack,
    Accept,
    Strike { clue: u32, struck: bool },
    Restart,
}

/// What is stored to outlast a reload.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) assistance: String,
    pub(super) moves: Vec<MoveData>,
    pub(super) undone: Vec<MoveData>,
}

/// What a view has to say. The scene has the words.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum News {
    Right,
    Solved,
    NotBest,
    WrongCount,
    WrongShown,
    Mistaken,
    Nudge,
    Step,
    Nothing,
    Unsolvable,
    Stopped,
    Refused,
}

/// The answer to one request.
#[derive(Debug, Default, Serialize)]
pub(super) struct Remark {
    pub(super) news: Option<News>,
    pub(super) text: String,
    pub(super) count: usize,
    pub(super) clues: Vec<usize>,
    pub(super) used: Vec<MarkCode>,
    pub(super) made: Vec<MarkCode>,
    pub(super) wrong: Vec<MarkCode>,
}

impl From<News> for Remark {
    fn from(news: News) -> Self {
        Self { news: Some(news), ..Self::default() }
    }
}

#[derive(Debug, Serialize)]
pub(super) struct View {
    pub(super) marks: Vec<MarkCode>,
    pub(super) locked: Vec<MarkCode>,
    pub(super) automatic: Vec<MarkCode>,
    pub(super) supposed: Vec<MarkCode>,
    pub(super) struck: Vec<usize>,
    pub(super) depth: usize,
    pub(super) undo: bool,
    pub(super) redo: bool,
    pub(super) assistances: Vec<&'static str>,
    pub(super) progress: Progress,
    #[serde(flatten)]
    pub(super) remark: Remark,
}

impl MoveData {
    pub(super) fn to_move(&self, cells: &Cells) -> Result<Move<Fact>, Error> {
        Ok(match self {
            Self::Mark { clear, set } => {
                let clear = clear.iter().map(|cell| cells.fact(cell.saturating_mul(2) | 1));
                let clear: Vec<_> = clear.collect::<Result<_, _>>()?;
                let set: Vec<_> = set.iter().map(|&it| cells.fact(it)).collect::<Result<_, _>>()?;
                match (&clear[..], &set[..]) {
                    (&[only], []) => Move::Clear(only),
                    ([], &[only]) => Move::Set(only),
                    _ => Move::Stroke { clear, set },
                }
            }
            &Self::Suppose { mark } => Move::Suppose(cells.fact(mark)?),
            Self::TakeBack => Move::TakeBack,
            Self::Accept => Move::Accept,
            &Self::Strike { clue, struck } => Move::Strike(ClueId::new(clue as usize), struck),
            Self::Restart => Move::Restart,
        })
    }

    /// The marks of a hint become the player's own. The player has no pencil.
    pub(super) fn of(played: &Move<Fact>, cells: &Cells) -> Option<Self> {
        let marking = |clear: &[Fact], set: &[Fact]| {
            let clear = cells.codes(clear.iter().copied()).iter().map(|code| code / 2).collect();
            // Their order decides which marks are wrong, where a puzzle has several solutions.
            Self::Mark { clear, set: set.iter().flat_map(|&it| cells.codes([it])).collect() }
        };
        Some(match played {
            &Move::Set(mark) | &Move::Reveal(mark) => marking(&[], &[mark]),
            &Move::Clear(mark) => marking(&[mark], &[]),
            Move::Stroke { clear, set } => marking(clear, set),
            Move::Apply(marks, _) => marking(&[], marks),
            &Move::Suppose(mark) => Self::Suppose { mark: cells.code(mark)? },
            Move::TakeBack => Self::TakeBack,
            Move::Accept => Self::Accept,
            &Move::Strike(clue, struck) => Self::Strike { clue: clue.index() as u32, struck },
            Move::Restart => Self::Restart,
            _ => return None,
        })
    }
}
